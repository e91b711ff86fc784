package circles

import (
	"fmt"
	"math"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// rightTriangle is ABC, with its right angle at C. Its side CB is across long, and its side CA is up long.
type rightTriangle struct {
	across, up, hypotenuse float64
	// isLegUnknown is set if CA is to be found. Otherwise the hypotenuse is.
	isLegUnknown bool
	unit         mensuration.Unit
	orientation  mensuration.Orientation
}

// triplesByLevel are the sides of right-angled triangles, in ascending order.
var triplesByLevel = [item.MaxLevel][][3]float64{
	{{3, 4, 5}, {6, 8, 10}, {5, 12, 13}, {9, 12, 15}},
	{{8, 15, 17}, {12, 16, 20}, {15, 20, 25}, {10, 24, 26}, {18, 24, 30}, {30, 40, 50}},
	{{20, 21, 29}, {16, 30, 34}, {21, 28, 35}, {24, 32, 40}, {15, 36, 39}, {1.5, 2, 2.5}, {2.5, 6, 6.5}, {4.5, 6, 7.5}},
}

func sampleOrientation(g *generator.Sampler) mensuration.Orientation {
	return mensuration.SampleOrientation(g, g.SelectByLevel([]int{0}, []int{0, 90, 180}, []int{20, 60, 140, 180, 215, 320})...)
}

// sampleExactTriangle returns a triangle whose three sides are exact.
func sampleExactTriangle(g *generator.Sampler, isLegUnknown bool) rightTriangle {
	sides := g.Pick(triplesByLevel[g.Level-1]...)
	legs := g.Shuffle(sides[:2]...)
	return rightTriangle{legs[0], legs[1], sides[2], isLegUnknown, mensuration.SampleUnit(g), sampleOrientation(g)}
}

// newTriangleFromLegs returns a triangle whose hypotenuse is to be found.
func newTriangleFromLegs(across, up float64, unit mensuration.Unit) rightTriangle {
	return rightTriangle{across: across, up: up, hypotenuse: math.Hypot(across, up), unit: unit}
}

// newTriangleFromHypotenuse returns a triangle whose upright side is to be found.
func newTriangleFromHypotenuse(hypotenuse, across float64, unit mensuration.Unit) rightTriangle {
	return rightTriangle{across: across, up: math.Sqrt(hypotenuse*hypotenuse - across*across), hypotenuse: hypotenuse, isLegUnknown: true, unit: unit}
}

func roundToTenths(value float64) float64 { return math.Round(10*value) / 10 }

// listKnownSides returns the two given lengths, with the hypotenuse first if it is one of them.
func (t rightTriangle) listKnownSides() (first, second float64) {
	if t.isLegUnknown {
		return t.hypotenuse, t.across
	}
	return t.across, t.up
}

func (t rightTriangle) unknownSquare() float64 {
	first, second := t.listKnownSides()
	if t.isLegUnknown {
		return first*first - second*second
	}
	return first*first + second*second
}

func (t rightTriangle) unknownEnds() string {
	if t.isLegUnknown {
		return "CA"
	}
	return "AB"
}

// computeAnswer returns the unknown length to one decimal place, and whether that is exact.
func (t rightTriangle) computeAnswer() (length float64, isExact bool) {
	exact := math.Sqrt(t.unknownSquare())
	return roundToTenths(exact), math.Abs(roundToTenths(exact)-exact) < 1e-9
}

func (t rightTriangle) buildBareFigure() *diagram.Geometry {
	return t.orientation.BuildPolygon("ABC", diagram.Outline{{0, t.up}, {t.across, 0}, {0, 0}}).MarkRightAngles("ACB")
}

// buildFigure returns t with its two known sides labelled, and unknownLabel on the third.
func (t rightTriangle) buildFigure(unknownLabel string) *diagram.Geometry {
	return t.buildBareFigure().LabelSide("CB", t.unit.FormatLength(t.across)).LabelSide("CA", t.unit.FormatLength(t.up)).LabelSide("AB", t.unit.FormatLength(t.hypotenuse)).LabelSide(t.unknownEnds(), unknownLabel)
}

// buildSquares returns t with a square on each side, labelled with its area. The one on the unknown side is highlighted,
// and has a question mark unless isSolved is set.
func (t rightTriangle) buildSquares(isSolved bool) *diagram.Geometry {
	a, b := t.across, t.up
	figure := t.orientation.AddPoints(t.buildBareFigure().AddPolygon("ABC", diagram.Blank), "DEFGHI", diagram.Outline{{0, -a}, {a, -a}, {-b, b}, {-b, 0}, {a + b, a}, {b, a + b}}).WithSize(290, 215).
		WithSummary("There is a square on each side of a right-angled triangle.")
	for _, square := range []struct {
		vertices string
		side     float64
	}{{"CBED", a}, {"CAFG", b}, {"ABHI", t.hypotenuse}} {
		tone, label := diagram.Primary, mensuration.FormatNumber(square.side*square.side)
		if square.vertices[:2] == t.unknownEnds() {
			if tone = diagram.Secondary; !isSolved {
				label = diagram.Unknown
			}
		}
		figure = figure.AddPolygon(square.vertices, tone).LabelPolygon(square.vertices, label)
	}
	return figure
}

func (t rightTriangle) buildProblem() mensuration.Problem {
	first, second := t.listKnownSides()
	length, isExact := t.computeAnswer()
	problem := mensuration.Problem{
		Value: length, Unit: t.unit, Figure: t.buildFigure(diagram.Unknown), BuggyValues: mensuration.ListBuggyValues(combineWithoutSquaring(t), omitSquareRoot(t)),
		Explain: func(d *generator.Draft) {
			d.SetScaffold(mensuration.FormatNumber(first*first), "Start by squaring. What is %v²?", first).
				AddSolutionLine("Square the sides you know: %v² = %s and %v² = {%s}.", first, mensuration.FormatNumber(first*first), second, mensuration.FormatNumber(second*second)).IllustrateLine(t.buildSquares(false))
			if t.isLegUnknown {
				d.SetHint("The hypotenuse is %s. Square %v and %v, then find the difference.", t.unit.FormatLength(first), first, second).
					AddSolutionLine("You know the hypotenuse, so subtract: %s − %s = {%s}.", mensuration.FormatNumber(first*first), mensuration.FormatNumber(second*second), mensuration.FormatNumber(t.unknownSquare()))
			} else {
				d.SetHint("The missing side is the hypotenuse. Square %v and %v, then add the squares.", first, second).
					AddSolutionLine("Add them to get the square on the hypotenuse: %s + %s = {%s}.", mensuration.FormatNumber(first*first), mensuration.FormatNumber(second*second), mensuration.FormatNumber(t.unknownSquare()))
			}
			relation := "≈"
			if isExact {
				relation = "="
			}
			d.IllustrateLine(t.buildSquares(true)).AddSolutionLine("Take the square root: √%s %s {%s} %s.", mensuration.FormatNumber(t.unknownSquare()), relation, mensuration.FormatNumber(length), t.unit).
				IllustrateLine(t.buildFigure(t.unit.FormatLength(length)).HighlightSides(t.unknownEnds()))
		},
	}
	if t.isLegUnknown {
		problem.BuggyValues = append(problem.BuggyValues, addKnownSquares(t))
	}
	return problem
}

// ask returns problem, which is that of t, with prompt. It adds how to round if the answer is not exact.
func (t rightTriangle) ask(g *generator.Sampler, problem mensuration.Problem, prompt string) *generator.Draft {
	if _, isExact := t.computeAnswer(); !isExact {
		prompt += " Use a calculator, and round to 1 decimal place."
	}
	return problem.DraftQuestion(g, "%s", prompt)
}

func (t rightTriangle) generateMissingSide(g *generator.Sampler) *generator.Draft {
	return t.ask(g, t.buildProblem(), "How long is the side with the question mark?")
}

// generateStory asks for the unknown side of t in the words of story.
func (t rightTriangle) generateStory(g *generator.Sampler, story triangleStory) *generator.Draft {
	first, second := t.listKnownSides()
	return t.ask(g, t.buildProblem().AsSupported(), fmt.Sprintf(story.question, t.unit.FormatLength(first), t.unit.FormatLength(second)))
}

// triangleStory is a situation with a right-angled triangle.
type triangleStory struct {
	// question is a format of the two lengths of listKnownSides.
	question string
	unit     mensuration.Unit
	// triples are four exact triangles that suit it, from the easiest: across, up and the hypotenuse.
	triples [][3]float64
}

func (s triangleStory) sampleSides(g *generator.Sampler) [3]float64 {
	return g.Pick(g.SelectByLevel(s.triples[:2], s.triples[2:], s.triples)...)
}

package shapes

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

type solverInput = contenttest.SolverInput

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listNamingSolvers(), listCombiningSolvers(), listClassifyingSolvers(), listComparingSolvers())}.Run(t)
}

func listNumbers(text string) (numbers []float64) {
	for number := range answer.FindNumbers(text) {
		value, _ := contenttest.MustEvaluate(number).Float64()
		numbers = append(numbers, value)
	}
	return numbers
}

// findOppositeNote returns the note that is in line with the middle of the thick side and the centre of the shape.
func findOppositeNote(figure *diagram.Geometry) string {
	thick := figure.LocateAll(figure.Segments[0].Ends)
	across := diagram.Outline(figure.Points).ComputeCentroid().SubtractVector(thick[0].Interpolate(thick[1], 0.5))
	computeAlignment := func(note diagram.GeometryNote) float64 {
		offset := note.Position.SubtractVector(thick[0].Interpolate(thick[1], 0.5))
		return offset.Dot(across) / offset.Length()
	}
	return slices.MaxFunc(figure.Notes, func(a, b diagram.GeometryNote) int { return int(1000 * (computeAlignment(a) - computeAlignment(b))) }).Text
}

func listNamingSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^How many (sides|corners)\?`, func(input solverInput) string { return strconv.Itoa(len(input.Diagram.Geometry.Points)) }),
		contenttest.NewSolver(`^How many straight`, func(input solverInput) string { return strconv.Itoa(len(input.Diagram.Geometry.Segments)) }),
		contenttest.NewSolver(`opposite the thick`, func(input solverInput) string { return findOppositeNote(input.Diagram.Geometry) }),
		contenttest.NewSolver(`^How many pairs of parallel`, func(input solverInput) string { return strconv.Itoa(countParallelPairs(input.Diagram.Geometry.Points)) }),
		contenttest.NewPredicateSolver(`^What is this shape`, func(input solverInput, option string) bool {
			_, option, _ = strings.Cut(option, " ")
			return hasName(input.Diagram.Geometry, option)
		}),
		contenttest.NewSolver(`^Which is (not )?an? (\w+)\?`, func(input solverInput) string {
			return input.FindOnlyPanel(func(d diagram.Diagram) bool {
				return hasName(d.Geometry, input.Captures[2]) == (input.Captures[1] == "")
			})
		}),
		contenttest.NewSolver(`^How many sides does an? (\w\w\w)`, func(input solverInput) string {
			return map[string]string{"tri": "3", "squ": "4", "rec": "4", "pen": "5", "hex": "6", "oct": "8"}[input.Captures[1]]
		}),
	}
}

// listsExactly reports whether option, such as "1 square and 2 triangles", lists names.
func listsExactly(option string, names []string) bool {
	var listed []string
	for phrase := range strings.SplitSeq(strings.ReplaceAll(option, " and ", ", "), ", ") {
		listed = append(listed, slices.Repeat([]string{strings.TrimSuffix(phrase[2:], "s")}, int(phrase[0]-'0'))...)
	}
	return slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(names)))
}

func listCombiningSolvers() []contenttest.Solver {
	solidsByWord := map[string][]string{
		"pencil": {"cylinder", "cone"}, "scoop": {"sphere", "cone"}, "lollipop": {"sphere", "cylinder"}, "silo": {"cylinder", "cone"},
		"tower": {"prism", "pyramid"}, "letterbox": {"prism", "cylinder"}, "trophy": {"sphere", "prism"}, "hat": {"cone", "sphere"},
	}
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`^Which shapes make`, func(input solverInput, option string) bool {
			figure := input.Diagram.Geometry
			names := slices.Repeat([]string{"semicircle"}, len(figure.Arcs))
			for _, piece := range figure.Polygons {
				names = append(names, listTrueNames(figure.LocateAll(piece.Vertices))[0])
			}
			return listsExactly(option, names)
		}),
		contenttest.NewSolver(`to make one new shape`, func(input solverInput) string {
			figure, cornerCount := input.Diagram.Geometry, 0
			degreesByVertex := map[byte]float64{}
			for _, piece := range figure.Polygons {
				for index, degrees := range listAngles(figure.LocateAll(piece.Vertices)) {
					degreesByVertex[piece.Vertices[index]] += degrees
				}
			}
			for _, degrees := range degreesByVertex {
				if !areNear(180, degrees) {
					cornerCount++
				}
			}
			return strconv.Itoa(cornerCount)
		}),
		contenttest.NewSolver(`copies of the small triangle`, func(input solverInput) string {
			figure := input.Diagram.Geometry
			return fmt.Sprint(figure.LocateAll(figure.Polygons[0].Vertices).ComputeArea() / figure.LocateAll(figure.Polygons[1].Vertices).ComputeArea())
		}),
		contenttest.NewPredicateSolver(`model of .*\b(pencil|scoop|lollipop|silo|tower|letterbox|trophy|hat)\b`, func(input solverInput, option string) bool {
			return listsExactly(option, solidsByWord[input.Captures[1]])
		}),
	}
}

// nameTriangle returns the names of a triangle by its angles, from the squares of its sides, and by its sides.
func nameTriangle(outline diagram.Outline) (byAngles, bySides string) {
	sides := slices.Sorted(slices.Values(listLengths(outline)))
	bySides = []string{"equilateral", "isosceles", "scalene"}[countDistinct(sides)-1]
	switch hypotenuse := math.Hypot(sides[0], sides[1]); {
	case areNear(hypotenuse, sides[2]):
		return "right-angled", bySides
	case hypotenuse > sides[2]:
		return "acute-angled", bySides
	}
	return "obtuse-angled", bySides
}

func sortOutline(chart *diagram.Flowchart, outline diagram.Outline, missingQuestion string) string {
	return runFlowchart(chart.Root, func(question string) bool {
		if question == diagram.Unknown {
			question = missingQuestion
		}
		return hasProperty(outline, question)
	})
}

func listClassifyingSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`best name for this triangle|^Name this triangle`, func(input solverInput, option string) bool {
			byAngles, bySides := nameTriangle(input.Diagram.Geometry.Points)
			return option == byAngles || option == bySides || option == byAngles+" "+bySides
		}),
		contenttest.NewPredicateSolver(`three sticks`, func(_ solverInput, option string) bool {
			sides := listNumbers(option)
			return 2*slices.Max(sides) < sides[0]+sides[1]+sides[2]
		}),
		contenttest.NewSolver(`most exact name for this shape`, func(input solverInput) string { return listTrueNames(input.Diagram.Geometry.Points)[0] }),
		contenttest.NewPredicateSolver(`^Tick every name`, func(input solverInput, option string) bool { return hasName(input.Diagram.Geometry, option) }),
		contenttest.NewGeneralizationSolver(`^A (\w+) (.+)\. How often`, func(input solverInput, a, _ int) bool {
			var members []diagram.Outline
			for _, name := range []string{"square", "rectangle", "rhombus", "parallelogram"} {
				if slices.Contains(listTrueNames(typicalOutlines[name]), input.Captures[1]) {
					members = append(members, typicalOutlines[name])
				}
			}
			return hasProperty(members[a%len(members)], input.Captures[2])
		}),
		contenttest.NewSolver(`is a regular polygon`, func(input solverInput) string {
			return input.FindOnlyPanel(func(d diagram.Diagram) bool {
				return countDistinct(listLengths(d.Geometry.Points))+countDistinct(listAngles(d.Geometry.Points)) == 2
			})
		}),
		contenttest.NewSolver(`^Follow the flowchart`, func(input solverInput) string {
			panels := input.Diagram.Composite.Panels
			return sortOutline(panels[1].Diagram.Flowchart, panels[0].Diagram.Geometry.Points, "")
		}),
		contenttest.NewPredicateSolver(`Which one ends at (\w)`, func(input solverInput, name string) bool {
			return sortOutline(input.Diagram.Flowchart, typicalOutlines[name], "") == input.Captures[1]
		}),
		contenttest.NewPredicateSolver(`^This flowchart sorts`, func(input solverInput, question string) bool {
			return !slices.ContainsFunc(input.Diagram.Flowchart.Root.ListNodes(), func(node diagram.FlowchartNode) bool {
				return len(node.Branches) == 0 && sortOutline(input.Diagram.Flowchart, typicalOutlines[node.Text], question) != node.Text
			})
		}),
	}
}

// compareParallelograms answers question for two parallelograms, each given as its two sides and its acute or right angle.
func compareParallelograms(question string, first, second []float64) bool {
	short, long, imageShort, imageLong := slices.Min(first[:2]), slices.Max(first[:2]), slices.Min(second[:2]), slices.Max(second[:2])
	return map[string]bool{
		"Matching angles equal?": first[2] == second[2], "Sides all in one ratio?": short*imageLong == long*imageShort, "Is that ratio one to one?": short == imageShort && long == imageLong,
		"Same number of sides?": true, "Same perimeter?": short+long == imageShort+imageLong, "Any sides the same length?": short == imageShort || long == imageLong,
		"Any right angles?": first[2] == 90, "Sides differ by the same amount?": imageShort-short == imageLong-long,
	}[question]
}

// measureDrawnLength converts the drawn length of ends with the scale of the first side that is labelled with a length.
func measureDrawnLength(figure *diagram.Geometry, ends string) string {
	labelled := figure.Segments[slices.IndexFunc(figure.Segments, func(segment diagram.GeometrySegment) bool { return strings.HasSuffix(segment.Label, "cm") })]
	return fmt.Sprintf("%.1f", figure.MeasureLength(ends)*listNumbers(labelled.Label)[0]/figure.MeasureLength(labelled.Ends))
}

func measureLabelledAngle(input solverInput) string {
	figure := input.Diagram.Geometry
	index := slices.IndexFunc(figure.Angles, func(angle diagram.GeometryAngle) bool { return angle.Label == "y" || angle.Label == "?" })
	return fmt.Sprintf("%.0f", listAngles(figure.LocateAll(figure.Angles[index].Points))[1])
}

func listComparingSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`Which test, if any, proves`, func(input solverInput) string {
			figure := input.Diagram.Geometry
			return nameTest(matchParts(figure, figure.Polygons[0].Vertices, figure.Polygons[1].Vertices))
		}),
		contenttest.NewSolver(`which test shows that triangles (\w+) and (\w+)`, func(input solverInput) string {
			return nameTest(matchParts(input.Diagram.Geometry, input.Captures[1], input.Captures[2]))
		}),
		contenttest.NewPredicateSolver(`third fact`, func(input solverInput, option string) bool {
			figure, words := input.Diagram.Geometry, strings.Fields(option)
			sides, angles, _ := matchParts(figure, figure.Polygons[0].Vertices, figure.Polygons[1].Vertices)
			if index := words[1][0] - 'A'; words[0] == "Side" {
				sides[index] = true
			} else {
				angles[index] = true
			}
			return nameTest(sides, angles, false) == "SAS"
		}),
		contenttest.NewSolver(`How long is (?:the diagonal )?(\w\w)\?`, func(input solverInput) string { return measureDrawnLength(input.Diagram.Geometry, input.Captures[1]) }),
		contenttest.NewSolver(`How big is the angle at|Find angle y`, measureLabelledAngle),
		contenttest.NewSolver(`^One parallelogram`, func(input solverInput) string {
			numbers := listNumbers(input.Prompt)
			return runFlowchart(input.Diagram.Flowchart.Root, func(question string) bool { return compareParallelograms(question, numbers[:3], numbers[3:]) })
		}),
		contenttest.NewPredicateSolver(`tests it on .*(leaning rhombus|rectangle twice|square twice)`, func(input solverInput, option string) bool {
			image := map[string][]float64{"leaning rhombus": {1, 1, 60}, "rectangle twice": {1, 2, 90}, "square twice": {2, 2, 90}}[input.Captures[1]]
			return runFlowchart(input.Diagram.Flowchart.Root, func(question string) bool {
				return compareParallelograms(strings.Replace(" "+question, " ?", " "+option, 1)[1:], []float64{1, 1, 90}, image)
			}) == map[string]string{"leaning rhombus": "not similar", "rectangle twice": "not similar", "square twice": "similar only"}[input.Captures[1]]
		}),
		contenttest.NewPredicateSolver(`^Tick everything that every (\w+)`, func(input solverInput, option string) bool {
			return hasProperty(typicalOutlines[input.Captures[1]], option)
		}),
	}
}

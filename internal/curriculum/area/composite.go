package area

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineCompositeShapes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "composite-shapes", Name: "Composite shapes", Topic: item.PerimeterAndArea, Year: 8,
		Description:    "Finds the area and perimeter of shapes that are made by joining or cutting rectangles, triangles and trapeziums.",
		Prerequisites:  []item.SkillID{"rectilinear-areas", "trapeziums-and-kites"},
		Codes:          generator.ParseCodes("AC9M8M01", "7.G.B.6", "6.G.A.1"),
		Misconceptions: []item.MisconceptionID{UsesSurroundingRectangle, ForgetsToHalve, OmitsUnlabelledSides, SwapsAreaAndPerimeter},
		HomeActivity: "Open the flap of an envelope and lay it flat. Rule a line that splits it into shapes you know, measure what you " +
			"need, and find its area. Then find its perimeter. Which of your measurements did you use for only one of them?",
		GenerateLesson: generator.NewLesson(declareCompositeShapesLesson),
	},
		generator.NewTemplate("joined", "adding the areas of joined shapes", generateJoinedArea),
		generator.NewTemplate("cut", "subtracting the area of a cut corner", generateCutCornerArea),
		generator.NewTemplate("perimeter", "the perimeter of a composite shape", generateGablePerimeter),
		generator.NewTemplate("paint", "problems about painting or paving", generateCompositeStory).AtLevels(2, 3),
	)
}

// gable is the rectangle ABCD under a symmetrical roof: the triangle DCE if ridge is 0, and otherwise the trapezium DCEF.
// Each slope of the roof goes across by run and up by rise.
type gable struct {
	wallHeight, run, rise, ridge float64
	unit                         mensuration.Unit
}

func sampleGable(g *generator.Sampler, unit mensuration.Unit) gable {
	run := g.SampleInt(g.SelectByLevel(3, 4, 3), g.SelectByLevel(5, 7, 6))
	s := gable{run: float64(run), rise: mensuration.SampleLength(g, (run+2)/2+g.SelectByLevel(0, 0, 1), run+g.SelectByLevel(0, 0, 1)), unit: unit}
	if s.wallHeight = mensuration.SampleLength(g, 3, run+1); g.Level == item.MaxLevel {
		s.ridge = mensuration.SampleLength(g, 3, 6)
	}
	return s
}

func (s gable) width() float64    { return 2*s.run + s.ridge }
func (s gable) wallArea() float64 { return s.width() * s.wallHeight }
func (s gable) roofArea() float64 { return (s.width() + s.ridge) * s.rise / 2 }

func (s gable) outline() diagram.Outline {
	height := s.wallHeight + s.rise
	return slices.Compact(diagram.Outline{{0, 0}, {s.width(), 0}, {s.width(), s.wallHeight}, {s.run + s.ridge, height}, {s.run, height}, {0, s.wallHeight}})
}

func (s gable) roofVertices() string {
	if s.ridge == 0 {
		return "CED"
	}
	return "CEFD"
}

// buildBareFigure returns s with its base, one wall and any ridge labelled.
func (s gable) buildBareFigure() *diagram.Geometry {
	figure := mensuration.Orientation{}.BuildPolygon("AB"+s.roofVertices(), s.outline()).MarkEqualSides(1, "BC", "DA").MarkRightAngles("DAB", "ABC")
	if s.ridge > 0 {
		figure = labelSides(figure, s.unit, "EF")
	}
	return labelSides(figure, s.unit, "AB", "DA")
}

// split returns the bare figure with its roof cut off, and the roof's height labelled.
func (s gable) split() *diagram.Geometry {
	apex := s.roofVertices()[len(s.roofVertices())-2:][:1]
	return s.buildBareFigure().AddDashedSegments("DC").AddHeight(apex, "DC", "H", s.unit.FormatLength(s.rise))
}

// buildMeasuredFigure returns the bare figure with its full height labelled.
func (s gable) buildMeasuredFigure() *diagram.Geometry {
	height := s.wallHeight + s.rise
	return s.buildBareFigure().AddPoint("T", s.width(), height).AddDimension("BT", s.unit.FormatLength(height)).WithSummary("BT is the full height of the shape.")
}

// buildAreaProblem shows the height of the roof if isSplit is set, and otherwise only the full height.
func (s gable) buildAreaProblem(isSplit bool) mensuration.Problem {
	unit, area, roofName, roofWorking := s.unit.Squared(), s.wallArea()+s.roofArea(), "triangle", fmt.Sprintf("%v × %v ÷ 2", s.width(), s.rise)
	if s.ridge > 0 {
		roofName, roofWorking = "trapezium", fmt.Sprintf("(%v + %v) × %v ÷ 2", s.width(), s.ridge, s.rise)
	}
	parts := s.split().ShadeRegion(s.roofVertices(), diagram.Secondary)
	wall := parts.ShadeRegion("ABCD", diagram.Primary).LabelPolygon("ABCD", s.unit.FormatArea(s.wallArea()))
	problem := mensuration.Problem{
		Value: area, Unit: unit, Figure: s.split(),
		BuggyValues: mensuration.ListBuggyValues(computeSurroundingArea(s.outline()), computeUnhalvedArea(s.wallArea(), s.roofArea(), roofName)),
		Explain: func(d *generator.Draft) {
			d.SetHint("Split it into a rectangle, %s by %s, and a %s. Find each area.", s.unit.FormatLength(s.width()), s.unit.FormatLength(s.wallHeight), roofName)
			if isSplit {
				d.SetScaffold(mensuration.FormatNumber(s.wallArea()), "What is the area of the rectangle, in %s?", unit)
			} else {
				d.SetScaffold(mensuration.FormatNumber(s.rise), "How high is the %s on its own, in %s?", roofName, s.unit).
					AddSolutionLine("Split off the %s. Its height is %v − %v = {%v} %s.", roofName, s.wallHeight+s.rise, s.wallHeight, s.rise, s.unit).IllustrateLine(parts)
			}
			d.AddSolutionLine("The rectangle is %v × %v = {%v} %s.", s.width(), s.wallHeight, s.wallArea(), unit).IllustrateLine(wall).
				AddSolutionLine("The %s is %s = {%v} %s.", roofName, roofWorking, s.roofArea(), unit).IllustrateLine(wall.ShadeRegion(s.roofVertices(), diagram.Highlighted)).
				AddSolutionLine("Add the parts: %v + %v = {%v} %s.", s.wallArea(), s.roofArea(), area, unit)
		},
	}
	if !isSplit {
		problem.Figure = s.buildMeasuredFigure()
	}
	return problem
}

func generateJoinedArea(g *generator.Sampler) *generator.Draft {
	return sampleGable(g, mensuration.SampleUnit(g)).buildAreaProblem(g.Level == 1).DraftQuestion(g, "What is the area of this shape?")
}

func generateGablePerimeter(g *generator.Sampler) *generator.Draft {
	slope := g.Pick(g.SelectByLevel([][3]float64{{4, 3, 5}, {3, 4, 5}}, [][3]float64{{8, 6, 10}, {12, 9, 15}}, [][3]float64{{6, 4.5, 7.5}, {4.5, 6, 7.5}, {6, 8, 10}})...)
	s := gable{wallHeight: mensuration.SampleLength(g, int(slope[2]/2)+1, int(slope[2])-1), run: slope[0], rise: slope[1], unit: mensuration.SampleUnit(g)}
	labelled := []float64{2 * s.run, s.wallHeight, slope[2]}
	if g.Level == item.MaxLevel {
		s.ridge = mensuration.SampleLength(g, 4, 9)
		labelled = []float64{s.width(), s.wallHeight, slope[2], s.ridge}
	}
	sides, lengths := listSideNames("AB"+s.roofVertices()), listSideLengths(s.outline())
	leftSlope := sides[len(sides)-2]
	figure := labelSides(s.split().MarkEqualSides(2, "CE", leftSlope), s.unit, leftSlope)
	complete := labelSides(figure, s.unit, "BC", "CE")
	return mensuration.Problem{
		Value: mensuration.SumTerms(lengths...), Unit: s.unit, Figure: figure,
		BuggyValues: mensuration.ListBuggyValues(sumLabelledSides(len(sides), labelled...), computeSwappedMeasure(s.outline(), perimeterMeasure)),
		Explain: func(d *generator.Draft) {
			d.SetHint("Trace the outside edge only, starting with the %s base. Matching marks show equal sides.", s.unit.FormatLength(s.width())).
				SetScaffold(strconv.Itoa(len(sides)), "How many sides make up the outside edge?").
				AddSolutionLine("The marks show that the two sides with no label are %s and {%v} %s.", s.unit.FormatLength(s.wallHeight), slope[2], s.unit).IllustrateLine(complete.HighlightSides("BC", "CE")).
				AddSolutionLine("The dashed lines are inside, so they are {left out|added on}.").IllustrateLine(complete.HighlightSides(sides...)).
				AddSolutionLine("The perimeter is %s = {%v} %s.", mensuration.FormatSum(lengths...), mensuration.SumTerms(lengths...), s.unit)
		},
	}.DraftQuestion(g, "What is the perimeter of this shape?")
}

// buildCutCornerProblem returns the area of s's surrounding rectangle with its missing corner cut off along the diagonal CE.
// If showsCorner is not set, the sides of that triangle must be found by subtraction.
func (s lShape) buildCutCornerProblem(showsCorner bool) mensuration.Problem {
	outline := slices.Delete(s.outline(), 3, 4)
	bare := labelSides(s.orientation.BuildPolygon("ABCEF", outline).MarkRightAngles("FAB", "ABC", "EFA"), s.unit, "AB", "FA")
	withCorner := s.orientation.AddPoints(bare, "K", diagram.Outline{{s.width, s.height}}).AddPolygon("CKE", diagram.Removed)
	whole, corner, unit := s.width*s.height, s.cornerWidth()*s.cornerHeight()/2, s.unit.Squared()
	measured := labelSides(withCorner, s.unit, "CK", "KE")
	problem := mensuration.Problem{
		Value: whole - corner, Unit: unit, Figure: measured,
		BuggyValues: mensuration.ListBuggyValues(computeSurroundingArea(outline), computeUnhalvedArea(whole, -corner, "triangle")),
		Explain: func(d *generator.Draft) {
			d.SetHint("See it as a rectangle, %s by %s, with a triangle cut off. Find the triangle's area first.", s.unit.FormatLength(s.width), s.unit.FormatLength(s.height))
			if showsCorner {
				d.SetScaffold(mensuration.FormatNumber(corner), "What is the area of the dashed triangle, in %s?", unit)
			} else {
				asked := labelSides(withCorner, s.unit, "BC", "EF").LabelSide("KE", diagram.Unknown)
				d.IllustrateHint(asked).SetScaffold(mensuration.FormatNumber(s.cornerWidth()), "How long is the side with the question mark, in %s?", s.unit).IllustrateScaffold(asked).
					AddSolutionLine("The missing triangle is %v − %v = %v across, and %v − %v = {%v} high.", s.width, s.armWidth, s.cornerWidth(), s.height, s.armHeight, s.cornerHeight()).IllustrateLine(measured)
			}
			d.AddSolutionLine("The triangle's area is %v × %v ÷ 2 = {%v} %s.", s.cornerWidth(), s.cornerHeight(), corner, unit).IllustrateLine(measured.AddPolygon("CKE", diagram.Highlighted)).
				AddSolutionLine("The whole rectangle is %v × %v = {%v} %s.", s.width, s.height, whole, unit).IllustrateLine(withCorner.AddPolygon("CKE", diagram.Primary)).
				AddSolutionLine("Take away the triangle: %v − %v = {%v} %s.", whole, corner, whole-corner, unit).IllustrateLine(measured)
		},
	}
	if !showsCorner {
		problem.Figure = labelSides(bare, s.unit, "BC", "EF")
	}
	return problem
}

func generateCutCornerArea(g *generator.Sampler) *generator.Draft {
	return sampleLShape(g, mensuration.SampleUnit(g)).buildCutCornerProblem(g.Level == 1).DraftQuestion(g, "What is the area of the shaded shape?")
}

func generateCompositeStory(g *generator.Sampler) *generator.Draft {
	if g.SampleOneIn(2) {
		return generateCoveringCost(g, "shaded shape", sampleLShape(g, mensuration.Metres).buildCutCornerProblem(true))
	}
	s, coverage := sampleGable(g, mensuration.Metres), g.Pick(8.0, 10, 16)
	s.wallHeight, s.rise = min(s.wallHeight, 4), min(s.rise, 4)
	area := s.wallArea() + s.roofArea()
	if math.Mod(2*area, coverage) != 0 {
		return nil
	}
	return s.buildAreaProblem(true).AddStep(func(area float64) float64 { return area / coverage }, "L", "Divide by the area that a litre covers: %v ÷ %v", area, coverage).
		DraftQuestion(g, "This is the end wall of a %s. One litre of paint covers %v m². How many litres does the wall need?", g.Pick("barn", "woolshed", "hall", "boat shed"), coverage)
}

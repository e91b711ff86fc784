package area

import (
	"fmt"
	"math"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineRectilinearAreas() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "rectilinear-areas", Name: "Areas made of rectangles", Topic: item.PerimeterAndArea, Year: 6,
		Description:    "Finds the area of an L shape or a border by adding or subtracting rectangles.",
		Prerequisites:  []item.SkillID{"area-of-rectangles", "perimeter-problems"},
		Codes:          generator.ParseCodes("AC9M6M02", "AC9M5M02", "3.MD.C.7.d"),
		Misconceptions: []item.MisconceptionID{OverlapsRectangles, UsesSurroundingRectangle, SwapsAreaAndPerimeter},
		HomeActivity: "Cut a rectangle from one corner of an old envelope, to leave an L shape. Measure it to the nearest centimetre. " +
			"Each of you rules a different line to make two rectangles, and adds their areas. Do you agree?",
		GenerateLesson: generator.NewLesson(declareRectilinearAreasLesson),
	},
		generator.NewTemplate("l-shape", "the area of an L shape", generateLShapeArea).WithWeight(2),
		generator.NewTemplate("hole", "the area left around a hole", generateBorderArea),
		generator.NewTemplate("calculation", "choosing a calculation for an area", generateAreaCalculationChoice),
		generator.NewTemplate("cost", "the cost of covering an L shape", generateLShapeCost).AtLevels(2, 3),
	)
}

// buildAreaProblem labels the sides of s for the level of g. At level 1 no length that the cut needs is missing.
func (s lShape) buildAreaProblem(g *generator.Sampler) mensuration.Problem {
	labelled, missing := listLabelledSides(g)
	figure := s.buildFigure(labelled...)
	// The cut needs every side but DE.
	missing = slices.DeleteFunc(missing, func(side string) bool { return side == "DE" })
	upright, rest := s.listPartAreas()
	return mensuration.Problem{
		Value: upright + rest, Unit: s.unit.Squared(), Figure: figure,
		BuggyValues: mensuration.ListBuggyValues(computeOverlappingArea(s), computeSurroundingArea(s.outline()), computeSwappedMeasure(s.outline(), areaMeasure)),
		Explain: func(d *generator.Draft) {
			complete := figure
			if len(missing) > 0 {
				complete = s.explainMissingSides(d, figure, missing)
			} else {
				d.SetScaffold(mensuration.FormatNumber(upright), "One rectangle is %s by %s. What is its area, in %s?", s.unit.FormatLength(s.armWidth), s.unit.FormatLength(s.height), s.unit.Squared())
			}
			d.SetHint("Cut the shape into two rectangles. Keep the %s side whole. Find the length and width of each.", s.unit.FormatLength(s.height)).IllustrateHint(s.cutDown(figure)).
				AddSolutionLine("Cut it into two rectangles. One is %v × %v = {%v} %s.", s.armWidth, s.height, upright, s.unit.Squared()).
				IllustrateLine(s.labelParts(complete).LabelPolygon("GBCD", "")).
				AddSolutionLine("The other is %v × %v = {%v} %s.", s.cornerWidth(), s.armHeight, rest, s.unit.Squared()).IllustrateLine(s.labelParts(complete)).
				AddSolutionLine("Add the parts: %v + %v = {%v} %s.", upright, rest, upright+rest, s.unit.Squared())
		},
	}
}

func generateLShapeArea(g *generator.Sampler) *generator.Draft {
	return sampleLShape(g, mensuration.SampleUnit(g)).buildAreaProblem(g).DraftQuestion(g, "All the corners are square. What is the area of this shape?")
}

func generateLShapeCost(g *generator.Sampler) *generator.Draft {
	// The cost is a further step, so the shape is that of the level below.
	g.Level--
	problem := sampleLShape(g, mensuration.Metres).buildAreaProblem(g)
	g.Level++
	return generateCoveringCost(g, "L shape", problem)
}

func generateAreaCalculationChoice(g *generator.Sampler) *generator.Draft {
	s := sampleLShape(g, mensuration.SampleUnit(g))
	figure := s.buildFigure(listSideNames(lShapeVertices)...)
	formatProducts := func(a, b float64, operator string, c, d float64) string {
		return fmt.Sprintf("(%v × %v) %s (%v × %v)", a, b, operator, c, d)
	}
	key, overlapping, surrounding := formatProducts(s.armWidth, s.height, "+", s.cornerWidth(), s.armHeight), formatProducts(s.armWidth, s.height, "+", s.width, s.armHeight), fmt.Sprintf("%v × %v", s.width, s.height)
	other := g.Pick(formatProducts(s.width, s.height, "−", s.armWidth, s.armHeight), formatProducts(s.armWidth, s.cornerHeight(), "+", s.cornerWidth(), s.armHeight))
	upright, rest := s.listPartAreas()
	if s.armWidth*s.armHeight == s.cornerWidth()*s.cornerHeight() {
		return nil
	}
	d := g.NewChoice(generator.ListOptions(key, overlapping, surrounding, other), "Which calculation gives the area of this shape?").SetDiagram(figure).
		AddBuggyAnswer(OverlapsRectangles, overlapping).AddBuggyAnswer(UsesSurroundingRectangle, surrounding).
		SetFeedback(UsesSurroundingRectangle, "That is the area of a full rectangle, %v by %v. This shape has a corner missing.", s.width, s.height).
		SetHint("Cut the shape into two rectangles. Keep the %s side whole. Find the length and width of each.", s.unit.FormatLength(s.height)).IllustrateHint(s.cutDown(figure)).
		SetScaffold(mensuration.FormatNumber(s.cornerWidth()), "After the cut, one rectangle is %s high. How far across is it, in %s?", s.unit.FormatLength(s.armHeight), s.unit).IllustrateScaffold(s.cutDown(figure))
	return d.AddSolutionLine("Cut it into two rectangles. One is %v × %v = %v.", s.armWidth, s.height, upright).IllustrateLine(s.labelParts(figure).LabelPolygon("GBCD", "")).
		AddSolutionLine("The other is %v × %v = %v.", s.cornerWidth(), s.armHeight, rest).IllustrateLine(s.labelParts(figure)).
		AddSolutionLine("They cover the shape with no overlap, so its area is %s.", key)
}

func generateBorderArea(g *generator.Sampler) *generator.Draft {
	hole := sampleRectangle(g, g.SelectByLevel(4, 6, 8), g.SelectByLevel(6, 9, 14), g.SelectByLevel(mensuration.Centimetres, mensuration.SampleUnit(g), mensuration.Metres))
	hole.width = max(hole.width, math.Ceil(hole.length/2), 3)
	margin := diagram.Vector{mensuration.SampleLength(g, 1, 2), 1}
	outer := rectangle{hole.length + margin[0] + mensuration.SampleLength(g, 1, 2), hole.width + mensuration.SampleLength(g, 2, 3), hole.unit}
	prompt, hasPath := "A rectangular hole is cut from a rectangle. What is the area of the shaded part?", g.Level == item.MaxLevel
	if hasPath {
		margin[1], outer.length, outer.width = margin[0], hole.length+2*margin[0], hole.width+2*margin[0]
		prompt = fmt.Sprintf("The shaded path is %v m wide all the way around a rectangular %s. What is the area of the path?", margin[0], g.Pick("pool", "lawn", "pond", "garden"))
	}
	corners := hole.outline()
	for index := range corners {
		corners[index] = corners[index].Add(margin)
	}
	bare := outer.buildFigure().AddPoints("EFGH", corners...).AddPolygon("EFGH", diagram.Blank)
	figure, area, unit := labelSides(bare, hole.unit, "GH", "HE"), outer.area()-hole.area(), hole.unit.Squared()
	filled := bare.AddPolygon("EFGH", diagram.Primary).WithCaption("Filled in: " + hole.unit.FormatArea(outer.area()))
	problem := mensuration.Problem{
		Value: area, Unit: unit, Figure: figure, BuggyValues: mensuration.ListBuggyValues(computeSurroundingArea(outer.outline())),
		Explain: func(d *generator.Draft) {
			d.SetHint("Start with the whole rectangle, %s by %s. Then take away the rectangle that is not shaded.", hole.unit.FormatLength(outer.length), hole.unit.FormatLength(outer.width)).
				SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("%v × %v", outer.length, outer.width), fmt.Sprintf("%v + %v", outer.length, outer.width), fmt.Sprintf("%v × %v", hole.length, hole.width)),
					"Which calculation gives the area of the whole rectangle, with its middle filled in?").
				AddSolutionLine("The whole rectangle is %v × %v = {%v} %s.", outer.length, outer.width, outer.area(), unit).IllustrateLine(filled)
			if hasPath {
				d.AddSolutionLine("The path is on both sides, so the inside is %v m shorter and %[1]v m narrower.", 2*margin[0]).IllustrateLine(figure)
			}
			d.AddSolutionLine("The inside rectangle is %v × %v = {%v} %s.", hole.length, hole.width, hole.area(), unit).
				IllustrateLine(bare.AddPolygon("EFGH", diagram.Highlighted).LabelPolygon("EFGH", hole.unit.FormatArea(hole.area()))).
				AddSolutionLine("Take it away: %v − %v = {%v} %s.", outer.area(), hole.area(), area, unit)
		},
	}
	if hasPath {
		problem.Figure = bare
	}
	return problem.DraftQuestion(g, "%s", prompt)
}

func declareRectilinearAreasLesson(l *generator.LessonDraft) {
	s := sampleLShape(l.Sampler, mensuration.Metres)
	figure := s.buildFigure("AB", "FA").WithGrid(diagram.GridTiles)
	upright, rest := s.listPartAreas()
	across := s.orientation.AddPoints(figure, "H", diagram.Outline{{0, s.armHeight}}).AddDashedSegments("DH").ShadeRegion("HDEF", diagram.Secondary)
	filled := s.orientation.AddPoints(figure, "K", diagram.Outline{{s.width, s.height}}).AddPolygon("CKED", diagram.Removed)
	level, corner := s.width*s.armHeight, s.cornerWidth()*s.cornerHeight()
	asked := sampleLShape(l.Sampler, mensuration.Metres)
	askedUpright, askedRest := asked.listPartAreas()
	l.AddMeaning("Cutting a shape up does not change its area.").
		Explore("This floor is not a rectangle. Find some rectangles in it.",
			generator.NewView("The floor", figure, "Length times width works only for a rectangle."),
			generator.NewView("Cut down", s.cutDown(figure), "Two rectangles: %v + %v = %v m².", upright, rest, upright+rest),
			generator.NewView("Cut across", across, "Two different rectangles, the same total: %v + %v = %v m².", level, upright+rest-level, upright+rest),
			generator.NewView("Fill the corner", filled, "Or take the corner from a big rectangle: %v − %v = %v m².", s.width*s.height, corner, upright+rest)).
		AddLine("Cut a shape into rectangles that do not overlap, and add their areas.").
		Ask(mensuration.BuildLessonQuestion(asked.labelParts(asked.buildFigure()), askedUpright+askedRest, mensuration.Metres.Squared(),
			"Each part shows its area in m². What is the area of the whole shape?", "The two parts together make the whole shape.")).
		AddLine("Add the parts: %v + %v = %v m².", askedUpright, askedRest, askedUpright+askedRest)
	l.AddWorkedExample(generateLShapeArea)

	t := sampleLShape(l.Sampler, mensuration.Metres)
	outer := t.buildFigure("AB", "FA", "BC", "EF")
	tall, short := t.listPartAreas()
	overlap := t.orientation.AddPoints(outer, "GH", diagram.Outline{{t.armWidth, 0}, {0, t.armHeight}}).AddPolygon("AGDH", diagram.Highlighted)
	l.AddMisconception(OverlapsRectangles, "Find the area of this L shape.").
		Contrast(
			generator.NewClaim(t.cutDown(outer), "I add %v × %v and %v × %v.", t.armWidth, t.height, t.cornerWidth(), t.armHeight),
			generator.NewClaim(overlap, "I add %v × %v and %v × %v.", t.armWidth, t.height, t.width, t.armHeight)).
		AddLine("Using the whole %v m side counts the corner twice.", t.width).
		AddLine("After the cut, %v − %v = %v m is left. The area is %v m².", t.width, t.armWidth, t.cornerWidth(), tall+short)
	l.AddFadedExample(generateLShapeArea, 1)
	l.AddFadedExample(generateBorderArea, 2)
}

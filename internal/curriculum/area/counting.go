package area

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineAreaByCounting() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "area-by-counting", Name: "Area by counting squares", Topic: item.PerimeterAndArea, Year: 4,
		Description:    "Measures, compares and estimates areas by counting whole squares and parts of squares.",
		Prerequisites:  []item.SkillID{"equal-groups", "unit-fractions"},
		Codes:          generator.ParseCodes("AC9M4M02", "3.MD.C.6"),
		Misconceptions: []item.MisconceptionID{CountsPartSquaresAsWhole, SwapsAreaAndPerimeter, JudgesAreaByPerimeter},
		HomeActivity: "Rule a page into squares, and trace around a hand and a shoe. Guess which covers more. Then tick every " +
			"square that is more than half covered, and count the ticks.",
		GenerateLesson: generator.NewLesson(declareAreaByCountingLesson),
	},
		generator.NewTemplate("whole", "counting whole squares", generateWholeSquareCount).WithWeight(2),
		generator.NewTemplate("halves", "counting with half squares", generateHalfSquareCount).AtLevels(2, 3).WithWeight(2),
		generator.NewTemplate("compare", "finding the greatest area", generateGreatestArea),
		generator.NewTemplate("estimate", "estimating the area of a curved shape", generateAreaEstimate).AtLevels(3),
	)
}

const gridAreaPrompt = "Each square is 1 cm². What is the area of the shaded shape?"

func generateWholeSquareCount(g *generator.Sampler) *generator.Draft {
	outline := sampleGridShape(g, g.SelectByLevel(g.SampleInt(2, 3), g.SampleInt(3, 4), 5), g.SelectByLevel(g.SampleInt(3, 5), g.SampleInt(6, 7), g.SampleInt(7, 9)), false)
	figure, names, rowCounts := buildGridFigure(outline), formatVertexNames(outline), countSquaresByRow(outline)
	area := mensuration.SumTerms(rowCounts...)
	return mensuration.Problem{
		Value: area, Unit: mensuration.Centimetres.Squared(), Figure: figure, BuggyValues: mensuration.ListBuggyValues(computeSwappedMeasure(outline, areaMeasure)),
		Explain: func(d *generator.Draft) {
			d.SetHint("The shape has %d rows. Count the shaded squares one row at a time, from the top.", len(rowCounts)).
				SetScaffold(mensuration.FormatNumber(rowCounts[0]), "How many shaded squares are in the top row?").
				AddSolutionLine("Count row by row. The top row has {%v} squares.", rowCounts[0]).IllustrateLine(figure.NumberSquares(names, int(rowCounts[0]))).
				AddSolutionLine("Add all the rows: %s = {%v} squares.", mensuration.FormatSum(rowCounts...), area).IllustrateLine(figure.NumberSquares(names, int(area))).
				AddSolutionLine("Each square is 1 cm², so the area is %v cm².", area)
		},
	}.DraftQuestion(g, gridAreaPrompt)
}

func generateHalfSquareCount(g *generator.Sampler) *generator.Draft {
	outline := sampleGridShape(g, g.SelectByLevel(2, g.SampleInt(2, 3), 4), g.SelectByLevel(5, g.SampleInt(4, 6), g.SampleInt(6, 8)), true)
	figure, area := buildGridFigure(outline), outline.ComputeArea()
	whole, halves := outline.ListUnitSquares()
	counted := figure.NumberSquares(formatVertexNames(outline), len(whole))
	return mensuration.Problem{
		Value: area, Unit: mensuration.Centimetres.Squared(), Figure: figure,
		BuggyValues: mensuration.ListBuggyValues(mensuration.NewBuggyValue(CountsPartSquaresAsWhole, float64(countTouchedSquares(outline)),
			"%d of those squares are only half shaded. It takes two halves to make one square.", len(halves))),
		Explain: func(d *generator.Draft) {
			d.SetHint("Count the whole squares first. Then put the %d half squares into pairs.", len(halves)).
				SetScaffold(strconv.Itoa(len(whole)), "How many whole squares are shaded?").
				AddSolutionLine("Count the whole squares first. There are {%d}.", len(whole)).IllustrateLine(counted).
				AddSolutionLine("Pair up the %d half squares. They make {%d} more.", len(halves), len(halves)/2).IllustrateLine(highlightDiagonals(counted)).
				AddSolutionLine("The area is %d + %d = {%v} cm².", len(whole), len(halves)/2, area)
		},
	}.DraftQuestion(g, gridAreaPrompt)
}

// highlightDiagonals returns a copy of figure in which the sloping sides of its polygon are highlighted.
func highlightDiagonals(figure *diagram.Geometry) *diagram.Geometry {
	return figure.HighlightSides(slices.DeleteFunc(listSideNames(figure.Polygons[0].Vertices), func(ends string) bool {
		displacement := figure.ComputeDisplacement(ends)
		return displacement[0] == 0 || displacement[1] == 0
	})...)
}

// captionPanels returns a copy of panels in which the first count have the caption that format gives their polygon.
func captionPanels(panels generator.LetteredPanels, count int, format func(diagram.Outline) string) *diagram.Composite {
	captioned := &diagram.Composite{Panels: slices.Clone(panels.Composite.Panels)}
	for index := range count {
		figure := captioned.Panels[index].Diagram.Geometry
		captioned.Panels[index].Diagram = figure.WithCaption(format(figure.LocateAll(figure.Polygons[0].Vertices))).ToDiagram()
	}
	return captioned
}

func generateGreatestArea(g *generator.Sampler) *generator.Draft {
	outlines := []diagram.Outline{
		sampleGridShape(g, 2, g.SelectByLevel(g.SampleInt(5, 7), 8, 8), false),
		sampleGridShape(g, g.SelectByLevel(3, 4, 4), g.SelectByLevel(4, 4, 5), false),
		sampleGridShape(g, 3, g.SelectByLevel(g.SampleInt(3, 4), 5, 6), false),
	}
	slices.SortStableFunc(outlines, func(a, b diagram.Outline) int { return cmp.Compare(b.ComputeArea(), a.ComputeArea()) })
	greatest := outlines[0].ComputeArea()
	if greatest == outlines[1].ComputeArea() {
		return nil
	}
	panels := g.ShufflePanels(buildTilePanel(outlines[0]), buildTilePanel(outlines[1]), buildTilePanel(outlines[2]))
	var areas [3]float64
	for index, letter := range panels.Letters {
		areas[letter[0]-'A'] = outlines[index].ComputeArea()
	}
	formatArea := func(outline diagram.Outline) string { return fmt.Sprintf("%v squares", outline.ComputeArea()) }
	d := g.NewPanelChoice(panels, "Which shape has the greatest area?").
		SetHint("Count the squares in each of the 3 shapes. A longer shape may not have more.").
		SetScaffold(mensuration.FormatNumber(areas[0]), "How many squares cover shape A?").
		AddSolutionLine("Count row by row. Shape A has %v squares.", areas[0]).IllustrateLine(captionPanels(panels, 1, formatArea)).
		AddSolutionLine("Shape B has %v squares, and shape C has %v.", areas[1], areas[2]).IllustrateLine(captionPanels(panels, 3, formatArea)).
		AddSolutionLine("%v is the most, so shape %s has the greatest area.", greatest, panels.Letters[0])
	if index := findLongestPerimeter(outlines...); index >= 0 {
		d.AddBuggyAnswer(JudgesAreaByPerimeter, panels.Letters[index]).
			SetFeedback(JudgesAreaByPerimeter, "That shape has the longest edge, but area is about the inside. Count its squares.")
	}
	return d.RequireDiagnostic()
}

// traceCoveredSquares returns the outline of the squares whose centres are inside the oval of radii around centre, with its
// lowest row at y = 0, and how far that moved it down. isClear is false if a square is too near half covered to judge by eye.
func traceCoveredSquares(centre, radii diagram.Vector) (outline diagram.Outline, shift float64, isClear bool) {
	var rows []gridRow
	for y := 4.5; y > -5; y-- {
		left, right := math.Inf(1), math.Inf(-1)
		for x := -4.5; x < 5; x++ {
			distance := math.Hypot((x-centre[0])/radii[0], (y-centre[1])/radii[1])
			if math.Abs(distance-1) < 0.05 {
				return nil, 0, false
			}
			if distance < 1 {
				left, right, shift = min(left, x-0.5), x+0.5, y-0.5
			}
		}
		if left < right {
			rows = slices.Insert(rows, 0, gridRow{left, right, left, right})
		}
	}
	return traceRows(rows), shift, true
}

func generateAreaEstimate(g *generator.Sampler) *generator.Draft {
	centre, radii := diagram.Vector{g.Pick(0, 0.5), g.Pick(0, 0.5)}, diagram.Vector{mensuration.SampleLength(g, 24, 38) / 10, mensuration.SampleLength(g, 16, 24) / 10}
	outline, shift, isClear := traceCoveredSquares(centre, radii)
	if !isClear || math.Abs(outline.ComputeArea()-math.Pi*radii[0]*radii[1]) > 1.2 {
		return nil
	}
	oval, noun := diagram.GeometryArc{Centre: "Z", Radius: radii[0], VerticalRadius: radii[1], Tone: diagram.Primary}, g.Pick("leaf", "puddle of paint", "pebble", "biscuit", "shell")
	paper := diagram.NewGeometry().AddPoint("Z", centre[0], centre[1]-shift).WithGrid(diagram.GridPaper)
	rowCounts, names := countSquaresByRow(outline), formatVertexNames(outline)
	area, touchedCount := int(outline.ComputeArea()), countTouchedSquares(paper.SampleCurve(oval))
	if touchedCount < area+7 {
		return nil
	}
	figure := paper.AddArc(oval).ToDiagram().WithAltText(fmt.Sprintf("An oval on a grid. Row by row, it covers most of %s squares. It covers a small part of %d others.",
		strings.ReplaceAll(mensuration.FormatSum(rowCounts...), " +", ", then"), touchedCount-area))
	oval.Tone, oval.IsOpen = diagram.Blank, true
	covered := paper.AddArc(oval).AddPoints(names, outline...).ShadeRegion(names, diagram.Primary)
	distractors := g.Shuffle(area/4, area/2, touchedCount+9, touchedCount+20)
	return g.NewChoice(generator.ListOptions(strconv.Itoa(area), strconv.Itoa(touchedCount), strconv.Itoa(distractors[0]), strconv.Itoa(distractors[1])),
		"%s traced around a %s. Which is the best estimate of its area, in squares?", g.SampleName(), noun).SetDiagram(figure).
		AddBuggyAnswer(CountsPartSquaresAsWhole, strconv.Itoa(touchedCount)).
		SetFeedback(CountsPartSquaresAsWhole, "That counts every square the shape touches. Leave out the ones that are less than half covered.").
		SetHint("Go row by row. Count a square as 1 only if more than half of it is covered.").
		SetChoiceScaffold(generator.ListOptions("Leave it out", "Count it as a whole square"), "Only a tiny corner of a square is covered. What should you do with it?").
		AddSolutionLine("Keep the squares that are more than half covered. The bits gained and lost nearly balance.").IllustrateLine(covered).
		AddSolutionLine("Add the rows: %s = %d.", mensuration.FormatSum(rowCounts...), area).IllustrateLine(covered.NumberSquares(names, area)).
		AddSolutionLine("The area is about %d squares.", area)
}

func declareAreaByCountingLesson(l *generator.LessonDraft) {
	outline := sampleGridShape(l.Sampler, 3, l.SampleInt(4, 5), false)
	figure, names, rowCounts := buildGridFigure(outline), formatVertexNames(outline), countSquaresByRow(outline)
	area := int(outline.ComputeArea())
	asked := sampleGridShape(l.Sampler, 2, l.SampleInt(3, 5), false)
	l.AddMeaning("How much flat space does a shape cover?").
		Explore("Cover the shape with squares that are all the same size.",
			generator.NewView("The shape", diagram.NewPolygon(outline...).WithSummary("There are no squares yet."), "We can measure this shape by covering it."),
			generator.NewView("Add squares", figure, "The squares leave no gaps, and they do not overlap."),
			generator.NewView("Count one row", figure.NumberSquares(names, int(rowCounts[0])), "The top row takes %v squares.", rowCounts[0]),
			generator.NewView("Count them all", figure.NumberSquares(names, area), "It takes %d squares to cover the whole shape.", area)).
		AddLine("The space that a shape covers is called its area.").
		AddLine("A square with 1 cm sides is one square centimetre. We write 1 cm².").
		Ask(mensuration.BuildLessonQuestion(buildGridFigure(asked), asked.ComputeArea(), mensuration.Centimetres.Squared(), gridAreaPrompt, "Touch each shaded square as you count it.")).
		AddLine("%v squares cover it, so its area is %[1]v cm².", asked.ComputeArea()).
		Illustrate(buildGridFigure(asked).NumberSquares(formatVertexNames(asked), int(asked.ComputeArea())))
	l.AddWorkedExample(generateHalfSquareCount)

	cut := sampleGridShape(l.Sampler, 2, 4, true)
	whole, halves := cut.ListUnitSquares()
	cutFigure, rounded := buildGridFigure(cut), traceTouchedRows(cut)
	l.AddMisconception(CountsPartSquaresAsWhole, "This shape has %d whole squares and %d half squares. What is its area?", len(whole), len(halves)).
		Contrast(
			generator.NewClaim(highlightDiagonals(cutFigure), "Two halves make one square. It is %v cm².", cut.ComputeArea()),
			generator.NewClaim(cutFigure.AddPoints("mnopqrst"[:len(rounded)], rounded...).AddPolygon("mnopqrst"[:len(rounded)], diagram.Removed),
				"I counted every piece as one. It is %d cm².", countTouchedSquares(cut))).
		AddLine("Counting a half as a whole adds space that the shape does not cover.").
		AddLine("Pair up the halves: %d + %d = %v cm².", len(whole), len(halves)/2, cut.ComputeArea())
	l.AddFadedExample(generateWholeSquareCount, 1)
	l.AddFadedExample(generateHalfSquareCount, 2)
}

// traceTouchedRows returns the outline of every square that outline, whose lowest row is at y = 0, covers any of.
func traceTouchedRows(outline diagram.Outline) diagram.Outline {
	whole, partial := outline.ListUnitSquares()
	_, high := outline.ComputeBounds()
	rows := slices.Repeat([]gridRow{{lowerLeft: high[0]}}, int(high[1]))
	for _, centre := range slices.Concat(whole, partial) {
		row := &rows[int(centre[1])]
		left, right := min(row.lowerLeft, centre[0]-0.5), max(row.lowerRight, centre[0]+0.5)
		*row = gridRow{left, right, left, right}
	}
	return traceRows(rows)
}

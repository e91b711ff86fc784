package area

import (
	"math"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func definePerimeterOfShapes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "perimeter-of-shapes", Name: "Perimeter of shapes", Topic: item.PerimeterAndArea, Year: 4,
		Description:    "Finds the distance around a shape, on a grid or by adding the lengths of its sides.",
		Prerequisites:  []item.SkillID{"read-a-ruler", "add-mentally"},
		Codes:          generator.ParseCodes("AC9M4M02", "3.MD.D.8"),
		Misconceptions: []item.MisconceptionID{CountsBorderSquares, OmitsUnlabelledSides, SwapsAreaAndPerimeter},
		HomeActivity: "Run a piece of string right around the edge of a book, then straighten it along a ruler or tape. " +
			"Now measure each side and add them up. Do the two answers agree? Try a placemat next.",
		GenerateLesson: generator.NewLesson(declarePerimeterOfShapesLesson),
	},
		generator.NewTemplate("grid", "counting around a shape on a grid", generateGridPerimeter),
		generator.NewTemplate("sides", "adding the sides of a shape", generatePolygonPerimeter),
		generator.NewTemplate("equal-sides", "shapes with equal sides that are not labelled", generateEqualSidesPerimeter),
		generator.NewTemplate("missing-side", "finding a missing side from the perimeter", generateMissingPolygonSide).AtLevels(2, 3),
	)
}

const gridPerimeterPrompt = "Each square has sides of 1 cm. What is the perimeter of the shaded shape?"

func generateGridPerimeter(g *generator.Sampler) *generator.Draft {
	outline := sampleGridShape(g, g.SelectByLevel(2, 3, 4), g.SelectByLevel(g.SampleInt(3, 5), g.SampleInt(4, 6), g.SampleInt(6, 8)), false)
	if len(outline) > g.SelectByLevel(6, 8, 10) {
		return nil
	}
	figure, names, lengths := buildGridFigure(outline), formatVertexNames(outline), listSideLengths(outline)
	perimeter, firstSide := mensuration.SumTerms(lengths...), figure.HighlightSides("AB")
	return mensuration.Problem{
		Value: perimeter, Unit: mensuration.Centimetres, Figure: figure,
		BuggyValues: mensuration.ListBuggyValues(countBorderSquares(outline), computeSwappedMeasure(outline, perimeterMeasure)),
		Explain: func(d *generator.Draft) {
			d.SetHint("Start with the thick side. Count each 1 cm step along the edge, all the way around.").IllustrateHint(firstSide).
				SetScaffold(mensuration.FormatNumber(lengths[0]), "How many centimetres long is the thick side?").IllustrateScaffold(firstSide).
				AddSolutionLine("Start at a corner and count steps along the edge. The longest side is {%v} cm.", lengths[0]).IllustrateLine(firstSide.NumberEdges(names, int(lengths[0]))).
				AddSolutionLine("Keep going, right around: %s = {%v}.", mensuration.FormatSum(lengths...), perimeter).IllustrateLine(figure.NumberEdges(names, int(perimeter))).
				AddSolutionLine("The perimeter is %v cm.", perimeter)
		},
	}.DraftQuestion(g, gridPerimeterPrompt)
}

// buildCyclicPolygon returns the convex polygon with those side lengths whose vertices lie on a circle, on a horizontal
// first side. It returns nil if that circle's centre would be outside the polygon.
func buildCyclicPolygon(lengths []float64) diagram.Outline {
	computeTurn := func(radius float64) (degrees float64) {
		for _, length := range lengths {
			degrees += math.Asin(length/2/radius) * 360 / math.Pi
		}
		return degrees
	}
	low, high := slices.Max(lengths)/2, mensuration.SumTerms(lengths...)
	if computeTurn(low) < 360 {
		return nil
	}
	for range 24 {
		if middle := (low + high) / 2; computeTurn(middle) > 360 {
			low = middle
		} else {
			high = middle
		}
	}
	outline, direction := make(diagram.Outline, len(lengths)), 270-math.Asin(lengths[0]/2/high)*180/math.Pi
	for index, length := range lengths {
		outline[index] = diagram.NewPolarVector(high, direction)
		direction += math.Asin(length/2/high) * 360 / math.Pi
	}
	return outline
}

// samplePolygon returns a convex polygon with sides of whole lengths that are not all equal, and those lengths.
func samplePolygon(g *generator.Sampler) (figure *diagram.Geometry, lengths []float64) {
	for {
		lengths = make([]float64, g.SelectByLevel(g.SampleInt(3, 4), g.SampleInt(4, 5), g.SampleInt(5, 6)))
		for index := range lengths {
			lengths[index] = mensuration.SampleLength(g, g.SelectByLevel(3, 6, 12), g.SelectByLevel(8, 15, 28))
		}
		if outline := buildCyclicPolygon(lengths); outline != nil && slices.Min(lengths) < slices.Max(lengths) {
			return diagram.NewPolygon(outline...), lengths
		}
	}
}

func generatePolygonPerimeter(g *generator.Sampler) *generator.Draft {
	figure, lengths := samplePolygon(g)
	unit, sides, perimeter, firstTwo := mensuration.SampleUnit(g), listSideNames(figure.Names), mensuration.SumTerms(lengths...), lengths[0]+lengths[1]
	figure = labelSides(figure, unit, sides...)
	return g.NewTyped(mensuration.FormatNumber(perimeter), "What is the perimeter of this shape?").SetUnit(string(unit)).SetDiagram(figure).
		SetHint("Start at the %s side along the bottom. Add each side as you go around.", unit.FormatLength(lengths[0])).
		SetScaffold(mensuration.FormatNumber(firstTwo), "Start with two sides. What is %v + %v?", lengths[0], lengths[1]).
		AddSolutionLine("Go around in order. The first two sides make %v + %v = {%v}.", lengths[0], lengths[1], firstTwo).IllustrateLine(figure.HighlightSides(sides[:2]...)).
		AddSolutionLine("Keep going until you are back at the start: %v + %s = {%v}.", firstTwo, mensuration.FormatSum(lengths[2:]...), perimeter).IllustrateLine(figure.HighlightSides(sides...)).
		AddSolutionLine("The perimeter is %s.", unit.FormatLength(perimeter))
}

func generateMissingPolygonSide(g *generator.Sampler) *generator.Draft {
	figure, lengths := samplePolygon(g)
	if len(lengths) > g.SelectByLevel(3, 4, 5) {
		return nil
	}
	unit, sides, perimeter := mensuration.SampleUnit(g), listSideNames(figure.Names), mensuration.SumTerms(lengths...)
	index := g.SampleInt(0, len(lengths)-1)
	missing, missingSide := lengths[index], sides[index]
	knownLengths, knownSides := slices.Delete(lengths, index, index+1), slices.Delete(sides, index, index+1)
	figure = labelSides(figure, unit, knownSides...).LabelSide(missingSide, diagram.Unknown)
	return g.NewTyped(mensuration.FormatNumber(missing), "The perimeter of this shape is %s. How long is the missing side?", unit.FormatLength(perimeter)).SetUnit(string(unit)).SetDiagram(figure).
		SetHint("All the sides together make %s. Add the ones you know first.", unit.FormatLength(perimeter)).
		SetScaffold(mensuration.FormatNumber(perimeter-missing), "What is %s?", mensuration.FormatSum(knownLengths...)).
		AddSolutionLine("Add the sides you know: %s = {%v}.", mensuration.FormatSum(knownLengths...), perimeter-missing).IllustrateLine(figure.HighlightSides(knownSides...)).
		AddSolutionLine("The missing side is the rest of the way around: %v − %v = {%v} %s.", perimeter, perimeter-missing, missing, unit).
		IllustrateLine(labelSides(figure, unit, missingSide).HighlightSides(missingSide))
}

// buildRegularFigure returns a regular polygon whose sides are marked as equal, and the names of those sides.
func buildRegularFigure(sideCount int, length float64) (figure *diagram.Geometry, sides []string) {
	figure = diagram.NewRegularPolygon(sideCount, length)
	sides = listSideNames(figure.Names)
	return figure.MarkEqualSides(1, sides...), sides
}

func generateRectanglePerimeter(g *generator.Sampler) *generator.Draft {
	return sampleRectangle(g, g.SelectByLevel(3, 9, 16), g.SelectByLevel(8, 15, 35), mensuration.SampleUnit(g)).buildPerimeterProblem().DraftQuestion(g, "What is the perimeter of this rectangle?")
}

func generateEqualSidesPerimeter(g *generator.Sampler) *generator.Draft {
	if !g.SampleOneIn(3) {
		return generateRectanglePerimeter(g)
	}
	sideCount, unit := g.SelectByLevel(g.SampleInt(3, 4), g.SampleInt(4, 5), g.Pick(5, 6, 8)), mensuration.SampleUnit(g)
	length := mensuration.SampleLength(g, g.SelectByLevel(2, 6, 6), g.SelectByLevel(5, 10, 12))
	figure, sides := buildRegularFigure(sideCount, length)
	perimeter := float64(sideCount) * length
	return mensuration.Problem{
		Value: perimeter, Unit: unit, Figure: labelSides(figure, unit, "AB"), BuggyValues: mensuration.ListBuggyValues(sumLabelledSides(sideCount, length)),
		Explain: func(d *generator.Draft) {
			d.SetHint("Every side is %s long. Count the sides.", unit.FormatLength(length)).
				SetScaffold(strconv.Itoa(sideCount), "How many sides does the shape have?").
				AddSolutionLine("There are {%d} sides, and each is %s.", sideCount, unit.FormatLength(length)).IllustrateLine(labelSides(figure, unit, sides...)).
				AddSolutionLine("The perimeter is %d × %v = {%v} %s.", sideCount, length, perimeter, unit)
		},
	}.DraftQuestion(g, "The marks show that all the sides are equal. What is the perimeter of this shape?")
}

func declarePerimeterOfShapesLesson(l *generator.LessonDraft) {
	walked := sampleRectangle(l.Sampler, 4, 6, mensuration.Centimetres)
	figure, sides, lengths := buildGridFigure(walked.outline()), listSideNames("ABCD"), listSideLengths(walked.outline())
	var views []item.ModelView
	for index, label := range []string{"Along", "Up", "Back", "Down"} {
		distance := mensuration.SumTerms(lengths[:index+1]...)
		views = append(views, generator.NewView(label, figure.HighlightSides(sides[:index+1]...).NumberEdges("ABCD", int(distance)),
			"This side is %v cm long. The ant has now walked %v cm.", lengths[index], distance))
	}
	asked := rectangle{mensuration.SampleLength(l.Sampler, 2, 3), mensuration.SampleLength(l.Sampler, 1, 2), mensuration.Centimetres}
	l.AddMeaning("How far is it around a shape?").
		Explore("An ant walks right around the edge. Each step is 1 cm. Follow it.", views...).
		AddLine("The distance all the way around a shape is called its perimeter.").
		Ask(mensuration.BuildLessonQuestion(buildGridFigure(asked.outline()), asked.perimeter(), mensuration.Centimetres, gridPerimeterPrompt, "Count the steps along all four sides, back to the start.")).
		AddLine("Add every side: %s = %v cm.", mensuration.FormatSum(listSideLengths(asked.outline())...), asked.perimeter()).
		Illustrate(buildGridFigure(asked.outline()).NumberEdges("ABCD", int(asked.perimeter())))
	l.AddWorkedExample(generateGridPerimeter)

	strip := rectangle{mensuration.SampleLength(l.Sampler, 3, 5), 2, mensuration.Centimetres}
	stripFigure := buildGridFigure(strip.outline())
	l.AddMisconception(CountsBorderSquares, "What is the perimeter of a rectangle %v cm long and 2 cm wide?", strip.length).
		Contrast(
			generator.NewClaim(stripFigure.NumberEdges("ABCD", int(strip.perimeter())), "I counted steps along the edge. It is %v cm.", strip.perimeter()),
			generator.NewClaim(stripFigure.NumberSquares("ABCD", int(strip.area())), "I counted the squares on the edge. It is %v cm.", strip.area())).
		AddLine("The ant walks along two sides of each corner square.").
		AddLine("Perimeter is a length, so count the steps and not the squares.")
	l.AddFadedExample(generatePolygonPerimeter, 1)
	l.AddFadedExample(generateRectanglePerimeter, 2)
}

package area

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func definePerimeterProblems() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "perimeter-problems", Name: "Perimeter problems", Topic: item.PerimeterAndArea, Year: 5,
		Description:    "Solves problems about fences and borders, and works out the sides that a plan does not label.",
		Prerequisites:  []item.SkillID{"perimeter-of-shapes", "two-step-problems"},
		Codes:          generator.ParseCodes("AC9M5M02", "4.MD.A.3"),
		Misconceptions: []item.MisconceptionID{OmitsUnlabelledSides, SwapsAreaAndPerimeter},
		HomeActivity: "Pace out a room to see how much skirting board it needs. Which walls do you not need to pace, because " +
			"you can work them out from the others? Remember to leave out the doorway.",
		GenerateLesson: generator.NewLesson(declarePerimeterProblemsLesson),
	},
		generator.NewTemplate("story", "problems about fences and borders", generateBorderStory),
		generator.NewTemplate("l-shape", "the perimeter of an L shape", generateLShapePerimeter),
		generator.NewTemplate("width", "finding a rectangle's width from its perimeter", generateWidthFromPerimeter),
		generator.NewTemplate("reshape", "making a new shape with the same perimeter", generateReshapedWire).AtLevels(2, 3),
	)
}

// borderContext is a rectangular thing, the material that goes around it, and the range of its length.
type borderContext struct {
	noun, material       string
	unit                 mensuration.Unit
	minLength, maxLength int
}

var (
	edgedContexts = []borderContext{
		{"photo", "ribbon", mensuration.Centimetres, 12, 20}, {"birthday card", "gold tape", mensuration.Centimetres, 12, 18},
		{"sandpit", "timber edging", mensuration.Metres, 3, 6}, {"vegetable patch", "edging", mensuration.Metres, 4, 9}, {"banner", "fringe", mensuration.Metres, 3, 5},
	}
	fencedContexts = []borderContext{
		{"chicken run", "fencing", mensuration.Metres, 6, 12}, {"playground", "fencing", mensuration.Metres, 15, 30}, {"pony paddock", "fencing", mensuration.Metres, 30, 60},
		{"dog park", "fencing", mensuration.Metres, 25, 45}, {"school garden", "fencing", mensuration.Metres, 9, 20},
	}
)

func generateBorderStory(g *generator.Sampler) *generator.Draft {
	context := g.Pick(g.SelectByLevel(edgedContexts, fencedContexts, fencedContexts)...)
	r := sampleRectangle(g, context.minLength, context.maxLength, context.unit)
	problem := r.buildPerimeterProblem().AsSupported()
	opening := fmt.Sprintf("A rectangular %s is %s long and %s wide.", context.noun, r.unit.FormatLength(r.length), r.unit.FormatLength(r.width))
	switch g.Level {
	case 1:
		return problem.DraftQuestion(g, "%s How much %s goes right around its edge?", opening, context.material)
	case 2:
		gate := mensuration.SampleLength(g, 1, min(3, int(r.width)-1))
		return problem.AddStep(func(length float64) float64 { return length - gate }, r.unit, "Leave out the gate: %v − %v", r.perimeter(), gate).
			DraftQuestion(g, "%s It is fenced all around, except for a gate %v m wide. How long is the fence?", opening, gate)
	}
	price := g.Pick(8, 12, 15, 20, 30)
	return problem.AddCost(price).DraftQuestion(g, "%s Fencing costs $%d a metre. What does it cost to fence all around it?", opening, price)
}

func generateLShapePerimeter(g *generator.Sampler) *generator.Draft {
	s := sampleLShape(g, mensuration.SampleUnit(g))
	labelled, missing := listLabelledSides(g)
	figure, lengths := s.buildFigure(labelled...), listSideLengths(s.outline())
	labelledLengths := make([]float64, len(labelled))
	for index, side := range labelled {
		labelledLengths[index] = figure.MeasureLength(side)
	}
	return mensuration.Problem{
		Value: mensuration.SumTerms(lengths...), Unit: s.unit, Figure: figure,
		BuggyValues: mensuration.ListBuggyValues(sumLabelledSides(6, labelledLengths...), computeSwappedMeasure(s.outline(), perimeterMeasure)),
		Explain: func(d *generator.Draft) {
			complete := s.explainMissingSides(d, figure, missing)
			d.AddSolutionLine("Add all six sides: %s = {%v} %s.", mensuration.FormatSum(lengths...), mensuration.SumTerms(lengths...), s.unit).IllustrateLine(complete.HighlightSides(listSideNames(lShapeVertices)...))
		},
	}.DraftQuestion(g, "All the corners are square. What is the perimeter of this shape?")
}

func generateWidthFromPerimeter(g *generator.Sampler) *generator.Draft {
	r := sampleRectangle(g, g.SelectByLevel(4, 11, 24), g.SelectByLevel(10, 22, 60), mensuration.SampleUnit(g))
	figure := r.buildFigure().LabelSide("BC", diagram.Unknown)
	lengths := labelSides(figure, r.unit, "CD")
	return mensuration.Problem{
		Value: r.width, Unit: r.unit, Figure: figure, IsFigureSupporting: true,
		BuggyValues: mensuration.ListBuggyValues(subtractLabelledSide(r), computeSwappedWidth(r, perimeterMeasure)),
		Explain: func(d *generator.Draft) {
			d.SetHint("Two of the four sides are %s long. How much of the %s do they use?", r.unit.FormatLength(r.length), r.unit.FormatLength(r.perimeter())).
				SetScaffold(mensuration.FormatNumber(2*r.length), "How long are the two long sides together, in %s?", r.unit).
				AddSolutionLine("The two long sides use %v + %[1]v = {%v} %s.", r.length, 2*r.length, r.unit).IllustrateLine(lengths.HighlightSides("AB", "CD")).
				AddSolutionLine("That leaves %v − %v = {%v} %s for the two short sides.", r.perimeter(), 2*r.length, 2*r.width, r.unit).IllustrateLine(lengths.LabelSide("DA", diagram.Unknown).HighlightSides("BC", "DA")).
				AddSolutionLine("They are equal, so the width is %v ÷ 2 = {%v} %s.", 2*r.width, r.width, r.unit).IllustrateLine(labelSides(lengths, r.unit, "BC", "DA"))
		},
	}.DraftQuestion(g, "A rectangle has a perimeter of %s. It is %s long. How wide is it?", r.unit.FormatLength(r.perimeter()), r.unit.FormatLength(r.length))
}

var regularShapeNames = map[int]string{3: "a triangle with equal sides", 4: "a square", 5: "a pentagon with equal sides", 6: "a hexagon with equal sides", 8: "an octagon with equal sides"}

func generateReshapedWire(g *generator.Sampler) *generator.Draft {
	r, sideCount := sampleRectangle(g, g.SelectByLevel(5, 6, 12), g.SelectByLevel(9, 14, 28), mensuration.Centimetres), g.SelectByLevel(4, g.Pick(3, 4), g.Pick(3, 5, 6, 8))
	if int(r.perimeter())%sideCount != 0 {
		return nil
	}
	length := r.perimeter() / float64(sideCount)
	reshaped, _ := buildRegularFigure(sideCount, length)
	return r.buildPerimeterProblem().
		AddStep(func(perimeter float64) float64 { return perimeter / float64(sideCount) }, r.unit, "The same wire makes %d equal sides: %v ÷ %[1]d", sideCount, r.perimeter()).
		DraftQuestion(g, "%s bends some wire into this rectangle. Then all of it is bent into %s. How long is each new side?", g.SampleName(), regularShapeNames[sideCount]).
		IllustrateLine(labelSides(reshaped, r.unit, "AB"))
}

func declarePerimeterProblemsLesson(l *generator.LessonDraft) {
	s := sampleLShape(l.Sampler, mensuration.Metres)
	figure := s.buildFigure(listSideNames(lShapeVertices)...).WithGrid(diagram.GridTiles)
	asked := sampleLShape(l.Sampler, mensuration.Metres)
	askedFigure, across := asked.buildFigure("AB", "EF"), asked.findDifference("CD")
	l.AddMeaning("A fence needs every side, even those with no label.").
		Explore("Look at the sides of this yard that run the same way.",
			generator.NewView("The yard", figure, "This yard has six sides, and square corners."),
			generator.NewView("Horizontal sides", s.findDifference("CD").highlightSides(figure), "The two short sides match the long one: %v + %v = %v.", s.armWidth, s.cornerWidth(), s.width),
			generator.NewView("Vertical sides", s.findDifference("DE").highlightSides(figure), "These match too: %v + %v = %v.", s.armHeight, s.cornerHeight(), s.height)).
		AddLine("So you can find a missing side from the sides that run the same way.").
		Ask(mensuration.BuildLessonQuestion(askedFigure.LabelSide("CD", diagram.Unknown), across.length, mensuration.Metres, "How long is the missing side?", "The two short horizontal sides add up to the long one.")).
		AddLine("It is %v − %v = %v m.", asked.width, asked.armWidth, across.length).Illustrate(across.highlightSides(asked.buildFigure("AB", "EF", "CD")))
	l.AddWorkedExample(generateLShapePerimeter)

	r := sampleRectangle(l.Sampler, 5, 9, mensuration.Metres)
	l.AddMisconception(OmitsUnlabelledSides, "A pen is %v m long and %v m wide. How much fence goes around it?", r.length, r.width).
		Contrast(
			generator.NewClaim(r.buildFigure().HighlightSides(listSideNames("ABCD")...), "I added four sides. It needs %v m.", r.perimeter()),
			generator.NewClaim(r.buildFigure().HighlightSides("AB", "BC"), "I added the two numbers. It needs %v m.", r.perimeter()/2)).
		AddLine("%v m of fence goes only halfway around. The animals would walk out!", r.perimeter()/2).
		AddLine("Sides with no label still count: %s = %v m.", mensuration.FormatSum(r.length, r.width, r.length, r.width), r.perimeter())
	l.AddFadedExample(generateBorderStory, 1)
	l.AddFadedExample(generateWidthFromPerimeter, 2)
}

package transformations

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/position"
)

func defineTranslateShapes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "translate-shapes", Name: "Translating shapes", Topic: item.Transformations, Year: 5,
		Description:    "Slides a shape on a grid, describes a slide, and knows what stays the same.",
		Prerequisites:  []item.SkillID{"first-quadrant"},
		Codes:          generator.ParseCodes("AC9M5SP03", "8.G.A.1"),
		Misconceptions: []item.MisconceptionID{MeasuresGapBetweenShapes, position.CountsStartAsStep},
		HomeActivity: "Cut a triangle out of card, and put a dot in one corner. Trace it on squared paper, slide it without turning, and " +
			"trace it again. Your child describes the slide by following the dot, then checks with another corner.",
		GenerateLesson: generator.NewLesson(declareTranslateShapesLesson),
	},
		generator.NewTemplateFrom("describe", "describing a translation", samplePaperTranslation, problem.generateTranslationChoice),
		generator.NewTemplateFrom("plot", "drawing a translated shape", sampleGridTranslation, problem.generatePlot),
		generator.NewTemplate("which", "telling a translation from other moves", generateTranslatedImageChoice),
		generator.NewTemplateFrom("same", "saying what a translation leaves the same", samplePaperTranslation, problem.generateInvariants).AtLevels(2, 3),
	)
}

// sampleTranslation moves along one axis at level 1, and along both above it.
func sampleTranslation(g *generator.Sampler, plane diagram.Plane) problem {
	return sampleProblem(g, plane, 1, func(shape) transformation {
		offset := newPoint(g.Pick(-1, 1)*g.SampleInt(2, 7), g.Pick(-1, 1)*g.SampleInt(2, 6))
		if g.Level == 1 {
			offset = g.Pick(position.SplitOffset(offset)...)
		}
		return translation{offset}
	})
}

func samplePaperTranslation(g *generator.Sampler) problem {
	return sampleTranslation(g, diagram.NewSquaredPaper(12, 8))
}

func sampleGridTranslation(g *generator.Sampler) problem {
	return sampleTranslation(g, newFirstQuadrant())
}

func formatSlide(offset point) string { return "slide " + formatOffset(offset) }

func (p problem) generateTranslationChoice(g *generator.Sampler) *generator.Draft {
	start, end := p.shape[0], p.image()[0]
	offset := end.SubtractPoint(start)
	gap, overcount, legs := measureGap(p.shape, offset), position.LengthenMove(offset), position.SplitOffset(offset)
	plane := drawPair(p.plane, p.shape, p.image())
	marked := plane.AddPoint(start, "").AddPoint(end, "")
	reversed := g.Pick(offset, gap, overcount).ScaleBy(-1)
	d := g.NewChoice([]string{formatSlide(offset), formatSlide(gap), formatSlide(overcount), formatSlide(reversed)}, "Which translation moves P on to Q? The numbers count squares.").SetDiagram(plane).
		AddBuggyAnswer(MeasuresGapBetweenShapes, formatSlide(gap)).SetFeedback(MeasuresGapBetweenShapes, gapFeedback).
		AddBuggyAnswer(position.CountsStartAsStep, formatSlide(overcount)).SetFeedback(position.CountsStartAsStep, startFeedback).
		SetHint("Pick one corner of P, and find the matching corner of Q. Count squares from one to the other.").IllustrateHint(marked).
		SetScaffold(formatNumber(legs[0].CountSteps()), "How many squares %s does the dotted corner of P move?", listDirections(legs[0])[0]).IllustrateScaffold(marked).
		AddSolutionLine("Mark one corner of P, and the matching corner of Q.").IllustrateLine(marked)
	for _, leg := range legs {
		marked, start = marked.AddArrow(start, start.Add(leg), formatNumber(leg.CountSteps())), start.Add(leg)
		d.AddSolutionLine("Count the squares going %s: {%d}.", listDirections(leg)[0], leg.CountSteps()).IllustrateLine(marked)
	}
	return d.AddSolutionLine("Every corner moves the same way: %s.", d.Key())
}

// generateTranslatedImageChoice puts P and four copies in the cells of a paper of 3 by 2 cells.
func generateTranslatedImageChoice(g *generator.Sampler) *generator.Draft {
	s, cells, letters := sampleShape(g), g.Shuffle(0, 1, 2, 3, 4, 5), g.Shuffle("A", "B", "C", "D")
	place := func(index int, unplaced shape) shape {
		return unplaced.moveTo(newPoint(1+4*(cells[index]%3), 1+4*(cells[index]/3)))
	}
	copies := []shape{s, s.applyTransformation(mirror{step: up}), s.applyTransformation(rotation{quarterCount: 2}), s.applyTransformation(g.SelectByLevel[transformation](rotation{quarterCount: 1}, rotation{quarterCount: -1}, mirror{step: right}))}
	original := place(4, s)
	plane := diagram.NewSquaredPaper(13, 9).AddShape(original, diagram.Primary, "P")
	for _, letter := range slices.Sorted(slices.Values(letters)) {
		index := slices.Index(letters, letter)
		plane = plane.AddShape(place(index, copies[index]), diagram.Secondary, letter)
	}
	image := place(0, s)
	d := g.NewChoice(letters, "Which shape is a translation of P?").SetDiagram(plane).SortOptions()
	return d.SetHint("Imagine sliding P with one finger, keeping it facing the same way. Which shape could it cover?").
		SetChoiceScaffold(generator.ListOptions("It only slides", "It turns around", "It turns over"), "What does a shape do in a translation?").
		AddSolutionLine("A translation slides a shape, so it still faces the same way.").
		AddSolutionLine("Every corner of P moves %s, to land on shape %s.", formatOffset(image[0].SubtractPoint(original[0])), d.Key()).
		IllustrateLine(plane.AddArrow(original[0], image[0], ""))
}

func declareTranslateShapesLesson(l *generator.LessonDraft) {
	s := sampleShape(l.Sampler).moveTo(newPoint(1, 1))
	paper, across, along := drawOriginal(diagram.NewSquaredPaper(12, 8), s), right.ScaleBy(l.SampleInt(5, 7)), up.ScaleBy(l.SampleInt(2, 3))
	drawSlide := func(offset point, arrowCount int) diagram.Plane {
		plane := paper.AddShape(s.applyTransformation(translation{offset}), diagram.Secondary, "", "A′", "B′", "C′")
		for _, vertex := range s[:arrowCount] {
			plane = plane.AddArrow(vertex, vertex.Add(offset), "")
		}
		return plane
	}
	l.AddMeaning("A translation slides a shape, without turning it.").
		Explore("Slide the triangle. Watch its corners.",
			generator.NewView("Start", paper, "The corners are A, B and C."),
			generator.NewView(formatOffset(across), drawSlide(across, 1), "A moves %s. Its new place is called A′.", formatOffset(across)),
			generator.NewView("Then "+formatOffset(along), drawSlide(across.Add(along), 1), "In all, A has moved %s.", formatOffset(across.Add(along))),
			generator.NewView("Every corner", drawSlide(across.Add(along), len(s)), "Every corner moves the same distance, in the same direction.")).
		AddLine("The moved shape is called the image.").
		AddLine("It has the same size and shape, and it faces the same way.").
		Ask(generateTranslatedImageChoice).
		AddLine("The other shapes have been turned around, or turned over.")
	l.Level = 2
	l.AddWorkedExample(bindProblem(sampleGridTranslation, problem.generatePlot))

	l.Level = 1
	contrastImages(l, MeasuresGapBetweenShapes, samplePaperTranslation, "I moved each corner that many squares.", "I left that many squares between the shapes.").
		AddLine("Count from A to A′. Every corner must move exactly the given distance.").
		AddLine("Leaving that distance as a gap moves the shape too far.")
	l.Level = 2
	l.AddFadedExamples(bindProblem(samplePaperTranslation, problem.generateTranslationChoice))
}

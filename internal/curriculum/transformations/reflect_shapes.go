package transformations

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineReflectShapes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "reflect-shapes", Name: "Reflecting shapes", Topic: item.Transformations, Year: 5,
		Description:    "Reflects points and shapes in upright, level and sloping mirror lines, and knows what stays the same.",
		Prerequisites:  []item.SkillID{"line-symmetry", "first-quadrant"},
		Codes:          generator.ParseCodes("AC9M5SP03", "8.G.A.1"),
		Misconceptions: []item.MisconceptionID{SlidesInsteadOfReflecting, ReflectsStraightAcross},
		HomeActivity: "Fold a sheet of paper, open it, and draw a letter F on one side. Your child draws where its reflection should be. " +
			"Fold it again and hold it up to a window to check. Then try a sloping fold.",
		GenerateLesson: generator.NewLesson(declareReflectShapesLesson),
	},
		generator.NewTemplateFrom("point", "reflecting a point", sampleGridReflection, problem.generateMarkedPointImage),
		generator.NewTemplateFrom("plot", "drawing a reflected shape", sampleGridReflection, problem.generatePlot),
		generator.NewTemplate("which", "checking a reflection", generateReflectionChoice),
		generator.NewTemplateFrom("same", "saying what a reflection leaves the same", samplePaperReflection, problem.generateInvariants).AtLevels(2),
	)
}

// sampleReflection puts the mirror line through centre: vertical at level 1, also horizontal at level 2, and sloping at level 3.
func sampleReflection(g *generator.Sampler, plane diagram.Plane, centre point) problem {
	m := mirror{through: centre, step: g.SelectByLevel(up, g.Pick(up, right, right), newPoint(1, g.Pick(-1, 1)))}
	return sampleProblem(g, plane, 0, func(s shape) transformation {
		if m.measureClearance(s) < 1 {
			return nil
		}
		return m
	})
}

func sampleGridReflection(g *generator.Sampler) problem {
	return sampleReflection(g, newFirstQuadrant(), newPoint(g.SampleInt(4, 6), g.SampleInt(4, 6)))
}

func samplePaperReflection(g *generator.Sampler) problem {
	return sampleReflection(g, diagram.NewSquaredPaper(10, 8), newPoint(5, 4))
}

// generateReflectionChoice offers the reflection, each buggy image, one at another distance and one that is turned.
func generateReflectionChoice(g *generator.Sampler) *generator.Draft {
	p := sampleReflection(g, diagram.NewSquaredPaper(2*paperCentre.X, 2*paperCentre.Y), paperCentre)
	m, image := p.transformation.(mirror), p.image()
	candidates := slices.Concat([]buggyImage{{image: image}}, p.listBuggyImages(p.shape))
	for _, step := range g.Shuffle(m.step.RotateBy(1), m.step.RotateBy(-1)) {
		if moved := image.applyTransformation(translation{step}); p.plane.Contains(moved...) && m.measureClearance(moved) >= 0 {
			candidates = append(candidates, buggyImage{image: moved})
			break
		}
	}
	candidates = append(candidates, buggyImage{image: p.shape.applyTransformation(rotation{quarterCount: 2}).moveOnto(image)})
	candidates = slices.DeleteFunc(candidates, func(candidate buggyImage) bool { return !p.plane.Contains(candidate.image...) })
	if len(candidates) < 4 {
		return nil
	}
	drawCandidate := func(index int) diagram.Plane {
		return p.mark(p.plane).AddShape(p.shape, diagram.Primary, "").AddShape(candidates[index].image, diagram.Secondary, "")
	}
	panels := g.ShufflePanels(drawCandidate(0), drawCandidate(1), drawCandidate(2), drawCandidate(3))
	d := g.NewPanelChoice(panels, "Which picture shows a reflection in the dashed line?")
	for index, candidate := range candidates[:4] {
		if candidate.id != "" {
			d.AddBuggyAnswer(candidate.id, panels.Letters[index]).SetFeedback(candidate.id, "%s", candidate.feedback)
		}
	}
	return d.SetHint("Imagine folding each picture along its dashed line. Does every corner land on a corner?").
		SetChoiceScaffold(generator.ListOptions("just as near to the line", "further from the line", "on the line"), "A corner is near the mirror line. Where is its reflection?").
		AddSolutionLine("Each corner and its image must be opposite each other, the same distance from the line.").
		IllustrateLine(drawCandidate(0).AddArrow(p.shape[0], image[0], "").AddArrow(p.shape[1], image[1], "")).
		AddSolutionLine("That is true of every corner only in picture %s.", d.Key())
}

func declareReflectShapesLesson(l *generator.LessonDraft) {
	s, m := sampleShape(l.Sampler), mirror{through: newPoint(6, 0), step: up}
	_, size := s.computeBounds()
	var views []item.ModelView
	for gap, label := range []string{"Touching", "1 square away", "2 squares away"} {
		moved := s.moveTo(newPoint(m.through.X-size.X-gap, 1))
		plane := problem{diagram.NewSquaredPaper(12, 5), moved, m}.drawWithImage(moved.applyTransformation(m))
		views = append(views, generator.NewView(label, plane, "%s", [...]string{"The shape touches the mirror, and so does its image.", "The shape steps back 1 square. So does its image.", "Both are now 2 squares from the mirror, on opposite sides."}[gap]))
	}
	l.AddMeaning("A reflection is a mirror image.").
		Explore("The dashed line is a mirror. Move the shape away from it.", views...).
		AddLine("Each corner and its image are the same distance from the mirror line.").
		AddLine("The image is the same size, but it faces the other way.").
		Ask(generateReflectionChoice).
		AddLine("If you fold along the mirror line, the shape lands on its image.")
	generatePlot := bindProblem(sampleGridReflection, problem.generatePlot)
	l.AddWorkedExample(generatePlot)

	contrastImages(l, SlidesInsteadOfReflecting, samplePaperReflection, "I counted from the line for each corner.", "I copied the shape on the other side.").
		AddLine("A copy that faces the same way is a translation, not a reflection.").
		AddLine("The corner nearest to the mirror line must stay nearest to it.")
	l.Level = 2
	l.AddFadedExample(generatePlot, 1)
	l.AddFadedExample(bindProblem(sampleGridReflection, problem.generateMarkedPointImage), 2)
}

package transformations

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineRotateShapes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "rotate-shapes", Name: "Rotating shapes", Topic: item.Transformations, Year: 5,
		Description:    "Turns points and shapes about a centre by quarter and half turns, and describes a turn.",
		Prerequisites:  []item.SkillID{"rotational-symmetry", "first-quadrant"},
		Codes:          generator.ParseCodes("AC9M5SP03", "8.G.A.1"),
		Misconceptions: []item.MisconceptionID{TurnsWrongWay, ConfusesTurnWithMirror},
		HomeActivity: "Draw a flag on paper, and trace it on to baking paper. Hold a pencil tip on the foot of the pole. Your child sketches " +
			"where a quarter turn clockwise will put the flag, then turns the tracing to check. Try a half turn, and another centre.",
		GenerateLesson: generator.NewLesson(declareRotateShapesLesson),
	},
		generator.NewTemplateFrom("describe", "describing a rotation", samplePaperRotation, problem.generateRotationChoice),
		generator.NewTemplateFrom("point", "rotating a point", sampleGridRotation, problem.generateMarkedPointImage),
		generator.NewTemplateFrom("plot", "drawing a rotated shape", sampleGridRotation, problem.generatePlot),
		generator.NewTemplateFrom("same", "saying what a rotation leaves the same", samplePaperRotation, problem.generateInvariants).AtLevels(2),
	)
}

// sampleRotation turns about a corner of the shape, or at the highest level about a point outside it. At level 1, the first
// corner is in line with the centre.
func sampleRotation(g *generator.Sampler, plane diagram.Plane) problem {
	quarterCount := g.Pick(-1, 1, 2)
	return sampleProblem(g, plane, 0, func(s shape) transformation {
		r := rotation{centre: s[len(s)-1], quarterCount: quarterCount}
		if g.Level == item.MaxLevel {
			r.centre = r.centre.Add(newPoint(g.SampleInt(-1, 1), g.SampleInt(-1, 1)))
		}
		arm := s[0].SubtractPoint(r.centre)
		if !plane.Contains(r.centre) || g.Level == 1 && arm.X*arm.Y != 0 || g.Level == item.MaxLevel && !s.isApartFrom(shape{r.centre}, 1) {
			return nil
		}
		return r
	})
}

func sampleGridRotation(g *generator.Sampler) problem { return sampleRotation(g, newFirstQuadrant()) }

func samplePaperRotation(g *generator.Sampler) problem {
	return sampleRotation(g, diagram.NewSquaredPaper(10, 8))
}

// generateRotationChoice requires a rotation of less than three quarter turns.
func (p problem) generateRotationChoice(g *generator.Sampler) *generator.Draft {
	r := p.transformation.(rotation)
	options := []string{r.nameTurn()}
	for _, quarterCount := range []int{-1, 1, 2, 4} {
		if other := (rotation{quarterCount: quarterCount, usesDegrees: r.usesDegrees}); quarterCount != r.quarterCount {
			options = append(options, other.nameTurn())
		}
	}
	start, plane := p.shape[0], drawPair(r.mark(p.plane), p.shape, p.image())
	marked, arm := plane.AddPoint(start, "").AddPoint(r.apply(start), ""), start.SubtractPoint(r.centre)
	d := g.NewChoice(options, "P is rotated about %s on to Q. Which turn is that?", r.nameCentre()).SetDiagram(plane)
	if !r.isHalfTurn() {
		d.AddBuggyAnswer(TurnsWrongWay, options[1]).SetFeedback(TurnsWrongWay, senseFeedback)
	}
	return d.SetHint("Pick matching corners of P and Q. Imagine a clock hand turning from one to the other.").IllustrateHint(marked).
		SetChoiceScaffold(generator.ListYesNo(r.isHalfTurn()), "Are the matching corners straight across the centre from each other?").IllustrateScaffold(marked).
		AddSolutionLine("From %s, one corner of P is %s.", r.nameCentre(), formatOffset(arm)).IllustrateLine(plane.AddArrow(r.centre, start, "")).
		AddSolutionLine("The matching corner of Q is %s.", formatOffset(arm.RotateBy(r.quarterCount))).IllustrateLine(plane.AddArrow(r.centre, start, "").AddArrow(r.centre, r.apply(start), "")).
		AddSolutionLine("Going from the first arrow to the second is %s.", formatBlank(options...)).IllustrateLine(marked.WithTurn(r.centre, start, r.quarterCount))
}

// sampleQuarterTurn returns the problems of sample that are not half turns.
func sampleQuarterTurn(sample func(*generator.Sampler) problem) func(*generator.Sampler) problem {
	return func(g *generator.Sampler) problem {
		for {
			if p := sample(g); !p.transformation.(rotation).isHalfTurn() {
				return p
			}
		}
	}
}

func declareRotateShapesLesson(l *generator.LessonDraft) {
	centre := newPoint(5, 4)
	s := l.Pick(newShape(0, 3, 2, 3, 0, 0), newShape(0, 3, 2, 2, 0, 0), newShape(0, 3, 2, 3, 2, 2, 0, 0)).applyTransformation(translation{centre})
	paper := diagram.NewSquaredPaper(10, 8)
	views := []item.ModelView{generator.NewView("Start", paper.AddShape(s, diagram.Primary, "", "A").WithCentre(centre), "Corner A is 3 up from the dot.")}
	for index, label := range []string{"Quarter turn", "Half turn", "Three-quarter turn"} {
		r := rotation{centre: centre, quarterCount: index + 1}
		views = append(views, generator.NewView(label, problem{paper, s, r}.drawWithImage(s.applyTransformation(r)).WithTurn(centre, s[0], r.quarterCount),
			"After %s, A is %s from the dot.", r.formatTurn(), formatOffset(r.apply(s[0]).SubtractPoint(centre))))
	}
	l.AddMeaning("A rotation turns a shape about a fixed point.").
		Explore("The shape is pinned at the dot. Turn it clockwise.", views...).
		AddLine("The dot is the centre of rotation. It does not move.").
		AddLine("Every corner stays the same distance from it.").
		Ask(bindProblem(samplePaperRotation, problem.generateRotationChoice)).
		AddLine("To describe a rotation, give its centre, its size and its direction.")
	l.Level = 2
	l.AddWorkedExample(bindProblem(sampleGridRotation, problem.generatePlot))

	l.Level = 1
	contrastImages(l, TurnsWrongWay, sampleQuarterTurn(samplePaperRotation), "It turns to here.", "This is where it lands.").
		AddLine("Clockwise goes up, right, down, left, like the hands of a clock.").
		AddLine("Anticlockwise goes the other way: up, left, down, right.")
	l.AddFadedExample(bindProblem(sampleGridRotation, problem.generatePlot), 1)
	l.Level = 2
	l.AddFadedExample(bindProblem(sampleGridRotation, problem.generateMarkedPointImage), 2)
}

package circles

import (
	"fmt"
	"math"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func definePiAndCircumference() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "pi-and-circumference", Name: "Pi and circumference", Topic: item.Circles, Year: 7,
		Description:    "Knows that every circumference is π diameters long, and uses that to estimate and calculate.",
		Prerequisites:  []item.SkillID{"parts-of-a-circle", "multiply-decimals"},
		Codes:          generator.ParseCodes("AC9M7M03", "7.G.B.4"),
		Misconceptions: []item.MisconceptionID{SwapsRadiusAndDiameter, SwapsCircleFormulas},
		HomeActivity: "Wrap string once around a tin and cut it to length. How many times does it fit across the top of the tin? " +
			"Try a plate and a bicycle wheel. Is a drinking glass taller than the distance around its rim?",
		GenerateLesson: generator.NewLesson(declarePiAndCircumferenceLesson),
	},
		generator.NewTemplate("circumference", "working out a circumference", generateCircumference).WithWeight(2),
		generator.NewTemplate("estimate", "estimating with about three diameters", generateCircumferenceEstimate),
		generator.NewTemplate("reverse", "finding a diameter or radius from a circumference", generateFromCircumference).AtLevels(2, 3),
		generator.NewTemplate("wheel", "problems about rolling wheels", generateWheelStory).AtLevels(2, 3),
	)
}

func (c circle) buildCircumferenceProblem() mensuration.Problem {
	return mensuration.Problem{
		Value: c.circumference(), Unit: c.unit, Figure: c.buildFigure(),
		BuggyValues: mensuration.ListBuggyValues(misreadCircle(c, circle.circumference), useAreaFormula(c, approximatePi)),
		Explain: func(d *generator.Draft) {
			if c.isDiameterGiven {
				d.SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("3.14 × %v", c.diameter()), fmt.Sprintf("3.14 + %v", c.diameter()), fmt.Sprintf("3.14 × %v", c.radius)),
					"Which calculation gives the circumference?")
			}
			c.explainDiameter(d).SetHint("The circumference is π times the diameter. %s", c.formatDiameterHint()).
				AddSolutionLine("The circumference is π diameters: 3.14 × %v = {%s} %s.", c.diameter(), mensuration.FormatNumber(c.circumference()), c.unit).
				IllustrateLine(c.showDiameter().HighlightCurve(0, c.unit.FormatLength(c.circumference())))
		},
	}
}

func generateCircumference(g *generator.Sampler) *generator.Draft {
	c := newCircle(g, g.SelectByLevel(mensuration.SampleLength(g, 2, 12)/2, mensuration.SampleLength(g, 3, 10), mensuration.SampleLength(g, 13, 50)/2), mensuration.SampleUnit(g), g.Level == 1 || g.SampleOneIn(3))
	if g.Level == 1 && g.SampleOneIn(4) {
		c.radius = g.Pick(10.0, 15, 20, 25, 50)
	}
	return c.buildCircumferenceProblem().DraftQuestion(g, "What is the circumference of this circle? %s", piInstruction)
}

// buildUnrolled returns the circumference of c as the straight line PQ, with circleCount copies of c along it.
func (c circle) buildUnrolled(circleCount int) *diagram.Geometry {
	figure := diagram.NewGeometry().AddPoints("PQ", diagram.Outline{{0, 0}, {math.Pi * c.diameter(), 0}}...).AddSegments("PQ").HighlightSides("PQ").WithSize(310, 120)
	for index := range circleCount {
		names, left := "RabScdTef"[3*index:3*index+3], float64(index)*c.diameter()
		figure = figure.AddPoints(names, diagram.Outline{{left + c.radius, c.radius}, {left, c.radius}, {left + c.diameter(), c.radius}}...).
			AddCircle(names[:1], c.radius, diagram.Primary).AddSegments(names[1:]).LabelSide(names[1:], c.unit.FormatLength(c.diameter()))
	}
	return figure
}

func generateCircumferenceEstimate(g *generator.Sampler) *generator.Draft {
	thing := g.Pick(roundThings...)
	c := thing.sampleCircle(g, g.SelectByLevel(true, g.SampleOneIn(2), false))
	format := func(length float64) string { return c.unit.FormatLength(math.Round(length)) }
	misread, others := misreadCircle(c, circle.circumference), g.Shuffle(c.diameter(), 2*c.diameter(), 4*c.diameter(), 5*c.diameter(), 9*c.diameter())
	key := format(c.circumference())
	d := g.NewChoice(generator.ListOptions(key, format(misread.Value), format(others[0]), format(others[1])),
		"A %s has %s. Which is the best estimate of the distance around it?", thing.noun, c.describeGiven()).SetModel(c.buildFigure()).
		AddBuggyAnswer(misread.Misconception, format(misread.Value)).SetFeedback(misread.Misconception, "%s", misread.Feedback).
		SetHint("A circumference is a little more than 3 diameters. %s", c.formatDiameterHint()).
		SetScaffold(mensuration.FormatNumber(3*c.diameter()), "What is 3 × %v?", c.diameter())
	return c.explainDiameter(d).
		AddSolutionLine("Three diameters make 3 × %v = {%v} %s.", c.diameter(), 3*c.diameter(), c.unit).IllustrateLine(c.buildUnrolled(3)).
		AddSolutionLine("The circumference is a little more than that, so the best estimate is %s.", key)
}

func generateFromCircumference(g *generator.Sampler) *generator.Draft {
	isRadiusAsked := g.Level == item.MaxLevel && !g.SampleOneIn(3)
	c := newCircle(g, g.SelectByLevel(1, g.Pick(1, 1.5, 2, 2.5, 3, 5, 10, 15, 50), g.Pick(3.0, 4, 6, 7, 8, 20, 25, 30, 40)), mensuration.SampleUnit(g), true)
	circumference := c.unit.FormatLength(c.circumference())
	figure := diagram.NewCircle(c.radius).HighlightCurve(0, circumference)
	problem := mensuration.Problem{
		Value: c.diameter(), Unit: c.unit, Figure: figure, IsFigureSupporting: true,
		Explain: func(d *generator.Draft) {
			d.SetHint("The diameter was multiplied by 3.14 to make %s. Undo that.", mensuration.FormatNumber(c.circumference())).
				SetChoiceScaffold(generator.ListOptions("Divide by 3.14", "Multiply by 3.14", "Subtract 3.14"), "How do you get from a circumference back to its diameter?").
				AddSolutionLine("The circumference is 3.14 diameters, so {divide|multiply} by 3.14.").IllustrateLine(diagram.NewFlow(diagram.Unknown).AddStep("× 3.14", mensuration.FormatNumber(c.circumference())).WithInverse(0, "÷ 3.14")).
				AddSolutionLine("The diameter is %s ÷ 3.14 = {%v} %s.", mensuration.FormatNumber(c.circumference()), c.diameter(), c.unit).IllustrateLine(c.showDiameter().HighlightCurve(0, circumference))
		},
	}
	name := "diameter"
	if isRadiusAsked {
		name, problem = "radius", problem.AddStep(func(diameter float64) float64 { return diameter / 2 }, c.unit, "The radius is half the diameter: %v ÷ 2", c.diameter())
	}
	problem.BuggyValues = mensuration.ListBuggyValues(computeOtherLength(c, isRadiusAsked))
	return problem.DraftQuestion(g, "A circle has a circumference of %s. What is its %s? %s", circumference, name, piInstruction)
}

func generateWheelStory(g *generator.Sampler) *generator.Draft {
	wheel := g.Pick(roundThing{"bicycle", mensuration.Centimetres, 5, 7}, roundThing{"wheelbarrow", mensuration.Centimetres, 3, 4}, roundThing{"scooter", mensuration.Centimetres, 1, 2},
		roundThing{"wheelchair", mensuration.Centimetres, 5, 6}, roundThing{"tractor", mensuration.Centimetres, 11, 15})
	c := newCircle(g, 5*mensuration.SampleLength(g, wheel.minDiameter, wheel.maxDiameter), wheel.unit, g.SampleOneIn(2))
	problem := c.buildCircumferenceProblem().AsSupported()
	explainCircumference := problem.Explain
	problem.Explain = func(d *generator.Draft) {
		explainCircumference(d.AddSolutionLine("In one turn, a wheel rolls the length of its circumference.").IllustrateLine(c.buildUnrolled(1).LabelSide("ab", "")))
	}
	if g.Level < item.MaxLevel {
		return problem.DraftQuestion(g, "A %s wheel has %s. How far does it roll in one full turn? %s", wheel.noun, c.describeGiven(), piInstruction)
	}
	turnCount := g.Pick(200.0, 300, 500, 1000)
	return problem.AddStep(func(length float64) float64 { return length * turnCount / 100 }, mensuration.Metres,
		"That is %s m for each turn: %v × %[1]s", mensuration.FormatNumber(c.circumference()/100), turnCount).
		DraftQuestion(g, "A %s wheel has %s. How many metres does it roll in %v turns? %s", wheel.noun, c.describeGiven(), turnCount, piInstruction)
}

func declarePiAndCircumferenceLesson(l *generator.LessonDraft) {
	c, asked := circle{radius: mensuration.SampleLength(l.Sampler, 2, 4), unit: mensuration.Centimetres}, newCircle(l.Sampler, l.Pick(5.0, 50), mensuration.Centimetres, true)
	table := diagram.NewTable("Circle|Across|Around|Around ÷ across").AddRow("Coin|2 cm|6.28 cm|3.14").AddRow("Lid|10 cm|31.4 cm|3.14").AddRow("Hoop|100 cm|314 cm|3.14")
	l.AddMeaning("How many diameters fit around a circle?").
		Explore("Wrap string around a circle, then lay it out straight.",
			generator.NewView("Wrap", c.showDiameter().HighlightCurve(0, ""), "The string goes once around. Its length is the circumference."),
			generator.NewView("Unroll", c.buildUnrolled(1), "Here is the same string, pulled straight."),
			generator.NewView("Fit diameters", c.buildUnrolled(3), "Three diameters fit along it, with a little left over."),
			generator.NewView("Other circles", table, "Large or small, every circle is about 3.14 diameters around.")).
		AddLine("This number is called pi, written π. Its digits never end, so we often use 3.14.").
		AddLine("The circumference is π times the diameter.").
		Ask(mensuration.BuildLessonQuestion(asked.buildFigure(), asked.circumference(), asked.unit, "What is the circumference of this circle? "+piInstruction, "Multiply the diameter by 3.14.")).
		AddLine("3.14 × %v = %s cm, a little more than three diameters.", asked.diameter(), mensuration.FormatNumber(asked.circumference()))
	l.Level = 2
	l.AddWorkedExample(generateWheelStory)

	pond := circle{radius: mensuration.SampleLength(l.Sampler, 3, 9), unit: mensuration.Metres}
	half := diagram.GeometryArc{Centre: "O", Radius: pond.radius, Sweep: 180, IsOpen: true, IsHighlighted: true}
	l.AddMisconception(SwapsRadiusAndDiameter, "A pond has a radius of %v m. How far is it around?", pond.radius).
		Contrast(
			generator.NewClaim(pond.showDiameter().HighlightCurve(0, ""), "I doubled first: 3.14 × %v = %s m.", pond.diameter(), mensuration.FormatNumber(pond.circumference())),
			generator.NewClaim(pond.showRadius().AddArc(half), "I used the radius: 3.14 × %v = %s m.", pond.radius, mensuration.FormatNumber(pond.circumference()/2))).
		AddLine("π radii reach only halfway around.").
		AddLine("It takes π diameters, so double a radius first.")
	l.AddFadedExample(generateCircumference, 1)
	l.AddFadedExample(generateCircumference, 2)
}

package lineargraphs

import (
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineGradientAndIntercept() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "gradient-and-intercept", Name: "Gradient and intercept", Topic: item.LinearGraphs, Year: 8,
		Description:    "Links the steepness of a line, and where it crosses the y-axis, to the numbers in its equation.",
		Prerequisites:  []item.SkillID{"graph-straight-lines"},
		Codes:          generator.ParseCodes("AC9M8A04", "8.F.B.4", "8.EE.B.6"),
		Misconceptions: []item.MisconceptionID{InvertsGradient, IgnoresGradientSign, SwapsGradientAndIntercept},
		HomeActivity: "Lean a ruler on a stack of books. Measure the rise and the run, and divide to find the gradient. Predict what happens " +
			"to the gradient when you add a book, or make the run longer. Then measure to check.",
		GenerateLesson: generator.NewLesson(declareGradientLesson),
	},
		generator.NewTemplate("gradient", "finding a gradient from a graph", generateGradientFromGraph),
		generator.NewTemplate("read", "reading the gradient and intercept from an equation", generateCoefficientReading),
		generator.NewTemplate("equation", "writing the equation of a line", generateLineEquation),
		generator.NewTemplate("family", "predicting what lines have in common", generateFamilySelection).AtLevels(2, 3),
	)
}

// formatQuotient returns dividend ÷ divisor as an integer or a simplest fraction. Neither may be zero.
func formatQuotient(dividend, divisor int) string {
	text := generator.FormatSimplestFraction(intmath.Abs(dividend), intmath.Abs(divisor))
	if dividend*divisor < 0 {
		return "−" + text
	}
	return text
}

// sampleSlopeStep returns a run and a rise. The gradient is a fraction at level 3, and may be negative above level 1.
func sampleSlopeStep(g *generator.Sampler) point {
	sign := g.SelectByLevel(1, g.Pick(1, -1), g.Pick(1, -1))
	if g.Level == item.MaxLevel {
		run := g.SampleInt(2, 6)
		return diagram.NewGridPoint(run, sign*g.SampleMatching(1, 6, func(rise int) bool { return rise%run != 0 }))
	}
	run := g.SampleInt(2, 3)
	return diagram.NewGridPoint(run, sign*run*g.SampleInt(2, 8/run))
}

func drawSlope(plane diagram.Plane, start, step point) diagram.Plane {
	return plane.AddSlopeTriangle(start.X, start.Y, step.X, step.Y, "run "+formatNumber(step.X), "rise "+formatNumber(step.Y))
}

func generateGradientFromGraph(g *generator.Sampler) *generator.Draft {
	step := sampleSlopeStep(g)
	start := diagram.NewGridPoint(g.SampleInt(-4, 5-step.X), g.SampleInt(-5-min(step.Y, 0), 5-max(step.Y, 0)))
	end := start.Add(step)
	if start.Y == 0 || end.X == 0 { // The slope triangle would lie along an axis.
		return nil
	}
	plane := diagram.NewPlane(axisLimit).AddLineThrough(start, step, "").AddPoint(start, "A").AddPoint(end, "B")
	key, rise, direction := formatQuotient(step.Y, step.X), formatNumber(step.Y), "up"
	d := g.NewTyped(key, "What is the gradient of the line through A and B?").SetDiagram(plane).
		AddBuggyAnswer(InvertsGradient, formatInvertedGradient(step)).
		SetFeedback(InvertsGradient, "That is the run divided by the rise. Divide the change up or down by the change across.")
	if step.Y < 0 {
		direction = "down"
		d.AddBuggyAnswer(IgnoresGradientSign, formatQuotient(dropGradientSign(newRule(step.Y, 0)).gradient, step.X))
	}
	return d.SetHint("Go from A to B. Count the squares across for the run, then up or down for the rise.").
		SetScaffold(rise, "What is the rise from A to B? Going down counts as negative.").
		AddSolutionLine("From A, go across until you are in line with B. The run is {%d}.", step.X).
		IllustrateLine(plane.AddArrow(start, diagram.NewGridPoint(end.X, start.Y), formatNumber(step.X))).
		AddSolutionLine("Then go %s to B. The rise is {%s}.", direction, rise).IllustrateLine(drawSlope(plane, start, step)).
		AddSolutionLine("The gradient is the rise divided by the run: %s ÷ %d = {%s}.", rise, step.X, key)
}

// sampleSteepRule returns a rule whose coefficients differ in magnitude, and whose unit step fits on the plane.
func sampleSteepRule(g *generator.Sampler) rule {
	for {
		r := newRule(g.SampleInt(2, 4)*g.SelectByLevel(1, g.Pick(1, -1), -1), g.SampleInt(1, 5)*g.SelectByLevel(g.Pick(1, 1, -1), -1, g.Pick(1, 1, -1)))
		if intmath.Abs(r.gradient) != intmath.Abs(r.intercept) && intmath.Abs(r.computeY(1)) <= axisLimit {
			return r
		}
	}
}

func generateCoefficientReading(g *generator.Sampler) *generator.Draft {
	r := sampleSteepRule(g)
	r.prefersConstantFirst = true
	roles := []string{"The number that multiplies x", "The number on its own"}
	swapped, table := swapGradientAndIntercept(r), r.buildTable(0, 1, 2, 3)
	if g.SampleOneIn(2) {
		slices.Reverse(roles)
		return g.NewTyped(formatNumber(r.intercept), "What is the y-intercept of this line?").SetDisplay("%s", r).SetModel(r.drawLine(diagram.NewPlane(axisLimit), "")).
			AddBuggyAnswer(SwapsGradientAndIntercept, formatNumber(swapped.intercept)).
			SetFeedback(SwapsGradientAndIntercept, "That number multiplies x, so it is the gradient. Find y when x = 0.").
			SetHint("A line crosses the y-axis where x = 0. Put that into the equation.").
			SetChoiceScaffold(roles, "Which number of the equation is left when x = 0?").
			AddSolutionLine("The line crosses the y-axis where x = 0.").IllustrateLine(table.WithCell(1, 1, diagram.Unknown).WithColumnTone(1, diagram.Primary)).
			AddSolutionLine("%s = {%s}, which is the number on its own.", r.formatSubstitution(0), formatNumber(r.intercept)).IllustrateLine(drawCoordinates(r.drawLabelled(), r.computePoint(0))).
			AddSolutionLine("So the y-intercept is %s.", formatNumber(r.intercept))
	}
	d := g.NewTyped(formatNumber(r.gradient), "What is the gradient of this line?").SetDisplay("%s", r).SetModel(r.drawLine(diagram.NewPlane(axisLimit), "")).
		AddBuggyAnswer(SwapsGradientAndIntercept, formatNumber(swapped.gradient)).
		SetFeedback(SwapsGradientAndIntercept, "That number is on its own, so it is the y-intercept. Find the number that multiplies x.")
	if r.gradient < 0 {
		d.AddBuggyAnswer(IgnoresGradientSign, formatNumber(dropGradientSign(r).gradient)).SetFeedback(IgnoresGradientSign, "The sign in front of the x-term is part of the gradient.")
	}
	return d.SetHint("The gradient is the change in y when x goes up by 1. Find the number that sets it.").
		SetChoiceScaffold(roles, "Which number of the equation tells you how y changes?").
		AddSolutionLine("Each time x goes up by 1, y changes by the number that multiplies x.").IllustrateLine(table).
		AddSolutionLine("In %s, that number is {%s}.", r, formatNumber(r.gradient)).IllustrateLine(r.drawUnitStep(r.drawLabelled())).
		AddSolutionLine("So the gradient is %s.", formatNumber(r.gradient))
}

func generateLineEquation(g *generator.Sampler) *generator.Draft {
	r := sampleSteepRule(g)
	graph := r.drawLine(diagram.NewPlane(axisLimit), "")
	d := g.NewTyped(r.formatExpression(), "Find the equation of this line. Write y in terms of x.").SetFormat(answer.ExpressionFormat).
		SetDiagram(drawPoints(graph, r.listPoints(0, 1)...)).
		AddBuggyAnswer(SwapsGradientAndIntercept, swapGradientAndIntercept(r).formatExpression())
	if r.gradient < 0 {
		d.AddBuggyAnswer(IgnoresGradientSign, dropGradientSign(r).formatExpression())
	}
	return d.SetHint("Find where the line crosses the y-axis. Then go 1 across, and count the rise.").
		SetScaffold(formatNumber(r.intercept), "At what number does the line cross the y-axis?").
		AddSolutionLine("Look where the line crosses the y-axis. The y-intercept is {%s}.", formatNumber(r.intercept)).IllustrateLine(drawCoordinates(graph, r.computePoint(0))).
		AddSolutionLine("Go 1 across, and count the rise. The gradient is {%s}.", formatNumber(r.gradient)).IllustrateLine(r.drawUnitStep(graph)).
		AddSolutionLine("Multiply x by the gradient, then add the y-intercept: %s.", r)
}

func generateFamilySelection(g *generator.Sampler) *generator.Draft {
	r := sampleSteepRule(g)
	offsets := g.Shuffle(-3, -2, 2, 3)
	family := []rule{newRule(r.gradient, r.intercept+offsets[0]), newRule(r.gradient, r.intercept+offsets[1])}
	others := []rule{newRule(r.gradient+offsets[2], r.intercept), newRule(r.gradient+offsets[3], r.intercept)}
	for _, member := range slices.Concat(family, others) {
		if member.gradient == 0 || intmath.Abs(member.intercept) > axisLimit {
			return nil
		}
	}
	relation, feature, role, value := "is parallel to", "gradient", "that multiplies x", r.gradient
	if g.SampleOneIn(2) {
		family, others = others, family
		relation, feature, role, value = "crosses the y-axis at the same point as", "y-intercept", "on its own", r.intercept
	}
	family[1].prefersConstantFirst, others[1].prefersConstantFirst = true, true
	incorrect := append(generator.FormatStringers(others), newRule(-r.gradient, -r.intercept).String())
	plane := diagram.NewPlane(axisLimit)
	d := g.NewSelectAll(generator.FormatStringers(family), incorrect, "Select every line that %s %s.", relation, r)
	return d.SetModel(r.drawLabelled()).AddBuggySelection(SwapsGradientAndIntercept, generator.FormatStringers(others)...).
		SetFeedback(SwapsGradientAndIntercept, "These lines need the same %s. That is the number %s.", feature, role).
		SetHint("The lines must have the same %s as %s. Find that number first.", feature, r).
		SetScaffold(formatNumber(value), "What is the %s of %s?", feature, r).
		AddSolutionLine("The lines need the same %s, which is the number %s.", feature, role).IllustrateLine(r.drawLine(plane, "")).
		AddSolutionLine("In %s, that number is {%s}.", r, formatNumber(value)).IllustrateLine(r.drawLabelled()).
		AddSolutionLine("The lines with that %s are %s.", feature, d.Key()).IllustrateLine(family[1].drawLine(family[0].drawLine(r.drawLine(plane, ""), ""), ""))
}

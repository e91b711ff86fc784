package lineargraphs

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareGradientLesson(l *generator.LessonDraft) {
	intercept := l.SampleInt(1, 2)
	newRuleView := func(r rule, caption string) item.ModelView {
		return generator.NewView(r.String(), drawPoints(r.drawUnitStep(r.drawLine(diagram.NewPlane(axisLimit), "")), r.computePoint(0)), "%s", caption)
	}
	l.AddMeaning("Each number in an equation controls one thing about its line.").
		Explore("Change one number at a time. Watch what the line does.",
			newRuleView(newRule(1, intercept), "For each 1 across, the line goes up 1."),
			newRuleView(newRule(3, intercept), "Now it goes up 3 for each 1 across. It is steeper."),
			newRuleView(newRule(3, -4), "It is just as steep, but now it crosses the y-axis at −4."),
			newRuleView(newRule(-2, intercept), "A negative number times x makes the line go down.")).
		AddLine("The number that multiplies x is the gradient: the rise for each 1 across.").
		AddLine("The number on its own is the y-intercept: where the line crosses the y-axis.").
		Ask(generateCoefficientReading).
		AddLine("You can read both from the equation, without drawing the line.")
	l.AddWorkedExample(generateGradientFromGraph)

	start, step := diagram.NewGridPoint(1, l.SampleInt(-3, -1)), diagram.NewGridPoint(2, 2*l.SampleInt(2, 3))
	graph := diagram.NewPlane(axisLimit).AddLineThrough(start, step, "")
	gradient := step.Y / step.X
	l.AddMisconception(InvertsGradient, "A line has a run of %d and a rise of %d. What is its gradient?", step.X, step.Y).
		Contrast(
			generator.NewClaim(drawSlope(graph, start, step), "It is %d ÷ %d = %d.", step.Y, step.X, gradient),
			generator.NewClaim(drawSlope(graph, start, step), "It is %d ÷ %d = %s.", step.X, step.Y, formatInvertedGradient(step))).
		AddLine("For each 1 across, this line goes up %d whole squares.", gradient).
		AddLine("So divide the rise by the run. A steeper line gets a larger gradient.")
	l.Level = 2
	l.AddFadedExample(generateGradientFromGraph, 1)
	l.AddFadedExample(generateLineEquation, 2)
}

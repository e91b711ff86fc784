package lineargraphs

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/integers"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

// plotProblem is a rule with the x values of three points that lie on plane.
type plotProblem struct {
	rule    rule
	xValues []int
	plane   diagram.Plane
}

func (p plotProblem) listPoints() []point { return p.rule.listPoints(p.xValues...) }

func (p plotProblem) generatePlot(g *generator.Sampler) *generator.Draft {
	points, first := p.listPoints(), p.xValues[0]
	d := g.NewPointsPlot(points, p.plane, "Plot the points of %s for x = %s.", p.rule, english.FormatList(formatNumbers(p.xValues)...)).
		AddBuggyPositions(integers.SwapsCoordinates, swapCoordinates(points...)...).
		SetFeedback(integers.SwapsCoordinates, "The value of x tells you how far across. The rule gives y, which is how far up or down.").
		SetHint("Make a table. Put x = %s into the rule to find the y-coordinate of the first point.", formatNumber(first)).
		SetScaffold(formatNumber(points[0].Y), "Start with x = %s. What is %s?", formatNumber(first), p.rule.formatSubstitution(first))
	for index, x := range p.xValues {
		p.rule.addSubstitutionLine(d, x).IllustrateLine(drawCoordinates(drawPoints(p.plane, points[:index]...), points[index]))
	}
	return d.AddSolutionLine("Plot %s. They lie on one straight line.", d.Key()).IllustrateLine(p.rule.drawLine(drawPoints(p.plane, points...), ""))
}

// generateRuleChoice has a distractor that fits only the first point, and one that fits only the last.
func (p plotProblem) generateRuleChoice(g *generator.Sampler) *generator.Draft {
	points := p.listPoints()
	first, last := points[0], points[len(points)-1]
	formatRuleThrough := func(through point) string {
		other := newRuleThrough(through, p.rule.gradient+p.rule.gradient/intmath.Abs(p.rule.gradient))
		other.prefersConstantFirst = p.rule.prefersConstantFirst
		return other.String()
	}
	plane := drawPoints(p.plane, points...)
	if !plane.IsFirstQuadrant {
		plane = p.rule.drawLine(plane, "")
	}
	options := generator.ListOptions(p.rule.String(), formatRuleThrough(first), formatRuleThrough(last), swapGradientAndIntercept(p.rule).String())
	return g.NewChoice(options, "Which rule fits every point of this graph?").SetDiagram(plane).
		SetHint("Read the point where x = %s, and test it in each rule. Then test another point.", formatNumber(first.X)).
		SetScaffold(formatNumber(first.Y), "Read the graph. What is y when x = %s?", formatNumber(first.X)).
		AddSolutionLine("Read the points into a table. A rule must fit all of them.").IllustrateLine(p.rule.buildTable(p.xValues...)).
		AddSolutionLine("Test %s on %s: %s = {%s}.", p.rule, first, p.rule.formatSubstitution(first.X), formatNumber(first.Y)).
		IllustrateLine(p.rule.buildTable(p.xValues...).WithColumnTone(1, diagram.Primary)).
		AddSolutionLine("Test it on %s too: %s = {%s}.", last, p.rule.formatSubstitution(last.X), formatNumber(last.Y)).
		IllustrateLine(p.rule.buildTable(p.xValues...).WithColumnTone(len(points), diagram.Primary)).
		AddSolutionLine("No other rule fits both, so it is %s.", p.rule)
}

// bindSampler returns the draft function of a lesson example.
func bindSampler[T any](sample func(*generator.Sampler) T, generate func(T, *generator.Sampler) *generator.Draft) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft { return generate(sample(g), g) }
}

// addSwappedPointContrast adds a section that contrasts the point of r at x with its transpose. Both must lie on plane.
func addSwappedPointContrast(l *generator.LessonDraft, r rule, x int, plane diagram.Plane) {
	correct, graph := r.computePoint(x), r.drawLine(plane, "")
	swapped := swapCoordinates(correct)[0]
	l.AddMisconception(integers.SwapsCoordinates, "Plot the point of %s for x = %d.", r, x).
		Contrast(
			generator.NewClaim(drawCoordinates(graph, correct), "I went %d across and %d up.", correct.X, correct.Y),
			generator.NewClaim(drawCoordinates(graph, swapped), "I went %d across and %d up.", swapped.X, swapped.Y)).
		AddLine("The value of x comes first, and goes across. The point is %s.", correct).
		AddLine("The point %s is off the line, because it does not fit the rule.", swapped)
}

package lineargraphs

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

type point = diagram.GridPoint

// axisLimit is the extent of a four-quadrant plane.
const axisLimit = 6

// rule is y = gradient × x + intercept.
type rule struct {
	gradient, intercept int
	// prefersConstantFirst formats a decreasing rule as 9 − 2x, if its intercept is positive.
	prefersConstantFirst bool
}

func newRule(gradient, intercept int) rule { return rule{gradient: gradient, intercept: intercept} }

func newDecreasingRule(start, rate int) rule { return rule{-rate, start, true} }

// newRuleThrough returns the rule with gradient whose graph contains p.
func newRuleThrough(p point, gradient int) rule { return newRule(gradient, p.Y-gradient*p.X) }

// sampleRule returns a rule with positive terms at level 1, a negative intercept at level 2 and a negative gradient at level 3.
func sampleRule(g *generator.Sampler) rule {
	return newRule(g.SampleInt(1, 3)*g.SelectByLevel(1, 1, -1), g.SampleInt(1, 4)*g.SelectByLevel(1, -1, g.Pick(1, -1)))
}

func formatNumber(n int) string { return generator.FormatWholeNumber(n) }

func formatNumbers(numbers []int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, formatNumber(n))
	}
	return texts
}

func (r rule) computeY(x int) int { return r.gradient*x + r.intercept }

func (r rule) computePoint(x int) point { return diagram.NewGridPoint(x, r.computeY(x)) }

func (r rule) listPoints(xValues ...int) (points []point) {
	for _, x := range xValues {
		points = append(points, r.computePoint(x))
	}
	return points
}

func (r rule) isConstantFirst() bool {
	return r.prefersConstantFirst && r.gradient < 0 && r.intercept > 0
}

func (r rule) formatExpression() string {
	if r.isConstantFirst() {
		return generator.FormatTerms(generator.NewTerm(r.intercept, ""), generator.NewTerm(r.gradient, "x"))
	}
	return generator.FormatLinear(r.gradient, "x", r.intercept)
}

// String returns the equation: "y = 2x + 3".
func (r rule) String() string { return "y = " + r.formatExpression() }

// formatSubstitution returns the expression with x substituted: "2 × (−1) + 3".
func (r rule) formatSubstitution(x int) string {
	formatProduct := func(coefficient int) string {
		if coefficient == 1 {
			return formatNumber(x)
		}
		return formatNumber(coefficient) + " × " + generator.NewTerm(x, "").FormatFactor()
	}
	switch {
	case r.isConstantFirst() && r.gradient == -1:
		return formatNumber(r.intercept) + " − " + generator.NewTerm(x, "").FormatFactor()
	case r.isConstantFirst():
		return formatNumber(r.intercept) + " − " + formatProduct(-r.gradient)
	case r.intercept == 0:
		return formatProduct(r.gradient)
	}
	return formatProduct(r.gradient) + " " + generator.NewTerm(r.intercept, "").FormatSigned()
}

// addSubstitutionLine adds a solution line that evaluates r at x, with the result as its blank.
func (r rule) addSubstitutionLine(d *generator.Draft, x int) *generator.Draft {
	return d.AddSolutionLine("When x = %s, the rule gives %s = {%s}.", formatNumber(x), r.formatSubstitution(x), formatNumber(r.computeY(x)))
}

func (r rule) drawLine(plane diagram.Plane, label string) diagram.Plane {
	return plane.AddLine(r.gradient, 1, r.intercept, label)
}

// drawLabelled returns a four-quadrant plane with the graph of r and its equation.
func (r rule) drawLabelled() diagram.Plane {
	return r.drawLine(diagram.NewPlane(axisLimit), r.String())
}

// drawUnitStep adds the slope triangle that starts at the y-intercept and has a run of 1.
func (r rule) drawUnitStep(plane diagram.Plane) diagram.Plane {
	return plane.AddSlopeTriangle(0, r.intercept, 1, r.gradient, "", "rise "+formatNumber(r.gradient))
}

func (r rule) buildTable(xValues ...int) *diagram.Table {
	return buildTable("x", "y", r.listPoints(xValues...))
}

func buildTable(xHeading, yHeading string, points []point) *diagram.Table {
	xRow, yRow := xHeading, yHeading
	for _, p := range points {
		xRow, yRow = xRow+"|"+formatNumber(p.X), yRow+"|"+formatNumber(p.Y)
	}
	return diagram.NewTable("").AddRow("%s", xRow).AddRow("%s", yRow).WithRowHeadings()
}

func drawPoints(plane diagram.Plane, points ...point) diagram.Plane {
	for _, p := range points {
		plane = plane.AddPoint(p, "")
	}
	return plane
}

func drawCoordinates(plane diagram.Plane, p point) diagram.Plane {
	return plane.AddPoint(p, p.String())
}

package lineargraphs

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/integers"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineTablesOfValues() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "tables-of-values", Name: "Tables of values", Topic: item.LinearGraphs, Year: 7,
		Description:    "Makes a table of values from a rule or a growing pattern, and plots it.",
		Prerequisites:  []item.SkillID{"substitute-values", "first-quadrant"},
		Codes:          generator.ParseCodes("AC9M7A05", "6.EE.C.9"),
		Misconceptions: []item.MisconceptionID{integers.SwapsCoordinates, algebra.ReadsProductAsSum, algebra.SubstitutesAsDigit},
		HomeActivity: "Make a row of 1, then 2, then 3 triangles from toothpicks. Record the triangles and toothpicks in a table, and plot " +
			"the pairs. Use a ruler on the points to predict the toothpicks for 5 triangles, then build it to check.",
		GenerateLesson: generator.NewLesson(declareTablesOfValuesLesson),
	},
		generator.NewTemplate("complete", "completing a table from a rule", generateMissingTableValue).WithWeight(2),
		generator.NewTemplateFrom("plot", "plotting points from a rule", sampleFirstQuadrantPlot, plotProblem.generatePlot),
		generator.NewTemplate("pattern", "plotting a growing pattern", generatePatternPlot),
		generator.NewTemplateFrom("rule", "finding the rule that fits plotted points", sampleFirstQuadrantPlot, plotProblem.generateRuleChoice).AtLevels(2, 3),
	)
}

func newFirstQuadrant() diagram.Plane { return diagram.NewPlane(12).AsFirstQuadrant() }

func sampleFirstQuadrantPlot(g *generator.Sampler) plotProblem {
	for {
		r := g.SelectByLevel(newRule(g.SampleInt(1, 3), g.SampleInt(1, 6)), newRule(g.SampleInt(1, 3), -g.SampleInt(1, 5)),
			newDecreasingRule(g.SampleInt(7, 15), g.SampleInt(1, 3)))
		first, gap := g.SampleInt(0, 3), g.SampleInt(1, min(g.Level, 2))
		if p := (plotProblem{r, []int{first, first + gap, first + 2*gap}, newFirstQuadrant()}); p.plane.Contains(p.listPoints()...) {
			return p
		}
	}
}

// generateMissingTableValue skips x values above level 1, so that the y row cannot simply be continued.
func generateMissingTableValue(g *generator.Sampler) *generator.Draft {
	x := g.SampleInt(g.SelectByLevel(3, 5, 7), g.SelectByLevel(4, 9, 12))
	r := newRule(g.SampleInt(2, g.SelectByLevel(5, 6, 9)), g.SampleInt(1, 9))
	xValues := []int{x - 3, x - 2, x - 1, x}
	if g.Level > 1 {
		r.intercept, xValues = g.Pick(r.intercept, -g.SampleInt(1, r.gradient)), []int{1, 2, 3, x}
	}
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		r = newDecreasingRule(r.gradient*x+g.SampleInt(1, 20), r.gradient)
	}
	y, rate := r.computeY(x), intmath.Abs(r.gradient)
	if y == x || y == rate {
		return nil
	}
	table := r.buildTable(xValues...)
	showCell := func(text string) *diagram.Table { return table.WithCell(1, len(xValues), text) }
	d := g.NewTyped(formatNumber(y), "The rule is %s. What is the missing value in the table?", r).SetDiagram(showCell(diagram.Unknown))
	if r.gradient > 0 {
		d.AddBuggyAnswer(algebra.ReadsProductAsSum, formatNumber(computeProductAsSum(r, x))).
			SetFeedback(algebra.ReadsProductAsSum, "%dx means %d × %d here. Multiply before you add or subtract.", rate, rate, x).
			AddBuggyAnswer(algebra.SubstitutesAsDigit, formatNumber(computeWithJoinedDigits(r, x))).
			SetFeedback(algebra.SubstitutesAsDigit, "%dx means %d × %d here. The digits are not written side by side.", rate, rate, x)
	}
	d.SetHint("The gap is under x = %d. Put that into the rule: %dx means %d × %d.", x, rate, rate, x).
		SetScaffold(formatNumber(rate*x), "Start with %dx. What is %d × %d?", rate, rate, x).
		AddSolutionLine("The gap is under x = %d, so %dx is %d × %d = {%d}.", x, rate, rate, x, rate*x).
		IllustrateLine(showCell(diagram.Unknown).WithColumnTone(len(xValues), diagram.Primary))
	return r.addSubstitutionLine(d, x).IllustrateLine(table).AddSolutionLine("The missing value is %d.", y)
}

// generatePatternPlot gives the first shape at level 1, and a later one above that.
func generatePatternPlot(g *generator.Sampler) *generator.Draft {
	const shapeCount = 4
	growth, noun := g.SampleInt(1, 3), g.Pick("tile", "counter", "stick", "block", "bead")
	r := newRule(growth, g.SampleInt(2-growth, 12-shapeCount*growth))
	points, given, plane := r.listPoints(1, 2, 3, shapeCount), g.SelectByLevel(1, 2, shapeCount), newFirstQuadrant()
	neighbour, change := given-1, "−"
	if given == 1 {
		neighbour, change = 2, "+"
	}
	table := buildTable("shape", noun+"s", points)
	partial := table
	for shape := 1; shape <= shapeCount; shape++ {
		if shape != given && shape != neighbour {
			partial = partial.WithCell(1, shape, diagram.Unknown)
		}
	}
	d := g.NewPointsPlot(points, plane, "Each shape in a pattern has %d more %s than the one before. Shape %d has %d. Plot shapes 1 to %d, with the shape number across and the %ss up.",
		growth, strings.TrimPrefix(english.FormatCount(growth, noun), formatNumber(growth)+" "), given, r.computeY(given), shapeCount, noun)
	return d.AddBuggyPositions(integers.SwapsCoordinates, swapCoordinates(points...)...).
		SetFeedback(integers.SwapsCoordinates, "The shape number goes across, and the number of %ss goes up.", noun).
		SetHint("Make a table. Start from shape %d, and use the change of %d to find shape %d.", given, growth, neighbour).
		SetScaffold(formatNumber(r.computeY(neighbour)), "How many %ss are in shape %d?", noun, neighbour).
		AddSolutionLine("Start a table. Shape %d has %d %s %d = {%d}.", neighbour, r.computeY(given), change, growth, r.computeY(neighbour)).IllustrateLine(partial).
		AddSolutionLine("Complete the table, so that each shape has %d more than the one before.", growth).IllustrateLine(table).
		AddSolutionLine("Each column is a point. Plot %s.", d.Key()).IllustrateLineWithKey()
}

func declareTablesOfValuesLesson(l *generator.LessonDraft) {
	r, plane := newRule(2, l.SampleInt(1, 3)), diagram.NewPlane(10).AsFirstQuadrant()
	xValues := []int{0, 1, 2, 3}
	points := r.listPoints(xValues...)
	views := []item.ModelView{generator.NewView("The table", r.buildTable(xValues...), "Each value of x goes into the rule, and gives the y below it.")}
	for x, p := range points {
		views = append(views, generator.NewView(fmt.Sprintf("x = %d", x), drawCoordinates(drawPoints(plane, points[:x]...), p),
			"%s = %d, so plot %s.", r.formatSubstitution(x), p.Y, p))
	}
	l.AddMeaning("Graph the rule %s.", r).
		Explore("Turn each column of the table into a point.", views...).
		AddLine("A table of values lists pairs of numbers that fit a rule.").
		AddLine("Here y goes up by 2 each time, so the points line up.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewPointsPlot(r.listPoints(4), newFirstQuadrant(), "Plot the point of %s for x = 4.", r).SetHint("Work out %s. That is how far up to go.", r.formatSubstitution(4))
		}).
		AddLine("%s = %d, so the next point is %s.", r.formatSubstitution(4), r.computeY(4), r.computePoint(4))
	l.AddWorkedExample(bindSampler(sampleFirstQuadrantPlot, plotProblem.generatePlot))
	addSwappedPointContrast(l, newRule(l.SampleInt(2, 3), l.SampleInt(1, 3)), 2, plane)
	l.AddFadedExample(generateMissingTableValue, 1)
	l.Level = 2
	l.AddFadedExample(bindSampler(sampleFirstQuadrantPlot, plotProblem.generatePlot), 2)
}

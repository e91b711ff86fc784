package lineargraphs

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/integers"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineGraphStraightLines() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "graph-straight-lines", Name: "Graphing straight lines", Topic: item.LinearGraphs, Year: 8,
		Description:    "Graphs a linear rule in four quadrants, and tests whether a point is on its line.",
		Prerequisites:  []item.SkillID{"tables-of-values", "four-quadrants", "subtract-integers"},
		Codes:          generator.ParseCodes("AC9M8A02", "8.F.A.3"),
		Misconceptions: []item.MisconceptionID{integers.SwapsCoordinates, NamesLineByParallelAxis},
		HomeActivity: "Draw axes from −6 to 6. Secretly choose a rule such as y = 2x − 1. Your child calls out values of x, and plots each y " +
			"that you give. Lay a piece of spaghetti over the points. Can they name another point on the line, and then the rule?",
		GenerateLesson: generator.NewLesson(declareGraphStraightLinesLesson),
	},
		generator.NewTemplateFrom("plot", "plotting a line in four quadrants", sampleFourQuadrantPlot, plotProblem.generatePlot).WithWeight(2),
		generator.NewTemplate("on-line", "testing whether points are on a line", generatePointSelection),
		generator.NewTemplateFrom("rule", "matching a line to its rule", sampleFourQuadrantPlot, plotProblem.generateRuleChoice),
		generator.NewTemplate("parallel-to-axis", "naming horizontal and vertical lines", generateAxisParallelChoice).AtLevels(2, 3),
	)
}

func sampleFourQuadrantPlot(g *generator.Sampler) plotProblem {
	for {
		first := g.SampleInt(-3, -1)
		middle := g.SampleInt(first+1, 1)
		p := plotProblem{sampleRule(g), []int{first, middle, middle + g.SampleInt(1, 2)}, diagram.NewPlane(axisLimit)}
		if p.plane.Contains(p.listPoints()...) {
			return p
		}
	}
}

// generatePointSelection offers two points of the line, their transposes and a near miss.
func generatePointSelection(g *generator.Sampler) *generator.Draft {
	p := sampleFourQuadrantPlot(g)
	r, points := p.rule, g.Shuffle(p.listPoints()...)
	correct := points[:2]
	swapped := swapCoordinates(correct...)
	incorrect := append(slices.Clone(swapped), points[2].Add(diagram.NewGridPoint(0, g.Pick(-1, 1))))
	if !p.plane.Contains(incorrect...) || slices.ContainsFunc(incorrect, func(other point) bool { return r.computeY(other.X) == other.Y }) {
		return nil
	}
	first, miss := correct[0], incorrect[2]
	tested := g.Pick(first, miss)
	d := g.NewSelectAll(generator.FormatStringers(correct), generator.FormatStringers(incorrect), "Select every point that is on the line %s.", r).
		SetModel(r.drawLine(p.plane, "")).
		AddBuggySelection(integers.SwapsCoordinates, generator.FormatStringers(swapped)...).
		SetFeedback(integers.SwapsCoordinates, "The first number of each pair is x. Put that into the rule, and compare the result with the second.").
		SetHint("Put the first number of a point into %s. The point is on the line if you get its second number.", r).
		SetScaffold(formatNumber(r.computeY(tested.X)), "Test the point with x = %s. What is %s?", formatNumber(tested.X), r.formatSubstitution(tested.X))
	graph := r.drawLine(p.plane, "")
	for _, candidate := range []point{miss, first, correct[1]} {
		verdict := "is"
		if candidate == miss {
			verdict = "is not"
		}
		d.AddSolutionLine("%s = %s, so %s %s on the line.", r.formatSubstitution(candidate.X), formatNumber(r.computeY(candidate.X)), candidate,
			generator.FormatChoiceBlank(generator.ListKeyFirst(verdict, "is", "is not")...)).IllustrateLine(drawCoordinates(graph, candidate))
	}
	return d.AddSolutionLine("The other two fail the test, so select %s.", d.Key())
}

func generateAxisParallelChoice(g *generator.Sampler) *generator.Draft {
	value, isVertical := g.SampleInt(2, 5)*g.SelectByLevel(1, 1, -1), g.SampleOneIn(2)
	points, letter := newRule(0, value).listPoints(-g.SampleInt(2, 4), g.SampleInt(2, 4)), "y"
	if isVertical {
		points, letter = swapCoordinates(points...), "x"
	}
	plane := diagram.NewPlane(axisLimit).AddLineThrough(points[0], points[1].SubtractPoint(points[0]), "")
	key, buggy := letter+" = "+formatNumber(value), getParallelAxis(isVertical)+" = "+formatNumber(value)
	return g.NewChoice(generator.ListOptions(key, buggy, newRule(value, 0).String(), newRule(1, value).String()), "What is the equation of this line?").
		SetDiagram(drawPoints(plane, points...)).AddBuggyAnswer(NamesLineByParallelAxis, buggy).
		SetFeedback(NamesLineByParallelAxis, "Read the two marked points. Their %s-coordinates are different, so that letter is not fixed.", getParallelAxis(isVertical)).
		SetHint("Write the coordinates of the two marked points. Look for the coordinate that stays the same.").
		SetChoiceScaffold(generator.ListOptions("The "+letter+"-coordinate", "The "+getParallelAxis(isVertical)+"-coordinate"), "Which coordinate is the same in %s and %s?", points[0], points[1]).
		AddSolutionLine("Read two points on the line: %s and %s.", points[0], points[1]).IllustrateLine(drawCoordinates(drawCoordinates(plane, points[0]), points[1])).
		AddSolutionLine("The %s-coordinate is always {%s}, while the other coordinate changes.", letter, formatNumber(value)).
		IllustrateLine(diagram.NewPlane(axisLimit).AddLineThrough(points[0], points[1].SubtractPoint(points[0]), key)).
		AddSolutionLine("So the equation is %s.", key)
}

func declareGraphStraightLinesLesson(l *generator.LessonDraft) {
	r, plane := newRule(2, l.Pick(-2, -1, 1, 2)), diagram.NewPlane(axisLimit)
	xValues := []int{-2, -1, 0, 1, 2}
	plotted := drawPoints(plane, r.listPoints(xValues...)...)
	l.AddMeaning("A line shows every point that fits a rule.").SetDisplay("%s", r).
		Explore("Build the graph, one stage at a time.",
			generator.NewView("Table", r.buildTable(xValues...), "Negative values work too: %s = %s.", r.formatSubstitution(-2), formatNumber(r.computeY(-2))),
			generator.NewView("Points", plotted, "Each column is a point. Each is 1 across and 2 up from the last."),
			generator.NewView("Line", r.drawLine(plotted, ""), "Values in between fit too, such as x = 0.5. Together they make a line."),
			generator.NewView("Off the line", drawCoordinates(r.drawLine(plane, ""), diagram.NewGridPoint(2, -3)), "When x = 2, the rule gives %d. So (2, −3) is off the line.", r.computeY(2))).
		AddLine("A rule whose graph is a straight line is called linear.").
		AddLine("A point is on the line only if its coordinates fit the rule.")
	l.AddWorkedExample(bindSampler(sampleFourQuadrantPlot, plotProblem.generatePlot))
	addSwappedPointContrast(l, newRule(l.SampleInt(2, 3), l.SampleInt(1, 2)), 1, plane)
	l.Level = 2
	l.AddFadedExample(bindSampler(sampleFourQuadrantPlot, plotProblem.generatePlot), 1)
	l.AddFadedExample(generatePointSelection, 2)
}

package lineargraphs

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/equations"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/integers"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineSolveWithGraphs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "solve-with-graphs", Name: "Solving with graphs", Topic: item.LinearGraphs, Year: 8,
		Description:    "Solves equations and inequalities by reading straight-line graphs, and checks by substituting.",
		Prerequisites:  []item.SkillID{"graph-straight-lines", "two-step-equations"},
		Codes:          generator.ParseCodes("AC9M8A02", "8.EE.C.8.a"),
		Misconceptions: []item.MisconceptionID{ReadsWrongAxis, integers.SwapsCoordinates, equations.ReadsInequalityBackwards},
		HomeActivity: "Graph y = 2x + 1 on grid paper. Lay a pencil across the page at a height of 7. Where does it meet the line? Check that " +
			"this value solves 2x + 1 = 7. Slide the pencil to solve other equations.",
		GenerateLesson: generator.NewLesson(declareSolveWithGraphsLesson),
	},
		generator.NewTemplateFrom("equation", "solving an equation from one line", sampleIntersection, intersection.generateEquation),
		generator.NewTemplateFrom("intersection", "finding where two lines cross", sampleIntersection, intersection.generateCoordinates),
		generator.NewTemplateFrom("both-sides", "solving an equation from two lines", sampleIntersection, intersection.generateTwoSidedEquation).AtLevels(2, 3),
		generator.NewTemplateFrom("inequality", "solving an inequality from a graph", sampleIntersection, intersection.generateInequality).AtLevels(2, 3),
	)
}

// intersection is two lines that meet at solution, which is on neither axis.
type intersection struct {
	first, second rule
	solution      point
}

// sampleIntersection puts the solution in the first quadrant at level 1, and left of the y-axis at level 3.
func sampleIntersection(g *generator.Sampler) intersection {
	for {
		solution := diagram.NewGridPoint(g.SampleInt(1, 4)*g.SelectByLevel(1, g.Pick(1, -1), -1), g.SampleInt(1, 5)*g.SelectByLevel(1, g.Pick(1, -1), g.Pick(1, -1)))
		gradient := g.SampleInt(1, 3) * g.SelectByLevel(1, 1, g.Pick(1, -1))
		s := intersection{newRuleThrough(solution, gradient), newRuleThrough(solution, -gradient/intmath.Abs(gradient)*g.SampleInt(1, 2)), solution}
		s.second.prefersConstantFirst = true
		if s.first.intercept*s.second.intercept != 0 && max(intmath.Abs(s.first.intercept), intmath.Abs(s.second.intercept)) <= axisLimit+1 &&
			intmath.Abs(solution.X) != intmath.Abs(solution.Y) {
			return s
		}
	}
}

func (s intersection) drawBothLines() diagram.Plane {
	return s.second.drawLine(s.first.drawLabelled(), s.second.String())
}

func (s intersection) drawArrowFromYAxis(plane diagram.Plane) diagram.Plane {
	return plane.AddArrow(diagram.NewGridPoint(0, s.solution.Y), s.solution, "")
}

func (s intersection) drawArrowToXAxis(plane diagram.Plane) diagram.Plane {
	return plane.AddArrow(s.solution, diagram.NewGridPoint(s.solution.X, 0), "")
}

// drawReading shows the route from the y-axis to the first line, and then to the x-axis.
func (s intersection) drawReading() diagram.Plane {
	return s.drawArrowToXAxis(s.drawArrowFromYAxis(s.first.drawLabelled()))
}

// explainReading adds the hint and the solution lines that find where the first line has the solution's y.
func (s intersection) explainReading(d *generator.Draft) *generator.Draft {
	y := formatNumber(s.solution.Y)
	return d.SetDiagram(s.first.drawLabelled()).SetHint("The height of the line is y. Find %s on the y-axis, and go across to the line.", y).
		AddSolutionLine("Find {%s} on the y-axis, and go across to the line.", y).IllustrateLine(s.drawArrowFromYAxis(s.first.drawLabelled())).
		AddSolutionLine("Go straight to the x-axis, and read {%s}.", formatNumber(s.solution.X)).IllustrateLine(s.drawReading())
}

func (s intersection) generateEquation(g *generator.Sampler) *generator.Draft {
	x, y := formatNumber(s.solution.X), formatNumber(s.solution.Y)
	d := g.NewTyped(x, "Use the graph to solve %s = %s. What is x?", s.first.formatExpression(), y).
		AddBuggyAnswer(ReadsWrongAxis, formatNumber(computeFromXAxis(s.first, s.solution.Y))).
		SetFeedback(ReadsWrongAxis, "%s is the value of y, so start on the y-axis. Finish on the x-axis.", y).
		SetChoiceScaffold(generator.ListOptions("The y-axis", "The x-axis"), "On which axis do you find %s to start?", y)
	return s.explainReading(d).AddSolutionLine("Check: %s = %s. So x = %s.", s.first.formatSubstitution(s.solution.X), y, x)
}

func (s intersection) generateInequality(g *generator.Sampler) *generator.Draft {
	signs := g.Pick([]string{">", "<"}, []string{"≥", "≤"})
	side, direction, index := "above", "right", g.SampleInt(0, 1)
	if index == 1 {
		side = "below"
	}
	if signs[0] == "≥" {
		side = "at or " + side
	}
	keyIndex := index
	if s.first.gradient < 0 {
		keyIndex = 1 - index
	}
	offset := 1 - 2*keyIndex
	if offset < 0 {
		direction = "left"
	}
	x, y := formatNumber(s.solution.X), formatNumber(s.solution.Y)
	key := "x " + signs[keyIndex] + " " + x
	d := g.NewTyped(key, "Use the graph to solve %s %s %s.", s.first.formatExpression(), signs[index], y).SetFormat(answer.InequalityFormat).
		AddBuggyAnswer(equations.ReadsInequalityBackwards, "x "+signs[1-keyIndex]+" "+x).
		SetFeedback(equations.ReadsInequalityBackwards, "You need the part of the line that is %s a height of %s. Check which side that is on.", side, y).
		SetScaffold(x, "At what value of x does the line have a height of %s?", y)
	region := s.first.drawLabelled().AddMirror(s.solution, diagram.NewGridPoint(1, 0), "").
		AddArrow(diagram.NewGridPoint(s.solution.X, 0), diagram.NewGridPoint(offset*axisLimit, 0), "")
	return s.explainReading(d).
		AddSolutionLine("The line is %s a height of %s from there to the %s.", side, y, generator.FormatChoiceBlank(generator.ListKeyFirst(direction, "left", "right")...)).
		IllustrateLine(drawPoints(region, s.solution)).
		AddSolutionLine("So %s. Check with %s: %s = %s.", key, formatNumber(s.solution.X+offset), s.first.formatSubstitution(s.solution.X+offset), formatNumber(s.first.computeY(s.solution.X+offset)))
}

func (s intersection) formatCheck() string {
	y := formatNumber(s.solution.Y)
	return fmt.Sprintf("%s = %s and %s = %s", s.first.formatSubstitution(s.solution.X), y, s.second.formatSubstitution(s.solution.X), y)
}

func (s intersection) generateCoordinates(g *generator.Sampler) *generator.Draft {
	marked := drawPoints(s.drawBothLines(), s.solution)
	return g.NewCoordinates(s.solution, "Which point fits both %s and %s? Write its coordinates.", s.first, s.second).SetDiagram(s.drawBothLines()).
		AddBuggyAnswer(integers.SwapsCoordinates, swapCoordinates(s.solution)[0].String()).
		SetHint("A point that fits both rules is on both lines. Find where they cross.").
		SetScaffold(formatNumber(s.solution.X), "What is the x-coordinate of the point where the lines cross?").
		AddSolutionLine("The point is where the lines cross. Its x-coordinate is {%s}.", formatNumber(s.solution.X)).IllustrateLine(s.drawArrowToXAxis(marked)).
		AddSolutionLine("Its y-coordinate is {%s}.", formatNumber(s.solution.Y)).IllustrateLine(marked.AddArrow(s.solution, diagram.NewGridPoint(0, s.solution.Y), "")).
		AddSolutionLine("Check: %s. So the point is %s.", s.formatCheck(), s.solution)
}

func (s intersection) generateTwoSidedEquation(g *generator.Sampler) *generator.Draft {
	marked, x := drawPoints(s.drawBothLines(), s.solution), formatNumber(s.solution.X)
	return g.NewTyped(x, "Use the graph to solve %s = %s. What is x?", s.first.formatExpression(), s.second.formatExpression()).SetDiagram(s.drawBothLines()).
		AddBuggyAnswer(ReadsWrongAxis, formatNumber(readOtherCoordinate(s.solution))).
		SetFeedback(ReadsWrongAxis, "That is the y-coordinate of the point where the lines cross. The equation asks for x.").
		SetHint("Each side of the equation is one of the lines. Find where they have the same height.").
		SetChoiceScaffold(generator.ListOptions("Where the lines cross each other", "Where a line crosses the x-axis", "Where a line crosses the y-axis"), "Where are the two sides equal?").
		AddSolutionLine("The sides are equal where the lines cross, at a height of {%s}.", formatNumber(s.solution.Y)).IllustrateLine(marked).
		AddSolutionLine("Go straight to the x-axis, and read {%s}.", x).IllustrateLine(s.drawArrowToXAxis(marked)).
		AddSolutionLine("Check: %s. So x = %s.", s.formatCheck(), x)
}

func declareSolveWithGraphsLesson(l *generator.LessonDraft) {
	r := newRule(2, -1)
	var views []item.ModelView
	for _, p := range r.listPoints(3, 2, -2) {
		views = append(views, generator.NewView(r.formatExpression()+" = "+formatNumber(p.Y), intersection{first: r, solution: p}.drawReading(),
			"The line has a height of %s where x = %s.", formatNumber(p.Y), formatNumber(p.X)))
	}
	l.AddMeaning("One graph can solve many equations.").
		Explore("The height of this line is the value of 2x − 1. Choose an equation.", views...).
		AddLine("Start on the y-axis, go across to the line, then read the x-axis.").
		AddLine("With two lines, the two sides are equal where the lines cross.").
		Ask(bindSampler(sampleIntersection, intersection.generateCoordinates)).
		AddLine("That point is on both lines. It is called their point of intersection.")
	l.AddWorkedExample(bindSampler(sampleIntersection, intersection.generateEquation))

	shift := l.SampleInt(1, 2)
	line := newRule(1, shift)
	s := intersection{first: line, solution: line.computePoint(l.SampleInt(1, 2))}
	buggy := computeFromXAxis(line, s.solution.Y)
	reversed := line.drawLabelled().AddArrow(diagram.NewGridPoint(s.solution.Y, 0), line.computePoint(s.solution.Y), "").AddArrow(line.computePoint(s.solution.Y), diagram.NewGridPoint(0, buggy), "")
	l.AddMisconception(ReadsWrongAxis, "Use the graph to solve %s = %d.", line.formatExpression(), s.solution.Y).
		Contrast(
			generator.NewClaim(s.drawReading(), "I started on the y-axis. The solution is %d.", s.solution.X),
			generator.NewClaim(reversed, "I started on the x-axis. The solution is %d.", buggy)).
		AddLine("Check both: %s = %d, but %s = %d.", line.formatSubstitution(s.solution.X), s.solution.Y, line.formatSubstitution(buggy), line.computeY(buggy)).
		AddLine("The %d is the value of y, so start on the y-axis.", s.solution.Y)
	l.Level = 2
	l.AddFadedExample(bindSampler(sampleIntersection, intersection.generateTwoSidedEquation), 1)
	l.AddFadedExample(bindSampler(sampleIntersection, intersection.generateInequality), 2)
}

package patterns

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineRulesForPatterns() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "rules-for-patterns", Name: "Writing a pattern's rule in algebra", Topic: item.Patterns, Year: 7,
		Description:    "Writes a rule such as 3n + 1 for a pattern, works backwards with it, and plots a pattern's terms.",
		Prerequisites:  []item.SkillID{"growing-patterns", "letters-for-numbers", "coordinates"},
		Codes:          generator.ParseCodes("AC9M7A05", "AC9M7A02", "6.EE.C.9"),
		Misconceptions: []item.MisconceptionID{StepAsRule, OmitsConstant, AddsStepForEveryTerm, ScalesFirstTerm},
		HomeActivity: "Measure the height of one cup, then of two and three stacked inside each other. Write a rule for the height of n cups. " +
			"Use it to find how many would fit under a shelf.",
		GenerateLesson: generator.NewLesson(declareRulesForPatternsLesson),
	},
		generator.NewTemplate("shapes", "writing the rule for a shape pattern", generateShapeExpression),
		generator.NewTemplate("table", "writing the rule for a table", generateTableExpression).WithWeight(2),
		generator.NewTemplateFrom("position", "finding the position of a term", sampleTableGrowth, func(p growth, g *generator.Sampler) *generator.Draft {
			position := sampleLaterPosition(g)
			return p.generatePosition(g, position, fmt.Sprintf("This pattern continues. At what position is the term %d?", p.computeTerm(position)))
		}).AtLevels(2, 3),
		generator.NewTemplate("plot", "plotting the terms of a pattern", generateTermPlot),
	)
}

func newTableGrowth(step, constant int) growth {
	return growth{sequence: sequence{first: step + constant, step: step}, positionHeading: "Position", termHeading: "Term", positionName: "position"}
}

// sampleTableGrowth returns a pattern of positive terms. Above level 1 its constant may be negative.
func sampleTableGrowth(g *generator.Sampler) growth {
	step := g.SampleInt(g.SelectByLevel(2, 3, 6), g.SelectByLevel(5, 8, 12))
	constant := g.SampleMatching(1, g.SelectByLevel(9, 12, 20), func(n int) bool { return n != step })
	if g.Level > 1 && g.SampleOneIn(2) {
		constant = -g.SampleInt(1, step-1)
	}
	return newTableGrowth(step, constant)
}

// formatExpression writes rule, a linear function of the position, as an expression in n.
func (s sequence) formatExpression(rule func(sequence, int) int) string {
	return generator.FormatLinear(rule(s, 1)-rule(s, 0), "n", rule(s, 0))
}

func (p growth) buildExpressionTable() *diagram.Table {
	return p.buildRuleTable("n", p.formatExpression(computeTermWithoutConstant), p.formatExpression(sequence.computeTerm))
}

func (p growth) generateExpression(g *generator.Sampler, prompt string) *generator.Draft {
	key := p.formatExpression(sequence.computeTerm)
	d := p.explainRule(g.NewTyped(key, "%s", prompt).SetFormat(answer.ExpressionFormat))
	for _, buggy := range []struct {
		id   item.MisconceptionID
		rule func(sequence, int) int
	}{
		{StepAsRule, computePositionPlusStep}, {OmitsConstant, computeTermWithoutConstant},
		{AddsStepForEveryTerm, computeTermWithExtraStep}, {ScalesFirstTerm, computeScaledFirstTerm},
	} {
		d.AddBuggyAnswer(buggy.id, p.formatExpression(buggy.rule)).
			SetFeedback(buggy.id, "Test your rule when n is 3. It gives %d, but the pattern has %d.", buggy.rule(p.sequence, 3), p.computeTerm(3))
	}
	return d.AddSolutionLine("Do the same two steps to n. The rule is {%s}.", key).IllustrateLine(p.buildExpressionTable())
}

func generateShapeExpression(g *generator.Sampler) *generator.Draft {
	p := sampleShapeGrowth(g)
	return p.generateExpression(g, fmt.Sprintf("Write an expression for the number of %ss in shape n.", p.noun))
}

func generateTableExpression(g *generator.Sampler) *generator.Draft {
	return sampleTableGrowth(g).generateExpression(g, "This pattern continues. Write an expression for the term at position n.")
}

// generateTermPlot gives a pattern's first term and step at level 1, and otherwise its expression.
func generateTermPlot(g *generator.Sampler) *generator.Draft {
	const axisLimit, termCount = 12, 4
	step := g.SampleInt(g.SelectByLevel(1, 1, 2), 3)
	s := sequence{first: g.SampleInt(1, axisLimit-(termCount-1)*step), step: step}
	rule := s.formatExpression(sequence.computeTerm)
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		s = s.reverse(termCount)
		rule = generator.FormatTerms(generator.NewTerm(s.computeConstant(), ""), generator.NewTerm(s.step, "n"))
	}
	description, working := "has the term "+rule+" at position n", "Put 1, 2, 3 and 4 in place of n"
	hint := "Put 1 in place of n to get the first term. Go across to 1, then up to that term."
	if g.Level == 1 {
		description, working = fmt.Sprintf("starts at %d and goes up by %d", s.first, step), fmt.Sprintf("Start at %d and keep adding %d", s.first, step)
		hint = fmt.Sprintf("The term at position 1 is %d. Go across to 1, then up to %[1]d.", s.first)
	}
	empty := diagram.NewPlane(axisLimit).AsFirstQuadrant()
	plotted, points := empty, make([]diagram.GridPoint, termCount)
	for index := range points {
		points[index] = diagram.GridPoint{X: index + 1, Y: s.computeTerm(index + 1)}
		plotted = plotted.AddPoint(points[index], "")
	}
	table := diagram.NewTable("").AddRow("Position|1|2|3|4").AddRow("Term|%s", strings.Join(s.listTerms(termCount), "|")).WithRowHeadings()
	return g.NewPointsPlot(points, empty, "A pattern %s. Plot its first four terms, with the position across and the term up.", description).
		SetHint("%s", hint).SetScaffold(s.formatTerm(2), "What is the term at position 2?").
		AddSolutionLine("%s. The terms are %s.", working, s.formatTerms(termCount)).IllustrateLine(table).
		AddSolutionLine("Plot %s. Equal jumps put the points in a straight line.", english.FormatList(generator.FormatStringers(points)...)).IllustrateLine(plotted)
}

func declareRulesForPatternsLesson(l *generator.LessonDraft) {
	p := newStickGrowth(l.Pick(squareSticks, tentSticks))
	rule := p.formatExpression(sequence.computeTerm)
	l.AddMeaning("One expression describes every shape in a pattern.").
		Explore("Go from the shapes to a rule for shape n.", append(p.listRuleViews(),
			generator.NewView("Shape n", p.buildExpressionTable(), "Shape n is n groups of %d, and %d extra: %s.", p.step, p.computeConstant(), rule))...).
		AddLine("Each number in a pattern is a term, and n stands for its position.").
		AddLine("In %s, the jump multiplies n. The extra is added once.", rule).
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(p.formatTerm(100), "The rule is %s. How many sticks are in shape 100?", rule).SetHint("Put 100 in place of n.")
		}).
		AddLine("Shape 100 has %d × 100 + %d = %d sticks.", p.step, p.computeConstant(), p.computeTerm(100)).Illustrate(p.buildTermTable(100))

	l.AddWorkedExample(generateTableExpression)

	disputed := newTableGrowth(l.SampleInt(3, 6), l.SampleInt(1, 2))
	correct, buggy := disputed.formatExpression(sequence.computeTerm), disputed.formatExpression(computePositionPlusStep)
	buggyTerms := sequence{first: computePositionPlusStep(disputed.sequence, 1), step: 1}
	buildTable := func(expression string, s sequence) diagram.Source {
		return diagram.NewTable("").AddRow("n|1|2|3").AddRow("%s|%s", expression, strings.Join(s.listTerms(3), "|")).WithRowHeadings()
	}
	l.AddMisconception(StepAsRule, "What is the rule for the pattern %s?", disputed.formatTerms(3)).
		Contrast(
			generator.NewClaim(buildTable(correct, disputed.sequence), "I compared it with the %d times table. It is %s.", disputed.step, correct),
			generator.NewClaim(buildTable(buggy, buggyTerms), "It goes up by %d, so it is %s.", disputed.step, buggy)).
		AddLine("n is the position, not the term before. %s goes up by only 1.", buggy).
		AddLine("To go up by %d each time, multiply n by %[1]d.", disputed.step)

	l.AddFadedExample(generateShapeExpression, 1)
	l.Level = 2
	l.AddFadedExample(generateTableExpression, 2)
}

package lineargraphs

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineLinearModels() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "linear-models", Name: "Modelling with straight lines", Topic: item.LinearGraphs, Year: 8,
		Description:    "Writes a linear rule for a real situation, uses it to predict and compare, and finds where it stops making sense.",
		Prerequisites:  []item.SkillID{"gradient-and-intercept", "use-formulas"},
		Codes:          generator.ParseCodes("AC9M8A03", "8.F.B.4"),
		Misconceptions: []item.MisconceptionID{SwapsGradientAndIntercept, IgnoresGradientSign, algebra.AssumesProportion, ReadsWrongAxis},
		HomeActivity: "Measure the height of 1, 2 and 3 stacked cups. Write a rule for the height, and predict it for 6 cups. Stack them to " +
			"check. Why are 6 cups not twice as tall as 3? Would the rule still work for 1000 cups?",
		GenerateLesson: generator.NewLesson(declareLinearModelsLesson),
	},
		generator.NewTemplateFrom("rule", "writing a rule for a situation", sampleModel, linearModel.generateRule),
		generator.NewTemplateFrom("predict", "predicting from two known values", sampleFeeModel, linearModel.generatePrediction),
		generator.NewTemplateFrom("limit", "finding where a model stops making sense", sampleDecreasingModel, linearModel.generateLimit),
		generator.NewTemplateFrom("compare", "comparing two prices", sampleFeeModel, linearModel.generateBreakEven).AtLevels(2, 3),
	)
}

func (m linearModel) generateRule(g *generator.Sampler) *generator.Draft {
	r, rate, verb := m.rule, intmath.Abs(m.rule.gradient), "adds"
	d := g.NewTyped(r.formatExpression(), "%s Write a rule for y, the %s, after x %ss.", m.formatStory(), m.quantity, m.unit).SetFormat(answer.ExpressionFormat).
		SetModel(m.buildTable(0, 1, 2, 3))
	swapped := swapGradientAndIntercept(r)
	d.AddBuggyAnswer(SwapsGradientAndIntercept, swapped.formatExpression()).
		SetFeedback(SwapsGradientAndIntercept, "The %d counts only once. Multiply x by the amount that repeats for each %s.", r.intercept, m.unit)
	if r.gradient < 0 {
		verb = "takes away"
		d.AddBuggyAnswer(IgnoresGradientSign, dropGradientSign(r).formatExpression()).
			SetFeedback(IgnoresGradientSign, "Your rule makes y grow with each %s. Check whether it should grow or shrink.", m.unit)
	}
	return d.SetHint("Decide which of %d and %d is the starting value, and which repeats for each %s.", r.intercept, rate, m.unit).
		SetScaffold(formatNumber(r.intercept), "What is y at the start, when x = 0?").
		AddSolutionLine("At the start, x = 0 and y is {%d}. That is the y-intercept.", r.intercept).IllustrateLine(m.drawReading(4, 0)).
		AddSolutionLine("Each %s %s %d, so the gradient is {%s}.", m.unit, verb, rate, formatNumber(r.gradient)).IllustrateLine(m.buildTable(0, 1, 2, 3).WithRowTone(1, diagram.Primary)).
		AddSolutionLine("So the rule is %s.", r)
}

func (m linearModel) generatePrediction(g *generator.Sampler) *generator.Draft {
	r, firstX, gap := m.rule, g.SampleInt(1, 2), g.Level
	first, second := r.computePoint(firstX), r.computePoint(firstX+gap)
	target := r.computePoint(2 * second.X)
	return g.NewTyped(formatNumber(target.Y), "%s charges a fee, plus the same amount for each %s. How many dollars do %d %ss cost?", m.subject, m.unit, target.X, m.unit).
		SetDiagram(m.buildTable(first.X, second.X)).
		AddBuggyAnswer(algebra.AssumesProportion, formatNumber(scaleProportionally(second, target.X))).
		SetFeedback(algebra.AssumesProportion, "Doubling the cost of %d %ss counts the fee twice. It is paid only once.", second.X, m.unit).
		SetHint("The cost goes from $%d to $%d. Use that to find the cost of each extra %s.", first.Y, second.Y, m.unit).
		SetScaffold(formatNumber(r.gradient), "How many dollars does each extra %s cost?", m.unit).
		AddSolutionLine("Each extra %s costs %s = {%d} dollars.", m.unit, formatRate(first, second), r.gradient).IllustrateLine(m.buildTable(first.X, second.X).WithRowTone(1, diagram.Primary)).
		AddSolutionLine("Go back to 0 %ss to find the fee: %d − %d × %d = {%d}.", m.unit, first.Y, first.X, r.gradient, r.intercept).IllustrateLine(m.buildTable(0, first.X, second.X)).
		AddSolutionLine("The rule is %s. For %d %ss, %s = {%s}.", r, target.X, m.unit, r.formatSubstitution(target.X), formatNumber(target.Y)).IllustrateLine(m.drawReading(target.X+1, target.X))
}

// formatRate returns the calculation of the gradient from first to second.
func formatRate(first, second point) string {
	if run := second.X - first.X; run > 1 {
		return fmt.Sprintf("(%d − %d) ÷ %d", second.Y, first.Y, run)
	}
	return fmt.Sprintf("%d − %d", second.Y, first.Y)
}

func (m linearModel) generateLimit(g *generator.Sampler) *generator.Draft {
	r, rate := m.rule, -m.rule.gradient
	limit := r.intercept / rate
	if limit == rate {
		return nil
	}
	return g.NewTyped(formatNumber(limit), "%s A model for the %s after x %ss is %s. What is the greatest x for which it makes sense?", m.formatStory(), m.quantity, m.unit, r).
		SetModel(m.buildTable(0, 1, 2)).
		AddBuggyAnswer(ReadsWrongAxis, formatNumber(readOtherCoordinate(r.computePoint(0)))).
		SetFeedback(ReadsWrongAxis, "%d is the greatest value of y. The question asks for x, the number of %ss.", r.intercept, m.unit).
		SetHint("Think about what happens when all %d has gone, at %d each %s.", r.intercept, rate, m.unit).
		SetScaffold("0", "What is the least value of y that makes sense here?").
		AddSolutionLine("The %s cannot go below {0}.", m.quantity).IllustrateLine(m.drawGraph(limit)).
		AddSolutionLine("It reaches 0 when %dx = %d, and %d ÷ %d = {%d}.", rate, r.intercept, r.intercept, rate, limit).IllustrateLine(m.drawGraph(limit).AddReading(limit, 0)).
		AddSolutionLine("After %d %ss the rule gives negative values, so it stops making sense.", limit, m.unit)
}

// generateBreakEven compares m with a rival that has a higher fee and a lower rate.
func (m linearModel) generateBreakEven(g *generator.Sampler) *generator.Draft {
	saving, x := max(1, m.rule.gradient/g.SampleInt(3, 5)), g.SampleInt(g.SelectByLevel(2, 2, 5), g.SelectByLevel(5, 5, 9))
	if saving > 10 {
		saving -= saving % 5
	}
	crossing, maxX := m.rule.computePoint(x), x+g.SampleInt(1, 3)
	r, rival := m.rule, newRuleThrough(crossing, m.rule.gradient-saving)
	if slices.Contains([]int{r.gradient, r.intercept, rival.gradient, rival.intercept}, x) {
		return nil
	}
	graph := rival.addSeries(r.addSeries(m.buildAxes(maxX, r.computeY(maxX)), "First", maxX), "Rival", maxX)
	feeGap := rival.intercept - r.intercept
	d := g.NewTyped(formatNumber(x), "%s A rival charges $%d, plus $%d for each %s. For how many %ss do they cost the same?", m.formatStory(), rival.intercept, rival.gradient, m.unit, m.unit)
	if g.Level < item.MaxLevel { // At MaxLevel the graph would accompany the hint, and reveal the key.
		d.SetModel(graph)
	}
	return d.AddBuggyAnswer(ReadsWrongAxis, formatNumber(readOtherCoordinate(crossing))).
		SetFeedback(ReadsWrongAxis, "That is the cost when they are equal. The question asks for the number of %ss.", m.unit).
		SetHint("The fees are $%d and $%d. Find that gap, then how much of it closes with each %s.", r.intercept, rival.intercept, m.unit).
		SetScaffold(formatNumber(feeGap), "How many dollars more is the rival’s fee?").
		AddSolutionLine("The rival starts %d − %d = {%d} dollars dearer.", rival.intercept, r.intercept, feeGap).IllustrateLine(graph.AddReading(0, r.intercept).AddReading(0, rival.intercept)).
		AddSolutionLine("Each %s closes that gap by $%d − $%d = $%d.", m.unit, r.gradient, rival.gradient, saving).IllustrateLine(graph).
		AddSolutionLine("The lines cross after %d ÷ %d = {%d} %ss.", feeGap, saving, x, m.unit).IllustrateLine(graph.AddReading(x, crossing.Y))
}

func declareLinearModelsLesson(l *generator.LessonDraft) {
	m := sampleFeeModel(l.Sampler)
	r := m.rule
	views := []item.ModelView{generator.NewView("The start", m.drawReading(4, 0), "The line starts at the fee of $%d. That is the y-intercept.", r.intercept)}
	for x := 1; x <= 3; x++ {
		views = append(views, generator.NewView(english.FormatCount(x, m.unit), m.drawReading(4, x), "Another $%d is added: %s = %d.", r.gradient, r.formatSubstitution(x), r.computeY(x)))
	}
	l.AddMeaning("%s", m.formatStory()).
		Explore(fmt.Sprintf("Add one %s at a time. Watch the cost.", m.unit), views...).
		AddLine("The amount that repeats is the gradient. The starting amount is the y-intercept.").
		AddLine("So the cost is %s. A rule like this is a linear model.", r)
	l.AddWorkedExample(bindSampler(sampleFeeModel, linearModel.generateRule))

	other := sampleFeeModel(l.Sampler)
	known := other.rule.computePoint(2)
	doubled := diagram.NewGridPoint(4, scaleProportionally(known, 4))
	l.AddMisconception(algebra.AssumesProportion, "%s What do 4 %ss cost?", other.formatStory(), other.unit).
		Contrast(
			generator.NewClaim(other.buildTable(0, 2, 4), "I used the rule: %s = %d.", other.rule.formatSubstitution(4), other.rule.computeY(4)),
			generator.NewClaim(buildTable(other.formatUnitHeading(), other.axisTitle, []point{known, doubled}), "I doubled the cost of 2 %ss: 2 × %d = %d.", other.unit, known.Y, doubled.Y)).
		AddLine("Doubling counts the fee of $%d twice, but it is paid only once.", other.rule.intercept).
		AddLine("Doubling works only when the line starts at 0.")
	l.AddFadedExample(bindSampler(sampleDecreasingModel, linearModel.generateLimit), 1)
	l.AddFadedExample(bindSampler(sampleFeeModel, linearModel.generatePrediction), 2)
}

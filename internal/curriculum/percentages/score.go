package percentages

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineQuantityAsPercent() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "quantity-as-percent", Name: "One amount as a percentage of another", Topic: item.Percentages, Year: 7,
		Description:    "Turns a score such as 18 out of 24 into a percentage, and finds the whole from a percentage of it.",
		Prerequisites:  []item.SkillID{"percent-of-quantity"},
		Codes:          generator.ParseCodes("AC9M7N04", "AC9M7N09", "6.RP.A.3.c"),
		Misconceptions: []item.MisconceptionID{buggyrules.PercentAsAmount},
		HomeActivity: "Throw rolled-up socks at a basket. One of you has 20 throws and the other has 25. Turn both scores into " +
			"percentages to see who really did better.",
		GenerateLesson: generator.NewLesson(declareQuantityAsPercentLesson),
	},
		generator.NewTemplate("score", "writing a score as a percentage", generateScoreAsPercent).WithWeight(3).
			WithTrivialCases(generator.HasKey("50%")),
		generator.NewTemplate("find-whole", "finding the whole from a percentage", generateFindWhole).AtLevels(2, 3),
		generator.NewTemplate("best-score", "comparing scores", generateBestScore).AtLevels(2, 3),
	)
}

// sampleScore returns a total that divides 100 at level 1. Above it, score/total must be reduced first.
func sampleScore(g *generator.Sampler) (score, total int) {
	if g.Level == 1 {
		total = g.Pick(10, 20, 25, 50)
		return g.SampleInt(2, total-1), total
	}
	denominator, scale := g.Pick(4, 5, 5, 10), g.Pick(3, 6, 7, 8, 9, 12)
	if g.Level == item.MaxLevel {
		denominator, scale = g.Pick(20, 20, 25), g.Pick(3, 3, 6, 7)
		return scale * g.SampleMatching(2, denominator-1, func(n int) bool { return intmath.GCD(n, denominator) == 1 }), denominator * scale
	}
	return g.SampleInt(1, denominator-1) * scale, denominator * scale
}

// explainAsPercent adds the solution lines that scale part out of total to a percentage, in a table with headings.
func explainAsPercent(d *generator.Draft, part, total int, headings string) *generator.Draft {
	table, row := diagram.NewTable(headings).AddRow("%d|%d", part, total), 1
	if commonFactor := intmath.GCD(part, total); 100%total != 0 {
		table, row = table.AddRow("%d|%d", part/commonFactor, total/commonFactor).ScaleRows(1, 2, fmt.Sprint("÷ ", commonFactor)), 2
		d.AddSolutionLine("%[2]d does not go into 100, so simplify first: %[1]d/%[2]d = {%[3]d}/%[4]d.", part, total, part/commonFactor, total/commonFactor).IllustrateLine(table)
		part, total = part/commonFactor, total/commonFactor
	}
	scale := 100 / total
	if scale == 1 {
		return d.AddSolutionLine("%d out of 100 is {%[1]d}%%.", part).IllustrateLine(table.WithRowTone(row, diagram.Highlighted))
	}
	table = table.AddRow("%s|100", diagram.Unknown).ScaleRows(row, row+1, fmt.Sprint("× ", scale))
	return d.AddSolutionLine("Give %d/%d a denominator of 100: %[2]d × {%d} = 100.", part, total, scale).IllustrateLine(table).
		AddSolutionLine("Do the same to the numerator: %d × %d = {%d}.", part, scale, part*scale).
		IllustrateLine(table.WithCell(row+1, 0, generator.FormatWholeNumber(part*scale)).WithRowTone(row+1, diagram.Highlighted)).
		AddSolutionLine("%d out of 100 is %[1]d%%.", part*scale)
}

// buildScoreLine returns a double number line on which total is 100%, and score has rateLabel.
func buildScoreLine(score, total int, rateLabel string) *diagram.DoubleNumberLine {
	return diagram.NewDoubleNumberLine("Amount", "Per cent", total).WithPair(total, generator.FormatWholeNumber(total), "100%").
		WithPair(score, generator.FormatWholeNumber(score), rateLabel).HighlightPair(score)
}

func generateScoreAsPercent(g *generator.Sampler) *generator.Draft {
	score, total := sampleScore(g)
	story := "%s plants seeds, and %d out of %d sprout. What percentage is that?"
	if total <= 60 {
		story = g.Pick(story, "%s gets %d out of %d in a quiz. What percentage is that?", "%s scores with %d out of %d shots at goal. What percentage is that?")
	}
	d := g.NewTyped(formatPercent(100*score/total), story, g.SampleName(), score, total).SetFormat(answer.PercentFormat).
		SetBareQuestion(generator.PercentPrompt, fmt.Sprintf("%d ÷ %d", score, total)).
		AddBuggyAnswer(buggyrules.PercentAsAmount, formatPercent(score)).
		SetFeedback(buggyrules.PercentAsAmount, "The %d is out of %d, but a percentage has to be out of 100.", score, total).
		SetModel(buildScoreLine(score, total, diagram.Unknown)).
		SetHint("Write %d out of %d as a fraction. Then find an equivalent fraction out of 100.", score, total)
	if commonFactor := intmath.GCD(score, total); 100%total != 0 {
		d.SetHint("Write %d out of %d as a fraction and simplify it. Then make it out of 100.", score, total).
			SetScaffold(generator.FormatWholeNumber(score/commonFactor), "Simplify first. What goes in the box? %d/%d = □/%d", score, total, total/commonFactor)
	} else {
		d.SetScaffold(generator.FormatWholeNumber(100/total), "What goes in the box? %d × □ = 100", total)
	}
	return explainAsPercent(d, score, total, "Amount|Out of")
}

func generateFindWhole(g *generator.Sampler) *generator.Draft {
	p := samplePercentOfAmount(g)
	benchmarkCount, benchmarkValue := p.rate/p.benchmarkRate(), p.amount/p.benchmarksPerWhole()
	partCount, value := p.benchmarksPerWhole(), generator.FormatWholeNumber(p.value())
	buildBar := func(partLabel string) *diagram.BarModel {
		return p.buildBar("", partLabel).WithBraceLabel(0, 0, diagram.Unknown).AddBrace(0, 1, value)
	}
	filled := buildBar(generator.FormatWholeNumber(benchmarkValue))
	d := g.NewTyped(generator.FormatWholeNumber(p.amount), "%d%% of a number is %d. What is the number?", p.rate, p.value()).
		SetModel(buildBar(formatPercent(p.benchmarkRate()))).
		SetHint("The number is 100%%. Work out how to get from %d%% to 100%%.", p.rate).
		SetScaffold(generator.FormatWholeNumber(partCount), "How many lots of %d%% make 100%%?", p.rate)
	if benchmarkCount > 1 {
		d.SetHint("Go from %d%% down to %d%% first. Then build up to 100%%, which is the number.", p.rate, p.benchmarkRate()).
			SetScaffold(generator.FormatWholeNumber(benchmarkValue), "If %d%% of the number is %d, how much is %d%% of it?", p.rate, p.value(), p.benchmarkRate()).
			AddSolutionLine("%d%% is %d ÷ %d = {%d}.", p.benchmarkRate(), p.value(), benchmarkCount, benchmarkValue).IllustrateLine(filled.WithLabel(0, 1, ""))
	}
	return d.AddSolutionLine("100%% is {%d} lots of %d%%.", partCount, p.benchmarkRate()).IllustrateLine(filled).
		AddSolutionLine("So the number is %d × %d = {%d}.", partCount, benchmarkValue, p.amount).
		IllustrateLine(filled.WithBraceLabel(0, 0, generator.FormatWholeNumber(p.amount)))
}

func generateBestScore(g *generator.Sampler) *generator.Draft {
	totals := g.Shuffle(10, 20, 25, 50)
	scores, rates, options := make([]int, 4), make([]int, 4), make([]string, 4)
	var conversions []string
	for i, total := range totals {
		scores[i] = g.SampleInt(total/2, total-1)
		rates[i], options[i] = 100*scores[i]/total, fmt.Sprintf("%d out of %d", scores[i], total)
	}
	if slices.Max(rates[1:]) >= rates[0] {
		return nil
	}
	scaffoldIndex, table, order := g.SampleInt(1, 3), diagram.NewTable("Score|Per cent"), g.Shuffle(0, 1, 2, 3)
	for _, index := range order {
		table = table.AddRow("%s|%d%%", options[index], rates[index])
		conversions = append(conversions, fmt.Sprintf("%d/%d = %d%%", scores[index], totals[index], rates[index]))
	}
	return g.NewChoice(options, "Which score is the highest percentage?").RequireDiagnostic().
		AddBuggyAnswer(buggyrules.PercentAsAmount, options[slices.Index(scores, slices.Max(scores))]).
		SetFeedback(buggyrules.PercentAsAmount, "That has the most marks, but look at what it is out of. Change each score so that it is out of 100.").
		SetHint("The totals differ. Make each score out of 100, starting with %d/%d.", scores[scaffoldIndex], totals[scaffoldIndex]).
		SetScaffold(formatPercent(rates[scaffoldIndex]), "Start with one. What is %d/%d as a percentage?", scores[scaffoldIndex], totals[scaffoldIndex]).
		AddSolutionLine("Out of 100: %s.", english.FormatList(conversions...)).IllustrateLine(table).
		AddSolutionLine("The highest is {%d}%%, which is %s.", rates[0], options[0]).IllustrateLine(table.WithRowTone(1+slices.Index(order, 0), diagram.Highlighted))
}

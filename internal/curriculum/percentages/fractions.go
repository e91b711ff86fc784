package percentages

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func definePercentsAndFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "percents-and-fractions", Name: "Linking percentages and fractions", Topic: item.Percentages, Year: 6,
		Description:    "Changes percentages to fractions and back, and orders a mix of fractions, decimals and percentages.",
		Prerequisites:  []item.SkillID{"percents-and-decimals", "fractions-as-decimals", "simplify-fractions"},
		Codes:          generator.ParseCodes("AC9M5N04", "AC9M6N07", "AC9M7N04", "6.RP.A.3.c"),
		Misconceptions: []item.MisconceptionID{buggyrules.PercentAsDenominator, buggyrules.PercentAsAmount},
		HomeActivity: "Fold paper strips into halves, quarters, fifths and tenths. Each strip is 100%. Write the fraction and the " +
			"percentage at every fold, then lay the strips side by side and look for matches.",
		GenerateLesson: generator.NewLesson(declarePercentsAndFractionsLesson),
	},
		generator.NewTemplate("to-percent", "writing a fraction as a percentage", generateFractionToPercent).WithWeight(2).
			WithTrivialCases(generator.HasKey("50%")),
		generator.NewTemplate("to-fraction", "writing a percentage as a fraction", generatePercentToFraction).WithWeight(2).
			WithTrivialCases(isOutOfHundred),
		generator.NewTemplate("order", "ordering a mix of percentages and fractions", generateMixedNotationOrder),
	)
}

func generateFractionToPercent(g *generator.Sampler) *generator.Draft {
	denominator := g.Pick(g.SelectByLevel([]int{2, 4, 4, 5, 5, 10, 10}, []int{5, 20, 25, 50}, []int{4, 5, 20, 25, 50})...)
	minNumerator := g.SelectByLevel(1, 1, 2)
	if g.Level == item.MaxLevel && denominator <= 5 {
		minNumerator = denominator + 1
	}
	numerator := g.SampleMatching(minNumerator, g.SelectByLevel(denominator, denominator, 2*denominator)-1, func(n int) bool { return intmath.GCD(n, denominator) == 1 })
	// Only a unit fraction detects buggyrules.PercentAsDenominator.
	if g.Level < item.MaxLevel && g.SampleOneIn(4) {
		numerator = 1
	}
	return generatePercentFromFraction(g, numerator, denominator)
}

func generatePercentFromFraction(g *generator.Sampler, numerator, denominator int) *generator.Draft {
	scale, display := 100/denominator, generator.FormatFraction(numerator, denominator)
	rate := numerator * scale
	d := g.NewTyped(formatPercent(rate), "What is this as a percentage?").SetDisplay("%s", display).SetFormat(answer.PercentFormat).
		AddBuggyAnswer(buggyrules.PercentAsAmount, formatPercent(numerator)).
		SetFeedback(buggyrules.PercentAsAmount, "The numerator is the percentage only when the denominator is 100. Here it is %d.", denominator).
		SetHint("Share the 100 squares of a grid into %d equal parts. How many squares make %s?", denominator, display).
		IllustrateHint(diagram.NewHundredGrid()).
		SetScaffold(generator.FormatWholeNumber(scale), "How many of the 100 squares are in each of %d equal parts?", denominator).
		AddSolutionLine("Share 100 squares into %d equal parts: 100 ÷ %[1]d = {%d} in each.", denominator, scale).
		IllustrateLine(diagram.NewHundredGrid().Add(scale, diagram.Highlighted))
	if g.Level == 1 {
		d.SetModel(generator.NewBar(numerator, denominator))
	}
	if numerator > denominator {
		d.SetHint("%s is more than one whole, so use two grids. Share the 100 squares of each grid into %d equal parts.", display, denominator).
			IllustrateHint(diagram.NewHundredGrid().WithWholeCount(2))
	}
	if numerator == 1 {
		d.AddBuggyAnswer(buggyrules.PercentAsDenominator, formatPercent(denominator)).
			SetFeedback(buggyrules.PercentAsDenominator, "The denominator counts the equal parts. Share 100%% among %d of them.", denominator).
			SetChoiceScaffold(generator.ListOptions(fmt.Sprint("100 ÷ ", denominator), fmt.Sprint("100 − ", denominator)), "Which finds %s of 100 squares?", display)
	} else {
		d.AddSolutionLine("%s is %d of those parts: %[2]d × %d = {%d} squares.", display, numerator, scale, rate).IllustrateLine(buildPartGrid(numerator, scale))
	}
	return d.AddSolutionLine("So %s = %d/100 = %[2]d%%.", display, rate)
}

// buildPartGrid returns a hundred grid with partCount parts of partSize squares shaded, each in another tone than its neighbours.
func buildPartGrid(partCount, partSize int) diagram.HundredGrid {
	const maxDistinctPartCount = 10
	if partCount > maxDistinctPartCount {
		return diagram.NewHundredGrid(partCount * partSize)
	}
	grid, tones := diagram.NewHundredGrid(), []diagram.Tone{diagram.Primary, diagram.Secondary, diagram.Tertiary}
	for index := range partCount {
		grid = grid.Add(partSize, tones[index%len(tones)])
	}
	return grid
}

func generatePercentToFraction(g *generator.Sampler) *generator.Draft {
	return generateFractionFromPercent(g, g.SelectByLevel(g.Pick(10*g.SampleInt(1, 9), 25*g.SampleInt(1, 3)), 5*g.SampleInt(1, 19), g.SampleNonRound(2, 98)))
}

func generateFractionFromPercent(g *generator.Sampler, rate int) *generator.Draft {
	key, commonFactor := generator.FormatSimplestFraction(rate, 100), intmath.GCD(rate, 100)
	d := g.NewTyped(key, "Write this as a fraction in its simplest form.").SetDisplay("%d%%", rate).SetFormat(answer.SimplestFormat).
		SetModel(diagram.NewHundredGrid(rate)).
		AddBuggyAnswer(buggyrules.PercentAsDenominator, generator.FormatFraction(1, rate)).
		SetFeedback(buggyrules.PercentAsDenominator, "%d%% is not 1 out of %d. Per cent means out of 100.", rate, rate).
		SetHint("%d%% means %[1]d out of 100. Write that as a fraction, then simplify if you can.", rate).
		SetScaffold(generator.FormatWholeNumber(commonFactor), "What is the largest number that divides both %d and 100?", rate)
	if commonFactor == 1 {
		return d.AddSolutionLine("%d%% is %[1]d out of 100.", rate).AddSolutionLine("Only 1 divides both numbers, so %s is in its simplest form.", key)
	}
	d.AddSolutionLine("%d%% = %[1]d/100. The largest number that divides both is {%d}.", rate, commonFactor).
		IllustrateLine(diagram.NewHundredGrid(rate).WithTone(diagram.Highlighted, commonFactor)).
		AddSolutionLine("Divide both by %d: %d/100 = {%s}.", commonFactor, rate, key)
	if denominator := 100 / commonFactor; denominator <= 20 {
		return d.IllustrateLine(generator.NewBar(rate/commonFactor, denominator).WithLabel(key))
	}
	return d.IllustrateLine(buildPartGrid(rate/commonFactor, commonFactor))
}

func generateMixedNotationOrder(g *generator.Sampler) *generator.Draft {
	step := g.SelectByLevel(10, 5, 5)
	minStepCount := g.SampleInt(1, g.SelectByLevel(1, 7, 13))
	rates := g.SampleDistinct(g.SelectByLevel(3, 4, 4), minStepCount, minStepCount+g.SelectByLevel(8, 12, 6))
	formatters := []func(int) string{
		func(rate int) string { return generator.FormatSimplestFraction(rate, 100) },
		func(rate int) string { return generator.FormatDecimal(rate, 2) },
		formatPercent,
	}
	var numbers, conversions []string
	for i := range rates {
		rates[i] *= step
		numbers = append(numbers, formatters[i%3](rates[i]))
		if i%3 != 2 {
			conversions = append(conversions, numbers[i]+" = "+formatPercent(rates[i]))
		}
	}
	line := diagram.NewLine(0, 100, 10).AsDecimals(2).WithEndLabels()
	converted, original := line, line
	for index, rate := range rates {
		converted, original = converted.MarkAs(rate, formatPercent(rate), diagram.Primary), original.MarkAs(rate, numbers[index], diagram.Primary)
	}
	direction := g.SampleDirection()
	d := g.NewNumberOrder(direction, numbers...)
	return d.SetHint("Write them all as percentages, so that they are easy to compare. Start with %s.", numbers[0]).
		SetScaffold(formatPercent(rates[0]), "What is %s as a percentage?", numbers[0]).
		AddSolutionLine("As percentages, %s.", english.FormatList(conversions...)).IllustrateLine(converted).
		AddSolutionLine("With the %s first: %s.", direction.Superlative(), d.Key()).IllustrateLine(original)
}

// isOutOfHundred reports whether the key of q is a fraction that needed no simplifying.
func isOutOfHundred(q item.Question) bool { return strings.HasSuffix(q.Key, "/100") }

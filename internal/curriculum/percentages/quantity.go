package percentages

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func definePercentOfQuantity() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "percent-of-quantity", Name: "Finding a percentage of an amount", Topic: item.Percentages, Year: 6,
		Description:    "Works out and estimates amounts such as 25% of 80, or 30% of $45, from an easy percentage.",
		Prerequisites:  []item.SkillID{"percents-and-fractions", "fraction-of-quantity"},
		Codes:          generator.ParseCodes("AC9M6N07", "AC9M6N08", "6.RP.A.3.c"),
		Misconceptions: []item.MisconceptionID{buggyrules.PercentAsDenominator},
		HomeActivity: "Write an amount such as $60 in the middle of a page. Around it, write 50% and 10% of it. Use those to build " +
			"as many others as you can: 25%, 5%, 20%, 15%, 90%.",
		GenerateLesson: generator.NewLesson(declarePercentOfQuantityLesson),
	},
		generator.NewTemplateFrom("sum", "working out a percentage of a number",
			samplePercentOfAmount, percentOfAmount.generateExpression).WithWeight(3).
			WithTrivialCases(generator.HasNumber("100")),
		generator.NewTemplate("story", "word problems", generatePercentOfStory).WithWeight(2).
			WithTrivialCases(generator.HasNumber("100")),
		generator.NewTemplate("estimate", "estimating a percentage of an amount", generateEstimate).AtLevels(2, 3),
	)
}

// percentOfAmount is rate per cent of amount. The samplers choose amount so that this is a whole number.
type percentOfAmount struct{ rate, amount int }

func samplePercentOfAmount(g *generator.Sampler) percentOfAmount {
	rate := g.SelectByLevel(
		g.Pick(10, 25, 50),
		g.Pick(20, 30, 40, 60, 70, 75, 80, 5),
		g.Pick(5, 15, 15, 35, 45, 55, 2, 3, 4, 8, 12))
	p := percentOfAmount{rate: rate}
	p.amount = p.benchmarksPerWhole() * g.SampleMatching(2, g.SelectByLevel(20, 15, 12), func(n int) bool {
		return g.Level == 1 || n*p.benchmarksPerWhole() != 100
	})
	return p
}

// benchmarkRate returns the percentage to find first: the largest of 50, 25, 10, 5 and 1 that divides rate.
func (p percentOfAmount) benchmarkRate() int {
	for _, benchmark := range []int{50, 25, 10, 5} {
		if p.rate%benchmark == 0 {
			return benchmark
		}
	}
	return 1
}

// benchmarksPerWhole returns how many times benchmarkRate goes into 100.
func (p percentOfAmount) benchmarksPerWhole() int { return 100 / p.benchmarkRate() }

func (p percentOfAmount) value() int { return p.rate * p.amount / 100 }

// buildBar returns a bar for amount in parts of benchmarkRate, each labelled with partLabel. Its first segment is rate.
func (p percentOfAmount) buildBar(unit, partLabel string) *diagram.BarModel {
	shadedCount := p.rate / p.benchmarkRate()
	return diagram.NewBarModel("").AddUnits(shadedCount, p.benchmarkRate(), partLabel, diagram.Primary).
		AddUnits(p.benchmarksPerWhole()-shadedCount, p.benchmarkRate(), partLabel, diagram.Blank).WithTotal(unit + generator.FormatWholeNumber(p.amount))
}

// buildUncutBar returns a bar for amount with rate per cent of it shaded as one part.
func (p percentOfAmount) buildUncutBar(unit string) *diagram.BarModel {
	return diagram.NewBarModel("").AddPart(p.rate, formatPercent(p.rate), diagram.Primary).AddPart(100-p.rate, "", diagram.Blank).
		WithTotal(unit+generator.FormatWholeNumber(p.amount)).AddBrace(0, 1, "")
}

// buildFilledBar is buildBar with the value of each part as its label.
func (p percentOfAmount) buildFilledBar(unit string) *diagram.BarModel {
	return p.buildBar(unit, unit+generator.FormatWholeNumber(p.amount/p.benchmarksPerWhole()))
}

// explainMethod adds the help for computing p.value(). unit is "$" or "".
func (p percentOfAmount) explainMethod(d *generator.Draft, unit string) *generator.Draft {
	return p.explainWithBars(d.SetModel(p.buildUncutBar(unit)), unit, func(partLabel, braceLabel string) *diagram.BarModel {
		return p.buildBar(unit, partLabel).AddBrace(0, 1, braceLabel)
	})
}

// explainWithBars adds the hint, scaffold and solution lines of explainMethod. buildBar illustrates each line, with
// partLabel on each part of benchmarkRate and braceLabel on the parts that make rate.
func (p percentOfAmount) explainWithBars(d *generator.Draft, unit string, buildBar func(partLabel, braceLabel string) *diagram.BarModel) *generator.Draft {
	partCount, benchmark := p.benchmarksPerWhole(), p.benchmarkRate()
	amount, partValue, value := unit+generator.FormatWholeNumber(p.amount), p.amount/partCount, unit+generator.FormatWholeNumber(p.value())
	rateLabel, valueLabel := formatPercent(p.rate), unit+generator.FormatWholeNumber(partValue)
	d.AddSolutionLine("Cut 100%% into {%d} equal parts of %d%%.", partCount, benchmark).IllustrateLine(buildBar(formatPercent(benchmark), rateLabel)).
		AddSolutionLine("So %d%% is %s ÷ %d = %s{%d}.", benchmark, amount, partCount, unit, partValue).IllustrateLine(buildBar(valueLabel, rateLabel))
	if p.rate == benchmark {
		return d.SetHint("All of %s is 100%%. Share it into equal parts, so that each part is %d%%.", amount, p.rate).
			SetScaffold(generator.FormatWholeNumber(partCount), "How many lots of %d%% make 100%%?", p.rate)
	}
	return d.SetHint("Find %d%% of %s first, and build up to %d%%.", benchmark, amount, p.rate).
		SetScaffold(valueLabel, "What is %d%% of %s?", benchmark, amount).
		AddSolutionLine("%d%% is %d of those parts: %[2]d × %s%d = %[3]s{%[5]d}.", p.rate, p.rate/benchmark, unit, partValue, p.value()).
		IllustrateLine(buildBar(valueLabel, value))
}

func (p percentOfAmount) generateExpression(g *generator.Sampler) *generator.Draft {
	return p.explainMethod(g.NewExpression(fmt.Sprintf("%d%% of %d", p.rate, p.amount), generator.FormatWholeNumber(p.value())), "")
}

func generatePercentOfStory(g *generator.Sampler) *generator.Draft {
	p := samplePercentOfAmount(g)
	if p.amount < 20 {
		return nil
	}
	story := g.Pick(
		"%d people are at a game, and %d%% of them wear hats. How many wear hats?",
		"A farm has %d sheep, and %d%% of them are lambs. How many are lambs?",
		"A library has %d comics, and %d%% of them are on loan. How many are on loan?")
	return p.generateExpression(g).ConvertToStory().SetPrompt(story, p.amount, p.rate)
}

func generateEstimate(g *generator.Sampler) *generator.Draft {
	p := percentOfAmount{g.Pick(10, 20, 25, 50, 75), 20 * g.SampleInt(4, 20*(g.Level-1))}
	rate, amount := p.rate+g.Pick(-1, 1), p.amount+g.Pick(-2, -1, 1, 2)
	// The options form a doubling sequence, with the key at a random index.
	keyIndex, options := g.SampleInt(0, 3), []string{generator.FormatWholeNumber(p.value())}
	for i := range 4 {
		if i != keyIndex {
			options = append(options, generator.FormatWholeNumber(max(1, p.value()<<i>>keyIndex)))
		}
	}
	d := g.NewChoice(options, "Which is the best estimate?").SetDisplay("%d%% of %d", rate, amount).
		AddSolutionLine("%d%% of %d is close to %d%% of %d.", rate, amount, p.rate, p.amount)
	easyRates := slices.DeleteFunc([]string{"10%", "50%", "75%"}, func(option string) bool { return option == formatPercent(p.rate) })
	return p.explainMethod(d, "").SetModel(percentOfAmount{rate, amount}.buildUncutBar("")).
		SetHint("Change %d%% and %d to easy numbers that are close to them.", rate, amount).
		SetChoiceScaffold(generator.ListOptions(formatPercent(p.rate), easyRates[:2]...), "Which easy percentage is closest to %d%%?", rate)
}

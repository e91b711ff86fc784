package percentages

import (
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func definePercentsAndDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "percents-and-decimals", Name: "Linking percentages and decimals", Topic: item.Percentages, Year: 5,
		Description:    "Changes percentages to decimals and back: 35% is 0.35, 5% is 0.05, and 0.5 is 50%.",
		Prerequisites:  []item.SkillID{"percent-meaning"},
		Codes:          generator.ParseCodes("AC9M5N04", "AC9M7N04", "6.RP.A.3.c"),
		Misconceptions: []item.MisconceptionID{buggyrules.SwapsPointForSign},
		HomeActivity: "Write 5%, 50%, 0.5, 0.05, 8%, 80%, 0.8 and 0.08 on cards and turn them face down. Play memory, matching " +
			"equal pairs. If in doubt, ask how many cents of a dollar each one is.",
		GenerateLesson: generator.NewLesson(declarePercentsAndDecimalsLesson),
	},
		generator.NewTemplate("to-decimal", "writing a percentage as a decimal",
			func(g *generator.Sampler) *generator.Draft { return generatePercentToDecimal(g, sampleThousandths(g)) }).WithWeight(2),
		generator.NewTemplate("choose-decimal", "picking the decimal for a percentage", generateDecimalChoice),
		generator.NewTemplate("to-percent", "writing a decimal as a percentage", generateDecimalToPercent).WithWeight(3),
	)
}

// sampleThousandths returns a proportion in thousandths, often one whose percentage and decimal have different digits.
func sampleThousandths(g *generator.Sampler) int {
	plain, small, round := 10*g.SampleNonRound(11, 99), 10*g.SampleInt(1, 9), 100*g.SampleInt(1, 9)
	return g.SelectByLevel(
		g.Pick(plain, plain, round),
		g.Pick(plain, small, round),
		g.Pick(small, small, 50*g.SampleInt(21, 50), 10*g.SampleInt(1, 60)+5))
}

// generateDecimalChoice offers the key's digits with the decimal point in other positions.
func generateDecimalChoice(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateDecimalMatch(g)
	}
	thousandths := sampleThousandths(g)
	return generatePercentToDecimal(g, thousandths).ConvertToChoice(4, generator.FormatDecimal(thousandths, 1),
		generator.FormatDecimal(thousandths, 2), generator.FormatDecimal(thousandths, 4), generator.FormatDecimal(thousandths, 5))
}

// generateDecimalMatch pairs percentages that share their digits, such as 4%, 40% and 47%, with their decimals.
func generateDecimalMatch(g *generator.Sampler) *generator.Draft {
	pair := g.SampleDistinct(2, 1, 9)
	first, second := pair[0], pair[1]
	rates := []int{first, 10 * first, 10*first + second, 10*second + first}[:g.SelectByLevel(3, 4, 4)]
	var percentages, decimals []string
	for _, rate := range rates {
		percentages, decimals = append(percentages, formatPercent(rate)), append(decimals, generator.FormatDecimal(rate, 2))
	}
	d := g.NewMatch(percentages, decimals, "Match each percentage to its decimal.").
		AddBuggyMatch(buggyrules.SwapsPointForSign, slices.Concat([]string{decimals[1], decimals[0]}, decimals[2:])...).
		SetFeedback(buggyrules.SwapsPointForSign, "Look again at %s. It means %d out of 100. Which place shows hundredths?", percentages[0], first).
		SetHint("Per cent means hundredths. So %s is %s.", percentages[0], english.FormatCount(first, "hundredth")).
		SetModel(diagram.NewHundredGrid(first)).
		SetScaffold(decimals[0], "Write %s as a decimal.", english.FormatCount(first, "hundredth"))
	for index, rate := range rates {
		d.AddSolutionLine("%s = %s = {%s}", percentages[index], english.FormatCount(rate, "hundredth"), decimals[index]).
			IllustrateLine(buildColumnGrid(rate))
	}
	return d
}

// isShownOnGrid reports whether thousandths is a whole number of the squares of one hundred grid.
func isShownOnGrid(thousandths int) bool { return thousandths%10 == 0 && thousandths < 1000 }

func generatePercentToDecimal(g *generator.Sampler, thousandths int) *generator.Draft {
	number, key, rate := generator.FormatDecimal(thousandths, 1), generator.FormatDecimal(thousandths, 3), thousandths/10
	d := g.NewTyped(key, "What is this as a decimal?").SetDisplay("%s%%", number).SetFormat(answer.DecimalFormat)
	if swapped := "0." + strings.ReplaceAll(number, ".", ""); !answer.AreEquivalent(swapped, key) {
		d.AddBuggyAnswer(buggyrules.SwapsPointForSign, swapped).
			SetFeedback(buggyrules.SwapsPointForSign, "%s%% means %[1]s out of 100. Check which place is the hundredths.", number)
	}
	if !isShownOnGrid(thousandths) {
		chart := diagram.NewShiftChart(number, key, -2)
		return d.SetHint("Per cent means hundredths, so %s%% is %[1]s ÷ 100.", number).
			SetChoiceScaffold(generator.ListOptions("2 places right", "2 places left", "1 place right"), "In %s ÷ 100, how far does each digit move?", number).
			AddSolutionLine("%s%% is %[1]s hundredths, which is %[1]s ÷ 100.", number).IllustrateLine(chart.ClearRow(1)).
			AddSolutionLine("Each digit moves 2 places right, so %s%% = {%s}.", number, key).IllustrateLine(chart)
	}
	return explainPercentAsPlaces(d.SetModel(diagram.NewHundredGrid(rate)), rate).IllustrateLine(diagram.NewPlaceValueChart(key))
}

// explainPercentAsPlaces adds the help that splits rate, from 1 to 99, into tenths and hundredths.
func explainPercentAsPlaces(d *generator.Draft, rate int) *generator.Draft {
	key, hundredths := generator.FormatDecimal(rate, 2), english.FormatCount(rate, "hundredth")
	if rate < 10 {
		return d.SetHint("%d%% means %s, so the %[1]d goes in the hundredths place.", rate, hundredths).
			SetChoiceScaffold(generator.ListOptions("The second", "The first", "The third"), "Which place after the decimal point shows hundredths?").
			AddSolutionLine("%d%% is %s, which is less than a tenth.", rate, hundredths).IllustrateLine(diagram.NewHundredGrid().Add(rate, diagram.Highlighted)).
			AddSolutionLine("A zero holds the tenths place, so %d%% = {%s}.", rate, key)
	}
	places := english.FormatCount(rate/10, "tenth") + " exactly"
	if rate%10 != 0 {
		places = english.FormatCount(rate/10, "tenth") + " and " + english.FormatCount(rate%10, "hundredth")
	}
	return d.SetHint("%d%% means %s. How many full tenths does that make?", rate, hundredths).
		SetScaffold(generator.FormatWholeNumber(rate/10), "10 hundredths make a tenth. How many full tenths are in %s?", hundredths).
		AddSolutionLine("%d%% is %s. The number of full tenths is {%d}.", rate, hundredths, rate/10).IllustrateLine(highlightFullColumns(rate)).
		AddSolutionLine("That is %s, so %d%% = {%s}.", places, rate, key)
}

func generateDecimalToPercent(g *generator.Sampler) *generator.Draft {
	return generatePercentFromDecimal(g, sampleThousandths(g))
}

func generatePercentFromDecimal(g *generator.Sampler, thousandths int) *generator.Draft {
	display, number, rate := generator.FormatDecimal(thousandths, 3), generator.FormatDecimal(thousandths, 1), thousandths/10
	d := g.NewTyped(number+"%", "What is this as a percentage?").SetDisplay("%s", display).SetFormat(answer.PercentFormat).
		SetHint("Per cent means hundredths. How many hundredths is %s?", display)
	if swapped := strings.TrimLeft(strings.ReplaceAll(display, ".", ""), "0"); swapped != number {
		d.AddBuggyAnswer(buggyrules.SwapsPointForSign, swapped+"%").AddBuggyAnswer(buggyrules.SwapsPointForSign, display+"%").
			SetFeedback(buggyrules.SwapsPointForSign, "A percentage counts hundredths. How many hundredths is %s?", display)
	}
	if !isShownOnGrid(thousandths) {
		chart := diagram.NewShiftChart(display, number, 2)
		return d.SetChoiceScaffold(generator.ListOptions(display+" × 100", display+" ÷ 100", display+" × 10"), "Which counts the hundredths in %s?", display).
			AddSolutionLine("Each whole has 100 hundredths, so multiply %s by 100.", display).IllustrateLine(chart.ClearRow(1)).
			AddSolutionLine("Each digit moves 2 places left, so %s = {%s}%%.", display, number).IllustrateLine(chart)
	}
	return explainPlacesAsPercent(d, rate).AddSolutionLine("So %s = %d%%.", display, rate)
}

// explainPlacesAsPercent adds the help that counts the hundredths in the decimal for rate, from 1 to 99.
func explainPlacesAsPercent(d *generator.Draft, rate int) *generator.Draft {
	display, tenths := generator.FormatDecimal(rate, 2), english.FormatCount(rate/10, "tenth")
	// Below 10%, the digit in the chart's hundredths column is the key, so the chart would get the sample rejected.
	if rate < 10 {
		return d.SetChoiceScaffold(generator.ListOptions("Hundredths", "Tenths", "Ones"), "Which place is the last digit of %s in?", display).
			AddSolutionLine("%s is %s, which is {%d} out of 100.", display, english.FormatCount(rate, "hundredth"), rate).IllustrateLine(diagram.NewHundredGrid(rate))
	}
	d.SetModel(diagram.NewPlaceValueChart(display).WithColumns(0, -2))
	if rate%10 == 0 {
		return d.SetScaffold("10", "%s is %s. How many hundredths make each tenth?", display, tenths).
			AddSolutionLine("%s is %s, and each tenth is 10 hundredths. That is {%d} out of 100.", display, tenths, rate).IllustrateLine(diagram.NewHundredGrid(rate))
	}
	return d.SetScaffold(generator.FormatWholeNumber(rate/10*10), "%s has %s. How many hundredths is %[2]s?", display, tenths).
		AddSolutionLine("%s has %s, which is {%d} hundredths.", display, tenths, rate/10*10).IllustrateLine(diagram.NewHundredGrid(rate/10*10)).
		AddSolutionLine("With %s, that is {%d} out of 100.", english.FormatCount(rate%10, "more hundredth"), rate).IllustrateLine(buildColumnGrid(rate))
}

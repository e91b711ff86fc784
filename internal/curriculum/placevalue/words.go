package placevalue

import (
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineNumbersInWords() item.Skill {
	digitCounts := levelDigitCounts{3, 4, 5}
	return generator.NewSkill(item.Skill{
		ID: "numbers-in-words", Name: "Reading and writing numbers", Topic: item.PlaceValue, Year: 3,
		Description:    "Turns \"four thousand and sixty\" into 4060, and back again.",
		Prerequisites:  []item.SkillID{"place-value"},
		Codes:          generator.ParseCodes("AC9M3N01", "4.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.DropsEmptyPlace, buggyrules.WritesAsHeard},
		GenerateLesson: generator.NewLesson(declareNumbersInWordsLesson),
		HomeActivity: "Say a number with a gap in it, such as \"two thousand and nine\". Your child types it into a calculator " +
			"and reads it back. Swap jobs, and make a mistake now and then for them to catch.",
	},
		generator.NewTemplate("from-words", "writing a number in digits", digitCounts.generateDictatedNumber).WithWeight(2),
		generator.NewTemplate("to-words", "saying a number in words", digitCounts.generateToWords),
	)
}

// splitPeriods returns the value of each non-zero group of three digits of n, largest first: 45000 and 60 for 45060.
func splitPeriods(n int) []int {
	var periods []int
	for unit := generator.Pow10((digits.Count(n) - 1) / 3 * 3); unit > 0; unit /= 1000 {
		if count := n / unit % 1000; count > 0 {
			periods = append(periods, count*unit)
		}
	}
	return periods
}

func generateWordsToDigits(g *generator.Sampler, n int) *generator.Draft {
	d := g.NewTyped(generator.FormatWholeNumber(n), "Write this number in digits: %s.", digits.FormatWords(n))
	if n < minChartNumber {
		return explainZeroPlaceholder(d, n)
	}
	periods := splitPeriods(n)
	addDropsEmptyPlaceAnswer(d, n).SetModel(buildPartialChart(n, 0)).
		SetHint("Start with “%s”. Each group after that needs three digits.", digits.FormatWords(periods[0])).
		SetScaffold(generator.FormatWholeNumber(periods[0]), "Write just this part in digits: %s.", digits.FormatWords(periods[0]))
	writtenValue := 0
	for _, period := range periods {
		writtenValue += period
		d.AddSolutionLine("“%s” is worth {%s}.", digits.FormatWords(period), generator.FormatWholeNumber(period)).IllustrateLine(buildPartialChart(n, writtenValue))
	}
	return d.AddSolutionLine("A zero holds each empty place. The number is {%s}.", generator.FormatWholeNumber(n)).IllustrateLine(buildPlaceholderChart(n))
}

func (c levelDigitCounts) generateFromWords(g *generator.Sampler) *generator.Draft {
	return generateWordsToDigits(g, c.sampleWithZeroDigit(g))
}

// generateDictatedNumber is generateFromWords with the buggy answers of buggyrules.WritesAsHeard, for which the thousands are one
// part.
func (c levelDigitCounts) generateDictatedNumber(g *generator.Sampler) *generator.Draft {
	n := c.sampleWithZeroDigit(g)
	parts := digits.Expand(n % 1000)
	if n >= 1000 {
		parts = append([]int{n - n%1000}, parts...)
	}
	return addWritesAsHeardAnswers(generateWordsToDigits(g, n), parts)
}

// generateToWords builds distractors from the same digits in other places, so that only place value distinguishes the
// options.
func (c levelDigitCounts) generateToWords(g *generator.Sampler) *generator.Draft {
	n := c.sampleWithZeroDigit(g)
	options := generator.ListOptions(digits.FormatWords(n))
	for range 3 {
		permuted := 0
		for _, power := range g.Shuffle(digits.BuildSequence(0, 1, c.atLevel(g)-1)...) {
			permuted = 10*permuted + digits.At(n, power)
		}
		first := n / digits.GetLeadingPlaceValue(n)
		options = append(options, digits.FormatWords(g.Pick(1, 1, 10)*first*digits.GetLeadingPlaceValue(n)+permuted))
	}
	return explainReading(g.NewChoice(options, "How do you say this number?").SetDisplay("%s", generator.FormatWholeNumber(n)), n)
}

// explainReading adds the help for saying n, which must have a zero digit and be below one million.
func explainReading(d *generator.Draft, n int) *generator.Draft {
	text, power := generator.FormatWholeNumber(n), min(3, digits.Count(n)-1)
	leadingCount := n / generator.Pow10(power)
	var emptyPlaces []string
	for _, zeroPower := range listZeroPowers(n) {
		if zeroPower < power { // A zero in leadingCount is said as part of it.
			emptyPlaces = append(emptyPlaces, digits.FormatColumnName(zeroPower))
		}
	}
	return d.SetModel(buildPlaceModel(n)).
		SetHint("Start on the left of %s. Work out what the %d counts.", text, leadingCount).
		SetChoiceScaffold(buildPlaceOptions(power, power+2), "What does the %d in %s count?", leadingCount, text).
		AddSolutionLine("The %d counts %s, so start with “%s”.", leadingCount, digits.FormatColumnName(power), digits.FormatWords(leadingCount*generator.Pow10(power))).
		IllustrateLine(buildChart(n).WithTone(diagram.Highlighted, 0, digits.BuildSequence(power, 1, digits.Count(leadingCount))...)).
		AddSolutionLine("We do not say the 0 in the %s.", strings.Join(emptyPlaces, " or the ")).IllustrateLine(buildPlaceholderChart(n)).
		AddSolutionLine("We say %s.", digits.FormatWords(n))
}

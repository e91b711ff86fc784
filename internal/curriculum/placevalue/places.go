package placevalue

import (
	"strconv"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func definePlaceValue() item.Skill {
	digitCounts := levelDigitCounts{3, 4, 5}
	return generator.NewSkill(item.Skill{
		ID: "place-value", Name: "What each digit is worth", Topic: item.PlaceValue, Year: 3,
		Description:    "Knows that the 4 in 3482 is worth 400, and builds numbers from thousands, hundreds, tens and ones.",
		Prerequisites:  []item.SkillID{"partition-numbers"},
		Codes:          generator.ParseCodes("AC9M3N01", "4.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{FaceValue, buggyrules.DropsEmptyPlace, buggyrules.WritesAsHeard},
		GenerateLesson: generator.NewLesson(declarePlaceValueLesson),
		HomeActivity: "Write the digits 0 to 9 on scraps of paper. Take turns to draw four and make a number. " +
			"Point to a digit and ask what it is worth, then swap two digits and ask again.",
	},
		generator.NewTemplate("digit-value", "saying what a digit is worth", digitCounts.generateDigitValue).WithWeight(2).
			WithTrivialCases(generator.HasKeyBelow(10)),
		generator.NewTemplate("which-digit", "finding the digit in a place", digitCounts.generateWhichDigit).AtLevels(1, 2),
		generator.NewTemplate("from-chart", "reading a place-value chart", digitCounts.generateFromChart).AtLevels(1, 2),
		generator.NewTemplate("from-parts", "joining parts into one number", digitCounts.generateFromParts),
		generator.NewTemplate("from-places", "building a number from its places", digitCounts.generateFromPlaces).AtLevels(2, 3),
		generator.NewTemplate("missing-part", "finding a missing part", digitCounts.generateMissingPart),
	)
}

func defineLargeNumbers() item.Skill {
	digitCounts := levelDigitCounts{5, 6, 7}
	return generator.NewSkill(item.Skill{
		ID: "large-numbers", Name: "Numbers into the millions", Topic: item.PlaceValue, Year: 4,
		Description:    "Reads, writes and orders numbers with five, six and seven digits.",
		Prerequisites:  []item.SkillID{"numbers-in-words", "compare-whole"},
		Codes:          generator.ParseCodes("AC9M3N01", "4.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{FaceValue, buggyrules.DropsEmptyPlace, ComparesFirstDigits},
		GenerateLesson: generator.NewLesson(declareLargeNumbersLesson),
		HomeActivity: "Look up how many people live in five Australian cities. Take turns to read a number aloud " +
			"while the other writes it down. Then put the cities in order of size.",
	},
		generator.NewTemplate("digit-value", "saying what a digit is worth", digitCounts.generateDigitValue).WithWeight(2).
			WithTrivialCases(generator.HasKeyBelow(10_000)),
		generator.NewTemplate("missing-part", "finding a missing part", digitCounts.generateMissingPart).
			WithTrivialCases(generator.HasKeyBelow(10_000)),
		generator.NewTemplate("from-words", "writing a number in digits", digitCounts.generateFromWords).WithWeight(3),
		generator.NewTemplate("order", "putting large numbers in order", digitCounts.generateUnevenOrder).WithWeight(4),
	)
}

// levelDigitCounts holds the digit count of a skill's numbers at each level.
type levelDigitCounts [item.MaxLevel]int

func (c levelDigitCounts) atLevel(g *generator.Sampler) int { return c[g.Level-1] }

// sampleDistinctDigits returns a number whose digits all differ, so that "the 4" identifies one of them.
func (c levelDigitCounts) sampleDistinctDigits(g *generator.Sampler) int {
	n := 0
	for _, digit := range g.SampleDistinct(c.atLevel(g), 1, 9) {
		n = 10*n + digit
	}
	return n
}

// sampleWithZeroDigit returns a number with one zero digit, or two if it has five or more digits.
func (c levelDigitCounts) sampleWithZeroDigit(g *generator.Sampler) int {
	n, digitCount := c.sampleDistinctDigits(g), c.atLevel(g)
	for _, power := range g.SampleDistinct(1+digitCount/5, 0, digitCount-2) {
		n -= digits.At(n, power) * generator.Pow10(power)
	}
	return n
}

func (c levelDigitCounts) generateDigitValue(g *generator.Sampler) *generator.Draft {
	return generateDigitValueOf(g, c.sampleDistinctDigits(g), g.SampleInt(max(1, c.atLevel(g)-4), c.atLevel(g)-1))
}

func generateDigitValueOf(g *generator.Sampler, n, power int) *generator.Draft {
	digit, text := digits.At(n, power), generator.FormatWholeNumber(n)
	d := g.NewTyped(generator.FormatWholeNumber(digit*generator.Pow10(power)), "What is the %d worth in this number?", digit).SetDisplay("%s", text).
		SetHint("Name the places of %s from the right. Stop at the %d.", text, digit)
	return explainDigitValue(d, n, power, "The %d is in the %s place.")
}

// explainDigitValue adds all help but the hint for the value of the digit of n at 10^power. firstLineFormat takes the
// digit and the name of its place.
func explainDigitValue(d *generator.Draft, n, power int, firstLineFormat string) *generator.Draft {
	digit, placeOptions := digits.At(n, power), buildPlaceOptions(power, digits.Count(n))
	return d.SetModel(buildPlaceModel(n)).
		AddBuggyAnswer(FaceValue, generator.FormatWholeNumber(digit)).
		SetFeedback(FaceValue, "It would be worth just %d in the ones place. Which place is it in here?", digit).
		SetChoiceScaffold(placeOptions, "Which place is the %d in?", digit).
		AddSolutionLine(firstLineFormat, digit, formatChoiceBlank(placeOptions...)).IllustrateLine(highlightPlace(n, power)).
		AddSolutionLine("%s = {%s}", formatUnits(digit, power), generator.FormatWholeNumber(digit*generator.Pow10(power))).IllustrateLine(isolatePlace(n, power))
}

// buildPlaceOptions returns the names of the place for power and of two neighbouring places, the correct one first.
func buildPlaceOptions(power, digitCount int) []string {
	first := max(0, min(power-1, digitCount-3))
	options := generator.ListOptions(digits.FormatColumnName(power))
	for other := first; other < first+3; other++ {
		if other != power {
			options = append(options, digits.FormatColumnName(other))
		}
	}
	return options
}

func (c levelDigitCounts) generateWhichDigit(g *generator.Sampler) *generator.Draft {
	n, power := c.sampleDistinctDigits(g), g.SampleInt(1, c.atLevel(g)-1)
	text, onesDigit := generator.FormatWholeNumber(n), digits.At(n, 0)
	var columnNames []string
	for exponent := range power + 1 {
		columnNames = append(columnNames, digits.FormatColumnName(exponent))
	}
	return g.NewTyped(generator.FormatWholeNumber(digits.At(n, power)), "Which digit is in the %s place?", digits.FormatColumnName(power)).
		SetDisplay("%s", text).SetModel(buildPartialChart(n, 0)).
		SetHint("Start on the right of %s, with the ones. Move left, naming each place.", text).
		SetScaffold(generator.FormatWholeNumber(onesDigit), "Start on the right. Which digit of %s is in the ones place?", text).
		AddSolutionLine("Start on the right. The ones digit is {%d}.", onesDigit).IllustrateLine(buildPartialChart(n, onesDigit)).
		AddSolutionLine("Move left: %s. The %s digit is {%d}.", strings.Join(columnNames, ", "), columnNames[power], digits.At(n, power)).
		IllustrateLine(buildChart(n).HighlightColumn(power))
}

// describePlaces returns a phrase for each non-zero digit of n: "3 hundreds", "1 one".
func describePlaces(n int) []string {
	var places []string
	for _, part := range digits.Expand(n) {
		places = append(places, formatPart(part))
	}
	return places
}

// addDropsEmptyPlaceAnswer adds the buggy answer of buggyrules.DropsEmptyPlace for n, which must have a zero digit.
func addDropsEmptyPlaceAnswer(d *generator.Draft, n int) *generator.Draft {
	return d.AddBuggyAnswer(buggyrules.DropsEmptyPlace, strings.ReplaceAll(strconv.Itoa(n), "0", "")).
		SetFeedback(buggyrules.DropsEmptyPlace, "The %s place is empty, but it still needs a digit. What holds an empty place?", digits.FormatColumnName(listZeroPowers(n)[0]))
}

// explainZeroPlaceholder adds the help for writing n, which must have a zero digit.
func explainZeroPlaceholder(d *generator.Draft, n int) *generator.Draft {
	zeroPowers, chart := listZeroPowers(n), buildPartialChart(n, n)
	if n < minChartNumber {
		d.SetModel(buildBlocks(n))
	} else {
		d.SetModel(buildPartialChart(n, 0))
	}
	addDropsEmptyPlaceAnswer(d, n).
		SetHint("Start with %s. Then write one digit for every place, down to the ones.", describePlaces(n)[0]).
		SetScaffold("0", "Which digit goes in the %s place?", digits.FormatColumnName(zeroPowers[0])).
		AddSolutionLine("The number has %s.", english.FormatList(describePlaces(n)...)).IllustrateLine(chart)
	if len(zeroPowers) == 1 {
		d.AddSolutionLine("It has no %s. A zero must hold that place.", formatChoiceBlank(buildPlaceOptions(zeroPowers[0], digits.Count(n))...))
	} else {
		d.AddSolutionLine("It has {%d} empty places. A zero must hold each one.", len(zeroPowers))
	}
	return d.IllustrateLine(chart.WithTone(diagram.Highlighted, 0, zeroPowers...)).
		AddSolutionLine("The number is {%s}.", generator.FormatWholeNumber(n)).IllustrateLine(buildPlaceholderChart(n))
}

// addWritesAsHeardAnswers adds the buggy answers of buggyrules.WritesAsHeard, which concatenates parts.
func addWritesAsHeardAnswers(d *generator.Draft, parts []int) *generator.Draft {
	rest, concatenated := 0, strconv.Itoa(parts[0])
	for _, part := range parts[1:] {
		rest, concatenated = rest+part, concatenated+strconv.Itoa(part)
	}
	return d.AddBuggyAnswer(buggyrules.WritesAsHeard, strconv.Itoa(parts[0])+strconv.Itoa(rest)).AddBuggyAnswer(buggyrules.WritesAsHeard, concatenated).
		SetFeedback(buggyrules.WritesAsHeard, "That has too many digits. The other parts take the places of the zeros in %s.", generator.FormatWholeNumber(parts[0]))
}

func (c levelDigitCounts) generateFromChart(g *generator.Sampler) *generator.Draft {
	n := c.sampleWithZeroDigit(g)
	return explainZeroPlaceholder(g.NewTyped(generator.FormatWholeNumber(n), "What number does the chart show?").SetDiagram(buildPartialChart(n, n)), n)
}

// generateBlockBuilding asks for n, which has a zero digit and at most four digits, to be made from blocks.
func generateBlockBuilding(g *generator.Sampler, n int) *generator.Draft {
	text, highestPower := generator.FormatWholeNumber(n), digits.Count(n)-1
	emptyColumn := digits.FormatColumnName(listZeroPowers(n)[0])
	return g.NewBlockBuilding(text, highestPower, 0, "Make this number with blocks.").SetDisplay("%s", text).
		AddBuggyAnswer(buggyrules.DropsEmptyPlace, strings.ReplaceAll(text, "0", "")).
		SetFeedback(buggyrules.DropsEmptyPlace, "The 0 in %s holds the %s place. Check which place the first digit is in.", text, emptyColumn).
		SetHint("Each digit of %s says how many blocks go in its place. Start with the %s.", text, digits.FormatColumnName(highestPower)).
		SetScaffold(generator.FormatWholeNumber(digits.At(n, highestPower)), "Which digit of %s is in the %s place?", text, digits.FormatColumnName(highestPower)).
		AddSolutionLine("The 0 means that you need no %s.", emptyColumn).IllustrateLine(buildPlaceholderChart(n)).
		AddSolutionLine("%s make %s.", english.FormatList(describePlaces(n)...), text).IllustrateLineWithKey()
}

func (c levelDigitCounts) generateFromParts(g *generator.Sampler) *generator.Draft {
	n := c.sampleWithZeroDigit(g)
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateBlockBuilding(g, n)
	}
	parts := digits.Expand(n)
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		parts = g.Shuffle(parts...)
	}
	return generateSumOfParts(g, n, parts)
}

// generateSumOfParts displays parts, which are the values of the digits of n in any order.
func generateSumOfParts(g *generator.Sampler, n int, parts []int) *generator.Draft {
	return addWritesAsHeardAnswers(explainZeroPlaceholder(g.NewTyped(generator.FormatWholeNumber(n), "Write this as one number.").
		SetDisplay("%s", digits.Join(" + ", parts...)), n), digits.Expand(n))
}

func (c levelDigitCounts) generateFromPlaces(g *generator.Sampler) *generator.Draft {
	n := c.sampleWithZeroDigit(g)
	places := describePlaces(n)
	if g.Level == item.MaxLevel {
		places = g.Shuffle(places...)
	}
	return explainZeroPlaceholder(g.NewTyped(generator.FormatWholeNumber(n), "What number is made of %s?", english.FormatList(places...)), n)
}

func (c levelDigitCounts) generateMissingPart(g *generator.Sampler) *generator.Draft {
	n := c.sampleWithZeroDigit(g)
	if c.atLevel(g) == 3 {
		n = c.sampleDistinctDigits(g)
	}
	parts := digits.Expand(n)
	hiddenIndex := g.SampleInt(0, len(parts)-2)
	part, partTexts := parts[hiddenIndex], digits.FormatEach(parts...)
	partTexts[hiddenIndex] = "□"
	d := g.NewMissingNumber(generator.FormatWholeNumber(part), "%s = %s", generator.FormatWholeNumber(n), strings.Join(partTexts, " + ")).
		SetHint("Match each part to a digit of %s. Which digit has no part yet?", generator.FormatWholeNumber(n))
	return explainDigitValue(d, n, digits.Count(part)-1, "The %d has no part yet. It is in the %s place.")
}

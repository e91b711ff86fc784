package placevalue

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineCompareWhole() item.Skill {
	digitCounts := levelDigitCounts{3, 4, 5}
	return generator.NewSkill(item.Skill{
		ID: "compare-whole", Name: "Comparing and ordering numbers", Topic: item.PlaceValue, Year: 3,
		Description:    "Decides which whole number is larger, and puts numbers in order.",
		Prerequisites:  []item.SkillID{"place-value", "order-to-thousand"},
		Codes:          generator.ParseCodes("AC9M3N01", "4.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{ComparesFirstDigits},
		GenerateLesson: generator.NewLesson(declareCompareWholeLesson),
		HomeActivity: "Each draw four boxes in a row. Roll a dice four times, and write each roll in a box before the next. " +
			"The larger number wins. Ask which place decided it.",
	},
		generator.NewTemplate("sign", "comparing with < and >", digitCounts.generateComparisonSign),
		generator.NewTemplate("extreme", "picking the largest or smallest", digitCounts.generateExtremum).WithWeight(2),
		generator.NewTemplate("order", "putting numbers in order", digitCounts.generateOrder).WithWeight(2),
	)
}

// sampleSimilarNumbers returns count numbers with the same leading digits. In half of the samples the last is instead
// one digit shorter, with a larger first digit.
func (c levelDigitCounts) sampleSimilarNumbers(g *generator.Sampler, count int) []int {
	variedDigitCount := c.atLevel(g) - min(g.Level, g.SampleInt(1, 2))
	start := g.SampleInt(generator.Pow10(c.atLevel(g)-variedDigitCount-1), 8*generator.Pow10(c.atLevel(g)-variedDigitCount-1)-1) * generator.Pow10(variedDigitCount)
	numbers := g.SampleDistinct(count, start, start+generator.Pow10(variedDigitCount)-1)
	if g.SampleOneIn(2) {
		shorterUnit := generator.Pow10(c.atLevel(g) - 2)
		numbers[count-1] = g.SampleInt((start/digits.GetLeadingPlaceValue(start)+1)*shorterUnit, 10*shorterUnit-1)
	}
	return numbers
}

// sortLexicographically formats numbers and sorts the texts in direction, ignoring thousands separators.
func sortLexicographically(direction generator.Direction, numbers []int) []string {
	return slices.SortedFunc(slices.Values(digits.FormatEach(numbers...)), func(a, b string) int {
		return int(direction) * strings.Compare(strings.ReplaceAll(a, "\u00a0", ""), strings.ReplaceAll(b, "\u00a0", ""))
	})
}

// findDecidingPower returns the exponent of the largest place in which a and b differ. They must not be equal.
func findDecidingPower(a, b int) int {
	power := digits.Count(max(a, b)) - 1
	for digits.At(a, power) == digits.At(b, power) {
		power--
	}
	return power
}

// explainComparison adds the hint, scaffold and feedback for comparing numbers. lexicographicAnswer is the buggy answer
// of ComparesFirstDigits.
func explainComparison(d *generator.Draft, numbers []int, lexicographicAnswer string) *generator.Draft {
	low, high := slices.Min(numbers), slices.Max(numbers)
	power := findDecidingPower(low, high)
	d.SetHint("Line up the places of %s. Compare from the left.", digits.FormatList(numbers...))
	if digits.Count(low) == digits.Count(high) {
		return d.SetChoiceScaffold(buildPlaceOptions(power, digits.Count(high)), "Start from the left. In which place are the digits first different?")
	}
	return d.AddBuggyAnswer(ComparesFirstDigits, lexicographicAnswer).
		SetFeedback(ComparesFirstDigits, "Count the digits of each number first. %s has fewer digits than %s, so its first digit is worth less.",
			generator.FormatWholeNumber(low), generator.FormatWholeNumber(high)).
		SetScaffold("0", "%s has %s. How many %s does %s have?", generator.FormatWholeNumber(high), formatUnits(digits.At(high, power), power),
			digits.FormatColumnName(power), generator.FormatWholeNumber(low))
}

// formatRelationBlank returns a blank whose key is "less" if a < b, and otherwise "more".
func formatRelationBlank(a, b int) string {
	if a < b {
		return formatChoiceBlank("less", "more")
	}
	return formatChoiceBlank("more", "less")
}

// explainRanking adds the model, and a solution line for each of numbers but the first in direction. Each is compared
// with the number at index selectRank(its rank) of the sorted numbers.
func explainRanking(d *generator.Draft, numbers []int, direction generator.Direction, selectRank func(rank int) int) *generator.Draft {
	chart, sorted := buildChart(numbers...), slices.Sorted(slices.Values(numbers))
	if direction == generator.LargestFirst {
		slices.Reverse(sorted)
	}
	d.SetModel(chart)
	for rank := 1; rank < len(sorted); rank++ {
		a, b := sorted[selectRank(rank)], sorted[rank]
		power := findDecidingPower(a, b)
		d.AddSolutionLine("%s is %s than %s. The %s decide it.", generator.FormatWholeNumber(a), formatRelationBlank(a, b), generator.FormatWholeNumber(b), digits.FormatColumnName(power)).
			IllustrateLine(chart.WithTone(diagram.Highlighted, slices.Index(numbers, a), power).WithTone(diagram.Highlighted, slices.Index(numbers, b), power))
	}
	return d
}

// generateComparisonSign omits "=": the numbers always differ, so no pupil would choose it.
func (c levelDigitCounts) generateComparisonSign(g *generator.Sampler) *generator.Draft {
	return generateComparisonOf(g, c.sampleSimilarNumbers(g, 2))
}

func generateComparisonOf(g *generator.Sampler, numbers []int) *generator.Draft {
	pair := g.Shuffle(numbers...)
	a, b, high := generator.FormatWholeNumber(pair[0]), generator.FormatWholeNumber(pair[1]), slices.Max(pair)
	signs, lexicographicAnswer := generator.ListOptions(">", "<"), ">"
	if pair[0] < pair[1] {
		slices.Reverse(signs)
	}
	if sortLexicographically(generator.SmallestFirst, pair)[0] == a {
		lexicographicAnswer = "<"
	}
	power, highRow, chart := findDecidingPower(pair[0], pair[1]), slices.Index(pair, high), buildChart(pair...)
	var model, compared, decided diagram.Source = chart, chart.HighlightColumn(power), chart.WithTone(diagram.Highlighted, highRow, power)
	if high < minDiscNumber {
		blocks := buildLabelledBlocks(pair...)
		model, compared = blocks, blocks.HighlightColumn(power)
		decided = blocks.Highlight(highRow, power, digits.At(high, power)-digits.At(slices.Min(pair), power))
	}
	d := g.NewChoice(signs, "Which sign goes in the box?").SetDisplay("%s □ %s", a, b).SetModel(model)
	return explainComparison(d, pair, lexicographicAnswer).
		AddSolutionLine("From the left, the first place that is different is the %s.", formatChoiceBlank(buildPlaceOptions(power, digits.Count(high))...)).IllustrateLine(compared).
		AddSolutionLine("%s is %s than %s.", formatUnits(digits.At(pair[0], power), power), formatRelationBlank(pair[0], pair[1]), formatUnits(digits.At(pair[1], power), power)).
		IllustrateLine(decided).
		AddSolutionLine("The open side faces the larger number: %s %s %s.", a, formatChoiceBlank(signs...), b)
}

func (c levelDigitCounts) generateExtremum(g *generator.Sampler) *generator.Draft {
	numbers, direction := g.Shuffle(c.sampleSimilarNumbers(g, 4)...), g.SampleDirection()
	chosen := sortLexicographically(direction, numbers)[0]
	d := explainComparison(g.NewExtremum(direction, digits.FormatEach(numbers...)...), numbers, chosen)
	// The feedback names only chosen, because the other number of a pair could be the key.
	if direction == generator.SmallestFirst {
		d.SetFeedback(ComparesFirstDigits, "Count the digits of each number first. Does any number have fewer digits than %s?", chosen)
	} else {
		d.SetFeedback(ComparesFirstDigits, "Count the digits of each number first. %s has fewer digits than the others, so its first digit is worth less.", chosen)
	}
	return explainRanking(d, numbers, direction, func(int) int { return 0 }).AddSolutionLine("The %s is %s.", direction.Superlative(), d.Key())
}

func (c levelDigitCounts) generateOrder(g *generator.Sampler) *generator.Draft {
	return generateOrderOf(g, c.sampleSimilarNumbers(g, g.SelectByLevel(3, 4, 4)))
}

// generateUnevenOrder nearly always has a shorter number, which is easy to miss among long ones.
func (c levelDigitCounts) generateUnevenOrder(g *generator.Sampler) *generator.Draft {
	numbers := c.sampleSimilarNumbers(g, g.SelectByLevel(3, 4, 4))
	if digits.Count(slices.Min(numbers)) == c.atLevel(g) && !g.SampleOneIn(8) {
		return nil
	}
	return generateOrderOf(g, numbers)
}

// generateOrderOf requires at least three distinct numbers.
func generateOrderOf(g *generator.Sampler, numbers []int) *generator.Draft {
	numbers, direction := g.Shuffle(numbers...), g.SampleDirection()
	// The chart and the hint list numbers in this order, which must not be the key or its reverse.
	for slices.IsSorted(numbers) || slices.IsSortedFunc(numbers, func(a, b int) int { return b - a }) {
		numbers = g.Shuffle(numbers...)
	}
	lexicographicAnswer := strings.Join(sortLexicographically(direction, numbers), item.PartSeparator)
	d := explainComparison(g.NewNumberOrder(direction, digits.FormatEach(numbers...)...), numbers, lexicographicAnswer)
	return explainRanking(d, numbers, direction, func(rank int) int { return rank - 1 }).AddSolutionLine("With the %s first: %s.", direction.Superlative(), d.Key())
}

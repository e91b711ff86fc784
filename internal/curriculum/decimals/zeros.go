package decimals

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineDecimalZeros() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "decimal-zeros", Name: "Zeros in decimals", Topic: item.Decimals, Year: 5,
		Description:    "Knows which zeros matter: 0.50 equals 0.5, 0.05 is much less, and both are more than zero.",
		Prerequisites:  []item.SkillID{"compare-decimals", "thousandths"},
		Codes:          generator.ParseCodes("AC9M5N01", "5.NBT.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.ZerosMisread, buggyrules.BelowOneIsNegative},
		GenerateLesson: generator.NewLesson(declareDecimalZerosLesson),
		HomeActivity: "Make four cards: 0, 0, 7 and a decimal point. Lay out as many numbers as you can. Which have the same value? " +
			"Draw a line from 0 to 1 and mark the ones that fit on it.",
	},
		generator.NewTemplate("sign", "comparing with < and >", generateComparisonWithZeros).WithWeight(2),
		generator.NewTemplate("same-value", "spotting decimals of equal value", generateSameValue),
		generator.NewTemplate("order-with-zero", "ordering decimals with zeros", generateOrderWithZero).WithWeight(2),
		generator.NewTemplate("where", "saying where a decimal is on a line", generateWhichInterval),
		generator.NewTemplate("empty-place", "writing a zero for an empty place", generateEmptyPlace).WithWeight(2),
	)
}

func generateComparisonWithZeros(g *generator.Sampler) *generator.Draft {
	n := sampleDecimal(g, min(g.Level-1, 1), g.SelectByLevel(0, 9, 20), g.SelectByLevel(1, 1, g.SampleInt(1, 2)))
	switch g.SampleInt(1, 3) {
	case 1:
		longer := n.padTo(g.SampleInt(n.places+1, 3))
		return generateComparison(g, g.Shuffle(n, longer)).
			SetFeedback(buggyrules.ZerosMisread, "Look at the end of %s. Does a zero there move any other digit to a new place?", longer)
	case 2:
		if n.digitAt(1) == 0 { // The feedback requires that only shifted has no tenths.
			return nil
		}
		shifted := insertZerosAfterPoint(n, 1)
		return generateComparison(g, g.Shuffle(n, shifted)).
			SetFeedback(buggyrules.ZerosMisread, "The zero after the point in %s matters. It says that there are no tenths.", shifted)
	}
	return generateComparison(g, g.Shuffle(number{}, sampleDecimal(g, 0, 0, g.Level)))
}

func insertZerosAfterPoint(n number, zeroCount int) number {
	return number{n.wholePart()*generator.Pow10(n.places+zeroCount) + n.fractionalDigits(), n.places + zeroCount}
}

func generateSameValue(g *generator.Sampler) *generator.Draft {
	n := sampleDecimal(g, g.SelectByLevel(0, 1, 10), g.SelectByLevel(0, 9, 20), 1)
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateSameValueSelection(g, n)
	}
	same, shifted := n.padTo(g.SampleInt(2, 3)), insertZerosAfterPoint(n, 1).padTo(g.SampleInt(2, 3))
	options := generator.ListOptions(same.String(), shifted.String(), insertZerosAfterPoint(n, 2).String(), number{10 * n.units, 1}.String())
	d := g.NewChoice(options, "Which number has the same value as this one?").AddBuggyAnswer(buggyrules.ZerosMisread, shifted.String())
	return explainSameValue(d, comparison{n, same})
}

// generateSameValueSelection has five options, of which two or three are correct.
func generateSameValueSelection(g *generator.Sampler, n number) *generator.Draft {
	const optionCount = 5
	equals := comparison{n}
	for _, places := range slices.Sorted(slices.Values(g.SampleDistinct(g.SampleInt(2, 3), 2, 4))) {
		equals = append(equals, n.padTo(places))
	}
	correct, shifted := generator.FormatStringers(equals[1:]), insertZerosAfterPoint(n, 1)
	distractors := g.Shuffle(shifted, shifted.padTo(3), shifted.padTo(4), insertZerosAfterPoint(n, 2))
	incorrect := generator.FormatStringers(distractors[:optionCount-len(correct)])
	d := g.NewSelectAll(correct, incorrect, "Which numbers have the same value as this one?").
		AddBuggySelection(buggyrules.ZerosMisread, slices.Concat(correct, incorrect)...)
	return explainSameValue(d, equals)
}

// explainSameValue adds the help for finding equals[1:], which are equals[0] with trailing zeros.
func explainSameValue(d *generator.Draft, equals comparison) *generator.Draft {
	n, digit := equals[0], equals[0].fractionalDigits()
	chart := n.buildChart().WithColumns(0, -3)
	return d.SetDisplay("%s", n).SetModel(chart).
		SetFeedback(buggyrules.ZerosMisread, "A zero straight after the point pushes the %d into a smaller place.", digit).
		SetHint("Find the place of the last digit in %s. That digit must stay in the same place.", n).
		SetChoiceScaffold(listPlaceOptions(1, 0, 2), "In %s, which place is the last digit in?", n).
		AddSolutionLine("%s has %s and %s.", n, english.FormatCount(n.wholePart(), "one"), formatBlankCount(digit, "tenth")).IllustrateLine(chart.HighlightColumn(-1)).
		AddSolutionLine("A zero on the end leaves every digit in its place.").IllustrateLine(equals.buildChart().WithColumns(0, -max(3, equals.countPlaces())).HighlightColumn(-1)).
		AddSolutionLine("So %s.", strings.Join(generator.FormatStringers(equals), " = "))
}

func generateOrderWithZero(g *generator.Sampler) *generator.Draft {
	digits := g.SampleDistinct(2, 1, 9)
	slices.Sort(digits)
	numbers := []number{{}, {digits[0], 1}, {digits[1], 2}, g.SelectByLevel(number{1, 0}, sampleDecimal(g, 0, 1, 2), number{10 * g.SampleNonRound(11, 99), 3})}
	return generateOrder(g, numbers).
		SetFeedback(buggyrules.ZerosMisread, "Look again at %s. The zero after the point says that there are no tenths.", numbers[2])
}

func generateWhichInterval(g *generator.Sampler) *generator.Draft {
	whole := g.Pick(0, 0, 0, 1, 1, 2)
	n, one := sampleDecimal(g, whole, whole, g.Level), generator.Pow10(g.Level)
	intervals := []string{"Between 0 and 1", "Between 1 and 2", "More than 2", "Less than 0"}
	intervals[0], intervals[whole] = intervals[whole], intervals[0]
	line := diagram.NewLine(0, 3*one, one).AsDecimals(n.places)
	d := g.NewChoice(intervals, "Where is this number on a number line?").SetDisplay("%s", n).SetModel(line).
		SetHint("Find the wholes in %s first. The digits after the point add a little more.", n).
		SetScaffold(generator.FormatWholeNumber(whole), "How many wholes does %s have?", n).
		AddSolutionLine("%s has %s.", n, formatBlankCount(whole, "whole")).IllustrateLine(line.Highlight(whole*one)).
		AddSolutionLine("It has %s more, which is less than another whole.", n.fractionalPart().formatInUnits()).IllustrateLine(line.Mark(n.units)).
		AddSolutionLine("So it is %s.", strings.ToLower(intervals[0])).IllustrateLine(line.Mark(n.units).Shade(whole*one, (whole+1)*one))
	if whole == 0 {
		d.AddBuggyAnswer(buggyrules.BelowOneIsNegative, "Less than 0").
			SetFeedback(buggyrules.BelowOneIsNegative, "%s is part of a whole. Is part of a cake more than no cake, or less?", n)
	}
	return d
}

func generateEmptyPlace(g *generator.Sampler) *generator.Draft {
	places := g.SelectByLevel(2, g.SampleInt(2, 3), 3)
	whole, digit := g.SampleInt(1, g.SelectByLevel(9, 20, 60)), g.SampleInt(1, 9)
	n := number{whole*generator.Pow10(places) + digit, places}
	return generatePartsQuestion(g, n, n.listParts()).
		AddBuggyAnswer(buggyrules.ZerosMisread, fmt.Sprintf("%d.%d", whole, digit)).
		SetFeedback(buggyrules.ZerosMisread, "Straight after the point, the %d would mean tenths. Use a zero for each empty place.", digit)
}

package addsubtract

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
	"foothold/internal/english"
)

// sampleAddendsCarryingAt returns addends of digitCount digits, none of them 0, that carry only from the column of
// 10^carryExponent. That column's total is from 12 to 17, so that its digits differ. No column has two equal digits.
func sampleAddendsCarryingAt(g *generator.Sampler, digitCount, carryExponent int) (a, b int) {
	for exponent := range digitCount {
		upper, minLower, maxLower := g.SampleInt(1, 4), 1, 4
		if exponent == carryExponent {
			upper = g.SampleInt(5, 9)
			minLower, maxLower = 12-upper, min(9, 17-upper)
		}
		lower := g.SampleMatching(minLower, maxLower, func(digit int) bool { return digit != upper })
		a, b = a+upper*generator.Pow10(exponent), b+lower*generator.Pow10(exponent)
	}
	return a, b
}

func generateTwoDigitSumExample(g *generator.Sampler) *generator.Draft {
	a, b := sampleAddendsCarryingAt(g, 2, 0)
	return generateColumnSum(g, a, b)
}

func declareAddRegroupLesson(l *generator.LessonDraft) {
	a, b := sampleAddendsCarryingAt(l.Sampler, 2, 0)
	method := blockmethod.NewAddition(a, b)
	first := l.SampleInt(7, 9)
	second := l.SampleMatching(6, 8, func(digit int) bool { return first+digit != a%10+b%10 })
	ones := diagram.NewBlocks(first, second).WithMaxExponent(1)
	l.AddMeaning("Ten ones make one ten.").
		Explore(fmt.Sprintf("Add %d and %d with blocks. Tap each step.", a, b), method.ListCarryingViews(fmt.Sprintf("Here are %d and %d, in tens and ones.", a, b))...).
		AddLine("Trading 10 ones for 1 ten is called carrying.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMissingNumber(strconv.Itoa(first+second-10), "%d + %d = 10 + □", first, second).
				SetPrompt("Join these ones, and trade 10 of them. How many ones are left?").SetDiagram(ones).
				SetHint("Count 10 of the blocks. Then count the rest.")
		}).
		AddLine("%d + %d = %d, so carry 1 ten, and %d ones stay.", first, second, first+second, first+second-10).Illustrate(ones.CombineColumn(0).TradeUp(0, 0))

	l.AddWorkedExample(generateTwoDigitSumExample)
	blockmethod.NewAddition(sampleAddendsCarryingAt(l.Sampler, 2, 0)).ContrastDroppedCarry(l, buggyrules.ForgetsCarry)
	l.AddFadedExamples(generateTwoDigitSumExample)
}

// generateLargeSumExample carries from the hundreds, so that the blanks of a faded example include the carry.
func generateLargeSumExample(g *generator.Sampler) *generator.Draft {
	a, b := sampleAddendsCarryingAt(g, 4, 2)
	return generateColumnSum(g, a, b).SetModel(diagram.NewColumns(written.Add(a, b)))
}

func declareAddLargeLesson(l *generator.LessonDraft) {
	count := l.SampleInt(12, 16)
	var views []item.ModelView
	for exponent := range 3 {
		column, nextPlace := digits.FormatColumnName(exponent), formatPlaceCount(1, exponent+1)
		discs := diagram.NewBlocks(0).AsDiscs().WithMaxExponent(3).Add(0, exponent, count).ClearMarks()
		views = append(views, generator.NewView(fmt.Sprintf("%d %s", count, column), discs.TradeUp(0, exponent),
			"Trade 10 %s for %s, and %d %[1]s stay.", column, nextPlace, count-10))
	}
	hundredCount := l.SampleMatching(12, 18, func(n int) bool { return n != count })
	hundreds := diagram.NewBlocks(0).AsDiscs().WithMaxExponent(3).Add(0, 2, hundredCount).ClearMarks()
	l.AddMeaning("Every place carries in the same way.").
		Explore("Some places have 10 or more. Tap to trade in each place.", views...).
		AddLine("Ten in any place make one in the next place. That one is the carry.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMissingNumber(strconv.Itoa(100*(hundredCount-10)), "%d hundreds = 1000 + □", hundredCount).
				SetPrompt("Trade 10 hundreds. What are the rest worth?").SetDiagram(hundreds).SetHint("Count 10 of the discs. Count the rest in hundreds.")
		}).
		AddLine("Carry 1 thousand, and %d hundreds stay.", hundredCount-10).Illustrate(hundreds.TradeUp(0, 2))

	l.AddWorkedExample(generateLargeSumExample)

	// No column carries, whichever way the two are lined up.
	long := 1000*l.SampleInt(1, 3) + 100*l.SampleInt(1, 4) + 10*l.SampleInt(1, 4) + l.SampleInt(1, 4)
	short := 100*l.SampleInt(4, 5) + 10*l.SampleInt(1, 5) + l.SampleInt(1, 5)
	longText, shortText := strconv.Itoa(long), strconv.Itoa(short)
	l.AddMisconception(buggyrules.LinesUpLeft, "What is %d + %d?", long, short).
		Contrast(
			generator.NewClaim(diagram.NewPlaceValueChart(longText, shortText), "I lined up the last digits. It is %d.", long+short),
			generator.NewClaim(diagram.NewPlaceValueChart(longText, shortText+" "), "I lined up the first digits. It is %d.", long+10*short)).
		AddLine("%d starts with %s, so that digit belongs in the hundreds.", short, formatPlaceCount(short/100, 2)).
		AddLine("Always put the ones under the ones. %d + %d = %d", long, short, long+short)

	l.AddFadedExamples(generateLargeSumExample)
}

// formatPlaceCount returns count with the name of the place of 10^exponent: "3 tens".
func formatPlaceCount(count, exponent int) string {
	return english.FormatCount(count, english.FormatPlaceName(exponent))
}

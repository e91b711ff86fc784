package addsubtract

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

// sampleOperandsTradingAt returns operands of digitCount digits whose subtraction trades only into the column of
// 10^tradeExponent. No digit of theirs or of the difference is 0.
func sampleOperandsTradingAt(g *generator.Sampler, digitCount, tradeExponent int) (minuend, subtrahend int) {
	difference, subtrahend := sampleAddendsCarryingAt(g, digitCount, tradeExponent)
	return difference + subtrahend, subtrahend
}

func generateTwoDigitDifferenceExample(g *generator.Sampler) *generator.Draft {
	a, b := sampleOperandsTradingAt(g, 2, 0)
	return generateColumnSubtraction(g, a, b)
}

func declareSubtractRegroupLesson(l *generator.LessonDraft) {
	a, b := sampleOperandsTradingAt(l.Sampler, 2, 0)
	method := blockmethod.NewSubtraction(a, b)
	renamed := 10*l.SampleInt(3, 6) + l.SampleMatching(1, 6, func(ones int) bool { return ones != a%10 })
	blocks := diagram.NewBlocks(renamed)
	l.AddMeaning("One ten can be traded for ten ones.").
		Explore(fmt.Sprintf("Take %d away from %d. Tap each step.", b, a),
			generator.NewView("Start", method.BuildPair(0), "There are %d ones. That is not enough to take away %d.", a%10, b%10),
			generator.NewView("Trade a ten", method.BuildPair(1), "Now there are %d tens and %d ones. That is still %d.", a/10-1, a%10+10, a),
			generator.NewView("Take the ones", method.BuildPair(2), "Now there are enough. %d − %d = %d", a%10+10, b%10, (a-b)%10),
			generator.NewView("Take the tens", method.BuildPair(3), "Take away %s. %s = %s", formatPlaceCount(b/10, 1), method.Calculation, method.Result)).
		AddLine("Trading gives you more ones, but the number stays the same.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMissingNumber(strconv.Itoa(renamed%10+10), "%d = %d + □", renamed, renamed/10*10-10).
				SetPrompt("Trade 1 ten. How many ones will there be?").SetDiagram(blocks).SetHint("The ten becomes ten more ones. Add the ones that are already there.")
		}).
		AddLine("%d is also %d tens and %d ones.", renamed, renamed/10-1, renamed%10+10).Illustrate(blocks.TradeDown(0, 1))

	l.AddWorkedExample(generateTwoDigitDifferenceExample)

	// If the ones differ by 5, swapping them gives the correct ones digit, which would hide the mistake.
	for a, b = sampleOperandsTradingAt(l.Sampler, 2, 0); b%10-a%10 == 5; {
		a, b = sampleOperandsTradingAt(l.Sampler, 2, 0)
	}
	swappedA, swappedB := a-a%10+b%10, b-b%10+a%10
	takeAway := func(blocks diagram.Blocks, n int) diagram.Blocks {
		return blocks.Remove(0, 0, n%10).Remove(0, 1, n/10)
	}
	l.AddMisconception(buggyrules.SmallerFromLarger, "What is %d − %d?", a, b).
		Contrast(
			generator.NewClaim(takeAway(diagram.NewBlocks(a).TradeDown(0, 1).ClearMarks(), b), "For the ones I did %d − %d. It is %d.", a%10+10, b%10, a-b),
			generator.NewClaim(takeAway(diagram.NewBlocks(swappedA), swappedB), "For the ones I did %d − %d. It is %d.", b%10, a%10, swappedA-swappedB)).
		AddLine("Swapping the ones digits works out %d − %d. That is a different question.", swappedA, swappedB).
		AddLine("When there are not enough ones, trade a ten. %d − %d = %d", a, b, a-b)

	l.AddFadedExamples(generateTwoDigitDifferenceExample)
}

// generateLargeDifferenceExample trades a thousand, so that the blanks of a faded example follow the trade.
func generateLargeDifferenceExample(g *generator.Sampler) *generator.Draft {
	a, b := sampleOperandsTradingAt(g, 4, 2)
	return generateColumnSubtraction(g, a, b).SetModel(diagram.NewColumns(written.Subtract(a, b)))
}

// sampleAcrossTwoZeros returns the operands of a subtraction such as 4003 − 1257.
func sampleAcrossTwoZeros(g *generator.Sampler) (minuend, subtrahend int) {
	return 1000*g.SampleInt(3, 5) + g.SampleInt(1, 4), 1000 + 100*g.SampleInt(1, 8) + 10*g.SampleInt(1, 8) + g.SampleInt(5, 9)
}

func declareSubtractLargeLesson(l *generator.LessonDraft) {
	a, b := sampleAcrossTwoZeros(l.Sampler)
	method := blockmethod.NewSubtraction(a, b)
	l.AddMeaning("Any place can be traded for ten of the next place down.").
		Explore(fmt.Sprintf("In %d − %d, there are not enough ones to take away %d. Tap each trade.", a, b, b%10),
			generator.NewView("Start", method.BuildPair(0), "There are no tens or hundreds to trade, so go to the thousands."),
			generator.NewView("Trade a thousand", method.BuildPair(1), "1 thousand makes 10 hundreds."),
			generator.NewView("Trade a hundred", method.BuildPair(2), "1 hundred makes 10 tens, and 9 hundreds are left."),
			generator.NewView("Trade a ten", method.BuildPair(3), "1 ten makes 10 ones. Now there are %d ones, which is enough.", a%10+10)).
		AddLine("Trade one place at a time. The value never changes.").
		AddLine("%d + 900 + 90 + %d = %d", a-a%10-1000, a%10+10, a)

	l.AddWorkedExample(generateLargeDifferenceExample)

	a, b = sampleAcrossTwoZeros(l.Sampler)
	newClaim := func(value int) generator.Claim {
		return generator.NewClaim(blockmethod.NewSubtraction(value, b).BuildBlocks(3).ClearMarks(),
			"After trading I have %d thousands. It is %d.", value/1000-1, value-b)
	}
	l.AddMisconception(buggyrules.BorrowsAcrossZero, "What is %d − %d?", a, b).
		Contrast(newClaim(a), newClaim(a+1000)).
		AddLine("The new hundreds, tens and ones all came from 1 thousand.").
		AddLine("That leaves only %d thousands, so %d − %d = %d.", a/1000-1, a, b, a-b)

	l.AddFadedExamples(generateLargeDifferenceExample)
}

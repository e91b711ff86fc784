package multiplydivide

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func declareDivideOneDigitLesson(l *generator.LessonDraft) {
	// A division trades as many tens as its multiplication carries.
	tradingOne, tradingMore := sampleLessonFactors(l.Sampler)
	quotient, divisor := tradingOne[0].number, tradingOne[0].digit
	dividend := quotient * divisor
	method, onesCount := blockmethod.NewDivision(dividend, divisor), quotient%10*divisor
	tensShared := diagram.NewSideBySide(method.BuildBlocks(0).Share(1), diagram.NewColumns(method.Calculation).WithSteps(0, 1))
	l.AddMeaning("Share the biggest place first.").
		Explore(fmt.Sprintf("Share %d into %d equal rows. Tap each step.", dividend, divisor),
			generator.NewView("Start", method.BuildPair(0), "There are %d tens and %d ones to share.", dividend/10, dividend%10),
			generator.NewView("Share the tens", tensShared, "Each row gets %s, and 1 ten is left over.", english.FormatCount(quotient/10, "ten")),
			generator.NewView("Trade the spare ten", method.BuildPair(1), "It makes 10 ones. The small 1 shows that there are now %d ones.", onesCount),
			generator.NewView("Share the ones", method.BuildPair(2), "Each row gets %d ones. %s", quotient%10, formatDivisionEquation(dividend, divisor))).
		AddLine("This is short division. What is left over is traded into the next place.").
		AddLine("The answer to a division is called the quotient.")

	l.AddWorkedExample(newExample(generateDivision, tradingMore...))

	quotient, divisor = tradingOne[1].number, tradingOne[1].digit
	dividend = quotient * divisor
	method = blockmethod.NewDivision(dividend, divisor)
	untradedQuotient := quotient/10*10 + dividend%10/divisor
	l.AddMisconception(buggyrules.DropsPartialRemainders, "What is %s?", method.Calculation).
		Contrast(
			generator.NewClaim(method.BuildBlocks(2).ClearMarks(), "I traded the spare ten, then shared %d ones. It is %d.", dividend%10+10, quotient),
			generator.NewClaim(method.BuildBlocks(0).Share(1).Share(0).ClearMarks(), "I shared each place without trading. It is %d.", untradedQuotient)).
		AddLine("With %d in each row, 1 ten and %s are still to share.", untradedQuotient, english.FormatCount(dividend%10%divisor, "one")).
		AddLine("Trade the spare ten, then share all the ones. %s", formatDivisionEquation(dividend, divisor))

	l.AddFadedExamples(newExample(generateDivision, slices.Concat(tradingOne[2:], tradingMore)...))
}

// sampleQuotientsWithZeroTens returns, in random order, quotients such as 204 with a divisor of 2 or 3. Each dividend
// has 1 ten.
func sampleQuotientsWithZeroTens(g *generator.Sampler) (pairs []factorPair) {
	for divisor := 2; divisor <= 3; divisor++ {
		for hundreds := 1; hundreds*divisor <= 6; hundreds++ {
			for ones := 12 / divisor; ones*divisor <= 18; ones++ {
				pairs = append(pairs, factorPair{100*hundreds + ones, divisor})
			}
		}
	}
	return g.Shuffle(pairs...)
}

func declareZerosInDivisionLesson(l *generator.LessonDraft) {
	pairs := sampleQuotientsWithZeroTens(l.Sampler)
	quotient, divisor := pairs[0].number, pairs[0].digit
	dividend := quotient * divisor
	method := blockmethod.NewDivision(dividend, divisor)
	l.AddMeaning("Sometimes a place has too few to share.").
		Explore(fmt.Sprintf("Share %d into %d equal rows. Watch the tens.", dividend, divisor),
			generator.NewView("Start", method.BuildPair(0), "There are %d hundreds, 1 ten and %d ones to share.", dividend/100, dividend%10),
			generator.NewView("Share the hundreds", method.BuildPair(1), "Each row gets %s.", english.FormatCount(quotient/100, "hundred")),
			generator.NewView("Try the tens", method.BuildPair(2), "One ten is too few, so each row gets 0 tens. Trade it for ones."),
			generator.NewView("Share the ones", method.BuildPair(3), "Each row gets %d ones. %s", quotient%10, formatDivisionEquation(dividend, divisor))).
		AddLine("The 0 is a place holder. It shows that each share has no tens.")

	l.AddWorkedExample(newExample(generateDivision, pairs[2:]...))

	quotient, divisor = pairs[1].number, pairs[1].digit
	dividend = quotient * divisor
	shortened := quotient/100*10 + quotient%10
	newClaim := func(share int) generator.Claim {
		return generator.NewClaim(diagram.NewBlocks(slices.Repeat([]int{share}, divisor)...).WithMaxExponent(2), "Each of the %d shares is %d.", divisor, share)
	}
	l.AddMisconception(buggyrules.DropsZeroInQuotient, "What is %s?", formatDivision(dividend, divisor)).
		Contrast(newClaim(quotient), newClaim(shortened)).
		AddLine("Without the 0, the hundreds turn into tens. %s, which is far too small.", formatProductEquation(divisor, shortened)).
		AddLine("Multiply to check a quotient: %s.", formatProductEquation(divisor, quotient))

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateDivision(g, 10*g.SampleNonRound(12, 24), g.SampleInt(2, 3))
	}, 1)
	l.AddFadedExample(newExample(generateDivision, pairs[2:]...), 2)
}

// newLongDivisionExample returns an item template whose examples start from the empty columns. Their remainder is from
// minRemainder to maxRemainder.
func newLongDivisionExample(minRemainder, maxRemainder int) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		divisor := g.Pick(12, 13, 14, 15)
		dividend := divisor*(10*g.SampleInt(2, 3)+g.SampleInt(4, 6)) + g.SampleInt(minRemainder, maxRemainder)
		return generateLongDivision(g, dividend, divisor).SetModel(diagram.NewColumns(newWrittenDivision(dividend, divisor)))
	}
}

func declareDivideTwoDigitLesson(l *generator.LessonDraft) {
	divisor, ones := l.Pick(12, 13, 14, 15), l.SampleInt(5, 7)
	dividend, tenGroups := (20+ones)*divisor, formatProduct(10, divisor)
	line := diagram.NewLine(0, 30*divisor, 10*divisor).Highlight(dividend)
	ten := line.JumpAs(0, 10*divisor, tenGroups)
	twenty := ten.JumpAs(10*divisor, 20*divisor, tenGroups)
	l.AddMeaning("Take away tens of groups, then single groups.").SetDisplay("%s", formatDivision(dividend, divisor)).
		Explore(fmt.Sprintf("How many %ds make %d? Try each number of groups.", divisor, dividend),
			generator.NewView("10 groups", ten, "They use %d, and there is room for at least 10 more groups.", 10*divisor),
			generator.NewView("20 groups", twenty, "They use %d, which leaves %d.", 20*divisor, ones*divisor),
			generator.NewView("30 groups", twenty.JumpAs(20*divisor, 30*divisor, tenGroups), "They need %d, which is too many. So the tens digit is 2.", 30*divisor),
			generator.NewView(strconv.Itoa(20+ones)+" groups", twenty.JumpAs(20*divisor, dividend, formatProduct(ones, divisor)),
				"%d more groups use the last %d. %s", ones, ones*divisor, formatDivisionEquation(dividend, divisor))).
		AddLine("Long division finds the tens digit of the quotient first.").
		AddLine("Then it divides what is left, to find the ones digit.")

	l.AddWorkedExample(newLongDivisionExample(0, 0))

	divisor, ones = l.Pick(12, 13, 14, 15), l.SampleInt(3, 6)
	remainder := l.SampleInt(2, 9)
	dividend = (20+ones)*divisor + remainder
	newClaim := func(onesDigit int) generator.Claim {
		used := (20 + onesDigit) * divisor
		jumps := diagram.NewOpenLine(0, 20*divisor, used, dividend).JumpAs(0, 20*divisor, formatProduct(20, divisor)).
			JumpAs(20*divisor, used, formatProduct(onesDigit, divisor)).JumpAs(used, dividend, fmt.Sprintf("%d left", dividend-used))
		return generator.NewClaim(jumps, "It is %d, with a remainder of %d.", 20+onesDigit, dividend-used)
	}
	l.AddMisconception(buggyrules.StopsDividingEarly, "What is %s?", formatDivision(dividend, divisor)).
		Contrast(newClaim(ones), newClaim(ones-1)).
		AddLine("With %d left, another group of %d still fits.", remainder+divisor, divisor).
		AddLine("A remainder is always less than the divisor. %s = %s", formatDivision(dividend, divisor), newWrittenDivision(dividend, divisor).MustWork().Result)

	l.AddFadedExamples(newLongDivisionExample(2, 9))
}

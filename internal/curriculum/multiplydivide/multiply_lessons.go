package multiplydivide

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/blockmethod"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// factorPair is a number of several digits, and a digit.
type factorPair struct{ number, digit int }

// sampleLessonFactors returns, in random order, the pairs with a digit of 3 or 4 whose product is below 100 and does not
// end in 0. Those in carryingOne carry 1 ten, and those in carryingMore carry 2 or 3.
func sampleLessonFactors(g *generator.Sampler) (carryingOne, carryingMore []factorPair) {
	for digit := 3; digit <= 4; digit++ {
		for number := 13; number*digit < 100; number++ {
			switch onesProduct := number % 10 * digit; {
			case onesProduct > 20:
				carryingMore = append(carryingMore, factorPair{number, digit})
			case onesProduct > 10 && onesProduct < 20 && onesProduct != number:
				carryingOne = append(carryingOne, factorPair{number, digit})
			}
		}
	}
	return g.Shuffle(carryingOne...), g.Shuffle(carryingMore...)
}

// newExample returns an item template that passes one of pairs to generate.
func newExample(generate func(g *generator.Sampler, number, digit int) *generator.Draft, pairs ...factorPair) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		pair := g.Pick(pairs...)
		return generate(g, pair.number, pair.digit)
	}
}

func declareMultiplyOneDigitLesson(l *generator.LessonDraft) {
	carryingOne, carryingMore := sampleLessonFactors(l.Sampler)
	multiplicand, digit := carryingOne[0].number, carryingOne[0].digit
	method := blockmethod.NewMultiplication(multiplicand, digit)
	tens, ones, rowCount := 10*l.SampleInt(1, 3), l.SampleInt(7, 9), l.SampleInt(3, 5)
	area := diagram.NewAreaModel(strconv.Itoa(rowCount), fmt.Sprintf("%d + %d", tens, ones))
	l.AddMeaning("Multiply the ones, then the tens.").
		Explore(fmt.Sprintf("Work out %s with blocks. Tap each step.", method.Calculation),
			method.ListCarryingViews(fmt.Sprintf("Here are %d rows of %d.", digit, multiplicand))...).
		AddLine("A rectangle can stand for the blocks. This one is %d rows of %d, split into %d and %d.", rowCount, tens+ones, tens, ones).Illustrate(area).
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMissingNumber(strconv.Itoa(rowCount*ones), "%s = %d + □", formatProduct(rowCount, tens+ones), rowCount*tens).
				SetPrompt("The tens part is %s. What is the ones part?", formatProductEquation(rowCount, tens)).
				SetDiagram(area.RevealCells(1).HighlightCell(1)).
				SetHint("The highlighted part is %s.", formatProduct(rowCount, ones))
		}).
		AddLine("%s, so the product is %d + %d = %d.", formatProductEquation(rowCount, ones), rowCount*tens, rowCount*ones, rowCount*(tens+ones)).
		Illustrate(area.WorkCell(1))

	l.AddWorkedExample(newExample(generateShortMultiplication, carryingMore...))
	blockmethod.NewMultiplication(carryingOne[1].number, carryingOne[1].digit).ContrastDroppedCarry(l, buggyrules.DropsCarryInProduct)
	l.AddFadedExamples(newExample(generateShortMultiplication, slices.Concat(carryingOne[2:], carryingMore)...))
}

// generateLongProductExample multiplies by a number in the twenties, so that its tens row is not just a shift.
func generateLongProductExample(g *generator.Sampler) *generator.Draft {
	return generateLongMultiplication(g, g.SampleMatching(31, 48, func(n int) bool { return n%5 != 0 }), g.SampleInt(23, 26))
}

func declareMultiplyTwoDigitLesson(l *generator.LessonDraft) {
	a, ones := l.SampleNonRound(16, 24), l.SampleInt(2, 5)
	array := diagram.NewArray(10+ones, a).AsSquares().WithSideCounts()
	onesRows := array.ShadeRows(ones, diagram.Primary, formatProductEquation(a, ones))
	bothRows := onesRows.ShadeRows(10, diagram.Secondary, formatProductEquation(a, 10))
	l.AddMeaning("Split a big product into two easy ones.").SetDisplay("%s", formatProduct(a, 10+ones)).
		Explore("Count the squares in two parts. Tap each step.",
			generator.NewView("Start", array.ShadeRows(10+ones, diagram.Blank, ""), "There are %d rows of %d. Split %[1]d into %[3]d and 10.", 10+ones, a, ones),
			generator.NewView(fmt.Sprintf("Shade %d rows", ones), onesRows.ShadeRows(10, diagram.Blank, ""), "%d rows of %d make %d.", ones, a, a*ones),
			generator.NewView("Shade 10 rows", bothRows, "10 more rows make %d. Together, %d + %[1]d = %[3]d.", 10*a, a*ones, a*(10+ones))).
		AddLine("Long multiplication has a row for the ones and a row for the tens.").
		AddLine("Adding the two rows gives the product.")

	l.AddWorkedExample(generateLongProductExample)

	multiplicand := l.SampleMatching(14, 16, func(n int) bool { return n != a })
	ones = l.SampleInt(2, 3)
	newClaim := func(secondRowCount int) generator.Claim {
		rows := diagram.NewArray(ones+secondRowCount, multiplicand).AsSquares().WithSideCounts().
			ShadeRows(ones, diagram.Primary, strconv.Itoa(multiplicand*ones)).ShadeRows(secondRowCount, diagram.Secondary, strconv.Itoa(multiplicand*secondRowCount))
		return generator.NewClaim(rows, "I added %d and %d. It is %d.", multiplicand*ones, multiplicand*secondRowCount, multiplicand*(ones+secondRowCount))
	}
	l.AddMisconception(buggyrules.NoPlaceHolder, "What is %s?", formatProduct(multiplicand, 10+ones)).
		Contrast(newClaim(10), newClaim(1)).
		AddLine("The 1 in %d stands for 10 rows. Multiplying by 1 counts just 1 of them.", 10+ones).
		AddLine("The second product counts tens, so it ends in 0: %s.", formatProductEquation(multiplicand, 10))

	l.AddFadedExamples(generateLongProductExample)
}

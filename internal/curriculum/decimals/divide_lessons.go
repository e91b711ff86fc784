package decimals

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

func declareDivideByWholeLesson(l *generator.LessonDraft) {
	products := l.Shuffle(listProductsCarryingOne()...)
	product, method := products[0], products[0].newDivisionMethod()
	ones, tenths := method.Steps[0], method.Steps[1]
	onesShared := diagram.NewSideBySide(method.BuildBlocks(0).Share(0), diagram.NewColumns(method.Calculation).WithSteps(0, 1))
	l.AddMeaning("Share the ones, then the tenths.").
		Explore("A flat is one whole, and a rod is one tenth. Share the blocks.",
			generator.NewView("Start", method.BuildPair(0), "The top row is the pile to share: %s. Share it among the %d empty rows.", product.total(), product.count),
			generator.NewView("Share the ones", onesShared, "Each row below gets %d, and 1 one is left in the pile.", ones.Result),
			generator.NewView("Trade 1 one", method.BuildPair(1), "That one makes 10 tenths. Now there are %d tenths to share.", tenths.Terms[0]),
			generator.NewView("Share the tenths", method.BuildPair(2), "Each row below gets %d tenths. %s = %s", tenths.Result, method.Calculation, method.Result)).
		AddLine("Trade what is left into the next place, and keep sharing.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			shares := equalGroups{number{g.Pick(3, 4), 1}, 4}
			total := shares.total()
			return g.NewExpression(fmt.Sprintf("%s ÷ %d", total, shares.count), shares.groupSize.String()).SetDiagram(diagram.NewTenthsGrid(total.units)).
				SetHint("%s is %s. Share them among %d.", total, total.formatInUnits(), shares.count)
		}).
		AddLine("Sharing tenths gives tenths. So the point in the quotient goes above the point in the number shared.").
		Illustrate(diagram.NewColumns(method.Calculation).WithAllSteps())

	// The quotient has 2 decimal places, so the example shows both appended zeros.
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft {
		return g.NewWrittenMethod(written.Divide(g.Pick(5, 7, 9), 4, written.AsDecimal))
	})
	contrastRemainderAsDecimal(l)

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generateDivisionByWhole(g, products[1]) }, 1)
	l.Level = item.MaxLevel
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateDivisionByWhole(g, equalGroups{number{10*g.SampleInt(14, 19) + g.SampleInt(6, 9), 2}, g.SampleInt(3, 4)})
	}, 2)
}

func contrastRemainderAsDecimal(l *generator.LessonDraft) {
	const divisor = 5
	wholePart, remainder := l.SampleInt(1, 2), l.SampleInt(3, 4)
	dividend := divisor*wholePart + remainder
	correct, incorrect := equalGroups{number{10 * dividend / divisor, 1}, divisor}, equalGroups{number{10*wholePart + remainder, 1}, divisor}
	unshared := number{10*dividend - incorrect.total().units, 1}
	incorrectBar := diagram.NewBarModel("").AddUnits(divisor, incorrect.groupSize.units, incorrect.groupSize.String(), diagram.Primary).
		AddDifference(unshared.units, "").WithTotal(generator.FormatWholeNumber(dividend))
	l.AddMisconception(buggyrules.RemainderAsDecimal, "What is %d ÷ %d, as a decimal?", dividend, divisor).
		Contrast(
			generator.NewClaim(correct.buildPiecesBar(), "I shared the remainder as tenths. It is %s.", correct.groupSize),
			generator.NewClaim(incorrectBar, "I wrote the remainder after the point. It is %s.", incorrect.groupSize)).
		AddLine("%d shares of %s make only %s, so some is still not shared.", divisor, incorrect.groupSize, incorrect.total().formatTrimmed()).
		AddLine("Trade the remainder of %d for %d tenths. Each share gets %d more tenths.", remainder, 10*remainder, correct.groupSize.digitAt(1))
}

func declareDivideByDecimalsLesson(l *generator.LessonDraft) {
	digits := l.Shuffle(3, 4, 6, 7)
	pieces := equalGroups{number{digits[0], 1}, digits[1]}
	var views []item.ModelView
	for exponent, label := range []string{"Start", "Both × 10", "Both × 100"} {
		scaled := equalGroups{number{pieces.groupSize.units * generator.Pow10(exponent), 1}, pieces.count}
		views = append(views, generator.NewView(label, scaled.buildPiecesBar(), "%d pieces of %s fit, so %[3]s ÷ %[2]s = %[1]d.",
			scaled.count, scaled.groupSize.formatTrimmed(), scaled.total().formatTrimmed()))
	}
	l.AddMeaning("Dividing asks how many pieces fit.").
		Explore("Make the length and the pieces larger together. Count the pieces.", views...).
		AddLine("The length is the dividend, and the size of a piece is the divisor.").
		AddLine("Multiply both by the same number, and the quotient stays the same.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			asked := equalGroups{number{digits[2], 1}, digits[3]}
			total := asked.total()
			return g.NewMissingNumber(generator.FormatWholeNumber(total.units), "%s ÷ %s = □ ÷ %d", total, asked.groupSize, asked.groupSize.units).
				SetDiagram(asked.buildPiecesBar()).SetHint("%s was multiplied by 10. Do the same to %s.", asked.groupSize, total)
		}).
		AddLine("Now the divisor is a whole number, so the division is easier.")

	// Each example has a different quotient, and the last a divisor in hundredths.
	generateExample := func(places, quotient int) func(*generator.Sampler) *generator.Draft {
		return func(g *generator.Sampler) *generator.Draft {
			units := g.SampleMatching(2, 9, func(n int) bool { return n != quotient && n*quotient%10 != 0 })
			return generateDivisionByDecimal(g, number{units, places}, number{quotient, 0})
		}
	}
	l.AddWorkedExample(generateExample(1, 5))

	pieces = equalGroups{number{l.Pick(2, 3, 4), 1}, 8}
	total, size, incorrect := pieces.total(), pieces.groupSize, number{pieces.count, 1}
	incorrectSize := size.units * incorrect.units
	incorrectBar := diagram.NewBarModel("").AddPart(incorrectSize, "", diagram.Primary).AddDifference(10*total.units-incorrectSize, "").WithTotal(total.String())
	l.AddMisconception(buggyrules.DividingMakesSmaller, "What is %s ÷ %s?", total, size).
		Contrast(
			generator.NewClaim(pieces.buildPiecesBar(), "Lots of small pieces fit. It is %d.", pieces.count),
			generator.NewClaim(incorrectBar, "Dividing makes a number smaller. It is %s.", incorrect)).
		AddLine("An answer of %s would mean that not even one piece of %s fits into %s.", incorrect, size, total).
		AddLine("Multiply both numbers by 10: %s ÷ %s = %d ÷ %d = %d.", total, size, total.units, size.units, pieces.count)

	l.AddFadedExample(generateExample(1, 9), 1)
	l.AddFadedExample(generateExample(2, l.Pick(4, 6, 8)), 2)
}

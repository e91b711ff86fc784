package decimals

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareSizeOfAnswersLesson(l *generator.LessonDraft) {
	amount, length := l.Pick(8, 12, 16, 20), l.Pick(4, 6)
	var productViews, quotientViews []item.ModelView
	meanings := []string{"one lot", "two lots", "half", "a quarter"}
	for index, operand := range []number{{100, 2}, {200, 2}, {50, 2}, {25, 2}} {
		text, product := operand.formatTrimmed(), amount*operand.units/100
		productViews = append(productViews, generator.NewView("× "+text, buildProductBars(amount, product), "This is %s of %d, so %[2]d × %s = %d.", meanings[index], amount, text, product))
		pieces := equalGroups{operand, 100 * length / operand.units}
		quotientViews = append(quotientViews, generator.NewView("÷ "+text, pieces.buildPiecesBar(), "%d pieces fit, so %d ÷ %s = %[1]d.", pieces.count, length, text))
	}
	l.AddMeaning("Multiplying can make a number smaller.").
		Explore("Multiply by each number. Compare the product with the start.", productViews...).
		AddLine("Multiplying by a number between 0 and 1 takes only part, so the product is smaller.").Illustrate(*productViews[2].Diagram)
	l.AddMeaning("Dividing can make a number larger.").
		Explore("Dividing asks how many pieces fit. Change the size of the pieces.", quotientViews...).
		AddLine("Pieces smaller than 1 fit more times than wholes do, so the quotient is larger.")

	// Each dividend is small enough for buildBars to draw all its pieces.
	dividends, tenths := l.Shuffle(4, 5), l.Shuffle(6, 7, 8)
	l.AddWorkedExample(scaling{number{dividends[0], 0}, number{tenths[0], 1}, false}.generateComparison)

	start := l.Pick(6, 10, 14, 18)
	l.AddMisconception(buggyrules.MultiplyingMakesBigger, "What is %d × 0.5?", start).
		Contrast(
			generator.NewClaim(buildProductBars(start, start/2), "It is half of %d, which is %d.", start, start/2),
			generator.NewClaim(buildProductBars(start, 2*start), "Multiplying makes a number bigger. It is %d.", 2*start)).
		AddLine("%d is 2 lots of %d. But 0.5 is only half of one lot.", 2*start, start).
		AddLine("0.5 is less than 1, so the product is less than %d: %[1]d × 0.5 = %d.", start, start/2)

	l.AddFadedExample(scaling{sampleDecimal(l.Sampler, 11, 30, 0), number{tenths[1], 1}, true}.generateComparison, 1)
	l.AddFadedExample(scaling{number{dividends[1], 0}, number{tenths[2], 1}, false}.generateComparison, 2)
}

// buildProductBars returns start above product, which is at most twice start. The scale is the same for every product.
func buildProductBars(start, product int) *diagram.BarModel {
	return diagram.NewBarModel("Start").AddPart(start, generator.FormatWholeNumber(start), diagram.Primary).AddDifference(start, "").
		AddRow("Product").AddPart(product, generator.FormatWholeNumber(product), diagram.Secondary)
}

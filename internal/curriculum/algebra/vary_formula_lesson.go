package algebra

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareVaryAFormulaLesson(l *generator.LessonDraft) {
	length, width := l.SampleInt(3, 5), 2
	var views []item.ModelView
	for _, change := range []struct {
		label                     string
		lengthFactor, widthFactor int
		effect                    string
	}{
		{"Start", 1, 1, "This is the area to compare with."}, {"Double l", 2, 1, "The area has doubled."},
		{"Triple w", 1, 3, "The area has tripled."}, {"Double both", 2, 2, "The area is 4 times as large."},
	} {
		columnCount, rowCount := length*change.lengthFactor, width*change.widthFactor
		views = append(views, generator.NewView(change.label, diagram.NewArray(rowCount, columnCount).AsSquares().WithSideCounts(),
			"A = %d × %d = %d. %s", columnCount, rowCount, columnCount*rowCount, change.effect))
	}
	l.AddMeaning("Change an input, and the result of a formula changes.").
		Explore("The area of this rectangle is A = lw. Change its length l or its width w.", views...).
		AddLine("Letters whose values can change are called variables.").
		AddLine("To find the effect of a change, try numbers before and after it.").
		Ask(generateSpreadsheetCell).
		AddLine("A spreadsheet does this for you: one formula, with new inputs in each row.")

	l.AddWorkedExample(generateInputIncrease)

	rate, entry := l.SampleInt(3, 6), l.SampleInt(7, 10)
	rateLabel, before, after := generator.FormatWholeNumber(rate), 2*rate+entry, 4*rate+entry
	doubled := buildValueBar(2, rate, rateLabel, entry).AddUnits(2, rate, rateLabel, diagram.Primary).AddPart(entry, generator.FormatWholeNumber(entry), diagram.Secondary)
	l.AddMisconception(AssumesProportion, "A fair with n rides costs C = %dn + %d. With 2 rides it costs $%d. What about 4 rides?", rate, entry, before).
		Contrast(
			generator.NewClaim(buildValueBar(4, rate, rateLabel, entry).WithTotal(generator.FormatWholeNumber(after)), "I put 4 into the formula. It costs $%d.", after),
			generator.NewClaim(doubled.WithTotal(generator.FormatWholeNumber(2*before)), "I doubled the cost. It costs $%d.", scaleInProportion(before, 2))).
		AddLine("Doubling the whole cost pays the $%d entry twice.", entry).
		AddLine("Doubling an input does not always double the result, so test it.")

	l.AddFadedExample(generateInputIncrease, 1)
	l.Level = 2
	l.AddFadedExample(generateInputScaling, 2)
}

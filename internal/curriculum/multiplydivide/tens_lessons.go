package multiplydivide

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// sampleDistinctDigits returns a two-digit number whose digits are different, and from 2 to maxDigit.
func sampleDistinctDigits(g *generator.Sampler, maxDigit int) int {
	pair := g.SampleDistinct(2, 2, maxDigit)
	return 10*pair[0] + pair[1]
}

func declareMultiplyByTensLesson(l *generator.LessonDraft) {
	n := sampleDistinctDigits(l.Sampler, 4)
	newBlocks := func(number int) diagram.Blocks { return diagram.NewBlocks(number).WithMaxExponent(3) }
	tens, ones := n/10, n%10
	undone := placeShift{sampleDistinctDigits(l.Sampler, 9), 1}.toDivision()
	l.AddMeaning("Multiplying by 10 makes every block 10 times as large.").
		Explore("Multiply by 10, then by 10 again. Watch where the blocks go.",
			generator.NewView("Start", newBlocks(n), "%d is %d tens and %d ones.", n, tens, ones),
			generator.NewView("× 10", newBlocks(10*n), "Tens become hundreds, and ones become tens. %s", formatProductEquation(n, 10)),
			generator.NewView("× 10 again", newBlocks(100*n), "They move one more place. That is × 100 in all. %s", formatProductEquation(n, 100))).
		AddLine("Multiplying by 10 moves every digit one place left. Dividing by 10 moves it back.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewExpression(undone.formatExpression(), generator.FormatWholeNumber(undone.to)).SetPrompt("Follow the arrows. What number do the digits make?").
				SetDiagram(undone.newChart().ClearRow(1)).SetHint("The hundreds digit moves to the tens. The tens digit moves to the ones.")
		}).
		AddLine("%s = %d. Dividing moves digits to the right, where they are worth less.", undone.formatExpression(), undone.to).Illustrate(undone.newChart())

	sampleShift := func(placeCount int) placeShift { return placeShift{sampleDistinctDigits(l.Sampler, 9), placeCount} }
	l.AddWorkedExample(sampleShift(2).generateProduct)

	round := 10 * sampleDistinctDigits(l.Sampler, 9)
	correct, incorrect := placeShift{round, 2}.toMultiplication(), placeShift{round, 1}.toMultiplication()
	l.AddMisconception(buggyrules.CountsZerosOnce, "What is %s?", correct.formatExpression()).
		Contrast(
			generator.NewClaim(correct.newChart().WithLabels(), "Every digit moves 2 places. It is %s.", generator.FormatWholeNumber(correct.to)),
			generator.NewClaim(incorrect.newChart().WithLabels().WithColumns(4, 0), "It must end in two zeros, like 100. It is %d.", incorrect.to)).
		AddLine("In %d the digits have moved only one place. That is %s.", incorrect.to, incorrect.formatExpression()).
		AddLine("The zero in %d moves too: %s = %s.", round, correct.formatExpression(), generator.FormatWholeNumber(correct.to))

	l.AddFadedExample(sampleShift(2).generateQuotient, 1)
	l.AddFadedExample(sampleShift(1).generateProduct, 2)
}

func declareRoundMultiplesLesson(l *generator.LessonDraft) {
	rowCount, rowSize := 3, l.Pick(4, 6, 7)
	var views []item.ModelView
	for exponent := range 3 {
		f := scaledFact{rowCount, rowSize, exponent}
		views = append(views, generator.NewView(formatProduct(rowCount, f.rowValue()), f.labelAllRows(f.formatDiscs(f.discCount())),
			"%d × %s = %s. That is %d.", rowCount, f.formatDiscs(rowSize), f.formatDiscs(f.discCount()), f.total()))
	}
	built := scaledFact{2, l.Pick(3, 4, 6), 1}
	l.AddMeaning("One table fact works for ones, tens and hundreds.").
		Explore("Change what each disc is worth. Watch the number of discs.", views...).
		AddLine("There are always %s discs. Only their place value changes.", formatProductEquation(rowCount, rowSize)).
		Ask(built.generateBlockProduct).
		AddLine("%d × %s = %s, which is %d.", built.rowCount, built.formatDiscs(built.rowSize), built.formatDiscs(built.discCount()), built.total()).
		Illustrate(built.labelAllRows(generator.FormatWholeNumber(built.total())))

	rowSizes := l.Shuffle(6, 7, 8, 9)
	sampleFact := func(index, exponent int) scaledFact { return scaledFact{l.Pick(3, 4), rowSizes[index], exponent} }
	l.AddWorkedExample(sampleFact(0, 1).generateProduct)

	tens := scaledFact{l.Pick(4, 6), 5, 1}
	ones := scaledFact{tens.rowCount, tens.rowSize, 0}
	l.AddMisconception(buggyrules.CountsZerosOnce, "What is %s?", formatProduct(tens.rowCount, tens.rowValue())).
		Contrast(
			generator.NewClaim(tens.newArray(), "That is %s, so it is %d.", tens.formatDiscs(tens.discCount()), tens.total()),
			generator.NewClaim(ones.newArray(), "%s. That already ends in a zero, like %d. So it is %d.",
				formatProductEquation(ones.rowCount, ones.rowSize), tens.rowValue(), ones.total())).
		AddLine("The zero in %d comes from the table fact. Each disc is still worth 10.", ones.total()).
		AddLine("%s make %d, so %s.", tens.formatDiscs(tens.discCount()), tens.total(), formatProductEquation(tens.rowCount, tens.rowValue()))

	l.AddFadedExample(sampleFact(1, 1).generateQuotient, 1)
	l.AddFadedExample(sampleFact(2, 2).generateProduct, 2)
}

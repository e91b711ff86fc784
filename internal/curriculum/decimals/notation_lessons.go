package decimals

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// sampleDistinctDigits returns a decimal with wholePart, whose places decimal digits are distinct and at least 2.
func sampleDistinctDigits(g *generator.Sampler, wholePart, places int) number {
	n := number{wholePart, places}
	digits := slices.DeleteFunc(g.SampleDistinct(places+1, 2, 9), func(digit int) bool { return digit == wholePart })
	for _, digit := range digits[:places] {
		n.units = 10*n.units + digit
	}
	return n
}

func declareTenthsLesson(l *generator.LessonDraft) {
	digits := l.SampleDistinct(7, 3, 9)
	part, mixed := number{digits[0], 1}, number{10 + digits[1], 1}
	buildBars := func(tenthCount int) diagram.Diagram {
		return generator.NewBarDiagram(generator.NewBar(min(tenthCount, 10), 10), generator.NewBar(max(tenthCount-10, 0), 10))
	}
	l.AddMeaning("Cut one whole into 10 equal parts. Each part is a tenth.").
		Explore("Each bar is one whole. Shade more tenths.",
			generator.NewView("1 tenth", buildBars(1), "1 tenth is 1/10. We also write it as 0.1."),
			generator.NewView(part.formatInUnits(), buildBars(part.units), "0 wholes and %s is %s.", part.formatInUnits(), part),
			generator.NewView("10 tenths", buildBars(10), "10 tenths make 1 whole."),
			generator.NewView(mixed.formatInUnits(), buildBars(mixed.units), "1 whole and %s is %s.", mixed.fractionalPart().formatInUnits(), mixed)).
		AddLine("A number like %s is a decimal. Its decimal point separates the wholes from the tenths.", mixed).
		Ask(func(g *generator.Sampler) *generator.Draft {
			return generateTenthsShading(g, number{10 + digits[2], 1})
		}).
		AddLine("The digit after the decimal point counts the tenths.")

	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft {
		return generateTenthsReading(g, number{20 + digits[3], 1})
	})

	n := number{10 + digits[4], 1}
	l.AddMisconception(buggyrules.SeparateNumbers, "What is %s as a decimal?", n.formatInUnits()).
		Contrast(
			generator.NewClaim(buildBars(n.units), "10 of the tenths make a whole. It is %s.", n),
			generator.NewClaim(generator.NewUnequalBar(1, n.units, 100-n.units), "Tenths go after the point. It is 0.%d.", n.units)).
		AddLine("0.%d has no wholes, but %s is more than one whole.", n.units, n.formatInUnits()).
		AddLine("Only one digit fits in each place, so trade 10 tenths for a whole: %s.", n)

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateTenthsReading(g, number{10 + digits[5], 1})
	}, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateTenthsRegrouping(g, number{20 + digits[6], 1})
	}, 3)
}

// addPlaceholderContrast contrasts a single digit in decimal place places with the same digit in the tenths.
func addPlaceholderContrast(l *generator.LessonDraft, places int) {
	n := number{l.SampleInt(3, 9), places}
	tenths := number{n.units, 1}
	l.AddMisconception(buggyrules.ZerosMisread, "What is %s as a decimal?", n.formatInUnits()).
		Contrast(
			generator.NewClaim(n.buildGrid(), "Zeros hold the empty places. It is %s.", n),
			generator.NewClaim(tenths.padTo(2).buildGrid(), "The %d goes straight after the point. It is %s.", n.units, tenths)).
		AddLine("%s is %s, which is much more than %s.", tenths, tenths.formatInUnits(), n.formatInUnits()).
		AddLine("A zero holds each empty place, to keep the %d in the %s place: %s.", n.units, formatPlaceName(places), n)
}

// generateProperPlaceFraction asks for a decimal below 1 that has no zero among its decimal digits.
func (p placeCount) generateProperPlaceFraction(g *generator.Sampler) *generator.Draft {
	return generateFromPlaceFraction(g, sampleDistinctDigits(g, 0, int(p)))
}

func declareHundredthsLesson(l *generator.LessonDraft) {
	n := sampleDistinctDigits(l.Sampler, 0, 2)
	l.AddMeaning("100 hundredths make one whole.").
		Explore("The big square is one whole. Cut it up, and shade it.",
			generator.NewView("Cut into tenths", diagram.NewTenthsGrid(1), "One column is 1 tenth, or 0.1."),
			generator.NewView("Cut each tenth in 10", diagram.NewHundredGrid(10), "Now there are 100 squares. 1 tenth is 10 hundredths."),
			generator.NewView("Shade 1 square", diagram.NewHundredGrid(1), "One square is 1 hundredth: 1/100, or 0.01."),
			generator.NewView(fmt.Sprintf("Shade %d squares", n.units), n.highlightPlace(2), "%s is %s.", english.FormatList(n.listParts()[1:]...), n)).
		AddLine("The second place after the decimal point counts hundredths.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return generateHundredthsShading(g, number{10*n.digitAt(2) + n.digitAt(1), 2}).SetPrompt("Shade this amount.")
		}).
		AddLine("Tenths are full columns, and hundredths are single squares.")

	generateReading := func(g *generator.Sampler) *generator.Draft {
		return generateHundredthsReading(g, sampleDistinctDigits(g, 0, 2))
	}
	l.AddWorkedExample(generateReading)
	addPlaceholderContrast(l, 2)
	l.AddFadedExample(generateReading, 1)
	l.AddFadedExample(placeCount(2).generateProperPlaceFraction, 3)
}

func declareThousandthsLesson(l *generator.LessonDraft) {
	n := sampleDistinctDigits(l.Sampler, 0, 3)
	l.AddMeaning("Cut one whole into 1000 equal parts. Each part is a thousandth.").
		Explore("The big square is one whole. Keep cutting each part in 10.",
			generator.NewView("Tenths", diagram.NewTenthsGrid(1), "One column is 0.1. It is 100 thousandths."),
			generator.NewView("Hundredths", diagram.NewHundredGrid(1), "One square is 0.01. It is 10 thousandths."),
			generator.NewView("Thousandths", diagram.NewThousandthsGrid(1), "Cut a square into 10 strips. One strip is 1 thousandth, or 0.001."),
			generator.NewView("Shade "+n.String(), n.buildGrid(), "%s is %s.", n, english.FormatList(n.listParts()[1:]...))).
		AddLine("The third place after the decimal point counts thousandths.").Illustrate(n.buildChart().HighlightColumn(-3)).
		Ask(placeCount(3).generateDigitValue).
		AddLine("Each place is worth one tenth of the place on its left.").
		Illustrate(diagram.NewTable("Ones|Tenths|Hundredths|Thousandths").AddRow("1|0.1|0.01|0.001"))

	l.AddWorkedExample(placeCount(3).generateProperPlaceFraction)
	addPlaceholderContrast(l, 3)
	l.AddFadedExample(placeCount(3).generateProperPlaceFraction, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateFromPlaceFraction(g, number{sampleDistinctDigits(g, 0, 2).units, 3})
	}, 4)
}

func declareFractionsAsDecimalsLesson(l *generator.LessonDraft) {
	// The worked example avoids 2/5, whose numerator equals its divisor.
	workedNumerator := l.SampleInt(3, 4)
	otherNumerators := l.Shuffle(2, 7-workedNumerator)
	fifths, asked := fraction{otherNumerators[0], 5}, fraction{1, l.Pick(2, 20, 25, 50)}
	squareCount := 100 / asked.denominator
	l.AddMeaning("One amount can have two names.").
		Explore("The big square is one whole. Cut it into smaller parts.",
			generator.NewView("Fifths", fifths.buildSquare(), "%d/5 is shaded. Decimals have no column for fifths.", fifths.numerator),
			generator.NewView("Cut into tenths", fifths.toDecimal().buildGrid(), "The same amount is %d/10, or 0.%[1]d.", 2*fifths.numerator),
			generator.NewView("Quarters", fraction{1, 4}.buildSquare(), "1/4 is shaded. That is not a whole number of tenths."),
			generator.NewView("Cut into hundredths", diagram.NewHundredGrid(25), "1/4 of 100 squares is 25 squares. That is 25/100, or 0.25.")).
		AddLine("To write a decimal, find an equivalent fraction with a denominator of 10, 100 or 1000.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			display := generator.FormatFraction(1, asked.denominator)
			return g.NewGridShading(display, "Shade %s of the 100 squares.", display).
				SetHint("Share the 100 squares into %d equal groups, and shade one group.", asked.denominator)
		}).
		AddLine("%d × %d = 100, so 1/%[1]d = %[2]d/100 = %[3]s.", asked.denominator, squareCount, asked.toDecimal())

	examples := l.Shuffle(fraction{3, 4}, fraction{3, 20}, fraction{7, 20}, fraction{9, 20}, fraction{3, 25}, fraction{6, 25}, fraction{8, 25})
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return generateToDecimal(g, examples[0]) })
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft {
		return generateFractionFromDecimal(g, fraction{workedNumerator, 5})
	})

	f := fraction{1, l.Pick(4, 5)}
	n := f.toDecimal()
	l.AddMisconception(buggyrules.DigitsAsFraction, "What is 1/%d as a decimal?", f.denominator).
		Contrast(
			generator.NewClaim(n.padTo(2).buildGrid(), "1/%d is %s. It is %s.", f.denominator, n.formatInUnits(), n),
			generator.NewClaim(diagram.NewHundredGrid(10*f.denominator), "The denominator is %d. It is 0.%[1]d.", f.denominator)).
		AddLine("%d lots of 1/%[1]d make one whole, but %[1]d lots of 0.%[1]d would not fit.", f.denominator).
		AddLine("%d lots of %s fill the square exactly, so 1/%[1]d = %[2]s.", f.denominator, n)

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateFractionFromDecimal(g, fraction{otherNumerators[1], 5})
	}, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generateToDecimal(g, examples[1]) }, 2)
}

package percentages

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func declarePercentMeaningLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, rate := range []int{1, 10, l.SampleNonRound(23, 47), 50, 100} {
		views = append(views, generator.NewView("Shade "+english.FormatCount(rate, "square"), diagram.NewHundredGrid(rate), "%d out of 100 is %[1]d%%.", rate))
	}
	l.AddMeaning("Per cent means out of 100.").
		Explore("This whole grid has 100 squares. Shade more of it.", views...).
		AddLine("The sign %% is read as \"per cent\".").
		AddLine("The whole of anything is 100%%.").
		Ask(generateGridShading).
		AddLine("Each full column is 10%%, and each square is 1%%.")

	l.AddWorkedExample(generateGridReading)
	l.AddWorkedExample(generateBarShaded)

	shadedCount := l.Pick(2, 3, 4)
	l.AddMisconception(buggyrules.PercentAsAmount, "%d of a bar's 5 equal parts are shaded. What percentage is that?", shadedCount).
		Contrast(
			generator.NewClaim(buildPartGrid(shadedCount, 20), "Each part is 20%%, so it is %d%%.", 20*shadedCount),
			generator.NewClaim(diagram.NewHundredGrid(shadedCount), "%d parts are shaded, so it is %[1]d%%.", shadedCount)).
		AddLine("%d%% is only %[1]d out of 100, which is a tiny amount.", shadedCount).
		AddLine("%d out of 5 is the same as %d out of 100.", shadedCount, 20*shadedCount)

	l.AddFadedExample(generateGridReading, 1)
	l.AddFadedExample(generateBarShaded, 2)
}

// sampleTwoDigitThousandths returns a whole percentage, in thousandths, whose two digits differ.
func sampleTwoDigitThousandths(g *generator.Sampler) int {
	digits := g.SampleDistinct(2, 2, 9)
	return 100*digits[0] + 10*digits[1]
}

func declarePercentsAndDecimalsLesson(l *generator.LessonDraft) {
	digits := l.SampleDistinct(2, 2, 8)
	var views []item.ModelView
	for _, rate := range []int{digits[0], 10 * digits[0], 10*digits[0] + digits[1], 100} {
		views = append(views, generator.NewView(formatPercent(rate), buildColumnGrid(rate), "%d%% = %[1]d hundredths = %s", rate, generator.FormatDecimal(rate, 2)))
	}
	l.AddMeaning("Percentages and decimals both count hundredths.").
		Explore("The grid is one whole. Choose a percentage, and look at its decimal.", views...).
		AddLine("Each full column is a tenth: 10%% = 0.1.").Illustrate(buildColumnGrid(11)).
		AddLine("Each square is a hundredth: 1%% = 0.01.")

	toDecimal := func(g *generator.Sampler) *generator.Draft {
		return generatePercentToDecimal(g, sampleTwoDigitThousandths(g))
	}
	toPercent := func(g *generator.Sampler) *generator.Draft {
		return generatePercentFromDecimal(g, sampleTwoDigitThousandths(g))
	}
	l.AddWorkedExample(toDecimal)
	l.AddWorkedExample(toPercent)

	tenthCount := l.SampleInt(3, 9)
	l.AddMisconception(buggyrules.SwapsPointForSign, "What is 0.%d as a percentage?", tenthCount).
		Contrast(
			generator.NewClaim(diagram.NewHundredGrid(10*tenthCount), "%d tenths is %[1]d full columns. It is %d%%.", tenthCount, 10*tenthCount),
			generator.NewClaim(diagram.NewHundredGrid(tenthCount), "I swapped the point for a %% sign. It is %d%%.", tenthCount)).
		AddLine("A percentage counts hundredths, not tenths.").
		AddLine("0.%d = 0.%[1]d0 = %[1]d0%%, but %[1]d%% = 0.0%[1]d.", tenthCount)

	l.AddFadedExample(toPercent, 1)
	l.AddFadedExample(toDecimal, 2)
}

func declarePercentsAndFractionsLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, denominator := range []int{2, 4, 5, 10} {
		views = append(views, generator.NewView(fmt.Sprintf("Cut into %d parts", denominator), buildPercentBar(1, denominator),
			"100%% ÷ %d = %d%%, so 1/%[1]d = %[2]d%%.", denominator, 100/denominator))
	}
	l.AddMeaning("One whole is 100%%, so a fraction is part of 100%%.").
		Explore("Cut the whole into equal parts. What is one part worth?", views...).
		AddLine("The more parts there are, the smaller each percentage is.").
		AddLine("A percentage is a fraction with a denominator of 100.")

	toPercent := func(g *generator.Sampler) *generator.Draft {
		terms := g.Pick([2]int{3, 4}, [2]int{2, 5}, [2]int{3, 5}, [2]int{4, 5}, [2]int{3, 20}, [2]int{7, 20}, [2]int{9, 20})
		return generatePercentFromFraction(g, terms[0], terms[1])
	}
	toFraction := func(g *generator.Sampler) *generator.Draft {
		return generateFractionFromPercent(g, g.Pick(30, 40, 60, 70, 75, 80))
	}
	l.AddWorkedExample(toPercent)
	l.AddWorkedExample(toFraction)

	denominator := l.Pick(2, 4, 5)
	l.AddMisconception(buggyrules.PercentAsDenominator, "What is 1/%d as a percentage?", denominator).
		Contrast(
			generator.NewClaim(diagram.NewHundredGrid(100/denominator), "100 ÷ %d = %d, so it is %[2]d%%.", denominator, 100/denominator),
			generator.NewClaim(diagram.NewHundredGrid(denominator), "The denominator is %d, so it is %[1]d%%.", denominator)).
		AddLine("%d lots of %[1]d%% come nowhere near filling the grid.", denominator).
		AddLine("%d lots of %d%% fill it exactly, so 1/%[1]d = %[2]d%%.", denominator, 100/denominator)

	l.AddFadedExample(toFraction, 1)
	l.AddFadedExample(toPercent, 2)
}

package decimals

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/condition"
	"foothold/internal/curriculum/item/diagram"
)

// addLengthContrast contrasts short, a number of tenths below 1, with long, which has more digits but is smaller.
func addLengthContrast(l *generator.LessonDraft, short, long number) {
	// A grid of thousandths has an enlarged square beside it, so its whole would be drawn smaller than the other.
	buildModel := func(n number) diagram.Source {
		if long.places == 3 {
			return generator.NewUnequalBar(1, n.units, generator.Pow10(n.places)-n.units).WithLabel(n.String())
		}
		return n.padTo(2).buildGrid()
	}
	l.AddMisconception(buggyrules.LongerIsLarger, "Which is larger, %s or %s?", short, long).
		Contrast(
			generator.NewClaim(buildModel(short), "%s is larger, because it has more tenths.", short),
			generator.NewClaim(buildModel(long), "%s is larger, because %d is more than %d.", long, long.units, short.units)).
		AddLine("%d counts %s, but %d counts tenths, which are much bigger.", long.units, formatPlaceName(long.places), short.units).
		AddLine("%s is %s, which is more than %s.", short, short.padTo(long.places).formatInUnits(), long.formatInUnits())
}

// sampleMisleadingPair returns two decimals below 1: short has one place, and long has places places but is smaller.
func sampleMisleadingPair(g *generator.Sampler, places int) (short, long number) {
	short, tenth := number{g.SampleInt(5, 8), 1}, generator.Pow10(places-1)
	return short, number{g.SampleInt(2, short.units-2)*tenth + sampleDistinctDigits(g, 0, places-1).units, places}
}

func declareCompareDecimalsLesson(l *generator.LessonDraft) {
	short, long := sampleMisleadingPair(l.Sampler, 2)
	buildGrids := func(left, right diagram.Source) diagram.Source {
		return diagram.NewSideBySide(left, right).WithCaptions(short.String(), long.String())
	}
	padded := short.padTo(2)
	l.AddMeaning("The larger decimal covers more of the same whole.").
		Explore("Each big square is one whole. Compare the two amounts.",
			generator.NewView("Shade both", buildGrids(short.buildGrid(), long.buildGrid()), "%s covers more than %s.", short, long),
			generator.NewView("Cut into hundredths", buildGrids(padded.buildGrid(), long.buildGrid()), "%s is %s, or %s. The amount has not changed.", short, padded.formatInUnits(), padded),
			generator.NewView("Count the tenths", buildGrids(padded.highlightPlace(1), long.highlightPlace(1)), "%d full columns are more than %d full columns and a bit.", short.units, long.digitAt(1))).
		AddLine("Tenths are bigger than hundredths, so compare the places from the left.").
		AddLine("The sign opens towards the larger number: %s > %s.", short, long)

	// The tenths are equal, so that the hundredths decide.
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft {
		n := sampleDistinctDigits(g, 0, 2)
		return generateComparison(g, g.Shuffle(n, n.truncateTo(1)))
	})
	short, long = sampleMisleadingPair(l.Sampler, 2)
	addLengthContrast(l, short, long)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return generateExtremum(g, sampleWithSameWholePart(g, 1, 2, 2))
	}, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		larger, smaller := sampleMisleadingPair(g, 2)
		return generateComparison(g, g.Shuffle(larger, smaller))
	}, 3)
}

func declareOrderDecimalsLesson(l *generator.LessonDraft) {
	n := sampleDistinctDigits(l.Sampler, 0, 3)
	var views []item.ModelView
	for places, label := range []string{"Tenths", "Zoom to hundredths", "Zoom to thousandths"} {
		line, low := buildRoundingLine(n, places), n.truncateTo(places+1)
		high := number{low.units + 1, low.places}
		if low == n {
			views = append(views, generator.NewView(label, line, "%s is %s past %s.", n, number{n.digitAt(3), 3}.formatInUnits(), n.truncateTo(2)))
			continue
		}
		views = append(views, generator.NewView(label, line.Shade(low.padTo(3).units, high.padTo(3).units), "%s is between %s and %s.", n, low, high.formatTrimmed()))
	}
	low := number{l.SampleInt(11, 88), 1}
	l.AddMeaning("Each digit tells you more exactly where a decimal is.").
		Explore("Zoom in on the shaded part of the line.", views...).
		AddLine("Later digits only move a number a little, so compare the places from the left.").
		Ask(func(g *generator.Sampler) *generator.Draft { return generateAnyBetween(g, low) }).
		AddLine("There are always more decimals between two numbers.")

	// Two of the numbers have equal tenths, so that the example needs a second place.
	sampleNumbers := func(g *generator.Sampler) comparison {
		short, long := sampleMisleadingPair(g, 3)
		return comparison{short, long, number{10*long.digitAt(1) + g.SampleMatching(1, 9, func(digit int) bool { return digit != long.digitAt(2) }), 2}}
	}
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return generateOrder(g, sampleNumbers(g)) })
	short, long := sampleMisleadingPair(l.Sampler, 3)
	addLengthContrast(l, short, long)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generateExtremum(g, sampleNumbers(g)) }, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generateComparison(g, sampleNumbers(g)[1:]) }, 3)
}

// generateAnyBetween is a lesson question that accepts any decimal between low and the next tenth.
func generateAnyBetween(g *generator.Sampler, low number) *generator.Draft {
	high := number{low.units + 1, 1}
	return g.NewOpen(number{10*low.units + 5, 2}.String(), generator.ListConditions(condition.Between(low.String(), high.String())),
		"Give any decimal between %s and %s.", low, high).SetFormat(answer.DecimalFormat).
		SetDiagram(diagram.NewLine(10*low.units, 10*high.units, 1).AsDecimals(2).WithEndLabels()).
		SetHint("Think of them as %s and %s, and count in hundredths.", low.padTo(2), high.padTo(2))
}

func declareDecimalZerosLesson(l *generator.LessonDraft) {
	digits := l.SampleDistinct(3, 2, 9)
	n := number{digits[0], 1}
	padded, shifted := n.padTo(2), insertZerosAfterPoint(n, 1)
	l.AddMeaning("Some zeros change a decimal, and some do not.").
		Explore("The big square is one whole. Try a zero in different places.",
			generator.NewView(n.String(), n.buildGrid(), "%s is %s.", n, n.formatInUnits()),
			generator.NewView(padded.String(), padded.buildGrid(), "%s is %s and no hundredths. The amount is the same.", padded, n.formatInUnits()),
			generator.NewView(shifted.String(), shifted.buildGrid(), "%s is only %s. It is small, but still more than 0.", shifted, shifted.formatInUnits())).
		AddLine("A zero on the end of a decimal leaves every digit in its place.").Illustrate(comparison{n, padded, shifted}.buildChart()).
		AddLine("A zero between the point and a digit is a placeholder. It keeps that digit in a smaller place.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return generateSameValueSelection(g, number{digits[1], 1})
		}).
		AddLine("With any number of zeros on the end, the %d stays in the tenths place.", digits[1]).
		Illustrate(comparison{{digits[1], 1}, {10 * digits[1], 2}, {100 * digits[1], 3}}.buildChart().HighlightColumn(-1))

	generateShiftedComparison := func(g *generator.Sampler) *generator.Draft {
		n := sampleDistinctDigits(g, g.SampleInt(1, 9), 1)
		return generateComparison(g, g.Shuffle(n, insertZerosAfterPoint(n, 1)))
	}
	l.AddWorkedExample(generateShiftedComparison)

	tenths, hundredths := number{digits[2], 1}, number{digits[2], 2}
	l.AddMisconception(buggyrules.ZerosMisread, "Is %s equal to %s?", hundredths, tenths).
		Contrast(
			generator.NewClaim(hundredths.buildGrid(), "No. %s is only %s.", hundredths, hundredths.formatInUnits()),
			generator.NewClaim(tenths.padTo(2).buildGrid(), "Yes. Zero is nothing, so %s is %s.", hundredths, tenths.formatInUnits())).
		AddLine("The zero after the point in %s says that there are no tenths.", hundredths).
		AddLine("%d squares are much less than %[1]d columns, so %s < %s.", digits[2], hundredths, tenths)

	l.AddFadedExample(generateEmptyPlace, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		n := sampleDistinctDigits(g, g.SampleInt(1, 9), 1)
		return generateComparison(g, g.Shuffle(n, n.padTo(g.SampleInt(2, 3))))
	}, 2)
}

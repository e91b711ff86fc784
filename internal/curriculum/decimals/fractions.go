package decimals

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineFractionsAsDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "fractions-as-decimals", Name: "Linking fractions and decimals", Topic: item.Decimals, Year: 5,
		Description:    "Changes fractions to decimals and back: 1/4 is 0.25, and 0.6 is 3/5.",
		Prerequisites:  []item.SkillID{"hundredths", "equivalent-fractions"},
		Codes:          generator.ParseCodes("AC9M4N03", "AC9M5N04", "AC9M7N04", "4.NF.C.5", "4.NF.C.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.DigitsAsFraction},
		GenerateLesson: generator.NewLesson(declareFractionsAsDecimalsLesson),
		HomeActivity: "Share a dollar's worth of coins (real or drawn) equally among 2, 4, 5 and 10 people. Write each share as a " +
			"fraction and as a decimal. Why is a quarter 0.25, and not 0.4?",
	},
		generator.NewTemplate("to-decimal", "writing a fraction as a decimal",
			func(g *generator.Sampler) *generator.Draft { return generateToDecimal(g, sampleFraction(g)) }).WithWeight(2).
			WithTrivialCases(generator.HasKey("0.5")),
		generator.NewTemplate("choose-decimal", "picking the decimal for a fraction", func(g *generator.Sampler) *generator.Draft {
			if g.Level < item.MaxLevel && g.SampleOneIn(2) {
				return generateFractionMatch(g)
			}
			return generateToDecimal(g, sampleFraction(g)).ConvertToChoice(4)
		}),
		generator.NewTemplate("to-fraction", "writing a decimal as a fraction", generateToFraction).WithWeight(2).
			WithTrivialCases(generator.HasKey("1/2")),
	)
}

// fraction is in lowest terms, and can be written exactly as a decimal.
type fraction struct{ numerator, denominator int }

func sampleFraction(g *generator.Sampler) fraction {
	denominator := g.Pick(g.SelectByLevel([]int{2, 4, 4, 5, 5, 10}, []int{2, 4, 5, 20, 25, 50}, []int{8, 8, 20, 25})...)
	wholePart := 0
	// A denominator that an earlier level has is asked in a mixed number.
	if g.Level == 2 && denominator <= 5 || g.Level == item.MaxLevel && (denominator != 8 || g.SampleOneIn(2)) {
		wholePart = g.SampleInt(1, 4)
	}
	numerator := g.SampleMatching(1, denominator-1, func(n int) bool { return intmath.GCD(n, denominator) == 1 })
	return fraction{wholePart*denominator + numerator, denominator}
}

func (f fraction) toDecimal() number {
	places := 1
	for generator.Pow10(places)%f.denominator != 0 {
		places++
	}
	return number{f.numerator * generator.Pow10(places) / f.denominator, places}
}

// maxSquareDenominator is the largest denominator that is drawn as the columns of a square.
const maxSquareDenominator = 10

// buildSquare returns f, a proper fraction, as the shaded columns of one whole.
func (f fraction) buildSquare() diagram.Source {
	return diagram.NewUnitSquare(f.numerator, f.denominator, generator.FormatFraction(f.numerator, f.denominator))
}

// buildGroupedGrid returns the grid of f, a proper fraction, with alternating tones for its unit fractions.
func (f fraction) buildGroupedGrid() diagram.HundredGrid {
	n := f.toDecimal()
	grid := diagram.HundredGrid{PartCount: generator.Pow10(n.places)}
	for index := range f.numerator {
		grid = grid.Add(n.units/f.numerator, [...]diagram.Tone{diagram.Primary, diagram.Secondary}[index%2])
	}
	return grid
}

func generateToDecimal(g *generator.Sampler, f fraction) *generator.Draft {
	n, display, proper := f.toDecimal(), generator.FormatMixedNumber(f.numerator, f.denominator), fraction{f.numerator % f.denominator, f.denominator}
	part, properText := n.fractionalPart(), generator.FormatFraction(proper.numerator, f.denominator)
	scaled := fraction{part.units, generator.Pow10(n.places)}
	d := g.NewTyped(n.String(), "What is this as a decimal?").SetDisplay("%s", display).SetFormat(answer.DecimalFormat).
		SetFeedback(buggyrules.DigitsAsFraction, "A fraction's digits cannot just be copied around a point. How many %s is %s?", formatPlaceName(n.places), properText)
	if n.wholePart() == 0 {
		d.AddBuggyAnswer(buggyrules.DigitsAsFraction, fmt.Sprintf("%d.%d", proper.numerator, f.denominator))
	}
	if proper.numerator == 1 || g.Level > 1 {
		d.AddBuggyAnswer(buggyrules.DigitsAsFraction, fmt.Sprintf("%d.%d", n.wholePart(), f.denominator))
	}
	if f.denominator <= maxSquareDenominator {
		d.SetModel(proper.buildSquare())
	} else {
		d.SetModel(number{0, n.places}.buildGrid())
	}
	if proper == scaled {
		return explainTenths(d, n, fmt.Sprintf("%s has {0} wholes.", display), fmt.Sprintf("%s means %s.", display, part.formatInUnits())).
			SetHint("%s is already in tenths. Tenths go straight after the point.", display).SetScaffold("0", "How many wholes are in %s?", display)
	}
	factor := scaled.denominator / f.denominator
	d.SetHint("Change %s into %s. What do you multiply %d by to make %d?", properText, formatPlaceName(n.places), f.denominator, scaled.denominator).
		SetScaffold(generator.FormatWholeNumber(factor), "What goes in the box? %d × □ = %d", f.denominator, scaled.denominator).
		AddSolutionLine("To make %s, multiply the denominator: %d × {%d} = %d.", formatPlaceName(n.places), f.denominator, factor, scaled.denominator).
		IllustrateLine(number{factor, n.places}.buildGrid().WithTone(diagram.Highlighted, factor))
	if proper.numerator == 1 {
		d.AddSolutionLine("Multiply the numerator by %d too: %s = %[1]d/%[3]d.", factor, properText, scaled.denominator).IllustrateLine(part.buildGrid())
	} else {
		d.AddSolutionLine("Each 1/%d is %s. Multiply the numerator by %d too: %s = {%d}/%d.",
			f.denominator, number{factor, n.places}.formatInUnits(), factor, properText, scaled.numerator, scaled.denominator).IllustrateLine(proper.buildGroupedGrid())
	}
	return d.AddSolutionLine("That is %s, so %s as a decimal is {%s}.", part.formatInUnits(), display, n).IllustrateLine(n.highlightLastPlace())
}

func generateFractionMatch(g *generator.Sampler) *generator.Draft {
	denominators := g.SelectByLevel([]int{4, 5, 10, 2}, []int{20, 4, 5, 50}, nil)
	var stems, partners, lines []string
	var grids []diagram.HundredGrid
	for _, denominator := range denominators {
		f := fraction{g.SampleMatching(1, denominator-1, func(n int) bool { return intmath.GCD(n, denominator) == 1 }), denominator}
		stem, n := generator.FormatFraction(f.numerator, denominator), f.toDecimal()
		stems, partners, grids = append(stems, stem), append(partners, n.String()), append(grids, n.buildGrid())
		line := fmt.Sprintf("%s is %s, or %s.", stem, n.formatInUnits(), n)
		if factor := n.units / f.numerator; factor > 1 {
			line = fmt.Sprintf("Multiply the numerator and denominator by %d: %s = %s = %s.", factor, stem, n.formatAsMixedNumber(), n)
		}
		lines = append(lines, line)
	}
	d := g.NewMatch(stems, partners, "Match each fraction to its decimal.").
		SetHint("Change each fraction into tenths or hundredths. Start with %s.", stems[0]).
		SetScaffold(generator.FormatWholeNumber(100/denominators[0]), "Start by changing %s into hundredths. What goes in the box? %d × □ = 100", stems[0], denominators[0])
	for index, line := range lines {
		d.AddSolutionLine("%s", line).IllustrateLine(grids[index])
	}
	return d
}

func generateToFraction(g *generator.Sampler) *generator.Draft {
	if g.Level > 1 {
		return generateFractionFromDecimal(g, sampleFraction(g))
	}
	return generateFractionFromDecimal(g, g.Pick(fraction{g.SampleInt(1, 9), 10}, fraction{g.SampleNonRound(1, 99), 100}, fraction{g.SampleNonRound(1, 99), 100}))
}

// generateFractionFromDecimal requires simplest form, unless the denominator of f is a power of ten.
func generateFractionFromDecimal(g *generator.Sampler, f fraction) *generator.Draft {
	n := f.toDecimal()
	part, powerOfTen, key := n.fractionalPart(), generator.Pow10(n.places), generator.FormatMixedNumber(f.numerator, f.denominator)
	d := g.NewTyped(key, "Write this as a fraction or mixed number, in simplest form.").SetFormat(answer.SimplestFormat)
	if f.denominator == powerOfTen {
		d = g.NewTyped(generator.FormatFraction(f.numerator, f.denominator), "Write this as a fraction.").SetFormat(answer.FractionFormat)
	}
	if n.wholePart() == 0 && part.units > 1 {
		d.AddBuggyAnswer(buggyrules.DigitsAsFraction, generator.FormatFraction(1, part.units)).
			SetFeedback(buggyrules.DigitsAsFraction, "The %d in %s is not a denominator. It counts %s.", part.units, n, formatPlaceName(n.places))
	}
	placeOptions := listPlaceOptions(n.places, 1, 3)
	var model diagram.Source = n.buildChart()
	if n.wholePart() == 0 {
		model = n.buildGrid()
	}
	d.SetDisplay("%s", n).SetModel(model).SetHint("Find the place of the last digit in %s. That place gives the denominator.", n).
		SetChoiceScaffold(placeOptions, "In %s, which place is the last digit in?", n).
		AddSolutionLine("The last digit of %s is in the %s place.", n, placeOptions[0]).IllustrateLine(n.highlightLastPlace()).
		AddSolutionLine("That place gives the denominator: %s = %d/{%d}.", part, part.units, powerOfTen).IllustrateLine(part.buildGrid())
	if divisor, proper := powerOfTen/f.denominator, (fraction{f.numerator % f.denominator, f.denominator}); divisor > 1 {
		var simplified diagram.Source = proper.buildGroupedGrid()
		if f.denominator <= maxSquareDenominator {
			simplified = proper.buildSquare()
		}
		d.AddSolutionLine("Divide the numerator and denominator by %d: %d/%d = {%d}/%d.", divisor, part.units, powerOfTen, proper.numerator, f.denominator).
			IllustrateLine(simplified)
	}
	if n.wholePart() > 0 {
		d.AddSolutionLine("With the %s, %s = %s.", english.FormatCount(n.wholePart(), "whole"), n, key)
	}
	return d
}

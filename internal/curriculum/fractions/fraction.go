package fractions

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// fraction is not reduced automatically: 2/4 and 1/2 are different values.
type fraction struct{ numerator, denominator int }

// sampleProper returns a proper fraction with denominator.
func sampleProper(g *generator.Sampler, denominator int) fraction {
	return fraction{g.SampleInt(1, denominator-1), denominator}
}

// sampleIrreducible returns a proper fraction in lowest terms with denominator.
func sampleIrreducible(g *generator.Sampler, denominator int) fraction {
	return fraction{g.SampleMatching(1, denominator-1, func(n int) bool { return intmath.GCD(n, denominator) == 1 }), denominator}
}

// sampleDenominator returns a denominator from 2 to 5 at level 1, and up to 12 at higher levels.
func sampleDenominator(g *generator.Sampler) int {
	return g.Pick(g.SelectByLevel([]int{2, 3, 4, 5}, []int{3, 4, 5, 6, 8, 10}, []int{5, 6, 7, 8, 9, 10, 12})...)
}

// sampleGradedDenominator is sampleDenominator with no denominator of level 1 at the highest level.
func sampleGradedDenominator(g *generator.Sampler) int {
	return g.Pick(g.SelectByLevel([]int{2, 3, 4, 5}, []int{5, 6, 8}, []int{8, 10, 12})...)
}

// sampleNonUnit returns a proper fraction in lowest terms whose numerator is above 1. denominator must be above 2.
func sampleNonUnit(g *generator.Sampler, denominator int) fraction {
	return fraction{g.SampleMatching(2, denominator-1, func(n int) bool { return intmath.GCD(n, denominator) == 1 }), denominator}
}

func (f fraction) String() string { return generator.FormatFraction(f.numerator, f.denominator) }

func (f fraction) wholePart() int { return f.numerator / f.denominator }

func (f fraction) fractionalPart() fraction {
	return fraction{f.numerator % f.denominator, f.denominator}
}

func (f fraction) addWholes(wholeCount int) fraction {
	return fraction{f.numerator + wholeCount*f.denominator, f.denominator}
}

func (f fraction) scaleBy(factor int) fraction {
	return fraction{f.numerator * factor, f.denominator * factor}
}

// withDenominator returns the equivalent fraction with denominator, which must be a multiple of f.denominator.
func (f fraction) withDenominator(denominator int) fraction {
	return f.scaleBy(denominator / f.denominator)
}

func (f fraction) reduce() fraction {
	commonFactor := intmath.GCD(f.numerator, f.denominator)
	return fraction{f.numerator / commonFactor, f.denominator / commonFactor}
}

func (f fraction) reciprocal() fraction { return fraction{f.denominator, f.numerator} }

// formatMixed formats f as a mixed number without reducing it: "1 2/4".
func (f fraction) formatMixed() string {
	switch {
	case f.fractionalPart().numerator == 0:
		return generator.FormatWholeNumber(f.wholePart())
	case f.wholePart() == 0:
		return f.String()
	}
	return fmt.Sprintf("%d %s", f.wholePart(), f.fractionalPart())
}

// formatSimplest formats f as a key is written: a mixed number in lowest terms.
func (f fraction) formatSimplest() string {
	return generator.FormatMixedNumber(f.numerator, f.denominator)
}

// formatSimplification formats the end of a solution line: "6/8 = 3/4", or "3/4" if f is already in simplest form.
func (f fraction) formatSimplification() string {
	if f.String() == f.formatSimplest() {
		return f.String()
	}
	return f.String() + " = " + f.formatSimplest()
}

// formatWords returns "3 quarters" for 3/4. It and formatPartName support denominators up to 12.
func (f fraction) formatWords() string { return item.FormatSpeech(f.String()) }

// formatPartName returns the plural name of the unit fraction: "quarters" for 4.
func formatPartName(denominator int) string {
	return strings.TrimPrefix(fraction{2, denominator}.formatWords(), "2 ")
}

// formatUnitName returns the singular name of the unit fraction: "quarter" for 4.
func formatUnitName(denominator int) string {
	return strings.TrimPrefix(fraction{1, denominator}.formatWords(), "1 ")
}

func (f fraction) toBar() diagram.Bar { return generator.NewBar(f.numerator, f.denominator) }

func (f fraction) toLabelledBar() diagram.Bar { return f.toBar().WithLabel(f.String()) }

// numberParts returns bar with the numbers from 1 to count beneath its parts from index start.
func numberParts(bar diagram.Bar, start, count int) diagram.Bar {
	for index := range count {
		bar = bar.AddBrace(start+index, 1, generator.FormatWholeNumber(index+1))
	}
	return bar
}

// newBarClaim returns a claim whose diagram has the bar of claimed beneath reference, on the same scale.
func newBarClaim(reference diagram.Bar, claimed fraction, text string, args ...any) generator.Claim {
	return generator.NewClaim(generator.NewBarDiagram(reference, claimed.toLabelledBar().WithWholes(reference.CountWholes())), text, args...)
}

// sampleDistinctValues calls sample until it has returned count different values.
func sampleDistinctValues[T comparable](count int, sample func() T) (values []T) {
	for len(values) < count {
		if value := sample(); !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// sampleFood returns the name of a round food that is cut into equal pieces.
func sampleFood(g *generator.Sampler) string {
	return g.Pick("pizza", "pavlova", "damper", "fruit tart", "quiche", "banana cake", "pie")
}

package decimals

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/english"
)

// number is a decimal as it is written: 3.50 is 350 units with 2 places.
type number struct{ units, places int }

// sampleDecimal returns a decimal with exactly places decimal places and a whole part in [minWholePart, maxWholePart].
func sampleDecimal(g *generator.Sampler, minWholePart, maxWholePart, places int) number {
	if places == 0 {
		return number{g.SampleInt(max(minWholePart, 1), maxWholePart), 0}
	}
	one := generator.Pow10(places)
	return number{g.SampleNonRound(minWholePart*one, (maxWholePart+1)*one-1), places}
}

func (n number) String() string { return generator.FormatFixedPoint(n.units, n.places) }

// formatTrimmed formats n without trailing zeros.
func (n number) formatTrimmed() string { return generator.FormatDecimal(n.units, n.places) }

// padTo returns n with trailing zeros added, so that it has places decimal places.
func (n number) padTo(places int) number {
	return number{n.units * generator.Pow10(places-n.places), places}
}

func (n number) wholePart() int { return n.units / generator.Pow10(n.places) }

// fractionalDigits returns the digits after the point as an integer.
func (n number) fractionalDigits() int { return n.units % generator.Pow10(n.places) }

// digitAt returns the digit in a decimal place; place 1 is the tenths.
func (n number) digitAt(place int) int {
	return n.units * generator.Pow10(place) / generator.Pow10(n.places) % 10
}

// formatInUnits formats n as a count of its smallest place: "350 hundredths".
func (n number) formatInUnits() string {
	return generator.FormatWholeNumber(n.units) + " " + english.Pluralize(n.units, english.FormatPlaceName(-n.places))
}

// alignPlaces pads a and b to the same number of decimal places.
func alignPlaces(a, b number) (number, number) {
	places := max(a.places, b.places)
	return a.padTo(places), b.padTo(places)
}

// formatPlaceName returns the plural name of a decimal place: "tenths" for 1.
func formatPlaceName(place int) string { return english.FormatPlaceName(-place) + "s" }

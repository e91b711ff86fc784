package measures

import (
	"cmp"
	"strconv"

	"foothold/internal/curriculum/item/diagram"
)

// readFarEnd gives the position of an object's far end as its length.
func readFarEnd(start, length int) int { return start + length }

// countRulerMarks counts the marks along length spaces, including the first.
func countRulerMarks(length int) int { return length + 1 }

// shareAmongMarks divides the interval between two numbered marks by the marks inside it, and not by its spaces. ok is
// false unless that gives a whole number that a pupil could believe.
func shareAmongMarks(gauge diagram.Gauge) (spaceValue int, ok bool) {
	markCount := gauge.LabelStep/gauge.TickStep - 1
	if markCount < 2 {
		return 0, false
	}
	return gauge.LabelStep / markCount, gauge.LabelStep%markCount == 0
}

// countMarksAsOnes counts on by one for each mark, from the last number passed or, if all marks are numbered, from zero.
func countMarksAsOnes(gauge diagram.Gauge) int {
	if gauge.LabelStep == gauge.TickStep {
		return gauge.Reading / gauge.TickStep
	}
	return stopAtLastNumber(gauge.Reading, gauge.LabelStep) + gauge.Reading%gauge.LabelStep/gauge.TickStep
}

// stopAtLastNumber gives the last numbered mark that reading has passed.
func stopAtLastNumber(reading, labelStep int) int { return reading - reading%labelStep }

// acceptsUnevenUnits reports whether row looks well measured to a pupil who only checks that the units reach both ends.
func acceptsUnevenUnits(row diagram.UnitRow) bool { return row.IsSpread }

// ignoreUnitSize gives the count of large units as the measurement in small ones.
func ignoreUnitSize(largeUnitCount int) int { return largeUnitCount }

// sortByLooks returns the indexes of items from the shortest or smallest to the tallest or largest.
func sortByLooks(items []diagram.Amount) []int {
	return sortIndexes(items, func(amount diagram.Amount) int { return amount.Height })
}

// swapUnitSize returns the other everyday unit of u's attribute: grams for kilograms, and the reverse.
func swapUnitSize(u metricUnit) metricUnit {
	pair := everydayPairs[findEverydayPair(u)]
	if u == pair.large {
		return pair.small
	}
	return pair.large
}

// swapAttribute returns the everyday unit of the same rank that measures another attribute: litres for kilograms.
func swapAttribute(u metricUnit) metricUnit {
	own := everydayPairs[findEverydayPair(u)]
	other := kilogramsAndGrams
	if own == other {
		other = litresAndMillilitres
	}
	if u == own.large {
		return other.large
	}
	return other.small
}

// convertBackwards returns the power of ten that a pupil applies who divides to multiply, and multiplies to divide.
func convertBackwards(shift int) int { return -shift }

// convertByHundred returns the power of ten that a pupil applies who takes every unit to be 100 of the next.
func convertByHundred(shift int) int { return 2 * cmp.Compare(shift, 0) }

// joinDigits writes the two numbers of a mixed measurement side by side.
func joinDigits(largeCount, smallCount int) string {
	return strconv.Itoa(largeCount) + strconv.Itoa(smallCount)
}

// readNumberAlone returns the thousandths of the number that q is written with, whatever its unit.
func readNumberAlone(q quantity) int {
	if q.isInSmallUnit {
		return q.thousandths * q.factor()
	}
	return q.thousandths
}

// endAtLength is the inverse of readFarEnd: it ends an object at the number that equals its length.
func endAtLength(length int) int { return length }

// endAfterMarks is the inverse of countRulerMarks: it counts length marks, with start as the first.
func endAfterMarks(start, length int) int { return start + length - 1 }

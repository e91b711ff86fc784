package realnumbers

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// isNegativeIfLargerIs is the rule of buggyrules.TakesSignOfLarger.
func isNegativeIfLargerIs(left, right rational) bool {
	if left.computeMagnitude().numerator*right.denominator >= right.computeMagnitude().numerator*left.denominator {
		return left.isNegative()
	}
	return right.isNegative()
}

// computeOperatedIndex is the rule of buggyrules.MultipliesIndices. isWhole is false if the indices do not divide exactly.
func computeOperatedIndex(first, second int, isDivision bool) (index int, isWhole bool) {
	if isDivision {
		return first / second, first%second == 0
	}
	return first * second, true
}

// computeOperatedBase is the rule of buggyrules.CombinesBases.
func computeOperatedBase(base int, isDivision bool) int {
	if isDivision {
		return 1
	}
	return base * base
}

// computeIndexSum is the rule of buggyrules.AddsOuterIndex.
func computeIndexSum(inner, outer int) int { return inner + outer }

// formatCutDecimal is the rule of RoundedIsExact: it stops the division of numerator by denominator after places digits.
func formatCutDecimal(numerator, denominator, places int) string {
	return generator.FormatDecimal(numerator*generator.Pow10(places)/denominator, places)
}

// formatDigitsAsDecimal is the rule of buggyrules.DigitsAsFraction: 3/8 is 3.8.
func formatDigitsAsDecimal(numerator, denominator int) string {
	return fmt.Sprintf("%d.%d", numerator, denominator)
}

// terminatesAsWritten is the rule of TestsBeforeSimplifying, which is correct only for a fraction in lowest terms.
func terminatesAsWritten(denominator int) bool { return generator.Pow10(6)%denominator == 0 }

// seemsIrrational is the rule of AllRootsIrrational, RecurringIsIrrational and RoundedIsExact for number.
func seemsIrrational(id item.MisconceptionID, number realNumber) bool {
	switch {
	case id == AllRootsIrrational && number.form == exactRoot, id == RecurringIsIrrational && number.form == recurringDecimal:
		return true
	case id == RoundedIsExact && number.form == multipleOfPi:
		return false
	}
	return number.isIrrational()
}

// computeOppositeChange is the rule of UndoesWithSamePercent: it changes finalCents by -percent of itself.
func computeOppositeChange(finalCents, percent int) int { return finalCents * (100 - percent) / 100 }

// computeChangeAsDollars is the rule of buggyrules.PercentAsAmount: it changes cents by percent dollars.
func computeChangeAsDollars(cents, percent int) int { return cents + 100*percent }

// computeAddedChanges is the rule of AddsPercentChanges.
func computeAddedChanges(cents, firstPercent, secondPercent int) int {
	return cents * (100 + firstPercent + secondPercent) / 100
}

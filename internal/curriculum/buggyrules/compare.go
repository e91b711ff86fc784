package buggyrules

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// comparisonRule is a buggy rule for ordering two numbers. compare returns false where the rule does not apply.
type comparisonRule struct {
	id      item.MisconceptionID
	compare func(a, b Number) (int, bool)
}

var comparisonRules = []comparisonRule{
	{LongerIsLarger, compareByLength},
	{ShorterIsLarger, reverseOrder(compareByLength)},
	{BelowOneIsNegative, applySymmetrically(compareAsNegative)},
	{ZerosMisread, compareMisreadZeros},
	{TruncatesToCents, compareByCents},
	{DigitsAsFraction, applySymmetrically(compareBySameDigits)},
	{BiggerDenominatorIsBigger, compareByDenominator},
	{SmallerDenominatorIsBigger, reverseOrder(compareByDenominator)},
	{ComparesNumeratorsOnly, compareByNumerator},
	{EquivalentByAdding, compareByDifference},
	{ComparesWithoutSign, compareByMagnitude},
}

// Compare returns how a pupil who holds misconception id orders a and b: -1, 0 or +1, as for cmp.Compare. Where the
// misconception does not apply, the order is the correct one.
func Compare(id item.MisconceptionID, a, b answer.Value) (order int, applies bool) {
	return NewComparand(a).Compare(id, NewComparand(b))
}

// Comparand is a number converted once for any number of comparisons.
type Comparand struct {
	number Number
	// value is nil if the number has none.
	value *big.Rat
	// isSupported is whether the misconceptions apply to a number of this notation and size.
	isSupported bool
}

// NewComparand converts value.
func NewComparand(value answer.Value) Comparand {
	number := NewNumber(value)
	return Comparand{number, value.Rat(), number.isSupported() && !number.isPercentage()}
}

// Compare implements the function Compare. The id "" gives the true order.
func (a Comparand) Compare(id item.MisconceptionID, b Comparand) (order int, applies bool) {
	for _, rule := range comparisonRules {
		if rule.id == id && a.isSupported && b.isSupported {
			if order, applies = rule.compare(a.number, b.number); applies {
				return order, true
			}
		}
	}
	if a.value == nil || b.value == nil {
		return 0, false
	}
	return a.value.Cmp(b.value), false
}

// ListComparisonRules returns the misconceptions that apply to a and b, whether or not they give the correct order.
func ListComparisonRules(a, b answer.Value) []item.MisconceptionID {
	var ids []item.MisconceptionID
	for _, rule := range comparisonRules {
		if _, applies := Compare(rule.id, a, b); applies {
			ids = append(ids, rule.id)
		}
	}
	return ids
}

func reverseOrder(order func(a, b Number) (int, bool)) func(a, b Number) (int, bool) {
	return func(a, b Number) (int, bool) { return order(b, a) }
}

func applySymmetrically(order func(a, b Number) (int, bool)) func(a, b Number) (int, bool) {
	return func(a, b Number) (int, bool) {
		if result, applies := order(a, b); applies {
			return result, true
		}
		result, applies := order(b, a)
		return -result, applies
	}
}

// haveSameWholePart reports whether a and b are non-negative decimals that differ only after the point.
func haveSameWholePart(a, b Number) bool {
	return a.decimalPlaces > 0 && b.decimalPlaces > 0 && a.whole == b.whole && !a.isNegative && !b.isNegative
}

func compareByLength(a, b Number) (int, bool) {
	return cmp.Compare(a.decimalPlaces, b.decimalPlaces), haveSameWholePart(a, b) && a.decimalPlaces != b.decimalPlaces
}

func compareAsNegative(a, b Number) (int, bool) { return -1, a.isBelowOne() && b.isZero() }

// compareMisreadZeros ignores zeros just after the point, and treats trailing zeros as increasing the value.
func compareMisreadZeros(a, b Number) (int, bool) {
	hasOuterZero := func(o Number) bool { return strings.Trim(o.decimalDigits(), "0") != o.decimalDigits() }
	return cmp.Compare(strings.TrimLeft(a.decimalDigits(), "0"), strings.TrimLeft(b.decimalDigits(), "0")),
		haveSameWholePart(a, b) && (hasOuterZero(a) || hasOuterZero(b))
}

func compareByCents(a, b Number) (int, bool) {
	cents := func(o Number) string { return (o.decimalDigits() + "00")[:2] }
	return cmp.Compare(cents(a), cents(b)), haveSameWholePart(a, b) && max(a.decimalPlaces, b.decimalPlaces) > 2
}

func compareBySameDigits(fraction, decimal Number) (int, bool) {
	return 0, fraction.notation == answer.FractionNotation && decimal.decimalDigits() == strconv.FormatInt(fraction.denominator, 10) &&
		(decimal.whole == fraction.numerator || decimal.whole == 0 && fraction.numerator == 1)
}

func areUnlikeFractions(a, b Number) bool {
	return a.isFraction() && b.isFraction() && a.whole == b.whole && a.denominator != b.denominator && !a.isNegative && !b.isNegative
}

func compareByDenominator(a, b Number) (int, bool) {
	return cmp.Compare(a.denominator, b.denominator), areUnlikeFractions(a, b)
}

func compareByNumerator(a, b Number) (int, bool) {
	return cmp.Compare(a.numerator, b.numerator), areUnlikeFractions(a, b)
}

func compareByDifference(a, b Number) (int, bool) {
	return 0, areUnlikeFractions(a, b) && a.denominator-a.numerator == b.denominator-b.numerator
}

func compareByMagnitude(a, b Number) (int, bool) {
	order, _ := a.magnitude().compare(b.magnitude())
	return order, a.isNegative || b.isNegative
}

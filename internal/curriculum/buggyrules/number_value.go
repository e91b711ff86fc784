package buggyrules

import (
	"cmp"

	"foothold/internal/answer"
	"foothold/internal/intmath"
)

// Ratio returns the value of n in lowest terms. denominator is 0 if n is invalid, overflows or is a fraction over zero.
func (n Number) Ratio() (numerator, denominator int64) {
	numerator, denominator = n.Terms()
	if denominator == 0 {
		return numerator, 0
	}
	divisor := intmath.GCD(numerator, denominator)
	return numerator / divisor, denominator / divisor
}

// Terms is Ratio without simplifying: 50 and 100 for 0.50, and 14 and 8 for 1 6/8.
func (n Number) Terms() (numerator, denominator int64) {
	switch {
	case !n.isValid:
		return 0, 0
	case n.isFraction():
		numerator, denominator = n.improperNumerator(), n.denominator
	case n.notation == answer.PercentNotation:
		numerator, denominator = n.significand, computePowerOfTen(n.decimalPlaces+2)
	default:
		numerator, denominator = n.significand, multiplyChecked(n.denominator, computePowerOfTen(n.decimalPlaces))
	}
	if denominator == overflow {
		return 0, 0
	}
	if n.isNegative {
		return -numerator, denominator
	}
	return numerator, denominator
}

// HasSameValue reports whether n and other are valid and equal. A fraction over zero equals only itself.
func (n Number) HasSameValue(other Number) bool {
	if n.denominator == 0 || other.denominator == 0 {
		return n.isValid && n == other
	}
	order, isOrdered := n.compare(other)
	return isOrdered && order == 0
}

// compare orders n and other as cmp.Compare does. isOrdered is false if either has no value.
func (n Number) compare(other Number) (order int, isOrdered bool) {
	a, b := n.Terms()
	c, d := other.Terms()
	if b == 0 || d == 0 {
		return 0, false
	}
	if a < 0 != (c < 0) {
		return cmp.Compare(a, c), true
	}
	if a < 0 {
		return compareProducts(-c, b, -a, d), true
	}
	return compareProducts(a, d, c, b), true
}

func (n Number) isLessThan(other Number) bool {
	order, _ := n.compare(other)
	return order < 0
}

func (n Number) isZero() bool { return n.whole == 0 && n.numerator == 0 && n.significand == 0 }

func (n Number) isWhole() bool { return n.isValid && n.notation == answer.WholeNotation }

func (n Number) isFraction() bool {
	return n.notation == answer.FractionNotation || n.notation == answer.MixedNotation
}

// improperNumerator returns the numerator of n, a whole number or a fraction, as an improper fraction.
func (n Number) improperNumerator() int64 { return n.whole*n.denominator + n.numerator }

// withSign returns the magnitude of n, negated if isNegative is set. Zero has no sign.
func (n Number) withSign(isNegative bool) Number {
	if !n.isValid {
		return Number{}
	}
	n.isNegative = isNegative && !n.isZero()
	return n
}

func (n Number) magnitude() Number { return n.withSign(false) }

func (n Number) negate() Number { return n.withSign(!n.isNegative) }

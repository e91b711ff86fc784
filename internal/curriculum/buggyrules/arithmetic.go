package buggyrules

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/intmath"
)

// overflow is the result of checked arithmetic that does not fit in an int64, or that has it as an operand.
const overflow = math.MinInt64

func multiplyChecked(a, b int64) int64 {
	high, low := bits.Mul64(uint64(intmath.Abs(a)), uint64(intmath.Abs(b)))
	if a == overflow || b == overflow || high != 0 || low > math.MaxInt64 {
		return overflow
	}
	return a * b
}

func addChecked(a, b int64) int64 {
	if sum := a + b; a != overflow && b != overflow && sum < a == (b < 0) {
		return sum
	}
	return overflow
}

// compareProducts compares a × b with c × d. No argument may be negative.
func compareProducts(a, b, c, d int64) int {
	firstHigh, firstLow := bits.Mul64(uint64(a), uint64(b))
	secondHigh, secondLow := bits.Mul64(uint64(c), uint64(d))
	return cmp.Or(cmp.Compare(firstHigh, secondHigh), cmp.Compare(firstLow, secondLow))
}

var powersOfTen = [...]int64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18}

func computePowerOfTen(exponent int) int64 {
	if exponent >= len(powersOfTen) {
		return overflow
	}
	return powersOfTen[exponent]
}

// raiseChecked returns base to the power of exponent, which must not be negative.
func raiseChecked(base, exponent int64) int64 {
	result := int64(1)
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = multiplyChecked(result, base)
		}
		base = multiplyChecked(base, base)
	}
	return result
}

// newRational returns numerator ÷ denominator as a decimal, or in lowest terms if the decimal recurs. The result is
// invalid if denominator is 0.
func newRational(numerator, denominator int64) Number {
	if denominator == 0 || numerator == overflow || denominator == overflow {
		return Number{}
	}
	if denominator == 1 {
		return newWhole(numerator)
	}
	divisor := intmath.GCD(numerator, denominator)
	numerator, denominator = numerator/divisor, denominator/divisor
	if powersOfTen[maxNumberDigitCount]%denominator != 0 {
		return NewFraction(numerator, denominator)
	}
	places := slices.IndexFunc(powersOfTen[:], func(power int64) bool { return power%denominator == 0 })
	return NewDecimal(multiplyChecked(numerator, powersOfTen[places]/denominator), places)
}

// toDecimal returns the value of n as newRational writes it.
func (n Number) toDecimal() Number { return newRational(n.Terms()) }

// simplify returns a fraction in lowest terms, and any other number without trailing zeros.
func (n Number) simplify() Number {
	numerator, denominator := n.Ratio()
	if n.isFraction() && denominator > 1 {
		return NewFraction(numerator, denominator)
	}
	return n.toDecimal()
}

// shift returns n × 10^exponent as a decimal.
func (n Number) shift(exponent int) Number {
	numerator, denominator := n.Terms()
	return newRational(multiplyChecked(numerator, computePowerOfTen(max(exponent, 0))), multiplyChecked(denominator, computePowerOfTen(max(-exponent, 0))))
}

func add(a, b Number) Number { return Operation{answer.Add, a, b}.Evaluate() }

func subtract(a, b Number) Number { return Operation{answer.Subtract, a, b}.Evaluate() }

func multiply(a, b Number) Number { return Operation{answer.Multiply, a, b}.Evaluate() }

func divide(a, b Number) Number { return Operation{answer.Divide, a, b}.Evaluate() }

// Evaluate returns the correct result: a fraction, not simplified, if an operand is one, and otherwise a decimal. It is
// invalid if the operation has no exact value or overflows.
func (o Operation) Evaluate() Number {
	numerator, denominator := o.computeTerms()
	if !o.hasFraction() || denominator == 0 || denominator == 1 {
		return newRational(numerator, denominator)
	}
	return NewFraction(numerator, denominator)
}

// computeTerms returns the result as a fraction. denominator is 0 if there is none.
func (o Operation) computeTerms() (numerator, denominator int64) {
	a, b := o.Left.Terms()
	c, d := o.Right.Terms()
	if b == 0 || d == 0 && !o.isUnary() {
		return 0, 0
	}
	switch o.Op {
	case answer.Subtract:
		c = -c
		fallthrough
	case answer.Add:
		divisor := intmath.GCD(b, d)
		return addChecked(multiplyChecked(a, d/divisor), multiplyChecked(c, b/divisor)), multiplyChecked(b, d/divisor)
	case answer.Multiply:
		return multiplyChecked(a, c), multiplyChecked(b, d)
	case answer.Divide:
		return multiplyChecked(a, d), multiplyChecked(b, c)
	case answer.Power:
		if c%d != 0 {
			return 0, 0
		}
		if c < 0 {
			a, b, c = b, a, -c
		}
		return raiseChecked(a, c/d), raiseChecked(b, c/d)
	case answer.Negate:
		return -a, b
	case answer.Root:
		return computeRootTerms(o.Left.Ratio())
	default:
		return 0, 0
	}
}

// computeRootTerms returns the square root of a ÷ b, which is in lowest terms. denominator is 0 if it is not exact.
func computeRootTerms(a, b int64) (numerator, denominator int64) {
	if a < 0 {
		return 0, 0
	}
	numerator, denominator = int64(math.Round(math.Sqrt(float64(a)))), int64(math.Round(math.Sqrt(float64(b))))
	if multiplyChecked(numerator, numerator) != a || multiplyChecked(denominator, denominator) != b {
		return 0, 0
	}
	return numerator, denominator
}

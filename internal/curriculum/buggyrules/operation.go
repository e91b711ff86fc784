package buggyrules

import (
	"strings"

	"foothold/internal/answer"
)

// Rules apply to numbers of up to maxDigitCount digits, so that intermediate values fit in an int64. A fraction's parts
// get fewer, since a common denominator multiplies them more often.
const (
	maxDigitCount         = 9
	maxFractionDigitCount = 3
)

// Operation is one operation on written numbers. Negate and Root have only a Left. "20% of 35" and "3/5 of 30" are
// products.
type Operation struct {
	Op          answer.Op
	Left, Right Number
}

// String formats the operation as a textbook would: "47 + 38", "2 × (−3)", "5²", "20% of 35".
func (o Operation) String() string {
	left := o.Left.Typeset()
	if (o.isUnary() || o.Op == answer.Power) && (o.Left.isNegative || o.Left.isFraction()) {
		left = "(" + left + ")"
	}
	switch {
	case o.isUnary():
		return o.Op.String() + left
	case o.Op == answer.Power && o.Right.isWhole() && !o.Right.isNegative:
		return left + answer.FormatSuperscript(o.Right.String())
	case o.Op == answer.Power:
		return left + "^(" + o.Right.Typeset() + ")"
	case o.Op == answer.Multiply && o.Left.isPercentage():
		return left + " of " + o.Right.formatOperand()
	}
	return left + " " + o.Op.String() + " " + o.Right.formatOperand()
}

// formatOperand returns n, in brackets if it is negative.
func (n Number) formatOperand() string {
	if n.isNegative {
		return "(" + n.Typeset() + ")"
	}
	return n.Typeset()
}

func isBasicOperator(op answer.Op) bool { return op >= answer.Add && op <= answer.Divide }

func (o Operation) isUnary() bool { return o.Op == answer.Negate || o.Op == answer.Root }

func (o Operation) isAdditive() bool { return o.Op == answer.Add || o.Op == answer.Subtract }

func (o Operation) isMultiplicative() bool { return o.Op == answer.Multiply || o.Op == answer.Divide }

func (o Operation) hasFraction() bool { return o.Left.isFraction() || o.Right.isFraction() }

func (o Operation) hasNegativeOperand() bool { return o.Left.isNegative || o.Right.isNegative }

func (o Operation) hasNotation(notation answer.Notation) bool {
	return o.Left.notation == notation || o.Right.notation == notation
}

func (o Operation) isOnWholeNumbers() bool { return o.Left.isWhole() && o.Right.isWhole() }

// isOnDigits reports whether both operands are whole numbers or decimals.
func (o Operation) isOnDigits() bool { return o.Left.isPositional() && o.Right.isPositional() }

func (o Operation) isOnDecimals() bool { return o.isOnDigits() && !o.isOnWholeNumbers() }

func (o Operation) isOnFractions() bool { return o.Left.isFraction() && o.Right.isFraction() }

func (o Operation) isOnFractionAndWhole() bool {
	return o.hasFraction() && (o.Left.isWhole() || o.Right.isWhole())
}

// isSupported reports whether the operands are short enough for the rules.
func (o Operation) isSupported() bool {
	if o.hasFraction() && max(o.Left.whole, o.Right.whole) >= computePowerOfTen(2*maxFractionDigitCount) {
		return false
	}
	return o.Left.isSupported() && (o.isUnary() || o.Right.isSupported())
}

func (o Operation) swapOperands() Operation { return Operation{o.Op, o.Right, o.Left} }

func (o Operation) withOperator(op answer.Op) Operation { return Operation{op, o.Left, o.Right} }

func (o Operation) withoutSigns() Operation {
	return Operation{o.Op, o.Left.magnitude(), o.Right.magnitude()}
}

// orderOperands returns first, an operand that satisfies isFirst if either does, and the other operand.
func (o Operation) orderOperands(isFirst func(Number) bool) (first, second Number) {
	if isFirst(o.Left) {
		return o.Left, o.Right
	}
	return o.Right, o.Left
}

// combine returns x + y or |x − y|, and records its line after label. A pupil who cannot subtract takes the smaller
// number from the larger.
func (o Operation) combine(w *recorder, label string, x, y int64) int64 {
	result := x + y
	if o.Op != answer.Add {
		x, y = max(x, y), min(x, y)
		result = x - y
	}
	w.addLine("{}: {} {op} {} = {}", label, x, y, result)
	return result
}

func (n Number) isSupported() bool {
	switch {
	case n.isFraction():
		return n.denominator > 0 && max(n.whole, n.numerator, n.denominator) < computePowerOfTen(maxFractionDigitCount)
	case n.isPositional() || n.isPercentage():
		return countDigits(n.whole)+n.decimalPlaces <= maxDigitCount
	}
	return false
}

func (n Number) isPercentage() bool { return n.notation == answer.PercentNotation }

// isPositional reports whether n is a whole number or a decimal.
func (n Number) isPositional() bool {
	return n.isValid && (n.notation == answer.WholeNotation || n.notation == answer.DecimalNotation)
}

// isBelowOne reports whether n is a decimal between zero and one.
func (n Number) isBelowOne() bool { return n.whole == 0 && n.significand > 0 && !n.isNegative }

// decimalPart returns the digits after the point as a whole number: 7 for 3.07.
func (n Number) decimalPart() int64 { return n.significand % computePowerOfTen(n.decimalPlaces) }

// decimalDigits returns the digits after the point.
func (n Number) decimalDigits() string {
	_, digits, _ := strings.Cut(n.formatDigits(), ".")
	return digits
}

// countPowerOfTenZeros returns 1 for 10 and 2 for 100, and 0 unless n is a whole power of ten.
func (n Number) countPowerOfTenZeros() int {
	if rest, zeroCount := trimZeros(n.whole); n.isWhole() && rest == 1 {
		return zeroCount
	}
	return 0
}

// trimZeros returns n without its trailing zeros, and their count.
func trimZeros(n int64) (rest int64, zeroCount int) {
	for ; n != 0 && n%10 == 0; n /= 10 {
		zeroCount++
	}
	return n, zeroCount
}

func countDigits(n int64) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}

// getDigit returns the digit of n that is worth 10^exponent.
func getDigit(n int64, exponent int) int64 { return n / computePowerOfTen(exponent) % 10 }

// joinDigits returns the digits of first followed by those of second.
func joinDigits(first, second int64) int64 {
	return addChecked(multiplyChecked(first, computePowerOfTen(countDigits(second))), second)
}

// removeZeros returns n without its zeros: 12 for 102.
func removeZeros(n int64) (rest int64) {
	for exponent := countDigits(n) - 1; exponent >= 0; exponent-- {
		if digit := getDigit(n, exponent); digit != 0 {
			rest = rest*10 + digit
		}
	}
	return rest
}

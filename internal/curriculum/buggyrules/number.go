package buggyrules

import (
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/intmath"
)

// maxNumberDigitCount is the most digits that a Number's significand or decimal places may have.
const maxNumberDigitCount = 18

// Number is a number as it is written: "3/12" and "1/4" differ. It needs no allocation. The zero Number is invalid, and
// arithmetic returns it on overflow or if an operand is invalid.
type Number struct {
	isValid    bool
	isNegative bool
	notation   answer.Notation
	// whole is the part before the point or the fraction. No part carries the sign.
	whole int64
	// numerator and denominator are 0 and 1 where there is no fraction part.
	numerator, denominator int64
	// significand is a whole number, decimal or percentage without its point. In QuotientNotation it is the numerator's.
	significand   int64
	decimalPlaces int
}

// NewNumber converts value. The result is invalid for a ratio, or a part of more than 18 digits.
func NewNumber(value answer.Value) Number {
	var n Number
	switch whole := value.WholePart(); value.Notation() {
	case answer.WholeNotation, answer.DecimalNotation:
		n = parseDecimal(whole.String(), value.DecimalDigits())
	case answer.FractionNotation, answer.MixedNotation:
		if numerator, denominator := value.Numerator(), value.Denominator(); whole.IsInt64() && numerator.IsInt64() && denominator.IsInt64() {
			n = NewMixedNumber(whole.Int64(), numerator.Int64(), denominator.Int64())
		}
	case answer.PercentNotation:
		if exact := value.Rat(); exact != nil {
			wholeDigits, decimals, _ := strings.Cut(strings.Trim(answer.FormatPercent(exact), "-%"), ".")
			n = parseDecimal(wholeDigits, decimals)
			n.notation = answer.PercentNotation
		}
	case answer.QuotientNotation:
		if exact := value.Rat(); exact != nil && exact.Num().IsInt64() && exact.Denom().IsInt64() {
			return NewFraction(exact.Num().Int64(), exact.Denom().Int64())
		}
	case answer.RemainderNotation:
		quotient, remainder, _ := strings.Cut(value.String(), " r ")
		if a, b := parseDecimal(quotient, ""), parseDecimal(remainder, ""); a.isValid && b.isValid {
			n = NewRemainder(a.whole, b.whole)
		}
	default:
	}
	return n.withSign(value.IsNegative())
}

// ParseNumber reads text as answer.Parse does. The result is invalid if that fails.
func ParseNumber(text string) Number {
	value, err := answer.Parse(text)
	if err != nil {
		return Number{}
	}
	return NewNumber(value)
}

func parseDecimal(wholeDigits, decimals string) Number {
	significand, err := strconv.ParseInt(wholeDigits+decimals, 10, 64)
	if err != nil {
		return Number{}
	}
	return NewDecimal(significand, len(decimals))
}

func newWhole(n int64) Number { return NewDecimal(n, 0) }

// NewDecimal returns significand ÷ 10^places, with exactly that many decimal places. places may be negative.
func NewDecimal(significand int64, places int) Number {
	if places < 0 {
		return NewDecimal(multiplyChecked(significand, computePowerOfTen(-places)), 0)
	}
	magnitude := intmath.Abs(significand)
	if significand == overflow || magnitude >= computePowerOfTen(maxNumberDigitCount) || places > maxNumberDigitCount {
		return Number{}
	}
	n := Number{
		isValid: true, isNegative: significand < 0, notation: answer.WholeNotation,
		whole: magnitude / computePowerOfTen(places), denominator: 1, significand: magnitude, decimalPlaces: places,
	}
	if places > 0 {
		n.notation = answer.DecimalNotation
	}
	return n
}

// newScaled is NewDecimal without trailing zeros after the point.
func newScaled(significand int64, places int) Number {
	for ; places > 0 && significand%10 == 0; places-- {
		significand /= 10
	}
	return NewDecimal(significand, places)
}

// NewRemainder returns an answer such as "4 r 7". It has no value, and equals only itself.
func NewRemainder(quotient, remainder int64) Number {
	return Number{isValid: true, notation: answer.RemainderNotation, whole: quotient, numerator: remainder}
}

// NewFraction returns numerator/denominator, not simplified. denominator may be 0.
func NewFraction(numerator, denominator int64) Number {
	if numerator == overflow || denominator == overflow {
		return Number{}
	}
	return Number{
		isValid: true, isNegative: numerator != 0 && numerator < 0 != (denominator < 0), notation: answer.FractionNotation,
		numerator: intmath.Abs(numerator), denominator: intmath.Abs(denominator),
	}
}

// NewMixedNumber returns the number that answer.FormatUnreduced writes. No part may be negative.
func NewMixedNumber(whole, numerator, denominator int64) Number {
	switch {
	case whole == 0:
		return NewFraction(numerator, denominator)
	case numerator == 0 || denominator == 0:
		return newWhole(whole)
	case addChecked(multiplyChecked(whole, denominator), numerator) == overflow:
		return Number{}
	}
	return Number{isValid: true, notation: answer.MixedNotation, whole: whole, numerator: numerator, denominator: denominator}
}

// newQuotient returns the fraction with the decimal numerator over denominator: "1.5/4".
func newQuotient(numerator Number, denominator int64) Number {
	if numerator.decimalPlaces == 0 && numerator.isValid {
		return NewFraction(numerator.significand, denominator)
	}
	numerator.notation, numerator.whole, numerator.denominator = answer.QuotientNotation, 0, denominator
	return numerator
}

// IsValid reports whether n is a number. A fraction over zero is one, since pupils write it.
func (n Number) IsValid() bool { return n.isValid }

// Notation is the way that n is written.
func (n Number) Notation() answer.Notation { return n.notation }

// DecimalPlaces is the number of digits that n has after its point.
func (n Number) DecimalPlaces() int { return n.decimalPlaces }

// String returns n as written, with a hyphen for a minus sign. It returns "" if n is invalid.
func (n Number) String() string {
	if !n.isValid {
		return ""
	}
	var text string
	switch n.notation {
	case answer.FractionNotation, answer.MixedNotation:
		text = answer.FormatUnreduced(n.whole, n.numerator, n.denominator)
	case answer.QuotientNotation:
		text = n.formatDigits() + "/" + strconv.FormatInt(n.denominator, 10)
	case answer.PercentNotation:
		text = n.formatDigits() + "%"
	case answer.RemainderNotation:
		text = strconv.FormatInt(n.whole, 10) + " r " + strconv.FormatInt(n.numerator, 10)
	default:
		text = n.formatDigits()
	}
	if n.isNegative {
		return "-" + text
	}
	return text
}

// formatDigits returns the significand with its point.
func (n Number) formatDigits() string {
	digits := strconv.FormatInt(n.significand, 10)
	if n.decimalPlaces == 0 {
		return digits
	}
	digits = strings.Repeat("0", max(n.decimalPlaces+1-len(digits), 0)) + digits
	return digits[:len(digits)-n.decimalPlaces] + "." + digits[len(digits)-n.decimalPlaces:]
}

// Typeset is String with a true minus sign.
func (n Number) Typeset() string { return strings.Replace(n.String(), "-", "−", 1) }

// Package written works a written method step by step, as Australian schools set it out: column addition and
// subtraction, short and long multiplication, and short and long division. It also lists the cells that a pupil fills
// in, and finds the first incorrect step in them.
package written

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/answer"
)

// Operator is the sign of a Calculation.
type Operator string

// The operators. They are stored with each question.
const (
	Plus      Operator = "+"
	Minus     Operator = "−"
	Times     Operator = "×"
	DividedBy Operator = "÷"
)

// Ending is what a division does with the amount that is left after the dividend's last digit.
type Ending string

// The endings. They are stored with each question.
const (
	// Exact requires that nothing is left.
	Exact Ending = ""
	// WithRemainder writes it after an r.
	WithRemainder Ending = "remainder"
	// AsDecimal appends zeros to the dividend, up to thousandths.
	AsDecimal Ending = "decimal"
)

// Calculation is the stored form of a written method.
type Calculation struct {
	Operator Operator `json:"op"`
	// Operands are unsigned numbers of digits and at most one point.
	Operands []string `json:"of"`
	Ending   Ending   `json:"end,omitempty"`
}

// Operand is a whole number, or the text of a whole number or decimal.
type Operand interface{ int | string }

// Add returns the column addition of two or three addends.
func Add[T Operand](addends ...T) Calculation { return newCalculation(Plus, addends...) }

// Subtract returns a column subtraction. minuend must not be less than subtrahend.
func Subtract[T Operand](minuend, subtrahend T) Calculation {
	return newCalculation(Minus, minuend, subtrahend)
}

// Multiply returns a short multiplication if multiplier has one digit, and a long one if it has two.
func Multiply[T Operand](multiplicand T, multiplier int) Calculation {
	return newCalculation(Times, fmt.Sprint(multiplicand), strconv.Itoa(multiplier))
}

// Divide returns a short division if divisor has one digit, and a long one if it has two.
func Divide[T Operand](dividend T, divisor int, ending Ending) Calculation {
	c := newCalculation(DividedBy, fmt.Sprint(dividend), strconv.Itoa(divisor))
	c.Ending = ending
	return c
}

func newCalculation[T Operand](operator Operator, operands ...T) Calculation {
	c := Calculation{Operator: operator}
	for _, operand := range operands {
		c.Operands = append(c.Operands, strings.ReplaceAll(fmt.Sprint(operand), "\u00a0", ""))
	}
	return c
}

// String returns the calculation as an expression: "47 + 38".
func (c Calculation) String() string {
	texts := make([]string, len(c.Operands))
	for index, operand := range c.Operands {
		texts[index] = answer.Typeset(operand)
	}
	return strings.Join(texts, " "+string(c.Operator)+" ")
}

// IsLong reports whether c is a long multiplication or a long division.
func (c Calculation) IsLong() bool {
	return (c.Operator == Times || c.Operator == DividedBy) && len(c.Operands) == 2 && len(c.Operands[1]) == 2
}

// number is an operand. Its digits start at 10^maxExponent and end at 10^minExponent.
type number struct {
	digits                   string
	maxExponent, minExponent int
}

func parseNumber(text string) (number, error) {
	whole, decimals, hasPoint := strings.Cut(text, ".")
	hasLeadingZero := len(whole) > 1 && whole[0] == '0'
	if !isDigits(whole) || hasLeadingZero || hasPoint && !isDigits(decimals) || len(whole+decimals) > maxColumnCount || -len(decimals) < minExponent {
		return number{}, fmt.Errorf("operand = %q, expected an unsigned number of at most %d digits and %d decimal places", text, maxColumnCount, -minExponent)
	}
	return number{whole + decimals, len(whole) - 1, -len(decimals)}, nil
}

func newWholeNumber(value int) number {
	digits := strconv.Itoa(value)
	return number{digits: digits, maxExponent: len(digits) - 1}
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (n number) hasDigit(exponent int) bool {
	return n.minExponent <= exponent && exponent <= n.maxExponent
}

// getDigit returns the digit at 10^exponent, or 0 if n has none.
func (n number) getDigit(exponent int) int {
	if !n.hasDigit(exponent) {
		return 0
	}
	return int(n.digits[n.maxExponent-exponent] - '0')
}

// countUnits returns how many whole units of 10^exponent n has.
func (n number) countUnits(exponent int) (count int) {
	for current := n.maxExponent; current >= exponent; current-- {
		count = 10*count + n.getDigit(current)
	}
	return count
}

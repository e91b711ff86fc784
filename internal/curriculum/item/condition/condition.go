// Package condition declares the conditions that mark an open answer: "give any number that fits".
package condition

import (
	"fmt"
	"math/big"
	"strconv"

	"foothold/internal/answer"
)

// Condition is one requirement on a number. It is stored with its question, so its JSON names are a stored format.
type Condition struct {
	Type Type `json:"type"`
	// Operands are the arguments of the type's constructor, as answer.Parse reads them.
	Operands []string `json:"of,omitempty"`
}

// Type identifies a kind of Condition. Each is declared in definitions.
type Type string

const (
	typeGreater    Type = "above"
	typeLess       Type = "below"
	typeBetween    Type = "between"
	typeMultiple   Type = "multiple"
	typeFactor     Type = "factor"
	typeOdd        Type = "odd"
	typeRounding   Type = "rounds"
	typeEquivalent Type = "equivalent"
	typeDigit      Type = "digit"
)

// GreaterThan is met by a number greater than bound.
func GreaterThan(bound string) Condition { return Condition{typeGreater, []string{bound}} }

// LessThan is met by a number less than bound.
func LessThan(bound string) Condition { return Condition{typeLess, []string{bound}} }

// Between is met by a number greater than low and less than high.
func Between(low, high string) Condition { return Condition{typeBetween, []string{low, high}} }

// MultipleOf is met by a positive multiple of base.
func MultipleOf(base int) Condition { return Condition{typeMultiple, []string{strconv.Itoa(base)}} }

// FactorOf is met by a positive whole number that divides product.
func FactorOf(product int) Condition { return Condition{typeFactor, []string{strconv.Itoa(product)}} }

// Odd is met by an odd integer.
func Odd() Condition { return Condition{Type: typeOdd} }

// RoundsTo is met by a number that rounds to target, to the nearest unit ("10", "0.1"). Halves round up.
func RoundsTo(target, unit string) Condition { return Condition{typeRounding, []string{target, unit}} }

// EquivalentTo is met by a number with the value of number.
func EquivalentTo(number string) Condition { return Condition{typeEquivalent, []string{number}} }

// HasDigit is met by a number that has digit in the place whose value is unit ("100", "0.1").
func HasDigit(digit int, unit string) Condition {
	return Condition{typeDigit, []string{strconv.Itoa(digit), unit}}
}

// Validate returns an error if c has an unknown type, or operands that its type cannot use.
func (c Condition) Validate() error {
	declared, found := definitions[c.Type]
	if !found || len(c.Operands) != declared.operandCount {
		return fmt.Errorf("condition %q with %d operands is not declared", c.Type, len(c.Operands))
	}
	for index, operand := range c.parseOperands() {
		if isLast := index == len(c.Operands)-1; operand == nil || isLast && declared.hasDivisor && operand.Sign() <= 0 {
			return fmt.Errorf("condition %q: operand %q is not a number, or is a divisor that is not positive", c.Type, c.Operands[index])
		}
	}
	return nil
}

// IsMetBy reports whether value meets c, which must be valid.
func (c Condition) IsMetBy(value *big.Rat) bool {
	return definitions[c.Type].isMet(value, c.parseOperands())
}

// IsRepeatedBy reports whether submitted is the number that c, which must be valid, asks for another form or a neighbour
// of, in the same form.
func (c Condition) IsRepeatedBy(submitted answer.Value) bool {
	if !definitions[c.Type].excludesOperand {
		return false
	}
	operand, _ := answer.Parse(c.Operands[0])
	return submitted.Rat().Cmp(operand.Rat()) == 0 && submitted.Notation() == operand.Notation() &&
		submitted.Denominator().Cmp(operand.Denominator()) == 0 && submitted.DecimalPlaces() == operand.DecimalPlaces()
}

func (c Condition) parseOperands() []*big.Rat {
	operands := make([]*big.Rat, len(c.Operands))
	for index, text := range c.Operands {
		value, _ := answer.Parse(text)
		operands[index] = value.Rat()
	}
	return operands
}

// CountGuesses estimates the n for which one in n whole numbers of a plausible size meets all conditions. It returns 0
// if they constrain only the size, which a blind guess is taken to miss.
func CountGuesses(conditions []Condition) int {
	guessCount := 1
	for _, c := range conditions {
		period := definitions[c.Type].period
		if c.Type == typeMultiple && len(c.Operands) > 0 {
			period, _ = strconv.Atoi(c.Operands[0]) // 0 if c is invalid
		}
		if period > 0 {
			// The denominator of period/guessCount in lowest terms is the factor that makes period their lowest common multiple.
			guessCount = period * int(big.NewRat(int64(period), int64(guessCount)).Denom().Int64())
		}
	}
	if guessCount == 1 {
		return 0
	}
	return guessCount
}

package condition

import "math/big"

// definition declares one Type.
type definition struct {
	operandCount int
	// hasDivisor is set if the last operand must be positive.
	hasDivisor bool
	// excludesOperand is set if the first operand meets the condition, but is not an answer.
	excludesOperand bool
	// period is the n for which about one in n small whole numbers meets the condition, or 0 if there is none.
	period int
	isMet  func(value *big.Rat, operands []*big.Rat) bool
}

var definitions = map[Type]definition{
	typeGreater: {operandCount: 1, isMet: func(value *big.Rat, operands []*big.Rat) bool { return value.Cmp(operands[0]) > 0 }},
	typeLess:    {operandCount: 1, isMet: func(value *big.Rat, operands []*big.Rat) bool { return value.Cmp(operands[0]) < 0 }},
	typeBetween: {operandCount: 2, isMet: func(value *big.Rat, operands []*big.Rat) bool {
		return value.Cmp(operands[0]) > 0 && value.Cmp(operands[1]) < 0
	}},
	typeMultiple: {operandCount: 1, hasDivisor: true, isMet: func(value *big.Rat, operands []*big.Rat) bool {
		return value.Sign() > 0 && divide(value, operands[0]).IsInt()
	}},
	// About half of the numbers from 2 to 9 divide a composite number of the times tables.
	typeFactor: {operandCount: 1, hasDivisor: true, period: 2, isMet: func(value *big.Rat, operands []*big.Rat) bool {
		return value.Sign() > 0 && value.IsInt() && divide(operands[0], value).IsInt()
	}},
	typeOdd: {period: 2, isMet: func(value *big.Rat, _ []*big.Rat) bool { return value.IsInt() && value.Num().Bit(0) == 1 }},
	typeRounding: {operandCount: 2, hasDivisor: true, excludesOperand: true, isMet: func(value *big.Rat, operands []*big.Rat) bool {
		offset := divide(new(big.Rat).Sub(value, operands[0]), operands[1])
		return offset.Cmp(big.NewRat(-1, 2)) >= 0 && offset.Cmp(big.NewRat(1, 2)) < 0
	}},
	typeEquivalent: {operandCount: 1, excludesOperand: true, isMet: func(value *big.Rat, operands []*big.Rat) bool { return value.Cmp(operands[0]) == 0 }},
	typeDigit: {operandCount: 2, hasDivisor: true, period: 10, isMet: func(value *big.Rat, operands []*big.Rat) bool {
		unitCount := divide(new(big.Rat).Abs(value), operands[1])
		digit := new(big.Int).Quo(unitCount.Num(), unitCount.Denom())
		return digit.Mod(digit, big.NewInt(10)).Cmp(operands[0].Num()) == 0
	}},
}

func divide(dividend, divisor *big.Rat) *big.Rat { return new(big.Rat).Quo(dividend, divisor) }

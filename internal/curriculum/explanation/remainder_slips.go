package explanation

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
)

// getRemainderDivision returns the operands of o. ok is false unless o is a division of whole numbers with a positive
// quotient and a remainder.
func getRemainderDivision(o buggyrules.Operation) (dividend, divisor int64, ok bool) {
	dividend, dividendScale := o.Left.Terms()
	divisor, divisorScale := o.Right.Terms()
	return dividend, divisor, o.Op == answer.Divide && dividendScale == 1 && divisorScale == 1 && divisor > 1 && dividend > divisor && dividend%divisor != 0
}

// yieldRemainderSlips yields the result of o, a division of whole numbers that has a remainder, with the remainder or one
// digit of the quotient out by 1 or 2. It reports whether to continue.
func yieldRemainderSlips(o buggyrules.Operation, yield func(slipVariant) bool) bool {
	dividend, divisor, ok := getRemainderDivision(o)
	if !ok {
		return true
	}
	quotient, remainder := dividend/divisor, dividend%divisor
	withRemainder := func(offset int64) buggyrules.Number {
		if remainder+offset <= 0 {
			return buggyrules.NewDecimal(quotient, 0)
		}
		return buggyrules.NewRemainder(quotient, remainder+offset)
	}
	return fact{answer.Subtract, dividend, dividend - remainder}.yieldErrors(1, withRemainder, yield) &&
		yieldColumnSlips(buggyrules.NewDecimal(quotient, 0), func(v slipVariant) bool {
			changed, _ := v.result.Terms()
			v.result = buggyrules.NewRemainder(changed, remainder)
			return yield(v)
		})
}

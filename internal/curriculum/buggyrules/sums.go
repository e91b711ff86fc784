package buggyrules

import (
	"foothold/internal/answer"
	"foothold/internal/english"
)

var columnAdditionRules = ruleSet{
	fits: func(o Operation) bool { return o.Op == answer.Add && o.isWrittenSum() },
	rules: []rule{
		newRule(ForgetsCarry, .1, forgetCarries),
		newRule(WritesWholeColumn, .05, writeColumnTotals),
		newRule(LinesUpLeft, .05, lineUpOnLeft),
		newRule(MissesOneTrade, .03, missCarry(0)),
		newRule(MissesOneTrade, .03, missCarry(1)),
		newRule(MissesOneTrade, .03, missCarry(2)),
		newRule(CarriesWrongDigit, .005, carryOnesDigit),
		newRule(ReusesDigit, .005, reuseDigit),
	},
}

var columnSubtractionRules = ruleSet{
	fits: func(o Operation) bool { return o.Op == answer.Subtract && o.isWrittenSum() },
	rules: []rule{
		newRule(SmallerFromLarger, .18, takeSmallerFromLarger),
		newRule(BorrowsWithoutReducing, .1, tradeWithoutReducing),
		newRule(BorrowsAcrossZero, .1, turnZerosToNines),
		newRule(BorrowsAcrossZero, .05, tradePastZeros),
		newRule(BorrowsAcrossZero, .04, turnZerosToTens),
		newRule(LinesUpLeft, .05, lineUpOnLeft),
		newRule(ZeroInsteadOfTrade, .03, writeZeroWhenShort),
		newRule(MissesOneTrade, .03, missReduction(0)),
		newRule(MissesOneTrade, .03, missReduction(1)),
		newRule(MissesOneTrade, .03, missReduction(2)),
		newRule(ReusesDigit, .005, reuseDigit),
	},
}

func forgetCarries(o Operation, w *recorder) Number {
	w.setFeedback("A column of {a} + {b} makes too many to fit. Where did the extra go?")
	return o.alignColumns().add(w, func() bool { return false })
}

// missCarry returns the procedure that makes every carry but the one at missedIndex, counted from the right.
func missCarry(missedIndex int) procedure {
	return func(o Operation, w *recorder) Number {
		index := -1
		return o.alignColumns().add(w, func() bool {
			index++
			return index != missedIndex
		})
	}
}

// writeColumnTotals leaves decimals to SeparateNumbers.
func writeColumnTotals(o Operation, w *recorder) Number {
	if !o.isOnWholeNumbers() {
		return Number{}
	}
	w.setFeedback("Each place holds a single digit. When a column of {a} + {b} makes more, trade the extra into the next place.")
	return o.alignColumns().write(w, func(c column) int64 {
		w.addLine("{} + {} = {}, write {}", c.upper, c.lower, c.upper+c.lower, c.upper+c.lower)
		return c.upper + c.lower
	})
}

func carryOnesDigit(o Operation, w *recorder) Number {
	var carry int64
	return o.alignColumns().write(w, func(c column) int64 {
		total := c.upper + c.lower + carry
		if carry > 0 {
			w.addLine("{} + {} + {} = {}", c.upper, c.lower, carry, total)
		} else {
			w.addLine("{} + {} = {}", c.upper, c.lower, total)
		}
		if carry = 0; c.isLast || total < 10 {
			return total
		}
		carry = total % 10
		w.extendLine(", write {}, carry {}", total/10, carry)
		return total / 10
	})
}

// lineUpOnLeft puts the first significant digits in one column, and gives the result the decimal places of the operand
// that has more.
func lineUpOnLeft(o Operation, w *recorder) Number {
	a, b, aligned := o.Left.significand, o.Right.significand, o.alignColumns()
	count := countDigits(max(a, b))
	first, second := a*computePowerOfTen(count-countDigits(a)), b*computePowerOfTen(count-countDigits(b))
	if countDigits(a) == countDigits(b) || countDigits(aligned.upper) == countDigits(aligned.lower) || o.Op == answer.Subtract && first < second {
		return Number{}
	}
	w.setFeedback("The first digits of {a} and {b} are in different places. Put the ones under the ones.")
	w.addError("Put the {} of {b} under the {} of {a}", getDigit(second, count-1), getDigit(first, count-1))
	return newScaled(o.combine(w, "Digits", first, second), aligned.places)
}

// reuseDigit applies a second operand of one significant digit to both columns of the first.
func reuseDigit(o Operation, w *recorder) Number {
	digit, c := o.Right.significand, o.alignColumns()
	smallest, largest := min(c.upper/10, c.upper%10), max(c.upper/10, c.upper%10)
	if digit == 0 || digit > 9 || c.upper < 10 || c.count() != 2 || o.Op == answer.Add && largest+digit > 9 || o.Op == answer.Subtract && smallest < digit {
		return Number{}
	}
	return c.write(w, func(digits column) int64 {
		return w.addStep(Operation{o.Op, newWhole(digits.upper), newWhole(digit)}).whole
	})
}

func takeSmallerFromLarger(o Operation, w *recorder) Number {
	w.setFeedback("It looks like you took the smaller digit from the larger. Start with {a} and take {b} away. If a place has too few, trade.")
	return o.alignColumns().write(w, func(c column) int64 {
		larger, smaller := max(c.upper, c.lower), min(c.upper, c.lower)
		w.addLine("{} − {} = {}", larger, smaller, larger-smaller)
		w.markError(c.upper < c.lower)
		return larger - smaller
	})
}

func writeZeroWhenShort(o Operation, w *recorder) Number {
	w.setFeedback("A place in {a} has too few to take from. Trade from the next place, so that all of {b} is taken away.")
	return o.alignColumns().write(w, func(c column) int64 {
		if c.upper < c.lower {
			w.addError("can’t take {} from {}, write 0", c.lower, c.upper)
			return 0
		}
		w.addLine("{} − {} = {}", c.upper, c.lower, c.upper-c.lower)
		return c.upper - c.lower
	})
}

func tradeWithoutReducing(o Operation, w *recorder) Number {
	w.setFeedback("You traded from a place in {a}. How many are left in that place now?")
	return o.alignColumns().subtract(w, func(column) bool { return false })
}

// missReduction returns the procedure that reduces every digit traded from but the one at missedIndex, counted from
// the right.
func missReduction(missedIndex int) procedure {
	return func(o Operation, w *recorder) Number {
		index := -1
		return o.alignColumns().subtract(w, func(column) bool {
			index++
			return index != missedIndex
		})
	}
}

// findTradeAcrossZero returns the column of the first zero that is traded from, and of the digit beyond it that lends.
func (c columns) findTradeAcrossZero() (zeroIndex, lenderIndex int, found bool) {
	for zeroIndex = 1; zeroIndex < c.count(); zeroIndex++ {
		if placeValue := computePowerOfTen(zeroIndex); getDigit(c.upper, zeroIndex) == 0 && c.upper%placeValue < c.lower%placeValue {
			_, zeroCount := trimZeros(c.upper / placeValue)
			return zeroIndex, zeroIndex + zeroCount, true
		}
	}
	return 0, 0, false
}

const acrossZeroFeedback = "There is nothing to trade in the zero's place in {a}. Trade into that place first, then out of it."

// turnZerosToNines does not reduce the digit beyond the zeros.
func turnZerosToNines(o Operation, w *recorder) Number {
	c := o.alignColumns()
	_, lenderIndex, found := c.findTradeAcrossZero()
	if !found {
		return Number{}
	}
	w.setFeedback(acrossZeroFeedback)
	return c.subtract(w, func(digits column) bool { return digits.index != lenderIndex })
}

// turnZerosToTens reduces the digit beyond the zeros, but uses each zero as ten.
func turnZerosToTens(o Operation, w *recorder) Number {
	c := o.alignColumns()
	if _, _, found := c.findTradeAcrossZero(); !found {
		return Number{}
	}
	w.setFeedback(acrossZeroFeedback)
	isOwed := false
	return c.write(w, func(digits column) int64 {
		upper := digits.upper
		if isOwed && upper > 0 {
			upper, isOwed = upper-1, false
		}
		if upper < digits.lower {
			upper, isOwed = upper+10, true
		}
		return digits.subtractFrom(w, upper)
	})
}

// tradePastZeros reduces the digit beyond the zeros, and leaves them unchanged.
func tradePastZeros(o Operation, w *recorder) Number {
	c := o.alignColumns()
	zeroIndex, lenderIndex, found := c.findTradeAcrossZero()
	reduced := c.upper - computePowerOfTen(lenderIndex) + computePowerOfTen(zeroIndex)
	if !found || reduced <= c.lower {
		return Number{}
	}
	w.setFeedback(acrossZeroFeedback)
	w.addError("Skip the zero: trade 1 {} for 10 {}s, which leaves {} in all",
		english.FormatPlaceName(lenderIndex-c.places), english.FormatPlaceName(zeroIndex-1-c.places), NewDecimal(reduced, c.places))
	return w.addStep(Operation{answer.Subtract, NewDecimal(reduced, c.places), o.Right})
}

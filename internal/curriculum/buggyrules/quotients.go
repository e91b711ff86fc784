package buggyrules

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/english"
)

var quotientRules = ruleSet{
	fits: func(o Operation) bool { return o.Op == answer.Divide && o.isOnDigits() && !o.Left.isZero() },
	rules: []rule{
		newRestatingRule(LargerBySmaller, .12, divideLargerBySmaller, "Order matters when you divide. Here {a} is being divided by {b}."),
		newRule(RemainderAsDecimal, .15, writeRemainderAfterPoint),
		newRule(DropsZeroInQuotient, .15, dropQuotientZeros),
		newRule(DropsPartialRemainders, .1, dropPartialRemainders),
		newRule(StopsDividingEarly, .04, stopOneGroupEarly),
		newRule(AlwaysDropsRemainder, .1, dropRemainder),
		newRule(CountsZerosOnce, .1, matchQuotientZeros),
		newRule(JoinsOperandsAtPoint, .02, joinOperandsAtPoint),
		newRule(NeighbouringFact, .04, recallNeighbouringQuotient(-1)),
		newRule(NeighbouringFact, .04, recallNeighbouringQuotient(1)),
	},
}

func divideLargerBySmaller(o Operation) Operation {
	if !o.Left.isLessThan(o.Right) || o.Right.countPowerOfTenZeros() > 0 || !o.swapOperands().Evaluate().isPositional() {
		return Operation{}
	}
	return o.swapOperands()
}

func joinOperandsAtPoint(o Operation, w *recorder) Number {
	if !o.isOnWholeNumbers() || o.Left.whole >= o.Right.whole {
		return Number{}
	}
	w.addError("Write {a} before the point, and {b} after it")
	return joinAtPoint(o.Left.whole, o.Right.whole, 1)
}

// hasRemainder reports whether o divides a whole number by a smaller one, other than a power of ten, inexactly.
func (o Operation) hasRemainder() bool {
	return o.isOnWholeNumbers() && o.Left.whole > o.Right.whole && o.Left.whole%o.Right.whole != 0 && o.Right.countPowerOfTenZeros() == 0
}

func divideWithRemainder(w *recorder, dividend, divisor int64) (quotient, remainder int64) {
	quotient, remainder = dividend/divisor, dividend%divisor
	if w.addLine("{} ÷ {} = {}", dividend, divisor, quotient); remainder > 0 {
		w.extendLine(" r {}", remainder)
	}
	return quotient, remainder
}

func writeRemainderAfterPoint(o Operation, w *recorder) Number {
	if !o.hasRemainder() {
		return Number{}
	}
	w.setFeedback("What is left over is not a number of tenths. It still has to be shared among {b}.")
	quotient, remainder := divideWithRemainder(w, o.Left.whole, o.Right.whole)
	w.addError("Write the remainder, {}, after the point", remainder)
	return joinAtPoint(quotient, remainder, 1)
}

func dropRemainder(o Operation, w *recorder) Number {
	if !o.hasRemainder() {
		return Number{}
	}
	w.setFeedback("Some of {a} is left over. It belongs in the answer too.")
	quotient, remainder := divideWithRemainder(w, o.Left.whole, o.Right.whole)
	w.addError("Leave out the remainder, {}", remainder)
	return newWhole(quotient)
}

func stopOneGroupEarly(o Operation, w *recorder) Number {
	if !o.isOnWholeNumbers() || o.Left.whole%o.Right.whole == 0 || o.Left.whole < 2*o.Right.whole {
		return Number{}
	}
	groupCount := newWhole(o.Left.whole/o.Right.whole - 1)
	remainder := w.addStep(Operation{answer.Subtract, o.Left, w.addIncorrectStep(Operation{answer.Multiply, groupCount, o.Right})})
	w.setFeedback("With {} left over, you can still make another group of {b}.", remainder)
	return NewRemainder(groupCount.whole, remainder.whole)
}

// isShortDivision reports whether the digits of the dividend divide exactly by a whole number, beyond the table facts.
func (o Operation) isShortDivision() bool {
	return o.Right.isWhole() && o.Right.countPowerOfTenZeros() == 0 && o.Left.significand%o.Right.whole == 0 &&
		o.Left.significand/o.Right.whole > maxTableNumber
}

// divideInColumns divides from the left, starting with enough digits to hold the divisor. Remainders are carried if
// isCarried is set, and zeros are written if writesZeros is.
func (o Operation) divideInColumns(w *recorder, isCarried, writesZeros bool) Number {
	dividend, divisor, places := o.Left.significand, o.Right.whole, o.Left.decimalPlaces
	var quotient, carry int64
	for exponent := countDigits(dividend) - 1; exponent >= 0; exponent-- {
		if carry = carry*10 + getDigit(dividend, exponent); quotient == 0 && carry < divisor {
			continue
		}
		w.labelColumn(exponent - o.Left.decimalPlaces)
		var digit int64
		if digit, carry = divideWithRemainder(w, carry, divisor); carry > 0 && !isCarried {
			carry = 0
			w.extendLine(", not carried")
			w.markError(true)
		}
		if digit > 0 || writesZeros {
			quotient = quotient*10 + digit
			continue
		}
		w.extendLine(", write nothing")
		w.markError(true)
		if exponent < o.Left.decimalPlaces {
			places--
		}
	}
	return newScaled(quotient, places)
}

func dropQuotientZeros(o Operation, w *recorder) Number {
	if !o.isShortDivision() {
		return Number{}
	}
	if w != nil {
		w.setFeedback("{}", formatZeroQuotientFeedback(o.Left.significand, o.Right.whole, o.Left.decimalPlaces))
	}
	return o.divideInColumns(w, true, false)
}

func dropPartialRemainders(o Operation, w *recorder) Number {
	if !o.isShortDivision() || o.Right.whole >= 10 {
		return Number{}
	}
	if w != nil {
		w.setFeedback("{}", formatPartialRemainderFeedback(o.Left.significand, o.Right.whole, o.Left.decimalPlaces))
	}
	return o.divideInColumns(w, false, true)
}

// computePartialDividend returns the number of units of 10^exponent that the short division of dividend by divisor
// divides in that column, including the carry.
func computePartialDividend(dividend, divisor int64, exponent int) int64 {
	prefix := dividend / computePowerOfTen(exponent)
	return prefix/10%divisor*10 + prefix%10
}

// formatZeroQuotientFeedback names the column of the first 0 in dividend ÷ divisor, where dividend has places decimal
// places. It returns "" if there is no 0.
func formatZeroQuotientFeedback(dividend, divisor int64, places int) string {
	for exponent := countDigits(dividend/divisor) - 1; exponent >= 0; exponent-- {
		if getDigit(dividend/divisor, exponent) != 0 {
			continue
		}
		quantifier := "too few"
		if computePartialDividend(dividend, divisor, exponent) == 0 {
			quantifier = "no"
		}
		return fmt.Sprintf("There are %s %ss to share among %d. That place still needs a digit in the answer.", quantifier, english.FormatPlaceName(exponent-places), divisor)
	}
	return ""
}

// formatPartialRemainderFeedback names the first column of dividend ÷ divisor that has a remainder. It returns "" if
// only the last column has one, or none does.
func formatPartialRemainderFeedback(dividend, divisor int64, places int) string {
	for exponent := countDigits(dividend/divisor) - 1; exponent > 0; exponent-- {
		partialDividend, unit := computePartialDividend(dividend, divisor, exponent), english.FormatPlaceName(exponent-places)
		if remainder := partialDividend % divisor; remainder > 0 {
			return fmt.Sprintf("Sharing %s among %d leaves %s over. Trade what is left for %ss.",
				english.FormatCount(int(partialDividend), unit), divisor, english.FormatCount(int(remainder), unit), english.FormatPlaceName(exponent-places-1))
		}
	}
	return ""
}

// matchQuotientZeros writes a zero of the dividend again, although the table fact or the divisor has used it.
func matchQuotientZeros(o Operation, w *recorder) Number {
	a, b := o.Left.whole, o.Right.whole
	if !o.isOnWholeNumbers() || a%b != 0 || a < 100 || o.Right.countPowerOfTenZeros() > 0 {
		return Number{}
	}
	fact, zeroCount := trimZeros(a / b)
	if fact > maxTableNumber || fact*b%10 != 0 {
		return Number{}
	}
	w.setFeedback("Check the zeros in your answer. Multiply it by {b}: does that make {a}?")
	w.addLine("{} ÷ {b} = {}", fact*b, fact)
	w.addError("Count the zero of {} again, and put it on the end", fact*b)
	return NewDecimal(fact, -zeroCount-1)
}

// recallNeighbouringQuotient returns the procedure that recalls the table fact whose quotient differs by offset.
func recallNeighbouringQuotient(offset int64) procedure {
	return func(o Operation, w *recorder) Number {
		a, b := o.Left.whole, o.Right.whole
		if !o.isOnWholeNumbers() || a%b != 0 || min(b, a/b) < 2 || max(b, a/b) > maxTableNumber {
			return Number{}
		}
		w.addError("Recall the next fact along: {} × {b} = {a}", a/b+offset)
		return newWhole(a/b + offset)
	}
}

package buggyrules

import "foothold/internal/answer"

// maxTableNumber is the largest factor of a recalled fact.
const maxTableNumber = 12

var productRules = ruleSet{
	fits: func(o Operation) bool { return o.Op == answer.Multiply && o.isOnDigits() },
	rules: []rule{
		newRule(TimesZeroKeeps, .08, keepNumberTimesZero),
		newRule(DropsCarryInProduct, .08, multiplyInColumns(dropProductCarries)),
		newRule(CarryBeforeMultiplying, .05, multiplyInColumns(addCarryFirst)),
		newRule(WritesWholeProducts, .05, multiplyInColumns(writeColumnProducts)),
		newRule(NoPlaceHolder, .1, addRowsUnshifted(false, countPointPlaces)),
		newRule(NoPlaceHolder, .03, addRowsUnshifted(false, countProductPlaces)),
		newRule(NoPlaceHolder, .02, addRowsUnshifted(true, countPointPlaces)),
		newRule(MatchingPlacesOnly, .07, multiplyMatchingPlaces(100)),
		newRule(MatchingPlacesOnly, .03, multiplyMatchingPlaces(10)),
		newRule(MatchingPlacesOnly, .02, multiplyInColumns(multiplyOnesOnly)),
		newRule(CountsZerosOnce, .12, matchProductZeros),
		newRule(SwapsDoubleAndHalf, .01, halveForDouble),
		newRule(OmitsRow, .02, writeOneRow(0)),
		newRule(OmitsRow, .01, multiplyInColumns(multiplyTensOnly)),
		newRule(OmitsRow, .005, writeOneRow(1)),
		newRule(NeighbouringFact, .03, recallNeighbouringProduct(0, -1)),
		newRule(NeighbouringFact, .03, recallNeighbouringProduct(0, 1)),
		newRule(NeighbouringFact, .03, recallNeighbouringProduct(-1, 0)),
		newRule(NeighbouringFact, .03, recallNeighbouringProduct(1, 0)),
	},
}

func countProductPlaces(o Operation) int { return o.Left.decimalPlaces + o.Right.decimalPlaces }

// countPointPlaces returns the decimal places of a result whose point is in line with those of the operands.
func countPointPlaces(o Operation) int { return max(o.Left.decimalPlaces, o.Right.decimalPlaces) }

// isWrittenProduct is false for a recalled fact or a place-value shift, which has no written method.
func (o Operation) isWrittenProduct() bool {
	a, b := o.Left.significand, o.Right.significand
	return max(a, b) > maxTableNumber && min(a, b) > 0 && o.Left.countPowerOfTenZeros()+o.Right.countPowerOfTenZeros() == 0 &&
		countProductPlaces(o) <= maxDigitCount
}

func (o Operation) isLongProduct() bool {
	return o.isWrittenProduct() && min(o.Left.significand, o.Right.significand) >= 10
}

// multiplyInColumns returns the procedure that runs method on a written product by one digit.
func multiplyInColumns(method func(columns, *recorder) Number) procedure {
	return func(o Operation, w *recorder) Number {
		a, b := o.Left.significand, o.Right.significand
		if !o.isWrittenProduct() || o.isLongProduct() {
			return Number{}
		}
		return method(columns{max(a, b), min(a, b), a * b, countProductPlaces(o)}, w)
	}
}

func dropProductCarries(c columns, w *recorder) Number {
	w.setFeedback("A digit of {}, times {}, makes too many for its place. Add the extra to the next place.", c.upper, c.lower)
	return c.multiply(w, false)
}

func addCarryFirst(c columns, w *recorder) Number {
	w.setFeedback("Multiply each digit of {} by {} first. Add what you carried after that.", c.upper, c.lower)
	var carry int64
	return c.write(w, func(digits column) (digit int64) {
		total := (digits.upper + carry) * c.lower
		if carry > 0 {
			w.addError("({} + {}) × {} = {}", digits.upper, carry, c.lower, total)
		} else {
			w.addLine("{} × {} = {}", digits.upper, c.lower, total)
		}
		digit, carry = writeColumnTotal(w, total, digits.isLast, true)
		return digit
	})
}

// writeColumnProducts leaves decimals to SeparateNumbers.
func writeColumnProducts(c columns, w *recorder) Number {
	if c.places > 0 {
		return Number{}
	}
	w.setFeedback("Each place holds a single digit. When a digit of {} times {} makes more, carry the extra to the next place.", c.upper, c.lower)
	return c.write(w, func(digits column) int64 {
		product := digits.upper * c.lower
		w.addLine("{} × {} = {}, write {}", digits.upper, c.lower, product, product)
		return product
	})
}

// multiplyOnesOnly brings down each digit that has none under it, as in adding.
func multiplyOnesOnly(c columns, w *recorder) Number {
	if c.places > 0 {
		return Number{}
	}
	w.setFeedback("Every digit of {} is multiplied by {}, not just the ones.", c.upper, c.lower)
	ones := w.addStep(Operation{answer.Multiply, newWhole(c.upper % 10), newWhole(c.lower)})
	return w.addIncorrectStep(Operation{answer.Add, newWhole(c.upper / 10 * 10), ones})
}

func multiplyTensOnly(c columns, w *recorder) Number {
	if c.places > 0 {
		return Number{}
	}
	product := w.addStep(Operation{answer.Multiply, newWhole(c.upper / 10 * 10), newWhole(c.lower)})
	w.addError("Leave out {} × {}", c.upper%10, c.lower)
	return product
}

func keepNumberTimesZero(o Operation, w *recorder) Number {
	zero, other := o.orderOperands(Number.isZero)
	if !zero.isZero() {
		return Number{}
	}
	if other.isWhole() {
		w.setFeedback("Picture {} empty plates. How many things are on them altogether?", other)
	}
	w.addError("Times 0 changes nothing, so keep the {}", other)
	return other
}

// addRows multiplies multiplicand by each non-zero digit of multiplier, and adds the rows. If isShifted is not set, the
// rows have no place-holding zeros.
func addRows(w *recorder, multiplicand, multiplier int64, isShifted bool) (total int64) {
	for index := range countDigits(multiplier) {
		factor := getDigit(multiplier, index)
		if isShifted {
			factor *= computePowerOfTen(index)
		}
		if factor > 0 {
			total += multiplicand * factor
			w.addLine("{} × {} = {}", multiplicand, factor, multiplicand*factor)
			w.markError(!isShifted && index > 0)
		}
	}
	w.addLine("Add the rows: {}", total)
	return total
}

// placePoint returns digits with places decimal places.
func placePoint(w *recorder, digits int64, places int) Number {
	if places > 0 {
		w.addLine("Put the point in {}: {}", digits, NewDecimal(digits, places))
	}
	return newScaled(digits, places)
}

// addRowsUnshifted returns the procedure that has a row for each digit of the second operand, or of the first if
// isSwapped is set.
func addRowsUnshifted(isSwapped bool, countPlaces func(Operation) int) procedure {
	return func(o Operation, w *recorder) Number {
		if isSwapped {
			o = o.swapOperands()
		}
		if !o.isLongProduct() {
			return Number{}
		}
		w.setFeedback("The digits of {} are in different places. What is the first one really worth?", o.Right)
		return placePoint(w, addRows(w, o.Left.significand, o.Right.significand, false), countPlaces(o))
	}
}

// writeOneRow returns the procedure that multiplies by only the digit at index of a two-digit multiplier.
func writeOneRow(index int) procedure {
	return func(o Operation, w *recorder) Number {
		factor := getDigit(o.Right.significand, index) * computePowerOfTen(index)
		if !o.isLongProduct() || o.Right.significand >= 100 || factor == 0 {
			return Number{}
		}
		row := w.addStep(Operation{answer.Multiply, newWhole(o.Left.significand), newWhole(factor)})
		w.addError("Stop after one row")
		return placePoint(w, row.whole, countProductPlaces(o))
	}
}

// multiplyMatchingPlaces returns the procedure in which the product of the tens digits counts units of tensValue.
func multiplyMatchingPlaces(tensValue int64) procedure {
	return func(o Operation, w *recorder) Number {
		a, b := o.Left.significand, o.Right.significand
		tens, ones := a/10*(b/10)*tensValue, a%10*(b%10)
		if !o.isLongProduct() || max(a, b) >= 100 || ones == 0 {
			return Number{}
		}
		w.setFeedback("Both parts of {a} multiply both parts of {b}. Which pairs did you miss?")
		w.addLine("{} × {} = {}", a%10, b%10, ones)
		w.addLine("{} × {} = {}", a/10*10, b/10*tensValue/10, tens)
		w.addError("{} + {} = {}", tens, ones, tens+ones)
		return placePoint(w, tens+ones, countProductPlaces(o))
	}
}

// matchProductZeros counts a zero of the table fact, or of one round factor, as one of the zeros to write.
func matchProductZeros(o Operation, w *recorder) Number {
	a, leftZeroCount := trimZeros(o.Left.whole)
	b, rightZeroCount := trimZeros(o.Right.whole)
	zeroCount := leftZeroCount + rightZeroCount
	if !o.isOnWholeNumbers() || zeroCount == 0 || a*b == 0 || a*b%10 != 0 && min(leftZeroCount, rightZeroCount) == 0 {
		return Number{}
	}
	w.setFeedback("Check the zeros. Work out {} × {} first, then multiply by ten for each zero in {a} and {b}.", a, b)
	w.addLine("{} × {} = {}", a, b, a*b)
	if a*b%10 == 0 {
		w.addError("Count the zero of {} as one of the zeros to write", a*b)
	} else {
		w.addError("Both numbers end in a zero, so count that zero once")
	}
	return NewDecimal(a*b, 1-zeroCount)
}

func halveForDouble(o Operation, w *recorder) Number {
	if o.Left != newWhole(2) || !o.Right.isWhole() || o.Right.whole%2 != 0 || o.Right.whole > maxMentalNumber {
		return Number{}
	}
	w.setFeedback("That is half of {b}. Doubling makes more.")
	return w.addIncorrectStep(Operation{answer.Divide, o.Right, o.Left})
}

// recallNeighbouringProduct returns the procedure that recalls the table fact whose factors differ by the offsets.
func recallNeighbouringProduct(leftOffset, rightOffset int64) procedure {
	return func(o Operation, w *recorder) Number {
		a, b := o.Left.whole, o.Right.whole
		if !o.isOnWholeNumbers() || min(a, b) < 2 || max(a, b) > maxTableNumber {
			return Number{}
		}
		a, b = a+leftOffset, b+rightOffset
		w.addError("Recall the next fact along: {} × {} = {}", a, b, a*b)
		return newWhole(a * b)
	}
}

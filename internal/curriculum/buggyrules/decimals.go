package buggyrules

import "foothold/internal/answer"

var decimalSumRules = ruleSet{
	fits: func(o Operation) bool { return o.isAdditive() && o.isOnDecimals() && o.alignColumns().exact >= 0 },
	rules: []rule{
		newRule(IgnoresPoint, .04, addWithoutPoint),
		newRule(LinesUpLastDigits, .2, lineUpLastDigits(countPointPlaces)),
		newRule(LinesUpLastDigits, .02, lineUpLastDigits(countShorterPlaces)),
		newRule(SeparateNumbers, .15, addPartsSeparately),
		newRule(AddsDecimalPlaces, .04, addUpPlacesInSum(true)),
		newRule(AddsDecimalPlaces, .02, addUpPlacesInSum(false)),
		newRule(JoinsDecimalDigits, .005, joinDecimalDigits),
	},
}

var powerOfTenRules = ruleSet{
	fits: func(o Operation) bool {
		_, zeroCount := o.findShift()
		return zeroCount > 0 && (o.isOnDecimals() || o.Op == answer.Divide && o.Left.whole%o.Right.whole != 0)
	},
	rules: []rule{
		newRule(AppendsZero, .12, appendZeros),
		newRule(AppendsZero, .04, shiftWholePart),
		newRule(ShiftsWrongWay, .08, shiftWrongWay),
	},
}

const (
	ignoresPointFeedback = "What happened to the point? Estimate {a} {op} {b}, to see how big the answer should be."
	smallPiecesFeedback  = "How many pieces of size {b} fit into {a}? Each piece is less than a whole."
	appendsZeroFeedback  = "Every digit of {} needs to move to a bigger place, on both sides of the point."
	partOfFeedback       = "{} is less than a whole, so you are taking only part of {}."
)

// countShorterPlaces returns the decimal places of the operand that has fewer. It is countPointPlaces if one is whole.
func countShorterPlaces(o Operation) int {
	if places := min(o.Left.decimalPlaces, o.Right.decimalPlaces); places > 0 {
		return places
	}
	return countPointPlaces(o)
}

func (o Operation) isOnTwoDecimals() bool {
	return o.Left.decimalPlaces > 0 && o.Right.decimalPlaces > 0
}

// joinAtPoint writes part after whole and a point, padded with zeros to at least places digits.
func joinAtPoint(whole, part int64, places int) Number {
	places = max(places, countDigits(part))
	return NewDecimal(addChecked(multiplyChecked(whole, computePowerOfTen(places)), part), places)
}

func leaveOutPoint(w *recorder, digits int64) Number {
	w.setFeedback(ignoresPointFeedback)
	w.addError("Leave out the point")
	return newWhole(digits)
}

func addWithoutPoint(o Operation, w *recorder) Number {
	c := o.alignColumns()
	return leaveOutPoint(w, o.combine(w, "Digits", c.upper, c.lower))
}

func lineUpLastDigits(countPlaces func(Operation) int) procedure {
	return func(o Operation, w *recorder) Number {
		if o.Left.decimalPlaces == o.Right.decimalPlaces {
			return Number{}
		}
		w.setFeedback("The last digits of {a} and {b} are in different places. Line up the ones under the ones.")
		w.addError("Put the last digit of {b} under the last digit of {a}")
		return placePoint(w, o.combine(w, "Digits", o.Left.significand, o.Right.significand), countPlaces(o))
	}
}

func addPartsSeparately(o Operation, w *recorder) Number {
	if !o.isOnTwoDecimals() {
		return Number{}
	}
	w.setFeedback("The two sides of a point are not separate numbers. What is each digit of {a} and {b} worth?")
	whole := o.combine(w, "Before the point", o.Left.whole, o.Right.whole)
	part := o.combine(w, "After the point", o.Left.decimalPart(), o.Right.decimalPart())
	w.markError(o.Left.decimalPlaces != o.Right.decimalPlaces || o.Op == answer.Subtract && o.Left.decimalPart() < o.Right.decimalPart())
	return joinAtPoint(whole, part, countPointPlaces(o))
}

// addUpPlacesInSum returns the procedure that lines up the points if isAligned is set, and otherwise the last digits.
func addUpPlacesInSum(isAligned bool) procedure {
	return func(o Operation, w *recorder) Number {
		if !o.isOnTwoDecimals() {
			return Number{}
		}
		c := o.alignColumns()
		if !isAligned {
			c.upper, c.lower = o.Left.significand, o.Right.significand
		}
		w.setFeedback("Estimate {a} {op} {b}, to check the size of your answer. Its point goes in line with the other points.")
		digits := o.combine(w, "Digits", c.upper, c.lower)
		w.markError(!isAligned && o.Left.decimalPlaces != o.Right.decimalPlaces)
		w.addError("Decimal places: {} + {} = {}", int64(o.Left.decimalPlaces), int64(o.Right.decimalPlaces), int64(countProductPlaces(o)))
		return placePoint(w, digits, countProductPlaces(o))
	}
}

func joinDecimalDigits(o Operation, w *recorder) Number {
	if o.Op != answer.Add || !o.isOnTwoDecimals() || o.Left.decimalPlaces == o.Right.decimalPlaces {
		return Number{}
	}
	whole := o.combine(w, "Before the point", o.Left.whole, o.Right.whole)
	w.addError("After the point: write the digits of {a}, then those of {b}")
	return joinAtPoint(whole, o.Left.decimalPart()*computePowerOfTen(o.Right.decimalPlaces)+o.Right.decimalPart(), countProductPlaces(o))
}

// findShift returns the number that o multiplies or divides by a power of ten, and the zeros of that power.
// zeroCount is 0 for any other operation.
func (o Operation) findShift() (shifted Number, zeroCount int) {
	switch {
	case !o.isMultiplicative() || !o.isOnDigits():
		return Number{}, 0
	case o.Op == answer.Multiply && o.Left.countPowerOfTenZeros() > 0:
		return o.Right, o.Left.countPowerOfTenZeros()
	}
	return o.Left, o.Right.countPowerOfTenZeros()
}

func appendZeros(o Operation, w *recorder) Number {
	n, zeroCount := o.findShift()
	if o.Op != answer.Multiply {
		return Number{}
	}
	w.setFeedback(appendsZeroFeedback, n)
	w.addError("Put the zeros of {} on the end of {}", computePowerOfTen(zeroCount), n)
	return NewDecimal(n.significand*computePowerOfTen(zeroCount), n.decimalPlaces+zeroCount)
}

func shiftWholePart(o Operation, w *recorder) Number {
	n, zeroCount := o.findShift()
	if o.Op != answer.Multiply {
		return Number{}
	}
	w.setFeedback(appendsZeroFeedback, n)
	whole := w.addStep(Operation{answer.Multiply, newWhole(n.whole), NewDecimal(1, -zeroCount)})
	w.addError("Keep the digits after the point as they are")
	return joinAtPoint(whole.whole, n.decimalPart(), n.decimalPlaces)
}

func shiftWrongWay(o Operation, w *recorder) Number {
	n, zeroCount := o.findShift()
	power := NewDecimal(1, -zeroCount)
	w.setFeedback("Should {} be bigger or smaller than {}?", Operation{o.Op, n, power}, n)
	if o.Op == answer.Multiply {
		w.addError("Move the digits of {} to smaller places", n)
		return w.addStep(Operation{answer.Divide, n, power})
	}
	w.addError("Move the digits of {} to bigger places", n)
	return w.addStep(Operation{answer.Multiply, n, power})
}

package buggyrules

import "foothold/internal/answer"

var decimalProductRules = ruleSet{
	fits: func(o Operation) bool {
		_, zeroCount := o.findShift()
		return o.Op == answer.Multiply && o.isOnDecimals() && zeroCount == 0 && !o.Left.isZero() && !o.Right.isZero()
	},
	rules: []rule{
		newRule(IgnoresPoint, .06, multiplyWithoutPoint),
		newRule(PointStraightDown, .25, bringPointDown(countPointPlaces)),
		newRule(PointStraightDown, .04, bringPointDown(countShorterPlaces)),
		newRule(SeparateNumbers, .1, multiplyPartsSeparately),
		newRule(MultiplyingMakesBigger, .08, enlargeByDividing),
		newRule(MultiplyingMakesBigger, .04, enlargeByDigits),
	},
}

var decimalQuotientRules = ruleSet{
	fits: func(o Operation) bool {
		return o.Op == answer.Divide && o.isOnDecimals() && o.Right.countPowerOfTenZeros() == 0 && !o.Left.isZero()
	},
	rules: []rule{
		newRule(IgnoresPoint, .06, divideWithoutPoint),
		newRestatingRule(DividingMakesSmaller, .15, shrinkByMultiplying, smallPiecesFeedback),
		newRestatingRule(DividingMakesSmaller, .12, shrinkByDigits, smallPiecesFeedback),
		newRule(SeparateNumbers, .1, dividePartsSeparately),
	},
}

func multiplyDigits(o Operation, w *recorder) int64 {
	product := o.Left.significand * o.Right.significand
	w.addLine("Digits: {} × {} = {}", o.Left.significand, o.Right.significand, product)
	return product
}

func multiplyWithoutPoint(o Operation, w *recorder) Number {
	return leaveOutPoint(w, multiplyDigits(o, w))
}

func bringPointDown(countPlaces func(Operation) int) procedure {
	return func(o Operation, w *recorder) Number {
		if !o.isOnTwoDecimals() {
			return Number{}
		}
		w.setFeedback("When you multiply two decimals, the point does not stay in line. How many decimal places do {a} and {b} have altogether?")
		product := multiplyDigits(o, w)
		w.addError("Bring the point straight down: {}", NewDecimal(product, countPlaces(o)))
		return newScaled(product, countPlaces(o))
	}
}

func multiplyPartsSeparately(o Operation, w *recorder) Number {
	a, b := o.orderOperands(func(n Number) bool { return n.decimalPlaces > 0 })
	multiplier := b.decimalPart()
	if b.isWhole() {
		multiplier = b.whole
	}
	w.setFeedback("The two sides of a point are not separate numbers. Treat {} as one number: its places trade across the point.", a)
	w.addLine("Before the point: {} × {} = {}", a.whole, b.whole, a.whole*b.whole)
	w.addLine("After the point: {} × {} = {}", a.decimalPart(), multiplier, a.decimalPart()*multiplier)
	w.markError(!b.isWhole())
	return joinAtPoint(a.whole*b.whole, a.decimalPart()*multiplier, a.decimalPlaces)
}

// findPartOfAmount returns the factor of o that is below one, and the other, if that is at least one and the first
// divides it to a terminating decimal.
func (o Operation) findPartOfAmount() (part, amount Number, found bool) {
	part, amount = o.orderOperands(Number.isBelowOne)
	return part, amount, part.isBelowOne() && amount.whole > 0 && divide(amount, part).isPositional()
}

func enlargeByDividing(o Operation, w *recorder) Number {
	part, amount, found := o.findPartOfAmount()
	if !found {
		return Number{}
	}
	w.setFeedback(partOfFeedback, part, amount)
	w.addError("The answer must be more than {}", amount)
	return w.addStep(Operation{answer.Divide, amount, part})
}

func enlargeByDigits(o Operation, w *recorder) Number {
	part, amount, found := o.findPartOfAmount()
	if !found {
		return Number{}
	}
	w.setFeedback(partOfFeedback, part, amount)
	w.addError("The answer cannot be less than {}", amount)
	return w.addStep(Operation{answer.Multiply, amount, newWhole(part.significand)})
}

func divideWithoutPoint(o Operation, w *recorder) Number {
	a, b := o.Left.significand, o.Right.significand
	if a%b != 0 {
		return Number{}
	}
	w.addLine("Digits: {} ÷ {} = {}", a, b, a/b)
	return leaveOutPoint(w, a/b)
}

func shrinkByMultiplying(o Operation) Operation {
	if !o.Right.isBelowOne() {
		return Operation{}
	}
	return o.withOperator(answer.Multiply)
}

func shrinkByDigits(o Operation) Operation {
	byDigits := Operation{answer.Divide, o.Left, newWhole(o.Right.significand)}
	if !o.Right.isBelowOne() || !byDigits.Evaluate().isPositional() {
		return Operation{}
	}
	return byDigits
}

func dividePartsSeparately(o Operation, w *recorder) Number {
	whole, part, divisor := o.Left.whole, o.Left.decimalPart(), o.Right.whole
	if !o.Right.isWhole() || whole%divisor != 0 || part%divisor != 0 {
		return Number{}
	}
	w.setFeedback("The two sides of a point are not separate numbers. Keep each digit of {a} in its place.")
	w.addLine("Before the point: {} ÷ {b} = {}", whole, whole/divisor)
	w.addLine("After the point: {} ÷ {b} = {}", part, part/divisor)
	return joinAtPoint(whole/divisor, part/divisor, 1)
}

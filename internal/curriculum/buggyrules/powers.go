package buggyrules

import "foothold/internal/answer"

// maxIndex is the largest index whose factors a working writes out, or whose digits a rule joins to the base.
const maxIndex = 9

var powerRules = ruleSet{
	isSigned: true,
	fits:     func(o Operation) bool { return o.Op == answer.Power && o.Right.isWhole() && !o.Left.isPercentage() },
	rules: []rule{
		newRule(ZeroIndexGivesZero, .3, takeZeroIndexAsZero),
		newRestatingRule(PowerAsProduct, .2, replacePowerWith(answer.Multiply), copiesFeedback),
		newRule(PowerAsProduct, .05, multiplyTermsByIndex),
		newRestatingRule(AddsIndex, .04, replacePowerWith(answer.Add), "The index is not added to {a}. It says how many copies of {a} to multiply together."),
		newRule(JoinsDigitsForPower, .02, appendIndex),
		newRule(JoinsDigitsForPower, .01, repeatBase),
		newRule(NegativesStayNegative, .2, keepPowerNegative),
		newRule(SeparateNumbers, .1, raisePartsSeparately),
		newRule(KeepsDenominator, .08, raiseNumeratorOnly),
		newRule(ScalesDenominator, .04, multiplyDenominatorByIndex),
		newRule(OverlooksSymbol, .02, overlookSymbol),
		newRule(MiscountsFactors, .02, miscountFactors(1)),
		newRule(MiscountsFactors, .02, miscountFactors(-1)),
		newRestatingRule(SwapsOperands, .01, swapBaseAndIndex, ""),
		newRule(ReversesSign, .04, reversePowerSign),
	},
}

var unaryRules = ruleSet{
	isSigned: true,
	fits:     Operation.isUnary,
	rules: []rule{
		newRule(RootIsHalf, .15, halveForRoot),
		newRestatingRule(MisreadsSign, .03, squareForRoot, ""),
		newRestatingRule(MisreadsSign, .015, doubleForRoot, ""),
		newRule(OverlooksSymbol, .03, overlookSymbol),
	},
}

const copiesFeedback = "The index says how many copies of {a} to multiply together."

func takeZeroIndexAsZero(o Operation, w *recorder) Number {
	if !o.Right.isZero() {
		return Number{}
	}
	w.setFeedback("{} is not zero. It is one step down from the first power, so divide {a} by {a}.", o)
	w.addError("No copies of {a} make nothing")
	return newWhole(0)
}

func replacePowerWith(op answer.Op) func(Operation) Operation {
	return func(o Operation) Operation {
		if o.Right.isZero() {
			return Operation{}
		}
		return o.withOperator(op)
	}
}

// hasSmallIndex reports whether the index of the power o is from 2 to maxIndex.
func (o Operation) hasSmallIndex() bool {
	return !o.Right.isNegative && o.Right.whole >= 2 && o.Right.whole <= maxIndex
}

func multiplyTermsByIndex(o Operation, w *recorder) Number {
	if !o.hasSmallIndex() || o.Left.notation != answer.FractionNotation || o.Left.isNegative {
		return Number{}
	}
	numerator, denominator := o.Left.numerator*o.Right.whole, o.Left.denominator*o.Right.whole
	w.setFeedback(copiesFeedback)
	w.addError("Numerator: {} × {b} = {}", o.Left.numerator, numerator)
	w.addLine("Denominator: {} × {b} = {}", o.Left.denominator, denominator)
	return NewFraction(numerator, denominator)
}

func multiplyDenominatorByIndex(o Operation, w *recorder) Number {
	if !o.hasSmallIndex() || o.Left.notation != answer.FractionNotation || o.Left.isNegative {
		return Number{}
	}
	result := multiplyDenominator(o.Left, o.Right.whole, w)
	w.setFeedback(copiesFeedback)
	return result
}

func raiseNumeratorOnly(o Operation, w *recorder) Number {
	if !o.hasSmallIndex() || o.Left.notation != answer.FractionNotation || o.Left.isNegative {
		return Number{}
	}
	w.setFeedback("The index belongs to all of {a}. Multiply the denominators together too.")
	w.setLabel("Numerator")
	numerator := w.addStep(Operation{answer.Power, newWhole(o.Left.numerator), o.Right})
	w.addError("Keep the denominator {}", o.Left.denominator)
	if !numerator.isValid {
		return Number{}
	}
	return NewFraction(numerator.whole, o.Left.denominator)
}

const joinedDigitsFeedback = "A power is not made by joining digits. The index says how many copies of {a} to multiply together."

func appendIndex(o Operation, w *recorder) Number {
	if !o.hasSmallIndex() || !o.Left.isWhole() || o.Left.isNegative {
		return Number{}
	}
	w.setFeedback(joinedDigitsFeedback)
	w.addError("Write the index {b} after {a}")
	return newWhole(joinDigits(o.Left.whole, o.Right.whole))
}

func repeatBase(o Operation, w *recorder) Number {
	if !o.hasSmallIndex() || !o.Left.isWhole() || o.Left.isNegative {
		return Number{}
	}
	w.setFeedback(joinedDigitsFeedback)
	w.addError("Write {b} copies of {a} side by side")
	var digits int64
	for range o.Right.whole {
		digits = joinDigits(digits, o.Left.whole)
	}
	return newWhole(digits)
}

func keepPowerNegative(o Operation, w *recorder) Number {
	if !o.Left.isNegative || o.Right.isNegative || o.Right.isZero() || o.Right.whole%2 == 1 {
		return Number{}
	}
	w.setFeedback("The size is right. Each copy of {a} reverses the sign.")
	size := w.addStep(o.withoutSigns())
	w.addError("{a} is negative, so the answer is negative")
	return size.negate()
}

func raisePartsSeparately(o Operation, w *recorder) Number {
	if !o.hasSmallIndex() || o.Left.notation != answer.DecimalNotation || o.Left.isNegative {
		return Number{}
	}
	w.setFeedback("The two sides of a point are not separate numbers. Multiply copies of all of {a}.")
	w.setLabel("Before the point")
	whole := w.addStep(Operation{answer.Power, newWhole(o.Left.whole), o.Right})
	w.setLabel("After the point")
	part := w.addIncorrectStep(Operation{answer.Power, newWhole(o.Left.decimalPart()), o.Right})
	if !whole.isValid || !part.isValid {
		return Number{}
	}
	return joinAtPoint(whole.whole, part.whole, o.Left.decimalPlaces)
}

func overlookSymbol(o Operation, w *recorder) Number {
	w.addError("Read {} as just {a}", o)
	return o.Left
}

// miscountFactors returns the procedure that multiplies offset more factors than the index. A square is not miscounted.
func miscountFactors(offset int64) procedure {
	return func(o Operation, w *recorder) Number {
		if !o.hasSmallIndex() || o.Right.whole == 2 {
			return Number{}
		}
		return multiplyCopies(w, o.Left, o.Right.whole+offset, true)
	}
}

// multiplyCopies writes out count factors of base, and returns their product.
func multiplyCopies(w *recorder, base Number, count int64, isIncorrect bool) Number {
	product := Operation{answer.Power, base, newWhole(count)}.Evaluate()
	if w != nil {
		w.addLine("{}", base)
		for range count - 1 {
			w.extendLine(" × {}", base.formatOperand())
		}
		w.extendLine(" = {}", product)
		w.markError(isIncorrect)
	}
	return product
}

func swapBaseAndIndex(o Operation) Operation {
	if swapped := o.swapOperands(); o.hasSmallIndex() && o.Left.isWhole() && swapped.hasSmallIndex() {
		return swapped
	}
	return Operation{}
}

// reversePowerSign reads a negative index as a negative result, and gives a negative base's power the opposite sign.
func reversePowerSign(o Operation, w *recorder) Number {
	switch {
	case o.Right.isNegative:
		return w.addIncorrectStep(Operation{answer.Power, o.Left, o.Right.magnitude()}).negate()
	case o.Left.isNegative:
		return reverseSign(o, w)
	}
	return Number{}
}

func halveForRoot(o Operation, w *recorder) Number {
	if o.Op != answer.Root {
		return Number{}
	}
	half := w.addIncorrectStep(Operation{answer.Divide, o.Left, newWhole(2)})
	w.setFeedback("That is half of {a}. Does {} × {} make {a}?", half, half)
	return half
}

func squareForRoot(o Operation) Operation {
	if o.Op != answer.Root {
		return Operation{}
	}
	return Operation{answer.Power, o.Left, newWhole(2)}
}

func doubleForRoot(o Operation) Operation {
	if o.Op != answer.Root {
		return Operation{}
	}
	return Operation{answer.Multiply, o.Left, newWhole(2)}
}

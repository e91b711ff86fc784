package buggyrules

import "foothold/internal/answer"

var signRules = ruleSet{
	isSigned: true,
	fits: func(o Operation) bool {
		return isBasicOperator(o.Op) && (o.hasNegativeOperand() || o.Op == answer.Subtract && o.Left.isLessThan(o.Right))
	},
	rules: []rule{
		newRule(DropsSign, .15, dropSign),
		newRule(IgnoresSecondSign, .2, ignoreSecondSign),
		newRule(SignPutBack, .15, putSignBack),
		newRule(TwoMinusesMakePlus, .12, cancelMinuses),
		newRule(NegativesStayNegative, .2, keepProductNegative),
		newRule(TakesSignOfLarger, .1, takeSignOfLarger),
		newRestatingRule(OverlooksSymbol, .04, overlookFirstSign, ""),
		newRule(ReversesSign, .04, reverseSign),
	},
}

// addSimplifiedStep is addStep with a fraction in lowest terms.
func addSimplifiedStep(w *recorder, step Operation) Number {
	result := step.Evaluate().simplify()
	w.addLine("{} = {}", step, result)
	return result
}

func dropSign(o Operation, w *recorder) Number {
	exact := o.Evaluate().simplify()
	if !exact.isNegative {
		return Number{}
	}
	w.setFeedback("Find {a} on a number line and work from there. Which side of zero do you end on?")
	if o.hasNegativeOperand() {
		w.addError("The size is {}, and it needs no sign", exact.magnitude())
	} else {
		w.addError("{b} is more than {a}, so turn it round")
		addSimplifiedStep(w, o.swapOperands())
	}
	return exact.magnitude()
}

func ignoreSecondSign(o Operation, w *recorder) Number {
	if !o.Right.isNegative {
		return Number{}
	}
	w.setFeedback("The second number is {b}, not {}. Its sign turns things around.", o.Right.magnitude())
	w.addError("Use {} in place of {b}", o.Right.magnitude())
	return addSimplifiedStep(w, Operation{o.Op, o.Left, o.Right.magnitude()})
}

func putSignBack(o Operation, w *recorder) Number {
	if !o.isAdditive() || !o.Left.isNegative || o.Right.isNegative {
		return Number{}
	}
	if o.Op == answer.Add {
		w.setFeedback("Start at {a} on a number line. Which way does adding {b} move you?")
	} else {
		w.setFeedback("Start at {a} on a number line. Which way does taking away {b} move you?")
	}
	w.addError("Set the sign of {a} aside")
	result := addSimplifiedStep(w, o.withoutSigns()).negate()
	w.addLine("Put the sign back: {}", result)
	return result
}

func cancelMinuses(o Operation, w *recorder) Number {
	if !o.isAdditive() || !o.Left.isNegative || o.Right.isNegative == (o.Op == answer.Subtract) {
		return Number{}
	}
	w.setFeedback("You start below zero, at {a}. Which way do you move on a number line: towards zero, or away from it?")
	w.addError("Two minuses make a plus")
	return addSimplifiedStep(w, o.withoutSigns().withOperator(answer.Add))
}

func keepProductNegative(o Operation, w *recorder) Number {
	if !o.isMultiplicative() || !o.Left.isNegative || !o.Right.isNegative {
		return Number{}
	}
	w.setFeedback("The size is right. {a} and {b} are both negative, so the sign is reversed twice.")
	size := addSimplifiedStep(w, o.withoutSigns())
	w.addError("Both numbers are negative, so the answer is negative")
	return size.negate()
}

// takeSignOfLarger takes the first operand's sign if the magnitudes are equal.
func takeSignOfLarger(o Operation, w *recorder) Number {
	if !o.isMultiplicative() {
		return Number{}
	}
	larger := o.Left
	if o.Left.magnitude().isLessThan(o.Right.magnitude()) {
		larger = o.Right
	}
	w.setFeedback("The size is right. The larger number does not decide the sign. Are the signs in {} the same or different?", o)
	size := addSimplifiedStep(w, o.withoutSigns())
	w.addError("Take the sign of the larger number, {}", larger)
	return size.withSign(larger.isNegative)
}

func overlookFirstSign(o Operation) Operation {
	if !o.Left.isNegative {
		return Operation{}
	}
	return Operation{o.Op, o.Left.magnitude(), o.Right}
}

func reverseSign(o Operation, w *recorder) Number {
	result := o.Evaluate().simplify().negate()
	w.addLine("The size is {}", result.magnitude())
	return result
}

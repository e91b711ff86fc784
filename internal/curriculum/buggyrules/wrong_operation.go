package buggyrules

import "foothold/internal/answer"

var wrongOperationRules = ruleSet{
	isSigned: true,
	fits:     func(o Operation) bool { return isBasicOperator(o.Op) && !o.hasNotation(answer.PercentNotation) },
	rules: []rule{
		newRestatingRule(AddsTheFactors, .06, replaceOperator(answer.Multiply, answer.Add),
			"It looks like you added. The sign in {a} × {b} asks you to multiply."),
		newRestatingRule(SubtractsOnce, .04, replaceOperator(answer.Divide, answer.Subtract),
			"It looks like you took {b} away once. The sign ÷ asks how many times it fits into {a}."),
		newRestatingRule(AddsForSubtraction, .05, replaceOperator(answer.Subtract, answer.Add),
			"It looks like you added. Check the sign: {b} is taken away from {a}."),
		newRestatingRule(SubtractsForAddition, .02, replaceOperator(answer.Add, answer.Subtract),
			"It looks like you subtracted. Check the sign: {a} and {b} are put together."),
		newRestatingRule(MultipliesForAddition, .02, replaceOperator(answer.Add, answer.Multiply),
			"It looks like you multiplied. Check the sign: {a} and {b} are added."),
		newRestatingRule(MultipliesForDivision, .04, replaceOperator(answer.Divide, answer.Multiply),
			"It looks like you multiplied. The sign ÷ asks how many times {b} fits into {a}."),
		newRestatingRule(DividesForMultiplication, .015, replaceOperator(answer.Multiply, answer.Divide),
			"It looks like you divided. The sign in {a} × {b} asks you to multiply."),
		newRestatingRule(MisreadsSign, .005, replaceOperator(answer.Subtract, answer.Multiply), ""),
		newRestatingRule(MisreadsSign, .005, replaceOperator(answer.Multiply, answer.Subtract), ""),
		newRestatingRule(MisreadsSign, .005, replaceOperator(answer.Divide, answer.Add), ""),
		newRestatingRule(MisreadsSign, .003, replaceOperator(answer.Add, answer.Divide), ""),
		newRestatingRule(MisreadsSign, .003, replaceOperator(answer.Subtract, answer.Divide), ""),
		newRestatingRule(SwapsOperands, .01, swapOrder, ""),
	},
}

// replaceOperator returns the restatement that uses the operator used in place of asked.
func replaceOperator(asked, used answer.Op) func(Operation) Operation {
	return func(o Operation) Operation {
		if o.Op != asked || o.hasSpecificRule(used) {
			return Operation{}
		}
		restated := o.withOperator(used)
		switch {
		case used == answer.Subtract && !o.hasNegativeOperand() && o.Left.isLessThan(o.Right):
			return restated.swapOperands()
		case used == answer.Divide && !restated.Evaluate().simplify().isWhole():
			// A pupil notices a quotient that does not come out.
			return Operation{}
		}
		return restated
	}
}

// hasSpecificRule reports whether another misconception already means using the operator used on o. Families do not
// explain each other away, so naming both would report two beliefs for one error.
func (o Operation) hasSpecificRule(used answer.Op) bool {
	if o.isAdditive() {
		return o.hasNegativeOperand() && o.withOperator(used).isAdditive()
	}
	if !o.withOperator(used).isMultiplicative() {
		return false
	}
	o = o.withoutSigns()
	return o.hasFraction() || o.Right.isBelowOne() || powerOfTenRules.fits(o)
}

func swapOrder(o Operation) Operation {
	swapped := o.swapOperands()
	if o.Op == answer.Subtract || o.Op == answer.Divide && (o.hasFraction() || o.Left.isLessThan(o.Right) || swapped.Evaluate().isPositional()) {
		return swapped
	}
	return Operation{}
}

package buggyrules

import "foothold/internal/answer"

var percentageRules = ruleSet{
	fits: Operation.isPercentageOfAmount,
	rules: []rule{
		newRule(PercentAsDenominator, .12, withRateAndAmount(divideByRate)),
		newRule(PercentAsAmount, .04, withRateAndAmount(answerWithRate)),
		newRule(PercentAsAmount, .03, withRateAndAmount(usePlainRate(answer.Subtract))),
		newRule(PercentAsAmount, .02, withRateAndAmount(usePlainRate(answer.Multiply))),
		newRule(PercentAsAmount, .01, withRateAndAmount(usePlainRate(answer.Add))),
		newRule(SwapsPointForSign, .12, withRateAndAmount(putRateAfterPoint)),
		newRule(StopsAtOnePart, .04, withRateAndAmount(findBenchmarkOnly(10))),
		newRule(StopsAtOnePart, .01, withRateAndAmount(findBenchmarkOnly(1))),
		newRule(SubtractsForFraction, .03, withRateAndAmount(changeAmount(answer.Subtract))),
		newRule(MisreadsSign, .01, withRateAndAmount(changeAmount(answer.Add))),
		newRule(MisreadsSign, .015, withRateAndAmount(divideByPercentage)),
		newRule(OmitsHundredPercent, .03, withRateAndAmount(omitHundredPercent)),
	},
}

func (o Operation) isPercentageOfAmount() bool {
	percentage, amount := o.orderOperands(Number.isPercentage)
	return o.Op == answer.Multiply && percentage.isPercentage() && amount.isPositional() && !percentage.isZero()
}

// rateProcedure is a procedure on a percentage of amount. rate is the percentage without its sign.
type rateProcedure func(rate, amount Number, w *recorder) Number

func withRateAndAmount(method rateProcedure) procedure {
	return func(o Operation, w *recorder) Number {
		percentage, amount := o.orderOperands(Number.isPercentage)
		return method(NewDecimal(percentage.significand, percentage.decimalPlaces), amount, w)
	}
}

// findPercentage returns rate per cent of amount.
func findPercentage(w *recorder, rate, amount Number) Number {
	rate.notation = answer.PercentNotation
	return w.addStep(Operation{answer.Multiply, rate, amount})
}

func divideByRate(rate, amount Number, w *recorder) Number {
	w.setFeedback("Finding {}% is not dividing by {}. It means {} out of every 100.", rate, rate, rate)
	if quotient := w.addIncorrectStep(Operation{answer.Divide, amount, rate}); quotient.isPositional() && quotient.decimalPlaces <= amount.decimalPlaces+2 {
		return quotient
	}
	return Number{}
}

func divideByPercentage(rate, amount Number, w *recorder) Number {
	w.addLine("{}% = {}", rate, rate.shift(-2))
	return w.addIncorrectStep(Operation{answer.Divide, amount, rate.shift(-2)})
}

const plainRateFeedback = "{}% is not the plain number {}. It means that many out of every 100 in {}."

func answerWithRate(rate, amount Number, w *recorder) Number {
	w.setFeedback(plainRateFeedback, rate, rate, amount)
	w.addError("{}% is {}, whatever the amount", rate, rate)
	return rate
}

func usePlainRate(op answer.Op) rateProcedure {
	return func(rate, amount Number, w *recorder) Number {
		w.setFeedback(plainRateFeedback, rate, rate, amount)
		w.addError("Use {}% as the number {}", rate, rate)
		if amount.isLessThan(rate) {
			rate, amount = amount, rate
		}
		return w.addStep(Operation{op, amount, rate})
	}
}

func putRateAfterPoint(rate, amount Number, w *recorder) Number {
	decimal := newScaled(rate.significand, countDigits(rate.whole)+rate.decimalPlaces)
	w.setFeedback("{}% is not {}. Per cent means hundredths.", rate, decimal)
	w.addError("{}% = {}", rate, decimal)
	return w.addStep(Operation{answer.Multiply, decimal, amount})
}

// findBenchmarkOnly returns the procedure that finds benchmark per cent, and does not build the rate from it.
func findBenchmarkOnly(benchmark int64) rateProcedure {
	return func(rate, amount Number, w *recorder) Number {
		if usesTenPercent := rate.isWhole() && rate.whole%5 == 0; usesTenPercent != (benchmark == 10) {
			return Number{}
		}
		w.setFeedback("That is just {}% of {}. Use it to find {}%.", benchmark, amount, rate)
		return findPercentage(w, newWhole(benchmark), amount)
	}
}

func changeAmount(op answer.Op) rateProcedure {
	return func(rate, amount Number, w *recorder) Number {
		if rate.whole >= 100 {
			return Number{}
		}
		w.setFeedback("That is what is left of {}. The question asks for the {}% itself.", amount, rate)
		return w.addIncorrectStep(Operation{op, amount, findPercentage(w, rate, amount)})
	}
}

func omitHundredPercent(rate, amount Number, w *recorder) Number {
	if rate.whole <= 100 || rate.whole >= 200 {
		return Number{}
	}
	excess := subtract(rate, newWhole(100))
	w.addLine("{}% is 100% and {}% more", rate, excess)
	return findPercentage(w, excess, amount)
}

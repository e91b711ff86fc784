package buggyrules

import "foothold/internal/answer"

var fractionQuotientRules = ruleSet{
	fits: func(o Operation) bool {
		return o.Op == answer.Divide && (o.isOnFractions() || o.isOnFractionAndWhole()) && !o.Left.isZero()
	},
	rules: []rule{
		newRestatingRule(DividesWithoutInverting, .1, invertOperands(false, false), "It looks like you multiplied by {b}. To divide, multiply by its reciprocal."),
		newRestatingRule(InvertsFirst, .05, invertOperands(true, false), invertedDividendFeedback),
		newRestatingRule(InvertsFirst, .02, invertOperands(true, true), invertedDividendFeedback),
		newRule(KeepsDenominator, .15, divideKeepingDenominator(writeWholeQuotient)),
		newRule(KeepsDenominator, .04, divideKeepingDenominator(writeDecimalQuotient)),
		newRule(KeepsDenominator, .04, divideKeepingDenominator(writeMixedQuotient)),
		newRule(DividesTermsRoughly, .05, divideTermsRoughly(0)),
		newRule(DividesTermsRoughly, .03, divideTermsRoughly(1)),
		newRule(MultipliesBothTerms, .06, scaleTerms(answer.Divide, true)),
		newRule(MultipliesBothTerms, .02, scaleTerms(answer.Multiply, true)),
		newRule(ScalesDenominator, .04, scaleTerms(answer.Divide, false)),
	},
}

const invertedDividendFeedback = "It looks like you inverted {a}. Keep it as it is, and use the reciprocal of the number that you are dividing by."

// divideKeepingDenominator returns the procedure that keeps the common denominator. write divides the numerators, which
// pupils do in several ways if there is a remainder.
func divideKeepingDenominator(write func(first, second, common int64, w *recorder) Number) procedure {
	return func(o Operation, w *recorder) Number {
		if !o.isOnFractions() {
			return Number{}
		}
		w.setFeedback("{} Dividing asks how many times {b} fits into {a}.", describeKeptDenominator(o))
		first, second, common := o.renameImproper(w)
		w.setLabel("Numerators")
		result := write(first, second, common, w)
		w.addError("Keep the denominator {}", common)
		return result
	}
}

func writeWholeQuotient(first, second, common int64, w *recorder) Number {
	quotient, _ := divideWithRemainder(w, max(first, second), min(first, second))
	w.markError(first < second)
	return NewFraction(quotient, common)
}

func writeDecimalQuotient(first, second, common int64, w *recorder) Number {
	if first%second == 0 {
		return Number{}
	}
	return newQuotient(divideRoughly(w, first, second, 1), common)
}

func writeMixedQuotient(first, second, common int64, w *recorder) Number {
	if first < second || first%second == 0 {
		return Number{}
	}
	quotient, remainder := divideWithRemainder(w, first, second)
	return NewMixedNumber(quotient, remainder, common)
}

// divideRoughly returns dividend ÷ divisor, cut off after places decimal places.
func divideRoughly(w *recorder, dividend, divisor int64, places int) Number {
	scaled := dividend * computePowerOfTen(places)
	quotient := newScaled(scaled/divisor, places)
	if scaled%divisor == 0 {
		w.addLine("{} ÷ {} = {}", dividend, divisor, quotient)
	} else {
		w.addError("{} ÷ {} is about {}", dividend, divisor, quotient)
	}
	return quotient
}

// divideTermsRoughly returns the procedure that divides the numerators and the denominators, each the larger by the
// smaller, and cuts each quotient off after places decimal places.
func divideTermsRoughly(places int) procedure {
	return func(o Operation, w *recorder) Number {
		if o.Left.notation != answer.FractionNotation || o.Right.notation != answer.FractionNotation {
			return Number{}
		}
		w.setFeedback("The numbers in {a} do not divide exactly by those in {b}. Multiply by the reciprocal instead.")
		divideTerms := func(label string, x, y int64) Number {
			w.setLabel(label)
			quotient := divideRoughly(w, max(x, y), min(x, y), places)
			w.markError(x < y)
			return quotient
		}
		numerator := divideTerms("Numerators", o.Left.numerator, o.Right.numerator)
		denominator := divideTerms("Denominators", o.Left.denominator, o.Right.denominator)
		if denominator.isWhole() {
			return newQuotient(numerator, denominator.whole)
		}
		result := NewFraction(numerator.shift(places).whole, denominator.significand)
		w.addLine("{}/{} is {}", numerator, denominator, result)
		return result
	}
}

// scaleTerms returns the procedure that applies op and a whole divisor to the denominator, and also to the numerator if
// changesNumerator is set.
func scaleTerms(op answer.Op, changesNumerator bool) procedure {
	return func(o Operation, w *recorder) Number {
		if o.Left.notation != answer.FractionNotation || !o.Right.isWhole() {
			return Number{}
		}
		numerator := newWhole(o.Left.numerator)
		w.setFeedback("A smaller denominator makes bigger parts. Should sharing {a} among {b} give more, or less?")
		if changesNumerator {
			w.setFeedback("Doing the same to the numerator and the denominator leaves {a} the same size. Sharing it among {b} gives less.")
			w.setLabel("Numerator")
			numerator = w.addStep(Operation{op, numerator, o.Right})
			w.markError(op == answer.Multiply)
		}
		w.setLabel("Denominator")
		denominator := w.addIncorrectStep(Operation{op, newWhole(o.Left.denominator), o.Right})
		if !numerator.isWhole() || !denominator.isWhole() {
			return Number{}
		}
		return NewFraction(numerator.whole, denominator.whole)
	}
}

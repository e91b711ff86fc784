package buggyrules

import "foothold/internal/answer"

var fractionProductRules = ruleSet{
	fits: func(o Operation) bool { return o.Op == answer.Multiply && o.isOnFractions() },
	rules: []rule{
		newRule(WholesAndPartsApart, .15, multiplyWholesAndPartsApart),
		newRule(KeepsDenominator, .3, multiplyKeepingDenominator),
		newRestatingRule(InvertsWhenMultiplying, .05, invertOperands(false, true), invertedFactorFeedback),
		newRestatingRule(InvertsWhenMultiplying, .02, invertOperands(true, false), invertedFactorFeedback),
		newRule(AddsTermsInProduct, .02, addTermsInProduct(answer.Multiply, answer.Add)),
		newRule(AddsTermsInProduct, .01, addTermsInProduct(answer.Add, answer.Multiply)),
		newRule(AddsTermsInProduct, .01, addTermsInProduct(answer.Add, answer.Add)),
		newRule(KeepsOneDenominator, .01, multiplyOverLargerDenominator),
	},
}

var wholeAndFractionProductRules = ruleSet{
	fits: func(o Operation) bool {
		return o.Op == answer.Multiply && o.isOnFractionAndWhole() && !o.Left.isZero() && !o.Right.isZero()
	},
	rules: []rule{
		newRule(WholesAndPartsApart, .15, multiplyWholesAndPartsApart),
		newRule(MultipliesBothTerms, .12, withFractionAndWhole(multiplyBothTerms)),
		newRule(ScalesDenominator, .05, withFractionAndWhole(multiplyDenominator)),
		newRule(StopsAtOnePart, .1, withFractionAndWhole(findOnePart)),
		newRule(InvertsWhenMultiplying, .04, withFractionAndWhole(swapTermRoles)),
		newRule(SubtractsForFraction, .03, withFractionAndWhole(subtractDenominator)),
		newRule(SubtractsForFraction, .02, withFractionAndWhole(subtractPart)),
		newRule(SwapsDoubleAndHalf, .02, withFractionAndWhole(doubleForHalf)),
		newRule(OmitsDenominator, .01, withFractionAndWhole(multiplyByNumeratorOnly)),
	},
}

var fractionAndDecimalRules = ruleSet{
	fits: func(o Operation) bool {
		return isBasicOperator(o.Op) && o.hasNotation(answer.FractionNotation) && o.hasNotation(answer.DecimalNotation)
	},
	rules: []rule{
		newRestatingRule(DigitsAsFraction, .08, readFractionAsDecimal(true), sameDigitsFeedback),
		newRestatingRule(DigitsAsFraction, .05, readFractionAsDecimal(false), sameDigitsFeedback),
	},
}

const (
	invertedFactorFeedback = "It looks like you inverted one of the fractions. A reciprocal is for dividing. Here, multiply the numerators, then the denominators."
	sameDigitsFeedback     = "A fraction and its decimal need not use the same digits. Write {a} and {b} in the same form first."
)

// readFractionAsDecimal returns the restatement that reads 1/4 as 1.4, or as 0.4 unless keepsNumerator is set.
func readFractionAsDecimal(keepsNumerator bool) func(Operation) Operation {
	convert := func(n Number) Number {
		switch {
		case !n.isFraction():
			return n
		case keepsNumerator:
			return joinAtPoint(n.numerator, n.denominator, 1)
		case n.numerator == 1:
			return joinAtPoint(0, n.denominator, 1)
		}
		return Number{}
	}
	return func(o Operation) Operation { return Operation{o.Op, convert(o.Left), convert(o.Right)} }
}

// invertOperands returns the restatement that multiplies, after inverting the operands that its flags select.
func invertOperands(invertsLeft, invertsRight bool) func(Operation) Operation {
	return func(o Operation) Operation {
		if o.Left.isZero() || o.Right.isZero() {
			return Operation{}
		}
		if invertsLeft {
			o.Left = o.Left.invert()
		}
		if invertsRight {
			o.Right = o.Right.invert()
		}
		return o.withOperator(answer.Multiply)
	}
}

// renameImproper returns the numerators of the operands as improper fractions over their lowest common denominator.
func (o Operation) renameImproper(w *recorder) (first, second, common int64) {
	improper := Operation{o.Op, o.Left.toImproper(), o.Right.toImproper()}
	if o.hasNotation(answer.MixedNotation) {
		w.addLine("As fractions: {}", improper)
	}
	return improper.renameParts(w)
}

// describeKeptDenominator returns the first sentence of the feedback for KeepsDenominator.
func describeKeptDenominator(o Operation) string {
	if o.hasLikeFractions() {
		return "It looks like you kept the denominator, as in adding."
	}
	return "It looks like you found a common denominator and kept it, as in adding."
}

func multiplyKeepingDenominator(o Operation, w *recorder) Number {
	w.setFeedback("{} In {a} × {b}, multiply the numerators as they are, and then the denominators.", describeKeptDenominator(o))
	first, second, common := o.renameImproper(w)
	product := multiplyChecked(first, second)
	w.addLine("Numerators: {} × {} = {}", first, second, product)
	w.addError("Keep the denominator {}", common)
	return NewFraction(product, common)
}

func multiplyOverLargerDenominator(o Operation, w *recorder) Number {
	a, b := o.Left, o.Right
	if o.hasLikeFractions() || o.hasNotation(answer.MixedNotation) {
		return Number{}
	}
	w.setFeedback("Both denominators count in {a} × {b}. Taking part of a part makes smaller pieces.")
	w.addLine("Numerators: {} × {} = {}", a.numerator, b.numerator, a.numerator*b.numerator)
	w.addError("Keep the denominator {}", max(a.denominator, b.denominator))
	return NewFraction(a.numerator*b.numerator, max(a.denominator, b.denominator))
}

// addTermsInProduct returns the procedure that combines the numerators by numeratorOp and the denominators by
// denominatorOp.
func addTermsInProduct(numeratorOp, denominatorOp answer.Op) procedure {
	return func(o Operation, w *recorder) Number {
		if o.hasNotation(answer.MixedNotation) {
			return Number{}
		}
		w.setFeedback("Nothing is added in {a} × {b}. Multiply the numerators, and multiply the denominators.")
		combine := func(label string, op answer.Op, x, y int64) int64 {
			w.setLabel(label)
			result := w.addStep(Operation{op, newWhole(x), newWhole(y)})
			w.markError(op == answer.Add)
			return result.whole
		}
		return NewFraction(combine("Numerators", numeratorOp, o.Left.numerator, o.Right.numerator),
			combine("Denominators", denominatorOp, o.Left.denominator, o.Right.denominator))
	}
}

func multiplyWholesAndPartsApart(o Operation, w *recorder) Number {
	if !o.hasNotation(answer.MixedNotation) {
		return Number{}
	}
	a, b := o.orderOperands(Number.isFraction)
	w.setFeedback("In {} × {}, the wholes and the fractions all multiply each other. Write any mixed number as an improper fraction first.", a, b)
	whole, part := max(a.whole, 1)*max(b.whole, 1), NewFraction(a.numerator, a.denominator)
	if min(a.whole, b.whole) > 0 {
		w.addLine("Wholes: {} × {} = {}", a.whole, b.whole, whole)
	} else {
		w.addError("Keep the whole number {}", whole)
	}
	if b.isWhole() {
		w.addError("Keep the {}", part)
	} else {
		w.setLabel("Fractions")
		part = w.addStep(Operation{answer.Multiply, part, NewFraction(b.numerator, b.denominator)}).toImproper()
	}
	return NewMixedNumber(whole, part.numerator, part.denominator)
}

// withFractionAndWhole returns the procedure that runs method on a fraction, not a mixed number, and a whole number.
func withFractionAndWhole(method func(fraction Number, whole int64, w *recorder) Number) procedure {
	return func(o Operation, w *recorder) Number {
		fraction, whole := o.orderOperands(Number.isFraction)
		if fraction.notation != answer.FractionNotation {
			return Number{}
		}
		return method(fraction, whole.whole, w)
	}
}

func multiplyBothTerms(f Number, whole int64, w *recorder) Number {
	w.setFeedback("You have {} lots of the same parts. Does the size of each part change?", whole)
	w.addLine("Numerator: {} × {} = {}", f.numerator, whole, f.numerator*whole)
	w.addError("Denominator: {} × {} = {}", f.denominator, whole, f.denominator*whole)
	return NewFraction(f.numerator*whole, f.denominator*whole)
}

func multiplyDenominator(f Number, whole int64, w *recorder) Number {
	w.setFeedback("A bigger denominator makes smaller parts. With {} lots of {}, you have more parts of the same size.", whole, f)
	w.addError("Denominator: {} × {} = {}", f.denominator, whole, f.denominator*whole)
	return NewFraction(f.numerator, f.denominator*whole)
}

func findOnePart(f Number, amount int64, w *recorder) Number {
	if amount%f.denominator != 0 {
		return Number{}
	}
	w.setFeedback("{} is just {} of {}. How many of those parts make {}?", amount/f.denominator, NewFraction(1, f.denominator), amount, f)
	w.addLine("{} ÷ {} = {}", amount, f.denominator, amount/f.denominator)
	return newWhole(amount / f.denominator)
}

func swapTermRoles(f Number, amount int64, w *recorder) Number {
	if amount%f.numerator != 0 || amount < f.denominator {
		return Number{}
	}
	w.setFeedback("The denominator of {} says how many equal parts to share {} into. The numerator says how many to take.", f, amount)
	if f.numerator > 1 {
		w.addError("{} ÷ {} = {}", amount, f.numerator, amount/f.numerator)
	}
	return w.addIncorrectStep(Operation{answer.Multiply, newWhole(amount / f.numerator), newWhole(f.denominator)})
}

const subtractedPartFeedback = "Finding {} of {} does not take anything away. Share it into equal parts."

func subtractDenominator(f Number, amount int64, w *recorder) Number {
	if amount%f.denominator != 0 || amount == f.denominator {
		return Number{}
	}
	w.setFeedback(subtractedPartFeedback, f, amount)
	return w.addIncorrectStep(Operation{answer.Subtract, newWhole(amount), newWhole(f.denominator)})
}

func subtractPart(f Number, amount int64, w *recorder) Number {
	if amount%f.denominator != 0 || f.numerator >= f.denominator {
		return Number{}
	}
	w.setFeedback("That is what is left of {}. The question asks for the {} itself.", amount, f)
	part := amount / f.denominator * f.numerator
	w.addLine("{} of {} = {}", f, amount, part)
	return w.addIncorrectStep(Operation{answer.Subtract, newWhole(amount), newWhole(part)})
}

func doubleForHalf(f Number, amount int64, w *recorder) Number {
	if f != NewFraction(1, 2) {
		return Number{}
	}
	w.setFeedback("That is double {}. Halving makes less.", amount)
	return w.addIncorrectStep(Operation{answer.Multiply, newWhole(2), newWhole(amount)})
}

func multiplyByNumeratorOnly(f Number, whole int64, w *recorder) Number {
	w.addLine("{} × {} = {}", f.numerator, whole, f.numerator*whole)
	w.addError("Leave out the denominator {}", f.denominator)
	return newWhole(f.numerator * whole)
}

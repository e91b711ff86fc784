package buggyrules

import (
	"foothold/internal/answer"
	"foothold/internal/intmath"
)

var fractionSumRules = ruleSet{
	fits: func(o Operation) bool { return o.isAdditive() && o.isOnFractions() },
	rules: []rule{
		newRule(AddsDenominators, .25, addDenominators),
		newRule(AddsDenominators, .03, dropZeroDenominator),
		newRule(AddsDenominators, .015, renameThenAddDenominators),
		newRule(NumeratorsUnchanged, .07, keepNumerators(computeCommonDenominator)),
		newRule(NumeratorsUnchanged, .02, keepNumerators(func(a, b int64) int64 { return a * b })),
		newRule(SmallerPartFromLarger, .15, takeSmallerPartFromLarger),
		newRule(KeepsOneDenominator, .03, addOverOneDenominator(true)),
		newRule(KeepsOneDenominator, .01, addOverOneDenominator(false)),
		newRule(AddsDiagonally, .015, addDiagonally(false)),
		newRule(AddsDiagonally, .01, addDiagonally(true)),
		newRule(EquivalentByAdding, .01, renameByAdding),
		newRule(RenamesOneNumerator, .008, renameOneNumerator(true)),
		newRule(RenamesOneNumerator, .008, renameOneNumerator(false)),
		newRule(TradesWholeAsTen, .02, tradeWholeAsTen),
	},
}

var wholeAndFractionSumRules = ruleSet{
	fits: func(o Operation) bool { return o.isAdditive() && o.isOnFractionAndWhole() },
	rules: []rule{
		newRule(WholeJoinsNumerator, .1, joinWholeToNumerator),
		newRule(SmallerPartFromLarger, .15, bringDownFraction),
		newRule(AddsDenominators, .05, addWholeOverOne),
	},
}

func computeCommonDenominator(a, b int64) int64 { return a / intmath.GCD(a, b) * b }

func (o Operation) hasLikeFractions() bool { return o.Left.denominator == o.Right.denominator }

// renameParts returns the numerators of the fraction parts over their lowest common denominator.
func (o Operation) renameParts(w *recorder) (first, second, common int64) {
	a, b := o.Left, o.Right
	common = computeCommonDenominator(a.denominator, b.denominator)
	first, second = a.numerator*(common/a.denominator), b.numerator*(common/b.denominator)
	if !o.hasLikeFractions() {
		w.addLine("Common denominator: {} {op} {}", NewMixedNumber(a.whole, first, common), NewMixedNumber(b.whole, second, common))
	}
	return first, second, common
}

// combineWholes adds or subtracts the whole parts. It records no line if there are none.
func (o Operation) combineWholes(w *recorder) int64 {
	if o.Left.whole+o.Right.whole == 0 {
		return 0
	}
	return o.combine(w, "Wholes", o.Left.whole, o.Right.whole)
}

func (o Operation) combineTerms(w *recorder) (whole, numerator, denominator int64) {
	whole, numerator = o.combineWholes(w), o.combine(w, "Numerators", o.Left.numerator, o.Right.numerator)
	w.markError(!o.hasLikeFractions())
	denominator = o.combine(w, "Denominators", o.Left.denominator, o.Right.denominator)
	w.markError(true)
	setAddsDenominatorsFeedback(o, w, whole, numerator, denominator)
	return whole, numerator, denominator
}

func addDenominators(o Operation, w *recorder) Number { return NewMixedNumber(o.combineTerms(w)) }

func dropZeroDenominator(o Operation, w *recorder) Number {
	whole, numerator, denominator := o.combineTerms(w)
	if whole > 0 || denominator > 0 {
		return Number{}
	}
	return newWhole(numerator)
}

// setAddsDenominatorsFeedback sets the feedback for the buggy answer with the given whole, numerator and denominator.
// If numerator or denominator is 0, the pupil may have written no denominator, so none is attributed to them.
func setAddsDenominatorsFeedback(o Operation, w *recorder, whole, numerator, denominator int64) {
	left, right := o.Left.denominator, o.Right.denominator
	first, second := NewFraction(o.Left.numerator, left), NewFraction(o.Right.numerator, right)
	if o.Op == answer.Subtract && left < right {
		left, right = right, left
	}
	switch {
	case whole > 0 && (numerator == 0 || denominator == 0):
		w.setFeedback("That counts only the wholes. The fractions {} and {} change the answer too.", first, second)
	case denominator == 0:
		w.setFeedback("Check the denominator. Taking parts away does not change their size, so it is still {}.", left)
	case numerator == 0:
		w.setFeedback("{} and {} have the same numerator, but parts of different sizes. Give them the same denominator first.", first, second)
	default:
		w.setFeedback("It looks like you worked out {} {op} {} for the denominator. The denominator tells you the size of the parts, so it is not added or subtracted.", left, right)
	}
}

func renameThenAddDenominators(o Operation, w *recorder) Number {
	if o.hasLikeFractions() || o.Op != answer.Add {
		return Number{}
	}
	first, second, common := o.renameParts(w)
	return addDenominators(Operation{o.Op, NewMixedNumber(o.Left.whole, first, common), NewMixedNumber(o.Right.whole, second, common)}, w)
}

// addRenamed adds or subtracts o with its fraction parts rewritten, incorrectly, as first/common and second/common.
func (o Operation) addRenamed(w *recorder, first, second, common int64) Number {
	w.addError("Common denominator: {} {op} {}", NewMixedNumber(o.Left.whole, first, common), NewMixedNumber(o.Right.whole, second, common))
	return NewMixedNumber(o.combineWholes(w), o.combine(w, "Numerators", first, second), common)
}

func keepNumerators(computeDenominator func(a, b int64) int64) procedure {
	return func(o Operation, w *recorder) Number {
		if o.hasLikeFractions() {
			return Number{}
		}
		w.setFeedback("When you rename {a} and {b} with a new denominator, does a numerator need to change too?")
		return o.addRenamed(w, o.Left.numerator, o.Right.numerator, computeDenominator(o.Left.denominator, o.Right.denominator))
	}
}

func renameByAdding(o Operation, w *recorder) Number {
	if o.hasLikeFractions() {
		return Number{}
	}
	a, b, common := o.Left, o.Right, computeCommonDenominator(o.Left.denominator, o.Right.denominator)
	w.setFeedback("To rename {a} or {b}, multiply its numerator and denominator by the same number. Adding changes its size.")
	return o.addRenamed(w, a.numerator+common-a.denominator, b.numerator+common-b.denominator, common)
}

// renameOneNumerator returns the procedure that renames only the first numerator, or only the second.
func renameOneNumerator(isFirst bool) procedure {
	return func(o Operation, w *recorder) Number {
		first, second, common := o.renameParts(nil)
		if common == max(o.Left.denominator, o.Right.denominator) {
			return Number{}
		}
		if isFirst {
			return o.addRenamed(w, first, o.Right.numerator, common)
		}
		return o.addRenamed(w, o.Left.numerator, second, common)
	}
}

// addOverOneDenominator returns the procedure that keeps the larger denominator, or the smaller. If the larger is a
// common denominator, keeping it is NumeratorsUnchanged.
func addOverOneDenominator(isLarger bool) procedure {
	return func(o Operation, w *recorder) Number {
		kept := min(o.Left.denominator, o.Right.denominator)
		if isLarger {
			kept = max(o.Left.denominator, o.Right.denominator)
		}
		if kept == computeCommonDenominator(o.Left.denominator, o.Right.denominator) {
			return Number{}
		}
		w.setFeedback("The parts in {a} and {b} are different sizes, so neither denominator fits both. Rename them first.")
		w.addError("Keep the denominator {}", kept)
		return NewMixedNumber(o.combineWholes(w), o.combine(w, "Numerators", o.Left.numerator, o.Right.numerator), kept)
	}
}

// addDiagonally returns the procedure that pairs each numerator with the other denominator. The first numerator's pair
// gives the numerator, or the denominator if isInverted is set.
func addDiagonally(isInverted bool) procedure {
	return func(o Operation, w *recorder) Number {
		if o.hasNotation(answer.MixedNotation) {
			return Number{}
		}
		w.setFeedback("A numerator counts parts, and a denominator names their size. In {a} {op} {b} they cannot be mixed.")
		first := o.combine(w, "One diagonal", o.Left.numerator, o.Right.denominator)
		w.markError(true)
		second := o.combine(w, "The other diagonal", o.Left.denominator, o.Right.numerator)
		if isInverted {
			first, second = second, first
		}
		if second == 0 {
			return Number{}
		}
		return NewFraction(first, second)
	}
}

// needsTradedWhole reports whether o subtracts mixed numbers, and the first has the smaller fraction part.
func (o Operation) needsTradedWhole() bool {
	first, second, _ := o.renameParts(nil)
	return o.Op == answer.Subtract && first < second && o.Left.whole > o.Right.whole
}

func takeSmallerPartFromLarger(o Operation, w *recorder) Number {
	if !o.needsTradedWhole() {
		return Number{}
	}
	w.setFeedback("{} is more than {}, so trade a whole for more parts first.",
		NewFraction(o.Right.numerator, o.Right.denominator), NewFraction(o.Left.numerator, o.Left.denominator))
	first, second, common := o.renameParts(w)
	whole, numerator := o.combineWholes(w), o.combine(w, "Numerators", first, second)
	w.markError(true)
	return NewMixedNumber(whole, numerator, common)
}

func tradeWholeAsTen(o Operation, w *recorder) Number {
	first, second, common := o.renameParts(w)
	if !o.needsTradedWhole() || first+10 < second {
		return Number{}
	}
	w.addError("Trade a whole for 10 parts: {}", NewMixedNumber(o.Left.whole-1, first+10, common))
	return NewMixedNumber(o.combine(w, "Wholes", o.Left.whole-1, o.Right.whole), o.combine(w, "Numerators", first+10, second), common)
}

func joinWholeToNumerator(o Operation, w *recorder) Number {
	whole, part := o.orderOperands(Number.isWhole)
	if part.notation != answer.FractionNotation {
		return Number{}
	}
	w.setFeedback("{} counts wholes, but the numerator of {} counts parts. How many parts make each whole?", whole, part)
	w.addError("Count {} as {}", whole, NewFraction(whole.whole, part.denominator))
	return NewFraction(o.combine(w, "Numerators", whole.whole, part.numerator), part.denominator)
}

func bringDownFraction(o Operation, w *recorder) Number {
	if o.Op != answer.Subtract || o.Right.notation != answer.MixedNotation || o.Left.whole <= o.Right.whole {
		return Number{}
	}
	part := NewFraction(o.Right.numerator, o.Right.denominator)
	w.setFeedback("{} still has to be taken away. Cut up a whole first.", part)
	whole := o.combineWholes(w)
	w.addError("Bring down the {}", part)
	return NewMixedNumber(whole, part.numerator, part.denominator)
}

func addWholeOverOne(o Operation, w *recorder) Number {
	if o.hasNotation(answer.MixedNotation) {
		return Number{}
	}
	improper := Operation{o.Op, o.Left.toImproper(), o.Right.toImproper()}
	w.addLine("As fractions: {}", improper)
	return addDenominators(improper, w)
}

// toImproper returns a whole or mixed number that is not negative as a fraction.
func (n Number) toImproper() Number { return NewFraction(n.improperNumerator(), n.denominator) }

// invert returns the reciprocal of a whole number or fraction that is not negative.
func (n Number) invert() Number { return NewFraction(n.denominator, n.improperNumerator()) }

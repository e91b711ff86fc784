package answer

import "math/big"

// RepeatsQuestion reports whether submitted only repeats question: "6/8" for 6/8, or "12/4" for 12 ÷ 4.
// "3/4" for 3 ÷ 4 does not, since it cannot be simplified.
func RepeatsQuestion(question, submitted string) bool {
	actual, err := Parse(submitted)
	if err != nil {
		return false
	}
	expression, err := ParseExpression(question)
	return err == nil && expression.isRepeatedBy(actual)
}

// RejectRepeatedQuestion returns the result for an answer that only repeats the question.
func RejectRepeatedQuestion() Result {
	return Result{Unreadable, "That is the question again. Work it out, then type your answer."}
}

func (e Expression) isRepeatedBy(actual Value) bool {
	if e.Op == Leaf {
		return e.Number.String() == actual.String()
	}
	return e.Op == Divide && e.Left.Op == Leaf && e.Right.Op == Leaf &&
		actual.String() == e.Left.Number.String()+"/"+e.Right.Number.String() &&
		actual.rat != nil && (actual.rat.IsInt() || actual.notation == QuotientNotation)
}

// Mark marks submitted as an answer to e, in any notation. A division of whole numbers may be answered with a remainder.
func (e Expression) Mark(submitted string) Result {
	actual, err := Parse(submitted)
	if err != nil {
		return Result{Unreadable, err.Error()}
	}
	exact, err := e.Evaluate()
	if err != nil {
		return Result{Unreadable, err.Error()}
	}
	if e.isRepeatedBy(actual) && (e.Op != Leaf || e.Number.notation == FractionNotation && exact.IsInt()) {
		return RejectRepeatedQuestion()
	}
	expected := Value{rat: exact}
	if dividend, divisor, ok := e.getWholeDivision(); ok && actual.notation == RemainderNotation {
		whole, remainder := new(big.Int).QuoRem(dividend, divisor, new(big.Int))
		expected = Value{notation: RemainderNotation, terms: []*big.Rat{new(big.Rat).SetInt(whole), new(big.Rat).SetInt(remainder)}}
	}
	if expected.isEqual(actual) {
		return Result{Verdict: Correct}
	}
	return Result{Verdict: Incorrect}
}

func (e Expression) getWholeDivision() (dividend, divisor *big.Int, ok bool) {
	isWhole := func(e *Expression) bool {
		return e.Op == Leaf && e.Number.notation == WholeNotation && !e.Number.isNegative
	}
	if e.Op == Leaf {
		return e.Number.numerator, e.Number.denominator, e.Number.notation == FractionNotation && !e.Number.isNegative
	}
	if e.Op != Divide || !isWhole(e.Left) || !isWhole(e.Right) {
		return nil, nil, false
	}
	return e.Left.Number.whole, e.Right.Number.whole, true
}

package paper

import (
	"math/big"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// sumFeatures are the operations and notations in an expression.
type sumFeatures struct {
	operations               map[answer.Op]bool
	notations                map[answer.Notation]bool
	hasNegative, hasBrackets bool
}

func (f *sumFeatures) addExpression(e *answer.Expression) {
	switch {
	case e == nil:
	case e.Op == answer.Leaf:
		f.notations[e.Number.Notation()], f.hasNegative = true, f.hasNegative || e.Number.IsNegative()
	default:
		f.operations[e.Op], f.hasNegative, f.hasBrackets = true, f.hasNegative || e.Op == answer.Negate, f.hasBrackets || e.IsBracketed
		f.addExpression(e.Left)
		f.addExpression(e.Right)
	}
}

func isBinary(e answer.Expression) bool {
	return e.Right != nil && e.Left.Op == answer.Leaf && e.Right.Op == answer.Leaf
}

// selectSkill returns ifTrue if condition holds, and otherwise ifFalse.
func selectSkill(condition bool, ifTrue, ifFalse item.SkillID) item.SkillID {
	if condition {
		return ifTrue
	}
	return ifFalse
}

// matchSkill returns the built-in skill that teaches sums like e, which has a value, or "" if none does. isQuantity is set
// if e is worded "a of b".
func matchSkill(e answer.Expression, isQuantity bool) item.SkillID {
	value, _ := e.Evaluate()
	f := sumFeatures{operations: map[answer.Op]bool{}, notations: map[answer.Notation]bool{}, hasNegative: value.Sign() < 0}
	f.addExpression(&e)
	hasFraction, hasDecimal := f.notations[answer.FractionNotation] || f.notations[answer.MixedNotation], f.notations[answer.DecimalNotation]
	isAdditive := e.Op == answer.Add || e.Op == answer.Subtract
	switch {
	case e.Op == answer.Leaf || hasFraction && hasDecimal || f.notations[answer.QuotientNotation]:
		return ""
	case f.notations[answer.PercentNotation]:
		return selectSkill(isBinary(e) && e.Op == answer.Multiply, "percent-of-quantity", "")
	case f.operations[answer.Root]:
		return "square-roots"
	case !isBinary(e) || e.Op == answer.Power:
		return matchCompoundSkill(e, f)
	case f.hasNegative && (hasFraction || hasDecimal || !value.IsInt()):
		return selectSkill(isAdditive, "add-signed-rationals", "multiply-signed-rationals")
	case f.hasNegative && isAdditive:
		return selectSkill(e.Op == answer.Add, "add-integers", "subtract-integers")
	case f.hasNegative:
		return "multiply-divide-integers"
	case hasFraction:
		return matchFractionSkill(e.Op, e.Left.Number, e.Right.Number, isQuantity)
	case hasDecimal:
		return matchDecimalSkill(e.Op, e.Left.Number, e.Right.Number)
	case isAdditive:
		return matchAdditionSkill(e.Op, e.Left.Number.WholePart().String(), e.Right.Number.WholePart().String())
	case e.Op == answer.Multiply:
		return matchMultiplicationSkill(e.Left.Number.WholePart(), e.Right.Number.WholePart())
	}
	return matchDivisionSkill(e.Left.Number.WholePart(), e.Right.Number.WholePart())
}

// matchCompoundSkill is matchSkill for a power, or for several operations.
func matchCompoundSkill(e answer.Expression, f sumFeatures) item.SkillID {
	switch {
	case f.hasNegative:
		return "integer-expressions"
	case isBinary(e):
		return selectSkill(e.Right.Number.String() == "2", "square-numbers", "powers")
	case f.operations[answer.Power]:
		return "powers-in-expressions"
	case f.hasBrackets:
		return "brackets"
	case len(f.operations) == 1 && (e.Op == answer.Add || e.Op == answer.Multiply):
		// A chain of one operation belongs with its first step.
		return matchSkill(*e.Left, false)
	}
	return "order-of-operations"
}

func matchFractionSkill(op answer.Op, a, b answer.Value, isQuantity bool) item.SkillID {
	hasWhole := a.Notation() == answer.WholeNotation || b.Notation() == answer.WholeNotation
	switch {
	case op == answer.Divide:
		return "divide-fractions"
	case op == answer.Multiply && hasWhole:
		return selectSkill(isQuantity, "fraction-of-quantity", "multiply-fraction-by-whole")
	case op == answer.Multiply:
		return "multiply-fractions"
	case a.Notation() == answer.MixedNotation || b.Notation() == answer.MixedNotation:
		return "add-mixed-numerals"
	case hasWhole || a.Denominator().Cmp(b.Denominator()) == 0:
		return "add-like-fractions"
	}
	isRelated := isMultiple(a.Denominator(), b.Denominator()) || isMultiple(b.Denominator(), a.Denominator())
	return selectSkill(isRelated, "add-related-fractions", "add-unlike-fractions")
}

func matchDecimalSkill(op answer.Op, a, b answer.Value) item.SkillID {
	switch {
	case op == answer.Add || op == answer.Subtract:
		return selectSkill(op == answer.Add, "add-decimals", "subtract-decimals")
	case isPowerOfTen(b.String()) || op == answer.Multiply && isPowerOfTen(a.String()):
		return "decimals-powers-of-ten"
	case op == answer.Multiply:
		return selectSkill(a.Notation() == b.Notation(), "multiply-decimals", "multiply-decimal-by-whole")
	}
	return selectSkill(b.Notation() == answer.DecimalNotation, "divide-by-decimals", "divide-decimal-by-whole")
}

// matchAdditionSkill takes the digits of two whole numbers.
func matchAdditionSkill(op answer.Op, a, b string) item.SkillID {
	isAdd, maxLength, minLength := op == answer.Add, max(len(a), len(b)), min(len(a), len(b))
	switch {
	case maxLength > 3:
		return selectSkill(isAdd, "add-large", "subtract-large")
	case maxLength == 1 || !isAdd && minLength == 1 && len(a) == 2 && a <= "20":
		return "facts-to-twenty"
	case minLength == 1:
		return "addition-facts"
	case maxLength == 2 && (isAdd && a[1]-'0'+b[1]-'0' < 10 || !isAdd && a[1] >= b[1]):
		return selectSkill(isAdd, "add-to-hundred", "subtract-to-hundred")
	}
	return selectSkill(isAdd, "add-regroup", "subtract-regroup")
}

func matchMultiplicationSkill(a, b *big.Int) item.SkillID {
	first, second := a.String(), b.String()
	switch {
	case isTableFactor(a) && isTableFactor(b):
		return "times-tables"
	case isPowerOfTen(first) || isPowerOfTen(second):
		return "multiply-by-tens"
	case isRoundNumber(first) && isRoundNumber(second):
		return "multiply-round-numbers"
	}
	return selectSkill(min(len(first), len(second)) == 1, "multiply-one-digit", "multiply-two-digit")
}

// matchDivisionSkill requires a divisor other than 0.
func matchDivisionSkill(dividend, divisor *big.Int) item.SkillID {
	quotient, isExact := new(big.Int).Quo(dividend, divisor), isMultiple(dividend, divisor)
	switch {
	case isExact && isTableFactor(divisor) && isTableFactor(quotient):
		return "division-facts"
	case isPowerOfTen(divisor.String()):
		return selectSkill(isExact, "multiply-by-tens", "decimals-powers-of-ten")
	case isExact && isRoundNumber(quotient.String()) && isRoundNumber(divisor.String()):
		return "multiply-round-numbers"
	case len(divisor.String()) > 1:
		return "divide-two-digit"
	case !isExact:
		return selectSkill(quotient.Sign() > 0, "remainders", "divide-decimal-by-whole")
	}
	return selectSkill(strings.Contains(quotient.String(), "0"), "zeros-in-division", "divide-one-digit")
}

func isMultiple(a, b *big.Int) bool { return new(big.Int).Rem(a, b).Sign() == 0 }

func isTableFactor(n *big.Int) bool { return n.Cmp(big.NewInt(12)) <= 0 }

func isPowerOfTen(digits string) bool { return digits != "1" && strings.TrimRight(digits, "0") == "1" }

// isRoundNumber reports whether digits is one digit followed only by zeros.
func isRoundNumber(digits string) bool { return len(strings.TrimRight(digits, "0")) <= 1 }

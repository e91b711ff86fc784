package buggyrules

import "foothold/internal/answer"

// rewriteNodes returns the rewrite that applies rewriteNode, which returns nil where it does not fit, to each node of an
// expression from the leaves up.
func rewriteNodes(rewriteNode func(answer.Expression) *answer.Expression) func(answer.Expression) (answer.Expression, bool) {
	var rewrite func(answer.Expression) (answer.Expression, bool)
	rewrite = func(e answer.Expression) (answer.Expression, bool) {
		isChanged := false
		for _, child := range []**answer.Expression{&e.Left, &e.Right} {
			if *child == nil || (*child).Op == answer.Leaf {
				continue
			}
			if rewritten, isChildChanged := rewrite(**child); isChildChanged {
				*child, isChanged = new(rewritten), true
			}
		}
		if rewritten := rewriteNode(e); rewritten != nil {
			return *rewritten, true
		}
		return e, isChanged
	}
	return rewrite
}

// newPower returns the power of base and index, or nil unless both are valid and index is whole.
func newPower(base, index Number) *answer.Expression {
	baseValue, baseErr := answer.Parse(base.String())
	indexValue, indexErr := answer.Parse(index.String())
	if baseErr != nil || indexErr != nil || !index.isWhole() {
		return nil
	}
	return &answer.Expression{Op: answer.Power, Left: &answer.Expression{Number: baseValue}, Right: &answer.Expression{Number: indexValue}}
}

// readPower returns the base and index of e, if it is a power of two numbers.
func readPower(e *answer.Expression) (base, index Number, isPower bool) {
	if e == nil || e.Op != answer.Power || !isSingleOperation(*e) {
		return Number{}, Number{}, false
	}
	return NewNumber(e.Left.Number), NewNumber(e.Right.Number), true
}

// raiseSign reads −3² as (−3)².
func raiseSign(e answer.Expression) *answer.Expression {
	if e.Op != answer.Negate || e.Left.IsBracketed {
		return nil
	}
	if base, index, isPower := readPower(e.Left); isPower {
		return newPower(base.negate(), index)
	}
	return nil
}

// raiseEverythingBefore reads 3 × 5² as (3 × 5)².
func raiseEverythingBefore(e answer.Expression) *answer.Expression {
	if !isBasicOperator(e.Op) || e.Left.Op != answer.Leaf || e.Right.Op != answer.Power || e.Right.IsBracketed || e.Right.Left.Op != answer.Leaf {
		return nil
	}
	return &answer.Expression{Op: answer.Power, Left: &answer.Expression{Op: e.Op, Left: e.Left, Right: e.Right.Left, IsBracketed: true}, Right: e.Right.Right}
}

// readPowersOfOneBase returns the base of e, and its operation applied to the indices, if e multiplies or divides two
// powers of one base.
func readPowersOfOneBase(e answer.Expression) (base Number, indices Operation, found bool) {
	if e.Op != answer.Multiply && e.Op != answer.Divide {
		return Number{}, Operation{}, false
	}
	base, first, isLeftPower := readPower(e.Left)
	otherBase, second, isRightPower := readPower(e.Right)
	return base, Operation{e.Op, first, second}, isLeftPower && isRightPower && base == otherBase
}

// operateOnIndices reads 2³ × 2⁴ as 2¹².
func operateOnIndices(e answer.Expression) *answer.Expression {
	if base, indices, found := readPowersOfOneBase(e); found {
		return newPower(base, indices.Evaluate())
	}
	return nil
}

// operateOnBases reads 3² × 3⁴ as 9⁶.
func operateOnBases(e answer.Expression) *answer.Expression {
	base, indices, found := readPowersOfOneBase(e)
	switch {
	case !found:
		return nil
	case e.Op == answer.Multiply:
		return newPower(multiply(base, base), add(indices.Left, indices.Right))
	}
	return newPower(divide(base, base), subtract(indices.Left, indices.Right))
}

// addOuterIndex reads (2³)² as 2⁵.
func addOuterIndex(e answer.Expression) *answer.Expression {
	if e.Op != answer.Power || e.Right.Op != answer.Leaf {
		return nil
	}
	if base, inner, isPower := readPower(e.Left); isPower {
		return newPower(base, add(inner, NewNumber(e.Right.Number)))
	}
	return nil
}

// distributeOverSum reads (2 + 3)² as 2² + 3², and √(16 + 9) as √16 + √9.
func distributeOverSum(e answer.Expression) *answer.Expression {
	if e.Op != answer.Power && e.Op != answer.Root || e.Left.Op != answer.Add && e.Left.Op != answer.Subtract {
		return nil
	}
	applyTo := func(term *answer.Expression) *answer.Expression {
		return &answer.Expression{Op: e.Op, Left: term, Right: e.Right}
	}
	return &answer.Expression{Op: e.Left.Op, Left: applyTo(e.Left.Left), Right: applyTo(e.Left.Right), IsBracketed: true}
}

// factorOutIndex reads 3² + 4² as (3 + 4)².
func factorOutIndex(e answer.Expression) *answer.Expression {
	_, first, isLeftPower := readPower(e.Left)
	_, second, isRightPower := readPower(e.Right)
	if e.Op != answer.Add && e.Op != answer.Subtract || !isLeftPower || !isRightPower || first != second {
		return nil
	}
	return &answer.Expression{Op: answer.Power, Left: &answer.Expression{Op: e.Op, Left: e.Left.Left, Right: e.Right.Left, IsBracketed: true}, Right: e.Left.Right}
}

package explanation

import (
	"cmp"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
)

// step is one way to carry out one operation.
type step struct {
	result buggyrules.Number
	causes causeSet
	// restated is the operation that was calculated instead of the one given, or nil.
	restated *buggyrules.Operation
	// listLines returns the working. It is nil for a correct step.
	listLines func() []Line
}

// derivation is one way to evaluate a subexpression: a step on the results of derivations of its operands. Its causes
// include theirs.
type derivation struct {
	step
	op answer.Op
	// left and right are nil where op has no such operand.
	left, right *derivation
	// odds are the prior odds of this derivation against the correct one.
	odds float64
	// misreading is set on the derivation of a whole expression whose operations were grouped incorrectly.
	misreading *buggyrules.Misreading
}

// operation returns the last operation of d.
func (d *derivation) operation() buggyrules.Operation {
	o := buggyrules.Operation{Op: d.op}
	if d.left != nil {
		o.Left = d.left.result
	}
	if d.right != nil {
		o.Right = d.right.result
	}
	return o
}

func (d *derivation) hasOneMisconceptionOnly() bool {
	return d.causes.count == 1 && !d.causes.hasSlip()
}

// withStep returns d with s as its last step. The causes of s are added to those of d. It returns nil if that makes
// too many causes, or odds below minOdds.
func (d *derivation) withStep(s step, minOdds float64) *derivation {
	causes, ok := d.causes.merge(s.causes)
	if !ok || causes.computeOdds() < minOdds {
		return nil
	}
	extended := *d
	extended.step = s
	extended.causes, extended.odds = causes, causes.computeOdds()
	return &extended
}

// combineOperands returns the derivation that applies op correctly to left and right, which is nil for a unary op. It returns
// nil if there is no result, there are too many causes, or the odds are below minOdds.
func combineOperands(op answer.Op, left, right *derivation, minOdds float64) *derivation {
	d, ok := derivation{op: op, left: left, right: right, causes: left.causes}, true
	if right != nil {
		d.causes, ok = d.causes.merge(right.causes)
	}
	if d.odds = d.causes.computeOdds(); !ok || d.odds < minOdds {
		return nil
	}
	if d.result = d.operation().Evaluate(); !hasValue(d.result) {
		return nil
	}
	return new(d)
}

// appendValid appends d to derivations unless it is nil.
func appendValid(derivations []*derivation, d *derivation) []*derivation {
	if d == nil {
		return derivations
	}
	return append(derivations, d)
}

// keepMostProbable sorts derivations by descending odds, and returns the first limit of them.
func keepMostProbable(derivations []*derivation, limit int) []*derivation {
	slices.SortFunc(derivations, func(a, b *derivation) int { return cmp.Compare(b.odds, a.odds) })
	return derivations[:min(limit, len(derivations))]
}

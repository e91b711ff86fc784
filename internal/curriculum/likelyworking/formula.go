package likelyworking

import (
	"iter"
	"math"
	"slices"

	"foothold/internal/answer"
)

// formula is arithmetic on the numbers of a calculation, so that one formula applies to every question of the same form.
type formula struct {
	op          answer.Op
	left, right *formula
	// A leaf is constant or, if that is 0, the element of calculation.numbers at index.
	constant int64
	index    int
}

// maxLeafCount is how many of a calculation's numbers a new formula can use.
const maxLeafCount = 8

var (
	binaryOps = []answer.Op{answer.Add, answer.Subtract, answer.Multiply, answer.Divide}
	// constants are the numbers that a pupil brings to a question: for counting, doubling, units, time and angles.
	constants = []int64{1, 2, 10, 100, 1000, 60, 90, 180, 360}
)

// listSteps returns the operations of f, which may be nil, in the order of evaluation.
func (f *formula) listSteps() []*formula {
	if f == nil || f.op == answer.Leaf {
		return nil
	}
	return append(slices.Concat(f.left.listSteps(), f.right.listSteps()), f)
}

// hasSameShape reports whether f and other, which may be nil, have the same operations.
func (f *formula) hasSameShape(other *formula) bool {
	if f == nil || other == nil {
		return f == other
	}
	return f.op == other.op && f.left.hasSameShape(other.left) && f.right.hasSameShape(other.right)
}

// evaluateFloat evaluates f in floating point, which is fast enough to try every formula. It may return NaN or an infinity.
func (f *formula) evaluateFloat(numbers []float64) float64 {
	switch {
	case f.op == answer.Leaf && f.constant != 0:
		return float64(f.constant)
	case f.op == answer.Leaf && f.index < len(numbers):
		return numbers[f.index]
	case f.op == answer.Leaf:
		return math.NaN()
	case f.op == answer.Negate:
		return -f.left.evaluateFloat(numbers)
	case f.op == answer.Root:
		return math.Sqrt(f.left.evaluateFloat(numbers))
	}
	left, right := f.left.evaluateFloat(numbers), f.right.evaluateFloat(numbers)
	switch f.op {
	case answer.Add:
		return left + right
	case answer.Subtract:
		return left - right
	case answer.Multiply:
		return left * right
	case answer.Divide:
		return left / right
	default:
		return math.Pow(left, right)
	}
}

// listEdits returns the formulas in which one node of f is replaced by one of replace(node).
func (f *formula) listEdits(replace func(node *formula) []*formula) []*formula {
	if f == nil {
		return nil
	}
	edits := replace(f)
	for _, left := range f.left.listEdits(replace) {
		edits = append(edits, &formula{op: f.op, left: left, right: f.right})
	}
	for _, right := range f.right.listEdits(replace) {
		edits = append(edits, &formula{op: f.op, left: f.left, right: right})
	}
	return edits
}

// listStepErrors returns node without its operation, with another one, or with its operands swapped.
func listStepErrors(node *formula) (variants []*formula) {
	switch {
	case node.op == answer.Leaf:
		return nil
	case node.right == nil:
		return []*formula{node.left}
	}
	variants = []*formula{node.left, node.right}
	for _, op := range binaryOps {
		variants = append(variants, &formula{op: op, left: node.left, right: node.right}, &formula{op: op, left: node.right, right: node.left})
	}
	return variants
}

// listLeaves returns a leaf for each number of c.
func (c calculation) listLeaves() (leaves []*formula) {
	for index := range min(len(c.numbers), maxLeafCount) {
		leaves = append(leaves, &formula{index: index})
	}
	return leaves
}

// listOperations returns each operation on one of lefts and one of rights, in both orders where that matters.
func listOperations(lefts, rights []*formula) (operations []*formula) {
	for _, left := range lefts {
		for _, right := range rights {
			for _, op := range binaryOps {
				if operations = append(operations, &formula{op: op, left: left, right: right}); op == answer.Subtract || op == answer.Divide {
					operations = append(operations, &formula{op: op, left: right, right: left})
				}
			}
		}
	}
	return operations
}

// listSimpleFormulas returns the formulas that are plausible without other evidence: one error in a step of c, or one
// operation on two of its numbers.
func (c calculation) listSimpleFormulas() []*formula {
	return slices.Concat(c.root.listEdits(listStepErrors), listOperations(c.listLeaves(), c.listLeaves()))
}

// iterateFormulas yields new slices of formulas. The first has the correct calculation with one error in a step, one
// number replaced or one step too many, and has each number alone and each single operation. The rest have two operations.
func (c calculation) iterateFormulas() iter.Seq[[]*formula] {
	leaves := c.listLeaves()
	operands := slices.Clone(leaves)
	for _, constant := range constants {
		operands = append(operands, &formula{constant: constant})
	}
	replaceLeaf := func(node *formula) []*formula {
		if node.op != answer.Leaf {
			return nil
		}
		return slices.Clone(operands)
	}
	addStep := func(node *formula) []*formula { return listOperations([]*formula{node}, operands) }
	return func(yield func([]*formula) bool) {
		operations := listOperations(leaves, operands)
		if !yield(slices.Concat(c.root.listEdits(listStepErrors), leaves, c.root.listEdits(replaceLeaf), operations, c.root.listEdits(addStep))) {
			return
		}
		for _, operation := range operations {
			if !yield(addStep(operation)) {
				return
			}
		}
	}
}

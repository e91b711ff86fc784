package realnumbers

import (
	"cmp"
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// operator is the operation of an expressionNode.
type operator string

const (
	leaf       operator = ""
	plus       operator = "+"
	minus      operator = "−"
	times      operator = "×"
	dividedBy  operator = "÷"
	square     operator = "²"
	negativeOf operator = "−²"
)

// expressionNode is an integer, or an operation on left and right. square, and negativeOf a square, have only a left,
// which is a leaf. Trees are built so that post-order is the order of operations.
type expressionNode struct {
	operator    operator
	left, right *expressionNode
	value       int
}

func newLeaf(value int) *expressionNode { return &expressionNode{value: value} }

func (n *expressionNode) apply(op operator, right *expressionNode) *expressionNode {
	return &expressionNode{operator: op, left: n, right: right}
}

// findNext returns the operation to work out next, or nil for a leaf.
func (n *expressionNode) findNext() *expressionNode {
	if n == nil || n.operator == leaf {
		return nil
	}
	return cmp.Or(n.left.findNext(), n.right.findNext(), n)
}

// replace returns a copy of n with a leaf of value for target.
func (n *expressionNode) replace(target *expressionNode, value int) *expressionNode {
	switch {
	case n == target:
		return newLeaf(value)
	case n == nil || n.operator == leaf:
		return n
	}
	return n.left.replace(target, value).apply(n.operator, n.right.replace(target, value))
}

// computeStep returns the value of an operation on leaves.
func (n *expressionNode) computeStep() int {
	left := n.left.value
	switch n.operator {
	case plus:
		return left + n.right.value
	case minus:
		return left - n.right.value
	case times:
		return left * n.right.value
	case dividedBy:
		return left / n.right.value
	case square:
		return left * left
	default:
		return -left * left
	}
}

// evaluate returns the value of n when computeStep works out each operation.
func (n *expressionNode) evaluate(computeStep func(*expressionNode) int) int {
	for step := n.findNext(); step != nil; step = n.findNext() {
		n = n.replace(step, computeStep(step))
	}
	return n.value
}

func (n *expressionNode) isAdditive() bool { return n.operator == plus || n.operator == minus }

// String returns the expression, with only the brackets that it needs.
func (n *expressionNode) String() string { return n.format(nil, true) }

// format puts square brackets around boxed. A negative number is in round brackets unless isLeading.
func (n *expressionNode) format(boxed *expressionNode, isLeading bool) (text string) {
	formatChild := func(child *expressionNode, isLeading bool) string {
		switch {
		case !child.isAdditive() || n.isAdditive():
			return child.format(boxed, isLeading)
		case child == boxed:
			return "[(" + child.String() + ")]"
		}
		return "(" + child.format(boxed, true) + ")"
	}
	switch n.operator {
	case leaf:
		if text = generator.FormatWholeNumber(n.value); !isLeading {
			text = formatOperand(text)
		}
	case square:
		text = n.left.format(nil, false) + "²"
	case negativeOf:
		text = "−" + n.left.format(nil, false) + "²"
	default:
		text = fmt.Sprintf("%s %s %s", formatChild(n.left, isLeading), n.operator, formatChild(n.right, false))
	}
	if n == boxed {
		return "[" + text + "]"
	}
	return text
}

// listStages returns n, and n after each operation in turn.
func (n *expressionNode) listStages() []*expressionNode {
	stages := []*expressionNode{n}
	for step := n.findNext(); step != nil; step = n.findNext() {
		n = n.replace(step, step.computeStep())
		stages = append(stages, n)
	}
	return stages
}

func (n *expressionNode) buildSteps() *diagram.ExpressionSteps {
	var lines []string
	for _, stage := range n.listStages() {
		lines = append(lines, stage.format(stage.findNext(), true))
	}
	return diagram.NewSteps(lines...)
}

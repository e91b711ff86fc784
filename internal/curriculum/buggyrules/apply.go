package buggyrules

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// ruleOutput is the answer, correct or not, that one variant of a misconception gives to a whole expression.
type ruleOutput struct {
	id             item.MisconceptionID
	answer         Number
	formatFeedback func() string
}

// Apply runs the rule of every misconception that fits expression. A misconception may have several buggy answers, its
// usual one first. Those whose usual answer is correct are returned in undetected. FeedbackText is empty if it would
// state the key.
func Apply(expression answer.Expression) (buggyAnswers []item.BuggyAnswer, undetected []item.MisconceptionID) {
	return ApplySelected(expression, func(item.MisconceptionID) bool { return true })
}

// ApplySelected is Apply for the misconceptions that isSelected accepts.
func ApplySelected(expression answer.Expression, isSelected func(item.MisconceptionID) bool) (buggyAnswers []item.BuggyAnswer, undetected []item.MisconceptionID) {
	root := newNode(expression)
	outputs, undetected := root.listIncorrectOutputs(expression, isSelected)
	for _, output := range outputs {
		feedback := output.formatFeedback()
		// The key can equal one of the operands, which feedback quotes.
		if containsValue(feedback, root.value.simplify().String()) {
			feedback = ""
		}
		buggyAnswers = append(buggyAnswers, item.BuggyAnswer{Misconception: output.id, Answer: output.answer.String(), FeedbackText: feedback})
	}
	return buggyAnswers, undetected
}

// containsValue reports whether text has a number equal to key, in any notation.
func containsValue(text, key string) bool {
	return slices.ContainsFunc(slices.Collect(answer.FindNumbers(text)), func(number string) bool { return answer.AreEquivalent(number, key) })
}

// node is an expression with the correct value of each step.
type node struct {
	op          answer.Op
	left, right *node
	value       Number
}

func newNode(e answer.Expression) *node {
	if e.Op == answer.Leaf {
		return &node{value: NewNumber(e.Number)}
	}
	n := &node{op: e.Op, left: newNode(*e.Left), right: &node{}}
	if e.Right != nil {
		n.right = newNode(*e.Right)
	}
	n.value = n.operation().Evaluate()
	return n
}

func (n *node) operation() Operation { return Operation{n.op, n.left.value, n.right.value} }

// listIncorrectOutputs returns the distinct incorrect answers of each selected misconception to expression, whose tree
// is n, and the misconceptions whose usual answer is correct.
func (n *node) listIncorrectOutputs(expression answer.Expression, isSelected func(item.MisconceptionID) bool) (incorrect []ruleOutput, undetected []item.MisconceptionID) {
	if !n.value.isValid || n.op == answer.Leaf {
		return nil, nil
	}
	for _, output := range n.listOutputs(expression, isSelected) {
		isSameRule := func(other ruleOutput) bool { return other.id == output.id }
		switch {
		case slices.Contains(undetected, output.id):
		case output.answer.HasSameValue(n.value):
			if !slices.ContainsFunc(incorrect, isSameRule) {
				undetected = append(undetected, output.id)
			}
		case !slices.ContainsFunc(incorrect, func(other ruleOutput) bool { return isSameRule(other) && other.answer.HasSameValue(output.answer) }):
			incorrect = append(incorrect, output)
		}
	}
	return incorrect, undetected
}

func (n *node) listOutputs(expression answer.Expression, isSelected func(item.MisconceptionID) bool) (outputs []ruleOutput) {
	isSelectedRule := func(r *rule) bool { return !r.isSlip && isSelected(r.id) }
	if isSingleOperation(expression) {
		n.operation().runRules(isSelectedRule, func(result Result) {
			outputs = append(outputs, ruleOutput{result.ID, result.Answer, result.FormatFeedback})
		})
		return outputs
	}
	isFraction := containsNode(&expression, func(e *answer.Expression) bool { return e.Op == answer.Leaf && e.Number.Denominator().BitLen() > 1 })
	appendOutput := func(id item.MisconceptionID, value Number, formatFeedback func() string) {
		if value = value.simplify(); !isFraction {
			value = value.toDecimal()
		}
		if value.isValid {
			outputs = append(outputs, ruleOutput{id, value, formatFeedback})
		}
	}
	for _, m := range ListMisreadings(expression) {
		if !IsSlip(m.ID) && isSelected(m.ID) {
			appendOutput(m.ID, newNode(m.Expression).value, func() string { return fmt.Sprintf(m.feedback, expression) })
		}
	}
	for _, id := range n.appendFittingIDs(nil, isSelectedRule) {
		// Inside a longer calculation, the answer of a counting rule is likelier to be a slip.
		if slices.ContainsFunc(mentalRules.rules, func(r rule) bool { return r.id == id }) {
			continue
		}
		var firstError Result
		value := n.evaluateUnder(id, &firstError)
		appendOutput(id, value, firstError.FormatFeedback)
	}
	return outputs
}

// appendFittingIDs appends the id of each selected rule that fits a step of n.
func (n *node) appendFittingIDs(ids []item.MisconceptionID, isSelected func(*rule) bool) []item.MisconceptionID {
	if n.op == answer.Leaf {
		return ids
	}
	ids = n.right.appendFittingIDs(n.left.appendFittingIDs(ids, isSelected), isSelected)
	n.operation().runRules(isSelected, func(result Result) {
		if !slices.Contains(ids, result.ID) {
			ids = append(ids, result.ID)
		}
	})
	return ids
}

// evaluateUnder evaluates n with the usual variant of misconception id at every step that it fits. It sets firstError
// to the first step that is incorrect.
func (n *node) evaluateUnder(id item.MisconceptionID, firstError *Result) Number {
	if n.op == answer.Leaf {
		return n.value
	}
	o := Operation{n.op, n.left.evaluateUnder(id, firstError), n.right.evaluateUnder(id, firstError)}
	var usual Result
	o.runRules(func(r *rule) bool { return r.id == id && usual.rule == nil }, func(result Result) { usual = result })
	exact := o.Evaluate()
	if usual.rule == nil || usual.Answer.HasSameValue(exact) {
		return exact
	}
	if firstError.rule == nil {
		*firstError = usual
	}
	return usual.Answer
}

package likelyworking

import (
	"math/big"
	"slices"
	"strings"

	"foothold/internal/answer"
)

// isPlausible rejects a formula that equals a rule algebraically, but that no pupil would write. f has a value, and key
// may be nil.
func (c calculation) isPlausible(f *formula, key *big.Rat) bool {
	correctSteps := c.root.listSteps()
	return !slices.ContainsFunc(f.listSteps(), func(step *formula) bool {
		if step.right == nil || slices.Contains(correctSteps, step) {
			return false
		}
		return c.isIdle(step) || c.isKeyAdjustment(step, key) || step != f && c.isDetour(step, key)
	})
}

// isIdle reports whether step changes nothing, or combines a number with itself other than by multiplying.
func (c calculation) isIdle(step *formula) bool {
	result, left, right := c.evaluate(step), c.evaluate(step.left), c.evaluate(step.right)
	return isEqual(result, left) || isEqual(result, right) || isEqual(left, right) && step.op != answer.Multiply && step.op != answer.Power
}

// isKeyAdjustment reports whether step starts from the calculated key, other than to double or halve it.
func (c calculation) isKeyAdjustment(step *formula, key *big.Rat) bool {
	isKey := func(operand *formula) bool { return operand.op != answer.Leaf && isEqual(c.evaluate(operand), key) }
	isDoublingOrHalving := step.right.constant == 2 && (step.op == answer.Multiply || step.op == answer.Divide)
	return (isKey(step.left) || isKey(step.right)) && !isDoublingOrHalving
}

// isDetour reports whether an intermediate step shifts a number by a constant, or brings in a negative number or a
// recurring decimal.
func (c calculation) isDetour(step *formula, key *big.Rat) bool {
	result := c.evaluate(step)
	_, isTerminating := result.FloatPrec()
	hasNegative := slices.ContainsFunc(c.numbers, answer.Value.IsNegative) || key != nil && key.Sign() < 0
	isShift := (step.op == answer.Add || step.op == answer.Subtract) && step.right.constant != 0
	return isShift || result.Sign() < 0 && !hasNegative || !isTerminating && !strings.Contains(c.toExpression(step).String(), "/")
}

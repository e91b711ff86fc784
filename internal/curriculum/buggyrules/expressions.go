package buggyrules

import (
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// Misreading is an expression as a pupil rewrites it who misapplies the order of operations or an index law.
type Misreading struct {
	// ID names a misconception or a slip.
	ID item.MisconceptionID
	// Weight is as in Result.
	Weight float64
	// Expression has brackets that show its grouping. It may have the correct value.
	Expression answer.Expression
	// feedback is a format whose argument is the original expression.
	feedback string
}

// rewriteRule is a rule that reads more than one operation.
type rewriteRule struct {
	id       item.MisconceptionID
	weight   float64
	feedback string
	// rewrite returns false if the rule does not fit.
	rewrite func(answer.Expression) (answer.Expression, bool)
}

const (
	leftToRightFeedback = "It looks like you went from left to right. Which part of %s comes first?"
	bracketsFeedback    = "Look at the brackets in %s. What is inside them comes first."
)

var rewriteRules = []rewriteRule{
	{LeftToRight, .3, leftToRightFeedback, grouping{1, 1, 1, 1, false}.regroupIf(hasMixedPrecedence)},
	{LeftToRight, .1, leftToRightFeedback, rewriteNodes(raiseEverythingBefore)},
	{IgnoresBrackets, .08, bracketsFeedback, grouping{1, 1, 2, 2, true}.regroupIf(hasBrackets)},
	{IgnoresBrackets, .03, bracketsFeedback, grouping{1, 1, 1, 1, true}.regroupIf(hasBrackets)},
	{AddsBeforeSubtracting, .15, "In %s, adding does not come before subtracting. Do them from left to right.",
		grouping{2, 1, 3, 3, false}.regroupIf(hasBoth(answer.Add, answer.Subtract))},
	{MultipliesBeforeDividing, .12, "In %s, multiplying does not come before dividing. Do them from left to right.",
		grouping{1, 1, 3, 2, false}.regroupIf(hasBoth(answer.Multiply, answer.Divide))},
	{SquaresTheSign, .3, "In %s, the index does not reach a minus sign that is outside brackets.", rewriteNodes(raiseSign)},
	{MultipliesIndices, .2, "Write out the factors in %s, and count them.", rewriteNodes(operateOnIndices)},
	{CombinesBases, .15, "Every factor in %s is the same number, so the base does not change.", rewriteNodes(operateOnBases)},
	{AddsOuterIndex, .2, "In %s, the outside index counts copies of the whole power inside.", rewriteNodes(addOuterIndex)},
	{DistributesPower, .1, "", rewriteNodes(distributeOverSum)},
	{DistributesPower, .05, "", rewriteNodes(factorOutIndex)},
	{AddsBeforeMultiplying, .04, "", grouping{2, 2, 1, 1, false}.regroupIf(hasMixedPrecedence)},
}

// ListMisreadings returns expression as each rule that fits it rewrites it. A slip, or a later variant of a
// misconception, is left out if an earlier rule groups it in the same way.
func ListMisreadings(expression answer.Expression) []Misreading {
	if isSingleOperation(expression) {
		return nil
	}
	var misreadings []Misreading
	for _, r := range rewriteRules {
		rewritten, fits := r.rewrite(expression)
		if fits && !slices.ContainsFunc(misreadings, func(m Misreading) bool {
			return (m.ID == r.id || IsSlip(r.id)) && m.Expression.String() == rewritten.String()
		}) {
			misreadings = append(misreadings, Misreading{r.id, r.weight, rewritten, r.feedback})
		}
	}
	return misreadings
}

func isSingleOperation(e answer.Expression) bool {
	return e.Op != answer.Leaf && e.Left.Op == answer.Leaf && (e.Right == nil || e.Right.Op == answer.Leaf)
}

func containsNode(expression *answer.Expression, isMatch func(*answer.Expression) bool) bool {
	return expression != nil && (isMatch(expression) || containsNode(expression.Left, isMatch) || containsNode(expression.Right, isMatch))
}

func hasOperator(expression *answer.Expression, ops ...answer.Op) bool {
	return containsNode(expression, func(node *answer.Expression) bool { return slices.Contains(ops, node.Op) })
}

func hasBoth(first, second answer.Op) func(*answer.Expression) bool {
	return func(e *answer.Expression) bool { return hasOperator(e, first) && hasOperator(e, second) }
}

func hasMixedPrecedence(e *answer.Expression) bool {
	return hasOperator(e, answer.Add, answer.Subtract) && hasOperator(e, answer.Multiply, answer.Divide)
}

func hasBrackets(e *answer.Expression) bool {
	return containsNode(e, func(node *answer.Expression) bool { return node.IsBracketed && isBasicOperator(node.Op) })
}

// grouping gives each operator's precedence under a rule. Equal operators associate to the left.
type grouping struct {
	add, subtract, multiply, divide int
	skipsBrackets                   bool
}

func (g grouping) getPrecedence(op answer.Op) int {
	return [...]int{answer.Add: g.add, answer.Subtract: g.subtract, answer.Multiply: g.multiply, answer.Divide: g.divide}[op]
}

func (g grouping) regroupIf(fits func(*answer.Expression) bool) func(answer.Expression) (answer.Expression, bool) {
	return func(e answer.Expression) (answer.Expression, bool) {
		if !fits(&e) {
			return e, false
		}
		return g.regroup(e), true
	}
}

func (g grouping) regroup(expression answer.Expression) answer.Expression {
	if !isBasicOperator(expression.Op) {
		if expression.Left != nil {
			expression.Left = new(g.regroup(*expression.Left))
		}
		return expression
	}
	terms, ops := g.flatten(expression)
	for len(ops) > 0 {
		next := slices.Index(ops, slices.MaxFunc(ops, func(a, b answer.Op) int { return g.getPrecedence(a) - g.getPrecedence(b) }))
		node := answer.Expression{Op: ops[next], Left: new(terms[next]), Right: new(terms[next+1]), IsBracketed: len(ops) > 1 || expression.IsBracketed}
		terms, ops = slices.Replace(terms, next, next+2, node), slices.Delete(ops, next, next+1)
	}
	return terms[0]
}

// flatten returns the regrouped terms of expression in written order, and the operator between each two.
func (g grouping) flatten(expression answer.Expression) (terms []answer.Expression, ops []answer.Op) {
	for i, side := range []*answer.Expression{expression.Left, expression.Right} {
		if i == 1 {
			ops = append(ops, expression.Op)
		}
		if !isBasicOperator(side.Op) || side.IsBracketed && !g.skipsBrackets {
			terms = append(terms, g.regroup(*side))
			continue
		}
		innerTerms, innerOps := g.flatten(*side)
		terms, ops = append(terms, innerTerms...), append(ops, innerOps...)
	}
	return terms, ops
}

package symbolic

import (
	"slices"

	"foothold/internal/intmath"
)

// The predicates in this file judge only how an expression is written. They require it to have a normal form.

// unwrap returns n without the brackets and negations around it.
func (n *Node) unwrap() *Node {
	for n.Kind == Bracket || n.Kind == Negation {
		n = n.Left
	}
	return n
}

// listOperands flattens a chain of operations that are of kinds.
func (n *Node) listOperands(kinds ...Kind) []*Node {
	if slices.Contains(kinds, n.Kind) {
		return append(n.Left.listOperands(kinds...), n.Right)
	}
	return []*Node{n}
}

func (n *Node) listTerms() []*Node { return n.listOperands(Addition, Subtraction) }

func (n *Node) isSum() bool { return n.Kind == Addition || n.Kind == Subtraction }

// HasBracketedSum reports whether n has brackets around two or more terms.
func (n *Node) HasBracketedSum() bool {
	return n != nil && (n.Kind == Bracket && n.Left.isSum() || n.Left.HasBracketedSum() || n.Right.HasBracketedSum())
}

// isSimplestTerm reports whether n, apart from its sign, is a monomial or a quotient of two that cannot be cancelled.
func (n *Node) isSimplestTerm() bool {
	if n = n.unwrap(); n.Kind != Fraction && n.Kind != Division {
		return n.isMonomial()
	}
	dividend, divisor := n.Left.unwrap(), n.Right.unwrap()
	if !dividend.isMonomial() || !divisor.isMonomial() || dividend.collectLetters()&divisor.collectLetters() != 0 {
		return false
	}
	var c calculator
	above, below := c.normalize(dividend).numerator, c.normalize(divisor).numerator
	if len(above) != 1 || len(below) != 1 || slices.Equal(below, unitPolynomial) {
		return false
	}
	a, b := above[0].coefficient, below[0].coefficient
	return a.denominator == 1 && b.denominator == 1 && intmath.GCD(a.numerator, b.numerator) == 1
}

// isMonomial reports whether n is an optional coefficient, followed by distinct letters with optional powers.
func (n *Node) isMonomial() bool {
	var seen letterSet
	for index, factor := range n.listOperands(Juxtaposition) {
		letters := factor.collectLetters()
		isLetterPower := factor.Kind == Letter || factor.Kind == Power && factor.Left.Kind == Letter
		isNewLetter, isCoefficient := isLetterPower && seen&letters == 0, index == 0 && letters == 0 && factor.isSimplestNumber()
		if !isNewLetter && !isCoefficient {
			return false
		}
		seen |= letters
	}
	return true
}

func (n *Node) isSimplestNumber() bool {
	if n = n.unwrap(); n.Kind == MixedNumber {
		n = n.Right
	}
	return n.Kind == Number || n.Kind == Fraction && n.Left.unwrap().Kind == Number && n.Right.Kind == Number && n.isSimplestTerm()
}

// IsExpanded reports whether n is a sum of terms that are each in simplest form. It may have like terms.
func (n *Node) IsExpanded() bool {
	return !slices.ContainsFunc(n.listTerms(), func(t *Node) bool { return !t.isSimplestTerm() })
}

// IsSimplified reports whether n is expanded, and has neither like terms nor a zero beside another term.
func (n *Node) IsSimplified() bool {
	form, err := n.Normalize()
	return err == nil && n.IsExpanded() && len(n.listTerms()) == max(len(form.numerator), 1)
}

// splitFactors returns the factors of n that are sums, repeated according to their powers, and the other factors.
func (n *Node) splitFactors() (sums, others []*Node) {
	n = n.unwrap()
	switch {
	case n.isSum():
		return []*Node{n}, nil
	case n.Kind == Power && n.Left.unwrap().isSum() && n.Right.Kind == Number:
		return slices.Repeat([]*Node{n.Left.unwrap()}, int(min(parseRational(n.Right.Text).numerator, MaxDegree))), nil
	case n.Kind == Multiplication || n.Kind == Juxtaposition:
		leftSums, leftOthers := n.Left.splitFactors()
		rightSums, rightOthers := n.Right.splitFactors()
		return slices.Concat(leftSums, rightSums), slices.Concat(leftOthers, rightOthers)
	}
	return nil, []*Node{n}
}

// CountBracketedFactors returns how many factors of n are sums in brackets, or 0 if n is not a product.
func (n *Node) CountBracketedFactors() int {
	if n.Kind != Negation && n.unwrap().isSum() {
		return 0
	}
	sums, _ := n.splitFactors()
	return len(sums)
}

// HasCommonFactor reports whether the terms of a bracketed factor of n share a number or a letter.
func (n *Node) HasCommonFactor() bool {
	sums, _ := n.splitFactors()
	return slices.ContainsFunc(sums, func(sum *Node) bool {
		form, err := sum.Normalize()
		return err != nil || !form.numerator.isPrimitive()
	})
}

// HasSimplifiedFactors reports whether each bracketed factor of n is simplified, and the rest make one simplest term.
func (n *Node) HasSimplifiedFactors() bool {
	sums, others := n.splitFactors()
	if slices.ContainsFunc(sums, func(sum *Node) bool { return !sum.IsSimplified() }) {
		return false
	}
	var outside *Node
	for _, factor := range others {
		if outside != nil {
			factor = &Node{Kind: Juxtaposition, Left: outside, Right: factor}
		}
		outside = factor
	}
	return outside == nil || outside.isSimplestTerm()
}

// FindIsolatedValue returns the other side of a relation in which a letter is alone on one side, and no letter is on
// the other. It returns nil for any other statement. In a chain such as "x = 12 ÷ 3 = 4" it compares the two ends.
func (s Statement) FindIsolatedValue() *Node {
	first, last := s.Sides[0], s.Sides[len(s.Sides)-1]
	switch {
	case first.Kind == Letter && last.collectLetters() == 0:
		return last
	case last.Kind == Letter && first.collectLetters() == 0:
		return first
	}
	return nil
}

// IsSolved reports whether s relates a lone letter to a number in simplest form: "x = −3", "7/2 < x".
func (s Statement) IsSolved() bool {
	value := s.FindIsolatedValue()
	return value != nil && value.isSimplestNumber()
}

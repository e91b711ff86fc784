package contenttest

import (
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/item"
)

// These checks substitute numbers, so that they are independent of the normal form by which answers are marked.

// maskPronumerals replaces each letter in the algebra of text with mask.
func maskPronumerals(text string, mask rune) string {
	return symbolic.ReplaceSpans(text, func(statement string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) {
				return mask
			}
			return r
		}, statement)
	})
}

// Values has the value of each letter, in lower case.
type Values map[string]*big.Rat

func mustParse(text string) symbolic.Statement {
	statement, err := symbolic.Parse(text)
	if err != nil {
		panic(fmt.Sprintf("%q is not algebra: %v", text, err))
	}
	return statement
}

// MustSubstitute returns the value of expression, or of the last side of a formula, for values. It panics if there is none.
func MustSubstitute(expression string, values Values) *big.Rat {
	sides := mustParse(expression).Sides
	value := sides[len(sides)-1].Evaluate(func(letter string) *big.Rat { return values[letter] })
	if value == nil {
		panic(fmt.Sprintf("%q has no value for %v", expression, values))
	}
	return value
}

// IsSatisfied reports whether an equation or an inequality is true for values.
func IsSatisfied(relation string, values Values) bool {
	statement := mustParse(relation)
	difference := computeDifference(statement, 0, func(letter string) *big.Rat { return values[letter] })
	return difference != nil && statement.Signs[0].IsSatisfiedBy(difference.Sign())
}

// computeDifference returns Sides[index] minus the next side, or nil if either has no value.
func computeDifference(statement symbolic.Statement, index int, getValue func(letter string) *big.Rat) *big.Rat {
	left, right := statement.Sides[index].Evaluate(getValue), statement.Sides[index+1].Evaluate(getValue)
	if left == nil || right == nil {
		return nil
	}
	return new(big.Rat).Sub(left, right)
}

// testPoints give the letters values between which no simple relation holds, and which solve no question.
var testPoints = []func(letter string) *big.Rat{
	func(letter string) *big.Rat { return big.NewRat(int64(letter[0])*int64(letter[0])%1009+10007, 1) },
	func(letter string) *big.Rat { return big.NewRat(-int64(letter[0])*int64(letter[0])%997-5003, 1) },
	func(letter string) *big.Rat { return big.NewRat(int64(letter[0])*int64(letter[0])%211+2003, 1) },
}

// isIdentity reports whether the sides around Signs[index] are equal at every test point.
func isIdentity(statement symbolic.Statement, index int) bool {
	for _, point := range testPoints {
		if difference := computeDifference(statement, index, point); difference == nil || difference.Sign() != 0 {
			return false
		}
	}
	return true
}

// isRearrangement reports whether, at every test point, the difference of the sides around a.Signs[index] is the same
// multiple of the difference of the sides of b, with the sign that this multiple requires.
func isRearrangement(a symbolic.Statement, index int, b symbolic.Statement) bool {
	var scale *big.Rat
	for _, point := range testPoints {
		first, second := computeDifference(a, index, point), computeDifference(b, 0, point)
		if first == nil || second == nil || first.Sign() == 0 || second.Sign() == 0 || scale != nil && scale.Cmp(new(big.Rat).Quo(first, second)) != 0 {
			return false
		}
		scale = first.Quo(first, second)
	}
	return scale.Sign() > 0 && a.Signs[index] == b.Signs[0] || scale.Sign() < 0 && a.Signs[index] == b.Signs[0].Reverse()
}

// AreEqualAtPoints reports whether a and b are equal expressions, or rearrangements of one equation or inequality.
func AreEqualAtPoints(a, b string) bool {
	first, errFirst := symbolic.Parse(a)
	second, errSecond := symbolic.Parse(b)
	switch {
	case errFirst != nil || errSecond != nil || len(first.Signs) != len(second.Signs):
		return false
	case len(first.Signs) == 0:
		return isIdentity(symbolic.Statement{Sides: append(first.Sides, second.Sides...)}, 0)
	}
	return isRearrangement(first, 0, second)
}

func verifyEquationSolution(q item.Question, _ *Solver, _ SolverInput) error {
	if !mustParse(q.Key).IsSolved() || !AreEqualAtPoints(q.Key, q.Body.Display) {
		return fmt.Errorf("key %q is not the solution of %s", q.Key, q.Body.Display)
	}
	return nil
}

// verifyAlgebraMistake requires the key to name the first line that is not equivalent to the display. A line of an
// expression's working starts with "= ".
func verifyAlgebraMistake(q item.Question) error {
	for index, line := range q.Body.Working {
		if !AreEqualAtPoints(strings.TrimPrefix(line, "= "), q.Body.Display) {
			return verifySolution(q, item.FormatLineName(index))
		}
	}
	return fmt.Errorf("every line of working is equivalent to %s", q.Body.Display)
}

// validateAlgebraLines checks the worked solution of a question that displays algebra and has an algebraic key. Each
// relation in it that has a letter must be an identity or, if the display is a relation, a rearrangement of that.
func validateAlgebraLines(q item.Question) error {
	if !q.AnswerFormat.IsAlgebraic() || !symbolic.IsAlgebra(q.Body.Display) {
		return nil
	}
	problem := mustParse(q.Body.Display)
	for _, line := range q.WorkedSolution {
		for _, span := range symbolic.FindSpans(line) {
			statement := mustParse(line[span.Start:span.End])
			for index := range statement.Signs {
				isEquivalent := len(problem.Signs) == 1 && isRearrangement(statement, index, problem)
				if !isEquivalent && !isIdentity(statement, index) {
					return fmt.Errorf("%q does not follow from %s", line, q.Body.Display)
				}
			}
		}
	}
	return nil
}

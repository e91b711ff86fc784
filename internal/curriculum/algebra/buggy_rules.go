package algebra

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// formatAsObjects is LetterAsObject: it reads each term as a count of things.
func formatAsObjects(purchases []purchase) string { return formatPurchases(purchases) }

// computeWithAlphabetPosition is LetterAsAlphabetPosition. isNatural is false if a pupil would abandon the calculation.
func computeWithAlphabetPosition(r Rule) (value int, isNatural bool) {
	return r.Evaluate(int(r.Letter[0]-'a') + 1)
}

// FormatInWordOrder is WritesInWordOrder for a rule that ends in a subtraction: "5 less than 3n" becomes 5 − 3n.
func FormatInWordOrder(r Rule) string {
	last := len(r.Operations) - 1
	return fmt.Sprintf("%d − %s", r.Operations[last].Operand, r.Truncate(last))
}

// ListWithoutBrackets is OmitsBrackets for a rule that needs them: the second operation reaches the letter or the
// number, but not both.
func ListWithoutBrackets(r Rule) []string {
	first, second := r.Operations[0], r.Operations[1]
	number := generator.FormatWholeNumber(first.Operand * second.Operand)
	if second.Operator == DividedBy {
		number = generator.FormatFraction(first.Operand, second.Operand)
	}
	return []string{Rule{r.Letter, []Operation{second, first}}.String(), fmt.Sprintf("%s %s %s", r.Letter, first.Operator, number)}
}

// joinTerms is JoinsUnlikeTerms: it adds every coefficient, and writes each different set of letters after the total.
func joinTerms(terms ...generator.Term) (joined generator.Term) {
	for _, t := range terms {
		joined.Coefficient += t.Coefficient
	}
	for _, letters := range listLetterParts(terms) {
		joined.Letters = multiplyLetters(joined.Letters, letters)
	}
	return joined
}

// collectIgnoringSigns is IgnoresSignOfTerm: it adds the sizes of like terms, and keeps the sign of the first.
func collectIgnoringSigns(terms []generator.Term) (collected []generator.Term) {
	for _, letters := range listLetterParts(terms) {
		like, total := selectLikeTerms(terms, letters), 0
		for _, t := range like {
			total += t.Abs().Coefficient
		}
		collected = append(collected, generator.NewTerm(total*like[0].Coefficient/like[0].Abs().Coefficient, letters))
	}
	return collected
}

// multiplyByAddingCoefficients is AddsCoefficients.
func multiplyByAddingCoefficients(a, b generator.Term) generator.Term {
	return generator.NewTerm(a.Coefficient+b.Coefficient, multiplyLetters(a.Letters, b.Letters))
}

// divideBySubtractingCoefficients is AddsCoefficients for the quotient of product and divisor, whose letters are those of quotient.
func divideBySubtractingCoefficients(product, divisor, quotient generator.Term) generator.Term {
	return generator.NewTerm(product.Coefficient-divisor.Coefficient, quotient.Letters)
}

// doubleInsteadOfSquaring is ConfusesDoubleAndSquare for a term: it writes 2x for x².
func doubleInsteadOfSquaring(t generator.Term) (doubled generator.Term, applies bool) {
	before, after, applies := strings.Cut(t.Letters, "²")
	return generator.NewTerm(2*t.Coefficient, before+after), applies
}

// expandFirstTermOnly is MultipliesFirstTermOnly.
func expandFirstTermOnly(p bracketProduct) []generator.Term {
	return []generator.Term{multiplyTerms(p.factor, p.first), p.second}
}

// factoriseFirstTermOnly is MultipliesFirstTermOnly in reverse: it divides only the first term by the factor.
func factoriseFirstTermOnly(p bracketProduct) bracketProduct {
	return bracketProduct{p.factor, p.first, multiplyTerms(p.factor, p.second)}
}

// expandKeepingSign is KeepsSignInBrackets: the second term keeps its sign, whatever the sign of the factor.
func expandKeepingSign(p bracketProduct) []generator.Term {
	return []generator.Term{multiplyTerms(p.factor, p.first), multiplyTerms(p.factor.Abs(), p.second)}
}

// factorisePartly is StopsAtAnyCommonFactor: it takes out only the smallest prime factor. applies is false if that is
// the whole factor.
func factorisePartly(p bracketProduct) (partial bracketProduct, applies bool) {
	prime := 2
	for p.factor.Coefficient%prime != 0 {
		prime++
	}
	rest := generator.NewTerm(p.factor.Coefficient/prime, p.factor.Letters)
	return bracketProduct{generator.NewTerm(prime, ""), multiplyTerms(rest, p.first), multiplyTerms(rest, p.second)}, rest != generator.NewTerm(1, "")
}

// scaleInProportion is AssumesProportion: whatever the formula, output is multiplied by the factor of the input.
func scaleInProportion(output, factor int) int { return output * factor }

// substitutionRule is a buggy way to evaluate one operation, whose operands have the values left and right.
type substitutionRule struct {
	id       item.MisconceptionID
	evaluate func(operation *symbolic.Node, left, right int) (value int, applies bool)
	// feedback has the operation as written and with its sign, in that order.
	feedback string
}

var substitutionRules = []substitutionRule{
	{SubstitutesAsDigit, evaluateByJoiningDigits, "%s means %s. The value does not become another digit."},
	{ReadsProductAsSum, evaluateProductAsSum, "%s means %s. The hidden sign is a multiplication sign."},
	{ConfusesDoubleAndSquare, evaluateSwappingDoubleAndSquare, "%s means %s. Doubling and squaring are different."},
}

func evaluateByJoiningDigits(operation *symbolic.Node, left, right int) (value int, applies bool) {
	value, err := strconv.Atoi(strconv.Itoa(left) + strconv.Itoa(right))
	return value, err == nil && operation.Kind == symbolic.Juxtaposition && operation.Right.Kind == symbolic.Letter
}

func evaluateProductAsSum(operation *symbolic.Node, left, right int) (value int, applies bool) {
	return left + right, operation.Kind == symbolic.Juxtaposition
}

func evaluateSwappingDoubleAndSquare(operation *symbolic.Node, left, right int) (value int, applies bool) {
	if operation.Kind == symbolic.Power {
		return left * right, true
	}
	return right * right, operation.Kind == symbolic.Juxtaposition && operation.Left.Text == "2" && operation.Right.Kind == symbolic.Letter
}

// computeIncreaseAsSum is ReadsProductAsSum for the change in the output of v.
func computeIncreaseAsSum(v variation) int {
	evaluateAsSum := func(bindings []binding) int {
		s := newSubstitution(v.equation, bindings...)
		return (&evaluation{substitution: s, rule: &substitutionRule{evaluate: evaluateProductAsSum}}).evaluateNode(s.tree)
	}
	return evaluateAsSum(v.after) - evaluateAsSum(v.before)
}

package diagnosis

import (
	"math"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/mastery/forecast"
)

// listAnswerForms returns the properties of written, an answer to expression, that show part of a procedure: how the
// denominator was found, or where the decimal point was put. Unlike a rule, they also describe an answer with a slip
// in another part. It returns nil unless expression is one operation on two numbers and written is a number.
func listAnswerForms(expression answer.Expression, key, written string) []forecast.Key {
	if expression.Right == nil || expression.Left.Op != answer.Leaf || expression.Right.Op != answer.Leaf {
		return nil
	}
	value, err := answer.Parse(written)
	if err != nil {
		return nil
	}
	var forms []answerForm
	if left, right := expression.Left.Number, expression.Right.Number; strings.Contains(left.String()+right.String(), "/") {
		forms = listFractionForms(expression.Op, left, right, value)
	} else {
		forms = listDecimalForms(left, right, value, key)
	}
	var keys []forecast.Key
	for _, form := range forms {
		if form.isPresent {
			keys = append(keys, forecast.NewKey(form.name))
		}
	}
	return keys
}

type answerForm struct {
	name      string
	isPresent bool
}

func listFractionForms(op answer.Op, left, right, value answer.Value) []answerForm {
	a, b := parseTerms(left)
	c, d := parseTerms(right)
	numerator, denominator := parseTerms(value)
	leftScale, rightScale := computeCommonScales(b, d)
	return []answerForm{
		{"common denominator", denominator == b*leftScale || b != d && denominator == b*d},
		{"operation on denominators", isResultOf(denominator, op, b, d)},
		{"operation on numerators", isResultOf(numerator, op, a, c)},
		{"operation on converted numerators", b != d && (isResultOf(numerator, op, a*leftScale, c*rightScale) || isResultOf(numerator, op, a*d, c*b))},
		{"decimal point", strings.Contains(value.String(), ".")},
		{"no denominator", denominator == 1},
	}
}

func listDecimalForms(left, right, value answer.Value, key string) []answerForm {
	trimDigits := func(numeral string) string { return strings.Trim(strings.ReplaceAll(numeral, ".", ""), "0") }
	hasCorrectDigits := trimDigits(value.String()) == trimDigits(key)
	return []answerForm{
		{"correct digits", hasCorrectDigits},
		{"incorrect digits", !hasCorrectDigits},
		{"decimal places as in adding", value.DecimalPlaces() == max(left.DecimalPlaces(), right.DecimalPlaces())},
		{"decimal places as in multiplying", value.DecimalPlaces() == left.DecimalPlaces()+right.DecimalPlaces()},
		{"no decimal places", value.DecimalPlaces() == 0},
	}
}

// parseTerms returns the magnitudes of the numerator and denominator of value as written, with a mixed number made
// improper. The denominator is 1 if there is none, and a term that is not a number is 0.
func parseTerms(value answer.Value) (numerator, denominator float64) {
	parseTerm := func(text string) float64 {
		term, _ := strconv.ParseFloat(text, 64)
		return math.Abs(term)
	}
	if value.Notation() == answer.MixedNotation {
		denominator = parseTerm(value.Denominator().String())
		return parseTerm(value.WholePart().String())*denominator + parseTerm(value.Numerator().String()), denominator
	}
	numeratorText, denominatorText, isFraction := strings.Cut(value.String(), "/")
	if !isFraction {
		return parseTerm(numeratorText), 1
	}
	return parseTerm(numeratorText), parseTerm(denominatorText)
}

// computeCommonScales returns the factors that take the denominators left and right to their lowest common multiple.
func computeCommonScales(left, right float64) (leftScale, rightScale float64) {
	divisor := left
	for remainder := right; remainder >= 1; {
		divisor, remainder = remainder, math.Mod(divisor, remainder)
	}
	return right / divisor, left / divisor
}

// isResultOf reports whether term is the magnitude of op applied to left and right. A quotient may be cut to a whole
// number, or given to one decimal place.
func isResultOf(term float64, op answer.Op, left, right float64) bool {
	switch op {
	case answer.Add:
		return term == left+right
	case answer.Subtract:
		return term == math.Abs(left-right)
	case answer.Multiply:
		return term == left*right
	case answer.Divide:
		return term == math.Floor(left/right) || math.Abs(term-left/right) < .1
	default:
		return false
	}
}

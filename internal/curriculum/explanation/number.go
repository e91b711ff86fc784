package explanation

import (
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/intmath"
)

// maxTerm bounds the terms that slips and stages calculate with, so that a product of two fits in an int64.
const maxTerm = 1e9

// isFraction reports whether n is written as a fraction or a mixed number.
func isFraction(n buggyrules.Number) bool {
	return n.Notation() == answer.FractionNotation || n.Notation() == answer.MixedNotation
}

// isPositional reports whether n is written as a whole number or a decimal.
func isPositional(n buggyrules.Number) bool {
	return n.IsValid() && n.Notation() <= answer.DecimalNotation
}

// hasValue reports whether n is valid and is not a fraction over zero.
func hasValue(n buggyrules.Number) bool {
	_, denominator := n.Terms()
	return denominator != 0
}

// isSmall reports whether each of numbers has a value, and no term beyond maxTerm.
func isSmall(numbers ...buggyrules.Number) bool {
	for _, n := range numbers {
		if numerator, denominator := n.Terms(); denominator == 0 || max(intmath.Abs(numerator), denominator) > maxTerm {
			return false
		}
	}
	return true
}

// isLowestTerms reports whether n is written with its smallest denominator.
func isLowestTerms(n buggyrules.Number) bool {
	_, denominator := n.Terms()
	_, lowest := n.Ratio()
	return denominator == lowest
}

// computeReciprocal returns the reciprocal of n as a fraction.
func computeReciprocal(n buggyrules.Number) buggyrules.Number {
	numerator, denominator := n.Terms()
	return buggyrules.NewFraction(denominator, numerator)
}

func sign(n int64) int64 { return min(max(n, -1), 1) }

// countDigits returns the number of digits of n, which is 1 for 0.
func countDigits(n int64) int {
	digitCount := 1
	for n = intmath.Abs(n); n >= 10; n /= 10 {
		digitCount++
	}
	return digitCount
}

// writtenAnswer is an answer as a pupil wrote it.
type writtenAnswer struct {
	number buggyrules.Number
	// text is its normalised text, and digitCount the number of digits in that.
	text       string
	digitCount int
	// isQuotient is set for a fraction with a decimal inside it, such as 1.5/4, which number holds as 3/8.
	isQuotient bool
}

// parseAnswer reads text. ok is false if it is not a number.
func parseAnswer(text string) (written writtenAnswer, ok bool) {
	value, err := answer.Parse(text)
	if err != nil {
		return writtenAnswer{}, false
	}
	written = writtenAnswer{number: buggyrules.NewNumber(value), text: strings.Replace(value.String(), value.Currency(), "", 1)}
	for _, r := range written.text {
		if r >= '0' && r <= '9' {
			written.digitCount++
		}
	}
	if value.Notation() == answer.QuotientNotation {
		if numerator, isOverOne := strings.CutSuffix(written.text, "/1"); isOverOne {
			written.number = buggyrules.ParseNumber(numerator)
		} else {
			written.isQuotient = strings.Contains(written.text, ".")
		}
	}
	return written, written.number.IsValid()
}

package item

import (
	"math/big"
	"slices"
	"strings"

	"foothold/internal/answer"
)

// maxFieldCount bounds the "answer" fields of a post. No input control has more.
const maxFieldCount = 48

// SplitParts returns the parts of a multipart answer, or none if it is "".
func SplitParts(submitted string) []string {
	if submitted == "" {
		return nil
	}
	return strings.Split(submitted, PartSeparator)
}

// normalizeFields returns a new slice of fields, trimmed and without the blank ones. It is empty if there are more than
// maxFieldCount, or one is longer than answer.MaxLength.
func normalizeFields(fields []string) (normalized []string) {
	if len(fields) > maxFieldCount || slices.ContainsFunc(fields, func(field string) bool { return len(field) > answer.MaxLength }) {
		return nil
	}
	for _, field := range fields {
		if field = strings.TrimSpace(field); field != "" {
			normalized = append(normalized, field)
		}
	}
	return normalized
}

// isDistinctSubset reports whether each of elements is in universe, and none is repeated.
func isDistinctSubset(elements, universe []string) bool {
	for index, element := range elements {
		if !slices.Contains(universe, element) || slices.Contains(elements[:index], element) {
			return false
		}
	}
	return true
}

// parseNumber returns the value of text, or nil if it is not one number.
func parseNumber(text string) *big.Rat {
	value, _ := answer.Parse(text)
	return value.Rat()
}

// formatInNotation formats value in the notation of example. A fraction has the given denominator, if value is a
// multiple of its reciprocal.
func formatInNotation(value *big.Rat, example answer.Value, denominator int64) string {
	notation, numerator := example.Notation(), new(big.Rat).Mul(value, big.NewRat(denominator, 1))
	switch {
	case example.Currency() != "":
		return example.Currency() + strings.TrimSuffix(value.FloatString(2), ".00")
	case notation == answer.PercentNotation:
		return answer.Typeset(answer.FormatPercent(value))
	case value.IsInt() && notation == answer.MixedNotation || denominator == 1 || notation == answer.DecimalNotation || !numerator.IsInt():
		return answer.Typeset(answer.FormatDecimal(value))
	case notation == answer.MixedNotation && value.Sign() > 0:
		units := numerator.Num().Int64()
		return answer.Typeset(answer.FormatUnreduced(units/denominator, units%denominator, denominator))
	}
	return answer.Typeset(answer.FormatUnreduced(0, numerator.Num().Int64(), denominator))
}

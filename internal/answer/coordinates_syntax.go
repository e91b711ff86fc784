package answer

import (
	"errors"
	"math/big"
	"slices"
	"strings"
)

// A point has two or three coordinates, each of at most maxCoordinateLength bytes.
const minCoordinateCount, maxCoordinateCount, maxCoordinateLength = 2, 3, 16

var (
	// coordinatePattern matches an integer, a decimal, a fraction or a mixed number.
	coordinatePattern = compileLazily(`^([+-]?) ?(?:(\d+) (\d+/\d+)|(\d+/\d+|\d*\.?\d+))$`)
	pointNamePattern  = compileLazily(`^[a-z]['′’]? ?=? ?\(`)
)

// parseCoordinates reads "(3, -2)", "3,-2", "A(3; -2)", "3 -2" or "x = 3, y = -2". It returns nil for other text.
func parseCoordinates(text string) (coordinates []*big.Rat) {
	if len(text) > MaxLength {
		return nil
	}
	text = strings.Trim(pointNamePattern().ReplaceAllString(strings.TrimSuffix(Normalize(text), "."), ""), "()[] ")
	parts := strings.Split(strings.ReplaceAll(text, ";", ","), ",")
	if len(parts) == 1 && !strings.Contains(text, "/") {
		parts = strings.Fields(text)
	}
	if len(parts) < minCoordinateCount || len(parts) > maxCoordinateCount {
		return nil
	}
	for index, part := range parts {
		if axis, value, isNamed := strings.Cut(part, "="); isNamed && strings.TrimSpace(axis) == "xyz"[index:index+1] {
			part = value
		}
		coordinate := parseCoordinate(strings.TrimSpace(part))
		if coordinate == nil {
			return nil
		}
		coordinates = append(coordinates, coordinate)
	}
	return coordinates
}

// parseCoordinate returns the value of text, or nil unless it matches coordinatePattern and is defined.
func parseCoordinate(text string) *big.Rat {
	parts := coordinatePattern().FindStringSubmatch(text)
	if parts == nil || len(text) > maxCoordinateLength {
		return nil
	}
	sum := new(big.Rat)
	for _, term := range slices.DeleteFunc(parts[2:], func(term string) bool { return term == "" }) {
		// Each side is parsed alone, because SetString reads a fraction's leading zero as octal.
		numeratorText, denominatorText, isFraction := strings.Cut(term, "/")
		value, _ := new(big.Rat).SetString(numeratorText)
		if isFraction {
			denominator, _ := new(big.Rat).SetString(denominatorText)
			if denominator.Sign() == 0 {
				return nil
			}
			value.Quo(value, denominator)
		}
		sum.Add(sum, value)
	}
	if parts[1] == "-" {
		sum.Neg(sum)
	}
	return sum
}

// coordinatesSyntax is the syntax of a point. Its brackets are optional.
type coordinatesSyntax struct{}

func (coordinatesSyntax) validateKey(key string) error {
	if parseCoordinates(key) == nil {
		return errors.New("is not a point such as (3, −2) or (1, 4, 2)")
	}
	return nil
}

func (coordinatesSyntax) describeRequiredUnit(string) string { return "" }

func (s coordinatesSyntax) areEquivalent(a, b string) bool { return s.mark(a, b).Verdict == Correct }

func (coordinatesSyntax) mark(key, submitted string) Result {
	expected, actual := parseCoordinates(key), parseCoordinates(submitted)
	switch {
	case strings.TrimSpace(submitted) == "":
		return Result{Unreadable, string(errEmpty)}
	case len(expected) == maxCoordinateCount && len(actual) != len(expected):
		return Result{Unreadable, "Write three numbers in brackets, with commas between them."}
	case actual == nil || len(actual) != len(expected):
		return Result{Unreadable, "Write two numbers in brackets, with a comma between them."}
	case slices.EqualFunc(expected, actual, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }):
		return Result{Verdict: Correct}
	}
	return Result{Verdict: Incorrect}
}

func (s coordinatesSyntax) markStrict(key, submitted string) Result { return s.mark(key, submitted) }

// listUnitKeys returns the punctuation of a point.
func (coordinatesSyntax) listUnitKeys(string) []KeypadKey {
	return []KeypadKey{{"(", "(", "open bracket"}, {", ", ",", "comma"}, {")", ")", "close bracket"}}
}

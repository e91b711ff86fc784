package diagram

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
	"foothold/internal/english"
)

// Unknown is the label of a value that the pupil has to find.
const Unknown = "?"

// ErrFalseArithmetic means that the numbers written on a figure disagree. A figure reports it only if it has no other defect.
var ErrFalseArithmetic = errors.New("false arithmetic")

// quantity is the value of a label. value is nil if the label is not a number or an expression.
type quantity struct {
	value *big.Rat
	// unit is the label's trailing words, or "%" if it has only a percentage.
	unit string
}

// parseQuantity evaluates a label such as "3/4", "$1.20", "4 × 6" or "12 kg". Of an equation it evaluates the first side.
func parseQuantity(label string) quantity {
	label, _, _ = strings.Cut(label, "=")
	if len(symbolic.FindSpans(label)) > 0 {
		return quantity{}
	}
	number := strings.TrimRightFunc(label, func(r rune) bool { return unicode.IsLetter(r) || r == ' ' })
	unit := strings.TrimSuffix(strings.TrimSpace(label[len(number):]), "s")
	if strings.HasSuffix(number, "%") {
		unit = "%"
	}
	if strings.ContainsAny(number, "?□") {
		return quantity{}
	}
	expression, err := answer.ParseExpression(number)
	if err != nil {
		return quantity{}
	}
	value, err := expression.Evaluate()
	if err != nil {
		return quantity{}
	}
	return quantity{value, unit}
}

// isComparableWith reports whether both quantities have a value, in the same unit.
func (q quantity) isComparableWith(other quantity) bool {
	return q.value != nil && other.value != nil && q.unit == other.unit
}

// validateEqual returns ErrFalseArithmetic if two comparable sides of expressions differ. Each may be an equation.
func validateEqual(expressions ...string) error {
	equation := strings.Join(expressions, " = ")
	var earlier []quantity
	for side := range strings.SplitSeq(equation, "=") {
		current := parseQuantity(side)
		if slices.ContainsFunc(earlier, func(q quantity) bool { return q.isComparableWith(current) && q.value.Cmp(current.value) != 0 }) {
			return fmt.Errorf("%w: %s", ErrFalseArithmetic, equation)
		}
		earlier = append(earlier, current)
	}
	return nil
}

// hasLongLabel reports whether one of labels has more than maxLength characters.
func hasLongLabel(maxLength int, labels ...string) bool {
	return slices.ContainsFunc(labels, func(label string) bool { return utf8.RuneCountInString(label) > maxLength })
}

// describeLabel returns label as a text alternative reads it.
func describeLabel(label string) string {
	if label == "" {
		return "nothing"
	}
	return strings.ReplaceAll(label, Unknown, "a question mark")
}

// describeTone returns the words for an element that is filled with tone.
func describeTone(tone Tone) string {
	switch tone {
	case Blank:
		return "not shaded"
	case Secondary:
		return "in a second colour"
	case Tertiary:
		return "in a third colour"
	case Highlighted:
		return "highlighted"
	case Removed:
		return "crossed out"
	}
	return "shaded"
}

// describeTonedLabel returns describeLabel(label), followed by its tone if that marks a step of the working.
func describeTonedLabel(label string, tone Tone) string {
	if tone == Highlighted || tone == Removed {
		return describeLabel(label) + ", " + describeTone(tone)
	}
	return describeLabel(label)
}

// SplitCalculation splits "20 × 3 = 60" at its equals sign. A label without one is all result.
func SplitCalculation(label string) (calculation, result string) {
	if calculation, result, found := strings.Cut(label, " = "); found {
		return calculation, result
	}
	return "", label
}

// describeLabels returns labels as a spoken list.
func describeLabels(labels []string) string {
	described := make([]string, len(labels))
	for index, label := range labels {
		described[index] = describeLabel(label)
	}
	return describeLabel(english.FormatList(described...))
}

// formatNumbers returns numbers as labels.
func formatNumbers(numbers ...int) []string {
	labels := make([]string, len(numbers))
	for index, number := range numbers {
		labels[index] = FormatNumberLabel(number)
	}
	return labels
}

// FormatNumberLabel returns the label of number.
func FormatNumberLabel(number int) string { return answer.Typeset(strconv.Itoa(number)) }

// describeHighlight returns the words that follow a highlighted element, or "" unless isHighlighted.
func describeHighlight(isHighlighted bool) string {
	if isHighlighted {
		return ", " + describeTone(Highlighted)
	}
	return ""
}

// validateIdentity returns ErrFalseArithmetic if a and b are expressions that differ, and one of them is algebra.
func validateIdentity(a, b string) error {
	first, errFirst := symbolic.Parse(a)
	second, errSecond := symbolic.Parse(b)
	if errFirst != nil || errSecond != nil || len(first.Signs)+len(second.Signs) > 0 || !symbolic.IsAlgebra(a) && !symbolic.IsAlgebra(b) {
		return nil //nolint:nilerr // a label need not be an expression
	}
	if isEquivalent, err := first.IsEquivalent(second); err == nil && !isEquivalent {
		return fmt.Errorf("%w: %s = %s", ErrFalseArithmetic, a, b)
	}
	return nil
}

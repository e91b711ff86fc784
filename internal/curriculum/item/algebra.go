package item

import (
	"strings"
	"unicode"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
)

// AreEquivalentOptions is answer.AreEquivalent, except that algebra is compared as written. The letter of "3n" is not a
// unit, and a question may ask which of two equivalent expressions is factorised.
func AreEquivalentOptions(a, b string) bool {
	return a == b || !symbolic.IsAlgebra(a) && !symbolic.IsAlgebra(b) && answer.AreEquivalent(a, b)
}

// statesCorrectAlgebra reports whether helpText has a statement, or one side of one, that is marked correct and that the
// body does not show.
func (q Question) statesCorrectAlgebra(helpText string) bool {
	isKey := func(text string) bool { return q.Mark(text).Verdict == answer.Correct && !q.Body.isVisible(text) }
	for _, span := range symbolic.FindSpans(helpText) {
		statement := helpText[span.Start:span.End]
		if isKey(statement) {
			return true
		}
		for side := range strings.SplitSeq(statement, " = ") {
			if side != statement && isKey(side) {
				return true
			}
		}
	}
	return false
}

// formatAlgebraForSpeech separates the letters of statement, which a synthesiser would read as a word or a unit, and
// says "over" for a fraction line. Capitals are read as the letters' names.
func formatAlgebraForSpeech(statement string) string {
	var speech strings.Builder
	for index, character := range statement {
		switch {
		case character < unicode.MaxASCII && unicode.IsLetter(character):
			speech.WriteString(" " + string(unicode.ToUpper(character)))
		case character == '/' && (!isDigit(statement[index-1]) || !isDigit(statement[index+1])):
			speech.WriteString(" over ")
		default:
			speech.WriteRune(character)
		}
	}
	return speech.String()
}

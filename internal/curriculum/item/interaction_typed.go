package item

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
)

// KindTyped is answered by typing into one field.
const KindTyped Kind = "typed"

type typedInteraction struct{}

func (typedInteraction) traits() Traits { return Traits{IsFreeText: true} }

func (typedInteraction) validateBody(ItemBody) error { return nil }

func (typedInteraction) validateKey(q Question) error {
	if !q.AnswerFormat.IsNumeric() {
		return q.AnswerFormat.ValidateKey(q.Key)
	}
	if _, err := answer.Parse(q.Key); err != nil {
		return fmt.Errorf("key %q is not a number, which format %q requires", q.Key, q.AnswerFormat)
	}
	// An answer identical to the key is always accepted, so mark it against the key with a leading zero.
	if result := answer.Mark(strings.Replace("0"+q.Key, "0$", "$0", 1), q.Key, q.AnswerFormat); result.Verdict == answer.FormatMismatch {
		return fmt.Errorf("key %q is not in format %q", q.Key, q.AnswerFormat)
	}
	if answer.RepeatsQuestion(q.Body.Display, q.Key) {
		return fmt.Errorf("key %q repeats Display", q.Key)
	}
	return nil
}

func (typedInteraction) parseAnswer(_ Question, fields []string) string {
	return strings.TrimSpace(fields[0])
}

func (typedInteraction) formatFields(_ Question, submitted string) []string {
	return []string{submitted}
}

func (typedInteraction) mark(q Question, submitted string) answer.Result {
	if q.KeyFormat != nil {
		return q.markInFormat(submitted)
	}
	if q.HasTolerance() && q.isWithinTolerance(submitted) {
		return newResult(true)
	}
	return q.markTyped(q.trimUnit(submitted))
}

func (typedInteraction) isSameAnswer(q Question, a, b string) bool {
	if q.HasTolerance() {
		return q.areSameWithinTolerance(a, b)
	}
	return q.hasSameValue(a, b)
}

func (typedInteraction) countGuesses(ItemBody) int { return 0 }

func (typedInteraction) listCandidateAnswers(Question) ([]string, bool) { return nil, false }

func (typedInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	if q.AnswerFormat.IsAlgebraic() {
		return q.statesCorrectAlgebra(helpText)
	}
	if q.AnswerFormat.IsText() {
		return ContainsPhrase(helpText, q.Key) && !q.Body.isVisible(q.Key)
	}
	return q.statesCorrectNumber(helpText) || q.AnswerFormat.HasTypedUnits() && q.statesCorrectMeasure(helpText)
}

// statesCorrectMeasure reports whether helpText has the key, or a number and a word that are marked correct, which the
// body does not show.
func (q Question) statesCorrectMeasure(helpText string) bool {
	if ContainsPhrase(helpText, q.Key) && !q.Body.isVisible(q.Key) {
		return true
	}
	words := strings.Split(helpText, " ")
	for index, word := range words[:len(words)-1] {
		if word == "" || !isDigit(word[0]) {
			continue
		}
		if phrase := word + " " + strings.TrimRight(words[index+1], ".,?:;"); q.Mark(phrase).Verdict == answer.Correct && !q.Body.isVisible(phrase) {
			return true
		}
	}
	return false
}

func (q Question) markTyped(submitted string) answer.Result {
	if !q.HasTolerance() && q.AcceptedRange.contains(submitted) {
		return newResult(true)
	}
	var best answer.Result
	for i, key := range q.listKeys() {
		result := answer.Mark(q.appendUnit(key), submitted, q.AnswerFormat)
		if result.Verdict == answer.Correct {
			if q.Body.Display != "" && !answer.AreEquivalentIn(answer.TextFormat, key, submitted) && answer.RepeatsQuestion(q.Body.Display, submitted) {
				return answer.RejectRepeatedQuestion()
			}
			return result
		}
		if i == 0 || (result.Verdict == answer.FormatMismatch && best.Verdict != answer.FormatMismatch) {
			best = result
		}
	}
	return best
}

// contains reports whether number is from r.Low to r.High. It is false if r is nil.
func (r *Range) contains(number string) bool {
	return r != nil && isAtMost(r.Low, number) && isAtMost(number, r.High)
}

func isAtMost(low, high string) bool {
	a, b := parseNumber(low), parseNumber(high)
	return a != nil && b != nil && a.Cmp(b) <= 0
}

package item

import (
	"strings"

	"foothold/internal/answer"
)

func (q Question) listKeys() []string { return append([]string{q.Key}, q.AlternativeKeys...) }

// appendUnit adds AnswerSuffix to key, so that "5 m" is not accepted for 5 cm.
func (q Question) appendUnit(key string) string {
	if q.Body.AnswerSuffix == "" || q.Body.AnswerSuffix == "%" || q.AnswerFormat.IsText() {
		return key
	}
	if _, err := answer.Parse(key + " " + q.Body.AnswerSuffix); err != nil {
		return key
	}
	return key + " " + q.Body.AnswerSuffix
}

// trimUnit removes AnswerSuffix from submitted if the pupil typed it too: "7 tenths" for □ tenths.
func (q Question) trimUnit(submitted string) string {
	if q.Body.AnswerSuffix == "" || q.Body.AnswerSuffix == "%" || q.AnswerFormat.IsText() {
		return submitted
	}
	number, found := strings.CutSuffix(strings.ToLower(submitted), strings.ToLower(q.Body.AnswerSuffix))
	if number = strings.TrimSpace(number); found && strings.TrimRight(number, "0123456789") != number {
		return number
	}
	return submitted
}

func newResult(isCorrect bool) answer.Result {
	if isCorrect {
		return answer.Result{Verdict: answer.Correct}
	}
	return answer.Result{Verdict: answer.Incorrect}
}

// rejectAnswer returns the result for input that is not an attempt.
func rejectAnswer(validationMessage string) answer.Result {
	return answer.Result{Verdict: answer.Unreadable, ValidationMessage: validationMessage}
}

// statesCorrectNumber reports whether helpText has a number that is marked correct and that the body does not show.
func (q Question) statesCorrectNumber(helpText string) bool {
	hasOneCorrectValue := len(q.AlternativeKeys) == 0 && q.AcceptedRange == nil && len(q.Body.Conditions) == 0
	for number := range answer.FindNumbers(helpText) {
		if hasOneCorrectValue && answer.AreUnequalPlainNumbers(number, strings.TrimSuffix(q.Key, "°")) {
			continue
		}
		if !q.Body.isVisible(number) && q.Mark(number).Verdict == answer.Correct {
			return true
		}
	}
	return false
}

// MatchBuggyAnswers returns the buggy answers that are the same answer as submitted.
func (q Question) MatchBuggyAnswers(submitted string) []BuggyAnswer {
	var matches []BuggyAnswer
	for _, buggy := range q.BuggyAnswers {
		if q.IsSameAnswer(buggy.Answer, submitted) {
			matches = append(matches, buggy)
		}
	}
	return matches
}

// hasSameValue reports whether a and b are equivalent in the question's format, ignoring the printed units.
func (q Question) hasSameValue(a, b string) bool {
	if q.KeyFormat != nil {
		a, b = strings.TrimPrefix(a, q.Body.AnswerPrefix), strings.TrimPrefix(b, q.Body.AnswerPrefix)
	}
	return answer.AreEquivalentIn(q.AnswerFormat, q.trimUnit(a), q.trimUnit(b))
}

package item

import (
	"slices"
	"strings"

	"foothold/internal/answer"
)

// KindChoice is answered by selecting one of ItemBody.Options. Its field holds the option's text.
const KindChoice Kind = "choice"

type choiceInteraction struct{}

func (choiceInteraction) traits() Traits { return Traits{IsSingleChoice: true} }

func (choiceInteraction) validateBody(body ItemBody) error { return body.requireOptions() }

func (choiceInteraction) validateKey(Question) error { return nil }

func (choiceInteraction) parseAnswer(_ Question, fields []string) string {
	return strings.TrimSpace(fields[0])
}

func (choiceInteraction) formatFields(_ Question, submitted string) []string {
	return []string{submitted}
}

func (choiceInteraction) mark(q Question, submitted string) answer.Result {
	return markChoice(q.Body.Options, q.listKeys(), submitted)
}

func (choiceInteraction) isSameAnswer(_ Question, a, b string) bool { return a == b }

func (choiceInteraction) countGuesses(body ItemBody) int { return len(body.Options) }

func (choiceInteraction) listCandidateAnswers(q Question) ([]string, bool) {
	return slices.Clone(q.Body.Options), true
}

// isKeyRevealedBy is false if helpText names another option as well as the key.
func (choiceInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	return ContainsPhrase(helpText, q.Key) && !q.Body.isVisible(q.Key) && !slices.ContainsFunc(q.Body.Options, func(option string) bool {
		return option != q.Key && ContainsPhrase(helpText, option)
	})
}

func markChoice(options, keys []string, submitted string) answer.Result {
	isSubmitted := func(option string) bool { return strings.TrimSpace(option) == submitted }
	if !slices.ContainsFunc(options, isSubmitted) {
		return answer.Result{ValidationMessage: "Choose one of the answers."}
	}
	return newResult(slices.ContainsFunc(keys, isSubmitted))
}

package item

import (
	"slices"
	"strings"

	"foothold/internal/answer"
)

// KindOrder is answered by sorting ItemBody.Options. It posts one field per position.
const KindOrder Kind = "order"

type orderInteraction struct{}

func (orderInteraction) traits() Traits { return Traits{IsMultipart: true} }

func (orderInteraction) validateBody(body ItemBody) error { return body.requireOptions() }

func (orderInteraction) validateKey(Question) error { return nil }

func (orderInteraction) parseAnswer(_ Question, fields []string) string {
	return strings.Join(fields, PartSeparator)
}

func (orderInteraction) formatFields(_ Question, submitted string) []string {
	return strings.Split(submitted, PartSeparator)
}

func (orderInteraction) mark(q Question, submitted string) answer.Result {
	if !hasSameElements(strings.Split(submitted, PartSeparator), q.Body.Options) {
		return answer.Result{ValidationMessage: "Put each one in a place, and use each only once."}
	}
	return newResult(slices.Contains(q.listKeys(), submitted))
}

func (orderInteraction) isSameAnswer(_ Question, a, b string) bool { return a == b }

func (orderInteraction) countGuesses(body ItemBody) int {
	permutationCount := 1
	for index := range body.Options {
		permutationCount *= index + 1
	}
	return permutationCount
}

// listCandidateAnswers returns the key with each adjacent pair swapped.
func (orderInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	for i := 1; i < len(q.Body.Options); i++ {
		parts := strings.Split(q.Key, PartSeparator)
		parts[i-1], parts[i] = parts[i], parts[i-1]
		candidates = append(candidates, strings.Join(parts, PartSeparator))
	}
	return candidates, false
}

func (orderInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	return strings.Contains(helpText, strings.ReplaceAll(q.Key, PartSeparator, ", ")) || strings.Contains(helpText, q.Key)
}

func hasSameElements(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

package item

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
)

// KindSelectAll is answered by selecting each of ItemBody.Options that applies. It posts one field per selected option.
const KindSelectAll Kind = "select"

// A select-all question has at least minSelectionCount correct options, and as many incorrect ones.
const (
	minSelectionCount    = 2
	maxSelectOptionCount = 8
)

type selectAllInteraction struct{}

func (selectAllInteraction) traits() Traits {
	return Traits{IsMultipart: true, AllowsEquivalentOptions: true}
}

func (selectAllInteraction) validateBody(body ItemBody) error { return body.requireOptions() }

func (selectAllInteraction) validateKey(q Question) error {
	optionCount, correctCount := len(q.Body.Options), len(SplitParts(q.Key))
	if optionCount > maxSelectOptionCount || min(correctCount, optionCount-correctCount) < minSelectionCount {
		return fmt.Errorf("%d of %d options are correct, expected at least %d correct and %[3]d incorrect, of at most %d",
			correctCount, optionCount, minSelectionCount, maxSelectOptionCount)
	}
	return nil
}

func (selectAllInteraction) parseAnswer(_ Question, fields []string) string {
	return FormatSelection(normalizeFields(fields))
}

// FormatSelection returns the answer to a KindSelectAll question in which options are selected. It sorts them, numbers
// by value, so that a selection has one text however the options were shuffled.
func FormatSelection(options []string) string {
	return strings.Join(slices.SortedFunc(slices.Values(options), func(a, b string) int {
		first, second := parseNumber(a), parseNumber(b)
		switch {
		case first != nil && second != nil:
			return cmp.Or(first.Cmp(second), cmp.Compare(len(a), len(b)), strings.Compare(a, b))
		case first != nil:
			return -1
		case second != nil:
			return 1
		}
		return strings.Compare(a, b)
	}), PartSeparator)
}

func (selectAllInteraction) formatFields(_ Question, submitted string) []string {
	return SplitParts(submitted)
}

func (s selectAllInteraction) mark(q Question, submitted string) answer.Result {
	if selected := SplitParts(submitted); len(selected) == 0 || !isDistinctSubset(selected, q.Body.Options) {
		return rejectAnswer("Tick every one that fits, then check.")
	}
	return newResult(s.isSameAnswer(q, q.Key, submitted))
}

func (selectAllInteraction) isSameAnswer(_ Question, a, b string) bool {
	return hasSameElements(SplitParts(a), SplitParts(b))
}

// countGuesses counts the pairs of options. No permitted number of correct options has fewer combinations, so the
// probability is an upper bound even for a pupil who knows that number.
func (selectAllInteraction) countGuesses(body ItemBody) int {
	return len(body.Options) * (len(body.Options) - 1) / 2
}

// listCandidateAnswers returns the key with each option toggled.
func (selectAllInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	for _, option := range q.Body.Options {
		selected := SplitParts(q.Key)
		if index := slices.Index(selected, option); index >= 0 {
			selected = slices.Delete(selected, index, index+1)
		} else {
			selected = append(selected, option)
		}
		candidates = append(candidates, FormatSelection(selected))
	}
	return candidates, false
}

// isKeyRevealedBy is true if helpText names exactly the correct options, apart from any that the prompt names.
func (selectAllInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	correct := SplitParts(q.Key)
	// A text that names every option, as that of a die's faces does, singles none out.
	if !slices.ContainsFunc(q.Body.Options, func(option string) bool { return !ContainsPhrase(helpText, option) }) {
		return false
	}
	return !slices.ContainsFunc(q.Body.Options, func(option string) bool {
		if slices.Contains(correct, option) {
			return !ContainsPhrase(helpText, option)
		}
		return ContainsPhrase(helpText, option) && !q.Body.isVisible(option)
	})
}

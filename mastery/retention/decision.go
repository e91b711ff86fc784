package retention

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// ruleState is what answers show about one misconception.
type ruleState int

const (
	undecided ruleState = iota
	present
	absent
)

// correctCountPerMatch is how many more correct answers it takes to outweigh one match.
const correctCountPerMatch = 2

// decisionRule decides a ruleState from answers that can all detect the misconception.
type decisionRule struct {
	// Each minimum is one higher if every answer that counts towards it is guessable.
	minMatchCount, minCorrectCount int
	// windowSize, if not 0, applies the rule to each run of at most that many answers. The last decision stands.
	windowSize int
}

var (
	stageRule = decisionRule{minMatchCount: 2, minCorrectCount: 3}
	// Between the stages there may be dozens of answers, each after feedback, so the rule is stricter.
	betweenStagesRule = decisionRule{minMatchCount: 3, minCorrectCount: 5, windowSize: 6}
)

// decideState returns the state of the misconception id from answers. An answer that also matches target counts only for target.
func (rule decisionRule) decideState(answers []Answer, id, target item.MisconceptionID) (state ruleState) {
	answers = filterDetecting(answers, id)
	isMatch := func(a Answer) bool { return a.Matches(id) && (id == target || !a.Matches(target)) }
	if rule.windowSize == 0 {
		return rule.decideWindow(answers, isMatch)
	}
	for end := 1; end <= len(answers); end++ {
		if decided := rule.decideWindow(answers[max(0, end-rule.windowSize):end], isMatch); decided != undecided {
			state = decided
		}
	}
	return state
}

func (rule decisionRule) decideWindow(answers []Answer, isMatch func(Answer) bool) ruleState {
	matchCount, matchPenalty := countWithGuessPenalty(answers, isMatch)
	correctCount, correctPenalty := countWithGuessPenalty(answers, func(a Answer) bool { return a.IsCorrect })
	switch {
	// A pupil who cannot do the skill gives some of a rule's answers by chance, but they are a minority of the failures.
	case matchCount >= rule.minMatchCount+matchPenalty && 2*matchCount > len(answers)-correctCount:
		return present
	case correctCount >= rule.minCorrectCount+correctPenalty+correctCountPerMatch*matchCount && 3*correctCount >= 2*len(answers):
		return absent
	default:
		return undecided
	}
}

// countWithGuessPenalty counts the answers that satisfy predicate. penalty is 1 if all of those are guessable, and otherwise 0.
func countWithGuessPenalty(answers []Answer, predicate func(Answer) bool) (count, penalty int) {
	penalty = 1
	for _, a := range answers {
		if !predicate(a) {
			continue
		}
		if count++; !a.IsGuessable {
			penalty = 0
		}
	}
	return count, penalty
}

func filterDetecting(answers []Answer, id item.MisconceptionID) []Answer {
	return slices.DeleteFunc(slices.Clone(answers), func(a Answer) bool { return !a.CanDetect(id) })
}

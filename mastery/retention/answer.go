package retention

import (
	"slices"
	"time"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
)

// maxGuessProbability is the highest probability of a correct guess at which a question is not guessable.
const maxGuessProbability = .4

// Answer is an unaided first attempt since the reteach.
type Answer struct {
	QuestionID int64
	At         time.Time
	IsExitSlip bool
	IsCorrect  bool
	// IsGuessable is set for a choice between two.
	IsGuessable bool
	// Detectable are the misconceptions that give an incorrect answer to the question, and Matched those that give this one.
	Detectable, Matched []item.MisconceptionID
}

// MarkAnswer describes submitted, which is "" for a request for help, as evidence about target. The caller sets
// QuestionID, At and IsExitSlip. isRelevant is false unless q can detect target, or can detect a misconception of the
// same family while target gives the key: such a question exposes a swap to the opposite rule.
func MarkAnswer(graph *curriculum.SkillGraph, target *item.Misconception, q item.Question, submitted string) (a Answer, isRelevant bool) {
	detectsTarget := slices.ContainsFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == target.ID })
	if !detectsTarget && !slices.Contains(q.UndetectedMisconceptions, target.ID) {
		return a, false
	}
	listIDs := func(buggyAnswers []item.BuggyAnswer) (ids []item.MisconceptionID) {
		for _, buggy := range buggyAnswers {
			if m := graph.Misconception(buggy.Misconception); m != nil && (detectsTarget || m.Family == target.Family) && !slices.Contains(ids, m.ID) {
				ids = append(ids, m.ID)
			}
		}
		return ids
	}
	if a.Detectable = listIDs(q.BuggyAnswers); len(a.Detectable) == 0 {
		return a, false
	}
	verdict := q.Mark(submitted).Verdict
	if a.IsCorrect, a.IsGuessable = verdict == answer.Correct, isGuessable(q); verdict == answer.Incorrect {
		a.Matched = listIDs(q.MatchBuggyAnswers(submitted))
	}
	return a, true
}

func isGuessable(q item.Question) bool { return q.GuessProbability() > maxGuessProbability }

// CanDetect reports whether the misconception id gives an incorrect answer to the question.
func (a Answer) CanDetect(id item.MisconceptionID) bool { return slices.Contains(a.Detectable, id) }

// Matches reports whether the misconception id gives this answer.
func (a Answer) Matches(id item.MisconceptionID) bool { return slices.Contains(a.Matched, id) }

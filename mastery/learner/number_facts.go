package learner

import (
	"strconv"

	"foothold/mastery/facts"
)

// FindBareFact returns the number fact that t asks with no context or options. An assessment's questions are never
// evidence about facts, because a heatmap would disclose how they were marked. Nor are those on paper, which have no timing.
func (t Task) FindBareFact() (fact facts.Fact, isBareFact bool) {
	body := t.Question.Body
	if t.Type() != TaskQuestion || t.Purpose.IsSummative() || !body.Traits().IsFreeText {
		return facts.Fact{}, false
	}
	fact, isBareFact = facts.Parse(body.Display)
	return fact, isBareFact && t.Question.Key == strconv.Itoa(fact.Key())
}

// recordFact adds e, a scored first attempt, to l.Facts if its task is a bare fact. Nothing else reads e.Recall.
func (l *LearnerState) recordFact(e Evidence) {
	if fact, isBareFact := e.Task.FindBareFact(); isBareFact {
		l.Facts = l.Facts.Add(fact, facts.Observation{At: e.At, IsCorrect: e.Outcome == Correct, Recall: e.Recall})
	}
}

package diagnosis

import (
	"slices"
	"time"

	"foothold/internal/curriculum/explanation"
	"foothold/internal/curriculum/item"
	"foothold/mastery/misconception"
)

// explainedLikelihood is the likelihood of an answer that the search is certain to have come from a buggy rule and one
// more cause, from a pupil who intended that rule's answer, relative to one who intended some other incorrect answer.
const explainedLikelihood = 2

// ObservePaper is ObserveAssessment for an answer on a recorded paper quiz. An explanation with two causes is soft
// evidence too.
func (m *Model) ObservePaper(b *Beliefs, q item.Question, submitted string, at time.Time) {
	n := m.buildNode(q)
	n.usesSearch = true
	m.updateBeliefs(b, n, submitted, q.Mark(submitted).Verdict, at, assessmentSetting)
}

// addExplainedEvidence adds to e, the evidence of an incorrect answer submitted that no rule gives alone, soft evidence
// for each misconception in its explanations. A slip adds none. It reports whether there is an explanation. It runs a
// search, so practice does not call it.
func (n questionNode) addExplainedEvidence(e misconception.Evidence, submitted string) (isExplained bool) {
	q := n.question
	if len(q.BuggyAnswers) == 0 {
		return false
	}
	search, ok := explanation.NewQuestionSearch(q, nil)
	if !ok {
		return false
	}
	explanations := search.Explain(submitted)
	for _, id := range listMisconceptionIDs(q.BuggyAnswers) {
		probability := 0.0
		for _, candidate := range explanations {
			if candidate.HasMisconception(id) {
				probability += candidate.Probability
			}
		}
		usual := q.BuggyAnswers[slices.IndexFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == id })]
		if index := n.findAnswerIndex(usual.Answer); index != misconception.OtherAnswer {
			e[index] = max(e[index], explainedLikelihood*probability)
		}
	}
	return len(explanations) > 0
}

// Package adaptivetest selects the questions of the adaptive diagnostic assessment. It does no I/O.
package adaptivetest

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/mastery/diagnosis"
)

// MaxQuestionCount is half the length of a fixed test form.
const MaxQuestionCount = testforms.QuestionCount / 2

// minExpectedEvidence, in nats, is the expected evidence that a question must exceed to be asked.
const minExpectedEvidence = .006

// SelectNextQuestion returns the question with the highest expected evidence, given answered, among those of pool that
// have not been asked. It starts from the priors and not from the pupil's practice, so that an assessment's result
// depends only on its own answers. ok is false when the assessment is over.
func SelectNextQuestion(model *diagnosis.Model, pool []item.Question, answered []diagnosis.AnswerObservation) (best item.Question, ok bool) {
	if len(answered) >= MaxQuestionCount {
		return best, false
	}
	var beliefs diagnosis.Beliefs
	asked := map[string]bool{}
	for _, observation := range answered {
		model.ObserveAssessment(&beliefs, *observation.Question, observation.SubmittedAnswer, time.Time{})
		asked[observation.Question.Body.Text()] = true
	}
	maxEvidence := minExpectedEvidence
	for _, q := range pool {
		if evidence := model.ComputeExpectedEvidence(&beliefs, q); evidence > maxEvidence && !asked[q.Body.Text()] {
			best, maxEvidence, ok = q, evidence, true
		}
	}
	return best, ok
}

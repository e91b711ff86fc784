package adaptivetest_test

import (
	"slices"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/internal/testfixture"
	"foothold/mastery/adaptivetest"
	"foothold/mastery/diagnosis"
)

const noMisconception item.MisconceptionID = ""

// joinLikelyIDs concatenates the IDs of the misconceptions that answered makes likely.
func joinLikelyIDs(model *diagnosis.Model, answered []diagnosis.AnswerObservation) (found item.MisconceptionID) {
	var beliefs diagnosis.Beliefs
	for _, observation := range answered {
		model.ObserveAssessment(&beliefs, *observation.Question, observation.SubmittedAnswer, time.Time{})
	}
	for _, finding := range model.ListFindings(&beliefs, time.Time{}) {
		if finding.IsLikely {
			found += finding.ID
		}
	}
	return found
}

func TestAdaptiveAndFixedFormsDiagnoseExactlyTheAppliedRule(t *testing.T) {
	model := diagnosis.New(curriculum.Builtin().Misconceptions(), diagnosis.Tables{})
	for _, expected := range append(testforms.ListMisconceptions(), noMisconception) {
		respond := func(q item.Question) diagnosis.AnswerObservation {
			return diagnosis.AnswerObservation{Question: &q, SubmittedAnswer: testfixture.AnswerWithMisconception(expected)(q)}
		}
		var adaptive []diagnosis.AnswerObservation
		for q, ok := adaptivetest.SelectNextQuestion(model, testforms.ListQuestions(testforms.Spare), nil); ok; q, ok = adaptivetest.SelectNextQuestion(model, testforms.ListQuestions(testforms.Spare), adaptive) {
			if slices.ContainsFunc(adaptive, func(observation diagnosis.AnswerObservation) bool {
				return observation.Question.Body.Text() == q.Body.Text()
			}) {
				t.Fatalf("%s was asked twice", q.Body.Text())
			}
			adaptive = append(adaptive, respond(q))
		}
		if actual := joinLikelyIDs(model, adaptive); actual != expected || expected == noMisconception && len(adaptive) == adaptivetest.MaxQuestionCount {
			t.Errorf("adaptive form: expected %q, actual %q after %d questions", expected, actual, len(adaptive))
		}
		for _, name := range []testforms.SetID{testforms.A, testforms.B, testforms.C} {
			var fixed []diagnosis.AnswerObservation
			for _, q := range testforms.ListQuestions(name) {
				fixed = append(fixed, respond(q))
			}
			if actual := joinLikelyIDs(model, fixed); actual != expected {
				t.Errorf("form %c: expected %q, actual %q", name, expected, actual)
			}
		}
	}
}

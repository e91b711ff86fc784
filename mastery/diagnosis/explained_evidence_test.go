package diagnosis

import (
	"strconv"
	"testing"
	"time"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/explanation"
	"foothold/internal/curriculum/item"
)

func TestComposedExplanationIsSoftEvidenceOnPaperOnly(t *testing.T) {
	model := New(buildCatalogue(), Tables{})
	// computeProbability returns the probability of KeepsDenominator after its answer to one question, then submitted.
	computeProbability := func(observe func(*Beliefs, item.Question, string, time.Time), submitted string) float64 {
		var beliefs Beliefs
		observe(&beliefs, newQuestion(t, "2/11 × 5/11"), "10/11", startTime)
		observe(&beliefs, newQuestion(t, "7/13 × 8/13"), submitted, startTime)
		for _, f := range model.ListFindings(&beliefs, startTime) {
			if f.ID == buggyrules.KeepsDenominator {
				return f.Probability
			}
		}
		return 0
	}
	// The composed answer keeps the denominator, and takes 7 × 8 as 63.
	const exact, composed, unrelated = "56/13", "63/13", "87/41"
	probabilities := [...]float64{
		computeProbability(model.ObservePaper, unrelated), computeProbability(model.ObservePaper, composed), computeProbability(model.ObservePaper, exact),
	}
	if probabilities[0] >= probabilities[1] || probabilities[1] >= probabilities[2] {
		t.Errorf("the probabilities after an unrelated, a composed and an exact answer are %v, expected them to increase", probabilities)
	}
	if actual, expected := computeProbability(model.ObservePractice, composed), computeProbability(model.ObservePractice, unrelated); actual != expected {
		t.Errorf("in practice the composed answer gives %v, expected %v, as no search runs", actual, expected)
	}
}

// Parents are told only of findings, so a slip that makes none cannot reach them.
func TestRepeatedSlipMakesNoFinding(t *testing.T) {
	model := New(buildCatalogue(), Tables{})
	for name, test := range map[string]struct {
		format string
		slip   func(n int) int
	}{
		"neighbouring fact": {"%d × 7", func(n int) int { return (n + 1) * 7 }},
		"column out by 1":   {"43%d + 21", func(n int) int { return 430 + n + 21 + 100 }},
		"power of ten":      {"%d0 × 30", func(n int) int { return n * 300 * 100 }},
	} {
		var pupil PupilHistory
		var beliefs Beliefs
		for n := 3; n <= 8; n++ {
			q, submitted := newQuestion(t, test.format, n), strconv.Itoa(test.slip(n))
			expression, _ := answer.ParseExpression(q.Body.Display)
			if explanations := explanation.Explain(expression, submitted); len(explanations) == 0 || len(explanations[0].Misconceptions) > 0 {
				t.Fatalf("%s: %s = %s has explanations %v, expected a slip alone", name, expression, submitted, explanations)
			}
			pupil.Observations = append(pupil.Observations, AnswerObservation{Question: &q, SubmittedAnswer: submitted})
			model.ObservePaper(&beliefs, q, submitted, startTime)
		}
		if diagnosed, recorded := model.DiagnosePupil(pupil).Findings, model.ListFindings(&beliefs, startTime); len(diagnosed)+len(recorded) > 0 {
			t.Errorf("%s: findings are %v and %v, expected none", name, diagnosed, recorded)
		}
	}
}

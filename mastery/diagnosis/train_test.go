package diagnosis

import (
	"encoding/json/v2"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// simulateClass simulates pupilCount pupils who each answer eight sums in each of assessmentNumbers. Each sum detects
// two misconceptions, and half of the pupils have the one whose prior in the catalogue is low.
func simulateClass(t testing.TB, pupilCount int, assessmentNumbers ...int) []PupilHistory {
	r := rand.New(rand.NewPCG(9, 10))
	var questions []item.Question
	for n := range 8 * len(assessmentNumbers) {
		q := newUnlikeFractionSum(t, n)
		q.BuggyAnswers, q.UndetectedMisconceptions = slices.DeleteFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool {
			return buggy.Misconception != buggyrules.NumeratorsUnchanged && buggy.Misconception != buggyrules.AddsDenominators
		}), nil
		questions = append(questions, q)
	}
	pupils := make([]PupilHistory, pupilCount)
	for i := range pupils {
		simulated := simulatedPupil{knownProbability: .9}
		if i%2 == 0 {
			simulated = simulatedPupil{buggyrules.NumeratorsUnchanged, .85, .9}
		}
		pupils[i] = PupilHistory{Name: fmt.Sprint(i), Year: 5 + i%3}
		for n := range questions {
			pupils[i].Observations = append(pupils[i].Observations,
				AnswerObservation{Question: &questions[n], SubmittedAnswer: simulated.sampleAnswer(r, questions[n]), AssessmentNumber: assessmentNumbers[n/8]})
		}
	}
	return pupils
}

func TestTrainRecoversPriorAndRoundTripsThroughJSON(t *testing.T) {
	untrained, pupils := New(buildCatalogue(), Tables{}), simulateClass(t, 80, 0)
	tables := untrained.Train(pupils)
	stored, err := json.Marshal(tables)
	var loaded Tables
	if err = errors.Join(err, json.Unmarshal(stored, &loaded)); err != nil {
		t.Fatal(err)
	}
	m := New(buildCatalogue(), loaded)
	if actual := m.ComputeProbability(&Beliefs{}, buggyrules.NumeratorsUnchanged, startTime); math.Abs(actual-.5) > .15 {
		t.Errorf("trained prior = %v, expected about 0.5", actual)
	}
	if !reflect.DeepEqual(m.DiagnosePupil(pupils[0]), New(buildCatalogue(), tables).DiagnosePupil(pupils[0])) || !reflect.DeepEqual(m.Train(pupils), tables) {
		t.Error("stored or retrained tables differ")
	}
}

func TestTrainLearnsFrequentUnexplainedError(t *testing.T) {
	q := newQuestion(t, "7 + 2")
	pupils := slices.Repeat([]PupilHistory{{Observations: []AnswerObservation{{Question: &q, SubmittedAnswer: "72"}}}}, 60)
	m := New(buildCatalogue(), New(buildCatalogue(), Tables{}).Train(pupils))
	if actual := m.DiagnosePupil(pupils[0]).MarkedAnswers[0].Prediction; actual.Answer != "72" || actual.PredictedCorrect > .2 {
		t.Errorf("prediction = %+v, expected answer 72 and PredictedCorrect of at most 0.2", actual)
	}
}

func TestPredictionUsesOnlyEarlierAnswers(t *testing.T) {
	m, pupil := New(buildCatalogue(), Tables{}), simulateClass(t, 1, 0)[0]
	before := m.DiagnosePupil(pupil).MarkedAnswers
	pupil.Observations[4].SubmittedAnswer = "999"
	for i, marked := range m.DiagnosePupil(pupil).MarkedAnswers {
		if changed := !reflect.DeepEqual(marked.Prediction, before[i].Prediction); changed != (i > 4) {
			t.Errorf("row %d changed: %t", i, changed)
		}
	}
}

func TestPaperAnswersMayHaveRemainders(t *testing.T) {
	q := newQuestion(t, "13 ÷ 4")
	for submitted, expected := range map[string]answer.Verdict{"3 r 1": answer.Correct, "3.25": answer.Correct, "3 r 2": answer.Incorrect,
		"": answer.Unreadable} {
		d := New(buildCatalogue(), Tables{}).DiagnosePupil(PupilHistory{Observations: []AnswerObservation{{Question: &q, SubmittedAnswer: submitted}}})
		if d.MarkedAnswers[0].Verdict != expected {
			t.Errorf("verdict for %q = %v, expected %v", submitted, d.MarkedAnswers[0].Verdict, expected)
		}
	}
}

func TestEvaluateGroupsPupilsAndBeatsBaselines(t *testing.T) {
	m := New(buildCatalogue(), Tables{})
	for predictionsPerPupil, assessmentNumbers := range map[int][]int{3: {0}, 8: {1, 2, 3}} {
		e, err := m.Evaluate(simulateClass(t, 30, assessmentNumbers...))
		if err != nil {
			t.Fatal(err)
		}
		all := e.Groups[0]
		if e.PupilCount != 30 || e.HasMultipleAssessments != (len(assessmentNumbers) > 1) || all.Exact.Count() != 30*predictionsPerPupil ||
			all.Presence.Count() != 30*2 {
			t.Errorf("unexpected counts in %+v", e)
		}
		if e.Groups[1].Name != "year 5" || e.Groups[1].Exact.Count() != 10*predictionsPerPupil || len(e.Groups) < 5 {
			t.Errorf("unexpected groups %+v", e.Groups)
		}
		for i, score := range []Score{all.Exact, all.Correctness, all.Presence} {
			if score.Accuracy() < score.Baseline()+.1 {
				t.Errorf("metric %d: accuracy = %v, expected at least 0.1 above baseline %v", i+1, score.Accuracy(), score.Baseline())
			}
		}
	}
	if _, err := m.Evaluate(simulateClass(t, MinPupilCount-1, 0)); !errors.Is(err, ErrTooFewPupils) {
		t.Errorf("error below MinPupilCount = %v, expected ErrTooFewPupils", err)
	}
}

func TestEvaluateDoesNotLeakLastAssessment(t *testing.T) {
	pupils := simulateClass(t, 20, 1, 2)
	for _, pupil := range pupils {
		for i := 8; i < 16; i++ {
			pupil.Observations[i].SubmittedAnswer = "999"
		}
	}
	e, err := New(buildCatalogue(), Tables{}).Evaluate(pupils)
	if err != nil || e.Groups[0].Exact.Accuracy() > 0 || e.Groups[0].Exact.Baseline() > 0 {
		t.Errorf("evaluation = %+v, error = %v; expected exact accuracy 0 on answers seen only in the last assessment", e, err)
	}
}

func BenchmarkTrain(b *testing.B) {
	for _, pupilCount := range []int{100, 1000} {
		b.Run(fmt.Sprint(pupilCount, " pupils"), func(b *testing.B) {
			m, pupils := New(buildCatalogue(), Tables{}), simulateClass(b, pupilCount, 0, 0)
			for b.Loop() {
				m.Train(pupils)
			}
		})
	}
}

func TestTablesTrainedBeforeARuleWasAddedStillDetectIt(t *testing.T) {
	const added = item.MisconceptionID("added-after-training")
	pupils := simulateClass(t, 20, 0)
	m := New(buildCatalogue(item.Misconception{ID: added, Family: "added"}), New(buildCatalogue(), Tables{}).Train(pupils))
	q := *pupils[0].Observations[0].Question
	q.BuggyAnswers = append(slices.Clone(q.BuggyAnswers), item.BuggyAnswer{Misconception: added, Answer: "4071"})
	computePosterior := func(submitted string) float64 {
		var beliefs Beliefs
		m.ObserveAssessment(&beliefs, q, submitted, startTime)
		return m.ComputeProbability(&beliefs, added, startTime)
	}
	if matched, unexplained := computePosterior("4071"), computePosterior("9528"); matched < 5*unexplained {
		t.Errorf("posterior = %v after the rule's answer and %v after an unexplained error, expected a ratio of at least 5", matched, unexplained)
	}
	n := m.buildNode(q)
	for i, network := range n.networks {
		var sum float64
		for _, probability := range network.prior().PredictAnswers(n.tables[i]) {
			sum += probability
		}
		if len(n.tables[i].UnexplainedErrors) != len(n.answers) || math.Abs(sum-1) > 1e-9 {
			t.Errorf("table %d has %d answers whose probabilities sum to %v, expected %d and 1", i, len(n.tables[i].UnexplainedErrors), sum, len(n.answers))
		}
	}
}

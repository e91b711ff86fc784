package forecast

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// The candidates of a question from newQuestion.
const (
	correctIndex = iota
	firstErrorIndex
	secondErrorIndex
)

var baseProbabilities = []float64{.5, .25, .25}

// newQuestion returns a question whose two errors have strategies that only its group shares.
func newQuestion(id int, kind, group string) *Question {
	q := &Question{ID: NewKey(fmt.Sprint(kind, id)), Kind: NewKey(kind), Group: NewKey(group)}
	for i, strategy := range []string{"correct", group + " first error", group + " second error"} {
		q.Candidates = append(q.Candidates, Candidate{Strategies: []Key{NewKey(strategy)}, Prior: baseProbabilities[i]})
	}
	return q
}

func buildHistory(answers ...Answer) *History {
	var h History
	for _, a := range answers {
		h.Add(a, baseProbabilities)
	}
	return &h
}

func TestPredictReturnsBaseWithoutHistoryOrTraining(t *testing.T) {
	for _, associations := range []Associations{{}, TrainAssociations(nil), TrainAssociations([][]Answer{nil})} {
		actual := buildHistory().Predict(newQuestion(1, "like", "add"), baseProbabilities, associations)
		if !slices.EqualFunc(actual, baseProbabilities, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("probabilities = %v, expected %v", actual, baseProbabilities)
		}
	}
}

func TestCorrectAnswerCountsMostWithinItsKindThenItsGroup(t *testing.T) {
	h := buildHistory(Answer{Question: newQuestion(1, "like", "add"), CandidateIndex: correctIndex})
	predictCorrect := func(kind, group string) float64 {
		return h.Predict(newQuestion(2, kind, group), baseProbabilities, Associations{})[correctIndex]
	}
	sameKind, sameGroup, otherGroup := predictCorrect("like", "add"), predictCorrect("unlike", "add"), predictCorrect("product", "multiply")
	if sameKind <= sameGroup || sameGroup <= baseProbabilities[correctIndex] || sameGroup <= otherGroup {
		t.Errorf("probability of a correct answer: same kind %v, same group %v, other group %v", sameKind, sameGroup, otherGroup)
	}
}

func TestRecentStrategyOutweighsEarlierOne(t *testing.T) {
	q := newQuestion(1, "like", "add")
	h := buildHistory(slices.Concat(
		slices.Repeat([]Answer{{Question: q, CandidateIndex: firstErrorIndex}}, 1000),
		slices.Repeat([]Answer{{Question: q, CandidateIndex: secondErrorIndex}}, 12))...)
	if actual := h.Predict(q, baseProbabilities, Associations{}); actual[secondErrorIndex] <= max(actual[firstErrorIndex], actual[correctIndex]) {
		t.Errorf("probabilities = %v, expected the second error to be the most probable", actual)
	}
	if len(h.recent) != maxHistoryLength {
		t.Errorf("history holds %d answers, expected %d", len(h.recent), maxHistoryLength)
	}
}

// simulateLinkedErrors returns sequences in which a pupil's error in adding determines their error in multiplying. No
// question occurs twice, so only the strategies can show that.
func simulateLinkedErrors(pupilCount, answerCount int) [][]Answer {
	random, sequences := rand.New(rand.NewPCG(11, 12)), make([][]Answer, pupilCount)
	for pupil := range sequences {
		usualIndex := random.IntN(len(baseProbabilities))
		for i := range answerCount {
			kind := []string{"add", "multiply"}[i%2]
			sequences[pupil] = append(sequences[pupil], Answer{Question: newQuestion(pupil*answerCount+i, kind, kind), CandidateIndex: usualIndex})
		}
	}
	return sequences
}

func TestAssociationsTransferErrorsBetweenGroups(t *testing.T) {
	sequences := simulateLinkedErrors(60, 6)
	associations := TrainAssociations(sequences)
	for _, index := range []int{firstErrorIndex, secondErrorIndex} {
		h := buildHistory(slices.Repeat([]Answer{{Question: newQuestion(-1, "add", "add"), CandidateIndex: index}}, 3)...)
		q := newQuestion(-1, "multiply", "multiply")
		trained, untrained := h.Predict(q, baseProbabilities, associations), h.Predict(q, baseProbabilities, Associations{})
		if trained[index] != slices.Max(trained) || untrained[index] == slices.Max(untrained) {
			t.Errorf("error %d: trained probabilities %v, untrained %v; expected only training to make it the most probable", index, trained, untrained)
		}
		unseen := newQuestion(-1, "divide", "divide")
		if !slices.Equal(h.Predict(unseen, baseProbabilities, associations), h.Predict(unseen, baseProbabilities, Associations{})) {
			t.Error("training changed the prediction for a kind that it did not include")
		}
	}
	if !reflect.DeepEqual(TrainAssociations(sequences), associations) {
		t.Error("training twice on the same sequences gave different weights")
	}
}

func TestSampleHistoryIsBoundedAndExcludesTheTarget(t *testing.T) {
	sampler := trainer{random: rand.New(rand.NewPCG(11, 12))}
	for _, length := range []int{1, 2, maxHistoryLength + 1, 100} {
		sequence := make([]encodedAnswer, length)
		for i := range sequence {
			sequence[i].id = Key(i)
		}
		for index := range sequence {
			history := sampler.sampleHistory(example{sequence: sequence, index: index})
			if len(history) > maxHistoryLength || slices.ContainsFunc(history, func(a encodedAnswer) bool { return a.id == Key(index) }) {
				t.Fatalf("history of answer %d of %d = %v", index, length, history)
			}
		}
	}
}

func BenchmarkTrainAssociations(b *testing.B) {
	for _, pupilCount := range []int{100, 1000} {
		b.Run(fmt.Sprint(pupilCount, " pupils"), func(b *testing.B) {
			sequences := simulateLinkedErrors(pupilCount, 16)
			for b.Loop() {
				TrainAssociations(sequences)
			}
		})
	}
}

package forecast

import (
	"math/rand/v2"
	"slices"
)

// Training makes epochCount passes over the answers, but at most maxStepCount steps, so its time is bounded.
const (
	epochCount   = 6
	maxStepCount = 12_000
)

// example is one training answer, at index in its pupil's sequence.
type example struct {
	answer   Answer
	sequence []encodedAnswer
	index    int
}

// trainer is the state of TrainAssociations. Its slices are buffers that each step reuses.
type trainer struct {
	Associations
	random     *rand.Rand
	candidates map[*Question][]encodedAnswer
	history    []encodedAnswer
	features   [][]feature
}

// TrainAssociations fits the weights by stochastic gradient descent. Each of sequences holds one pupil's answers over a
// period short enough to treat their strategies as constant. Each step predicts one answer from a random subset of
// the others, which gives many more examples than their true order would. The result depends only on sequences.
func TrainAssociations(sequences [][]Answer) Associations {
	t := trainer{Associations: Associations{make([]float64, weightCount), map[Key]int{}}, random: rand.New(rand.NewPCG(1, 1)),
		candidates: map[*Question][]encodedAnswer{}}
	var examples []example
	for _, sequence := range sequences {
		encoded := make([]encodedAnswer, len(sequence))
		for i, a := range sequence {
			t.answerCounts[a.Question.Kind]++
			encoded[i], examples = encodeAnswer(a), append(examples, example{a, encoded, i})
		}
	}
	stepCount := min(epochCount*len(examples), maxStepCount)
	for step := range stepCount {
		if step%len(examples) == 0 {
			shuffleSlice(t.random, examples)
		}
		t.applyGradient(examples[step%len(examples)], 1-float64(step)/float64(stepCount))
	}
	return t.Associations
}

// applyGradient makes one step on the log loss of e, with each feature's learning rate multiplied by rateScale.
func (t *trainer) applyGradient(e example, rateScale float64) {
	q, history := e.answer.Question, t.sampleHistory(e)
	if t.candidates[q] == nil {
		t.candidates[q] = encodeCandidates(q)
	}
	t.features = slices.Grow(t.features[:0], len(q.Candidates))[:len(q.Candidates)]
	gradients := make([]float64, len(q.Candidates))
	for i, candidate := range t.candidates[q] {
		t.features[i] = appendFeatures(t.features[i][:0], candidate, history)
		gradients[i] = t.computeLogit(q.Candidates[i], t.features[i])
	}
	applySoftmax(gradients)
	gradients[e.answer.CandidateIndex]--
	for i, gradient := range gradients {
		for _, f := range t.features[i] {
			t.weights[f.index] -= rateScale * gradient * f.rate * f.value
		}
	}
}

// sampleHistory returns a random subset, of uniformly random size, of the maxHistoryLength answers nearest to e.
func (t *trainer) sampleHistory(e example) []encodedAnswer {
	start := max(min(e.index-maxHistoryLength/2, len(e.sequence)-maxHistoryLength-1), 0)
	end := min(start+maxHistoryLength+1, len(e.sequence))
	t.history = append(append(t.history[:0], e.sequence[start:e.index]...), e.sequence[e.index+1:end]...)
	shuffleSlice(t.random, t.history)
	return t.history[:t.random.IntN(len(t.history)+1)]
}

func shuffleSlice[T any](random *rand.Rand, elements []T) {
	random.Shuffle(len(elements), func(i, j int) { elements[i], elements[j] = elements[j], elements[i] })
}

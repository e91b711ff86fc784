// Package forecast predicts which of a question's candidate answers a pupil will give. It corrects a base model's
// probabilities with a log-linear model of the pupil's recent answers, and knows nothing of the curriculum.
package forecast

import (
	"hash/fnv"
	"math"
	"slices"
)

// Key is the hash of the name of a question, a set of questions or a property of an answer.
type Key uint64

// NewKey returns the Key of name.
func NewKey(name string) Key {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // a hash never fails
	return Key(hash.Sum64())
}

// hashWith returns the key of the ordered pair (k, other).
func (k Key) hashWith(other Key) Key {
	mixed := (k*0x9e3779b97f4a7c15 + other) * 0xbf58476d1ce4e5b9
	return mixed ^ mixed>>31
}

// Question is a question with the answers that can be predicted.
type Question struct {
	// Kind is shared by the questions that need the same procedure, and Group by related kinds.
	ID, Kind, Group Key
	Candidates      []Candidate
}

// Candidate is a possible answer. A question's candidates are exhaustive, so one may stand for all unlisted answers.
type Candidate struct {
	// Strategies are the ways to arrive at the answer, such as a buggy rule. They are comparable between questions.
	Strategies []Key
	// Forms are the properties of the answer as it is usually written.
	Forms []Key
	// Prior is the base model's probability of the answer from a pupil with no history.
	Prior float64
}

// Answer is a pupil's answer to Question.
type Answer struct {
	Question       *Question
	CandidateIndex int
	// Forms are the properties of the answer as this pupil wrote it.
	Forms []Key
}

// applySoftmax replaces logits with their probabilities.
func applySoftmax(logits []float64) {
	maxLogit, sum := slices.Max(logits), 0.0
	for i, logit := range logits {
		logits[i] = math.Exp(logit - maxLogit)
		sum += logits[i]
	}
	for i := range logits {
		logits[i] /= sum
	}
}

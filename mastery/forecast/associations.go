package forecast

import (
	"math"
	"slices"
)

// Associations is a multinomial logistic model of an answer given the same pupil's other answers. Each feature pairs a
// property of an earlier answer with one of a candidate, so the weights say which errors occur together. It is
// immutable, and the zero value is untrained.
type Associations struct {
	// weights is indexed by a feature's hash, which bounds its size for any number of questions.
	weights []float64
	// answerCounts counts the training answers to each Question.Kind.
	answerCounts map[Key]int
}

const weightCount = 1 << 17

// The learning rate of each class of feature. Training stops early, so a lower rate is a stronger shrinkage toward 0.
// They were chosen by cross-validation.
const (
	// A bias belongs to one candidate of one question, and an answer pair to two.
	biasRate, answerPairRate = .1, .1
	// A tag is a strategy or a form. These pair any two tags, each within its question's kind or group.
	kindPairRate, groupPairRate = .05, .015
	// These are for a tag that the earlier answer and the candidate share: a weight for that tag, and one for all tags.
	repeatedTagRate, anyRepeatRate = .4, .05
)

// feature is an index into Associations.weights, with the feature's value and learning rate.
type feature struct {
	index       uint32
	value, rate float64
}

// encodedAnswer holds the keys of an answer or a candidate, from which features are built.
type encodedAnswer struct {
	id, kind, group Key
	tags            []encodedTag
}

// encodedTag is a strategy or a form: alone, and qualified by the question's kind and group.
type encodedTag struct{ alone, inKind, inGroup Key }

func encodeAnswer(a Answer) encodedAnswer {
	q := a.Question
	encoded := encodedAnswer{id: q.ID.hashWith(Key(a.CandidateIndex)), kind: q.Kind, group: q.Group}
	for _, tag := range slices.Concat(q.Candidates[a.CandidateIndex].Strategies, a.Forms) {
		encoded.tags = append(encoded.tags, encodedTag{tag, q.Kind.hashWith(tag), q.Group.hashWith(tag)})
	}
	return encoded
}

func encodeCandidates(q *Question) []encodedAnswer {
	candidates := make([]encodedAnswer, len(q.Candidates))
	for i, candidate := range q.Candidates {
		candidates[i] = encodeAnswer(Answer{q, i, candidate.Forms})
	}
	return candidates
}

// hashPair returns the weight index of the unordered pair of a and b. A weight is thus the same whichever of two answers
// came first.
func hashPair(a, b Key) uint32 { return uint32(min(a, b).hashWith(max(a, b)) % weightCount) }

// appendFeatures appends the features of candidate, given the earlier answers in history.
func appendFeatures(features []feature, candidate encodedAnswer, history []encodedAnswer) []feature {
	features = append(features, feature{hashPair(candidate.id, 0), 1, biasRate})
	// Answers by one pupil are correlated, so their total weight grows with the square root of their number.
	value := 1 / math.Sqrt(float64(len(history)+2))
	for _, earlier := range history {
		features = append(features, feature{hashPair(earlier.id, candidate.id), value, answerPairRate})
		scope := Key(allScope)
		if earlier.kind == candidate.kind {
			scope = kindScope
		} else if earlier.group == candidate.group {
			scope = groupScope
		}
		for _, a := range earlier.tags {
			for _, b := range candidate.tags {
				features = append(features, feature{hashPair(a.inKind, b.inKind), value, kindPairRate}, feature{hashPair(a.inGroup, b.inGroup), value, groupPairRate})
				if a.alone == b.alone {
					features = append(features, feature{hashPair(a.alone, scope), value, repeatedTagRate}, feature{hashPair(scopeCount, scope), value, anyRepeatRate})
				}
			}
		}
	}
	return features
}

// computeLogit returns the unnormalised log-probability of candidate, whose features are given.
func (m Associations) computeLogit(candidate Candidate, features []feature) float64 {
	logit := math.Log(candidate.Prior)
	for _, f := range features {
		logit += m.weights[f.index] * f.value
	}
	return logit
}

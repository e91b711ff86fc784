package forecast

import "math"

// A scope is the set of earlier questions that are compared with a question: all, those of its group, or of its kind.
const (
	allScope = iota
	groupScope
	kindScope
	scopeCount
)

const (
	// maxHistoryLength is the number of earlier answers that Associations use.
	maxHistoryLength = 24
	// residualDecay multiplies a residual at each later question on which its strategy was possible.
	residualDecay = .9
	// associationWeight is the share of Associations in the geometric mean with the base model. It is half of that
	// after halfWeightAnswerCount training answers to a kind of question.
	associationWeight, halfWeightAnswerCount = .52, 20
)

// The weights of each scope's residual, without and with Associations. They were chosen by cross-validation.
var (
	untrainedResidualWeights = [scopeCount]float64{.1, .35, 1.2}
	trainedResidualWeights   = [scopeCount]float64{.4, .08, .4}
)

// History summarises one pupil's earlier answers. Its size does not grow with their number. The zero value is a pupil
// who has not answered.
type History struct {
	recent    []encodedAnswer
	residuals map[residualKey]residual
}

type residualKey struct{ scope, strategy Key }

// residual is how many more times a pupil has used a strategy than the base model predicted, in questionCount
// questions. Both are decayed by residualDecay.
type residual struct{ excessCount, questionCount float64 }

func (q *Question) listScopes() [scopeCount]Key {
	return [scopeCount]Key{allScope, q.Group.hashWith(groupScope), q.Kind.hashWith(kindScope)}
}

// Add records a. base holds the probability that the base model gave each candidate just before it.
func (h *History) Add(a Answer, base []float64) {
	h.recent = append(h.recent[max(len(h.recent)+1-maxHistoryLength, 0):], encodeAnswer(a))
	excessCounts := map[Key]float64{}
	for i, candidate := range a.Question.Candidates {
		for _, strategy := range candidate.Strategies {
			excessCounts[strategy] -= base[i]
			if i == a.CandidateIndex {
				excessCounts[strategy]++
			}
		}
	}
	if h.residuals == nil {
		h.residuals = map[residualKey]residual{}
	}
	for strategy, excessCount := range excessCounts {
		for _, scope := range a.Question.listScopes() {
			key := residualKey{scope, strategy}
			earlier := h.residuals[key]
			h.residuals[key] = residual{residualDecay*earlier.excessCount + excessCount, residualDecay*earlier.questionCount + 1}
		}
	}
}

// Predict returns the probability of each candidate of q. base holds the base model's probabilities for this pupil,
// which must be positive. With no history and untrained associations, the result equals base.
func (h *History) Predict(q *Question, base []float64, associations Associations) []float64 {
	answerCount := float64(associations.answerCounts[q.Kind])
	reliability := answerCount / (answerCount + halfWeightAnswerCount)
	logits := make([]float64, len(base))
	for i, candidate := range q.Candidates {
		logits[i] = (1 - reliability*associationWeight) * math.Log(base[i])
		for scopeIndex, scope := range q.listScopes() {
			weight := (1-reliability)*untrainedResidualWeights[scopeIndex] + reliability*trainedResidualWeights[scopeIndex]
			logits[i] += weight * h.computeMeanResidual(scope, candidate.Strategies)
		}
	}
	if reliability > 0 {
		var features []feature
		for i, candidate := range encodeCandidates(q) {
			features = appendFeatures(features[:0], candidate, h.recent)
			logits[i] += reliability * associationWeight * associations.computeLogit(q.Candidates[i], features)
		}
	}
	applySoftmax(logits)
	return logits
}

// computeMeanResidual returns the mean over strategies of their standardised residuals in scope.
func (h *History) computeMeanResidual(scope Key, strategies []Key) (mean float64) {
	for _, strategy := range strategies {
		r := h.residuals[residualKey{scope, strategy}]
		mean += r.excessCount / math.Sqrt(r.questionCount+1) / float64(len(strategies))
	}
	return mean
}

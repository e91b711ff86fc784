package bkt

import "math"

// historyTrie counts the sequences of outcomes that pupils had on one skill. Under the standard model pupils with the
// same history have the same estimate, so each distinct history is computed once. Node 0 is the empty history, and a
// node precedes its children.
type historyTrie []trieNode

type trieNode struct {
	outcomeCounts [2]int32 // of incorrect and correct next answers
	children      [2]int32 // 0 if no pupil answered again
}

// trieCursor is a pupil's position in a historyTrie: the last node, and the outcome observed there.
type trieCursor struct {
	node    int32
	outcome uint8
	pupil   int32 // from 1; another pupil's cursor restarts at the root
}

func (t *historyTrie) add(cursor *trieCursor, pupil int32, correct bool) {
	if len(*t) == 0 {
		*t = append(*t, trieNode{})
	}
	next := int32(0)
	if cursor.pupil == pupil {
		if next = (*t)[cursor.node].children[cursor.outcome]; next == 0 {
			next = int32(len(*t))
			(*t)[cursor.node].children[cursor.outcome] = next
			*t = append(*t, trieNode{})
		}
	}
	*cursor = trieCursor{node: next, pupil: pupil}
	if correct {
		cursor.outcome = 1
	}
	(*t)[next].outcomeCounts[cursor.outcome]++
}

// standardTermCount is the number of terms that the standard model fits: prior, learn, slip and guess.
const standardTermCount = forgetTerm - priorTerm

// dualEstimate is an estimate and its derivatives with respect to the four parameters, for forward-mode
// differentiation.
type dualEstimate struct{ known, prior, learn, slip, guess float64 }

// likelihoodScore is a log-likelihood with its gradient and Fisher information (upper triangle).
type likelihoodScore struct {
	logLikelihood float64
	gradient      [standardTermCount]float64
	information   [standardTermCount][standardTermCount]float64
}

// computeScore propagates the estimate and its derivatives from the root. estimates is a scratch buffer of at least
// len(t).
func (t historyTrie) computeScore(p Params, estimates []dualEstimate) (s likelihoodScore) {
	estimates[0] = dualEstimate{known: p.Prior, prior: 1}
	correctSlope, transitionSlope := 1-p.Slip-p.Guess, 1-p.Learn-p.Forget
	product := 1.0 // of the likelihoods of outcomes seen once: far cheaper than a logarithm each
	for i := range t {
		node, estimate := &t[i], &estimates[i]
		predicted := p.predictCorrect(estimate.known)
		likelihoods := [2]float64{1 - predicted, predicted}
		inverse := 1 / (predicted * (1 - predicted))
		s.addNode(node, predicted, inverse, correctSlope*estimate.prior, correctSlope*estimate.learn,
			correctSlope*estimate.slip-estimate.known, correctSlope*estimate.guess+1-estimate.known)
		for outcome, count := range node.outcomeCounts {
			if count == 0 {
				continue
			}
			if count > 1 {
				s.logLikelihood += float64(count) * math.Log(likelihoods[outcome])
			} else if product *= likelihoods[outcome]; product < 1e-200 {
				s.logLikelihood, product = s.logLikelihood+math.Log(product), 1
			}
			if child := node.children[outcome]; child != 0 {
				estimate.computeNext(&estimates[child], &p, outcome == 1, inverse*likelihoods[1-outcome], transitionSlope)
			}
		}
	}
	s.logLikelihood += math.Log(product)
	return s
}

// addNode adds one node's gradient and information. prior, learn, slip and guess are the derivatives of predicted, the
// probability of a correct answer; inverse is 1 over the outcome's variance.
func (s *likelihoodScore) addNode(node *trieNode, predicted, inverse, prior, learn, slip, guess float64) {
	total := float64(node.outcomeCounts[0] + node.outcomeCounts[1])
	scaledResidual, weight := (float64(node.outcomeCounts[1])-total*predicted)*inverse, total*inverse
	s.gradient[0] += scaledResidual * prior
	s.gradient[1] += scaledResidual * learn
	s.gradient[2] += scaledResidual * slip
	s.gradient[3] += scaledResidual * guess
	f := &s.information
	f[0][0] += weight * prior * prior
	f[0][1] += weight * prior * learn
	f[0][2] += weight * prior * slip
	f[0][3] += weight * prior * guess
	f[1][1] += weight * learn * learn
	f[1][2] += weight * learn * slip
	f[1][3] += weight * learn * guess
	f[2][2] += weight * slip * slip
	f[2][3] += weight * slip * guess
	f[3][3] += weight * guess * guess
}

// computeNext is Params.Update with derivatives, stored in next. inverse is 1 over the probability of the outcome.
func (e *dualEstimate) computeNext(next *dualEstimate, p *Params, correct bool, inverse, transitionSlope float64) {
	ifKnown, ifUnknown, sign := p.Slip, 1-p.Guess, 1.0
	if correct {
		ifKnown, ifUnknown, sign = 1-p.Slip, p.Guess, -1
	}
	posterior, scale := e.known*ifKnown*inverse, transitionSlope*inverse*inverse
	dKnown, sharedFactor := scale*ifKnown*ifUnknown, sign*scale*e.known*(1-e.known)
	if known := p.applyTransition(posterior); known < 1-standardEstimateMargin {
		*next = dualEstimate{
			known: known, prior: dKnown * e.prior, learn: dKnown*e.learn + 1 - posterior,
			slip: dKnown*e.slip + sharedFactor*ifUnknown, guess: dKnown*e.guess + sharedFactor*ifKnown,
		}
		// Over a long history the derivative with respect to the prior would decay into the slow denormal range.
		if next.prior < 1e-30 {
			next.prior = 0
		}
		return
	}
	*next = dualEstimate{known: 1 - standardEstimateMargin}
}

package misconception

import (
	"math/bits"
	"slices"
)

// Belief is the exact joint distribution of one pupil's misconceptions and proficiency in one family. In a state's
// index, bit i is set when member i is present, and proficiency is in the higher bits.
type Belief []float64

func (b Belief) memberCount() int { return bits.TrailingZeros(uint(len(b) / ProficiencyLevelCount)) }

// ComputeMarginal returns the probability that the misconception at index member is present.
func (b Belief) ComputeMarginal(member int) (probability float64) {
	// The states with that bit set are in contiguous runs.
	for runLength, start := 1<<member, 1<<member; start < len(b); start += 2 * runLength {
		for _, mass := range b[start : start+runLength] {
			probability += mass
		}
	}
	return probability
}

// ApplyEvidence conditions the belief on e, an answer to q.
func (b Belief) ApplyEvidence(q QuestionTable, e Evidence) {
	var buffer [ProficiencyLevelCount << 7]uint16 // on the stack, for a family of up to seven
	b.applyLikelihoods(q.mapStatesToCells(buffer[:], b.memberCount()), q.computeLikelihoods(e))
}

// applyLikelihoods multiplies each state by its cell's likelihood and normalises. It returns the marginal likelihood.
func (b Belief) applyLikelihoods(cells []uint16, likelihoods []float64) float64 {
	b, sum := b[:len(cells)], 0.0
	for state, cell := range cells {
		b[state] = float64(b[state] * likelihoods[cell]) // rounded before it is added, on every processor
		sum += b[state]
	}
	scaleWeights(b, 1/sum)
	return sum
}

// PredictAnswers returns the probability of each answer to q.
func (b Belief) PredictAnswers(q QuestionTable) []float64 {
	var buffer [ProficiencyLevelCount << 7]uint16
	cellMasses := b.sumByCell(q.mapStatesToCells(buffer[:], b.memberCount()), ProficiencyLevelCount<<len(q.Rules))
	// The probabilities of each way to answer: correctly, with an unexplained error, or by applying each rule.
	var correctMass, unexplainedMass float64
	ruleMasses := make([]float64, len(q.Rules))
	for cell, odds := range q.sumOddsByCell(func(RuleTable) float64 { return 1 }) {
		proficiency, noRuleMass := cell>>len(q.Rules), cellMasses[cell]/(1+odds)
		correctMass += noRuleMass * q.CorrectProbability[proficiency]
		unexplainedMass += noRuleMass * (1 - q.CorrectProbability[proficiency])
		for ruleIndex, rule := range q.Rules {
			if cell>>ruleIndex&1 == 1 {
				ruleMasses[ruleIndex] += noRuleMass * rule.ApplicationOdds[proficiency]
			}
		}
	}
	probabilities := slices.Clone(q.UnexplainedErrors)
	scaleWeights(probabilities, unexplainedMass)
	probabilities[CorrectAnswer] += correctMass
	for ruleIndex, rule := range q.Rules {
		for answer, probability := range rule.AnswerDistribution {
			probabilities[answer] += ruleMasses[ruleIndex] * probability
		}
	}
	return probabilities
}

// ApplyUnlearning is the transition in which a pupil who has the misconception member loses it with the given
// probability.
func (b Belief) ApplyUnlearning(member int, probability float64) {
	for state := range b {
		if state>>member&1 == 1 {
			b.transferMass(state, state^1<<member, probability)
		}
	}
}

// ApplyProficiencyGain is the transition in which proficiency rises one level with the given probability.
func (b Belief) ApplyProficiencyGain(probability float64) {
	stride := len(b) / ProficiencyLevelCount
	for state := len(b) - stride - 1; state >= 0; state-- {
		b.transferMass(state, state+stride, probability)
	}
}

func (b Belief) transferMass(from, to int, probability float64) {
	transferred := b[from] * probability
	b[from] -= transferred
	b[to] += transferred
}

// MixWithPrior is the transition in which the pupil's state is resampled from prior with the given probability, so that
// misconceptions can appear, disappear or replace each other.
func (b Belief) MixWithPrior(prior Belief, probability float64) {
	prior = prior[:len(b)]
	for state := range b {
		b[state] += probability * (prior[state] - b[state])
	}
}

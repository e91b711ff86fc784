package diagnosis

import "math"

// A pupil can have low proficiency on one rule's questions and high on the rest of its family, and their random answers
// then sometimes match the rule's. So besides the network, a finding must pass a sequential test. Its statistic is the
// Bayes factor of "has the rule" against "does not", each with the proficiency on the rule's questions unknown. The
// test reads no trained table, so training cannot raise its false positive rate.

// answerSetting is where answers were given.
type answerSetting struct {
	// The test's threshold, in nats, is between minThreshold and maxThreshold. See computeThreshold.
	minThreshold, maxThreshold float64
	// minProbability is the network's probability that a finding also needs.
	minProbability float64
	hasFeedback    bool
	// explainsAcrossFamilies makes a network skip an answer that a favoured rule of another family gives. It is not set
	// where the networks predict answers, since their tables are trained without it.
	explainsAcrossFamilies bool
}

var (
	// In practice, a pupil is tested on dozens of rules over weeks, and a finding goes directly to parents.
	practiceSetting   = answerSetting{minThreshold: 4.5, maxThreshold: 6.9, minProbability: .7, hasFeedback: true, explainsAcrossFamilies: true}
	assessmentSetting = answerSetting{minThreshold: 3.9, maxThreshold: 4.5, minProbability: .7, explainsAcrossFamilies: true}
	// On paper there may be only two questions on a rule, and the teacher reads the answers beside the finding.
	paperSetting = answerSetting{minThreshold: 2.5, maxThreshold: 2.5, minProbability: .85}
)

// bayesFactorPerRule was chosen on simulated pupils, like the thresholds, to keep false positives under 3%.
const bayesFactorPerRule = 15

// computeThreshold returns the log Bayes factor that a finding needs, for a pupil who has been tested on ruleCount rules.
// Each is an opportunity for a false positive, so the factor is proportional to their count, as in a Bonferroni correction.
func (s answerSetting) computeThreshold(ruleCount int) float64 {
	return min(max(math.Log(bayesFactorPerRule*float64(ruleCount)), s.minThreshold), s.maxThreshold)
}

const (
	// referencePrior is the test's prior for every rule. The Bayes factor depends on it only through the other rules.
	referencePrior = .05
	// The probabilities, after each answer, that proficiency and the rule's presence are resampled from their priors.
	proficiencySwitchProbability, presenceSwitchProbability = .03, .005
	// maxImprobableLogBayesFactor is passed after about four answers that could have matched a rule and did not.
	maxImprobableLogBayesFactor = -3.5
	// tenthsPerNat is the precision of a logLikelihoods element.
	tenthsPerNat = 10
)

// solveProbabilities are the test's proficiency levels, which are equally probable a priori.
var solveProbabilities = byLevel{.02, .35, .7, .93}

const levelCount = 4

// byLevel has a value for each of solveProbabilities.
type byLevel [levelCount]float64

// The two hypotheses, as indexes.
const (
	ruleAbsent = iota
	rulePresent
)

var hypothesisPriors = [2]float64{ruleAbsent: 1 - referencePrior, rulePresent: referencePrior}

// testPosterior is the joint distribution of the hypothesis and the proficiency level.
type testPosterior [2]byLevel

// logLikelihoods is a stored testPosterior: the log of each probability over its prior, in tenths of a nat. The zero
// value is the prior.
type logLikelihoods [2][levelCount]int8

// ruledOutLogLikelihoods replace a rule's statistic whenever it is ruled out, so that one acquired later is still found.
// They are about what three correct answers give.
var ruledOutLogLikelihoods = logLikelihoods{rulePresent: {-30, -30, -30, -30}}

func (l logLikelihoods) computePosterior() (posterior testPosterior) {
	for hypothesis, row := range l {
		for level, tenths := range row {
			posterior[hypothesis][level] = hypothesisPriors[hypothesis] * math.Exp(float64(tenths)/tenthsPerNat)
		}
	}
	posterior.normalize()
	return posterior
}

func (l logLikelihoods) computeLogBayesFactor() float64 {
	posterior := l.computePosterior()
	return math.Log(posterior[rulePresent].sum() * (1 - referencePrior) / (posterior[ruleAbsent].sum() * referencePrior))
}

func (p *testPosterior) normalize() {
	sum := p[ruleAbsent].sum() + p[rulePresent].sum()
	for hypothesis := range p {
		for level := range levelCount {
			p[hypothesis][level] /= sum
		}
	}
}

// applyTransition returns the stored form of p after the changes that may follow an answer.
func (p *testPosterior) applyTransition() (stored logLikelihoods) {
	for hypothesis, row := range p {
		mass, prior := row.sum(), hypothesisPriors[hypothesis]
		for level, probability := range row {
			probability += proficiencySwitchProbability * (mass/levelCount - probability)
			probability += presenceSwitchProbability * (prior/levelCount - probability)
			stored[hypothesis][level] = int8(math.Round(tenthsPerNat * math.Log(probability*levelCount/prior)))
		}
	}
	return stored
}

func (values byLevel) sum() (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum
}

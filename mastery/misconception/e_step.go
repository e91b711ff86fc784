package misconception

import (
	"math"
	"slices"
)

// expectedCounts are the sufficient statistics of the E-step over a whole TrainingSet.
type expectedCounts struct {
	stateCounts   []float64
	questions     []questionCounts
	logLikelihood float64
}

// questionCounts are the expected counts for one QuestionTable.
type questionCounts struct {
	// correct and unexplained count the answers in which no rule was applied.
	correct     proficiencyCounts
	unexplained []float64
	// applications counts applying each rule against applying none, among pupils who have it. Other rules cancel from
	// that ratio, since each is chosen in proportion to its odds.
	applications []proficiencyCounts
	ruleAnswers  [][]float64
}

// ruleGroup is shared by the questions that have the same rules, so that a sequence's answers to all of them take one
// pass over the belief.
type ruleGroup struct {
	cells []uint16
	// byCell is a scratch buffer for one sequence: first the likelihood of its answers, and then the posterior.
	byCell []float64
}

func groupByRules(questions []QuestionTable, memberCount int) []*ruleGroup {
	groups, byMembers := make([]*ruleGroup, len(questions)), map[[16]uint8]*ruleGroup{}
	for i, q := range questions {
		var members [16]uint8
		for ruleIndex, rule := range q.Rules {
			members[ruleIndex] = uint8(rule.Member + 1)
		}
		if byMembers[members] == nil {
			byMembers[members] = &ruleGroup{cells: q.mapStatesToCells(nil, memberCount)}
		}
		groups[i] = byMembers[members]
	}
	return groups
}

// multiplyLikelihoods multiplies byCell by likelihoods, which it takes ownership of, and normalises the product to
// avoid underflow. It returns the log of the normaliser.
func (g *ruleGroup) multiplyLikelihoods(likelihoods []float64) float64 {
	for cell, product := range g.byCell {
		likelihoods[cell] *= product
	}
	g.byCell = likelihoods
	return math.Log(normalizeWeights(likelihoods))
}

func runEStep(fit TrainingResult, sequences [][]Observation, groups []*ruleGroup) expectedCounts {
	prior := fit.Family.ComputePrior()
	expected := expectedCounts{stateCounts: make([]float64, len(prior))}
	for _, q := range fit.Questions {
		counts := questionCounts{unexplained: make([]float64, len(q.UnexplainedErrors)), applications: make([]proficiencyCounts, len(q.Rules))}
		for range q.Rules {
			counts.ruleAnswers = append(counts.ruleAnswers, make([]float64, len(q.UnexplainedErrors)))
		}
		expected.questions = append(expected.questions, counts)
	}
	belief := make(Belief, len(prior))
	for _, sequence := range sequences {
		copy(belief, prior)
		var sequenceGroups []*ruleGroup
		for _, observation := range sequence {
			group := groups[observation.QuestionIndex]
			if !slices.Contains(sequenceGroups, group) {
				sequenceGroups, group.byCell = append(sequenceGroups, group), nil
			}
			expected.logLikelihood += group.multiplyLikelihoods(fit.Questions[observation.QuestionIndex].computeLikelihoods(observation.Evidence))
		}
		for _, group := range sequenceGroups {
			expected.logLikelihood += math.Log(belief.applyLikelihoods(group.cells, group.byCell))
		}
		for state, mass := range belief {
			expected.stateCounts[state] += mass
		}
		for _, group := range sequenceGroups {
			group.byCell = belief.sumByCell(group.cells, len(group.byCell))
		}
		for _, observation := range sequence {
			expected.questions[observation.QuestionIndex].addObservation(fit.Questions[observation.QuestionIndex], observation.Evidence,
				groups[observation.QuestionIndex].byCell)
		}
	}
	return expected
}

// addObservation divides the evidence e among its possible causes, given distribution, the posterior over cells.
func (c *questionCounts) addObservation(q QuestionTable, e Evidence, distribution []float64) {
	ruleLikelihoods, unexplainedLikelihood := q.computeRuleLikelihoods(e), e.computeLikelihood(q.UnexplainedErrors)
	// These convert each cause's likelihood into an expected count.
	var unexplainedScale float64
	ruleScales := make([]ByProficiency, len(q.Rules))
	for cell, mass := range distribution {
		proficiency := cell >> len(q.Rules)
		correct, incorrect := q.CorrectProbability[proficiency]*e[CorrectAnswer], (1-q.CorrectProbability[proficiency])*unexplainedLikelihood
		scale := mass / (correct + incorrect + ruleLikelihoods[cell])
		c.correct[proficiency].add(binomialCounts{scale * correct, scale * incorrect})
		unexplainedScale += scale * (1 - q.CorrectProbability[proficiency])
		for ruleIndex, rule := range q.Rules {
			if cell>>ruleIndex&1 == 1 {
				ruleScales[ruleIndex][proficiency] += scale * rule.ApplicationOdds[proficiency]
				c.applications[ruleIndex][proficiency].failures += scale * (correct + incorrect)
			}
		}
	}
	for answer, weight := range e {
		c.unexplained[answer] += unexplainedScale * q.UnexplainedErrors[answer] * weight
		for ruleIndex, rule := range q.Rules {
			for proficiency, scale := range ruleScales[ruleIndex] {
				appliedCount := scale * rule.AnswerDistribution[answer] * weight
				c.ruleAnswers[ruleIndex][answer] += appliedCount
				c.applications[ruleIndex][proficiency].successes += appliedCount
			}
		}
	}
}

// binomialCounts are expected counts of successes and failures.
type binomialCounts struct{ successes, failures float64 }

func (c *binomialCounts) add(other binomialCounts) {
	c.successes, c.failures = c.successes+other.successes, c.failures+other.failures
}

type proficiencyCounts [ProficiencyLevelCount]binomialCounts

func (c *proficiencyCounts) add(other proficiencyCounts) {
	for proficiency := range c {
		c[proficiency].add(other[proficiency])
	}
}

// estimateRates returns the success rate at each proficiency level, with pseudoCount more trials at the rate prior.
// Rates are clamped away from 0 and 1, so that no later answer has probability 0.
func (c proficiencyCounts) estimateRates(prior ByProficiency, pseudoCount float64) (rates ByProficiency) {
	const margin = .005
	for proficiency, counts := range c {
		rates[proficiency] = min(max((counts.successes+pseudoCount*prior[proficiency])/(counts.successes+counts.failures+pseudoCount), margin), 1-margin)
	}
	return rates
}

// estimateOdds is estimateRates with prior and the result as odds. Zero odds, for a rule that never occurred, stay
// zero.
func (c proficiencyCounts) estimateOdds(prior ByProficiency, pseudoCount float64) ByProficiency {
	if prior == (ByProficiency{}) {
		return prior
	}
	for proficiency, odds := range prior {
		prior[proficiency] = odds / (1 + odds)
	}
	odds := c.estimateRates(prior, pseudoCount)
	for proficiency, rate := range odds {
		odds[proficiency] = rate / (1 - rate)
	}
	return odds
}

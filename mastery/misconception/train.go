package misconception

import (
	"cmp"
	"math"
	"slices"
)

// Observation is one answer to a question of a TrainingSet.
type Observation struct {
	QuestionIndex int
	Evidence      Evidence
}

// TrainingSet is the input of Train.
type TrainingSet struct {
	// Questions hold the initial tables, and ItemTemplateIndexes the item template of each, numbered from 0.
	Questions           []QuestionTable
	ItemTemplateIndexes []int
	// Sequences each hold one pupil's answers over a period short enough to treat their state as constant.
	Sequences [][]Observation
}

// TrainingResult is a trained family, with the tables of the TrainingSet's item templates and questions in the same
// order.
type TrainingResult struct {
	Family        Family
	ItemTemplates []ItemTemplateTable
	Questions     []QuestionTable
	// LogLikelihood is that of the training set, at the start of the last iteration.
	LogLikelihood float64
}

// Pseudo-counts, in answers (pupils for the network's rows), of the hierarchical priors: a question shrinks toward its
// item template, that toward the whole family, and that toward the initial values. They were chosen by
// cross-validation.
const (
	networkPseudoCount      = 3.0
	templatePseudoCount     = 10.0
	templateOddsPseudoCount = 2.0
	correctPseudoCount      = 20.0
	oddsPseudoCount         = 20.0
	unexplainedPseudoCount  = 10.0
	ruleAnswerPseudoCount   = 10.0
)

// Training stops when an iteration changes the mean log-likelihood per sequence by at most tolerance.
const (
	maxIterationCount = 100
	tolerance         = 5e-4
)

// Train fits the priors and tables to data by expectation-maximisation, starting from initial.
func Train(initial Family, data TrainingSet) TrainingResult {
	groups := groupByRules(data.Questions, initial.MemberCount)
	fit := TrainingResult{Family: initial, Questions: data.Questions, LogLikelihood: math.Inf(-1)}
	for range maxIterationCount {
		expected := runEStep(fit, data.Sequences, groups)
		hasConverged := math.Abs(expected.logLikelihood-fit.LogLikelihood) <= tolerance*float64(len(data.Sequences))
		itemTemplates := fitItemTemplates(initial.MemberCount, data, expected.questions)
		fit = TrainingResult{fitFamily(initial, fit.Family, expected.stateCounts), itemTemplates, make([]QuestionTable, len(groups)), expected.logLikelihood}
		for i, q := range data.Questions {
			fit.Questions[i] = expected.questions[i].fit(q.WithItemTemplate(itemTemplates[data.ItemTemplateIndexes[i]]))
		}
		if hasConverged {
			break
		}
	}
	return fit
}

// fitFamily re-estimates each node's table from stateCounts, the expected number of pupils in each state.
func fitFamily(initial, current Family, stateCounts []float64) Family {
	// Weighting each state by its count over its prior turns the joint into expected counts, causes included.
	ratios := current.ComputePrior()
	for state, count := range stateCounts {
		ratios[state] = count / ratios[state]
	}
	network := slices.Clone(initial.Network)
	for i, node := range network {
		counts := current.Network.computeJoint(network.listScope(i), factor{initial.beliefNodes(), ratios})
		network[i].Table = nil
		for row := 0; row < len(counts); row += node.StateCount {
			network[i].Table = append(network[i].Table, smoothCounts(counts[row:row+node.StateCount], node.Table[row:], networkPseudoCount)...)
		}
	}
	return Family{initial.MemberCount, network}
}

// fitItemTemplates pools the counts of each item template's questions.
func fitItemTemplates(memberCount int, data TrainingSet, counts []questionCounts) []ItemTemplateTable {
	type pooledCounts struct {
		initial      ByProficiency
		correct      proficiencyCounts
		applications []proficiencyCounts
	}
	var pools []pooledCounts
	familyApplications, initialOdds := make([]proficiencyCounts, memberCount), make([]ByProficiency, memberCount)
	for i, q := range data.Questions {
		for len(pools) <= data.ItemTemplateIndexes[i] {
			pools = append(pools, pooledCounts{applications: make([]proficiencyCounts, memberCount)})
		}
		p := &pools[data.ItemTemplateIndexes[i]]
		p.initial = cmp.Or(p.initial, q.CorrectProbability)
		p.correct.add(counts[i].correct)
		for ruleIndex, rule := range q.Rules {
			p.applications[rule.Member].add(counts[i].applications[ruleIndex])
			familyApplications[rule.Member].add(counts[i].applications[ruleIndex])
			initialOdds[rule.Member] = rule.ApplicationOdds
		}
	}
	itemTemplates := make([]ItemTemplateTable, len(pools))
	for k, p := range pools {
		itemTemplates[k].CorrectProbability = p.correct.estimateRates(p.initial, templatePseudoCount)
		for member, applications := range p.applications {
			itemTemplates[k].ApplicationOdds = append(itemTemplates[k].ApplicationOdds,
				applications.estimateOdds(familyApplications[member].estimateOdds(initialOdds[member], templatePseudoCount), templateOddsPseudoCount))
		}
	}
	return itemTemplates
}

// fit re-estimates one question's table, shrunk toward prior.
func (c questionCounts) fit(prior QuestionTable) QuestionTable {
	q := QuestionTable{CorrectProbability: c.correct.estimateRates(prior.CorrectProbability, correctPseudoCount),
		UnexplainedErrors: smoothCounts(c.unexplained, prior.UnexplainedErrors, unexplainedPseudoCount)}
	for ruleIndex, rule := range prior.Rules {
		q.Rules = append(q.Rules, RuleTable{rule.Member, c.applications[ruleIndex].estimateOdds(rule.ApplicationOdds, oddsPseudoCount),
			smoothCounts(c.ruleAnswers[ruleIndex], rule.AnswerDistribution, ruleAnswerPseudoCount)})
	}
	return q
}

// smoothCounts returns the distribution of counts, with pseudoCount more observations distributed as prior.
func smoothCounts(counts, prior []float64, pseudoCount float64) []float64 {
	distribution := make([]float64, len(counts))
	for i, count := range counts {
		distribution[i] = count + pseudoCount*prior[i]
	}
	normalizeWeights(distribution)
	return distribution
}

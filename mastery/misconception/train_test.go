package misconception

import (
	"math/rand/v2"
	"testing"
)

func sampleCategorical(r *rand.Rand, probabilities []float64) int {
	remaining := r.Float64()
	for i, probability := range probabilities {
		if remaining -= probability; remaining < 0 {
			return i
		}
	}
	return len(probabilities) - 1
}

func TestTrainRecoversTrueTables(t *testing.T) {
	newTable := func(correct ByProficiency, odds float64, unexplained, ruleAnswers []float64, member int) QuestionTable {
		return QuestionTable{correct, unexplained, []RuleTable{{member, ByProficiency{odds, odds, odds, odds}, ruleAnswers}}}
	}
	trueFamily := NewFamily([]Member{{.45, []int{0}}, {.1, []int{0}}}, []float64{.3})
	initial := NewFamily([]Member{{.2, []int{0}}, {.3, []int{0}}}, []float64{.3})
	var trueTables []QuestionTable
	var data TrainingSet
	for i := range 24 {
		member := i % 2
		trueTables = append(trueTables, newTable([]ByProficiency{{.15, .5, .8, .97}, {.05, .3, .6, .9}}[member], []float64{6, 1.5}[member],
			[]float64{0, .7, .05, .25}, []float64{0, .05, .9, .05}, member))
		data.Questions = append(data.Questions, newTable(ByProficiency{.2, .4, .6, .8}, 3, []float64{0, .8, .1, .1}, []float64{0, .2, .6, .2}, member))
		data.ItemTemplateIndexes = append(data.ItemTemplateIndexes, member)
	}
	r := rand.New(rand.NewPCG(5, 6))
	for prior := trueFamily.ComputePrior(); len(data.Sequences) < 10000; {
		state := sampleCategorical(r, prior)
		var sequence []Observation
		for i, q := range trueTables {
			sequence = append(sequence, Observation{i, NewHardEvidence(sampleCategorical(r,
				computeAnswerDistribution(q, 2, []int{state & 1, state >> 1 & 1, state >> 2})), 4)})
		}
		data.Sequences = append(data.Sequences, sequence)
	}

	fit := Train(initial, data)
	prior := fit.Family.ComputePrior()
	assertClose(t, "priors", []float64{prior.ComputeMarginal(0), prior.ComputeMarginal(1)}, []float64{.45, .1}, .025)
	for member, itemTemplate := range fit.ItemTemplates {
		assertClose(t, "CorrectProbability", itemTemplate.CorrectProbability[:], trueTables[member].CorrectProbability[:], .08)
		var actual, expected []float64
		for proficiency, odds := range itemTemplate.ApplicationOdds[member] {
			trueOdds := trueTables[member].Rules[0].ApplicationOdds[proficiency]
			actual, expected = append(actual, odds/(1+odds)), append(expected, trueOdds/(1+trueOdds))
		}
		assertClose(t, "application probability", actual, expected, .08)
		assertClose(t, "UnexplainedErrors", fit.Questions[member].UnexplainedErrors, trueTables[member].UnexplainedErrors, .06)
		assertClose(t, "AnswerDistribution", fit.Questions[member].Rules[0].AnswerDistribution, trueTables[member].Rules[0].AnswerDistribution, .08)
	}
}

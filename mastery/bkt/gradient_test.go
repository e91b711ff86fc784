package bkt

import (
	"math"
	"math/rand/v2"
	"testing"
)

const finiteDifferenceStep = 1e-6

func assertDerivative(t *testing.T, name string, actual float64, value func(delta float64) float64) {
	t.Helper()
	expected := (value(finiteDifferenceStep) - value(-finiteDifferenceStep)) / (2 * finiteDifferenceStep)
	if !(math.Abs(actual-expected) < 1e-4*(1+math.Abs(expected))) {
		t.Errorf("%s: gradient = %.6f, expected %.6f from finite differences", name, actual, expected)
	}
}

// The finite differences use Replay, so these tests also show that each fit optimises the model that ApplyObservation
// runs.

func TestFullGradientMatchesFiniteDifferences(t *testing.T) {
	log, random := simulateLog(1, 4), rand.New(rand.NewPCG(1, 1))
	for range log.Len() {
		features := Features{YearGap: random.NormFloat64(), MisconceptionRisk: random.Float64(), HasNoFeedback: random.IntN(4) == 0,
			IsAfterLesson: random.IntN(3) == 0}
		log.features = append(log.features, features.pack())
	}
	log.Prerequisites = nil // the gradient treats their estimates as constants
	initial := mustFit(t, simulateLog(40, 1), FitOptions{})
	initial.Items["a1"] = ItemEffects{Discrimination: -3} // low enough to be clamped
	p, err := newFitPlan(log, FitOptions{InitialModel: initial})
	if err != nil {
		t.Fatal(err)
	}
	trainer := newTrainer(p)
	trainer.runBackward(trainer.runForward(0), 0)
	for term, name := range termNames {
		gradient := 0.0
		for _, trainable := range trainer.skillParameters {
			gradient += trainable.gradient[term] * trainable.derivatives[term]
		}
		assertDerivative(t, name, gradient, func(delta float64) float64 {
			trainer.pooledParameters[term].offset = delta
			defer func() { trainer.pooledParameters[term].offset = 0 }()
			return -computeLogLoss(trainer.buildModel(), log) * float64(log.Len())
		})
	}
}

func TestTrieGradientMatchesFiniteDifferences(t *testing.T) {
	log := &Log{}
	addSimulatedPupils(log, "a", exampleParams, 50, 12, rand.New(rand.NewPCG(1, 0)))
	p, err := newFitPlan(log, FitOptions{Kind: Standard})
	if err != nil {
		t.Fatal(err)
	}
	tries, _ := p.buildTries()
	skill := SkillModel{Params: Params{Prior: 0.4, Learn: 0.1, Slip: 0.2, Guess: 0.3, Forget: 0.02}}
	s := tries[0].computeScore(skill.Params, make([]dualEstimate, len(tries[0])))
	for i, derivative := range s.gradient {
		assertDerivative(t, termNames[priorTerm+i], derivative, func(delta float64) float64 {
			perturbed := skill.terms()
			perturbed[priorTerm+i] += delta
			return -computeLogLoss(&Model{Kind: Standard, Pooled: SkillModel{Params: perturbed.params()}}, log) * float64(log.Len())
		})
	}
	if expected := -computeLogLoss(&Model{Kind: Standard, Pooled: skill}, log) * float64(log.Len()); math.Abs(s.logLikelihood-expected) > 1e-8 {
		t.Errorf("trie log-likelihood = %v, expected %v from Replay", s.logLikelihood, expected)
	}
}

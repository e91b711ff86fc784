package bkt

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// releasedModelJSON is a parameter file from before Features existed.
const releasedModelJSON = `{"model":"full","pooled":{"prior":0.3,"learn":0.12,"slip":0.08,"guess":0.3,"forget":0.01,"weights":{"ability":0.7}}}`

func parseReleasedModel(t *testing.T) *Model {
	t.Helper()
	model, err := Parse([]byte(releasedModelJSON))
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func traceFirstFailure(model *Model, features Features) UpdateTrace {
	return model.ApplyObservation(&PupilState{}, &SkillState{}, Opportunity{Skill: "a", Features: features}, Observation{})
}

func TestModelWithoutFeatureWeightsIgnoresThem(t *testing.T) {
	model := parseReleasedModel(t)
	expected, actual := traceFirstFailure(model, Features{}), traceFirstFailure(model, Features{YearGap: 2, MisconceptionRisk: .9})
	if actual.Features = (Features{}); actual != expected {
		t.Errorf("trace = %+v, expected %+v", actual, expected)
	}
}

func TestMisconceptionRiskLowersThePredictionButNotTheWeightOfAFailure(t *testing.T) {
	plain, atRisk := traceFirstFailure(NewDefaultModel(), Features{}), traceFirstFailure(NewDefaultModel(), Features{MisconceptionRisk: .5})
	if math.Abs(atRisk.PredictedCorrect-.7*plain.PredictedCorrect) > 1e-12 || atRisk.UpdatedEstimate != plain.UpdatedEstimate {
		t.Errorf("trace = %+v, expected 0.7 times the prediction, and the estimate, of %+v", atRisk, plain)
	}
}

func TestYearGapChangesOnlyThePredictionAfterTheFirstAnswer(t *testing.T) {
	applyFailure := func(yearGap float64) (pupil PupilState, state SkillState, trace UpdateTrace) {
		state = SkillState{KnownProbability: .6, OpportunityCount: 1}
		trace = NewDefaultModel().ApplyObservation(&pupil, &state, Opportunity{Skill: "a", Features: Features{YearGap: yearGap}}, Observation{})
		return pupil, state, trace
	}
	expectedPupil, expectedState, plain := applyFailure(0)
	pupil, state, trace := applyFailure(2)
	if pupil != expectedPupil || state != expectedState || trace.PredictedCorrect <= plain.PredictedCorrect {
		t.Errorf("states = %+v and %+v, prediction = %v; expected %+v and %+v, and above %v",
			pupil, state, trace.PredictedCorrect, expectedPupil, expectedState, plain.PredictedCorrect)
	}
}

func TestFitLearnsFeatureWeightsFromAModelWithoutThem(t *testing.T) {
	const trueYearGapWeight, trueMisconceptionWeight = 1.5, .6
	log, random := &Log{}, rand.New(rand.NewPCG(1, 0))
	for pupil := range 300 {
		for skill := range 10 {
			yearGap := 5*random.Float64() - 2.5
			isKnown := random.Float64() < 1/(1+math.Exp(-trueYearGapWeight*yearGap))
			for range 4 {
				correctProbability, risk := .2, float64(random.IntN(3)/2)
				if isKnown {
					correctProbability = .95
				}
				log.Add(Answer{Pupil: fmt.Sprint(pupil), Skill: fmt.Sprint(skill), Features: Features{YearGap: yearGap, MisconceptionRisk: risk},
					Correct: random.Float64() < correctProbability*(1-trueMisconceptionWeight*risk)})
			}
		}
	}
	// The log has no effect of year_gap, which would otherwise take part of the effect of prior_year_gap.
	options := FitOptions{InitialModel: parseReleasedModel(t), FixedParameters: []FixedParameter{{Name: "year_gap"}}}
	weights := mustFit(t, log, options).Skills["0"].Weights
	if math.Abs(weights[priorYearGapWeight]-trueYearGapWeight) > .6 || math.Abs(weights[misconceptionWeight]-trueMisconceptionWeight) > .15 {
		t.Errorf("prior_year_gap = %.2f and misconception = %.2f, expected about %v and %v",
			weights[priorYearGapWeight], weights[misconceptionWeight], trueYearGapWeight, trueMisconceptionWeight)
	}
}

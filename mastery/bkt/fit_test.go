package bkt

import (
	"context"
	"encoding/json/v2"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

var kinds = []Kind{Standard, Full}

func TestStandardFitRecoversTrueParameters(t *testing.T) {
	trueParams := map[string]Params{
		"example": exampleParams,
		"easy":    {Prior: 0.7, Learn: 0.3, Slip: 0.05, Guess: 0.35},
		"hard":    {Prior: 0.05, Learn: 0.04, Slip: 0.25, Guess: 0.05},
	}
	log, random := &Log{}, rand.New(rand.NewPCG(2, 0))
	for _, skill := range []string{"example", "easy", "hard"} {
		addSimulatedPupils(log, skill, trueParams[skill], 5000, 15, random)
	}
	m := mustFit(t, log, FitOptions{Kind: Standard})
	for skill, expected := range trueParams {
		if diff := cmp.Diff(expected, m.GetParams(skill), cmpopts.EquateApprox(0, 0.03), cmpopts.IgnoreFields(Params{}, "LessonLearn")); diff != "" {
			t.Errorf("%s: %s", skill, diff)
		}
	}
}

func TestFullFitRecoversDifficultyAndDecayAndLowersLogLoss(t *testing.T) {
	train, test := simulateLog(300, 1), simulateLog(200, 2)
	full, standard := mustFit(t, train, FitOptions{}), mustFit(t, train, FitOptions{Kind: Standard})
	var difficulties []float64
	for item := range 5 {
		difficulties = append(difficulties, full.Items[fmt.Sprint("b", item)].Difficulty)
	}
	if spread := difficulties[4] - difficulties[0]; !slices.IsSorted(difficulties) || math.Abs(spread-2.4) > 0.5 {
		t.Errorf("difficulties = %v, expected steps of about 0.6", difficulties)
	}
	if decay := full.getSkill("a").Weights[decayRate]; decay < 2*NewDefaultModel().Pooled.Weights[decayRate] {
		t.Errorf("decay rate = %v, expected at least twice the default", decay)
	}
	actual, standardLoss, defaultLoss := computeLogLoss(full, test), computeLogLoss(standard, test), computeLogLoss(NewDefaultModel(), test)
	if actual > min(standardLoss, defaultLoss)-0.02 {
		t.Errorf("log loss = %.4f, expected 0.02 below both standard (%.4f) and default (%.4f)", actual, standardLoss, defaultLoss)
	}
}

func TestFitOnSmallLogIsNoWorseThanDefaultModel(t *testing.T) {
	test := simulateLog(200, 99)
	for seed := range uint64(5) {
		actual, defaultLoss := computeLogLoss(mustFit(t, simulateLog(4, seed), FitOptions{}), test), computeLogLoss(NewDefaultModel(), test)
		if actual > defaultLoss+0.01 {
			t.Errorf("seed %d: log loss = %.4f, expected at most 0.01 above default (%.4f)", seed, actual, defaultLoss)
		}
	}
}

func TestFitIsDeterministicAndRoundTripsThroughJSON(t *testing.T) {
	for _, kind := range kinds {
		first := mustFit(t, simulateLog(20, 1), FitOptions{Kind: kind, Seed: 7})
		data, err := json.Marshal(mustFit(t, simulateLog(20, 1), FitOptions{Kind: kind, Seed: 7}), json.Deterministic(true))
		if err != nil {
			t.Fatal(err)
		}
		second, err := Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(first, second, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s: %s", kind, diff)
		}
	}
}

func TestSparseAndSingleOutcomeSkillsTakePooledParameters(t *testing.T) {
	log, random := &Log{}, rand.New(rand.NewPCG(3, 0))
	addSimulatedPupils(log, "fitted", exampleParams, 200, 10, random)
	addSimulatedPupils(log, "sparse", exampleParams, 3, 4, random)
	addSimulatedPupils(log, "all incorrect", Params{}, 10, 5, random)
	addSimulatedPupils(log, "all correct", Params{Prior: 1}, 100, 5, random)
	for _, kind := range kinds {
		m := mustFit(t, log, FitOptions{Kind: kind})
		for name, origin := range map[string]Origin{"fitted": OriginFitted, "sparse": OriginTooFewAnswers,
			"all incorrect": OriginSingleOutcome, "all correct": OriginPartlyPooled} {
			skill := m.Skills[name]
			if pooled := skill.Params == m.Pooled.Params; skill.Origin != origin || pooled != (origin == OriginTooFewAnswers || origin == OriginSingleOutcome) {
				t.Errorf("%s, %s: %q with %+v", kind, name, skill.Origin, skill.Params)
			}
		}
		if easy := m.GetParams("all correct"); easy.Guess != m.Pooled.Guess || easy.Learn != m.Pooled.Learn || easy.Slip >= m.Pooled.Slip {
			t.Errorf("%s: all-correct params = %+v, expected the guess and learn of pooled %+v and a lower slip", kind, easy, m.Pooled.Params)
		}
	}
}

func TestFitKeepsFixedParametersAndStaysValid(t *testing.T) {
	for _, kind := range kinds {
		fixedParameters := []FixedParameter{{Name: "guess", Value: 0.85}, {Name: "forget", Value: 0.05}, {Skill: "b", Name: "learn", Value: 0.4}}
		m := mustFit(t, simulateLog(30, 1), FitOptions{Kind: kind, FixedParameters: fixedParameters})
		for _, name := range []string{"a", "b", "unseen"} {
			if p := m.GetParams(name); p.Guess != 0.85 || p.Forget != 0.05 || (p.Learn == 0.4) != (name == "b") || p.Validate() != nil {
				t.Errorf("%s, %s: %+v", kind, name, p)
			}
		}
	}
	m := mustFit(t, simulateLog(30, 1), FitOptions{FixedParameters: []FixedParameter{{Name: "ability"}, {Name: "fade"}}})
	if w := m.getSkill("a").Weights; w[abilityWeight] != 0 || w[decayRate] != 0 || m.Items["a1"].AbilityWeight != 0 {
		t.Errorf("weights = %v, item = %+v; expected ability and decay fixed at 0", w, m.Items["a1"])
	}
}

func TestFitRejectsInvalidFixedParameters(t *testing.T) {
	for expected, fixedParameters := range map[string][]FixedParameter{
		`no parameter called "gues"`: {{Name: "gues", Value: 0.2}},
		"guess is 20":                {{Name: "guess", Value: 20}},
		"add up to less than 1":      {{Name: "guess", Value: 0.6}, {Skill: "a", Name: "slip", Value: 0.5}},
		`no skill called "z"`:        {{Skill: "z", Name: "slip", Value: 0.1}},
		"only the full model":        {{Name: "fade", Value: 0.1}},
	} {
		if _, err := Fit(t.Context(), simulateLog(2, 1), FitOptions{Kind: Standard, FixedParameters: fixedParameters}); err == nil ||
			!strings.Contains(err.Error(), expected) {
			t.Errorf("error = %v, expected %q", err, expected)
		}
	}
}

func TestFitKeepsManualParametersAndAbsentSkills(t *testing.T) {
	manual := Params{Prior: 0.5, Slip: 0.35, Guess: 0.6}
	initial, _ := NewDefaultModel().WithParams("a", manual)
	initial, _ = initial.WithParams("absent", exampleParams)
	initial.Items = map[string]ItemEffects{"absent": {Difficulty: 1}}
	m := mustFit(t, simulateLog(30, 1), FitOptions{InitialModel: initial})
	if m.GetParams("a") != manual || m.GetParams("absent") != exampleParams || m.Items["absent"].Difficulty != 1 || m.Skills["b"].Origin != OriginFitted {
		t.Errorf("model = %+v, expected the manual and absent entries unchanged and skill b fitted", m)
	}
	if len(initial.Items) != 1 || len(initial.Skills) != 2 {
		t.Errorf("Fit modified InitialModel: %+v", initial)
	}
	if _, err := json.Marshal(m); err != nil {
		t.Error(err)
	}
}

func TestFitReportsProgressAndStopsWhenCancelled(t *testing.T) {
	for _, kind := range kinds {
		var reports []float64
		mustFit(t, simulateLog(30, 1), FitOptions{Kind: kind, Progress: func(done float64) { reports = append(reports, done) }})
		if len(reports) < 2 || !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
			t.Errorf("%s: progress = %v, expected ascending values that end at 1", kind, reports)
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := Fit(ctx, simulateLog(30, 1), FitOptions{Kind: kind, Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: error = %v, expected context.Canceled", kind, err)
		}
		cancel()
		if _, err := Fit(t.Context(), &Log{}, FitOptions{Kind: kind}); !errors.Is(err, ErrNoAnswers) {
			t.Errorf("%s: error for empty log = %v, expected ErrNoAnswers", kind, err)
		}
	}
}

func BenchmarkFit(b *testing.B) {
	for _, pupilCount := range []int{500, 5000} {
		log := simulateLog(pupilCount, 1)
		for _, kind := range kinds {
			b.Run(fmt.Sprintf("%s/%d answers", kind, log.Len()), func(b *testing.B) {
				for b.Loop() {
					mustFit(b, log, FitOptions{Kind: kind})
				}
			})
		}
	}
}

func BenchmarkApplyObservation(b *testing.B) {
	l := newTestLearner(NewDefaultModel())
	for b.Loop() {
		l.applyObservation(Observation{Correct: l.state.OpportunityCount%4 > 0})
	}
}

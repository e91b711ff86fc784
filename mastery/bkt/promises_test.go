package bkt

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// Set before the command line is read, so that -rapid.seed and -rapid.checks still override them.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "1000")
	os.Exit(m.Run())
}

// guessProbabilities are those of a typed answer, choices, an ordering and number lines.
var guessProbabilities = []float64{0, 1.0 / 2, 1.0 / 3, 1.0 / 4, 1.0 / 5, 1.0 / 6, 1.0 / 11, 1.0 / 24, 1.0 / 45}

// buildTestModels returns the default model, and both kinds fitted to a realistic log and to a degenerate one.
func buildTestModels(t *testing.T) []*Model {
	degenerate, random := &Log{}, rand.New(rand.NewPCG(1, 0))
	addSimulatedPupils(degenerate, "a", Params{Prior: 0.1, Learn: 0.3, Slip: 0.95, Guess: 0.95}, 40, 10, random)
	addSimulatedPupils(degenerate, "b", Params{Prior: 1, Guess: 1}, 40, 10, random)
	addSimulatedPupils(degenerate, "c", Params{Slip: 1}, 40, 10, random)
	models := []*Model{NewDefaultModel()}
	for _, log := range []*Log{simulateLog(30, 1), degenerate} {
		models = append(models, mustFit(t, log, FitOptions{Kind: Standard}), mustFit(t, log, FitOptions{Kind: Full}))
	}
	return models
}

// sampleParams samples from everything that Validate accepts, with extra weight on the boundaries.
func sampleParams(t *rapid.T) Params {
	const maxProbability = 1 - 1.001*minProbability
	sampleProbability := func(name string, low, high float64) float64 {
		return low + (high-low)*rapid.OneOf(rapid.Float64Range(0, 1), rapid.SampledFrom([]float64{0, 0.1, 0.3, 0.6, 1})).Draw(t, name)
	}
	p := Params{Prior: sampleProbability("prior", minProbability, maxProbability), Learn: sampleProbability("learn", 0, maxProbability),
		Slip: sampleProbability("slip", minProbability, maxProbability-1.001*minProbability)}
	p.Guess, p.Forget = sampleProbability("guess", minProbability, maxProbability-p.Slip), sampleProbability("forget", 0, maxProbability-p.Learn)
	p.LessonLearn = LessonLearnRate(sampleProbability("lesson learn", 0, maxLessonLearn))
	return p
}

// assertAfterAnyHistory checks property for a pupil with a random model, skill and answer history.
func assertAfterAnyHistory(t *testing.T, property func(*rapid.T, *testLearner)) {
	models := buildTestModels(t)
	rapid.Check(t, func(t *rapid.T) {
		l := newTestLearner(models[rapid.IntRange(0, len(models)-1).Draw(t, "model")])
		l.opportunity.Skill = rapid.SampledFrom([]string{"a", "b", "c", "unseen"}).Draw(t, "skill")
		if rapid.Bool().Draw(t, "manual") {
			var err error
			if l.model, err = l.model.WithParams(l.opportunity.Skill, sampleParams(t)); err != nil {
				t.Fatal(err)
			}
		}
		l.opportunity.Prerequisites = []SkillState{{OpportunityCount: rapid.IntRange(0, 1).Draw(t, "started"),
			KnownProbability: rapid.Float64Range(0.001, 0.999).Draw(t, "known")}}
		for range rapid.IntRange(0, 6).Draw(t, "runs") {
			o := Observation{
				Correct: rapid.Bool().Draw(t, "correct"), HintRequested: rapid.IntRange(0, 5).Draw(t, "hint") == 5,
				MisconceptionUnresolved: rapid.Bool().Draw(t, "unresolved"), MisconceptionPersists: rapid.Bool().Draw(t, "persists"),
				IsAssessment: rapid.Bool().Draw(t, "assessment"),
			}
			l.sampleOpportunity(t)
			for range rapid.SampledFrom([]int{1, 2, 3, 7, 12, 60}).Draw(t, "length") {
				l.applyObservation(o)
			}
		}
		property(t, l)
	})
}

func (l *testLearner) sampleOpportunity(t *rapid.T) {
	l.opportunity.Item = fmt.Sprint(l.opportunity.Skill, rapid.IntRange(0, 5).Draw(t, "item"))
	l.opportunity.Features = Features{
		YearGap: rapid.Float64Range(-MaxYearGap, MaxYearGap).Draw(t, "year gap"), MisconceptionRisk: rapid.Float64Range(0, 1).Draw(t, "risk"),
		HasNoFeedback: rapid.Bool().Draw(t, "no feedback"), IsAfterLesson: rapid.Bool().Draw(t, "after lesson"),
	}
	l.opportunity.Level = rapid.IntRange(0, 3).Draw(t, "level")
	l.opportunity.GuessProbability = rapid.SampledFrom(guessProbabilities).Draw(t, "guess probability")
	l.opportunity.At = l.opportunity.At.Add(rapid.SampledFrom([]time.Duration{0, 0, time.Hour, day, 30 * day, 3000 * day}).Draw(t, "gap"))
}

func TestPromise1StandardUpdateMatchesWorkedExample(t *testing.T) {
	const expected = "0.6000 0.8903 0.5781 0.8814 0.9753"
	l, known := newTestLearner(&Model{Kind: Standard, Pooled: SkillModel{Params: exampleParams}}), exampleParams.Prior
	var updated, applied []string
	for _, correct := range []bool{true, true, false, true, true} {
		known = exampleParams.Update(known, correct)
		updated = append(updated, fmt.Sprintf("%.4f", known))
		applied = append(applied, fmt.Sprintf("%.4f", l.applyObservation(Observation{Correct: correct}).UpdatedEstimate))
	}
	if strings.Join(updated, " ") != expected || strings.Join(applied, " ") != expected {
		t.Errorf("Update = %v, ApplyObservation = %v, expected %s", updated, applied, expected)
	}
	if l.status() != Secure {
		t.Errorf("status after the fifth answer = %v, expected Secure", l.status())
	}
}

func TestPromise2ThreeFailuresAreNotSecure(t *testing.T) {
	assertAfterAnyHistory(t, func(t *rapid.T, l *testLearner) {
		for range 3 {
			l.sampleOpportunity(t)
			hintRequested := rapid.Bool().Draw(t, "hint")
			l.applyObservation(Observation{Correct: hintRequested, HintRequested: hintRequested})
		}
		if status := l.status(); status != Shaky && status != Stuck {
			t.Fatalf("status = %v, expected Shaky or Stuck", status)
		}
	})
}

func TestPromise3TenCorrectAnswersAreSecure(t *testing.T) {
	assertAfterAnyHistory(t, func(t *rapid.T, l *testLearner) {
		for range 10 {
			l.sampleOpportunity(t)
			l.applyObservation(Observation{Correct: true, MisconceptionUnresolved: rapid.Bool().Draw(t, "unresolved")})
		}
		if l.status() != Secure || l.state.IsInRecheck() {
			t.Fatalf("status is %v in %+v", l.status(), l.state)
		}
	})
}

func TestPromise4OneFailureStartsRecheck(t *testing.T) {
	assertAfterAnyHistory(t, func(t *rapid.T, l *testLearner) {
		for !l.state.IsSecure || l.state.IsInRecheck() {
			l.applyHistory("1")
		}
		l.sampleOpportunity(t)
		l.applyObservation(Observation{MisconceptionUnresolved: rapid.Bool().Draw(t, "unresolved"), MisconceptionPersists: rapid.Bool().Draw(t, "persists")})
		if l.status() != Secure || !l.state.IsInRecheck() {
			t.Fatalf("status is %v in %+v", l.status(), l.state)
		}
	})
}

func TestPromise5RandomGuessingIsRarelySecure(t *testing.T) {
	const runCount = 3000
	// With these parameters the estimate is always high, so only BlockedByGuessing prevents a secure status.
	overconfident, err := NewDefaultModel().WithParams("a", Params{Prior: 0.999, Learn: 0.99, Slip: 0.001, Guess: 0.001, LessonLearn: maxLessonLearn})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(5, 0))
	probabilitySets := [][]float64{guessProbabilities[1:], guessProbabilities[1:4], guessProbabilities[1:2], guessProbabilities[2:3],
		guessProbabilities[3:4], guessProbabilities[6:7], guessProbabilities[8:]}
	for modelIndex, m := range append(buildTestModels(t), overconfident) {
		for _, probabilities := range probabilitySets {
			if m != overconfident && len(probabilities) != 3 {
				continue
			}
			securedCount := 0
			for runIndex := range runCount {
				l := newTestLearner(m)
				l.opportunity.IsAfterLesson = runIndex%2 == 0 // a lesson before every answer
				for answerCount := 0; answerCount < 30 && !l.state.IsSecure; answerCount++ {
					l.opportunity.GuessProbability = probabilities[random.IntN(len(probabilities))]
					l.applyObservation(Observation{Correct: random.Float64() < l.opportunity.GuessProbability})
				}
				if l.state.IsSecure {
					securedCount++
				}
			}
			if securedCount >= runCount*2/100 {
				t.Errorf("model %d, guess probabilities %.3f: secure in %d of %d runs", modelIndex, probabilities, securedCount, runCount)
			}
		}
	}
}

func TestPromise5GuessIsAtLeastBlindGuessProbability(t *testing.T) {
	assertAfterAnyHistory(t, func(t *rapid.T, l *testLearner) {
		l.sampleOpportunity(t)
		if trace := l.applyHistory("1"); l.model.Kind == Full && trace.Guess < l.opportunity.GuessProbability {
			t.Fatalf("Guess = %v, expected at least GuessProbability %v", trace.Guess, l.opportunity.GuessProbability)
		}
	})
}

func TestPromise6HintedAnswersNeverSecureSkill(t *testing.T) {
	assertAfterAnyHistory(t, func(t *rapid.T, l *testLearner) {
		for range 12 {
			wasSecure := l.state.IsSecure
			l.sampleOpportunity(t)
			if l.applyObservation(Observation{Correct: true, HintRequested: true}); l.state.IsSecure && !wasSecure {
				t.Fatalf("became secure in %+v", l.state)
			}
		}
	})
}

func TestPromise7NoEstimateIsCertainOrNaN(t *testing.T) {
	assertAfterAnyHistory(t, func(t *rapid.T, l *testLearner) {
		l.sampleOpportunity(t)
		prediction := l.model.Predict(l.pupil, l.state, l.opportunity)
		if formatted := fmt.Sprintf("%.6f %.6f", prediction.PredictedKnown, prediction.PredictedCorrect); strings.Contains(formatted, ".000000") {
			t.Fatalf("formatted prediction = %s, expected neither 0 nor 1", formatted)
		}
		trace := l.applyObservation(Observation{Correct: rapid.Bool().Draw(t, "correct")})
		for i, probability := range []float64{prediction.PredictedKnown, prediction.PredictedCorrect, trace.Prior, trace.DecayedPrior, trace.PredictedKnown(), trace.UpdatedEstimate,
			trace.TypicalItemProbability, l.state.KnownProbability} {
			if !(probability > 0 && probability < 1) {
				t.Fatalf("probability %d = %v, expected within (0, 1); trace %+v", i, probability, trace)
			}
		}
	})
}

func TestCorrectAnswerNeverLowersPosterior(t *testing.T) {
	assertAfterAnyHistory(t, func(t *rapid.T, l *testLearner) {
		l.sampleOpportunity(t)
		clone := *l
		correct, incorrect := l.applyHistory("1"), clone.applyHistory("0")
		if correct.Guess+correct.Slip >= 1 || correct.Posterior < correct.PredictedKnown() || correct.UpdatedEstimate < incorrect.UpdatedEstimate {
			t.Fatalf("trace if correct = %+v, if incorrect = %+v", correct, incorrect)
		}
	})
}

func TestUpdateTraceMatchesDocumentedFormulas(t *testing.T) {
	assertAfterAnyHistory(t, func(t *rapid.T, l *testLearner) {
		l.sampleOpportunity(t)
		previous := l.state
		trace := l.applyObservation(Observation{Correct: rapid.Bool().Draw(t, "correct")})
		decayedPrior := trace.Prior * trace.Retention
		known := decayedPrior + (1-decayedPrior)*trace.LessonLearn
		posterior := known * trace.Slip / (known*trace.Slip + (1-known)*(1-trace.Guess))
		if trace.Correct {
			posterior = known * (1 - trace.Slip) / (known*(1-trace.Slip) + (1-known)*trace.Guess)
		}
		after := posterior*(1-trace.Forget) + (1-posterior)*trace.Learn
		if l.model.Kind == Full {
			after = min(max(after, 0.001), 0.999)
		}
		if totalError := math.Abs(decayedPrior-trace.DecayedPrior) + math.Abs(posterior-trace.Posterior) +
			math.Abs(after-trace.UpdatedEstimate); !(totalError < 1e-8) {
			t.Fatalf("expected DecayedPrior %v, Posterior %v, UpdatedEstimate %v; actual %+v", decayedPrior, posterior, after, trace)
		}
		if previous.OpportunityCount > 0 && trace.Prior != previous.KnownProbability || trace.UpdatedEstimate != l.state.KnownProbability {
			t.Fatalf("%+v does not lead from %v to %v", trace, previous.KnownProbability, l.state.KnownProbability)
		}
	})
}

package bkt

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

var (
	exampleParams = Params{Prior: 0.2, Learn: 0.15, Slip: 0.1, Guess: 0.2}
	startTime     = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
)

const day = 24 * time.Hour

// addSimulatedPupils adds pupilCount pupils, each with answerCount answers sampled from textbook BKT with parameters p.
func addSimulatedPupils(log *Log, skill string, p Params, pupilCount, answerCount int, random *rand.Rand) {
	for pupil := range pupilCount {
		isKnown := random.Float64() < p.Prior
		for range answerCount {
			correct := random.Float64() < p.Guess
			if isKnown {
				correct = random.Float64() >= p.Slip
			}
			log.Add(Answer{Pupil: fmt.Sprint("p", pupil), Skill: skill, Correct: correct})
			isKnown = isKnown || random.Float64() < p.Learn
		}
	}
}

// simulateLog returns a log with every effect in the full model: abilities, item difficulties (item 0 easiest, 4
// hardest), levels, choices, prerequisites and forgetting over weeks.
func simulateLog(pupilCount int, seed uint64) *Log {
	random := rand.New(rand.NewPCG(seed, 0))
	log := &Log{Prerequisites: map[string][]string{"b": {"a"}, "c": {"a", "b", "never asked"}}}
	for pupil := range pupilCount {
		ability, at := random.NormFloat64(), startTime
		isKnown := map[string]bool{"a": random.Float64() < 0.5}
		for sessionIndex := range 6 {
			skill := string(rune('a' + sessionIndex%3))
			at = at.Add(time.Duration(random.IntN(10)) * day)
			isKnown[skill] = isKnown[skill] && random.Float64() < 0.6 || sessionIndex < 3 && isKnown["a"]
			for range 8 {
				item, level, guessProbability := random.IntN(5), 1+random.IntN(3), []float64{0, 0, 0.25}[random.IntN(3)]
				logOdds := ability - 0.6*float64(item-2) - 0.4*float64(level-2) - 1
				if isKnown[skill] {
					logOdds += 3
				}
				at = at.Add(time.Minute)
				log.Add(Answer{
					Pupil: fmt.Sprint("p", pupil), Skill: skill, Item: fmt.Sprint(skill, item), Level: level, GuessProbability: guessProbability, At: at,
					Correct: random.Float64() < guessProbability+(1-guessProbability)/(1+math.Exp(-logOdds)),
				})
				isKnown[skill] = isKnown[skill] || random.Float64() < 0.15
			}
		}
	}
	return log
}

func mustFit(t testing.TB, log *Log, options FitOptions) *Model {
	t.Helper()
	m, err := Fit(t.Context(), log, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func computeLogLoss(m *Model, log *Log) (loss float64) {
	for p := range m.Replay(log) {
		if p.Correct {
			loss -= math.Log(p.PredictedCorrect)
		} else {
			loss -= math.Log(1 - p.PredictedCorrect)
		}
	}
	return loss / float64(log.Len())
}

// testLearner is one pupil on one skill, who answers at one-minute intervals.
type testLearner struct {
	model       *Model
	pupil       PupilState
	state       SkillState
	opportunity Opportunity
}

func newTestLearner(m *Model) *testLearner {
	return &testLearner{model: m, opportunity: Opportunity{Skill: "a", At: startTime}}
}

func (l *testLearner) applyObservation(o Observation) UpdateTrace {
	l.opportunity.At = l.opportunity.At.Add(time.Minute)
	return l.model.ApplyObservation(&l.pupil, &l.state, l.opportunity, o)
}

// applyHistory applies history, such as "110" (1 is correct, 0 incorrect), and returns the last answer's trace.
func (l *testLearner) applyHistory(history string) (last UpdateTrace) {
	for _, outcome := range history {
		last = l.applyObservation(Observation{Correct: outcome == '1'})
	}
	return last
}

func (l *testLearner) status() Status { return l.state.ComputeStatus(l.opportunity.At) }

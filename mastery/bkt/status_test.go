package bkt

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestComputeStatusWithDefaultModel(t *testing.T) {
	for history, expected := range map[string]Status{
		"": NotStarted, "11": TooEarly, "000": Shaky, "111": NearlyThere, "11111": Secure,
		"111110": Secure, "111110110": Secure, "1111100": Shaky, "11111010": Shaky,
		"000000000": Shaky, "0000000000": Stuck, "000000000011": Stuck, "0000000000111": NearlyThere,
		"111111111100000": Shaky,
	} {
		l := newTestLearner(NewDefaultModel())
		if l.applyHistory(history); l.status() != expected {
			t.Errorf("history %q: status = %v at estimate %.3f, expected %v", history, l.status(), l.state.KnownProbability, expected)
		}
	}
}

func TestKnownSkillIsSecureInFourToSevenAnswers(t *testing.T) {
	for _, c := range []struct {
		start            string
		level            int
		guessProbability float64
	}{{"", 1, 0}, {"", 2, 0}, {"", 3, 0}, {"", 2, 0.25}, {"0", 2, 0}, {"10", 2, 0}, {"110", 2, 0}} {
		l := newTestLearner(NewDefaultModel())
		l.opportunity.Level, l.opportunity.GuessProbability = c.level, c.guessProbability
		for l.applyHistory(c.start); !l.state.IsSecure; {
			l.applyHistory("1")
		}
		if l.state.OpportunityCount < 4 || l.state.OpportunityCount > 7 {
			t.Errorf("%+v: secure after %d answers", c, l.state.OpportunityCount)
		}
	}
}

func TestUnresolvedMisconceptionOnlyBlocksBecomingSecure(t *testing.T) {
	l, unresolved := newTestLearner(NewDefaultModel()), Observation{Correct: true, MisconceptionUnresolved: true}
	for range 6 {
		l.applyObservation(unresolved)
	}
	if trace := l.applyObservation(unresolved); trace.Rule != BlockedByMisconception || l.status() != NearlyThere {
		t.Fatalf("unresolved: rule = %q, status = %v; expected BlockedByMisconception and NearlyThere", trace.Rule, l.status())
	}
	if trace := l.applyHistory("1"); trace.Rule != SecuredByEstimate {
		t.Fatalf("ruled out: rule = %q, expected SecuredByEstimate", trace.Rule)
	}
	if l.applyObservation(unresolved); l.status() != Secure {
		t.Errorf("unresolved after secure: status = %v, expected Secure", l.status())
	}
}

func TestEachStatusRuleIsReportedAndExplained(t *testing.T) {
	lowSlip := Params{Prior: 0.99, Learn: 0.9, Slip: 0.05, Guess: 0.2}
	highSlip := Params{Prior: 0.99, Learn: 0.9, Slip: 0.4, Guess: 0.2}
	for _, c := range []struct {
		params           Params
		guessProbability float64
		history          string
		expected         StatusRule
	}{
		{lowSlip, 0, "11", BlockedByTooFewAnswers}, {lowSlip, 0, "110", BlockedByFailure}, {lowSlip, 0, "111", SecuredByEstimate},
		{lowSlip, 0.25, "11111", BlockedByGuessing}, {lowSlip, 0.25, "111111", SecuredByEstimate}, {lowSlip, 0.25, "1110111", BlockedByGuessing},
		{highSlip, 0, "111111111", BlockedByTypicalItemProbability}, {highSlip, 0, "1111111111", SecuredByStreak},
		{lowSlip, 0, "1110", RecheckStarted}, {lowSlip, 0, "111011", RecheckPassed}, {lowSlip, 0, "111010", RecheckFailed},
		{lowSlip, 0, "000", ShakyByFailures}, {highSlip, 0, "0000000001", StuckByFailures},
	} {
		l := newTestLearner(&Model{Kind: Standard, Pooled: SkillModel{Params: c.params}})
		l.opportunity.GuessProbability = c.guessProbability
		if rule := l.applyHistory(c.history).Rule; rule != c.expected || rule.Explain() == "" {
			t.Errorf("%+v: actual rule = %q, explanation = %q", c, rule, rule.Explain())
		}
	}
}

func TestPersistentMisconceptionIsStuckUntilCleared(t *testing.T) {
	l := newTestLearner(NewDefaultModel())
	l.applyHistory("11")
	if l.applyObservation(Observation{MisconceptionPersists: true}); l.status() != Stuck {
		t.Fatalf("status = %v, expected Stuck", l.status())
	}
	if l.applyHistory("1"); l.status() == Stuck {
		t.Error("status is still Stuck after the misconception cleared")
	}
}

func TestAssessmentFailuresAreShakyAndNotStuck(t *testing.T) {
	l := newTestLearner(NewDefaultModel())
	for range 2 * minStuckPracticeCount {
		l.applyObservation(Observation{IsAssessment: true})
	}
	if l.status() != Shaky {
		t.Errorf("status = %v, expected Shaky", l.status())
	}
}

func TestReviewIntervalsGrow(t *testing.T) {
	l := newTestLearner(NewDefaultModel())
	for !l.state.IsSecure {
		l.applyHistory("1")
	}
	var intervalDays []float64
	for range 6 {
		due := l.state.DueAt()
		if before, atDueTime := l.state.ComputeStatus(due.Add(-time.Second)), l.state.ComputeStatus(due); before != Secure || atDueTime != DueRefresher {
			t.Fatalf("status = %v before DueAt and %v at it, expected Secure and DueRefresher", before, atDueTime)
		}
		intervalDays, l.opportunity.At = append(intervalDays, math.Round(due.Sub(l.opportunity.At).Hours()/12)/2), due
		if trace := l.applyHistory("1"); trace.DecayedPrior >= trace.Prior {
			t.Errorf("expected DecayedPrior below Prior in %+v", trace)
		}
	}
	if expected := []float64{2.5, 5, 15, 45, 135, 180}; !slices.Equal(intervalDays, expected) {
		t.Errorf("review intervals = %v days, expected %v", intervalDays, expected)
	}
	if l.applyHistory("0"); l.state.DueAt().Sub(l.opportunity.At) != 60*time.Hour {
		t.Errorf("review interval after a failure = %v, expected 60 hours", l.state.DueAt().Sub(l.opportunity.At))
	}
}

func TestPriorIncreasesWithPrerequisitesAndAbility(t *testing.T) {
	m := NewDefaultModel()
	predictPrior := func(p PupilState, prerequisites ...SkillState) float64 {
		return m.Predict(p, SkillState{}, Opportunity{Prerequisites: prerequisites}).PredictedKnown
	}
	priors := []float64{
		predictPrior(PupilState{}, SkillState{OpportunityCount: 5, KnownProbability: 0.1}), predictPrior(PupilState{}, SkillState{}),
		predictPrior(PupilState{}, SkillState{OpportunityCount: 5, KnownProbability: 0.99}),
		predictPrior(PupilState{Ability: 1}, SkillState{OpportunityCount: 5, KnownProbability: 0.99}),
	}
	if !slices.IsSorted(priors) || len(slices.Compact(priors)) != 4 {
		t.Errorf("priors = %v, expected strictly ascending", priors)
	}
}

func TestWithParamsNamesInvalidParameter(t *testing.T) {
	for expected, p := range map[string]Params{
		"prior is 20":                    {Prior: 20, Learn: 0.1, Slip: 0.1, Guess: 0.2},
		"learn is NaN":                   {Prior: 0.2, Learn: math.NaN(), Slip: 0.1, Guess: 0.2},
		"slip is 0,":                     {Prior: 0.2, Learn: 0.1, Guess: 0.2},
		"guess (0.6) and slip (0.4)":     {Prior: 0.2, Learn: 0.1, Slip: 0.4, Guess: 0.6},
		"learn (0.7) and forget (0.3) m": {Prior: 0.2, Learn: 0.7, Slip: 0.1, Guess: 0.2, Forget: 0.3},
	} {
		if _, err := NewDefaultModel().WithParams("a", p); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%+v: error = %v, expected %q", p, err, expected)
		}
	}
}

func TestParseRejectsInvalidModel(t *testing.T) {
	const validParams = `"prior":0.2,"learn":0.1,"slip":0.1,"guess":0.2`
	for text, expected := range map[string]string{
		`order_id,user_id`: "not a fitted model",
		`{}`:               `"model" is ""`,
		`{"model":"full"}`: "pooled values: prior is 0",
		`{"model":"full","pooled":{` + validParams + `,"gues":0.3}}`:                 "gues",
		`{"model":"full","pooled":{` + validParams + `,"weights":{"luck":1}}}`:       `no weight called "luck"`,
		`{"model":"full","pooled":{` + validParams + `,"weights":{"fade":-1}}}`:      "fade is -1",
		`{"model":"full","pooled":{` + validParams + `},"skills":{"a":{"prior":2}}}`: `skill "a": prior is 2`,
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%s: error = %v, expected %q", text, err, expected)
		}
	}
}

package bkt

import (
	"testing"
	"time"
)

// answerPart applies history, in which "1" is correct, to the part at index of a skill with parts 0 and 1. It returns
// the rule of the last answer.
func (l *testLearner) answerPart(index, answerCount int, history string, o Observation) (rule StatusRule) {
	o.Part = PartObservation{Required: PartSet(0).With(0).With(1), HasPart: true, Index: index, AnswerCount: answerCount, IsGuessable: o.Part.IsGuessable}
	for _, outcome := range history {
		o.Correct = outcome == '1'
		rule = l.applyObservation(o).Rule
	}
	return rule
}

func TestPartIsShownByEnoughAnswersAtFullDifficulty(t *testing.T) {
	for _, c := range []struct {
		answerCount           int
		isGuessable           bool
		history               string
		expectedShown, isWeak bool
	}{
		{0, false, "1111", false, false}, {0, false, "10", false, true},
		{1, false, "1", true, false}, {1, false, "10", false, true}, {1, false, "00001", true, false},
		{1, true, "1", true, false}, {1, true, "01", false, false}, {1, true, "011", true, false},
		{2, true, "1", false, false}, {2, true, "11", true, false}, {2, true, "1011", false, false}, {2, true, "0111", true, false},
		{2, true, "0001111", false, true}, {2, true, "00011111", true, false},
		{3, true, "11", false, false}, {3, true, "111", true, false},
	} {
		l := newTestLearner(NewDefaultModel())
		l.answerPart(0, c.answerCount, c.history, Observation{Part: PartObservation{IsGuessable: c.isGuessable}})
		if part := l.state.Parts[0]; part.IsShown() != c.expectedShown || part.IsWeak() != c.isWeak {
			t.Errorf("%+v: actual state = %+v", c, part)
		}
	}
}

func TestMissingPartBlocksEstimateAndStreak(t *testing.T) {
	l := newTestLearner(NewDefaultModel())
	if rule := l.answerPart(0, 1, "111111111111", Observation{}); rule != BlockedByCoverage || l.status() != NearlyThere {
		t.Fatalf("rule = %q, status = %v; expected BlockedByCoverage and NearlyThere", rule, l.status())
	}
	if rule := l.answerPart(1, 1, "1", Observation{}); rule != SecuredByEstimate || l.status() != Secure {
		t.Errorf("rule = %q, status = %v; expected SecuredByEstimate and Secure", rule, l.status())
	}
}

func TestRepeatedFailuresOnOnePartAreStuck(t *testing.T) {
	l := newTestLearner(NewDefaultModel())
	var rule StatusRule
	for range MaxPartFailureCount {
		l.answerPart(0, 1, "111", Observation{})
		rule = l.answerPart(1, 1, "0", Observation{})
	}
	if rule != StuckByPart || rule.Explain() == "" || l.status() != Stuck {
		t.Errorf("rule = %q, status = %v; expected StuckByPart and Stuck", rule, l.status())
	}
}

func TestFailureStreakBelowFullDifficultyIsStuckUntilThePartIsCorrect(t *testing.T) {
	l := newTestLearner(NewDefaultModel())
	for failureCount := 1; failureCount <= 7; failureCount++ {
		l.answerPart(1, 0, "0", Observation{})
		l.answerPart(0, 1, "111", Observation{})
		if actual, expected := l.status() == Stuck, failureCount >= 5; actual != expected {
			t.Fatalf("stuck after %d failures = %v, expected %v", failureCount, actual, expected)
		}
	}
	if l.answerPart(1, 0, "1", Observation{}); l.status() != NearlyThere {
		t.Errorf("status = %v, expected NearlyThere", l.status())
	}
}

func TestSkillSecuredBeforeCoverageIsDueUntilItsPartsAreShown(t *testing.T) {
	l := newTestLearner(NewDefaultModel())
	l.answerPart(0, 1, "111111", Observation{UsesLegacyEntryRule: true})
	for _, history := range []string{"", "1", "0", "11"} {
		if l.answerPart(0, 1, history, Observation{}); l.status() != DueRefresher || l.state.DueAt().After(l.opportunity.At) {
			t.Fatalf("after %q: status = %v, DueAt = %v; expected DueRefresher now", history, l.status(), l.state.DueAt())
		}
	}
	if rule := l.answerPart(1, 1, "1", Observation{}); rule != CoverageCompleted || l.status() != Secure {
		t.Errorf("rule = %q, status = %v; expected CoverageCompleted and Secure", rule, l.status())
	}
}

func TestLegacyEntryRuleKeepsItsLowerLimit(t *testing.T) {
	// This slip gives a typical item a probability between the two limits.
	model := &Model{Kind: Standard, Pooled: SkillModel{Params: Params{Prior: .99, Learn: .9, Slip: .135, Guess: .2}}}
	for usesLegacyRule, expected := range map[bool]StatusRule{true: SecuredByEstimate, false: BlockedByTypicalItemProbability} {
		l := newTestLearner(model)
		l.applyHistory("11")
		if actual := l.applyObservation(Observation{Correct: true, UsesLegacyEntryRule: usesLegacyRule}).Rule; actual != expected {
			t.Errorf("UsesLegacyEntryRule = %t: rule = %q, expected %q", usesLegacyRule, actual, expected)
		}
	}
}

func TestImpliedAtPostponesReview(t *testing.T) {
	state := SkillState{OpportunityCount: 5, IsSecure: true, SecuredAt: 1000, LastAnsweredAt: 1000}
	dueAt := state.DueAt()
	if state.ImpliedAt = 1000 + secondsPerDay; state.DueAt().Sub(dueAt) != 24*time.Hour {
		t.Errorf("DueAt = %v, expected a day after %v", state.DueAt(), dueAt)
	}
}

package learner_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

// recordTableAnswers records answerCount answers with outcome on times-tables, two days after monday. It returns the
// learner, who had initialState on each of ids.
func recordTableAnswers(initialState bkt.SkillState, outcome learner.Outcome, answerCount int, ids ...item.SkillID) *learner.LearnerState {
	domain, l, _ := newFixture()
	for _, id := range ids {
		l.Skills.Set(id, initialState)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range answerCount {
		q := domain.SkillGraph.Skill("times-tables").GenerateQuestion(random, 2)
		evidence := learner.Evidence{Task: learner.NewQuestionTask(q, learner.Practice, 4), Outcome: outcome, At: monday.AddDate(0, 0, 2)}
		if outcome == learner.Correct {
			evidence.SubmittedAnswer = q.Key
		}
		domain.Record(l, evidence)
	}
	return l
}

var secureOnMonday = bkt.SkillState{
	KnownProbability: .98, OpportunityCount: 8, RecentOutcomes: 0xff, IsSecure: true, SecuredAt: monday.Unix(), LastAnsweredAt: monday.Unix(),
}

func TestSuccessPostponesPrerequisiteReviewsWithDiscount(t *testing.T) {
	// times-tables requires first-tables, which requires equal-groups, which requires addition-facts.
	chain := []item.SkillID{"first-tables", "equal-groups", "addition-facts"}
	l := recordTableAnswers(secureOnMonday, learner.Correct, 50, append(chain, "place-value", "division-facts")...)
	maxDelay := 48 * time.Hour
	for _, id := range chain {
		state := l.Skills.Get(id)
		delay := state.DueAt().Sub(secureOnMonday.DueAt())
		if delay <= 0 || delay >= maxDelay {
			t.Errorf("%s: review delay = %v, expected more than 0 and less than %v", id, delay, maxDelay)
		}
		if state.ImpliedAt = 0; state != secureOnMonday {
			t.Errorf("%s: state = %+v, expected only ImpliedAt to change", id, state)
		}
		maxDelay = delay
	}
	for _, id := range []item.SkillID{"place-value", "division-facts"} {
		if state := l.Skills.Get(id); state != secureOnMonday {
			t.Errorf("%s is not a prerequisite: state = %+v, expected no change", id, state)
		}
	}
	if status := l.ComputeStatus("sharing", monday); status != bkt.NotStarted || len(l.Skills) != 6 {
		t.Errorf("untried prerequisite: status = %v, started skill count = %d; expected NotStarted and 6", status, len(l.Skills))
	}
}

func TestReviewIsPostponedOnlyBySuccessAndOnlyIfSecure(t *testing.T) {
	inRecheck, uncovered, notSecure := secureOnMonday, secureOnMonday, secureOnMonday
	inRecheck.RecheckRemaining, uncovered.LacksCoverage, notSecure.IsSecure = bkt.RecheckLength, true, false
	for name, c := range map[string]struct {
		state   bkt.SkillState
		outcome learner.Outcome
	}{
		"in a re-check": {inRecheck, learner.Correct}, "uncovered": {uncovered, learner.Correct}, "not secure": {notSecure, learner.Correct},
		"incorrect": {secureOnMonday, learner.Incorrect}, "helped": {secureOnMonday, learner.HintRequested},
	} {
		if actual := recordTableAnswers(c.state, c.outcome, 10, "first-tables").Skills.Get("first-tables"); actual != c.state {
			t.Errorf("%s: state = %+v, expected no change", name, actual)
		}
	}
}

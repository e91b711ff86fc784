package learner_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
)

var monday = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)

func newFixture() (*learner.DomainModel, *learner.LearnerState, item.Question) {
	domain := learner.NewDomainModel(curriculum.Builtin(), bkt.NewDefaultModel(), diagnosis.Tables{})
	q := domain.SkillGraph.Skill("tenths").GenerateQuestion(rand.New(rand.NewPCG(1, 1)), 1)
	q.Body, q.Key, q.BuggyAnswers = item.ItemBody{Kind: item.KindTyped, Prompt: "Write seven tenths."}, "0.7", nil
	return domain, learner.New(), q
}

func TestOnlyScoredAnswersAdvancePlacement(t *testing.T) {
	domain, l, q := newFixture()
	for _, outcome := range []learner.Outcome{learner.Correct, learner.HintRequested, learner.Unscored} {
		domain.Record(l, learner.Evidence{Task: learner.Task{Question: q, Purpose: learner.Placement}, Outcome: outcome, At: monday})
	}
	if progress := l.SelectionState.Strands[0]; progress.PlacementAnswerCount != 2 || progress.HasStartedPractice {
		t.Errorf("selection state = %+v, expected 2 placement answers and no practice", l.SelectionState)
	}
}

func TestBuggyAnswerWithoutMisconceptionIsNotMatched(t *testing.T) {
	domain, l, q := newFixture()
	q.BuggyAnswers = []item.BuggyAnswer{{Answer: "7", FeedbackText: "That is seven wholes."}, {Answer: "7", Misconception: buggyrules.ZerosMisread}}
	effect := domain.Record(l, learner.Evidence{Task: learner.Task{Question: q}, Outcome: learner.Incorrect, SubmittedAnswer: "7", At: monday})
	if !slices.Equal(effect.MatchedMisconceptions, []item.MisconceptionID{buggyrules.ZerosMisread}) {
		t.Errorf("MatchedMisconceptions = %q, expected only ZerosMisread", effect.MatchedMisconceptions)
	}
}

func TestConfirmationEndsWithoutDiagnosticQuestions(t *testing.T) {
	domain, l, q := newFixture()
	task := learner.Task{Question: item.Question{Skill: q.Skill}, Remediation: &learner.RemediationTask{Misconception: buggyrules.ZerosMisread}}
	domain.Record(l, learner.Evidence{Task: task, Outcome: learner.Remediated, At: monday})
	recordCorrect := func(purpose learner.Purpose, at time.Time) learner.Remediation {
		domain.Record(l, learner.Evidence{Task: learner.Task{Question: q, Purpose: purpose}, Outcome: learner.Correct, SubmittedAnswer: q.Key, At: at})
		return *l.FindRemediation(buggyrules.ZerosMisread)
	}
	nextWeek := monday.AddDate(0, 0, 7)
	if remediation := recordCorrect(learner.Practice, monday); remediation.ConfirmationsRemaining != 3 {
		t.Errorf("after an unrelated question: %+v, expected 3 confirmations remaining", remediation)
	}
	recordCorrect(learner.Confirm, monday)
	recordCorrect(learner.Confirm, monday)
	if remediation := recordCorrect(learner.Confirm, monday); remediation.ConfirmationsRemaining != 0 || !remediation.IsRecheckDue(nextWeek) {
		t.Errorf("after 3 confirmations: %+v, expected none remaining and a recheck due next week", remediation)
	}
	if remediation := recordCorrect(learner.Confirm, nextWeek); remediation.IsRecheckDue(nextWeek) {
		t.Errorf("after the recheck: %+v, expected no recheck due", remediation)
	}
}

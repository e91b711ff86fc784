package mastery_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// newRacingEngine returns an engine that runs concurrentWrite once, between the read and the write of its next request.
// It relies on a request first reading the clock after its snapshot.
func newRacingEngine(school *testfixture.School, concurrentWrite func()) *mastery.Engine {
	concurrentWrite = sync.OnceFunc(concurrentWrite)
	return mastery.New(school.Store, func() time.Time { concurrentWrite(); return school.Clock.Now() }, 1)
}

func TestSubmitRetriesAfterConcurrentWrite(t *testing.T) {
	type race struct {
		*testfixture.CustomSkillFixture
		screen     mastery.PracticeScreen
		submission mastery.Submission
	}
	for name, test := range map[string]struct {
		concurrentWrite      func(race)
		expectedAttemptCount int
		expectedOutcome      learner.Outcome
	}{
		"identical submission": {func(r race) {
			_, err := r.NewEngine().Submit(r.T.Context(), r.submission)
			testfixture.Must(r.T, err)
		}, 1, learner.Correct},
		"answer in another session": {func(r race) { r.CompleteTasks(r.T, r.Pupil, comparisonSkill, 1, testfixture.AnswerCorrectly) }, 1, learner.Correct},
		"key correction":            {func(r race) { r.EditQuestions(func(q *item.Question) { q.Key += "0" }) }, 1, learner.Incorrect},
		"parameter change":          {func(r race) { r.UsePoorParameters(r.T) }, 1, learner.Correct},
		"voiding": {func(r race) {
			testfixture.Must(r.T, r.NewEngine().SetSessionVoided(r.T.Context(), r.Teacher.Actor(), r.Pupil.ID, r.screen.StudySession.ID, true))
		}, 0, learner.Unanswered},
	} {
		t.Run(name, func(t *testing.T) {
			fixture := testfixture.NewCustomSkillFixture(t)
			f := &sessionFixture{School: fixture.School, t: t}
			var err error
			f.screen, err = fixture.NewEngine().StartSession(t.Context(), fixture.Pupil.ID, fixture.Skill.SkillID())
			testfixture.Must(t, err)
			r := race{fixture, f.screen, f.buildSubmission(f.buildAnswer(testfixture.AnswerCorrectly))}
			engine := newRacingEngine(fixture.School, func() { test.concurrentWrite(r) })
			_, err = engine.Submit(t.Context(), r.submission)
			testfixture.Must(t, err)
			if stored := f.getQuestion(); stored.AttemptCount != test.expectedAttemptCount || stored.Outcome != test.expectedOutcome {
				t.Errorf("attempt count = %d, outcome = %q; expected %d and %q", stored.AttemptCount, stored.Outcome, test.expectedAttemptCount, test.expectedOutcome)
			}
			testfixture.Must(t, engine.ReplayStaleLearners(t.Context()))
			testfixture.AssertReplayEqualsLive(t, fixture.School, fixture.Pupil)
		})
	}
}

func TestConcurrentSecondAttemptsAreStoredOnce(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	f.submit(f.buildAnswer(testfixture.AnswerIncorrectly))
	late := f.buildSubmission(tutor.TutorInput{Action: tutor.DontKnow})
	screen, err := newRacingEngine(f.School, func() { f.submit(f.buildAnswer(testfixture.AnswerCorrectly)) }).Submit(t.Context(), late)
	if stored := f.getQuestion(); err != nil || screen.Stage != tutor.Solved || stored.AttemptCount != 2 || stored.Outcome != learner.Incorrect {
		t.Errorf("stage = %q, error %v, question = %+v; expected solved, with 2 attempts and an incorrect outcome", screen.Stage, err, stored)
	}
}

func TestSubmitReturnsNotFoundAfterConcurrentErasure(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	submission := f.buildSubmission(f.buildAnswer(testfixture.AnswerCorrectly))
	erase := func() { f.Write(t, func(tx *models.Tx) error { return tx.DeletePupil(f.Pupil.ID) }) }
	if _, err := newRacingEngine(f.School, erase).Submit(t.Context(), submission); !errors.Is(err, apperror.ErrNotFound) {
		t.Errorf("error = %v, expected ErrNotFound", err)
	}
}

func TestConcurrentIssueNextQuestionIssuesOneQuestion(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	f.submit(f.buildAnswer(testfixture.AnswerCorrectly))
	var first mastery.PracticeScreen
	late, err := newRacingEngine(f.School, func() { first, _ = f.engine.IssueNextQuestion(t.Context(), f.Pupil.ID, f.screen.StudySession.ID) }).
		IssueNextQuestion(t.Context(), f.Pupil.ID, f.screen.StudySession.ID)
	if err != nil || late.Position != 2 || late.QuestionID != first.QuestionID {
		t.Errorf("question IDs = %d and %d, error %v; expected the same question at position 2", first.QuestionID, late.QuestionID, err)
	}
}

func TestIssueNextQuestionReselectsAfterConcurrentKeyCorrection(t *testing.T) {
	fixture := testfixture.NewCustomSkillFixture(t)
	answered := fixture.CompleteTasks(t, fixture.Pupil, fixture.Skill.SkillID(), 1, testfixture.AnswerCorrectly)[0]
	const corrected = "7"
	correct := func() { fixture.EditQuestions(func(q *item.Question) { q.Key = corrected }) }
	screen, err := newRacingEngine(fixture.School, correct).IssueNextQuestion(t.Context(), fixture.Pupil.ID, answered.StudySessionID)
	testfixture.Must(t, err)
	f := &sessionFixture{School: fixture.School, t: t, screen: screen}
	if issued := f.getQuestion(); issued.ID == answered.ID || issued.Task.Question.Key != corrected {
		t.Errorf("question after %d = %+v, expected a new one with the corrected key", answered.ID, issued)
	}
}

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
)

func TestSubmitScoresOnlyUnaidedFirstAttempt(t *testing.T) {
	type inputFunc func(*sessionFixture) tutor.TutorInput
	correct := func(f *sessionFixture) tutor.TutorInput { return f.buildAnswer(testfixture.AnswerCorrectly) }
	incorrect := func(f *sessionFixture) tutor.TutorInput { return f.buildAnswer(testfixture.AnswerIncorrectly) }
	newInput := func(action tutor.Action, fields ...string) inputFunc {
		return func(*sessionFixture) tutor.TutorInput { return tutor.TutorInput{Action: action, Fields: fields} }
	}
	for name, test := range map[string]struct {
		inputs                                    []inputFunc
		expectedOutcome                           learner.Outcome
		expectedScoredCount, expectedCorrectCount int
	}{
		"correct":                  {[]inputFunc{correct}, learner.Correct, 1, 1},
		"incorrect, then correct":  {[]inputFunc{incorrect, correct}, learner.Incorrect, 1, 0},
		"incorrect twice":          {[]inputFunc{incorrect, incorrect}, learner.Incorrect, 1, 0},
		"hint, then correct":       {[]inputFunc{newInput(tutor.Hint), correct}, learner.HintRequested, 1, 0},
		"don't know, then correct": {[]inputFunc{newInput(tutor.DontKnow), correct}, learner.HintRequested, 1, 0},
		"unparsable":               {[]inputFunc{newInput(tutor.Answer, "??")}, learner.Unanswered, 0, 0},
		"unparsable, then correct": {[]inputFunc{newInput(tutor.Answer), correct}, learner.Correct, 1, 1},
		"reported":                 {[]inputFunc{newInput(tutor.Report), correct}, learner.Unscored, 0, 0},
		"incorrect, then reported": {[]inputFunc{incorrect, newInput(tutor.Report)}, learner.Incorrect, 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			f := newSessionFixture(t, comparisonSkill)
			for _, buildInput := range test.inputs {
				f.submit(buildInput(f))
			}
			state := f.loadSkillState(comparisonSkill)
			if actual := f.getQuestion().Outcome; actual != test.expectedOutcome || state.OpportunityCount != test.expectedScoredCount ||
				state.CountRecentCorrect(16) != test.expectedCorrectCount {
				t.Errorf("outcome = %q with %d scored and %d correct; expected %q, %d, %d",
					actual, state.OpportunityCount, state.CountRecentCorrect(16), test.expectedOutcome, test.expectedScoredCount, test.expectedCorrectCount)
			}
		})
	}
}

func TestSubmitIgnoresRepeatedAttempt(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	submission := f.buildSubmission(f.buildAnswer(testfixture.AnswerIncorrectly))
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if screen, err := f.engine.Submit(t.Context(), submission); err != nil || screen.Stage != tutor.Retrying {
				t.Errorf("stage = %q, error %v; expected retrying", screen.Stage, err)
			}
		})
	}
	group.Wait()
	attempts, err := f.Store.Read(t.Context()).ListAttempts(f.Pupil.ID)
	testfixture.Must(t, err)
	if len(attempts) != 1 || f.loadSkillState(comparisonSkill).OpportunityCount != 1 {
		t.Errorf("attempt count = %d, opportunity count = %d; expected 1 and 1", len(attempts), f.loadSkillState(comparisonSkill).OpportunityCount)
	}
}

func TestSubmitScoresConcurrentAnswersFromSeveralSessions(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	var submissions []mastery.Submission
	for i := range 12 {
		var err error
		f.screen, err = f.engine.StartSession(t.Context(), f.Pupil.ID, []item.SkillID{"tenths", comparisonSkill}[i%2])
		testfixture.Must(t, err)
		submissions = append(submissions, f.buildSubmission(f.buildAnswer(testfixture.AnswerCorrectly)))
	}
	var group sync.WaitGroup
	for _, submission := range submissions {
		group.Go(func() {
			if _, err := f.engine.Submit(t.Context(), submission); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if scoredCount := f.loadSkillState("tenths").OpportunityCount + f.loadSkillState(comparisonSkill).OpportunityCount; scoredCount != len(submissions) {
		t.Errorf("scored answer count = %d, expected %d", scoredCount, len(submissions))
	}
	testfixture.AssertReplayEqualsLive(t, f.School, f.Pupil)
}

func TestIssueNextQuestionSkipsNoQuestion(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	issueNext := func() int {
		screen, err := f.engine.IssueNextQuestion(t.Context(), f.Pupil.ID, f.screen.StudySession.ID)
		testfixture.Must(t, err)
		return screen.Position
	}
	if actual := issueNext(); actual != 1 {
		t.Errorf("position = %d with the first question unanswered, expected 1", actual)
	}
	f.submit(f.buildAnswer(testfixture.AnswerCorrectly))
	if first, second := issueNext(), issueNext(); first != 2 || second != 2 {
		t.Errorf("positions = %d and %d, expected 2 and 2", first, second)
	}
}

func TestSubmitRejectsAnotherPupilsQuestion(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	submission := f.buildSubmission(f.buildAnswer(testfixture.AnswerCorrectly))
	submission.PupilID = f.Classmate.ID
	if _, err := f.engine.Submit(t.Context(), submission); !errors.Is(err, apperror.ErrNotFound) {
		t.Errorf("error = %v, expected ErrNotFound", err)
	}
}

func TestStudySessionExpiresAfterResumeTimeout(t *testing.T) {
	f := newSessionFixture(t, "")
	f.Clock.Advance(3 * time.Hour)
	if screen, err := f.engine.GetCurrentScreen(t.Context(), f.Pupil.ID); err != nil || screen.QuestionID != f.screen.QuestionID {
		t.Errorf("after 3 hours: question ID = %d, error %v; expected %d", screen.QuestionID, err, f.screen.QuestionID)
	}
	f.Clock.Advance(21 * time.Hour)
	if _, err := f.engine.GetCurrentScreen(t.Context(), f.Pupil.ID); !errors.Is(err, apperror.ErrNotFound) {
		t.Errorf("after 24 hours: error = %v, expected ErrNotFound", err)
	}
}

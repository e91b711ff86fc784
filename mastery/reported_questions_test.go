package mastery_test

import (
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

func TestRepeatedReportsAreScoredAsFailures(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	for i := range 9 {
		if i%3 == 0 {
			f.submit(f.buildAnswer(testfixture.AnswerCorrectly))
		} else {
			f.submit(tutor.TutorInput{Action: tutor.Report})
		}
		if !f.getQuestion().Reported && i%3 != 0 {
			t.Errorf("question %d is not marked as reported", i)
		}
		var err error
		f.screen, err = f.engine.IssueNextQuestion(t.Context(), f.Pupil.ID, f.screen.StudySession.ID)
		testfixture.Must(t, err)
		f.screen = testfixture.SkipLesson(t, f.engine, f.screen)
	}
	// The failures cause a step back, so some of the answers are on prerequisites.
	scoredCount, correctCount := 0, 0
	for _, skill := range curriculum.Builtin().Skills() {
		state := f.loadSkillState(skill.ID)
		scoredCount, correctCount = scoredCount+state.OpportunityCount, correctCount+state.CountRecentCorrect(8)
	}
	if state := f.loadSkillState(comparisonSkill); scoredCount != 8 || correctCount != 3 || state.IsSecure {
		t.Errorf("after 3 correct answers and 6 reports: scoredCount = %d, correctCount = %d, state = %+v; expected 8, 3 and not secure", scoredCount, correctCount, state)
	}
	testfixture.AssertReplayEqualsLive(t, f.School, f.Pupil)
}

func TestReportInAssessmentIsScoredAsFailure(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	assessment := models.Assessment{ClassID: f.Class.ID, RoundOpenTimes: []time.Time{f.Clock.Now()}, EndsAt: f.Clock.Now().Add(time.Hour)}
	f.Write(t, func(tx *models.Tx) error { return tx.SaveAssessment(&assessment) })
	var err error
	f.screen, err = f.engine.StartAssessment(t.Context(), f.Pupil.ID, assessment.ID)
	testfixture.Must(t, err)
	f.submit(tutor.TutorInput{Action: tutor.Report})
	if actual := f.getQuestion().Outcome; actual != learner.HintRequested {
		t.Errorf("outcome = %q, expected a failure, as in the assessment report", actual)
	}
}

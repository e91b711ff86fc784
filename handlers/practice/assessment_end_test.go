package practice_test

import (
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestAdaptiveAssessmentClosedBeforeCompletionIsNotScored(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	teacher.Get(ui.ClassPath(a.Class.ID, "/checks")).ClickButton("Open a quick check now", nil)
	assessment := a.GetLatestAssessment()
	completed := a.AnswerAssessment(t, a.Classmate, assessment.ID, 99, testfixture.AnswerCorrectly)
	interrupted := a.AnswerAssessment(t, a.Pupil, assessment.ID, 2, testfixture.AnswerCorrectly)
	a.Clock.Advance(time.Minute)
	teacher.Get(ui.AssessmentPath(assessment, "")).ClickButton("End it now", nil)

	a.SignInPupil(a.Pupil).Get(ui.StudySessionPath(interrupted[0].StudySessionID, "")).
		SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).
		FollowRedirect().AssertText("closed before the last question")
	a.SignInPupil(a.Classmate).Get(ui.StudySessionPath(completed[0].StudySessionID, "")).AssertText("All done")
	teacher.Get(ui.AssessmentPath(assessment, "")).AssertText("Not finished: 3 answered", "Longer is larger0 of 1 pupil").AssertAbsent("2 of 3")
}

func TestHomePageLinksToUnfinishedSessionDuringAssessment(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil := a.SignInPupil(a.Pupil)
	pupil.Post("/practice/start", nil)
	a.ScheduleAssessment()
	pupil.Get(pupil.Get("/practice").Find("#next").AttrOr("href", "/missing")).AssertText("Question 1 of")
}

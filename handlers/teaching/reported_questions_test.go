package teaching_test

import (
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestTeacherAcceptsPupilReportOfIncorrectKey(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportBank(a.Teacher, "How long is a fortnight?{=15 days}")
	screen, err := a.Options.Engine.StartSession(t.Context(), a.Pupil.ID, "own-1")
	testfixture.Must(t, err)
	page := a.SignInPupil(a.Pupil).Get(ui.StudySessionPath(screen.StudySession.ID, ""))
	page = page.SubmitForm("#answer-form", handlertest.Fields{"answer": "15"}).AssertText("Now type “days” after it")
	for range 2 {
		page = page.SubmitForm("#answer-form", handlertest.Fields{"answer": "14 days"}).FollowRedirect()
	}
	page.AssertText("The answer is 15 days").ClickButton("This question looks wrong", handlertest.Fields{"action": "report"}).FollowRedirect().
		AssertText("Thanks for telling me").AssertAbsent("looks wrong")

	reports := a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/reported")).AssertText("had answered 14 days")
	reports.ClickButton("They were right", nil).FollowRedirect().AssertText("1 report accepted", "No reported questions")
}

package practice_test

import (
	"fmt"
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

const showMeButton = "#answer-form [name=action][value=show-me]"

func TestShowMePlaysTheLessonAndKeepsTheQuestionCount(t *testing.T) {
	a := handlertest.NewApp(t)
	page := a.SignInPupil(a.Pupil).Post("/practice/start", handlertest.Fields{"lesson": "equivalent-fractions"}).FollowRedirect().SkipLesson()
	page.AssertText("Question 1 of 10").AssertTextIn(showMeButton, "Show me")
	page = page.SubmitForm("#answer-form", handlertest.Fields{"action": "show-me"}).FollowRedirect()
	if a.GetQuestion(page).Task.Instruction == nil {
		t.Fatal("the task after Show me is not a lesson")
	}
	for page.Find("#answer-form").Length() > 0 {
		page = page.SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect()
	}
	page.SubmitForm("#next", nil).FollowRedirect().AssertText("Question 2 of 10", "Now it’s your turn.")
	a.SignInAdult(a.Teacher).Get(ui.PupilPath(a.Pupil.ID, "/answers")).
		AssertText("Skipped the lesson", "Asked to be shown how", "Went through the lesson without answering", "They chose “Show me”")
}

func TestCustomSkillHasNoLesson(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	page := a.StartPractice("own-1")
	if page.Find(showMeButton).Length() > 0 {
		t.Error("a custom skill's question has a Show me button")
	}
	page.SubmitForm("#answer-form", handlertest.Fields{"action": "show-me"}).AssertText("Type or choose an answer.")
	for _, skill := range []string{"own-1", "no-such-skill"} {
		page.Client.Post("/practice/start", handlertest.Fields{"lesson": skill}).AssertStatus(http.StatusNotFound)
	}
}

func TestAdultsSeeALessonInProgressAndItsEffectOnTheNextAnswer(t *testing.T) {
	const skill = "equivalent-fractions"
	a := handlertest.NewApp(t)
	teacher, skillPath, livePath := a.SignInAdult(a.Teacher), ui.PupilPath(a.Pupil.ID, "/skills/"+skill), ui.ClassPath(a.Class.ID, "/live")
	lesson := a.SignInPupil(a.Pupil).Post("/practice/start", handlertest.Fields{"lesson": skill}).FollowRedirect()
	lesson.SubmitForm("#answer-form", nil)
	teacher.Get(livePath).AssertTextIn("#working", "Started the lesson")
	teacher.Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("Started the lesson")

	a.CompleteLesson(t, a.Pupil, skill)
	teacher.Get(livePath).AssertTextIn("#working", "0 answers · Had the lesson")
	teacher.Get(skillPath).AssertText("No answers yet").AssertTextIn("#lessons", "Had the lesson")

	trace := a.CompleteTasks(t, a.Pupil, skill, 1, testfixture.AnswerCorrectly)[0].UpdateTrace
	known := trace.Prior + (1-trace.Prior)*.25
	teacher.Get(skillPath).AssertText(fmt.Sprintf("%.4f + %.4f × 0.2500 = %.4f", trace.Prior, 1-trace.Prior, known), fmt.Sprintf("%.4f × ", known))
	teacher.Get(ui.PupilPath(a.Pupil.ID, "/sittings")).AssertText("1 of 1 right first time · 1 lesson")
}

func TestReportedLessonEndsAndShowsItsScreenToTheTeacher(t *testing.T) {
	a := handlertest.NewApp(t)
	page := a.SignInPupil(a.Pupil).Post("/practice/start", handlertest.Fields{"lesson": "equivalent-fractions"}).FollowRedirect()
	screens := a.GetQuestion(page).Task.Instruction.ListScreens()
	page = page.SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect()
	page = page.SubmitForm("#lesson-navigation", handlertest.Fields{"action": "report"}).FollowRedirect().AssertText("Thanks for telling me.")
	page.SubmitForm("#next", nil).FollowRedirect().AssertText("Question 1 of 10")

	teacher := a.SignInAdult(a.Teacher)
	teacher.Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("Skipped the lesson")
	reports := teacher.Get(ui.ClassPath(a.Class.ID, "/reported")).AssertText(fmt.Sprintf("A lesson, at screen 2 of %d", len(screens)))
	if reports.Find("[name=upheld]").Length() > 0 {
		t.Error("a reported lesson has an upheld field, though it has no score to restore")
	}
}

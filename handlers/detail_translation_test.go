package handlers_test

import (
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestEstimateEquationsAreCollapsedOnlyForParent(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "tenths", 2, testfixture.AnswerCorrectly)
	path := ui.EstimatePath(a.Pupil.ID, "tenths")
	a.SignInAdult(a.Parent).Get(path).AssertTextIn("details:not([open]) > .arithmetic", "Weigh it")
	a.SignInAdult(a.Teacher).Get(path).AssertTextIn("details[open] > .arithmetic", "Weigh it")
}

func TestLessonBoardIsIdenticalInArabic(t *testing.T) {
	a := handlertest.NewApp(t)
	parent, path := a.SignInAdult(a.Parent), ui.LessonPath("tenths")+"?seed=11&screen=2"
	const selector = `.lesson[lang="en-AU"][dir="ltr"] .lesson-board`
	expected, err := parent.Get(path).Find(selector).Html()
	testfixture.Must(t, err)
	page := parent.WithHeader("Accept-Language", "ar").Get(path).AssertLanguage("ar")
	actual, err := page.Find(selector).Html()
	testfixture.Must(t, err)
	if actual == "" || actual != expected {
		t.Errorf("board in Arabic = %q, expected %q", actual, expected)
	}
	if page.Find(`button[value="back"] [lang="ar"]`).Length() != 1 {
		page.FailExpecting("a Back button in Arabic")
	}
}

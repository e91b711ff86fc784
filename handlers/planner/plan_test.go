package planner_test

import (
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestNextWeeksWorkTakesTwoClicksFromSignIn(t *testing.T) {
	a := handlertest.NewApp(t)
	setNextWeek := func() *handlertest.Response {
		form := a.SignInAdult(a.Teacher).Get("/teacher").FollowLink(`a:contains("Set next week’s work")`)
		return form.ClickButton("Set the work", nil).FollowRedirect()
	}
	setNextWeek().AssertText("It opens on Monday 9 March").AssertTextIn("#week-6", "Zeros in decimals").AssertTextIn("#week-5[aria-current]", "This week")
	a.AssertAssignedSkills(a.Pupil)
	setNextWeek()
	assertWork(t, a, a.Class, "03-09 03-13 decimal-zeros")

	a.Clock.Advance(7 * handlertest.Day)
	a.AssertAssignedSkills(a.Pupil, "decimal-zeros")
	setNextWeek()
	a.Clock.Advance(36 * handlertest.Day) // the holidays
	setNextWeek().AssertText("Term 2, 2026").AssertTextIn("#week-1", "Long multiplication")
	assertWork(t, a, a.Class, "03-09 03-13 decimal-zeros", "03-16 03-20 order-decimals", "04-27 05-01 multiply-two-digit")
}

func TestLastWeekOfTermSuggestsAReview(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Clock.Advance(28 * handlertest.Day)
	getPage(a, "/next").AssertText("has a review week here").ClickButton("Set the work", nil).FollowRedirect().AssertTextIn("#week-10", "Line graphs")
}

func TestPlanShowsCompletionOfReleasedWorkOnly(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	planWork(a, "2026-03-09", "2026-03-13", "primes")
	a.CompleteTasks(t, a.Pupil, "tenths", 14, testfixture.AnswerCorrectly)
	plan := getPage(a, "").AssertTextIn("#week-5 .plan-completion", "1 of 2 finished")
	if actual := plan.Find(".plan-completion, [name=skills]").Length(); actual != 1 {
		t.Errorf("count of completion bars and skill checkboxes = %d, expected 1", actual)
	}
	plan.FollowLink(".plan-completion").AssertText("Matilda")
	a.Clock.Advance(5 * handlertest.Day)
	getPage(a, "").AssertTextIn("#week-5", "Overdue")
}

func TestWorkOutsideATermIsShown(t *testing.T) {
	a := handlertest.NewApp(t)
	planWork(a, "2026-03-06", "2026-03-12", "tenths").AssertTextIn("#week-6", "Tenths")
	planWork(a, "2026-04-06", "2026-04-10", "multiples").AssertTextIn("#week-10", "Multiples")
	planWork(a, "2026-04-14", "2026-04-17", "primes").AssertText("Term 2, 2026").AssertTextIn("#before-term", "Prime")
	planWork(a, "2026-04-21", "2026-04-29", "brackets").AssertTextIn("#week-1", "Using brackets")

	a.Clock.Advance(40 * handlertest.Day) // the Saturday after Term 1
	plan := getPage(a, "").AssertText("Term 2, 2026").AssertTextIn("#before-term", "Multiples").AssertAbsent("Tenths", "This week")
	plan.FollowLink("#before-term .plan-add").AssertValue("#release", "2026-04-11").AssertValue("#due", "2026-04-17")
	plan.FollowLink("[rel=prev]").AssertTextIn("#week-6", "Tenths")
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/work?term=2026-5")).AssertStatus(http.StatusNotFound)
}

func TestWorkIsEditedMovedAndReplaced(t *testing.T) {
	a := handlertest.NewApp(t)
	planWork(a, "2026-03-10", "2026-03-12", "tenths")
	openEditForm(a, 6).ClickButton("Set the work", handlertest.Fields{"skills": "primes", "due": "2026-03-01"}).
		AssertText("Choose today or a later day").AssertValue("[name=skills][checked]", "primes")
	openEditForm(a, 6).ClickButton("Set the work", handlertest.Fields{"skills": "primes"}).FollowRedirect()
	openEditForm(a, 6).ClickButton("Move", handlertest.Fields{"week": "2026-02-23"}).AssertText("That week has ended")
	openEditForm(a, 6).ClickButton("Move", handlertest.Fields{"week": "2026-03-16"}).FollowRedirect()
	assertWork(t, a, a.Class, "03-17 03-19 primes")

	getPage(a, "").FollowLink("#week-7 .plan-add").AssertText("already has work").
		ClickButton("Set the work", handlertest.Fields{"skills": "tenths", "for": models.FormatPupilAssigneeKey(a.Pupil), "instead": "on"}).
		FollowRedirect().AssertTextIn("#week-7", "For Matilda Nguyen, in place of the class’s work")
	a.Clock.Advance(15 * handlertest.Day)
	a.AssertAssignedSkills(a.Pupil, "tenths")
	a.AssertAssignedSkills(a.Classmate, "primes")

	staleForm := openEditForm(a, 7)
	openEditForm(a, 7).ClickButton("Remove", nil).FollowRedirect().AssertText("Removed work (1)")
	staleForm.ClickButton("Set the work", nil).AssertStatus(http.StatusConflict).AssertText("has been removed")
	for _, page := range []string{"/work/2/edit", "/work/2/move"} {
		a.SignInAdult(a.OtherTeacher).Post(ui.ClassPath(a.OtherClass.ID, page), handlertest.Fields{"week": "2026-03-23"}).AssertStatus(http.StatusNotFound)
	}
}

func TestRestOfTermIsPushedBackOnce(t *testing.T) {
	a := handlertest.NewApp(t)
	planWork(a, "2026-03-02", "2026-03-06", "tenths")
	planWork(a, "2026-03-09", "2026-03-13", "primes")
	planWork(a, "2026-04-06", "2026-04-10", "brackets")
	firstTab, secondTab := getPage(a, ""), getPage(a, "")
	firstTab.ClickButton("Push back", nil).FollowRedirect().AssertText("2 pieces of work are now a week later", "week 1 of Term 2")
	secondTab.ClickButton("Push back", nil).AssertStatus(http.StatusConflict).AssertText("Week 6 has no work waiting")
	assertWork(t, a, a.Class, "03-02 03-06 tenths", "03-16 03-20 primes", "04-27 05-01 brackets")

	postForm(a, "/shift", handlertest.Fields{"week": "2026-03-16", "direction": "earlier"}).FollowRedirect()
	postForm(a, "/shift", handlertest.Fields{"week": "2026-03-09", "direction": "earlier"}).AssertText("Week 5 already has work")
	assertWork(t, a, a.Class, "03-02 03-06 tenths", "03-09 03-13 primes", "04-27 05-01 brackets")
}

func TestUnreachedTopicsAreHeldBackWithOneTick(t *testing.T) {
	a := handlertest.NewApp(t)
	fillTerm(a) // decimals now, and graphs from week 8
	isHeld := func(topic string) bool {
		return getPage(a, "/topics").Find(`[value="`+topic+`"][checked]`).Length() == 1
	}
	getPage(a, "/topics").AssertText("Planned for Term 1, week 8").ClickButton("Save", handlertest.Fields{"unreached": "on"}).FollowRedirect().AssertText("topics held back")
	if isHeld("Decimals") || !isHeld("Tables and graphs") || !isHeld("Fractions") {
		t.Error("expected every topic but Decimals to be held back")
	}
	a.Clock.Advance(21 * handlertest.Day)
	if isHeld("Tables and graphs") || !isHeld("Fractions") {
		t.Error("expected week 8 to open Tables and graphs only")
	}
	postForm(a, "/topics", handlertest.Fields{"topics": "Latin"}).AssertStatus(http.StatusUnprocessableEntity)
	postForm(a, "/topics", nil).FollowRedirect().AssertText("No topic is held back")
}

func TestEditedTermDatesChangeTheWeeks(t *testing.T) {
	a := handlertest.NewApp(t)
	settings := a.SignInAdult(a.Admin).Get("/admin/school")
	settings.ClickButton("Save the terms", handlertest.Fields{"last_1": "2026-05-01"}).
		AssertTextIn("#first_2-problem", "after Term 1 ends").AssertValue("#last_1", "2026-05-01")
	settings.ClickButton("Save the terms", handlertest.Fields{"first_1": "2026-01-28", "last_1": "2026-03-19"}).FollowRedirect()
	getPage(a, "").AssertTextIn("#week-1", "28–30 Jan").AssertTextIn("#week-6", "This week").AssertAbsent("Week 9")
	fillTerm(a)
	assertWork(t, a, a.Class, "03-02 03-06 decimal-zeros", "03-09 03-13 order-decimals", "03-16 03-19 dot-plots,line-graphs")
}

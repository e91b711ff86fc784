package teaching_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestAssignmentPageCountsOnlyLaterAnswers(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteSession(t, a.Pupil, "tenths", testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Classmate, "tenths", 10, testfixture.AnswerIncorrectly)
	assignment := a.CreateAssignment(models.Assignment{DueOn: "2026-03-02"}, "tenths")
	getPage := func() *handlertest.Response { return a.SignInAdult(a.Teacher).Get(ui.AssignmentPath(assignment, "")) }
	a.CompleteTasks(t, a.Pupil, "primes", 1, testfixture.AnswerCorrectly)
	link, err := url.Parse(getPage().AssertText("0 of 2 finished", "Not started · 2", "Already secure when set", "Due today").GetIssuedLink())
	testfixture.Must(t, err)
	assert.Assert(t, link.IsAbs() && link.Path == ui.WorkLinkPath(assignment.ID), "link = %s", link)
	share := getPage().Find("#share-to-classroom[rel=noreferrer]").AttrOr("href", "")
	assert.Equal(t, share, "https://classroom.google.com/share?"+
		url.Values{"url": {link.String()}, "title": {curriculum.Builtin().Skill("tenths").Name}, "itemtype": {"assignment"}}.Encode())

	a.Clock.Advance(handlertest.Day)
	a.CompleteTasks(t, a.Pupil, "", 3, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Classmate, "tenths", 1, testfixture.AnswerIncorrectly)
	getPage().AssertText("1 of 2 finished", "Overdue").AssertTextIn("#results tbody tr:first-child", "Jarrah Walker Stuck0 of 1").
		AssertTextIn("#results tbody tr:last-child", "Finished and secure3 of 3Already secure when set. Finished late, on Tue 3 Mar.")
	a.CompleteTasks(t, a.Classmate, "", 16, a.DelayAnswers(testfixture.AnswerIncorrectly))
	getPage().AssertText("2 of 2 finished", "Finished on effort · 1", "Still stuck", "on earlier skills")
	a.SignInAdult(a.OtherTeacher).Get(ui.ClassPath(a.OtherClass.ID, fmt.Sprint("/work/", assignment.ID))).AssertStatus(http.StatusNotFound)
}

func TestAssignmentPageListsReplacedPupilsApart(t *testing.T) {
	a := handlertest.NewApp(t)
	group := a.CreateGroup("Otters", a.Classmate)
	assignment := a.CreateAssignment(models.Assignment{ReleaseOn: "2026-03-04"}, "tenths", "hundredths")
	replacement := a.CreateAssignment(models.Assignment{GroupID: &group.ID, IsReplacement: true}, "primes")
	teacher := a.SignInAdult(a.Teacher)
	teacher.Get(ui.AssignmentPath(assignment, "")).AssertText("Not open yet", "It is for 1 pupil").AssertTextIn("#replaced", "Jarrah").
		ClickButton("Change the day", handlertest.Fields{"release": "2026-03-02"}).FollowRedirect()
	teacher.Get(ui.AssignmentPath(assignment, "")).AssertText("0 of 1 finished", "Not started · 1", "Skill by skill")
	teacher.Get(ui.AssignmentPath(replacement, "")).AssertText("For Otters, in place of everyone’s work").ClickButton("Remove", nil).FollowRedirect()
	teacher.Get(ui.AssignmentPath(assignment, "")).AssertText("0 of 2 finished").AssertAbsent("other work instead")
	teacher.Get(ui.AssignmentPath(replacement, "")).ClickButton("Put it back", nil).FollowRedirect()
	a.AssertAssignedSkills(a.Classmate, "primes")
}

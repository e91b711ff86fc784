package planner_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/views/ui"
)

func TestNarrowerAssignmentIsServedFirst(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AssignSkills("", "2026-03-03", "compare-decimals")
	a.AssignSkills(models.FormatGroupAssigneeKey(a.CreateGroup("Otters", a.Pupil, a.Classmate)), handlertest.FixtureFriday, "tenths")
	a.AssignSkills(models.FormatPupilAssigneeKey(a.Classmate), "2026-03-20", "primes")
	a.AssertAssignedSkills(a.Pupil, "tenths", "compare-decimals")
	a.AssertAssignedSkills(a.Classmate, "primes", "tenths", "compare-decimals")
	if actual := a.CompleteTasks(t, a.Pupil, "", 1, testfixture.AnswerIncorrectly)[0].SkillID; actual != "tenths" {
		t.Errorf("first skill = %s, expected tenths", actual)
	}
}

func TestRemovedAssignmentIsRestoredWithItsProgress(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	a.CompleteTasks(t, a.Pupil, "", 1, testfixture.AnswerCorrectly)
	removed := a.GetFirstAssignmentPage().ClickButton("Remove", nil).FollowRedirect().AssertText("Removed work (1)").AssertAbsent("finished")
	a.AssertAssignedSkills(a.Pupil)
	removed.SubmitForm("#removed-work[open] form", nil).FollowRedirect().AssertAbsent("Removed work")
	a.GetFirstAssignmentPage().AssertTextIn(`#results tr:contains("Matilda")`, "Working")
	a.AssertAssignedSkills(a.Pupil, "tenths")

	removed = a.GetFirstAssignmentPage().ClickButton("Remove", nil).FollowRedirect()
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	if actual := removed.ClickButton("Undo", nil).FollowRedirect().Find(".plan-entry").Length(); actual != 1 {
		t.Errorf("assignment count after restoring a duplicate = %d, expected 1", actual)
	}
}

func TestAssignmentIsServedAndReportsProgress(t *testing.T) {
	a := handlertest.NewApp(t)
	a.GetPlanPage().FollowLink("#week-5 .plan-add").AssertText("Year 5 skills").AssertValue("#due", handlertest.FixtureFriday)
	a.AssignSkills("", handlertest.FixtureFriday, "tenths").FollowRedirect().AssertText("Fri 6 Mar", "0 of 2 finished")
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	if assignmentCount := a.GetPlanPage().Find(".plan-entry").Length(); assignmentCount != 1 {
		t.Fatalf("assignment count after a repeated submit = %d, expected 1", assignmentCount)
	}
	a.SignInPupil(a.Pupil).Get("/practice").AssertText("Work set for you", "For Friday")
	a.SignInPupil(a.OtherPupil).Get("/practice").AssertAbsent("Work set for you")
	if first := a.CompleteTasks(t, a.Pupil, "", 1, testfixture.AnswerCorrectly)[0]; first.SkillID != "tenths" || first.Purpose != learner.Assigned {
		t.Fatalf("first task = %s with purpose %s, expected tenths as assigned", first.SkillID, first.Purpose)
	}
	a.GetFirstAssignmentPage().AssertTextIn(`#results tr:contains("Matilda")`, "Working").AssertText("Not started · 1")
	a.CompleteTasks(t, a.Pupil, "tenths", 12, testfixture.AnswerCorrectly)
	a.GetFirstAssignmentPage().AssertTextIn(`#results tr:contains("Matilda")`, "Finished and secure")
	a.AssignSkills(models.FormatPupilAssigneeKey(a.Pupil), handlertest.FixtureFriday, "tenths", "primes").FollowRedirect().
		AssertText("For Matilda Nguyen", "0 of 1 finished")
	a.SignInAdult(a.Admin).Get("/admin/log").AssertText("Set 1 skill for everyone in 5 Banksia", "Set 2 skills for a child in 5 Banksia")
}

func TestAssignmentAppliesToAssigneeWithinClass(t *testing.T) {
	a := handlertest.NewApp(t)
	group := a.CreateGroup("Wombats", a.Classmate)
	a.AssignSkills("", "2026-03-09", "tenths")
	a.AssignSkills(models.FormatGroupAssigneeKey(group), handlertest.FixtureFriday, "primes")
	a.AssignSkills(models.FormatPupilAssigneeKey(a.Pupil), handlertest.FixtureFriday, "brackets")
	a.AssertAssignedSkills(a.Pupil, "brackets", "tenths")
	a.AssertAssignedSkills(a.Classmate, "primes", "tenths")

	a.Write(t, func(tx *models.Tx) error { return tx.MovePupil(models.NewOperatorActor(), a.Pupil, a.OtherClass) })
	a.Write(t, func(tx *models.Tx) error { return tx.MovePupil(models.NewOperatorActor(), a.Sibling, a.Class) })
	a.Pupil.ClassID, a.Sibling.ClassID = a.OtherClass.ID, a.Class.ID
	a.AssertAssignedSkills(a.Pupil)
	a.AssertAssignedSkills(a.Sibling, "tenths")
	a.GetPlanPage().AssertAbsent("Matilda")

	a.Write(t, func(tx *models.Tx) error { return tx.DeleteGroup(group.ID) })
	a.AssertAssignedSkills(a.Classmate, "tenths")
}

func TestOverdueAssignmentHasLowerPriorityThenExpires(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AssignSkills("", "2026-03-02", "tenths")
	a.AssignSkills("", "2026-03-20", "primes")
	a.Clock.Advance(14*time.Hour - time.Second)
	a.AssertAssignedSkills(a.Pupil, "tenths", "primes")
	a.Clock.Advance(time.Second) // midnight in Sydney
	a.AssertAssignedSkills(a.Pupil, "primes", "tenths")
	a.SignInPupil(a.Pupil).Get("/practice").AssertText("When you can").AssertAbsent("verdue")
	a.GetPlanPage().AssertText("Overdue")
	a.Clock.Advance(models.MaxOverdueDays*24*time.Hour - time.Second)
	a.AssertAssignedSkills(a.Pupil, "primes", "tenths")
	a.Clock.Advance(time.Second)
	a.AssertAssignedSkills(a.Pupil, "primes")

	a.GetPlanPage().FollowLink(`a.plan-skills:contains("Prime")`).ClickButton("Remove", nil).FollowRedirect().AssertText("The work is removed")
	a.GetFirstAssignmentPage().ClickButton("Change the day", handlertest.Fields{"due": "2026-03-09"}).AssertText("Choose today or a later day")
	a.GetFirstAssignmentPage().ClickButton("Change the day", handlertest.Fields{"due": "2026-03-11"}).FollowRedirect().AssertText("due Wed 11 Mar")
	a.AssertAssignedSkills(a.Pupil, "tenths")
}

func TestInvalidAssignmentIsRejectedAndKeepsSelection(t *testing.T) {
	a := handlertest.NewApp(t)
	for message, response := range map[string]*handlertest.Response{
		"Tick at least one skill": a.AssignSkills("", handlertest.FixtureFriday),
		"has been retired":        a.AssignSkills("", handlertest.FixtureFriday, "gone"),
		"Tick up to 20":           a.AssignSkills("", handlertest.FixtureFriday, strings.Fields(strings.Repeat("tenths ", 21))...),
		"today or a later day":    a.AssignSkills("", "2026-03-01", "tenths"),
		"within 2 years":          a.AssignSkills("", "2026-02-30", "tenths"),
		"no longer in this class": a.AssignSkills(models.FormatPupilAssigneeKey(a.OtherPupil), handlertest.FixtureFriday, "tenths"),
	} {
		response.AssertStatus(http.StatusUnprocessableEntity).AssertText(message)
	}
	if a.AssignSkills("", "", "tenths").Find("details[open] [value=tenths][checked]").Length() != 1 {
		t.Error("the selected skill is not checked in an open details element")
	}
	a.AssertAssignedSkills(a.Pupil)

	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	a.SignInAdult(a.OtherTeacher).Post(ui.ClassPath(a.OtherClass.ID, "/work/1/delete"), nil).AssertStatus(http.StatusNotFound)
	a.SignInAdult(a.OtherTeacher).Post(ui.ClassPath(a.OtherClass.ID, "/work/1"), handlertest.Fields{"due": handlertest.FixtureFriday}).
		AssertStatus(http.StatusNotFound)
}

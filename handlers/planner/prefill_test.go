package planner_test

import (
	"fmt"
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/calendar"
	"foothold/models"
	"foothold/views/ui"
)

func TestSequenceFillsEmptyWeeksOnceAndIsCleared(t *testing.T) {
	a := handlertest.NewApp(t)
	planWork(a, "2026-03-16", "2026-03-20", "dot-plots")
	secondTab := getPage(a, "/sequence").AssertText("Keeps the work").AssertTextIn("#omitted", "Multiples")
	fillTerm(a).AssertText("5 weeks are planned").AssertTextIn("#week-10", "Review")
	secondTab.ClickButton("Fill", nil).FollowRedirect().AssertText("Nothing was added")
	assertWork(t, a, a.Class, "03-02 03-06 thousandths", "03-09 03-13 decimal-zeros", "03-16 03-20 dot-plots", "03-23 03-27 order-decimals",
		"03-30 04-03 line-graphs", "04-06 04-10 order-decimals,line-graphs")

	openEditForm(a, 8).ClickButton("Set the work", handlertest.Fields{"skills": "primes"})
	getPage(a, "").ClickButton("Clear 3 pieces", nil).FollowRedirect()
	assertWork(t, a, a.Class, "03-02 03-06 thousandths", "03-16 03-20 dot-plots", "03-23 03-27 primes")
	for _, year := range []string{"1", "9", "five"} {
		postForm(a, "/sequence", handlertest.Fields{"year": year}).AssertStatus(http.StatusUnprocessableEntity).AssertText("Choose a year")
	}
}

func TestMixedClassChoosesAYearForEachPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Class.Year = 0
	a.Write(t, func(tx *models.Tx) error { return tx.UpdateClass(a.Class) })
	getPage(a, "/next").AssertText("Year 5 sequence").FollowLink(`.chips a:contains("Year 3")`).ClickButton("Set the work", nil)
	a.Clock.Advance(7 * handlertest.Day)
	getPage(a, "/next").AssertText("Year 3 sequence")
	getPage(a, "/sequence?year=8&for="+models.FormatPupilAssigneeKey(a.Pupil)).ClickButton("Fill", nil).FollowRedirect()
	a.AssertAssignedSkills(a.Pupil, "convert-areas", "volume-and-capacity")
	a.AssertAssignedSkills(a.Classmate, "add-mentally")
}

func TestPlanIsCopiedFromAnotherTeachersClass(t *testing.T) {
	a := handlertest.NewApp(t)
	planWork(a, "2026-03-02", "2026-03-03", "multiples")
	planWork(a, "2026-03-10", "2026-03-13", "tenths")
	planWork(a, "2026-03-16", "2026-03-20", "tenths")
	a.AssignSkills(models.FormatPupilAssigneeKey(a.Pupil), handlertest.FixtureFriday, "primes")
	postForm(a, "/topics", handlertest.Fields{"topics": "Fractions"})
	a.Clock.Advance(2 * handlertest.Day)
	other, copyPath := a.SignInAdult(a.OtherTeacher), ui.ClassPath(a.OtherClass.ID, "/work/copy")
	firstTab, secondTab := other.Get(copyPath).AssertAbsent("Matilda", "Prime", a.Class.Code), other.Get(copyPath)
	firstTab.ClickButton("Copy from 5 Banksia", nil).FollowRedirect().
		AssertText("Copied 2 pieces of work from 5 Banksia, and held back 1 topic. Skipped 1 (past the due day)")
	other.Post(ui.ClassPath(a.OtherClass.ID, "/work/shift"), handlertest.Fields{"week": "2026-03-09"})
	secondTab.ClickButton("Copy from", nil).FollowRedirect().AssertText("Copied 0 pieces", "2 (already in this plan)", "1 topic held back")
	assertWork(t, a, a.OtherClass, "03-17 03-20 tenths", "03-23 03-27 tenths")

	other.Post(copyPath, handlertest.Fields{"from": "99.2026-1"}).AssertStatus(http.StatusUnprocessableEntity)
	other.Get(ui.ClassPath(a.Class.ID, "/work")).AssertStatus(http.StatusNotFound)
	getPage(a, "/copy").AssertAbsent("Copy this plan to")
	a.SignInAdult(a.Admin).Get(ui.ClassPath(a.Class.ID, "/work/copy")).FollowLink("#copy-targets a").AssertText("4 Waratah", "nothing left to copy")
}

func TestLastYearsArchivedPlanIsCopiedByWeekNumber(t *testing.T) {
	a := handlertest.NewApp(t)
	planWork(a, "2026-03-03", "2026-03-05", "tenths")
	planWork(a, "2026-03-30", "2026-04-03", "primes")
	planWork(a, "2026-04-06", "2026-04-10", "brackets")
	a.Clock.Advance(315 * handlertest.Day) // January 2027
	a.ArchiveClass()
	getPage(a, "").AssertText("Term 1, 2026", "Using brackets").AssertAbsent("Change", "Set next week")
	a.Write(t, func(tx *models.Tx) error {
		return tx.UpdateTermDates(2027, [...]calendar.TermDates{
			{FirstDay: "2027-01-27", LastDay: "2027-03-25"}, {FirstDay: "2027-04-12", LastDay: "2027-06-25"},
			{FirstDay: "2027-07-12", LastDay: "2027-09-17"}, {FirstDay: "2027-10-04", LastDay: "2027-12-15"},
		})
	})
	a.SignInAdult(a.OtherTeacher).Get(ui.ClassPath(a.OtherClass.ID, "/work/copy")).AssertValue("[name=from]", fmt.Sprint(a.Class.ID, ".2026-1")).
		ClickButton("Copy from", nil).FollowRedirect().AssertText("Skipped 1 (after this term’s last week)").AssertTextIn("#week-5", "Tenths")
	assertWork(t, a, a.OtherClass, "02-23 02-25 tenths", "03-22 03-25 primes")
}

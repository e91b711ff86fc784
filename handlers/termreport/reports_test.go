package termreport_test

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// The fixture's clock starts on 2 March 2026. Term 1 ends on 10 April, and Term 2 starts on 27 April.
const untilHoliday, untilTerm2 = 45 * handlertest.Day, 63 * handlertest.Day

func TestReportOnChosenDaysUsesSchoolTimeZone(t *testing.T) {
	a, skill := handlertest.NewApp(t), handlertest.GetFirstSkill()
	a.Clock.Advance(13*time.Hour + 58*time.Minute) // two minutes before Tuesday in Sydney, and Monday in UTC
	a.CompleteTasks(t, a.Pupil, skill.ID, 10, testfixture.AnswerCorrectly)
	a.Clock.Advance(2 * handlertest.Day)
	parent, path := a.SignInAdult(a.Parent), ui.PupilPath(a.Pupil.ID, "/report")

	parent.Get(path).AssertText("Term 1, 2026", "to 5 Mar 2026", "5 Banksia", "Practised on 2 days", "1 skill that was already familiar", skill.Name).
		AssertAbsent("new skill", "Too early to say")
	parent.Get(path + "?from=2026-03-02&to=2026-03-02").AssertText("Practised on 1 day.").AssertAbsent("secure grasp")
	parent.Get(path+"?from=2026-03-03&to=2026-03-03").AssertText("Practised on 1 day.", "secure grasp")
	parent.Get(path + "?from=2026-03-04").AssertText("did not practise")
	parent.Get(path + "?to=2026-03-01").AssertText("did not practise")
	parent.Get(path+"?from=2026-03-04&to=2026-03-03").AssertStatus(http.StatusUnprocessableEntity).
		AssertText("after the last day").AssertValue("#from", "2026-03-04").AssertAbsent("Maths report")
	for _, term := range []string{"2026-2", "2026-1-holidays", "soon"} {
		parent.Get(path + "?term=" + term).AssertStatus(http.StatusUnprocessableEntity).AssertText("no report for that term")
	}
}

func TestEndedTermIgnoresLaterWorkAndRollover(t *testing.T) {
	a := handlertest.NewApp(t)
	const skill = "add-decimals"
	a.CreateAssignment(models.Assignment{}, handlertest.GetFirstSkill().ID)
	a.CreateAssignment(models.Assignment{}, "hundredths")
	a.CompleteTasks(t, a.Pupil, handlertest.GetFirstSkill().ID, 10, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Pupil, skill, 4, testfixture.AnswerIncorrectly)
	testfixture.SeedHistory(t, a.NewEngine(), []models.Pupil{a.Classmate}, 60)
	a.Clock.Advance(untilHoliday)
	getReport := func(pupil models.Pupil, query string) *handlertest.Response {
		return a.SignInAdult(a.Admin).Get(ui.PupilPath(pupil.ID, "/report"+query))
	}
	getReport(a.Pupil, "").AssertText("to 10 Apr 2026", "Homework finished: 1 of 2.").AssertTextIn(".term-report-steps", "Adding decimals")
	expectedLevels := getReport(a.Classmate, "").AssertText("Level in each strand").GetText(".term-report-strands")

	a.Clock.Advance(untilTerm2 - untilHoliday)
	a.CompleteTasks(t, a.Pupil, skill, 14, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Classmate, "", 12, testfixture.AnswerIncorrectly)
	getReport(a.Pupil, "").AssertText("Term 2, 2026", "Matilda learnt 1 new skill.").AssertTextIn(".term-report-skills", "Adding decimals")
	getReport(a.Pupil, "?term=2026-1").AssertTextIn(".term-report-steps", "Adding decimals").AssertAbsent("new skill")

	a.Clock.Advance(300 * handlertest.Day)
	a.Write(t, func(tx *models.Tx) error {
		moved := a.Classmate
		moved.ClassID, moved.Year = a.OtherClass.ID, 6
		return errors.Join(tx.MovePupil(models.NewOperatorActor(), a.Classmate, a.OtherClass), tx.UpdatePupil(moved))
	})
	getReport(a.Classmate, "?term=2026-1").AssertTextIn(".term-report header", "5 Banksia").AssertTextIn(".term-report-strands", expectedLevels)
}

func TestClassThatStartedInHolidaysOpensWithThem(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Clock.Advance(untilHoliday)
	a.AnswerUntilDiagnosed(t, a.Pupil, "compare-decimals", buggyrules.LongerIsLarger)
	parent, path := a.SignInAdult(a.Parent), ui.PupilPath(a.Pupil.ID, "/report")
	parent.Get(path).AssertTextIn(".term-report header", "Term 1, 2026 and the holidays").AssertText("Matilda may think that", "Five minutes together")
	parent.Get(path + "?term=2026-1").AssertText("did not practise").AssertAbsent("may think")
}

func TestClassPrintsInEachFamilysLanguage(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Write(t, func(tx *models.Tx) error {
		return tx.SetHomeLanguage(models.NewOperatorActor(), []int64{a.Pupil.ID}, "ar")
	})
	page := openComments(a, a.Teacher).AssertText("Family reads Arabic")
	submitComments(page, "approve", a.Pupil, page.GetText(selectBox(a.Pupil))+" <b>Welcome</b>.").FollowRedirect()
	printout := openComments(a, a.Teacher).SubmitForm(".report-comments", handlertest.Fields{"action": "print"}).FollowRedirect().
		AssertTextIn(`.term-report[lang=en-AU]`, "Jarrah Walker").AssertText("1 report will print without a comment")
	if actual := printout.GetText(`.term-report[lang=ar][dir=rtl] .term-report-comment bdi[dir=auto]`); actual != "<b>Welcome</b>." {
		t.Errorf("untranslated text = %q, expected only the teacher's own sentence", actual)
	}
	printout.FollowLink(`.chips a:contains("All in English")`).AssertTextIn(".term-report-comment", "Matilda has no practice recorded")
}

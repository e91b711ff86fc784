package browsertest

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
	"foothold/views/ui"
)

// phoneHeight is that of the smallest common phone, at PhoneWidth.
const phoneHeight = 667

// termBrowser drives a server that runs in this process, so that the test sets its clock. The term is Term 2 of 2026.
type termBrowser struct {
	*Browser
	school    *testfixture.School
	serverURL string
}

func openTermBrowser(t *testing.T) termBrowser {
	app := handlertest.NewAppWithSchool(t, testfixture.NewAt(t, database.Options{Dir: t.TempDir()}))
	server := httptest.NewServer(app.Server)
	t.Cleanup(server.Close)
	return termBrowser{Open(t), app.School, server.URL}
}

// advanceClock moves the clock to 9 am on weekday of the term's weekNumber. Week 0 is in the holidays.
func (b termBrowser) advanceClock(weekNumber int, weekday time.Weekday) {
	location, err := time.LoadLocation("Australia/Sydney")
	testfixture.Must(b.t, err)
	target := time.Date(2026, time.April, 26+7*(weekNumber-1)+int(weekday), 9, 0, 0, 0, location)
	b.school.Clock.Advance(target.Sub(b.school.Clock.Now()))
}

// signOut leaves the browser with no cookie, on the server's origin.
func (b termBrowser) signOut() {
	b.callDevTools(network.ClearBrowserCookies, cdp.Empty{})
}

func (b termBrowser) signInAdult(user models.User) {
	b.t.Helper()
	b.signOut()
	b.Visit(b.serverURL + "/sign-in")
	b.signInAs(user.Email)
	b.AssertText("Sign out")
}

// signInPupil opens path while signed out, and signs in on the page that it leads to.
func (b termBrowser) signInPupil(pupil models.Pupil, path string) {
	b.t.Helper()
	b.signOut()
	b.Visit(b.serverURL + path)
	b.Fill("Class code", b.school.Class.Code)
	b.Fill("First name", pupil.GivenName)
	b.Fill("Secret", pupil.Secret)
	b.Press("Let’s go")
	b.AssertText("Not you?")
}

func (b termBrowser) assertTextIn(selector string, expected ...string) {
	b.t.Helper()
	actual := b.GetText(selector)
	for _, text := range expected {
		if !strings.Contains(actual, text) {
			b.t.Errorf("text of %s = %q, expected it to contain %q", selector, actual, text)
		}
	}
}

// finishWork has pupil practise with strategy until their open work is finished.
func (b termBrowser) finishWork(pupil models.Pupil, strategy testfixture.AnswerStrategy) {
	b.t.Helper()
	const batchSize, maxTaskCount = 5, 80
	for range maxTaskCount / batchSize {
		b.school.CompleteTasks(b.t, pupil, "", batchSize, b.school.DelayAnswers(strategy))
		work, err := b.school.NewProgressService().ListDueWork(b.t.Context(), pupil)
		testfixture.Must(b.t, err)
		if work[pupil.ID][0].IsDone() {
			return
		}
	}
	b.t.Fatalf("%s has not finished after %d tasks", pupil.GivenName, maxTaskCount)
}

func TestEachRoleFollowsAPlannedTerm(t *testing.T) {
	t.Parallel()
	b := openTermBrowser(t)
	matilda, jarrah := b.school.Pupil, b.school.Classmate
	strategies := map[int64]testfixture.AnswerStrategy{matilda.ID: testfixture.AnswerUpToYear(5), jarrah.ID: testfixture.AnswerUpToYear(2)}

	b.advanceClock(0, time.Wednesday)
	classWork := b.planTerm()
	firstSkill, firstLink := curriculum.Builtin().Skill(classWork[0].Skills[0]), ui.WorkLinkPath(classWork[0].ID)
	b.signInPupil(matilda, firstLink)
	b.AssertNoText(firstSkill.Name)
	b.signInAdult(b.school.Parent)
	b.assertTextIn("#child-1", "Matilda has not started yet", "No homework is due")

	b.advanceClock(1, time.Monday)
	b.signInAdult(b.school.Parent)
	b.assertTextIn("#child-1 .due-work", "Due Friday", firstSkill.Name)
	b.signInPupil(matilda, firstLink)
	b.AssertText(firstSkill.Name)
	b.Press("Start")
	b.GetText("#answer-form")
	b.finishWork(matilda, strategies[matilda.ID])
	b.Visit(firstLink)
	b.AssertText("Done!")

	b.advanceClock(1, time.Thursday)
	b.finishWork(jarrah, strategies[jarrah.ID])
	b.signInAdult(b.school.Teacher)
	b.AssertText("Jarrah Walker") // who needs the teacher, with no click
	b.AssertNoText("Matilda")
	b.Visit(ui.ClassPath(b.school.Class.ID, "/work"))
	b.assertTextIn("#week-1", "This week", "2 of 2 finished")
	b.signInAdult(b.school.Parent)
	b.assertTextIn("#child-1 .due-work", "Finished")

	b.advanceClock(2, time.Monday)
	b.assertReplacementWork(curriculum.Builtin().Skill(classWork[1].Skills[0]))
	for weekNumber := 2; weekNumber <= 9; weekNumber++ {
		b.advanceClock(weekNumber, time.Tuesday)
		for _, pupil := range []models.Pupil{matilda, jarrah} {
			b.school.CompleteTasks(t, pupil, "", 20, b.school.DelayAnswers(strategies[pupil.ID]))
		}
	}

	b.advanceClock(10, time.Monday)
	b.assertSchoolPage()
	b.assertTermReport()
	b.assertChildrenFitPhone()
}

// planTerm sets week 1's work in two clicks from sign-in, fills the other weeks, and gives Classmate other work in
// week 2. It returns the class's work in the order of the weeks.
func (b termBrowser) planTerm() []models.Assignment {
	b.signInAdult(b.school.Teacher)
	b.Press("Set next week’s work")
	b.Press("Set the work")
	b.AssertText("Term 2, 2026")
	b.Press("Ready-made sequence")
	b.Press("Fill")
	b.AssertText("weeks are planned")
	classWork, err := b.school.Store.Read(b.t.Context()).ListAssignments(b.school.Teacher.Actor(), b.school.Class.ID, b.school.Clock.Now())
	testfixture.Must(b.t, err)
	if len(classWork) != 10 {
		b.t.Fatalf("assignment count = %d, expected one for each of 10 weeks", len(classWork))
	}
	b.Click("#week-2 .plan-add")
	b.Fill("Who is it for?", b.school.Classmate.Name())
	b.Press("In place of the class’s work")
	b.Click("[value=tenths]")
	b.Press("Set the work")
	b.assertTextIn("#week-2", "For Jarrah Walker, in place of the class’s work")
	return classWork
}

func (b termBrowser) assertReplacementWork(classSkill *item.Skill) {
	ownSkill := curriculum.Builtin().Skill("tenths")
	b.signInPupil(b.school.Classmate, "/")
	b.Visit(ui.PupilHomePath)
	if actual := b.GetText("#set-for-you"); !strings.Contains(actual, ownSkill.Name) || strings.Contains(actual, classSkill.Name) {
		b.t.Errorf("Jarrah's work = %q, expected %q in place of %q", actual, ownSkill.Name, classSkill.Name)
	}
	b.signInAdult(b.school.Parent)
	b.assertTextIn("#child-1 .due-work", classSkill.Name)
}

// assertSchoolPage checks that OtherTeacher finds Classmate only once they are a leader.
func (b termBrowser) assertSchoolPage() {
	leader := b.school.OtherTeacher
	b.signInAdult(leader)
	b.Press("School")
	b.AssertText(b.school.OtherClass.Name)
	b.AssertNoText(b.school.Class.Name)
	b.AssertNoText("Jarrah")

	leader.IsLeader = true
	b.school.Write(b.t, func(tx *models.Tx) error { return tx.UpdateUser(leader) })
	b.Visit("/teacher/school")
	b.assertTextIn("#levels", "Year 5")
	b.assertTextIn("#use", b.school.Class.Name)
	if actual := b.GetText("#behind"); !strings.Contains(actual, "Jarrah Walker") || !strings.Contains(actual, "Well below year level") {
		b.t.Errorf("pupils who are falling behind = %q, expected Jarrah, well below year level", actual)
	}
	b.Press("Jarrah Walker")
	b.AssertText("Jarrah is working on earlier years’ maths")
}

// assertTermReport checks that Pupil's parent sees a comment only once the teacher has approved it. Pupil knows
// all of Year 5 halfway through it.
func (b termBrowser) assertTermReport() {
	const comment = "Matilda explains each step to the class."
	reportPath := ui.PupilPath(b.school.Pupil.ID, "/report")
	b.signInAdult(b.school.Parent)
	b.Visit(reportPath)
	b.AssertText("Term 2", "Matilda is ahead of the level for Year 5")
	b.AssertNoText("Teacher’s comment")

	b.signInAdult(b.school.Teacher)
	b.Visit(ui.ClassPath(b.school.Class.ID, "/reports"))
	b.Press("Term reports")
	b.Fill("Comment for Matilda Nguyen", comment)
	b.Click(`[aria-label="Approve: Matilda Nguyen"]`)
	b.AssertText("1 of 2 approved")

	b.signInAdult(b.school.Parent)
	b.assertTextIn("#child-1", "Matilda is ahead of the level for Year 5")
	b.Visit(reportPath)
	b.AssertText("Teacher’s comment", comment)
}

// assertChildrenFitPhone checks in each language that a child who needs help fits one screen, below the masthead.
func (b termBrowser) assertChildrenFitPhone() {
	b.signInAdult(b.school.OtherParent)
	b.Do(chromedp.EmulateViewport(PhoneWidth, phoneHeight))
	for _, language := range locale.ListLanguages() {
		b.Visit(ui.AddLanguageParameter("/parent", language))
		ctx := locale.WithLanguage(b.t.Context(), language)
		b.assertTextIn("#child-2", locale.Translate(ctx, "Five minutes together"), locale.Translate(ctx, "Homework"))
		height := Evaluate[float64](b.Browser, `document.querySelector(".masthead").offsetHeight + document.querySelector("#child-2").offsetHeight`)
		if height > phoneHeight {
			b.t.Errorf("%s: height of the masthead and one child = %v, expected at most %d", language.Tag(), height, phoneHeight)
		}
		b.SaveScreenshot(fmt.Sprint("parent-", language.Tag()))
	}
}

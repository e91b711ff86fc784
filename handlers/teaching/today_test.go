package teaching_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func listTexts(page *handlertest.Response, selector string) []string {
	return page.Find(selector).Map(func(_ int, element *goquery.Selection) string { return strings.TrimSpace(element.Text()) })
}

func assertTexts(t *testing.T, page *handlertest.Response, selector string, expected ...string) {
	t.Helper()
	if actual := listTexts(page, selector); !slices.Equal(actual, expected) {
		t.Errorf("%s: texts of %s = %q, expected %q", page.RequestLine, selector, actual, expected)
	}
}

func assertCompleteSteps(t *testing.T, page *handlertest.Response, expectedIDs ...string) {
	t.Helper()
	assertTexts(t, page, "main h2", "Three steps to your first lesson")
	actualIDs := page.Find("#first-steps .complete").Map(func(_ int, step *goquery.Selection) string { return step.AttrOr("id", "") })
	if !slices.Equal(actualIDs, expectedIDs) {
		t.Errorf("%s: complete steps = %q, expected %q", page.RequestLine, actualIDs, expectedIDs)
	}
}

func followLink(page *handlertest.Response, text string) *handlertest.Response {
	return page.Client.Get(page.Find(`main a:contains("`+text+`")`).AttrOr("href", "/missing")).AssertStatus(http.StatusOK)
}

func TestFirstLessonStepsFollowClassState(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ArchiveClass()
	teacher := a.SignInAdult(a.Teacher)
	page := teacher.Get("/teacher")
	assertTexts(t, page, "#first-steps h3", "Add your pupils", "Print the sign-in cards", "Children sign in, or plan the term")
	created := page.ClickButton("Make class", handlertest.Fields{"name": "6 Gum", "year": "6"})
	classPath, page := created.Location(), created.FollowRedirect()
	assertCompleteSteps(t, page)
	teacher.Get(classPath + "/pupils/cards").AssertText("No cards yet")

	page = page.ClickButton("Add pupils", handlertest.Fields{"names": "Ava Singh\nBen Li"}).FollowRedirect().AssertText("2 children so far")
	assertCompleteSteps(t, page, "step-1")
	assertCompleteSteps(t, followLink(followLink(page, "Sign-in cards"), "Back to 6 Gum"), "step-1", "step-2")

	pupils, err := a.Store.Read(t.Context()).ListPupils(a.Teacher.Actor(), models.IsTeacher)
	testfixture.Must(t, err)
	ava := pupils[slices.IndexFunc(pupils, func(pupil models.Pupil) bool { return pupil.GivenName == "Ava" })]
	a.SignInPupil(ava)
	assertCompleteSteps(t, teacher.Get(classPath).AssertText("Signed in so far: 1 of 2"), "step-1", "step-2", "step-3")
	teacher.Get("/teacher").AssertText("Three steps to a first lesson")

	a.CompleteTasks(t, ava, "addition-facts", 1, testfixture.AnswerCorrectly)
	teacher.Get(classPath).AssertText("Who needs you").AssertAbsent("Three steps")
	teacher.Get("/teacher").AssertAbsent("Three steps")
}

func TestAssignmentCompletesLastStep(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	assertCompleteSteps(t, a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "")), "step-1", "step-3")
}

func TestTodayListsSectionsInOrderOfUrgency(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	for _, pupil := range []models.Pupil{a.Pupil, a.Classmate} {
		a.CompleteTasks(t, pupil, "addition-facts", 3, testfixture.AnswerIncorrectly)
	}
	path := ui.ClassPath(a.Class.ID, "")
	page := a.SignInAdult(a.Teacher).Get(path).
		AssertTextIn("#this-week", "The whole class · due Friday").AssertTextIn("#this-week", "0 of 2 finished")
	assertTexts(t, page, "main h2", "Who needs you", "Right now", "This week’s work", "Small groups to reteach", "Skill by skill")
	assertTexts(t, page, "#live .reasons summary", "Missed the last 3 questions.", "Missed the last 3 questions.")
	assertTexts(t, a.SignInAdult(a.Teacher).WithHtmx().Get(path), "h2", "Who needs you", "Right now")

	a.Clock.Advance(13 * handlertest.Day)
	page = a.SignInAdult(a.Teacher).Get(path).AssertTextIn("#this-week", "Nothing is set")
	assertTexts(t, page, "main h2", "Who needs you", "This week’s work", "Small groups to reteach", "Skill by skill")

	a.ArchiveClass()
	assertTexts(t, a.SignInAdult(a.Teacher).Get(path), "main h2", "Skill by skill")
	a.SignInAdult(a.Teacher).WithHtmx().Get(path).AssertRedirect(path)
}

func TestTeacherHomeNamesEveryAtRiskPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	for _, pupil := range a.AddPupils(t, 11, func(index int) models.Pupil { return models.Pupil{GivenName: fmt.Sprintf("Child%02d", index), Year: 5} }) {
		a.CompleteTasks(t, pupil, "addition-facts", 3, testfixture.AnswerIncorrectly)
	}
	page := a.SignInAdult(a.Teacher).Get("/teacher").AssertText("11 pupils need you")
	assertTexts(t, page, ".own-class > .needs summary", slices.Repeat([]string{"Missed the last 3 questions."}, 10)...)
	assertTexts(t, page, ".own-class > details > summary", "1 more child: Child10")
	assertTexts(t, page, fmt.Sprintf(".own-class [href=%q]", ui.ClassPath(a.Class.ID, "/work/next")), "Set next week’s work: 5 Banksia")
}

func TestPagesHighlightTheirTab(t *testing.T) {
	a := handlertest.NewApp(t)
	admin := a.SignInAdult(a.Admin)
	for basePath, pagesByTab := range map[string]map[string][]string{
		ui.ClassPath(a.Class.ID, ""): {
			"Today": {"", "/live", "/misconceptions", "/reported"}, "Plan": {"/work", "/work/worksheet"}, "Checks": {"/checks", "/checks/evaluation"},
			"Reports": {"/reports", "/facts", "/certificates"}, "Pupils": {"/pupils", "/groups", "/settings", "/roster", "/conversations"},
		},
		ui.PupilPath(a.Pupil.ID, ""): {
			"Summary": {""}, "Skill map": {"/skills/tenths", "/facts"}, "Answers": {"/sittings"}, "Term report": {"/certificate"},
			"Sign-in and details": {"/settings", "/data"},
		},
		"/admin": {"People": {""}, "Settings": {"/school", "/leavers"}, "Platforms": {"/platforms"}, "Backups": {"/backups"}, "Activity log": {"/log"}, "Advanced": {"/model/tenths", "/accuracy"}},
	} {
		for tab, pages := range pagesByTab {
			for _, suffix := range pages {
				page := admin.Get(basePath + suffix)
				assertTexts(t, page, ".tabs [aria-current]", tab)
				if actual := page.Find(".tabs a").Length(); actual != len(pagesByTab) {
					t.Errorf("%s: tab count = %d, expected %d", page.RequestLine, actual, len(pagesByTab))
				}
			}
		}
	}
}

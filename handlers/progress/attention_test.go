package progress_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// listAttentionPages returns every page that says whether Pupil needs an adult.
func listAttentionPages(a *handlertest.App) (pages []*handlertest.Response) {
	teacher, parent := a.SignInAdult(a.Teacher), a.SignInAdult(a.Parent)
	for _, page := range []string{"", "/reports?report=pupils"} {
		pages = append(pages, teacher.Get(ui.ClassPath(a.Class.ID, page)))
	}
	return append(pages, teacher.Get("/teacher"), teacher.Get(ui.PupilPath(a.Pupil.ID, "")), parent.Get("/parent"))
}

// assertReasonOnEveryPage asserts that every page has the text expected, and that the projector does not name Pupil.
func assertReasonOnEveryPage(a *handlertest.App, expected string) {
	a.T.Helper()
	for _, page := range listAttentionPages(a) {
		page.AssertText(expected)
	}
	a.GetLivePage("/projector").AssertAbsent("Matilda", expected)
}

func assertReasonOnNoPage(a *handlertest.App, texts ...string) {
	a.T.Helper()
	for _, page := range listAttentionPages(a) {
		page.AssertAbsent(texts...)
	}
}

func TestPagesAgreeOnPupilFailingPlacement(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "", 6, testfixture.AnswerIncorrectly)
	assertReasonOnEveryPage(a, "Missed the last 6 questions while finding their level")
}

func TestPagesAgreeOnFailureStreakUntilItLapses(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "addition-facts", 3, testfixture.AnswerIncorrectly)
	assertReasonOnEveryPage(a, "Missed the last 3 questions")
	a.Clock.Advance(handlertest.Day)
	assertReasonOnNoPage(a, "Missed the last")
}

func TestSteppedDownPupilStaysListedUntilTheyManageTheirYear(t *testing.T) {
	const steppedDownText = "Still getting most answers wrong, apart from easier work"
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "", 40, testfixture.AnswerUpToYear(3))
	for range 3 {
		a.Clock.Advance(handlertest.Day)
		a.CompleteTasks(t, a.Pupil, "addition-facts", 10, testfixture.AnswerCorrectly)
		assertReasonOnEveryPage(a, steppedDownText)
	}
	a.GetLivePage("").AssertTextIn(".stuck-now", "Matilda")
	a.CompleteTasks(t, a.Pupil, "multiply-two-digit", 4, testfixture.AnswerCorrectly)
	assertReasonOnNoPage(a, steppedDownText)
}

func TestPreviousYearsWorkDoesNotClearFailuresOnOwnYear(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "multiply-two-digit", 20, testfixture.AnswerUpToYear(4))
	a.CompleteTasks(t, a.Pupil, "times-tables", 10, testfixture.AnswerCorrectly)
	assertReasonOnEveryPage(a, "Still getting most answers wrong, apart from easier work")
}

func TestPagesAgreeOnPupilFailingSetWork(t *testing.T) {
	const skill, expected = "multiply-two-digit", "Getting most set work wrong on"
	a := handlertest.NewApp(t)
	a.AssignSkills("", handlertest.FixtureFriday, skill)
	a.CompleteTasks(t, a.Pupil, "", 30, func(q item.Question) string {
		if q.Skill == skill {
			return testfixture.AnswerIncorrectly(q)
		}
		return q.Key
	})
	assertReasonOnEveryPage(a, expected)
	a.GetPlanPage().AssertText("1 stuck")
	a.GetFirstAssignmentPage().AssertTextIn(`#results tr:contains("Matilda")`, "Stuck").ClickButton("Remove", nil)
	assertReasonOnNoPage(a, expected)
}

// answerDaily has each of pupils answer one question on each of the next dayCount days.
func answerDaily(t *testing.T, a *handlertest.App, dayCount int, pupils ...models.Pupil) {
	t.Helper()
	for range dayCount {
		a.Clock.Advance(handlertest.Day)
		for _, pupil := range pupils {
			a.CompleteTasks(t, pupil, "addition-facts", 1, testfixture.AnswerCorrectly)
		}
	}
}

func TestPagesAndEmailAgreeOnPupilWhoHasStopped(t *testing.T) {
	a := handlertest.NewApp(t).EnableMail()
	a.ConfirmAddress(a.Parent)
	answerDaily(t, a.App, 3, a.Pupil, a.Classmate)
	answerDaily(t, a.App, 9, a.Classmate)
	assertReasonOnEveryPage(a.App, "No practice for 9 days")
	a.SendWeekly()
	if email := a.AssertNewEmails(a.Parent.Email, 1)[0]; !strings.Contains(email.Text, "No practice for 9 days") {
		t.Errorf("the weekly email does not report the absence:\n%s", email.Text)
	}
	answerDaily(t, a.App, 1, a.Pupil)
	assertReasonOnNoPage(a.App, "No practice for")
}

func TestHolidayListsNobody(t *testing.T) {
	a := handlertest.NewApp(t)
	answerDaily(t, a, 5, a.Pupil, a.Classmate)
	a.Clock.Advance(42 * handlertest.Day)
	assertReasonOnNoPage(a, "No practice for")
	answerDaily(t, a, 2, a.Classmate)
	assertReasonOnNoPage(a, "No practice for")
}

func TestNewPupilIsListedOnlyAfterAWeekOfLessons(t *testing.T) {
	const expected = "Has not started, though the others have"
	a := handlertest.NewApp(t)
	answerDaily(t, a, 8, a.Classmate)
	assertReasonOnEveryPage(a, expected)
	a.AddPupils(t, 1, func(int) models.Pupil { return models.Pupil{GivenName: "Newcomer", Year: 5} })
	answerDaily(t, a, 2, a.Classmate, a.Pupil)
	assertReasonOnNoPage(a, expected)
}

func TestLeaverAndArchivedClassHaveNoReasons(t *testing.T) {
	for _, statement := range []string{"UPDATE pupils SET archived = TRUE", "UPDATE classes SET archived = TRUE"} {
		options := testfixture.NewDatabaseOptions(t)
		a := handlertest.NewAppWithSchool(t, testfixture.NewAt(t, options))
		a.CompleteTasks(t, a.Pupil, "", 6, testfixture.AnswerIncorrectly)
		testfixture.ExecSQL(t, options, statement)
		for _, path := range []string{"/teacher", ui.ClassPath(a.Class.ID, "/reports?report=pupils"), ui.PupilPath(a.Pupil.ID, "")} {
			a.SignInAdult(a.Teacher).Get(path).AssertAbsent("Missed the last")
		}
		a.SignInAdult(a.Parent).Get("/parent").AssertAbsent("Missed the last")
	}
}

func TestSummaryGivesEachActivityAndAnswerOnce(t *testing.T) {
	const skill = "compare-fractions"
	a := handlertest.NewApp(t)
	a.AssignSkills("", handlertest.FixtureFriday, skill)
	random := rand.New(rand.NewPCG(1, 2))
	for failureCount := 0; failureCount < 6; {
		q := curriculum.Builtin().Skill(skill).GenerateQuestion(random, 2)
		if answer := testfixture.AnswerWithMisconception("compares-tops-only")(q); answer != q.Key {
			a.Clock.Advance(time.Minute)
			a.AnswerQuestion(t, a.Pupil, q, answer)
			failureCount++
		}
	}
	page := a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("Finding it hard just now", "Finding set work hard", "A mix-up to watch for")
	for selector, minCount := range map[string]int{".summary .notice": 1, ".summary .own-answer": 2} {
		texts := page.Find(selector).Map(func(_ int, element *goquery.Selection) string { return element.Text() })
		if slices.Sort(texts); len(texts) < minCount || len(slices.Compact(slices.Clone(texts))) != len(texts) {
			t.Errorf("%s = %q, expected at least %d and no duplicate", selector, texts, minCount)
		}
	}
}

package progress_test

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers/handlertest"
	"foothold/internal/answer"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestGuardianTeacherAndPupilSeeSameStatus(t *testing.T) {
	a := handlertest.NewApp(t)
	a.SignInAdult(a.Parent).Get("/parent").AssertText("Matilda has not started yet")
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "")).AssertText("Three steps to your first lesson")

	a.CompleteTasks(t, a.Pupil, "tenths", 10, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Pupil, "compare-decimals", 40, testfixture.AnswerWithMisconception("longer-is-larger"))

	a.SignInAdult(a.Parent).Get("/parent").AssertTextIn("#child-1 .home-step .status", "Stuck").AssertText("Matilda may think that")
	parent := a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("Stuck on “Comparing decimals”", "Matilda may think that", "Five minutes together")
	teacher := a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "")).AssertText("Who needs you", "Matilda may think that")
	pupil := a.SignInPupil(a.Pupil).Get("/practice/skills").AssertAbsent("Stuck", "may think")
	for _, c := range []struct {
		page               *handlertest.Response
		selector, expected string
	}{
		{parent, `.stuck-card:has([href$="/compare-decimals"]) .status`, "Stuck"},
		{teacher, `td [href$="/pupils/1/skills/compare-decimals"]`, "Stuck"},
		{pupil, `li:has([value="compare-decimals"]) .status`, "Let’s get some help"},
		{parent, `details:has([href$="/tenths"]) .status`, "Secure"},
		{teacher, `td [href$="/pupils/1/skills/tenths"]`, "Secure"},
		{pupil, `li:has([value="tenths"]) .status`, "Secure"},
	} {
		if actual := c.page.GetText(c.selector); !strings.Contains(actual, c.expected) {
			t.Errorf("%s: text of %s = %q, expected %q", c.page.RequestLine, c.selector, actual, c.expected)
		}
	}
}

func TestDisplayedUpdateArithmeticEvaluatesCorrectly(t *testing.T) {
	a := handlertest.NewApp(t)
	for _, strategy := range []testfixture.AnswerStrategy{testfixture.AnswerCorrectly, testfixture.AnswerIncorrectly, testfixture.AnswerCorrectly, testfixture.AnswerCorrectly} {
		a.CompleteTasks(t, a.Pupil, "tenths", 4, strategy)
		a.Clock.Advance(9 * 24 * time.Hour)
	}
	page := a.SignInAdult(a.Parent).Get(ui.EstimatePath(a.Pupil.ID, "tenths")).AssertText("Fade, after", "Weigh it")
	page.Find(".arithmetic dd").Each(func(_ int, line *goquery.Selection) {
		left, right, _ := strings.Cut(line.Text(), " = ")
		expression, err := answer.ParseExpression(left)
		testfixture.Must(t, err)
		exact, err := expression.Evaluate()
		testfixture.Must(t, err)
		displayed, err := strconv.ParseFloat(strings.Split(right, ",")[0], 64)
		testfixture.Must(t, err)
		if actual, _ := exact.Float64(); math.Abs(actual-displayed) > 0.001 {
			t.Errorf("displayed %s, but the expression evaluates to %.4f", line.Text(), actual)
		}
	})
}

package browsertest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum/item"
	"foothold/internal/simulate"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
)

// pupilBrowser answers questions in the browser. It reads the keys from the server's database.
type pupilBrowser struct {
	*Browser
	store   *models.Store
	pupilID int64
}

func newPupilBrowser(b *Browser, dataDirectory string, pupilID int64) pupilBrowser {
	return pupilBrowser{b, testfixture.Open(b.t, database.Options{Dir: dataDirectory}), pupilID}
}

// skipButton is on the screen only during a lesson, which may precede any question of a study session.
const skipButton = "[name=action][value=skip]"

// skipLesson skips the lesson that is on the screen, if there is one.
func (b *Browser) skipLesson() {
	b.t.Helper()
	if b.HasElement(skipButton) {
		b.Click(skipButton)
	}
}

// getQuestion returns the stored question that is on the screen, after skipping any lesson.
func (p pupilBrowser) getQuestion() models.Question {
	p.t.Helper()
	p.skipLesson()
	p.GetText("#answer-form")
	questionID, err := strconv.ParseInt(Evaluate[string](p.Browser, `document.querySelector("#answer-form").getAttribute("action").split("/").pop()`), 10, 64)
	testfixture.Must(p.t, err)
	return p.getStoredQuestion(questionID)
}

func (p pupilBrowser) getStoredQuestion(questionID int64) models.Question {
	p.t.Helper()
	question, err := p.store.Read(p.t.Context()).GetQuestion(p.pupilID, questionID)
	testfixture.Must(p.t, err)
	return question
}

// formatValueSelector returns the selector of the elements with the attribute value. Go's %q is unsuitable, because CSS
// has no \u escape.
func formatValueSelector(value string) string {
	return `[value="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"]`
}

// clickAnswer enters submittedAnswer to q, of any kind, by clicks only and without submitting it.
func (b *Browser) clickAnswer(q item.Question, submittedAnswer string) {
	b.t.Helper()
	switch fields := q.FormatFields(submittedAnswer); q.Body.Kind {
	case item.KindTyped, item.KindOpen:
		if len(q.Keypad()) == 0 { // The device's keyboard is used.
			b.Do(chromedp.SendKeys(".typed input", fields[0]))
		}
		for _, text := range matchKeypadTexts(q.Keypad(), fields[0]) {
			b.Click(".keypad " + formatValueSelector(text))
		}
	case item.KindSolve:
		b.enterLines(fields...)
	case item.KindColumns:
		b.enterColumns(q, fields[0])
	default:
		for _, selector := range listControlSelectors(q.Body, fields) {
			b.Click(selector)
		}
	}
}

// enterAnswer calls clickAnswer on the question that is on the screen.
func (p pupilBrowser) enterAnswer(strategy testfixture.AnswerStrategy) {
	p.t.Helper()
	q := p.getQuestion().Task.Question
	p.clickAnswer(q, strategy(q))
}

func (p pupilBrowser) submitAnswer(strategy testfixture.AnswerStrategy) {
	p.t.Helper()
	p.enterAnswer(strategy)
	p.Press("Check")
}

// skipTask presses "I don't know" until the task is finished.
func (p pupilBrowser) skipTask() {
	p.t.Helper()
	for p.skipLesson(); p.HasElement("#answer-form"); {
		p.Press("I don’t know")
	}
}

// advanceToNextTask moves from a finished task to the next, and restarts skill if the study session ends.
func (p pupilBrowser) advanceToNextTask(skill item.SkillID) {
	p.t.Helper()
	p.Press("Next")
	if !p.HasElement("#answer-form") {
		p.AssertText("All done")
		p.startSkill(skill)
	}
	p.skipLesson()
}

func (p pupilBrowser) startSkill(skill item.SkillID) {
	p.t.Helper()
	p.Visit("/practice/skills")
	p.Click(fmt.Sprintf(`details:has([name=skill][value=%q]) > summary`, skill))
	p.Click(fmt.Sprintf(`[name=skill][value=%q]`, skill))
	p.skipLesson()
}

// answerWithSelectableError returns an incorrect answer that the page has a control for: a labelled tick on a number
// line has none.
func answerWithSelectableError(q item.Question) string {
	if q.Body.Kind != item.KindNumberLine {
		return testfixture.AnswerIncorrectly(q)
	}
	incorrectAnswers := simulate.ListIncorrectAnswers(q)
	line := q.Body.Diagram.Line
	return incorrectAnswers[slices.IndexFunc(incorrectAnswers, func(candidate string) bool { return line.Ticks[line.FindTick(candidate)] == "" })]
}

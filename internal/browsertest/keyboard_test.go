package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
)

// Selectors of the elements that are expected to have the focus after an action.
const (
	nextButton  = "#next button"
	checkButton = ".moves .big"
	firstAnswer = "#answer-form :is(.typed input, .solve-lines [autofocus], .columns-grid .current, [type=radio]:not(.plot-points *), [data-origin], [type=checkbox], [data-first-control], .order-pool .tile:enabled)"
)

// sendKeys sends real key events to the focused element.
func (b *Browser) sendKeys(keys string) {
	b.t.Helper()
	b.Do(chromedp.KeyEvent(keys))
}

// pressUntilFocused presses key until the focused element matches selector.
func (b *Browser) pressUntilFocused(key, selector string) {
	b.t.Helper()
	b.HasElement("main")
	for range 200 {
		if b.HasElement(":focus:is(" + selector + ")") {
			return
		}
		b.sendKeys(key)
	}
	b.t.Fatalf("%s was not focused after 200 key presses", selector)
}

// assertAnnouncementAndFocus waits until the live region contains announced, and the element that matches selector has
// visible focus.
func (b *Browser) assertAnnouncementAndFocus(announced, selector string) {
	b.t.Helper()
	b.waitForScript("an announcement and the focus", `
		return document.querySelector("#announcer[role=status]")?.textContent.includes(args[0])
			&& document.querySelector(args[1])?.matches(":focus-visible") && "moved";`, announced, selector)
}

// answerByKeyboard submits an answer, starting from the initial focus of a new screen.
func (p pupilBrowser) answerByKeyboard(strategy testfixture.AnswerStrategy) {
	p.t.Helper()
	q := p.getQuestion().Task.Question
	fields := q.FormatFields(strategy(q))
	switch q.Body.Kind {
	case item.KindTyped, item.KindOpen:
		p.sendKeys(strings.ReplaceAll(fields[0], "−", "-"))
	case item.KindSolve:
		p.clearLines()
		p.sendKeys(strings.ReplaceAll(fields[len(fields)-1], "−", "-"))
	case item.KindColumns:
		p.typeColumns(q, fields[0])
	case item.KindOrder:
		for index, field := range fields {
			p.pressUntilFocused(kb.Tab, ".order-pool "+formatValueSelector(field))
			p.sendKeys(" ")
			focus := firstAnswer
			if index == len(fields)-1 {
				focus = checkButton
			}
			p.assertAnnouncementAndFocus("Your order: "+strings.Join(fields[:index+1], ", "), focus)
		}
	case item.KindSelectAll, item.KindMatch, item.KindShade, item.KindClock, item.KindBuild, item.KindChart:
		selectors := listControlSelectors(q.Body, fields)
		if q.Body.Kind == item.KindSelectAll { // Tab reaches them in the order shown
			selectors = listControlSelectors(q.Body, slices.DeleteFunc(q.Body.Options, func(option string) bool { return !slices.Contains(fields, option) }))
		}
		for _, selector := range selectors {
			p.pressUntilFocused(kb.Tab, selector)
			p.sendKeys(" ")
		}
		p.pressUntilFocused(kb.Tab, checkButton)
	case item.KindPoints:
		p.selectPositionsByKeyboard(q.Body.GetSelectable(), fields)
	case item.KindPlot:
		p.plotByKeyboard(fields[0])
	default:
		p.pressUntilFocused(kb.ArrowDown, formatAnswerSelector(fields[0]))
		p.sendKeys(" ")
	}
	p.sendKeys(kb.Enter)
}

// startSkillByKeyboard starts a study session on skill.
func (p pupilBrowser) startSkillByKeyboard(skill item.SkillID) {
	p.t.Helper()
	p.Visit("/practice/skills")
	p.pressUntilFocused(kb.Tab, fmt.Sprintf(`details:has([name=skill][value=%q]) > summary`, skill))
	p.sendKeys(kb.Enter)
	p.pressUntilFocused(kb.Tab, fmt.Sprintf(`[name=skill][value=%q]`, skill))
	p.sendKeys(kb.Enter)
	p.skipLessonByKeyboard()
	p.assertAnnouncementAndFocus("", firstAnswer)
}

// skipLessonByKeyboard waits for a task, and skips it if it is a lesson.
func (p pupilBrowser) skipLessonByKeyboard() {
	p.t.Helper()
	if p.GetText("#answer-form"); p.HasElement(skipButton) {
		p.pressUntilFocused(kb.Tab, skipButton)
		p.sendKeys(kb.Enter)
	}
}

// advanceByKeyboard moves from the first question of a study session, which is finished, to the second.
func (p pupilBrowser) advanceByKeyboard() {
	p.t.Helper()
	p.sendKeys(kb.Enter)
	p.skipLessonByKeyboard()
	p.assertAnnouncementAndFocus("Question 2. ", firstAnswer)
}

func signInByKeyboard(t *testing.T) pupilBrowser {
	t.Helper()
	b, school, dataDirectory := openWithSchool(t)
	b.Visit(Serve(t, "--data", dataDirectory).URL)
	b.pressUntilFocused(kb.Tab, "[name=code]")
	b.sendKeys(school.Class.Code + kb.Tab + school.Pupil.GivenName + kb.Tab + school.Pupil.Secret + kb.Enter)
	b.AssertText("Hello, " + school.Pupil.GivenName)
	return pupilBrowser{b, school.Store, school.Pupil.ID}
}

func TestEachQuestionKindIsAnswerableByKeyboard(t *testing.T) {
	t.Parallel()
	pupil := signInByKeyboard(t)
	for kind, skill := range skillsByKind {
		pupil.showQuestion(skill, hasKind(kind))
		pupil.assertAnnouncementAndFocus("", firstAnswer)
		pupil.answerByKeyboard(answerWithSelectableError)
		pupil.assertAnnouncementAndFocus("Not yet", firstAnswer)
		pupil.answerByKeyboard(testfixture.AnswerCorrectly)
		pupil.assertAnnouncementAndFocus(pupil.GetText(".tutor.good"), nextButton)
	}
}

func TestTutorHelpIsOperableByKeyboard(t *testing.T) {
	t.Parallel()
	pupil := signInByKeyboard(t)
	pupil.startSkillByKeyboard("times-tables")
	pupil.replaceQuestion(pupil.getQuestion().ID, pupil.sampleQuestion("times-tables", isTypedWithScaffold))
	pupil.assertAnnouncementAndFocus("", firstAnswer)
	pupil.sendKeys("3/" + kb.Enter)
	pupil.assertAnnouncementAndFocus(pupil.GetText("#answer-form .notice"), firstAnswer)
	for _, step := range []struct{ action, announced, focus string }{
		{"hint", item.FormatSpeech(pupil.getQuestion().Task.Question.Hint), firstAnswer},
		{"dont-know", "smaller step", firstAnswer},
		{"dont-know", "one way to do it", nextButton},
	} {
		pupil.pressUntilFocused(kb.Tab, "[value="+step.action+"]")
		pupil.sendKeys(kb.Enter)
		pupil.assertAnnouncementAndFocus(step.announced, step.focus)
	}
	pupil.advanceByKeyboard()

	pupil.pressUntilFocused(kb.Tab, `[href="/practice/home"]`)
	pupil.sendKeys(kb.Enter)
	pupil.AssertText("You’re up to question 2 of 10")
	pupil.pressUntilFocused(kb.Tab, "a#next")
	pupil.sendKeys(kb.Enter)
	pupil.AssertText("Question 2 of 10")
}

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"foothold/internal/curriculum/item"
)

// clearLines empties the lines of a KindSolve question, and focuses the first.
func (b *Browser) clearLines() {
	b.t.Helper()
	b.waitForScript("empty lines", `
		const lines = [...document.querySelectorAll(".solve-lines input")];
		lines.forEach((line) => { line.value = ""; });
		lines[0]?.focus();
		return lines.length > 0 && "cleared";`)
}

// enterLines replaces the working with lines, by the keypad.
func (b *Browser) enterLines(lines ...string) {
	b.t.Helper()
	b.clearLines()
	for _, line := range lines {
		for _, character := range strings.NewReplacer(" ", "", "−", "-").Replace(line) {
			b.Click(".keypad " + formatValueSelector(string(character)))
		}
		b.Click(`.keypad [value="next"]`)
	}
}

func (b *Browser) assertLines(expected string) {
	b.t.Helper()
	b.waitForScript("the lines "+expected, `
		return [...document.querySelectorAll("#turn[data-ready] .solve-lines input")].map((line) => line.value).join("|") === args[0] && "equal";`, expected)
}

func TestSolvingKeepsItsLinesAndMarksTheFirstIncorrectOne(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.signInByCard(d.server.URL, d.school.Pupil)
	row := d.showQuestion("two-step-equations", hasKind(item.KindSolve))
	q := row.Task.Question
	q.Body.Display, q.Key, q.BuggyAnswers = "3x + 5 = 20", "x = 5", nil
	d.replaceQuestion(row.ID, q)

	d.enterLines("3x = 15", "x = 6")
	d.Do(chromedp.Reload())
	d.assertLines("3x=15|x=6|||")
	d.Tap(".moves .big")
	d.AssertText("Line 2 is the first to go wrong")
	d.GetText(`:has(> [aria-invalid="true"][aria-label="Line 2"]:focus)`)
	d.assertLines("3x=15|x=6|||")
	d.AssertAccessible("question-solve-mistake")
	for _, text := range []string{"", "5"} {
		d.Tap(fmt.Sprintf(".keypad [value=%q]", text))
	}
	d.assertLines("3x=15|x=5|||")

	// Without JavaScript, the page has the lines that were posted.
	d.callDevTools(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	d.Do(chromedp.Reload())
	d.GetText("html:not(.js) .solve-lines")
	d.pressUntilFocused(kb.Tab, `[aria-label="Line 2"]`)
	d.sendKeys(kb.End + kb.Backspace + "5" + kb.Enter)
	d.GetText(".tutor.good")
}

package browsertest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/written"
)

// cellEntry is the digits to enter in the cell that matches selector.
type cellEntry struct{ selector, digits string }

// listCellEntries splits submittedAnswer over the answer row of q, in the order of its method.
func listCellEntries(q item.Question, submittedAnswer string) (entries []cellEntry) {
	number, remainder, _ := strings.Cut(strings.ReplaceAll(submittedAnswer, "\u00a0", ""), " r ")
	whole, decimals, _ := strings.Cut(number, ".")
	for _, position := range q.Body.Columns.MustWork().ListInputs() {
		switch index := len(whole) - 1 - position.Exponent; {
		case position.Row == written.AnswerRow && 0 <= index && index < len(whole+decimals):
			entries = append(entries, cellEntry{formatAnswerCellSelector(position.Exponent), (whole + decimals)[index : index+1]})
		case position.Row == written.RemainderRow && remainder != "":
			entries = append(entries, cellEntry{`[aria-label="Remainder"]`, remainder})
		}
	}
	return entries
}

func formatAnswerCellSelector(exponent int) string {
	return fmt.Sprintf(`[aria-label="Answer, %s"]`, written.FormatColumnName(exponent))
}

func (b *Browser) enterColumns(q item.Question, submittedAnswer string) {
	b.t.Helper()
	for _, entry := range listCellEntries(q, submittedAnswer) {
		// The keypad fills the focused cell, and a script's click does not move the focus.
		b.waitForScript("a cell to focus", `document.querySelector(args[0]).focus(); return "focused";`, entry.selector)
		for _, digit := range entry.digits {
			b.Click(fmt.Sprintf(`.keypad [value="%c"]`, digit))
		}
	}
}

func (p pupilBrowser) typeColumns(q item.Question, submittedAnswer string) {
	p.t.Helper()
	for _, entry := range listCellEntries(q, submittedAnswer) {
		p.pressUntilFocused(kb.Tab, entry.selector)
		p.sendKeys(entry.digits)
	}
}

func (b *Browser) assertCells(expected string) {
	b.t.Helper()
	b.waitForScript("the cells "+expected, `
		return [...document.querySelectorAll("#turn[data-ready] .columns-grid input")].map((cell) => cell.value).join() === args[0] && "equal";`, expected)
}

func TestColumnsKeepEntriesAndMarkTheFirstMistake(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.signInByCard(d.server.URL, d.school.Pupil)
	q := d.showQuestion("add-regroup", hasKind(item.KindColumns)).Task.Question
	working := q.Body.Columns.MustWork()
	ones, tens := strconv.Itoa(working.Steps[0].Result%10), strconv.Itoa(working.Steps[1].Result%10)
	incorrectTens, blanks := strconv.Itoa((working.Steps[1].Result+5)%10), strings.Repeat(",", len(working.ListInputs())-3)

	// The keypad fills the ones and then the tens, and skips the carry between them.
	d.typeOnKeypad(ones + incorrectTens)
	d.Do(chromedp.Reload())
	d.assertCells(ones + ",," + incorrectTens + blanks)
	d.Tap(".moves .big")
	d.GetText(`:has(> [aria-invalid="true"]:focus` + formatAnswerCellSelector(1) + ")")
	d.AssertAccessible("question-columns-mistake")

	d.sendKeys(kb.ArrowUp + strconv.Itoa(working.Steps[1].CarryIn))
	d.Tap(formatAnswerCellSelector(1))
	d.sendKeys(kb.Backspace + tens)
	d.assertCells(fmt.Sprintf("%s,%d,%s%s", ones, working.Steps[1].CarryIn, tens, blanks))

	d.callDevTools(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	d.Do(chromedp.Reload())
	d.GetText("html:not(.js) .columns-grid")
	d.typeColumns(q, q.Key)
	d.sendKeys(kb.Enter)
	d.GetText(".tutor.good")
}

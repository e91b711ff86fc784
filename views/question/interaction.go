// Package question renders items: their text, their diagrams, and the input control and print form of each kind.
package question

import (
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/views/figure"
)

// interactionViews lists the view of every item.Kind.
var interactionViews = map[item.Kind]interactionView{
	item.KindClock:      clockView{},
	item.KindColumns:    columnsView{},
	item.KindTyped:      typedView{},
	item.KindChoice:     choiceView{},
	item.KindOrder:      orderView{},
	item.KindNumberLine: numberLineView{},
	item.KindSelectAll:  selectAllView{},
	item.KindMatch:      matchView{},
	item.KindMistake:    mistakeView{},
	item.KindShade:      shadeView{},
	item.KindChart:      chartView{},
	item.KindBuild:      buildView{},
	item.KindPoints:     pointsView{},
	item.KindPlot:       plotView{},
	item.KindSolve:      solveView{},
	item.KindOpen:       typedView{},
}

// interactionView renders one item.Kind. The exported function of the same name documents each part.
type interactionView interface {
	answerField(body item.ItemBody, field fieldState) templ.Component
	printedField(body item.ItemBody) templ.Component
	printedKey(q item.Question) templ.Component
	formatAttempt(submittedAnswer string) string
}

// fieldState is what an input control depends on, apart from the item body.
type fieldState struct {
	submittedAnswer string
	keypad          answer.Keypad
	entries         item.Entries
}

// renderWithView calls render with the view of body's kind. If body is invalid or its kind has no view,
// it returns a component that fails with that error.
func renderWithView(body item.ItemBody, render func(interactionView) templ.Component) templ.Component {
	if err := body.Validate(); err != nil {
		return templ.Raw("", err)
	}
	view, found := interactionViews[body.Kind]
	if !found {
		return templ.Raw("", fmt.Errorf("question kind %q is not in interactionViews", body.Kind))
	}
	return render(view)
}

// AnswerField renders the input control, which posts fields named "answer". submittedAnswer is a
// rejected answer to restore, and keypad has the keys to show for a typed answer.
func AnswerField(body item.ItemBody, submittedAnswer string, keypad answer.Keypad) templ.Component {
	return AnswerFieldWithEntries(body, submittedAnswer, keypad, item.Entries{})
}

// AnswerFieldWithEntries is AnswerField with the working that the pupil has entered so far, for a kind that has any.
func AnswerFieldWithEntries(body item.ItemBody, submittedAnswer string, keypad answer.Keypad, entries item.Entries) templ.Component {
	return renderWithView(body, func(view interactionView) templ.Component {
		return view.answerField(body, fieldState{submittedAnswer, keypad, entries})
	})
}

// PrintedField renders the space for an answer on a worksheet.
func PrintedField(body item.ItemBody) templ.Component {
	return renderWithView(body, func(view interactionView) templ.Component { return view.printedField(body) })
}

// RewordForPrint returns prompt as it reads on paper.
func RewordForPrint(prompt string) string { return strings.ReplaceAll(prompt, "Type ", "Write ") }

// PrintedKey renders what an answer sheet shows in addition to the key's text, if anything.
func PrintedKey(q item.Question) templ.Component {
	return renderWithView(q.Body, func(view interactionView) templ.Component { return view.printedKey(q) })
}

// FormatAttempt returns the sentence that reminds a pupil of submittedAnswer, or "" if kind has no view.
func FormatAttempt(kind item.Kind, submittedAnswer string) string {
	if view, found := interactionViews[kind]; found {
		return view.formatAttempt(submittedAnswer)
	}
	return ""
}

// textualAnswerView is embedded by the views whose answers can be stated in full as text.
type textualAnswerView struct{}

func (textualAnswerView) printedKey(item.Question) templ.Component { return templ.NopComponent }

func (textualAnswerView) formatAttempt(submittedAnswer string) string {
	return "You tried " + strings.ReplaceAll(submittedAnswer, item.PartSeparator, ", ") + "."
}

// illustratedKeyView is embedded by the views whose answers are given on a model.
type illustratedKeyView struct{}

func (illustratedKeyView) printedKey(q item.Question) templ.Component {
	return figure.Image(q.IllustrateKey())
}

package browsertest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/testfixture"
)

// listControlSelectors returns the controls to activate, in order, to enter fields as the answer to body. It is for
// the kinds without a keypad.
func listControlSelectors(body item.ItemBody, fields []string) (selectors []string) {
	if body.Kind == item.KindClock {
		return listClockSelectors(body, fields)
	}
	pieces := getStepperPieces(body)
	for index, field := range fields {
		switch {
		case pieces != nil:
			for count := 0; count < item.MaxPieceCount && pieces.FormatField(index, count) != field; count++ {
				selectors = append(selectors, fmt.Sprintf(`.stepper:nth-child(%d) button[value="1"]`, index+1))
			}
		case body.Chart != nil:
			for count := 0; count < body.Chart.Axis.CountSteps() && strconv.Itoa(body.Chart.Axis.ComputeLineValue(count)) != field; count++ {
				selectors = append(selectors, fmt.Sprintf(`.stepper:nth-child(%d) button[value="1"]`, index+1))
			}
		case body.Kind == item.KindOrder:
			selectors = append(selectors, ".order-pool "+formatValueSelector(field))
		case body.Kind == item.KindMatch:
			_, partner, _ := strings.Cut(field, item.PairSeparator)
			selectors = append(selectors, fmt.Sprintf(`.match-stems [value="%d"]`, index),
				fmt.Sprintf(`.match-partners [value="%d"]`, slices.Index(body.Options, partner)))
		default:
			selectors = append(selectors, formatAnswerSelector(field))
		}
	}
	return selectors
}

func formatAnswerSelector(field string) string { return "[name=answer]" + formatValueSelector(field) }

// getStepperPieces returns the pieces that body has a stepper for, or nil.
func getStepperPieces(body item.ItemBody) item.Pieces {
	if body.Shading != nil && body.Shading.Shape == item.ShapeGrid {
		return item.GridPieces()
	}
	return body.Pieces
}

// plotByKeyboard moves from the origin, which has the focus, to point.
func (p pupilBrowser) plotByKeyboard(point string) {
	p.t.Helper()
	var x, y int
	_, err := fmt.Sscanf(strings.ReplaceAll(point, "−", "-"), "(%d, %d)", &x, &y)
	testfixture.Must(p.t, err)
	p.pressUntilFocused(kb.Tab, "[data-origin]")
	p.sendKeys(" " + strings.Repeat(kb.ArrowRight, max(x, 0)) + strings.Repeat(kb.ArrowLeft, max(-x, 0)) +
		strings.Repeat(kb.ArrowUp, max(y, 0)) + strings.Repeat(kb.ArrowDown, max(-y, 0)))
}

// selectPositionsByKeyboard moves the focus from the bottom left corner to each of fields, and selects it.
func (p pupilBrowser) selectPositionsByKeyboard(grid diagram.Selectable, fields []string) {
	p.t.Helper()
	p.pressUntilFocused(kb.Tab, ".plot-points input")
	rows := grid.ListTargets()
	p.sendKeys(strings.Repeat(kb.ArrowDown, len(rows)) + strings.Repeat(kb.ArrowLeft, len(rows[0])))
	focused, _ := grid.FindTarget(rows[len(rows)-1][0].Value)
	for _, field := range fields {
		position, _ := grid.FindTarget(field)
		offset := position.SubtractPoint(focused)
		p.sendKeys(strings.Repeat(kb.ArrowRight, max(offset.X, 0)) + strings.Repeat(kb.ArrowLeft, max(-offset.X, 0)) +
			strings.Repeat(kb.ArrowUp, max(offset.Y, 0)) + strings.Repeat(kb.ArrowDown, max(-offset.Y, 0)) + " ")
		focused = position
	}
}

// sampleQuestionPerControl returns a built-in question for each input control that other tests do not visit, by name.
func sampleQuestionPerControl(t *testing.T) map[string]item.Question {
	t.Helper()
	random, questions := rand.New(rand.NewPCG(1, 1)), map[string]item.Question{}
	unsampledKinds := item.ListKinds()
	for _, skill := range curriculum.Builtin().Skills() {
		for index := range 60 {
			q := skill.GenerateQuestion(random, 1+index%2)
			unsampledKinds = slices.DeleteFunc(unsampledKinds, func(kind item.Kind) bool { return kind == q.Body.Kind })
			name := string(q.Body.Kind)
			if q.Body.Shading != nil {
				name += "-" + string(q.Body.Shading.Shape)
			} else if q.Body.Pieces.IsMoney() {
				name += "-money"
			}
			if _, isSampled := questions[name]; !isSampled && skillsByKind[q.Body.Kind] == "" {
				questions[name] = q
			}
		}
	}
	if len(unsampledKinds) > 0 {
		t.Fatalf("no built-in question has a kind among %q", unsampledKinds)
	}
	return questions
}

// tapAnswer enters submitted by touch. Without JavaScript, it sets the selects that stand in for buttons.
func (d tablet) tapAnswer(q item.Question, submitted string) {
	d.t.Helper()
	fields, hasScript := q.FormatFields(submitted), d.HasElement("html.js")
	switch {
	case q.Body.Traits().IsFreeText && hasScript:
		d.clickAnswer(q, submitted)
	case !hasScript && d.HasElement("#answer-form :is(select, .typed)"):
		for index, field := range fields {
			if !Evaluate[bool](d.Browser, fmt.Sprintf(`{ const control = document.getElementsByName("answer")[%d]; control.value = %q; control.checkVisibility() }`, index, field)) {
				d.t.Errorf("kind %s: control %d is hidden without JavaScript", q.Body.Kind, index)
			}
		}
	default:
		for _, selector := range listControlSelectors(q.Body, fields) {
			if d.HasElement(selector + " + svg") {
				selector += " + svg .tap-mark"
			}
			if hasScript {
				d.Tap(selector)
			} else { // Tap waits for an animation frame, whose callback would never run
				d.waitUntilTappable(selector)
				centre := d.Locate(selector)
				d.Do(chromedp.MouseClickXY(centre.X, centre.Y))
			}
		}
	}
}

func TestEachControlWorksByTouchByKeyboardAndWithoutJavaScript(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.EmulateTablet(0)
	d.signInByCard(d.server.URL, d.school.Pupil)
	questionID, questions := d.showQuestion("times-tables", hasKind(item.KindTyped)).ID, sampleQuestionPerControl(t)
	readFields := func() string {
		d.GetText("#answer-form")
		return Evaluate[string](d.Browser, `new FormData(document.querySelector("#answer-form")).getAll("answer").join("; ")`)
	}
	for name, q := range questions {
		t.Log(name, q.Body.Text())
		d.replaceQuestion(questionID, q)
		d.tapAnswer(q, testfixture.AnswerIncorrectly(q))
		expected := readFields()
		if d.Do(chromedp.Reload()); readFields() != expected {
			t.Errorf("%s: fields after a reload = %q, expected %q", name, readFields(), expected)
		}
		d.AssertAccessible("control-" + name)
		d.Press("Check")
		d.AssertText("Not yet")
		d.answerByKeyboard(testfixture.AnswerCorrectly)
		d.GetText(".tutor.good")
		d.SaveScreenshot("control-" + name + "-solved")
	}
	d.callDevTools(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	for name, q := range questions {
		t.Log(name, "without JavaScript")
		d.replaceQuestion(questionID, q)
		d.tapAnswer(q, q.Key)
		d.SaveScreenshot("control-" + name + "-plain")
		d.waitUntilTappable(checkButton)
		d.Do(chromedp.Click(checkButton))
		d.GetText(".tutor.good")
	}
}

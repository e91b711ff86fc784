package browsertest

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
)

// listClockSelectors returns the buttons that turn the hands of body from 12:00 to the time in fields.
func listClockSelectors(body item.ItemBody, fields []string) []string {
	// FormatFields wrote both numbers.
	hour, _ := strconv.Atoi(fields[0])
	minute, _ := strconv.Atoi(fields[1][1:])
	return slices.Concat(
		slices.Repeat([]string{`[data-turns=hour] button[value="1"]`}, hour%12),
		slices.Repeat([]string{`[data-turns=minute] button[value="1"]`}, minute/body.Diagram.Clock.MinuteStep),
	)
}

// tapClockFace touches the face at turn, clockwise from 12, and at distance from the centre, in radii.
func (d tablet) tapClockFace(turn, distance float64) {
	d.t.Helper()
	const face = ".movable-hands"
	d.waitUntilTappable(face)
	centre, radius := d.Locate(face), Evaluate[float64](d.Browser, `document.querySelector(".movable-hands").getBoundingClientRect().width / 2`)
	sine, cosine := math.Sincos(2 * math.Pi * turn)
	d.TapAt(Point{X: centre.X + distance*radius*sine, Y: centre.Y - distance*radius*cosine})
}

func TestClockIsSetByTouchByKeyboardAndWithoutJavaScript(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.EmulateTablet(0)
	d.signInByCard(d.server.URL, d.school.Pupil)
	question := d.showQuestion("five-minute-times", func(q item.Question) bool { return q.Body.Kind == item.KindClock && q.Level == 1 })
	q := question.Task.Question
	assertTime := func(expected string) {
		t.Helper()
		d.waitForScript("the time "+expected, `return new FormData(document.querySelector("#answer-form")).getAll("answer").join("") === args[0] && "set";`, expected)
	}

	d.tapClockFace(4.0/12, 0.4)
	assertTime("4:00")
	d.tapClockFace(9.0/12, 0.85) // Turning back through 12 carries the hour.
	assertTime("3:45")
	d.Do(chromedp.Reload())
	assertTime("3:45")
	d.AssertAccessible("set-clock")
	d.Press("Check")
	d.AssertText("You set the clock to 3:45.")
	d.answerByKeyboard(testfixture.AnswerCorrectly)
	d.GetText(".tutor.good")

	d.callDevTools(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	d.replaceQuestion(question.ID, q)
	d.tapAnswer(q, q.Key)
	if actual := Evaluate[string](d.Browser, `new FormData(document.querySelector("#answer-form")).getAll("answer").join("")`); actual != q.Key {
		t.Errorf("fields without JavaScript = %q, expected %q", actual, q.Key)
	}
}

package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// drawLine drags a finger 60 pixels to the right from start.
func (b *Browser) drawLine(start Point) {
	b.t.Helper()
	for _, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: start.X, Y: start.Y}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: start.X + 60, Y: start.Y}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		b.callDevTools(input.DispatchTouchEvent, event)
	}
}

func (b *Browser) assertScratchpad(expectedStrokeCount, expectedText string) {
	b.t.Helper()
	b.waitForScript("the scratchpad's stroke count and text", `
		return document.querySelectorAll(".scratchpad-drawing path").length === Number(args[0])
			&& document.querySelector(".scratchpad textarea").value === args[1] && "equal";`, expectedStrokeCount, expectedText)
}

// hasChangingSolutionDiagram reports whether the first and last lines of the worked solution of q have different diagrams.
func hasChangingSolutionDiagram(q item.Question) bool {
	diagrams := tutor.BuildOutput(learner.Task{Question: q}, tutor.State{Stage: tutor.SolutionShown}).SolutionDiagrams
	return len(diagrams) > 1 && diagrams[0] != diagrams[len(diagrams)-1]
}

func TestScratchpadLastsForOneQuestion(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.signInByCard(d.server.URL, d.school.Pupil)
	d.showQuestion("equivalent-fractions", hasChangingSolutionDiagram)
	d.Tap(".scratchpad summary")
	paper := d.Locate(".scratchpad-drawing")
	for _, offset := range []float64{0, 20} {
		d.drawLine(Point{paper.X - 250, paper.Y + offset})
	}
	d.Do(chromedp.SendKeys(".scratchpad textarea", "3 x 4"))
	d.assertScratchpad("2", "3 x 4")
	d.Press("Undo")
	d.Press("Clear")
	d.assertScratchpad("0", "")
	d.Press("Undo")
	d.Press("Hint, please")
	d.GetText(".tutor")
	d.assertScratchpad("1", "3 x 4")
	if Evaluate[bool](d.Browser, `JSON.stringify([sessionStorage, localStorage]).includes("3 x 4")`) {
		t.Error("the scratchpad's text is in the browser's storage")
	}
	d.AssertAccessible("scratchpad")

	d.skipTask()
	const visibleLines = `[...document.querySelectorAll(".diagram-area")].filter((area) => area.checkVisibility()).map((area) => area.dataset.lines)`
	lastLines := Evaluate[[]string](d.Browser, visibleLines)
	d.Click("#solution-line-1")
	if firstLines := Evaluate[[]string](d.Browser, visibleLines); len(lastLines) != 1 || len(firstLines) != 1 || slices.Equal(firstLines, lastLines) {
		t.Errorf("visible diagrams are those of lines %q and then %q, expected one different diagram each time", lastLines, firstLines)
	}
	d.AssertAccessible("solution-steps")
	d.advanceToNextTask("equivalent-fractions")
	d.assertScratchpad("0", "")
}

func TestCalculatorEvaluatesWithoutAnswering(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.signInByCard(d.server.URL, d.school.Pupil)
	d.showQuestion("find-the-hypotenuse", func(q item.Question) bool { return strings.Contains(q.Body.Prompt, "calculator") })
	d.Tap(".tool[popovertarget]")
	for _, key := range []string{"√", "3", "²", "+", "4", "²"} {
		d.Click(`#calculator [value="` + key + `"]`)
	}
	if actual := d.GetText(".tool[popovertarget]"); actual != "= 5" {
		t.Errorf("result of √(3²+4² = %q, expected \"= 5\"", actual)
	}
	for expression, expected := range map[string]string{
		"2+3*4": "= 14", "8-3-2": "= 3", "8/4/2": "= 1", "−3²": "= −9", "(1+2)²": "= 9", "0.1+0.2": "= 0.3", "1÷0": "", "2+": "", "1.2.3": "", "2)": "",
	} {
		script := fmt.Sprintf(`(() => { const input = document.querySelector("#calculator input"); input.value = %q;
			input.dispatchEvent(new Event("input", { bubbles: true })); return input.nextElementSibling.value; })()`, expression)
		if actual := Evaluate[string](d.Browser, script); actual != expected {
			t.Errorf("result of %s = %q, expected %q", expression, actual, expected)
		}
	}
	if actual := Evaluate[string](d.Browser, `document.querySelector("#answer-form").elements.answer.value`); actual != "" {
		t.Errorf("answer = %q, expected the calculator to leave it empty", actual)
	}
	d.AssertAccessible("calculator")
}

// stubSpeechScript replaces the synthesiser with one that has a remote and a local voice, and records what it says.
const stubSpeechScript = `window.spoken = [];
	window.SpeechSynthesisUtterance = function (text) { this.text = text; };
	speechSynthesis.getVoices = () => [{ lang: "en-AU", localService: false }, { lang: "en-GB", localService: true }];
	speechSynthesis.speak = (utterance) => { spoken.push(utterance.voice.lang + " " + utterance.text); utterance.onstart(); };
	speechSynthesis.dispatchEvent(new Event("voiceschanged"))`

func TestReadingSettingsSpeakEachScreenInALocalVoice(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	testfixture.Must(t, d.store.Write(t.Context(), func(tx *models.Tx) error {
		return tx.UpdateReadingSettings(d.pupilID, models.ReadingSettings{IsReadAloud: true, HasLargerText: true, HasFewerWords: true})
	}))
	d.signInByCard(d.server.URL, d.school.Pupil)
	d.showQuestion("times-tables", hasKind(item.KindTyped))
	d.GetText("#answer-form")
	questionSpeech := Evaluate[string](d.Browser, `document.querySelector("[data-speak]").dataset.speak`)
	Evaluate[bool](d.Browser, stubSpeechScript)
	d.Press("Hint")
	expected := []string{"en-GB " + questionSpeech, "en-GB " + d.GetText("#announcer")}
	actual := Evaluate[[]string](d.Browser, `spoken`)
	if !slices.EqualFunc(actual, expected, func(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }) {
		t.Errorf("spoken = %q, expected %q", actual, expected)
	}
	d.AssertAccessible("reading-settings")
}

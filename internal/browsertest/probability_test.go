package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

func TestProbabilityIsTappedOnTheKeypadAndTypedWithoutJavaScript(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.EmulateTablet(0)
	d.signInByCard(d.server.URL, d.school.Pupil)
	shown := d.showQuestion("single-event-probability", func(q item.Question) bool { return q.AnswerFormat == answer.ProbabilityFormat })
	q := d.getQuestion().Task.Question
	d.AssertAccessible("probability")
	d.tapAnswer(q, q.Key)
	d.Press("Check")
	d.GetText(".tutor.good")

	d.callDevTools(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	d.replaceQuestion(shown.ID, q)
	d.Do(chromedp.SendKeys(`#answer-form input[name="answer"]`, answer.FormatPercent(answer.ParseExactValue(q.Key))))
	d.waitUntilTappable(checkButton)
	d.Do(chromedp.Click(checkButton))
	d.GetText(".tutor.good")
}

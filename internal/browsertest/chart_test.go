package browsertest

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
)

func TestChartIsBuiltByTappingItsCellsAndWithoutJavaScript(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.EmulateTablet(0)
	d.signInByCard(d.server.URL, d.school.Pupil)
	shown := d.showQuestion("scaled-column-graphs", hasKind(item.KindChart))
	q, expectedCellCount := d.getQuestion().Task.Question, 0
	for index, field := range item.SplitParts(q.Key) {
		value, err := strconv.Atoi(field)
		testfixture.Must(t, err)
		height := value / q.Body.Chart.Axis.Step
		// A second tap on the top cell removes it, and the button restores it.
		cell := fmt.Sprintf(".stepper:nth-child(%d) .chart-cells > :nth-child(%d)", index+1, height)
		d.Tap(cell)
		d.Tap(cell)
		d.Tap(fmt.Sprintf(`.stepper:nth-child(%d) button[value="1"]`, index+1))
		expectedCellCount += height
	}
	d.Do(chromedp.Reload())
	d.GetText("#answer-form")
	if actual := Evaluate[int](d.Browser, `document.querySelectorAll(".chart .filled").length`); actual != expectedCellCount {
		t.Errorf("filled cells after a reload = %d, expected %d", actual, expectedCellCount)
	}
	d.AssertAccessible("chart")
	d.Press("Check")
	d.GetText(".tutor.good")

	d.callDevTools(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	d.replaceQuestion(shown.ID, q)
	d.tapAnswer(q, q.Key)
	d.SaveScreenshot("chart-plain")
	d.waitUntilTappable(checkButton)
	d.Do(chromedp.Click(checkButton))
	d.GetText(".tutor.good")
}

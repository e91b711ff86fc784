package browsertest

import (
	_ "embed"
	"os"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/chromedp/chromedp"

	"foothold/internal/testfixture"
)

// screenshotsVariable is the environment variable that holds the output directory for screenshots and PDFs.
const screenshotsVariable = "FOOTHOLD_SCREENSHOTS"

//go:embed axe/axe.min.js
var axeSource string

// Preloading is disabled because the content security policy blocks the way that it fetches stylesheets.
const runAxeScript = `axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], preload: false, resultTypes: ["violations"] })
	.then(({ violations }) => violations.flatMap((rule) => rule.nodes.map((node) => rule.id + " at " + node.target + ": " + node.failureSummary)))`

// A downloaded data export has no masthead, and is exempt: each of its wide tables may scroll.
const horizontalOverflowScript = `document.fonts.ready.then(() => [...document.querySelectorAll("html, .masthead ~ main :not(.grid, input, textarea, select)")]
	.filter((element) => element.scrollWidth > element.clientWidth && (element.matches("html") || /auto|scroll/.test(getComputedStyle(element).overflowX)))
	.map((element) => element.cloneNode().outerHTML))`

// splitWordsScript lists the words and numbers of up to 20 characters in table cells that are broken across lines.
// A figure's labels never wrap, but may follow a curve.
const splitWordsScript = `[...document.querySelectorAll("main :is(th, td), main :is(th, td) *")].flatMap((element) => [...element.childNodes])
	.filter((node) => node.nodeType === Node.TEXT_NODE && !node.parentElement.closest("svg"))
	.flatMap((node) => [...node.data.matchAll(/[\p{L}\d.]{2,}/gu)].filter((word) => {
		const range = new Range();
		range.setStart(node, word.index);
		range.setEnd(node, word.index + word[0].length);
		const boxes = [...range.getClientRects()];
		return word[0].length <= 20 && boxes.some((box) => box.top >= boxes[0].bottom - 4);
	}).map((word) => word[0]))`

// auditedPages holds the path of each page with status 200 on which AssertAccessible was called.
var auditedPages struct {
	sync.Mutex
	paths []string
}

// AssertAccessible fails if axe-core finds a WCAG 2.2 AA violation, if anything but the class grid scrolls
// horizontally, or if a table breaks a word: in dark mode at PhoneWidth, and in light mode at LaptopWidth. It also
// fails if a control is not reachable by keyboard. If FOOTHOLD_SCREENSHOTS is set, it saves both screenshots there
// under name.
func (b *Browser) AssertAccessible(name string) {
	b.t.Helper()
	b.HasElement("main") // waits for the page to settle
	for _, width := range []int64{PhoneWidth, LaptopWidth} {
		b.Resize(width)
		b.SetDarkMode(width == PhoneWidth)
		for _, element := range Evaluate[[]string](b, horizontalOverflowScript) {
			b.t.Errorf("%s at %d pixels: %s scrolls horizontally", name, width, element)
		}
		for _, word := range Evaluate[[]string](b, splitWordsScript) {
			b.t.Errorf("%s at %d pixels: a table breaks %q across lines", name, width, word)
		}
		for _, violation := range b.listAxeViolations() {
			b.t.Errorf("%s at %d pixels: %s", name, width, violation)
		}
		b.SaveScreenshot(name + "-" + strconv.FormatInt(width, 10))
	}
	for _, violation := range b.listKeyboardViolations() {
		b.t.Errorf("%s: %s", name, violation)
	}
	if page := Evaluate[string](b, `performance.getEntriesByType("navigation")[0].responseStatus === 200 ? location.pathname : ""`); page != "" {
		auditedPages.Lock()
		defer auditedPages.Unlock()
		auditedPages.paths = append(auditedPages.paths, page)
	}
}

func (b *Browser) listAxeViolations() []string {
	b.t.Helper()
	if !Evaluate[bool](b, `"axe" in window`) {
		b.Do(chromedp.Evaluate[chromedp.Void](axeSource))
	}
	return Evaluate[[]string](b, runAxeScript)
}

// SaveScreenshot saves the whole page as name.png, if FOOTHOLD_SCREENSHOTS is set.
func (b *Browser) SaveScreenshot(name string) {
	b.t.Helper()
	b.saveCapture(name+".png", chromedp.FullScreenshot(100))
}

// SavePDF prints the page on A4 to name.pdf, if FOOTHOLD_SCREENSHOTS is set.
func (b *Browser) SavePDF(name string) {
	b.t.Helper()
	b.saveCapture(name+".pdf", chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4)))
}

func (b *Browser) saveCapture(fileName string, capture chromedp.Action[[]byte]) {
	b.t.Helper()
	if outputDirectory := os.Getenv(screenshotsVariable); outputDirectory != "" {
		content, err := chromedp.Run(b.ctx, capture)
		testfixture.Must(b.t, err)
		testfixture.Must(b.t, os.MkdirAll(outputDirectory, 0o750))
		testfixture.Must(b.t, os.WriteFile(filepath.Join(outputDirectory, fileName), content, 0o600))
	}
}

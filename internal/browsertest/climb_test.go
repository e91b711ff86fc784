package browsertest

import (
	"bytes"
	"testing"

	"github.com/chromedp/chromedp"

	"foothold/internal/testfixture"
)

// assertOnePageEach prints the page on A4, and fails unless each element that matches selector has exactly one sheet.
func (b *Browser) assertOnePageEach(selector string) {
	b.t.Helper()
	pdf, err := chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4)))
	testfixture.Must(b.t, err)
	expected := Evaluate[int](b, `document.querySelectorAll("`+selector+`").length`)
	if actual := bytes.Count(pdf, []byte("/Type /Page\n")); actual != expected || expected == 0 {
		b.t.Errorf("printed page count = %d, expected %d, one for each %s", actual, expected, selector)
	}
}

func TestCollectionAndCertificates(t *testing.T) {
	t.Parallel()
	b, server := Open(t), Serve(t, "demo", "--data", copyDemo(t))
	signInToDemo(b, server, "A pupil")
	b.AssertText("My week", "Our class")
	b.Click("#collection")
	b.AssertText("Golden wattle", "Next to find")
	b.AssertAccessible("collection")
	b.Press("My certificate")
	b.AssertAccessible("own-certificate")
	b.assertOnePageEach(".certificate")

	signInToDemo(b, server, "A parent")
	b.Press("More about Matilda")
	b.Press("Print a certificate")
	b.AssertAccessible("pupil-certificate")

	signInToDemo(b, server, "A teacher")
	b.Press("6 Waratah")
	b.Press("Plan")
	b.Press("Weekly goals")
	b.Press("See each pupil, or change the goals")
	b.AssertAccessible("weekly-goals")
	b.Press("Reports")
	b.Press("Certificates")
	b.AssertAccessible("class-certificates")
	b.assertOnePageEach(".certificate")
	b.SavePDF("class-certificates")
}

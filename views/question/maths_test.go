package question

import (
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"foothold/views/viewtest"
)

func TestMathsStacksFractionsAndEscapesText(t *testing.T) {
	page := viewtest.RenderDocument(t, Maths("Is <b>1 3/4</b> more than □/8, on 3/4/2025?"))
	fractions := page.Find("math").Map(func(_ int, math *goquery.Selection) string { return math.AttrOr("alttext", "") })
	if expected := []string{"1 3/4", "□/8"}; !slices.Equal(fractions, expected) {
		t.Errorf("stacked %q, expected %q", fractions, expected)
	}
	if actual, expected := page.Text(), "Is <b>134</b> more than □8, on 3/4/2025?"; actual != expected {
		t.Errorf("text is %q, expected %q", actual, expected)
	}
}

func TestMathsKeepsShortExpressionsUnbroken(t *testing.T) {
	const text = " So what is 6 + 3.5? Not (1000 + 2000) × 3 + 4 × 10² = 9000 + −400, but (−2) × □ = $8. "
	page := viewtest.RenderDocument(t, templ.Join(templ.Raw("<p>"), Maths(text)))
	expressions := page.Find(".short-sum").Map(func(_ int, sum *goquery.Selection) string { return sum.Text() })
	if expected := []string{"6 + 3.5?", "(1000 + 2000) × 3", "+ 4 × 10²", "= 9000 + −400,", "(−2) × □ = $8."}; !slices.Equal(expressions, expected) || page.Text() != text {
		t.Errorf("kept %q together in %q, expected %q", expressions, page.Text(), expected)
	}
}

func TestMathsRendersAlgebraAsMathML(t *testing.T) {
	page := viewtest.RenderDocument(t, templ.Join(templ.Raw("<p>"), Maths("Is (x + 1)/2 < 3x², if n is 5 m? Try 2(x + 3) + 4 = 2x + 10.")))
	statements := page.Find("math").Map(func(_ int, math *goquery.Selection) string { return math.AttrOr("aria-label", "") })
	expected := []string{
		"open bracket X plus 1 close bracket over 2 is less than 3 X squared", "N", "2 open bracket X plus 3 close bracket plus 4", "equals 2 X plus 10",
	}
	if !slices.Equal(statements, expected) {
		t.Errorf("spoken statements = %q, expected %q", statements, expected)
	}
	if actual, expected := page.Text(), "Is x+12<3x2, if n is 5 m? Try 2(x+3)+4 =2x+10."; actual != expected {
		t.Errorf("text = %q, expected %q", actual, expected)
	}
	if actual := page.Find("mfrac > mrow + mn, msup > mi + mn").Length(); actual != 2 {
		t.Errorf("count of fractions and powers = %d, expected 2", actual)
	}
}

func TestNumberStaysOnTheLineOfItsUnit(t *testing.T) {
	const text = "It starts at 1:25 pm, lasts 1 h 50 min and covers 1 1/2 km."
	var joined string
	var actual []string
	for _, run := range splitTextRuns(text) {
		if joined += run.text; run.isUnbreakable {
			actual = append(actual, run.text)
		}
	}
	if expected := []string{"1:25 pm,", "1 h", "50 min"}; joined != text || !slices.Equal(actual, expected) {
		t.Errorf("runs join to %q with the unbreakable runs %q, expected %q with %q", joined, actual, text, expected)
	}
}

func TestNoUnbreakableRunHoldsADirectionalIsolate(t *testing.T) {
	const text = "فيكون \u20662 m 5 cm\u2069 هو \u206625 cm\u2069"
	joined := ""
	for _, run := range splitIsolatedRuns(text) {
		if joined += run.text; run.isUnbreakable && strings.ContainsAny(run.text, "\u2066\u2069") {
			t.Errorf("unbreakable run %q holds an isolate", run.text)
		}
	}
	if joined != text {
		t.Errorf("joined runs = %q, expected %q", joined, text)
	}
}

package symbolic

import (
	"strings"
	"testing"
)

func TestFindSpansSeparatesAlgebraFromProse(t *testing.T) {
	unmark := strings.NewReplacer("«", "", "»", "")
	for _, expected := range []string{
		"Let «n» be a number. Is «3n + 2 = 11» true when «n = 3»?",
		"The rule is «y = 2x + 3», so «y = 2 × 4 + 3 = 11».",
		"Use «A = lw» (or «A = l × w»), with «l = 5» m.",
		"Pens cost $«p» each: «3p», «4ab − a», «(x + 1)/2», «−x²», «x ≥ 2 1/2», «3(x + □)».",
		"Plot («x», «y»). «a² + b² = c²»",
		"7 x 8 is 56, and 17 ÷ 5 = 3 r 2.",
		"50c + 20c = 70c, 5 m + 3 m = 8 m, and 1 km = 1000 m.",
		"Count by 5s to the 3rd 2D shape, at 3pm or 9 a.m., at 60 km/h.",
		"2 halves = a whole, and I think that Mia's t-shirt has a + sign, by the x-axis.",
		"Part (b) is B4. Point A is at (3, 4).",
	} {
		if actual := ReplaceSpans(unmark.Replace(expected), func(statement string) string { return "«" + statement + "»" }); actual != expected {
			t.Errorf("spans = %s, expected %s", actual, expected)
		}
	}
}

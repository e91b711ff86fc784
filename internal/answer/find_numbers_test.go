package answer

import (
	"slices"
	"strings"
	"testing"
)

func TestFindNumbersKeepsTheParts(t *testing.T) {
	for text, expected := range map[string]string{
		"Is it −3, $4.50 or 25%?":        "−3|$4.50|25%",
		"1 1/2, 2 : 3 and 7 r 2.":        "1 1/2|2 : 3|7 r 2",
		"12\u00a0500 and 1,200 by 3 400": "12\u00a0500|1,200|3|400",
		"2 and 1/4":                      "2|1/4",
		"No digits.":                     "",
	} {
		if actual := strings.Join(slices.Collect(FindNumbers(text)), "|"); actual != expected {
			t.Errorf("FindNumbers(%q) = %q, expected %q", text, actual, expected)
		}
	}
}

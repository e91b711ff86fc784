package answer

import (
	"strings"
	"testing"
)

var coordinatesCases = []struct {
	key       string
	verdict   Verdict
	submitted []string
}{
	{"(3, −2)", Correct, []string{"(3,-2)", "3, −2", "3 -2", " ( 3 , - 2 ) ", "(3,-2", "[3; -2]", "A′(3, −2)", "P = (3, -2).", "x = 3, y = -2", "(+3.0, -4/2)", "(03, -016/08)"}},
	{"(3, −2)", Incorrect, []string{"(-2, 3)", "(3, 2)", "(3, -2.01)"}},
	{"(3, −2)", Unreadable, []string{"", "3", "3-2", "(3,)", "(3, -2, 0)", "y = 3, x = -2", "(3, 1/0)", "(3, 1e9)", "(3, " + strings.Repeat("2", 17) + ")", "(3, -2)" + strings.Repeat(" ", MaxLength)}},
	{"(1 1/2, 0)", Correct, []string{"1.5,0", "(3/2, -0)", "(1½, 0)"}},
	{"(1 1/2, 0)", Unreadable, []string{"1 1/2"}},
	{"(1, 4, 2)", Correct, []string{"1,4,2", "(1 4 2)"}},
	{"(1, 4, 2)", Incorrect, []string{"(1, 2, 4)"}},
	{"(1, 4, 2)", Unreadable, []string{"(1, 4)", "142", "(1, 4, 2, 0)"}},
}

func TestCoordinatesAreMarkedAsPupilsTypeThem(t *testing.T) {
	for _, c := range coordinatesCases {
		for _, submitted := range c.submitted {
			if actual := Mark(c.key, submitted, CoordinatesFormat); actual.Verdict != c.verdict {
				t.Errorf("Mark(%q, %q) = %+v, expected verdict %d", c.key, submitted, actual, c.verdict)
			}
		}
	}
}

func FuzzCoordinates(f *testing.F) {
	for _, c := range coordinatesCases {
		for _, submitted := range c.submitted {
			f.Add(submitted)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		var parts []string
		for _, coordinate := range parseCoordinates(text) {
			parts = append(parts, coordinate.RatString())
		}
		key := "(" + strings.Join(parts, ", ") + ")"
		result := Mark(key, text, CoordinatesFormat)
		if isKeyValid := CoordinatesFormat.ValidateKey(key) == nil; isKeyValid != (result.Verdict == Correct) || isKeyValid != (result.ValidationMessage == "") {
			t.Errorf("Mark(%q, %q) = %+v, expected Correct for a valid key and a message otherwise", key, text, result)
		}
	})
}

package english

import "testing"

func TestFormatCountInflectsNoun(t *testing.T) {
	for _, test := range []struct {
		count          int
		noun, expected string
	}{
		{0, "pupil", "0 pupils"},
		{1, "pupil", "1 pupil"},
		{12500, "answer", "12500 answers"},
		{1, "box|boxes", "1 box"},
		{2, "box|boxes", "2 boxes"},
	} {
		if actual := FormatCount(test.count, test.noun); actual != test.expected {
			t.Errorf("FormatCount(%d, %q) = %q, expected %q", test.count, test.noun, actual, test.expected)
		}
	}
}

package results

import (
	"testing"

	"foothold/mastery/workinglevel"
)

func TestFormatLevelNamesThirdsOfAYear(t *testing.T) {
	scale := &workinglevel.Scale{MinYear: 2, MaxYear: 8}
	for level, expected := range map[float64]string{
		1.5: "early Year 2 or earlier", 2: "mid Year 2", 4.49: "late Year 4", 4.5: "early Year 5", 5.1: "mid Year 5", 8.5: "late Year 8 or beyond",
	} {
		if actual := FormatLevel(t.Context(), scale, level); actual != expected {
			t.Errorf("FormatLevel(%v) = %q, expected %q", level, actual, expected)
		}
	}
}

func TestFormatLevelRangeNamesAnOpenIntervalByItsOtherEnd(t *testing.T) {
	scale := &workinglevel.Scale{MinYear: 3, MaxYear: 7}
	for expected, level := range map[string]workinglevel.Level{
		"early Year 3 or earlier": {Low: 2.5, High: 2.6}, "mid Year 3 or earlier": {Low: 2.5, High: 3},
		"late Year 4 to mid Year 5": {Low: 4.4, High: 5}, "early Year 7 or beyond": {Low: 6.6, High: 7.5},
	} {
		if actual := FormatLevelRange(t.Context(), scale, level); actual != expected {
			t.Errorf("FormatLevelRange(%+v) = %q, expected %q", level, actual, expected)
		}
	}
}

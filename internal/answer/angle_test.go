package answer

import (
	"strings"
	"testing"
)

func TestAngleIsMarkedAsChildrenTypeIt(t *testing.T) {
	for expected, answers := range map[Verdict][]string{
		Correct:    {"50", "50°", "50 °", "50º", "50˚", "50⁰", "50o", "50*", "50 deg", "50 Degrees.", "50.0", "y = 50", "∠ABC=50°", "angle b = 50", "about 50"},
		Incorrect:  {"130", "51", "49.9°", "500", "410°", "-50", "y = 40"},
		Unreadable: {"", "°", "fifty", "180 - 130", "50°°", "50° 30", strings.Repeat("5", MaxLength+1)},
	} {
		for _, submitted := range answers {
			for _, key := range []string{"50", "50°"} {
				if lenient, strict := Mark(key, submitted, AngleFormat), MarkStrict(key, submitted, AngleFormat); lenient.Verdict != expected || strict.Verdict != expected {
					t.Errorf("key %q, submitted %q: Mark = %+v, MarkStrict = %+v, expected verdict %d", key, submitted, lenient, strict, expected)
				}
			}
		}
	}
}

func TestAngleInAnotherUnitOrNotationIsNotAnAttempt(t *testing.T) {
	for submitted, expected := range map[string]string{
		"50 cm": "Give your answer in degrees.",
		"100/2": "That has the right value. Write it as a number of degrees.",
	} {
		if actual := Mark("50°", submitted, AngleFormat); actual != (Result{FormatMismatch, expected}) {
			t.Errorf("Mark(%q) = %+v, expected FormatMismatch with %q", submitted, actual, expected)
		}
	}
}

func TestAngleRangeIncludesItsBounds(t *testing.T) {
	for submitted, expected := range map[string]Verdict{"48": Correct, "52º": Correct, "y = 51 deg": Correct, "47.9": Incorrect, "53°": Incorrect, "wide": Unreadable} {
		if actual := MarkInRange("50", "48", "52", submitted, AngleFormat); actual.Verdict != expected {
			t.Errorf("MarkInRange(%q) = %+v, expected verdict %d", submitted, actual, expected)
		}
	}
}

func FuzzAngle(f *testing.F) {
	for _, seed := range []string{"50", "50°", "y = 50º", "∠ABC = 49.5 degrees", "50˚", "1/0", "5e1", "\xff°"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, submitted string) {
		for _, result := range []Result{Mark("50°", submitted, AngleFormat), MarkStrict("50°", submitted, AngleFormat)} {
			if isAttempt := result.Verdict >= Incorrect; isAttempt == (result.ValidationMessage != "") {
				t.Errorf("%q: result = %+v, expected a message exactly if it is not an attempt", submitted, result)
			}
		}
		if Mark("50°", submitted, AngleFormat).Verdict == Correct && Mark("130°", submitted, AngleFormat).Verdict != Incorrect {
			t.Errorf("%q is correct for 50°, expected it to be incorrect for 130°", submitted)
		}
	})
}

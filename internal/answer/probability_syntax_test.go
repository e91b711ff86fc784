package answer

import (
	"strings"
	"testing"
)

func TestProbabilityMarking(t *testing.T) {
	for _, test := range []struct {
		key       string
		submitted []string
		expected  Verdict
	}{
		{"3/5", []string{"6/10", ".6", "60%", "60 per cent", "3 out of 5", "3 in 5", "a 3 in 5 chance", "3 chances in 5", "P(red) = 3/5", "p=0.6", "60% chance"}, Correct},
		{"3/5", []string{"3", "3/2", "5/3", "0.06", "0.6%", "-0.6", "3/0", "0.59"}, Incorrect},
		{"3/5", []string{"", "3:5", "3 to 2", "likely", "$0.60", "0.6 cm", "1 - 2/5", "3 r 2", strings.Repeat("1", MaxLength+1)}, Unreadable},
		{"3/5", []string{"60"}, FormatMismatch},
		{"2/3", []string{"0.67", "0.66", "0.6667", "67%", "66.6%"}, FormatMismatch},
		{"2/3", []string{"0.7", "0.68", "70%"}, Incorrect},
		{"2/3", []string{"66 2/3%"}, Correct},
		{"1", []string{"100%", "6/6", "1.0"}, Correct},
		{"0", []string{"0/6", "0%"}, Correct},
		{"0.01", []string{"1"}, Incorrect},
	} {
		for _, submitted := range test.submitted {
			actual := Mark(test.key, submitted, ProbabilityFormat)
			if actual.Verdict != test.expected || (actual.ValidationMessage != "") != (test.expected < Incorrect) {
				t.Errorf("Mark(%q, %q) = %+v, expected verdict %d", test.key, submitted, actual, test.expected)
			}
		}
	}
}

func TestProbabilityKeyMustBeFromZeroToOne(t *testing.T) {
	for _, key := range []string{"1.5", "120%", "-1/2", "1/0", "2:3", "likely"} {
		if ProbabilityFormat.ValidateKey(key) == nil {
			t.Errorf("ValidateKey(%q) = nil, expected an error", key)
		}
	}
}

func FuzzProbability(f *testing.F) {
	for _, seed := range []string{"3/5", "a 3 in 5 chance", "P(6) = 16.7%", "33 1/3%", "2/0", "0.333", "2:3", "1.5/-2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, key := range []string{"1/3", "0.6", text} {
			result := Mark(key, text, ProbabilityFormat)
			if result.Verdict < Incorrect && result.ValidationMessage == "" {
				t.Fatalf("Mark(%q, %q) has no ValidationMessage", key, text)
			}
			if result.Verdict == Correct && !AreEquivalentIn(ProbabilityFormat, key, text) {
				t.Fatalf("Mark(%q, %q) is correct, but the two are not equivalent", key, text)
			}
		}
		if ProbabilityFormat.ValidateKey(text) == nil && Mark(text, text, ProbabilityFormat).Verdict != Correct {
			t.Fatalf("valid key %q is not marked correct", text)
		}
	})
}

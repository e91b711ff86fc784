package answer

import (
	"strings"
	"testing"
)

func TestAlgebraIsJudgedByValueAndThenByForm(t *testing.T) {
	for _, test := range []struct {
		format                                     Format
		key                                        string
		correct, mismatched, incorrect, unreadable string
	}{
		{ExpressionFormat, "2n + 3", "3+2n|2 x n + 3|N+n+3|y = 2n+3|$2n + 3.|2*n+3", "2x+3", "5n|2(n+3)|5|3/(n+2)|n/0", "n2+3|two n|2n+|2n+3=7|2(n+3"},
		{ExpandedFormat, "2x + 6", "6+2x|x+x+6|2x+(6)", "2(x+3)|2*x+2*3|(4x+12)/2", "2x+3|8x", "2x + 6 cm"},
		{SimplifiedFormat, "x²/2 − y", "-y+x^2/2|0.5x²-1y|1/2x²-y", "xx/2-y|2x²/4-y|x²/2-2y+y|x²/2-y+0", "x-y", "x^99"},
		{FactorisedFormat, "4x(2x − 3)", "(2x-3)4x|-4x(3-2x)|4*x*(2x-3)", "8x²-12x|4(2x²-3x)|2x(4x-6)|1(8x²-12x)|2*2x(2x-3)|8x(x-1.5)", "4x(2x-12)", "4x(2x-3"},
		{FactorisedFormat, "2(x − 1)(x + 1)", "2(x+1)(x-1)", "2(x²-1)|(2x+2)(x-1)", "2(x-1)²", "()"},
		{EquationFormat, "3n + 5 = 20", "20=5+3n|20-5=3n", "n=5", "3(n+5)=20|n=4", "3n+5|5|3n+5>20"},
		{EquationFormat, "x = 7/2", "3.5=x|x = 3 1/2", "2x=7|x=14/4", "x=2/7", "x"},
		{InequalityFormat, "x ≤ −2", "x<=-2|-2≥x|x =< -2", "2x≤-4|-x>=2", "x<-2|x≥-2", "x=-2|-2"},
	} {
		if err := test.format.ValidateKey(test.key); err != nil {
			t.Errorf("format %q: ValidateKey(%q) = %v, expected nil", test.format, test.key, err)
		}
		for expected, answers := range map[Verdict]string{Correct: test.correct, FormatMismatch: test.mismatched, Incorrect: test.incorrect, Unreadable: test.unreadable} {
			for submitted := range strings.SplitSeq(answers, "|") {
				if actual := Mark(test.key, submitted, test.format); actual.Verdict != expected || (actual.ValidationMessage != "") != (expected < Incorrect) {
					t.Errorf("Mark(%q, %q, %q) = %+v, expected verdict %d", test.key, submitted, test.format, actual, expected)
				}
			}
		}
	}
}

func TestAlgebraKeyMustBeInItsOwnForm(t *testing.T) {
	for format, key := range map[Format]string{
		ExpandedFormat: "2(x + 3)", SimplifiedFormat: "x + x", FactorisedFormat: "2(2x + 4)", EquationFormat: "x > 1", ExpressionFormat: "x/0",
	} {
		if format.ValidateKey(key) == nil {
			t.Errorf("format %q: ValidateKey(%q) = nil, expected an error", format, key)
		}
	}
}

func TestMarkWorkingFindsTheFirstIncorrectLine(t *testing.T) {
	for _, test := range []struct {
		problem, lines    string
		expected          Verdict
		expectedLineIndex int
	}{
		{"3x + 5 = 20", "x = 5", Correct, 0},
		{"3x + 5 = 20", "3x+5-5=20-5|20-5=15|3x=15|x=15/3=5|3*5+5=20", Correct, 0},
		{"3x + 5 = 20", "x + 5/3 = 20/3|5", Correct, 0},
		{"3x + 5 = 20", "3x = 15|x = 15/3", FormatMismatch, 0},
		{"3x + 5 = 20", "20 - 5 = 15", FormatMismatch, 0},
		{"3x + 5 = 20", "3x = 15|x = 12|x = 5", Incorrect, 1},
		{"3x + 5 = 20", "3x = 25|x = 25/3", Incorrect, 0},
		{"3x + 5 = 20", "3x = 15|x = 15/0", Incorrect, 1},
		{"3x + 5 = 20", "3x = 15|y = 5", Unreadable, 1},
		{"3x + 5 = 20", "3x", Unreadable, 0},
		{"1 − 2x < 7", "-2x < 6|x > -3", Correct, 0},
		{"1 − 2x < 7", "-2x < 6|x < -3", Incorrect, 1},
		{"1 − 2x < 7", "x = -3", Unreadable, 0},
	} {
		if actual := MarkWorking(test.problem, strings.Split(test.lines, "|")); actual.Verdict != test.expected || actual.LineIndex != test.expectedLineIndex {
			t.Errorf("MarkWorking(%q, %q) = %+v at index %d, expected verdict %d at %d", test.problem, test.lines, actual.Result, actual.LineIndex, test.expected, test.expectedLineIndex)
		}
	}
}

func FuzzAlgebra(f *testing.F) {
	for _, seed := range []string{"2(x+3)", "6+2x", "x=4", "4 ≥ x", "2 x 3", "(x+1)^24", "x=1=2", "½x", "=", "x/(x-x)"} {
		f.Add(seed)
	}
	keys := map[Format]string{
		ExpressionFormat: "2n + 6", ExpandedFormat: "2x + 6", SimplifiedFormat: "2x + 6", FactorisedFormat: "2(x + 3)", EquationFormat: "x = 4", InequalityFormat: "x ≤ 4",
	}
	f.Fuzz(func(t *testing.T, submitted string) {
		for format, key := range keys {
			result := Mark(key, submitted, format)
			if (result.ValidationMessage != "") != (result.Verdict < Incorrect) || result.Verdict == Correct && !AreEquivalentIn(format, key, submitted) {
				t.Errorf("Mark(%q, %q, %q) = %+v, expected a message only without an attempt, and Correct only if equivalent", key, submitted, format, result)
			}
		}
		if result := MarkWorking("2x + 1 = 9", []string{submitted, "x = 4"}); result.LineIndex != 0 || result.Verdict == FormatMismatch {
			t.Errorf("MarkWorking with first line %q = %+v, expected no fault in the solved line", submitted, result)
		}
	})
}

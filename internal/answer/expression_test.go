package answer

import (
	"math/big"
	"strings"
	"testing"
)

func TestExpressionIsParsedEvaluatedAndFormatted(t *testing.T) {
	for _, test := range []struct{ text, formatted, value string }{
		{"2/7+1/3", "2/7 + 1/3", "13/21"},
		{"1 1/2 x 2", "1 1/2 × 2", "3"},
		{"2/3:1/6", "2/3 ÷ 1/6", "4"},
		{"2/3 / 1/6", "2/3 ÷ 1/6", "4"},
		{"1.2/3/4", "1.2 ÷ 3 ÷ 4", "1/10"},
		{"24/4/3", "24/4 ÷ 3", "2"},
		{"2+3*4 = ?", "2 + 3 × 4", "14"},
		{"10-3-2", "10 − 3 − 2", "5"},
		{"2(3+4)", "2 × (3 + 4)", "14"},
		{"5--3", "5 − (−3)", "8"},
		{"-3^2", "−3²", "-9"},
		{"(-3)²", "(−3)²", "9"},
		{"2/3^2", "2 ÷ 3²", "2/9"},
		{"2^-2", "2^(−2)", "1/4"},
		{"√49 + 1", "√49 + 1", "8"},
		{"sqrt(49) + 1", "√(49) + 1", "8"},
		{"25% of $1,200", "25% × $1200", "300"},
	} {
		expression, err := parseFileExpression(test.text)
		if err != nil {
			t.Errorf("%q: %v", test.text, err)
			continue
		}
		if value, err := expression.Evaluate(); err != nil || value.RatString() != test.value || expression.String() != test.formatted {
			t.Errorf("%q is %q = %v (%v), expected %q = %s", test.text, expression, value, err, test.formatted, test.value)
		}
	}
}

func TestInvalidExpressionErrorNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"": "missing", "3 +": "missing", "(3 + 4": "missing", "3 + cat": `"cat"`, "6:2+1": "colon",
		"4 ÷ 0": "zero", "1/0 + 1": "zero", "9^9^9": "too large", "2^0.5": "whole number", "√2": "not exact", "2:3": "single number",
		strings.Repeat("(", 30) + "1" + strings.Repeat(")", 30): "nested",
		strings.Repeat("1+", MaxLength) + "1":                   "longer",
	} {
		expression, err := ParseExpression(text)
		if err == nil {
			_, err = expression.Evaluate()
		}
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, expected an error about %s", text, err, cause)
		}
	}
}

func TestExpressionMarksSubmittedAnswer(t *testing.T) {
	for _, test := range []struct {
		expression, submitted string
		expected              Verdict
	}{
		{"2/7+1/3", "26/42", Correct}, {"2/7+1/3", "3/10", Incorrect}, {"2/7+1/3", "2/7+1/3", Unreadable}, {"2/7-1/7", "1/0", Incorrect},
		{"30:4", "7 r 2", Correct}, {"30/4", "7r2", Correct}, {"30:4", "7.5", Correct}, {"30:4", "7 r 5", Incorrect},
		{"12:4", "12/4", Unreadable}, {"12/4", "12/4", Unreadable}, {"3:4", "3/4", Correct},
	} {
		expression, err := parseFileExpression(test.expression)
		if err != nil {
			t.Fatal(err)
		}
		if actual := expression.Mark(test.submitted); actual.Verdict != test.expected {
			t.Errorf("%s answered %q: %+v, expected verdict %d", test.expression, test.submitted, actual, test.expected)
		}
	}
}

func TestRationalsAreFormattedExactly(t *testing.T) {
	for actual, expected := range map[string]string{
		FormatDecimal(big.NewRat(3, 8)): "0.375", FormatDecimal(big.NewRat(1, 3)): "1/3", FormatFraction(big.NewRat(6, 2)): "3",
		FormatMixedNumber(big.NewRat(-7, 4)): "-1 3/4", FormatPercent(big.NewRat(1, 3)): "33 1/3%",
	} {
		if actual != expected {
			t.Errorf("formatted %q, expected %q", actual, expected)
		}
	}
}

func FuzzParseExpression(f *testing.F) {
	for _, seed := range []string{"3/5+1/4", "2(3-4.5)^2", "-1 1/2:√9", "1.2/3/4", "25% of 80"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expression, err := parseFileExpression(text)
		if err != nil {
			return
		}
		expression.Mark("7 r 2")
		value, err := expression.Evaluate()
		// Formatting adds spaces and brackets, which may take a long expression past MaxLength or maxNesting.
		if err != nil || len(text) > 15 {
			return
		}
		reparsed, err := ParseExpression(expression.String())
		if err != nil {
			t.Fatalf("%q is formatted as %q: %v", text, expression, err)
		}
		if second, err := reparsed.Evaluate(); err != nil || second.Cmp(value) != 0 {
			t.Fatalf("%q is %v, but is formatted as %q, which is %v", text, value, expression, second)
		}
	})
}

package answer

import "testing"

func TestParsePaperExpressionIgnoresNumberingAndWording(t *testing.T) {
	for expected, texts := range map[string][]string{
		"47 + 38": {
			"47+38", "1. 47 + 38", "12.  47 + 38 =", "1) 47 + 38", "1)47+38", "(1) 47 + 38", "1: 47 + 38", "1a. 47 + 38", "b) 47 + 38", "(b) 47 + 38",
			"Q1 47 + 38", "Q1. 47 + 38", "q1:47+38", "Q1 - 47 + 38", "Question 10: What is 47 plus 38?", "#3 47 + 38", "47 + 38 (2 marks)", "47c + 38c",
		},
		"−3 + 4":        {"1. -3 + 4", "(1) -3 + 4", "Q1 -3 + 4"},
		"1/2 × 18":      {"Half of 18", "2. What is one half of 18?", "Halve 18"},
		"2 × 14":        {"Double 14"},
		"1.47 + 38":     {"1.47 + 38", "Q1 1.47 + 38", "3. 1.47 + 38"},
		"2.5 + 1.5":     {"2. 5 + 1. 5"},
		"0.5 + 1":       {"0. 5 + 1"},
		"12 ÷ 4":        {"12: 4", "12:4", "12 divided by 4"},
		"(5) − 3":       {"(5) - 3"},
		"(2) × (3)":     {"(2)(3)"},
		"£1.20 + £0.35": {"£1.20+£0.35", "£1.20 + 35p", "1.20 pounds + 35 pence"},
		"€1.20 + €0.35": {"1.20€+0.35€", "1.20 € + 35c", "1.20 euros + 0.35 euro"},
	} {
		for _, text := range texts {
			if expression, err := ParsePaperExpression(text); err != nil || expression.String() != expected {
				t.Errorf("ParsePaperExpression(%q) = %q (%v), expected %q", text, expression.String(), err, expected)
			}
		}
	}
}

func TestPaperAnswerIsMarkedByItsValue(t *testing.T) {
	for _, test := range []struct {
		expression string
		expected   Verdict
		answers    []string
	}{
		{"$0.45+$0.30", Correct, []string{"75c", "75 cents", "75¢", "$0.75", "0.75"}},
		{"$0.45+$0.30", Incorrect, []string{"75", "$75", "0.75c", "65c"}},
		{"0.45+0.30", Correct, []string{"75c"}},
		{"£1.20+£0.35", Correct, []string{"£1.55", "155p", "1.55", "£1.55p"}},
		{"€2 - 50c", Correct, []string{"€1.50", "1.50 €", "1.5 euros"}},
		{"45c + 30c", Correct, []string{"75c", "75", "$0.75"}},
		{"2/3+1", Correct, []string{"x = 5/3", "2/3+3/3 = 5/3 = 1 2/3", "Ans: 5/3", "The answer is 5/3", "1.66..."}},
		{"9+8", Correct, []string{"9+8=17", "17 = 9+8", "17c"}},
		{"9+8", Incorrect, []string{"9+8=18", "x = 1"}},
		{"9+8", Unreadable, []string{"9+8", "9+8=", "9+8=?", "9+8=8+9", "17 or 18", "17..."}},
		{"1÷6", Correct, []string{"0.1666...", "0.1666…", "0.1667...", "0.16 recurring", "0.1(6)", "0.16\u0307"}},
		{"1÷6", Incorrect, []string{"0.1666", "0.1...", "0.1555...", "0.6r"}},
		{"1÷3", Correct, []string{"0.3r", ".3..."}},
		{"1÷4", Incorrect, []string{"0.2555..."}},
	} {
		expression, err := ParsePaperExpression(test.expression)
		if err != nil {
			t.Fatal(err)
		}
		for _, written := range test.answers {
			if actual := expression.Mark(expression.NormalizeAnswer(written)).Verdict; actual != test.expected {
				t.Errorf("%s: verdict of %q (normalised to %q) = %d, expected %d", test.expression, written, expression.NormalizeAnswer(written), actual, test.expected)
			}
		}
	}
}

func FuzzPaperExpression(f *testing.F) {
	f.Add("Q1. £1.20 + 35p", "x = 155p")
	f.Add("(1) Half of 1/3", "0.1(6)")
	f.Fuzz(func(t *testing.T, text, written string) {
		expression, err := ParsePaperExpression(text)
		if err != nil {
			return
		}
		normalized := expression.NormalizeAnswer(written)
		if actual := expression.NormalizeAnswer(normalized); actual != normalized {
			t.Fatalf("%q: normalising %q twice gives %q, expected %q", text, written, actual, normalized)
		}
	})
}

func TestParsePromptExpression(t *testing.T) {
	for _, test := range []struct {
		prompt, expected string
		isBare           bool
	}{
		{"1/2 + 1/4", "1/2 + 1/4", true},
		{"Q3 6 x 7 =", "6 × 7", true},
		{"What is 3 × 0.4?", "3 × 0.4", false},
		{"2) Work out 6 + 7 (2 marks)", "6 + 7", false},
		{"3/4", "", false},
		{"12:4", "", false},
		{"Round 3 + 4.5", "", false},
	} {
		expression, isBare, ok := ParsePromptExpression(test.prompt)
		if ok != (test.expected != "") || isBare != test.isBare || ok && expression.String() != test.expected {
			t.Errorf("ParsePromptExpression(%q) = %v, %t, %t; expected %q with isBare=%t", test.prompt, expression, isBare, ok, test.expected, test.isBare)
		}
	}
}

package item

import (
	"strings"
	"testing"

	"foothold/internal/answer"
)

func newTypedQuestion(prompt, key string) Question {
	return Question{Body: ItemBody{Kind: KindTyped, Prompt: prompt}, Key: key}
}

// assertVerdicts marks each "|"-separated answer of correct, notAttempted and incorrect, and the key itself.
func assertVerdicts(t *testing.T, q Question, correct, notAttempted, incorrect string) {
	t.Helper()
	q = q.WithKeyFormat()
	names := map[answer.Verdict]string{answer.Correct: "correct", answer.Incorrect: "incorrect", answer.FormatMismatch: "no attempt", answer.Unreadable: "no attempt"}
	for expected, answers := range map[string]string{"correct": q.Key + "|" + correct, "no attempt": notAttempted, "incorrect": incorrect} {
		for submitted := range strings.FieldsFuncSeq(answers, func(r rune) bool { return r == '|' }) {
			result := q.Mark(submitted)
			if actual := names[result.Verdict]; actual != expected || (result.ValidationMessage != "") != (expected == "no attempt") {
				t.Errorf("%q with key %q (form %q): Mark(%q) = %s %q, expected %s", q.Body.Prompt, q.Key, q.AnswerFormat, submitted, actual, result.ValidationMessage, expected)
			}
		}
	}
}

func TestTeachersKeyRequiresItsNotationAndUnit(t *testing.T) {
	for _, test := range []struct{ prompt, key, correct, notAttempted, incorrect string }{
		{"Simplify 6/8", "3/4", "¾|3 / 4", "6/8|9/12|0.75|75%", "2/3"},
		{"Write 12/16 in its lowest terms", "3/4", "", "6/8|12/16", ""},
		{"Write 14/8 as a mixed number in simplest form", "1 3/4", "1¾", "7/4|1 6/8", "1 1/4"},
		{"Write 0.25 as a fraction", "1/4", "25/100", "0.25|.25|25%", "1/25"},
		{"1/4 + 1/4", "1/2", "2/4", "0.5", "2/8"},
		{"3/8 + 3/8", "6/8", "3/4", "0.75", "6/16"},
		{"Write 3/4 in eighths", "6/8", "", "3/4|9/12", "7/8"},
		{"Write 1 3/4 as an improper fraction", "7/4", "14/8", "1 3/4|1 6/8|1.75", "13/4"},
		{"Write 7/4 as a mixed number", "1 3/4", "", "7/4|14/8", "3 1/4"},
		{"Write 3/4 as a decimal", "0.75", ".75|0.750", "3/4|75%", "3.4"},
		{"Round 3.96 to one decimal place", "4.0", "", "4|4.00", "3.9|3.96"},
		{"What is 12 ÷ 4?", "3", "3 apples", "12/4|3a", "4"},
		{"Write 3/4 as a percentage", "75%", "75|75 per cent", "3/4|0.75", "34|7.5%"},
		{"Write 3/4 as a percentage", "75", "75%", "3/4|0.75", "34"},
		{"What is 25% of 300?", "75", "", "", "75%"},
		{"What is 17 ÷ 5?", "3 r 2", "3r2", "3.4", "3"},
		{"What is the ratio of 3 cats to 15 dogs?", "1:5", "2:10|3:15", "1/5", "5:1"},
		{"Write the ratio of 3 cats to 15 dogs", "3:15", "6:30|1:5", "", "15:3"},
		{"Simplify 8:12", "2:3", "", "4:6|8:12", "3:2"},
		{"When does the film end?", "3:15", "03:15|3:15 pm|3 : 15", "3.15|15:15|1:5|soon", "6:30|2:75|3:50"},
		{"When does the film end?", "3:15 pm", "3:15PM|3:15 p.m.", "3:15|15:15", "3:15 am|6:30 pm"},
		{"Write 3:15 pm in 24-hour time", "15:15", "", "3:15 pm|3:15|1515", "03:15|30:30"},
		{"When does school start?", "9 am", "9:00 am|9am", "9", "9 pm"},
		{"How long is the film?", "1:30 hours", "", "", "2:60 hours"},
		{"Simplify a + 2a", "3a", "3 a|3A", "", "3|3b|2a"},
		{"Simplify m + 2m", "3m", "", "", "3|3 metres"},
		{"Solve 2x = 10", "x = 5", "x=5", "5", "6|x = 6"},
		{"How long is 72 hours?", "3 days", "3 day|3days", "3|72 hours", "3 weeks|4 days|4"},
		{"Convert 5000 kg", "5 t", "5t|5 tonnes", "5|5000 kg", "5 kg"},
		{"Find the area", "12 km²", "12 km2|12 square kilometres", "12", "12 km"},
		{"How many are left?", "3 lollies", "3 lolly", "3|3 boxes", "4 lollies"},
		{"Find the angle", "90°", "90|90 degrees", "", "90 cm|45"},
		{"Find the cost", "$4.50", "4.50|450c", "4.5|9/2", "450|£4.50"},
		{"Find the cost", "$5 each", "$5|5", "", "$6"},
		{"What percentage is 2 of 5? Write it as a decimal.", "0.4", "", "40%", "40"},
		{"Find the cost", "£1.55", "1.55|155p", "", "155|$1.55"},
		{"Add $0.45 and $0.30", "0.75", "$0.75", "75c", "75"},
	} {
		assertVerdicts(t, newTypedQuestion(test.prompt, test.key), test.correct, test.notAttempted, test.incorrect)
	}
}

func TestNumberInPromptIsAcceptedOnlyAsTheKeyWritesIt(t *testing.T) {
	for _, test := range []struct{ prompt, key, correct, notAttempted string }{
		{"Write a fraction equal to 6/8", "3/4", "9/12", "6/8|6 / 8"},
		{"Write a fraction equal to ¾", "6/8", "9/12", "3/4"},
		{"Write a fraction equal to −6/8", "-3/4", "-9/12", "-6/8"},
		{"Write 0.50 with fewer digits", "0.5", ".5", "0.50"},
		{"Which is larger, 3/4 or 2/3?", "3/4", "¾", ""},
		{"Which is larger, 0.50 or 0.45?", "0.5", "0.50", ""},
		{"7 x 1", "7", "7.", ""},
		{"What percentage of 100 is 25?", "25%", "25", ""},
		{"Jo has $10 and spends $5. How much is left?", "$5.00", "$5|5", ""},
	} {
		assertVerdicts(t, newTypedQuestion(test.prompt, test.key), test.correct, test.notAttempted, "")
	}
}

func TestTeacherCanWidenTheFormat(t *testing.T) {
	q := newTypedQuestion("Write 25% another way", "1/4")
	q.AnswerFormat = answer.EquivalentFormat
	assertVerdicts(t, q, "0.25|2/8", "25%", "1/25")

	q = newTypedQuestion("Half of 1 1/2", "3/4")
	q.AlternativeKeys = []string{"0.75", "three quarters"}
	assertVerdicts(t, q, "6/8|.750|Three quarters", "75%", "1/2")

	q = newTypedQuestion("Estimate the length of 49 one-centimetre cubes", "50 cm")
	q.AcceptedRange = &Range{Low: "45", High: "55"}
	assertVerdicts(t, q, "52.5 cm|45cm", "52|49 cm", "56 cm")
}

func TestQuestionStoredWithoutFormatKeepsItsVerdicts(t *testing.T) {
	for _, test := range []struct {
		key, submitted string
		expected       answer.Verdict
	}{
		{"3/4", "0.75", answer.Correct}, {"3:15", "6:30", answer.Correct}, {"3a", "3", answer.Correct},
		{"5 t", "5 kg", answer.Correct}, {"75%", "75", answer.Incorrect}, {"£0.50", "0.50", answer.Incorrect},
	} {
		if actual := newTypedQuestion("Simplify 6/8", test.key).Mark(test.submitted).Verdict; actual != test.expected {
			t.Errorf("key %q: Mark(%q) = %d, expected %d", test.key, test.submitted, actual, test.expected)
		}
	}
}

func TestKeyFormatSelectsSymbolsAndKeyboard(t *testing.T) {
	type input struct {
		prefix, suffix string
		needsLetters   bool
	}
	for key, expected := range map[string]input{
		"12": {}, "3:15": {}, "$4.50": {prefix: "$"}, "75%": {suffix: "%"}, "-5°C": {suffix: "°C"},
		"3 days": {needsLetters: true}, "3a": {needsLetters: true}, "3:15 pm": {needsLetters: true},
	} {
		q := newTypedQuestion("What is it?", key).WithKeyFormat()
		if actual := (input{q.Body.AnswerPrefix, q.Body.AnswerSuffix, len(q.Keypad()) == 0}); actual != expected {
			t.Errorf("key %q: input = %+v, expected %+v", key, actual, expected)
		}
	}
}

func TestDescribeAccepted(t *testing.T) {
	choice := Question{Body: ItemBody{Kind: KindChoice, Prompt: "Which is even?", Options: []string{"3", "4"}}, Key: "4"}
	estimate := newTypedQuestion("Estimate it", "50")
	estimate.AlternativeKeys, estimate.AcceptedRange = []string{"fifty"}, &Range{Low: "45", High: "55"}
	for expected, q := range map[string]Question{
		"Accepts 3/4 as a fraction in simplest form. Does not accept 6/8, which the question shows.": newTypedQuestion("Simplify 6/8", "3/4"),
		"Accepts 3 days as a whole number, with its unit.":                                           newTypedQuestion("How long?", "3 days"),
		"Accepts 3:15 as a time.": newTypedQuestion("When?", "3:15"),
		"Accepts the option 4.":   choice,
		"Accepts 50 as a whole number; or fifty as text, ignoring capitals, spaces and punctuation; or any value from 45 to 55.": estimate,
	} {
		if actual := q.DescribeAccepted(); actual != expected {
			t.Errorf("DescribeAccepted() = %q, expected %q", actual, expected)
		}
	}
}

func FuzzKeyFormat(f *testing.F) {
	for _, key := range []string{"3/4", "1/0", "3:15 pm", "£1.55", "3a", "12 km²", "2:3", "33 1/3%", "x = 5"} {
		f.Add("Simplify 6/8 in eighths", key, "6/8")
	}
	f.Fuzz(func(t *testing.T, prompt, key, submitted string) {
		q := newTypedQuestion(prompt, key).WithKeyFormat()
		if result := q.Mark(submitted); result.Verdict < answer.Incorrect && result.ValidationMessage == "" {
			t.Fatalf("key %q: Mark(%q) is no attempt and has no message", key, submitted)
		}
		if value, err := answer.ParseQuantity(key); err == nil && value.Rat() != nil && q.Mark(key).Verdict != answer.Correct {
			t.Fatalf("prompt %q: key %q is not marked correct", prompt, key)
		}
	})
}

package item

import (
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

var (
	choice = Question{Key: "0.5", Body: ItemBody{Kind: KindChoice, Options: []string{"0.45", "0.5", "0.125", "0.4"}}}
	order  = Question{Key: "1; 2; 3", Body: ItemBody{Kind: KindOrder, Options: []string{"2", "3", "1"}}}
	line   = Question{Key: "0.4", Body: ItemBody{Kind: KindNumberLine, Diagram: &diagram.Diagram{Line: &diagram.NumberLine{Ticks: []string{"0", "", "", "", "", "1"}}}}}
	length = Question{Key: "35", Body: ItemBody{Kind: KindTyped, AnswerSuffix: "cm"}}
)

func TestPostedFieldsAreMarked(t *testing.T) {
	tenths := Question{Key: "7", Body: ItemBody{Kind: KindTyped, AnswerSuffix: "tenths"}}
	equal := Question{Key: "4/6", Body: ItemBody{Kind: KindTyped, Display: "2/3"}}
	pi := Question{Key: "3.14", AcceptedRange: &Range{Low: "3.13", High: "3.15"}, Body: ItemBody{Kind: KindTyped}}
	four := Question{Key: "four", AlternativeKeys: []string{"4"}, AnswerFormat: answer.TextFormat, Body: ItemBody{Kind: KindTyped}}
	for _, test := range []struct {
		q        Question
		fields   []string
		expected answer.Verdict
	}{
		{choice, []string{"0.5"}, answer.Correct}, {choice, []string{"0.45"}, answer.Incorrect},
		{choice, []string{"0.50"}, answer.Unreadable}, {choice, nil, answer.Unreadable},
		{order, []string{"1", "2", "3"}, answer.Correct}, {order, []string{"2", "1", "3"}, answer.Incorrect},
		{order, []string{"1", "1", "3"}, answer.Unreadable}, {order, []string{"1", "2"}, answer.Unreadable},
		{line, []string{"2"}, answer.Correct}, {line, []string{"4"}, answer.Incorrect},
		{line, []string{"6"}, answer.Unreadable}, {line, []string{"-1"}, answer.Unreadable}, {line, []string{"0.4"}, answer.Unreadable},
		{length, []string{" 35 CM "}, answer.Correct}, {length, []string{"35 m"}, answer.FormatMismatch}, {length, []string{"35 mm"}, answer.FormatMismatch},
		{tenths, []string{"7 tenths"}, answer.Correct},
		{equal, []string{"6/9"}, answer.Correct}, {equal, []string{"2 / 3"}, answer.Unreadable},
		{pi, []string{"3.15"}, answer.Correct}, {pi, []string{"3.151"}, answer.Incorrect}, {pi, []string{"pi"}, answer.Unreadable},
		{four, []string{"4"}, answer.Correct}, {four, []string{"Four"}, answer.Correct}, {four, []string{"five"}, answer.Incorrect},
	} {
		if actual := test.q.Mark(test.q.ParseAnswer(test.fields)); actual.Verdict != test.expected {
			t.Errorf("key %s, posted %q: %+v, expected verdict %d", test.q.Key, test.fields, actual, test.expected)
		}
	}
}

func TestTickValueUsesKeyNotation(t *testing.T) {
	fifths := line
	fifths.Key = "2/5"
	if decimal, fraction := line.ParseAnswer([]string{"3"}), fifths.ParseAnswer([]string{"3"}); decimal != "0.6" || fraction != "3/5" {
		t.Errorf("tick 3 = %q and %q, expected 0.6 and 3/5", decimal, fraction)
	}
}

func TestGuessProbabilityDependsOnKind(t *testing.T) {
	actual := []float64{choice.GuessProbability(), order.GuessProbability(), line.GuessProbability(), length.GuessProbability()}
	if expected := []float64{1.0 / 4, 1.0 / 6, 1.0 / 4, 0}; !slices.Equal(actual, expected) {
		t.Errorf("guess probabilities = %v, expected %v", actual, expected)
	}
}

func TestBuggyAnswersAreMatchedByValue(t *testing.T) {
	q := Question{Key: "40%", Body: ItemBody{Kind: KindTyped}, AnswerFormat: answer.PercentFormat,
		BuggyAnswers: []BuggyAnswer{{Misconception: "a", Answer: "4%"}, {Misconception: "b", Answer: "4.0%"}, {Misconception: "c", Answer: "0.4%"}}}
	if actual := q.MatchBuggyAnswers("4"); len(actual) != 2 || actual[0].Misconception != "a" || actual[1].Misconception != "b" {
		t.Errorf("MatchBuggyAnswers(4) = %v, expected a and b", actual)
	}
}

func TestIsKeyRevealedBy(t *testing.T) {
	sum := Question{Key: "1 1/2", Body: ItemBody{Kind: KindTyped, Display: "3/4 + 3/4"}}
	timesOne := Question{Key: "7", Body: ItemBody{Kind: KindTyped, Display: "7 × 1"}}
	for _, test := range []struct {
		q        Question
		helpText string
		expected bool
	}{
		{sum, "It makes 6/4.", true}, {sum, "Is it 1.5?", true}, {sum, "Try 1 1/2, then check.", true}, {sum, "Add 1 and 1/2 of 11/2.", false},
		{length, "It is 35.", true}, {length, "Not 135, 3.5, −35 or 35/2.", false},
		{Question{Key: "50", AlternativeKeys: []string{"49"}, Body: ItemBody{Kind: KindTyped}}, "Try 49.", true},
		{timesOne, "How many is one lot of 7?", false},
		{choice, "Pick 0.5.", true}, {choice, "Compare 0.5 with 0.45.", false}, {choice, "Think of 0.55.", false},
		{order, "Try 1, 2, 3.", true}, {order, "Start from 1.", false},
	} {
		if actual := test.q.IsKeyRevealedBy(test.helpText); actual != test.expected {
			t.Errorf("key %s, help %q: %v, expected %v", test.q.Key, test.helpText, actual, test.expected)
		}
	}
}

func TestTextIgnoresOptionOrder(t *testing.T) {
	a, b := ItemBody{Prompt: "Pick\none.", Options: []string{"2", "1"}}, ItemBody{Prompt: "Pick one.", Options: []string{"1", "2"}}
	if a.Text() != "Pick one. (1; 2)" || a.Text() != b.Text() {
		t.Errorf("texts are %q and %q", a.Text(), b.Text())
	}
}

func TestFormatSpeech(t *testing.T) {
	for text, expected := range map[string]string{
		"3/4 + 1 1/2":         "3 quarters plus 1 and 1 half",
		"0.25 × 5² = □/17":    "0 point 2 5 times 5 squared equals blank over 17",
		"−8 − (−3)":           "negative 8 minus negative 3",
		"25% of $3.50":        "25 per cent of $3.50",
		"2:3 and 2¹⁰":         "2 to 3 and 2 to the power of 10",
		"12\u00a0500 ÷ 4":     "12500 divided by 4",
		"0.5 1/2 on 3/4/2025": "0 point 5 1 half on 3/4/2025",
	} {
		if actual := FormatSpeech(text); actual != expected {
			t.Errorf("FormatSpeech(%q) = %q, expected %q", text, actual, expected)
		}
	}
}

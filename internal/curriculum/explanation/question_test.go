package explanation

import (
	"testing"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

func TestFindExpressionNeedsCalculationThatGivesKey(t *testing.T) {
	bare := &item.BareCalculation{Prompt: "Work it out.", Display: "12 × 4"}
	for _, test := range []struct {
		q        item.Question
		expected string
	}{
		{item.Question{Body: item.ItemBody{Prompt: "Work it out.", Display: "47 + 38"}, Key: "85"}, "47 + 38"},
		{item.Question{Body: item.ItemBody{Prompt: "What is 3 × 0.4?"}, Key: "1.2"}, "3 × 0.4"},
		{item.Question{Body: item.ItemBody{Prompt: "Four boxes hold 12 eggs each. How many eggs?"}, Key: "48", BareCalculation: bare}, "12 × 4"},
		{item.Question{Body: item.ItemBody{Display: "30 ÷ 4"}, Key: "7 r 2"}, "30 ÷ 4"},
		{item.Question{Skill: buggyrules.ExpressionSkill, Body: item.ItemBody{Display: "84/4"}, Key: "21"}, "84 ÷ 4"},
		{item.Question{Body: item.ItemBody{Prompt: "Estimate.", Display: "47 + 38"}, Key: "90"}, ""},
		{item.Question{Body: item.ItemBody{Prompt: "Simplify.", Display: "8/4"}, Key: "2"}, ""},
		{item.Question{Body: item.ItemBody{Prompt: "Name the shape."}, Key: "kite"}, ""},
	} {
		if expression, ok := FindExpression(test.q); ok != (test.expected != "") || ok && expression.String() != test.expected {
			t.Errorf("%q has expression %q (%t), expected %q", test.q.Body.Text(), expression, ok, test.expected)
		}
	}
}

func TestQuestionSearchIncludesDeclaredAnswers(t *testing.T) {
	q := item.Question{
		Body: item.ItemBody{Display: "147 + 238", AnswerSuffix: "bags"}, Key: "385",
		BuggyAnswers: []item.BuggyAnswer{{Misconception: "own-1", Answer: "9173"}, {Misconception: "deleted", Answer: "9555"}},
	}
	search, _ := NewQuestionSearch(q, func(id item.MisconceptionID) *item.Misconception {
		if id == "own-1" {
			return &item.Misconception{ID: id, Name: "A teacher's own"}
		}
		return nil
	})
	explanations := search.Explain("9173 bags")
	if len(explanations) == 0 || explanations[0].Describe() != "A teacher's own" || !explanations[0].Working()[0].IsWrong {
		t.Errorf("explanations = %v, expected the teacher's own misconception", explanations)
	}
	if explanations := search.Explain("9555"); len(explanations) > 0 {
		t.Errorf("an unknown misconception explains its answer: %v", explanations)
	}
}

func TestAnswerWithRemainderIsExplained(t *testing.T) {
	for equation, expected := range map[string]SlipID{"587 ÷ 8 = 73 r 4": SlipNumberFact, "587 ÷ 8 = 83 r 3": SlipNumberFact} {
		if explanations := explainEquation(t, equation); len(explanations) == 0 || explanations[0].ListCauseIDs()[0] != string(expected) {
			t.Errorf("%s has explanations %v, expected %s", equation, explanations, expected)
		}
	}
	if explanations := explainEquation(t, "587 ÷ 8 = 73 r 3"); len(explanations) > 0 {
		t.Errorf("the correct answer has explanations %v", explanations)
	}
}

package buggyrules

import (
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/item"
)

func TestAddFittingRules(t *testing.T) {
	typed := func(prompt, key string, declared ...item.BuggyAnswer) item.Question {
		return item.Question{Skill: "own-1", ItemTemplate: "own-1", Key: key, Body: item.ItemBody{Kind: item.KindTyped, Prompt: prompt}, BuggyAnswers: declared}
	}
	choice := typed("12 ÷ 3", "4")
	choice.Body.Kind, choice.Body.Options = item.KindChoice, []string{"4", "36", "7"}
	subtracts, multiplies := item.BuggyAnswer{Misconception: SubtractsOnce, Answer: "9"}, item.BuggyAnswer{Misconception: MultipliesForDivision, Answer: "36"}
	own := item.BuggyAnswer{Misconception: "own-2", Answer: "9", FeedbackText: "Share them out."}
	for name, c := range map[string]struct {
		question item.Question
		expected []item.BuggyAnswer
	}{
		"a worded expression":                {typed("What is 12 ÷ 3?", "4"), []item.BuggyAnswer{subtracts, multiplies}},
		"an answer that a teacher explained": {typed("12 ÷ 3", "4", own), []item.BuggyAnswer{own, multiplies}},
		"a choice":                           {choice, []item.BuggyAnswer{multiplies}},
		"a key that is not the value":        {typed("12 ÷ 3", "5"), nil},
		"no counting rule in several steps":  {typed("4 + 1 + 1", "6"), []item.BuggyAnswer{{Misconception: SubtractsForAddition, Answer: "2"}, {Misconception: MultipliesForAddition, Answer: "4"}}},
		"a story":                            {typed("Share 12 pears among 3 people.", "4"), nil},
	} {
		if actual := AddFittingRules(c.question).BuggyAnswers; !slices.Equal(actual, c.expected) {
			t.Errorf("%s: BuggyAnswers = %v, expected %v", name, actual, c.expected)
		}
	}
	if actual := FormatFeedback(choice, multiplies); !strings.Contains(actual, "how many times 3 fits into 12") {
		t.Errorf("FormatFeedback = %q, expected it to use the question's numbers", actual)
	}
}

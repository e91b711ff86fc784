package item_test

import (
	"math"
	"testing"

	"foothold/internal/curriculum/item"
)

func TestChanceMatchRateAndDetectionPowerDependOnTheInteraction(t *testing.T) {
	typed, letters := item.ItemBody{Kind: item.KindTyped}, []string{"a", "b", "c", "d"}
	for _, c := range []struct {
		name                        string
		body                        item.ItemBody
		key, buggyAnswer            string
		otherAnswers                []string
		expectedRate, expectedPower float64
	}{
		{"typed", typed, "85", "715", nil, .25, 1},
		{"typed, among two rules", typed, "85", "715", []string{"75"}, .125, 1},
		{"typed, shared with another rule", typed, "85", "715", []string{"715"}, .25, .25},
		{"typed, off by one", typed, "85", "84", nil, .4, .661},
		{"two options", item.ItemBody{Kind: item.KindChoice, Options: letters[:2]}, "a", "b", nil, 1, 0},
		{"three options", item.ItemBody{Kind: item.KindChoice, Options: letters[:3]}, "a", "b", nil, .5, .5},
		{"order, one swap", item.ItemBody{Kind: item.KindOrder, Options: letters}, "a; b; c; d", "b; a; c; d", nil, .333, .792},
		{"order, reversed", item.ItemBody{Kind: item.KindOrder, Options: letters}, "a; b; c; d", "d; c; b; a", nil, .05, 1},
	} {
		q := item.Question{Body: c.body, Key: c.key, BuggyAnswers: []item.BuggyAnswer{{Misconception: "tested", Answer: c.buggyAnswer}}}
		for _, other := range c.otherAnswers {
			q.BuggyAnswers = append(q.BuggyAnswers, item.BuggyAnswer{Misconception: "other", Answer: other})
		}
		rate, power := q.ComputeChanceMatchRates()[0], q.ComputeDetectionPower("tested")
		if math.Abs(rate-c.expectedRate) > 1e-3 || math.Abs(power-c.expectedPower) > 1e-3 || q.ComputeDetectionPower("absent") != 0 {
			t.Errorf("%s: rate = %v and power = %v, expected %v and %v, and no power for an absent rule", c.name, rate, power, c.expectedRate, c.expectedPower)
		}
	}
}

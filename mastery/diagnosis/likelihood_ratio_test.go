package diagnosis

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

func TestGuessingBetweenTwoOptionsIsRarelyLikely(t *testing.T) {
	const pupilCount = 200
	m, r, reportedCount := New(buildCatalogue(), Tables{}), rand.New(rand.NewPCG(13, 14)), 0
	for range pupilCount {
		b, isReported := &Beliefs{}, false
		for n := range 20 {
			q := item.Question{Skill: "compare", Level: 2, Body: item.ItemBody{Kind: item.KindChoice, Prompt: fmt.Sprint(n), Options: []string{"yes", "no"}},
				Key: "yes", BuggyAnswers: []item.BuggyAnswer{{Misconception: buggyrules.DropsSign, Answer: "no"}}}
			m.ObservePractice(b, q, q.Body.Options[r.IntN(2)], startTime)
			isReported = isReported || len(m.ListLikelyFindings(b, startTime)) > 0
		}
		if isReported {
			reportedCount++
		}
	}
	// Ville's inequality bounds the rate at one proficiency level, whose prior is 1/levelCount.
	if maxRate := levelCount * math.Exp(-practiceSetting.minThreshold); float64(reportedCount) > maxRate*pupilCount {
		t.Errorf("%d of %d guessing pupils were reported, expected a rate of at most %.3f", reportedCount, pupilCount, maxRate)
	}
}

func TestRulesOfTwoFamiliesAreBothFoundOnTheSameQuestions(t *testing.T) {
	m, b := New(buildCatalogue(), Tables{}), &Beliefs{}
	expected := []item.MisconceptionID{buggyrules.AddsDenominators, buggyrules.DropsSign}
	for n, submitted := range []string{"700", "700", "700", "700", "9000", "700", "9000", "700", "700", "9000", "700", "9000", "9000", "700", "9000", "700", "9000", "9000"} {
		q := newQuestion(t, "%d + 1", n)
		q.BuggyAnswers = []item.BuggyAnswer{{Misconception: expected[0], Answer: "700"}, {Misconception: expected[1], Answer: "9000"}}
		m.ObservePractice(b, q, submitted, startTime)
	}
	if actual := slices.Sorted(slices.Values(listLikelyIDs(m.ListFindings(b, startTime)))); !slices.Equal(actual, expected) {
		t.Errorf("likely = %v, expected %v", actual, expected)
	}
}

func TestMisconceptionIsTestedOnceAnswersOfAnyKindFailToMatchIt(t *testing.T) {
	m := New(buildCatalogue(), Tables{})
	skill := &item.Skill{ID: buggyrules.ExpressionSkill, Misconceptions: []item.MisconceptionID{buggyrules.DropsSign, buggyrules.AddsDenominators}}
	if actual := observeBuggyAnswers(t, m, 1).ListUntestedMisconceptions(skill); len(actual) != 2 || actual[0] != buggyrules.AddsDenominators {
		t.Errorf("untested after a match = %v, expected both, the matched one first", actual)
	}
	b := &Beliefs{}
	for n := range 8 {
		m.ObservePractice(b, newUnlikeFractionSum(t, n), []string{"500", ""}[n%2], startTime)
	}
	if actual := b.ListUntestedMisconceptions(skill); !slices.Equal(actual, skill.Misconceptions[:1]) {
		t.Errorf("untested after eight other failures = %v, expected %v", actual, skill.Misconceptions[:1])
	}
}

package diagnosis

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

var startTime = time.Date(2027, 2, 1, 9, 0, 0, 0, time.UTC)

func buildCatalogue(extra ...item.Misconception) []*item.Misconception {
	var all []*item.Misconception
	for _, m := range append(buggyrules.ListMisconceptions(), extra...) {
		all = append(all, &m)
	}
	return all
}

func newQuestion(t testing.TB, format string, numbers ...any) item.Question {
	t.Helper()
	expression, err := answer.ParseExpression(fmt.Sprintf(format, numbers...))
	if err != nil {
		t.Fatal(err)
	}
	q, err := buggyrules.BuildQuestion(expression)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// newUnlikeFractionSum returns the nth of many distinct sums of fractions with unlike denominators. Each detects both
// of the misconceptions about adding fractions that these tests use.
func newUnlikeFractionSum(t testing.TB, n int) item.Question {
	return newQuestion(t, "1/%d + 2/%d", n+2, n+3)
}

// sampleComparison asks which of two random decimals is larger.
func sampleComparison(r *rand.Rand) item.Question {
	options := []string{fmt.Sprintf("0.%d", 1+r.IntN(9)), fmt.Sprintf("0.%d%d", r.IntN(10), 1+r.IntN(9))}
	a, _ := answer.Parse(options[0])
	b, _ := answer.Parse(options[1])
	trueOrder := a.Rat().Cmp(b.Rat())
	q := item.Question{Skill: "compare", Level: 2, Body: item.ItemBody{Kind: item.KindChoice, Options: options}, Key: options[(1-trueOrder)/2]}
	for _, id := range buggyrules.ListComparisonRules(a, b) {
		if order, _ := buggyrules.Compare(id, a, b); order == trueOrder {
			q.UndetectedMisconceptions = append(q.UndetectedMisconceptions, id)
		} else if order != 0 {
			q.BuggyAnswers = append(q.BuggyAnswers, item.BuggyAnswer{Misconception: id, Answer: options[(1-order)/2]})
		}
	}
	return q
}

// getBuggyAnswer returns the answer to q under misconception id, or the key if it has none.
func getBuggyAnswer(q item.Question, id item.MisconceptionID) string {
	if index := slices.IndexFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == id }); index >= 0 {
		return q.BuggyAnswers[index].Answer
	}
	return q.Key
}

// simulatedPupil applies rule with ruleProbability, else answers correctly with knownProbability, else guesses.
type simulatedPupil struct {
	rule                              item.MisconceptionID
	ruleProbability, knownProbability float64
}

func (p simulatedPupil) sampleAnswer(r *rand.Rand, q item.Question) string {
	switch {
	case r.Float64() < p.ruleProbability:
		return getBuggyAnswer(q, p.rule)
	case r.Float64() < p.knownProbability:
		return q.Key
	case len(q.Body.Options) > 0:
		return q.Body.Options[r.IntN(len(q.Body.Options))]
	}
	return fmt.Sprint(100 + r.IntN(900))
}

func listLikelyIDs(findings []Finding) (ids []item.MisconceptionID) {
	for _, f := range findings {
		if f.IsLikely {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

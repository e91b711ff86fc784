package explanation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// sampleWhole returns a whole number with digitCount digits.
func sampleWhole(random *rand.Rand, digitCount int) string {
	digits := strconv.Itoa(1 + random.IntN(9))
	for range digitCount - 1 {
		digits += strconv.Itoa(random.IntN(10))
	}
	return digits
}

// sampleExpression returns a calculation of a kind that pupils are set. kind may be any natural number.
func sampleExpression(random *rand.Rand, kind int) string {
	whole := func(maxDigitCount int) string { return sampleWhole(random, 1+random.IntN(maxDigitCount)) }
	fraction := func() string {
		denominator := 2 + random.IntN(11)
		return fmt.Sprintf("%d/%d", 1+random.IntN(denominator-1), denominator)
	}
	decimal := func() string { return strconv.Itoa(random.IntN(30)) + "." + whole(2) }
	operator := func(count int) string { return []string{" + ", " - ", " × ", " ÷ "}[random.IntN(count)] }
	return []string{
		sampleWhole(random, 3) + operator(3) + whole(2), sampleWhole(random, 2) + operator(3) + whole(1), fraction() + operator(4) + fraction(),
		fraction() + operator(4) + fraction(), whole(1) + " " + fraction() + operator(3) + fraction(), decimal() + operator(3) + decimal(),
		decimal() + operator(3) + whole(2), whole(2) + operator(3) + whole(1) + operator(3) + whole(1), "-" + whole(2) + operator(3) + whole(1),
		whole(2) + "% of " + whole(2) + "0", whole(2) + "^2",
	}[kind%11]
}

// randomizeDigits replaces each run of digits in text with a random one of the same length.
func randomizeDigits(random *rand.Rand, text string) string {
	runes := []rune(text)
	for index, r := range runes {
		if r >= '0' && r <= '9' {
			runes[index] = '0' + rune(random.IntN(10))
		}
	}
	return string(runes)
}

func TestRandomAnswersAreRarelyExplained(t *testing.T) {
	const expressionCount, answersPerExpression, maxRate = 220, 5, .08
	random := rand.New(rand.NewPCG(11, 0))
	wrongCounts, explainedCounts := map[string]int{}, map[string]int{}
	for kind := range expressionCount {
		expression := parseExpression(t, sampleExpression(random, kind))
		search := NewSearch(expression)
		key, commonest := search.correct.result.String(), search.candidates[0].result.String()
		for range answersPerExpression {
			for method, submitted := range map[string]string{
				"digits of a buggy answer": randomizeDigits(random, commonest),
				"digits of the key":        randomizeDigits(random, key),
				"whole number":             sampleWhole(random, 1+random.IntN(4)),
				"fraction":                 sampleWhole(random, 1+random.IntN(4)) + "/" + sampleWhole(random, 1+random.IntN(4)),
			} {
				if expression.Mark(submitted).Verdict == answer.Incorrect {
					wrongCounts[method]++
					explainedCounts[method] += min(len(search.Explain(submitted)), 1)
				}
			}
		}
	}
	for method, wrongCount := range wrongCounts {
		rate := float64(explainedCounts[method]) / float64(wrongCount)
		t.Logf("%s: %.1f%% of %d", method, 100*rate, wrongCount)
		if rate > maxRate {
			t.Errorf("%s: %.3f of random answers are explained, expected at most %v", method, rate, maxRate)
		}
	}
}

// validateExplanation checks what holds for every explanation and candidate.
func validateExplanation(t *testing.T, expression answer.Expression, e Explanation) {
	t.Helper()
	causeCount, working := len(e.Misconceptions)+len(e.Slips), e.Working()
	if causeCount < 1 || causeCount > MaxCauseCount || len(e.Slips) > 1 || !(e.Probability > 0 && e.Probability <= 1) {
		t.Fatalf("%s = %s has causes %q and probability %v", expression, e.Answer, e.ListCauseIDs(), e.Probability)
	}
	for _, m := range e.Misconceptions {
		if m.Name == "" || strings.HasPrefix(string(m.ID), "slip-") || buggyrules.IsSlip(m.ID) {
			t.Fatalf("%s = %s has the misconception %+v", expression, e.Answer, m)
		}
	}
	for _, slip := range e.Slips {
		if slip.Name == "" || !strings.HasPrefix(string(slip.ID), "slip-") || e.HasMisconception(item.MisconceptionID(slip.ID)) {
			t.Fatalf("%s = %s has the slip %+v", expression, e.Answer, slip)
		}
	}
	isMarked := slices.ContainsFunc(working, func(line Line) bool { return line.IsWrong && line.CauseName != "" })
	if !isMarked || !strings.HasSuffix(working[len(working)-1].Text, strings.Replace(e.Answer, "-", "−", 1)) {
		t.Fatalf("%s = %s by %q has working %v, expected a wrong line and the answer last", expression, e.Answer, e.ListCauseIDs(), working)
	}
}

// validateSearch checks the candidates of expression, and the explanations of submitted.
func validateSearch(t *testing.T, expression answer.Expression, submitted string) {
	t.Helper()
	search := NewSearch(expression)
	search.CorrectWorking()
	for _, results := range [][]Explanation{search.ListCandidates(), search.Explain(submitted)} {
		sum := 0.0
		for index, e := range results {
			validateExplanation(t, expression, e)
			if sum += e.Probability; sum > 1+1e-9 || index >= MaxCandidateCount || index > 0 && e.Probability > results[index-1].Probability {
				t.Fatalf("%s: result %d is out of order or past the bound, with probabilities that add up to %v", expression, index, sum)
			}
		}
	}
}

func TestEveryCandidateIsWellFormed(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 0))
	for kind := range 66 {
		validateSearch(t, parseExpression(t, sampleExpression(random, kind)), sampleWhole(random, 2))
	}
}

func FuzzExplain(f *testing.F) {
	for _, seed := range [][2]string{
		{"3/5+1/4", "4/9"}, {"4/5-3/5", "1/0"}, {"3/5 ÷ 1/5", "1.5/5"}, {"1/3*(-6)", "- 1/18"}, {"5.5 % of 400", "220"}, {"-(16)^2", "256"},
		{"1/4*(2/3)^2", "1/6"}, {"√49+2", "26.5"}, {"0/3 ÷ 2 1/2", "0/0"}, {"30 ÷ 4", "7 r 3"}, {"0.000000001 × 999999999", "1.0"},
		{"999999999999 × 999999", "1"}, {"2^-3", "-8"}, {"$1.50 × 3", "$3.150"}, {"-2 1/3 - -1 5/6", "-1/-2"}, {"1+2*(3-4)÷5+6-7*8", "3"},
	} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, text, submitted string) {
		if expression, err := answer.ParseExpression(text); err == nil {
			validateSearch(t, expression, submitted)
		}
	})
}

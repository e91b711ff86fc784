package generator

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
)

func generateQuestion(draft func(*Sampler) *Draft, misconceptions ...item.MisconceptionID) item.Question {
	g := &Sampler{Level: 1, random: rand.New(rand.NewPCG(1, 2)), misconceptions: misconceptions}
	return g.generateQuestion(NewTemplate("only", "the only part", draft))
}

func listBuggyAnswers(q item.Question) []string {
	var answers []string
	for _, buggyAnswer := range q.BuggyAnswers {
		answers = append(answers, string(buggyAnswer.Misconception)+" "+buggyAnswer.Answer)
	}
	return answers
}

func TestBuggyAnswersComeOnlyFromSkillMisconceptions(t *testing.T) {
	q := generateQuestion(func(g *Sampler) *Draft { return g.NewExpression("6.7 + 8.5", "15.2").ConvertToChoice(4) }, buggyrules.SeparateNumbers)
	if !slices.Equal(listBuggyAnswers(q), []string{"two-separate-numbers 14.12"}) || len(q.Body.Options) != 4 || !slices.Contains(q.Body.Options, "14.12") {
		t.Errorf("unexpected question:\n%s", q)
	}
}

func TestBuggyAnswerEqualToKeyIsUndetected(t *testing.T) {
	q := generateQuestion(func(g *Sampler) *Draft { return g.NewTyped("0.5", "Half?").AddBuggyAnswer("rule", "1/2") })
	if len(q.BuggyAnswers) != 0 || !slices.Equal(q.UndetectedMisconceptions, []item.MisconceptionID{"rule"}) {
		t.Errorf("unexpected question:\n%s", q)
	}
}

func TestComparisonsSeparateTheLengthRules(t *testing.T) {
	q := generateQuestion(func(g *Sampler) *Draft { return g.NewExtremum(LargestFirst, "0.4", "0.45", "0.125") }, buggyrules.LongerIsLarger, buggyrules.ShorterIsLarger)
	if q.Key != "0.45" || !slices.Equal(listBuggyAnswers(q), []string{"longer-is-larger 0.125", "shorter-is-larger 0.4"}) {
		t.Errorf("unexpected question:\n%s", q)
	}
}

func TestRejectedDraftsAreResampled(t *testing.T) {
	sampleCount := 0
	q := generateQuestion(func(g *Sampler) *Draft {
		switch sampleCount++; sampleCount {
		case 1:
			return nil
		case 2:
			return g.NewChoice(ListOptions("0.5", "1/2"), "Equal options.")
		case 3:
			return g.NewTyped("10", "A hint with the key.").SetHint("Count in 10s, from 10.")
		}
		return g.NewTyped("20", "Fine.").SetHint("Count in 10s, from 10.")
	})
	if q.Body.Prompt != "Fine." || sampleCount != 4 {
		t.Errorf("expected the fourth sample; actual after %d:\n%s", sampleCount, q)
	}
}

func TestNumbersAreFormattedForDisplay(t *testing.T) {
	actual := []string{
		FormatWholeNumber(-1234567), FormatWholeNumber(9999), FormatFixedPoint(305, 3), FormatDecimal(350, 2), FormatDecimal(35, -1), FormatMoney(305), FormatMoney(400),
		FormatSimplestFraction(6, 8), FormatMixedNumber(-14, 8), english.FormatList("a", "b", "c"),
	}
	expected := []string{"−1\u00a0234\u00a0567", "9999", "0.305", "3.5", "350", "$3.05", "$4", "3/4", "−1 3/4", "a, b and c"}
	if !slices.Equal(actual, expected) {
		t.Errorf("formatted %q, expected %q", actual, expected)
	}
}

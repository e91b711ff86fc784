package buggyrules

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

func mustBuildQuestion(t *testing.T, text string) item.Question {
	t.Helper()
	expression, err := answer.ParseExpression(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	q, err := BuildQuestion(expression)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func TestRulesGiveTheDocumentedAnswers(t *testing.T) {
	for _, c := range []struct {
		id                      item.MisconceptionID
		expression, buggyAnswer string
	}{
		{AddsDenominators, "3/5 + 1/4", "4/9"}, {AddsDenominators, "3/5 - 1/5", "2/0"}, {NumeratorsUnchanged, "3/5 + 1/4", "4/20"},
		{KeepsDenominator, "4/5 × 3/5", "12/5"}, {KeepsDenominator, "1/2 × 2/3", "12/6"}, {KeepsDenominator, "6/7 ÷ 2/7", "3/7"},
		{DividesWithoutInverting, "3/5 ÷ 1/4", "3/20"}, {InvertsFirst, "3/5 ÷ 1/4", "5/12"},
		{InvertsWhenMultiplying, "2/3 × 3/5", "10/9"}, {MultipliesBothTerms, "3 × 2/5", "6/15"},
		{WholeJoinsNumerator, "2 + 1/5", "3/5"}, {SmallerPartFromLarger, "3 1/5 - 1 4/5", "2 3/5"},
		{WholesAndPartsApart, "2 1/2 × 3 1/2", "6 1/4"},
		{SeparateNumbers, "6.7 + 8.5", "14.12"}, {SeparateNumbers, "3 × 2.6", "6.18"},
		{MultiplyingMakesBigger, "8 × 0.5", "16"}, {DividingMakesSmaller, "8 ÷ 0.5", "4"},
		{PointStraightDown, "2.4 × 1.2", "28.8"}, {LinesUpLastDigits, "5.61 + 23", "5.84"},
		{AddsDecimalPlaces, "12.3 + 5.6", "1.79"}, {IgnoresPoint, "1.4 × 2", "28"},
		{AppendsZero, "37.9 × 10", "37.90"}, {ShiftsWrongWay, "4.5 × 10", "0.45"}, {ShiftsWrongWay, "45 ÷ 10", "450"},
		{ForgetsCarry, "47 + 38", "75"}, {WritesWholeColumn, "47 + 38", "715"}, {LinesUpLeft, "324 + 51", "834"},
		{SmallerFromLarger, "81 - 38", "57"}, {BorrowsWithoutReducing, "81 - 38", "53"},
		{BorrowsAcrossZero, "305 - 9", "396"}, {BorrowsAcrossZero, "305 - 9", "206"},
		{TimesZeroKeeps, "7 × 0", "7"}, {DropsCarryInProduct, "26 × 3", "68"}, {CarryBeforeMultiplying, "26 × 3", "98"},
		{NoPlaceHolder, "23 × 14", "115"}, {MatchingPlacesOnly, "23 × 14", "212"},
		{DropsZeroInQuotient, "612 ÷ 6", "12"}, {DropsPartialRemainders, "75 ÷ 3", "21"},
		{RemainderAsDecimal, "13 ÷ 4", "3.1"}, {LargerBySmaller, "3 ÷ 12", "4"},
		{DropsSign, "-8 + 6", "2"}, {DropsSign, "4 - 7", "3"}, {SignPutBack, "-8 + 6", "-14"},
		{TwoMinusesMakePlus, "-3 - 4", "7"}, {IgnoresSecondSign, "5 - (-3)", "2"},
		{LeftToRight, "2 + 3 × 4", "20"}, {IgnoresBrackets, "2 × (3 + 4)", "10"}, {AddsBeforeSubtracting, "10 - 3 + 2", "5"},
		{MultipliesBeforeDividing, "12 ÷ 2 × 3", "2"}, {PowerAsProduct, "5²", "10"}, {PowerAsProduct, "1 + 2^3", "7"},
		{LeftToRight, "3 × 5²", "225"}, {IgnoresBrackets, "2 + 6 × (1 + 3)", "11"}, {SquaresTheSign, "-3² + 1", "10"},
		{MultipliesIndices, "2³ × 2⁴", "4096"}, {CombinesBases, "3² × 3¹", "729"}, {AddsOuterIndex, "(2³)²", "32"},
		{AddsTheFactors, "3 × 4 × 5", "12"}, {RootIsHalf, "√64 + √36", "50"}, {AddsDenominators, "1/2 + 1/3 × 1/2", "1/4"},
	} {
		buggyAnswers := mustBuildQuestion(t, c.expression).BuggyAnswers
		if !slices.ContainsFunc(buggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == c.id && buggy.Answer == c.buggyAnswer }) {
			t.Errorf("%s on %s: no %s in %v", c.id, c.expression, c.buggyAnswer, buggyAnswers)
		}
	}
}

func TestFractionFeedbackMatchesTheBuggyAnswer(t *testing.T) {
	for _, c := range []struct {
		id                                      item.MisconceptionID
		expression, buggyAnswer, expectedPhrase string
	}{
		{AddsDenominators, "3 5/6 - 1 1/6", "2", "only the wholes"},
		{AddsDenominators, "4 1/3 - 2 2/3", "2", "only the wholes"},
		{AddsDenominators, "3 1/8 - 1 1/2", "2", "only the wholes"},
		{AddsDenominators, "6/8 - 1/8", "5", "still 8"},
		{AddsDenominators, "2/3 - 2/5", "0/2", "same numerator"},
		{AddsDenominators, "1/4 + 3/8", "4/12", "4 + 8"},
		{KeepsDenominator, "1/3 × 3/4", "36/12", "common denominator"},
		{InvertsWhenMultiplying, "1/4 × 1/4", "4/4", "one of the fractions"},
	} {
		buggyAnswers := mustBuildQuestion(t, c.expression).BuggyAnswers
		if !slices.ContainsFunc(buggyAnswers, func(buggy item.BuggyAnswer) bool {
			return buggy.Misconception == c.id && buggy.Answer == c.buggyAnswer && strings.Contains(buggy.FeedbackText, c.expectedPhrase)
		}) {
			t.Errorf("%s on %s: expected answer %s with feedback containing %q, got %v", c.id, c.expression, c.buggyAnswer, c.expectedPhrase, buggyAnswers)
		}
	}
}

func TestRuleThatGivesTheKeyIsUndetected(t *testing.T) {
	for expression, id := range map[string]item.MisconceptionID{
		"87 - 35": SmallerFromLarger, "2 × 3 + 4": LeftToRight, "2 + (3 × 4)": LeftToRight, "1.2 + 3.4": SeparateNumbers, "2²": PowerAsProduct,
	} {
		q := mustBuildQuestion(t, expression)
		if !slices.Contains(q.UndetectedMisconceptions, id) ||
			slices.ContainsFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == id }) {
			t.Errorf("%s: expected %s to be undetected; actual undetected %v, buggy answers %v", expression, id, q.UndetectedMisconceptions, q.BuggyAnswers)
		}
	}
}

func sampleNumber(r *rand.Rand) string {
	n := func() int { return r.IntN([]int{3, 11, 101, 1000, 2_000_000_000}[r.IntN(5)]) }
	return []string{
		fmt.Sprint(n()), fmt.Sprint(n()), fmt.Sprintf("%d.%d", n(), n()), fmt.Sprintf("0.0%d", n()),
		fmt.Sprintf("%d/%d", n(), n()), fmt.Sprintf("%d %d/%d", n(), n(), n()), fmt.Sprintf("(-%d)", n()),
	}[r.IntN(7)]
}

func TestBuggyAnswersAreIncorrectAndFeedbackOmitsTheKey(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	checkedCount := 0
	for range 3000 {
		text := sampleNumber(r)
		for range 1 + r.IntN(5)/4 {
			text += []string{" + ", " - ", " × ", " ÷ "}[r.IntN(4)] + sampleNumber(r)
		}
		expression, err := answer.ParseExpression(text)
		if err != nil {
			continue
		}
		q, _ := BuildQuestion(expression)
		for _, buggy := range q.BuggyAnswers {
			checkedCount++
			words := strings.Fields(strings.NewReplacer("−", "-", ". ", " ", "?", " ", ",", " ").Replace(buggy.FeedbackText + " "))
			if len(buggy.Answer) < answer.MaxLength/2 && answer.Mark(q.Key, buggy.Answer, answer.AnyFormat).Verdict != answer.Incorrect {
				t.Fatalf("%s = %s: %v is not marked Incorrect", text, q.Key, buggy)
			}
			if IsSlip(buggy.Misconception) || !strings.Contains(text, "/") && slices.Contains(words, q.Key) {
				t.Fatalf("%s = %s: %v", text, q.Key, buggy)
			}
		}
	}
	if checkedCount < 3000 {
		t.Errorf("checked %d buggy answers, expected at least 3000", checkedCount)
	}
}

func TestCompareFollowsTheMisconception(t *testing.T) {
	for _, c := range []struct {
		id      item.MisconceptionID
		a, b    string
		order   int
		applies bool
	}{
		{LongerIsLarger, "0.125", "0.5", 1, true}, {LongerIsLarger, "0.75", "0.5", 1, true}, {LongerIsLarger, "1.25", "2.5", -1, false},
		{ShorterIsLarger, "0.4", "0.45", 1, true}, {BelowOneIsNegative, "0", "0.3", 1, true},
		{ZerosMisread, "0.07", "0.7", 0, true}, {ZerosMisread, "0.50", "0.5", 1, true}, {ZerosMisread, "0.4", "0.5", -1, false},
		{TruncatesToCents, "4.451", "4.45", 0, true}, {DigitsAsFraction, "0.4", "1/4", 0, true},
		{BiggerDenominatorIsBigger, "1/8", "1/4", 1, true}, {SmallerDenominatorIsBigger, "1/3", "5/6", 1, true},
		{ComparesNumeratorsOnly, "3/8", "2/3", 1, true}, {EquivalentByAdding, "2/3", "5/6", 0, true},
		{ComparesWithoutSign, "-8", "-3", 1, true}, {LongerIsLarger, "50%", "0.25", 1, false},
	} {
		a, _ := answer.Parse(c.a)
		b, _ := answer.Parse(c.b)
		order, applies := Compare(c.id, a, b)
		if order != c.order || applies != c.applies || slices.Contains(ListComparisonRules(a, b), c.id) != c.applies {
			t.Errorf("%s on %s and %s: Compare = %d, %t, expected %d, %t", c.id, c.a, c.b, order, applies, c.order, c.applies)
		}
	}
}

func TestCatalogueEntriesAreUniqueAndComplete(t *testing.T) {
	sizes, seen := map[item.Family]int{}, map[item.MisconceptionID]bool{}
	for _, m := range ListMisconceptions() {
		sizes[m.Family]++
		if seen[m.ID] || sizes[m.Family] > MaxFamilySize || m.Prior <= 0 || m.Prior >= .5 || m.ParentDescription == "" {
			t.Errorf("%s is repeated, incomplete or in too large a family", m.ID)
		}
		if m.DefaultFeedback == "" || strings.ContainsAny(m.DefaultFeedback, "0123456789") {
			t.Errorf("%s: DefaultFeedback is empty or contains a number that could be the key", m.ID)
		}
		seen[m.ID] = true
	}
}

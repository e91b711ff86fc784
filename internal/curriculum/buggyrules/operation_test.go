package buggyrules

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

func mustParseOperation(t testing.TB, text string) Operation {
	t.Helper()
	expression, err := answer.ParseExpression(text)
	if err != nil || !isSingleOperation(expression) {
		t.Fatalf("%s is not one operation: %v", text, err)
	}
	return newNode(expression).operation()
}

// pinnedAnswers has cases written "operation = answer", beyond those of TestRulesGiveTheDocumentedAnswers.
var pinnedAnswers = map[item.MisconceptionID][]string{
	ForgetsCarry: {"4.7 + 3.85 = 7.55"}, SmallerFromLarger: {"0.51 - 0.202 = 0.312"}, BorrowsWithoutReducing: {"0.51 - 0.202 = 0.318"},
	LinesUpLeft: {"4514 - 328 = 1234", "3.45 + 12 = 4.65"}, BorrowsAcrossZero: {"30.5 - 0.9 = 39.6", "1000 - 7 = 3", "1000 - 367 = 743"},
	ZeroInsteadOfTrade: {"81 - 38 = 50"}, WritesWholeProducts: {"26 × 3 = 618", "4 × 357 = 122028"},
	DropsCarryInProduct: {"2.6 × 3 = 6.8", "-26 × 3 = -68"}, MatchingPlacesOnly: {"26 × 3 = 38", "2.3 × 1.4 = 0.32"},
	CountsStartNumber: {"8 + 3 = 10", "11 - 3 = 9"}, JumpsTensAsOnes: {"34 + 20 = 36", "58 - 23 = 53"},
	AdjustsWrongWay: {"63 - 29 = 32", "45 + 98 = 147"}, DropsEmptyPlace: {"400 + 7 = 47"}, WritesAsHeard: {"300 + 47 = 30047"},
	CountsZerosOnce:    {"50 × 40 = 200", "30 × 40 = 120", "200 ÷ 5 = 400"},
	SwapsDoubleAndHalf: {"2 × 8 = 4", "1/2 of 8 = 16"}, StopsDividingEarly: {"23 ÷ 4 = 4 r 7"}, AlwaysDropsRemainder: {"14 ÷ 4 = 3"},
	LargerBySmaller: {"0.3 ÷ 1.2 = 4"}, DropsZeroInQuotient: {"18.36 ÷ 9 = 2.4"}, DropsPartialRemainders: {"7.5 ÷ 3 = 2.1"},
	LinesUpLastDigits: {"2.46 + 4.1 = 28.7"}, AppendsZero: {"37.9 × 10 = 370.9"}, SeparateNumbers: {"1.5^2 = 1.25"},
	DigitsAsFraction: {"1/4 + 0.5 = 0.9", "0.5 + 3/4 = 3.9"},

	AddsTheFactors: {"7 × 8 = 15", "0.6 × 0.3 = 0.9", "2/3 × 1/5 = 13/15"}, SubtractsOnce: {"12 ÷ 3 = 9"},
	AddsForSubtraction: {"13 - 5 = 18"}, SubtractsForAddition: {"9 + 4 = 5", "4 + 9 = 5"}, MultipliesForAddition: {"6 + 3 = 18", "2/7 + 3/7 = 6/49"},
	MultipliesForDivision: {"12 ÷ 3 = 36", "0.6 ÷ 2 = 1.2"}, DividesForMultiplication: {"60 × 3 = 20"},

	AddsDenominators: {"1/2 + 1/3 = 5/12", "2 + 1/5 = 3/6"}, EquivalentByAdding: {"1/2 + 1/3 = 9/6"},
	KeepsOneDenominator: {"1/3 + 2/5 = 3/5", "1/3 + 2/5 = 3/3", "2/3 × 4/5 = 8/5"}, AddsDiagonally: {"1/3 + 2/5 = 6/5", "1/3 + 2/5 = 5/6"},
	AddsTermsInProduct:  {"1/4 × 1/3 = 1/7", "1/4 × 1/3 = 2/12", "1/4 × 1/3 = 2/7"},
	DividesTermsRoughly: {"7/9 ÷ 2/4 = 3/2", "7/9 ÷ 2/4 = 35/22"}, KeepsDenominator: {"7/9 ÷ 2/9 = 3 1/9", "7/9 ÷ 2/9 = 3.5/9", "(2/3)^2 = 4/3"},
	InvertsFirst: {"3 ÷ 1/4 = 4/3"}, MultipliesBothTerms: {"4/6 ÷ 2 = 2/3", "3/7 ÷ 2 = 6/14"},
	ScalesDenominator: {"3 × 2/5 = 2/15", "1/4 × (-8) = -1/32", "5/8 ÷ 2 = 5/4", "(1/2)^3 = 1/6"}, InvertsWhenMultiplying: {"3/4 of 24 = 32", "1/5 of 20 = 100"},
	StopsAtOnePart:       {"3/4 of 20 = 5", "30% of 80 = 8", "7% of 300 = 3"},
	SubtractsForFraction: {"1/4 of 20 = 16", "1/4 of 20 = 15", "25% of 80 = 60"},

	PercentAsDenominator: {"20% of 60 = 3"}, SwapsPointForSign: {"5% of 60 = 30", "2.5% of 40 = 10"},
	PercentAsAmount: {"20% of 60 = 20", "20% of 60 = 40", "20% of 60 = 80", "20% of 60 = 1200"},

	NegativesStayNegative: {"-4 × (-3) = -12", "(-3)^2 = -9"}, TakesSignOfLarger: {"8 × (-2) = 16"},
	ZeroIndexGivesZero: {"5^0 = 0"}, PowerAsProduct: {"(2/5)^2 = 4/10"}, AddsIndex: {"5^2 = 7"},
	JoinsDigitsForPower: {"5^2 = 52", "13^2 = 1313"}, RootIsHalf: {"√36 = 18"},

	NeighbouringFact:     {"7 × 8 = 49", "7 × 8 = 48", "7 × 8 = 63", "7 × 8 = 64", "56 ÷ 8 = 6", "56 ÷ 8 = 8"},
	WrongPowerOfTen:      {"0.7 × 0.6 = 0.042", "4.5 ÷ 100 = 0.45", "300 × 70 = 210000", "0.3^2 = 0.009", "248 × 10 = 24.8", "30% of 70 = 0.21"},
	DropsPlaceholderZero: {"4.07 ÷ 100 = 0.047", "4.07 ÷ 100 = 0.47"}, ShiftsSomeDigits: {"60.5 ÷ 10 = 60.05", "20.3 ÷ 0.1 = 200.3"},
	MisreadsSign: {"9 - 4 = 36", "9 × 4 = 5", "√9 = 81", "√9 = 18", "50% of 18 = 36", "25% of 80 = 100"}, SwapsOperands: {"9 - 4 = -5", "8 ÷ 2 = 0.25", "3 ÷ 4 = 4/3", "3^4 = 64"},
	OverlooksSymbol: {"-3 + 5 = 8", "6^2 = 6", "√49 = 49"}, ReversesSign: {"-3 + 5 = -2", "2^(-3) = -8"},
	MissesOneTrade: {"487 + 256 = 733", "487 + 256 = 643", "632 - 158 = 484"}, CarriesWrongDigit: {"47 + 38 = 121"},
	ReusesDigit: {"46 + 3 = 79", "0.76 - 0.3 = 0.43"}, JoinsDecimalDigits: {"0.25 + 0.3 = 0.253"}, OmitsRow: {"23 × 14 = 92", "23 × 14 = 230", "34 × 6 = 180"},
	RenamesOneNumerator: {"2/3 + 1/5 = 11/15"}, TradesWholeAsTen: {"4 1/7 - 1 5/7 = 2 6/7"}, OmitsDenominator: {"3/4 of 20 = 60"},
	JoinsOperandsAtPoint: {"3 ÷ 4 = 3.4"}, OmitsHundredPercent: {"130% of 70 = 21"}, MiscountsFactors: {"3^4 = 243", "3^4 = 27"},
}

func TestRulesGiveThePinnedAnswers(t *testing.T) {
	for id, cases := range pinnedAnswers {
		for _, c := range cases {
			text, expected, _ := strings.Cut(c, " = ")
			results := mustParseOperation(t, text).AppendResults(nil)
			index := slices.IndexFunc(results, func(r Result) bool { return r.ID == id && r.Answer.String() == expected })
			if index < 0 {
				t.Errorf("%s does not give %s", id, c)
				continue
			}
			assertWorkingIsTrue(t, results[index].operation, results[index].Answer, results[index].BuildWorking())
		}
	}
}

func TestMisreadingsIncludeSlips(t *testing.T) {
	for _, c := range []struct {
		id                   item.MisconceptionID
		expression, expected string
	}{
		{AddsBeforeMultiplying, "2 × 3 + 4 × 5", "(2 × (3 + 4)) × 5"}, {LeftToRight, "2 + 3 × 4²", "2 + (3 × 4)²"},
		{DistributesPower, "(2 + 3)²", "(2² + 3²)"}, {DistributesPower, "√(16 + 9)", "(√16 + √9)"}, {DistributesPower, "3² + 4²", "(3 + 4)²"},
	} {
		expression, err := answer.ParseExpression(c.expression)
		if err != nil {
			t.Fatal(err)
		}
		if actual := ListMisreadings(expression); !slices.ContainsFunc(actual, func(m Misreading) bool { return m.ID == c.id && m.Expression.String() == c.expected }) {
			t.Errorf("ListMisreadings(%s) = %v, expected %s to give %s", c.expression, actual, c.id, c.expected)
		}
	}
}

func TestWorkingFollowsTheRule(t *testing.T) {
	for _, c := range []struct {
		id         item.MisconceptionID
		operation  string
		lines      string
		errorIndex int
	}{
		{ForgetsCarry, "47 + 38", "Ones: 7 + 8 = 15, write 5 | Tens: 4 + 3 = 7 | 47 + 38 = 75", 1},
		{SmallerFromLarger, "4.2 - 2.7", "Tenths: 7 − 2 = 5 | Ones: 4 − 2 = 2 | 4.2 − 2.7 = 2.5", 0},
		{BorrowsAcrossZero, "305 - 9", "Ones: 5 becomes 15, 15 − 9 = 6 | Tens: 0 becomes 9, 9 − 0 = 9 | Hundreds: 3 − 0 = 3 | 305 − 9 = 396", 2},
		{CarryBeforeMultiplying, "26 × 3", "Ones: 6 × 3 = 18, write 8, carry 1 | Tens: (2 + 1) × 3 = 9 | 26 × 3 = 98", 1},
		{DropsPartialRemainders, "75 ÷ 3", "Tens: 7 ÷ 3 = 2 r 1, not carried | Ones: 5 ÷ 3 = 1 r 2, not carried | 75 ÷ 3 = 21", 0},
		{AddsDenominators, "2/7 + 3/7", "Numerators: 2 + 3 = 5 | Denominators: 7 + 7 = 14 | 2/7 + 3/7 = 5/14", 1},
		{AddsTheFactors, "7 × 8", "Work it out as 7 + 8 | 7 + 8 = 15 | 7 × 8 = 15", 0},
		{ScalesDenominator, "1/4 × (-8)", "Without the signs: 1/4 × 8 | Denominator: 4 × 8 = 32 | 1/4 × (−8) = −1/32", 1},
	} {
		results := mustParseOperation(t, c.operation).AppendResults(nil)
		working := results[slices.IndexFunc(results, func(r Result) bool { return r.ID == c.id })].BuildWorking()
		if actual := strings.Join(working.Lines, " | "); actual != c.lines || working.ErrorIndex != c.errorIndex {
			t.Errorf("%s: working = %q with ErrorIndex %d, expected %q with %d", c.id, actual, working.ErrorIndex, c.lines, c.errorIndex)
		}
	}
}

// equationPattern matches the equation of a line, after its label and before any remainder or remark.
var equationPattern = regexp.MustCompile(`^(?:.*[:,] )?((?:[^\pL=]| of )+) = ([^\pL,]+?)( r \d+)?(?:,.*)?$`)

// assertWorkingIsTrue asserts that working ends by stating result, and that each equation in any other line but the
// first incorrect one is true.
func assertWorkingIsTrue(t *testing.T, o Operation, result Number, working Working) {
	t.Helper()
	last := len(working.Lines) - 1
	if working.Lines[last] != o.String()+" = "+result.Typeset() || result.HasSameValue(o.Evaluate()) != (working.ErrorIndex < 0) {
		t.Fatalf("%s = %s: working = %q with ErrorIndex %d", o, result, working.Lines, working.ErrorIndex)
	}
	for index, line := range working.Lines[:last] {
		sides := equationPattern.FindStringSubmatch(line)
		if sides == nil || index == working.ErrorIndex || len(line) > answer.MaxLength {
			continue
		}
		if expression, err := answer.ParseExpression(sides[1]); err != nil || expression.Mark(sides[2]+sides[3]).Verdict == answer.Incorrect {
			t.Fatalf("%s = %s: line %d of %q is false (%v)", o, result, index, working.Lines, err)
		}
	}
}

func sampleOperation(r *rand.Rand) Operation {
	sample := func() Number {
		n := func() int { return r.IntN([]int{3, 13, 13, 101, 1000, 1_000_000}[r.IntN(6)]) }
		return ParseNumber([]string{
			fmt.Sprint(n()), fmt.Sprint(n()), fmt.Sprint(n()), fmt.Sprint(10 * n()), fmt.Sprintf("%d.%d", n(), n()), fmt.Sprintf("0.0%d", n()), fmt.Sprintf("%d%%", n()),
			fmt.Sprintf("%d/%d", n(), n()), fmt.Sprintf("%d/%d", n(), n()), fmt.Sprintf("%d %d/%d", n(), n(), n()), fmt.Sprintf("-%d", n()), sampleNumber(r),
		}[r.IntN(12)])
	}
	return Operation{answer.Op(1 + r.IntN(int(answer.Root))), sample(), sample()}
}

func TestEveryResultIsIncorrectAndHasATrueWorking(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	resultCount := 0
	for range 6000 {
		o := sampleOperation(r)
		exact := o.Evaluate()
		if !exact.IsValid() {
			continue
		}
		if expression, err := answer.ParseExpression(o.String()); err != nil || expression.Mark(exact.String()).Verdict == answer.Incorrect {
			t.Fatalf("Evaluate(%s) = %s, which is incorrect (%v)", o, exact, err)
		}
		assertWorkingIsTrue(t, o, exact.simplify(), o.BuildWorking())
		for _, result := range o.AppendResults(nil) {
			resultCount++
			assertWorkingIsTrue(t, o, result.Answer, result.BuildWorking())
			if restated, isRestated := result.Restate(); isRestated && !restated.Evaluate().HasSameValue(result.Answer) {
				t.Fatalf("%s on %s: Restate = %s, expected the value %s", result.ID, o, restated, result.Answer)
			}
			if GetName(result.ID) == "" || result.IsSlip != strings.HasPrefix(string(result.ID), "slip-") || result.IsSlip && result.FormatFeedback() != "" {
				t.Fatalf("%s has no name, or is not consistently a slip or a misconception", result.ID)
			}
		}
	}
	if resultCount < 5000 {
		t.Errorf("checked %d results, expected at least 5000", resultCount)
	}
}

func TestAppendResultsDoesNotAllocate(t *testing.T) {
	buffer := make([]Result, 0, 64)
	for _, text := range []string{"4514 - 328", "2.3 × 1.4", "612 ÷ 6", "3/5 + 1/4", "7/9 ÷ 2/4", "20% of 60", "3^4", "-4 × 2/3"} {
		o := mustParseOperation(t, text)
		if count := testing.AllocsPerRun(5, func() { o.AppendResults(buffer) }); count > 0 {
			t.Errorf("AppendResults(%s) allocates %v times, expected 0", text, count)
		}
	}
}

func BenchmarkAppendResults(b *testing.B) {
	for _, text := range []string{"7 × 8", "4514 - 328", "2.3 × 1.4", "3/5 + 1/4", "20% of 60"} {
		o, buffer := mustParseOperation(b, text), make([]Result, 0, 64)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				o.AppendResults(buffer)
			}
		})
	}
}

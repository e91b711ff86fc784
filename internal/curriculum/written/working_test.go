package written

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/answer"
)

// sampleOperand returns a number above 0 that has many zeros and nines, since those regroup furthest.
func sampleOperand(r *rand.Rand, wholeDigitCount, decimalPlaces int) string {
	text := strconv.Itoa(1 + r.IntN(9))
	for index := 1; index < wholeDigitCount+decimalPlaces; index++ {
		if index == wholeDigitCount {
			text += "."
		}
		text += string("00099123456789"[r.IntN(14)])
	}
	return text
}

func parseRat(text string) *big.Rat {
	value, _ := new(big.Rat).SetString(strings.ReplaceAll(text, "\u00a0", ""))
	return value
}

// sampleCalculation returns a calculation within the limits, and its result by plain arithmetic.
func sampleCalculation(r *rand.Rand) (c Calculation, expected string) {
	sample := func() string { return sampleOperand(r, 1+r.IntN(3), r.IntN(4)) }
	a, b, digit, twoDigits := sample(), sample(), 2+r.IntN(8), 10*(1+r.IntN(9))+1+r.IntN(9)
	whole, _ := strconv.Atoi(sampleOperand(r, 3+r.IntN(2), 0))
	value := new(big.Rat)
	switch r.IntN(8) {
	case 0:
		c, _ = Add(a, b), value.Add(parseRat(a), parseRat(b))
	case 1:
		c, _ = Add(whole, twoDigits, 99), value.SetInt64(int64(whole+twoDigits+99))
	case 2:
		if parseRat(a).Cmp(parseRat(b)) < 0 {
			a, b = b, a
		}
		c, _ = Subtract(a, b), value.Sub(parseRat(a), parseRat(b))
	case 3:
		c, _ = Multiply(a, digit), value.Mul(parseRat(a), big.NewRat(int64(digit), 1))
	case 4:
		c, _ = Multiply(whole, twoDigits), value.SetInt64(int64(whole*twoDigits))
	case 5:
		value = parseRat(sampleOperand(r, 1, r.IntN(4)))
		c = Divide(new(big.Rat).Mul(value, big.NewRat(int64(digit), 1)).FloatString(3), digit, Exact)
	case 6:
		divisor := []int{2, 4, 5, 8}[r.IntN(4)]
		c, _ = Divide(twoDigits%50, divisor, AsDecimal), value.SetFrac64(int64(twoDigits%50), int64(divisor))
	default:
		divisor := []int{digit, twoDigits}[r.IntN(2)]
		return Divide(whole, divisor, WithRemainder), strings.TrimSuffix(fmt.Sprintf("%d r %d", whole/divisor, whole%divisor), " r 0")
	}
	return c, answer.Typeset(answer.FormatDecimal(value))
}

func forEachSample(t *testing.T, yield func(w *Working, expected string)) {
	t.Helper()
	r := rand.New(rand.NewPCG(11, 0))
	for range 5000 {
		c, expected := sampleCalculation(r)
		w, err := c.Work()
		if err != nil {
			t.Fatal(err)
		}
		if yield(w, expected); t.Failed() {
			return
		}
	}
}

// buildCorrectEntries returns the final value of each cell that w writes.
func buildCorrectEntries(w *Working) Entries {
	entries := Entries{}
	for _, cell := range w.Cells {
		if cell.Row == SecondCarryRow && w.Operator == Minus {
			cell.Row = CarryRow
		}
		if cell.WrittenStep > 0 && !cell.IsPlaceholder {
			entries[cell.Position] = strconv.Itoa(cell.Value)
		}
	}
	return entries
}

func TestResultEqualsPlainArithmetic(t *testing.T) {
	forEachSample(t, func(w *Working, expected string) {
		if w.Result != expected {
			t.Errorf("%s: Result = %q, expected %q", w.Calculation, w.Result, expected)
		}
	})
}

func TestEveryTradePreservesTheMinuend(t *testing.T) {
	forEachSample(t, func(w *Working, _ string) {
		for stepNumber := 1; w.Operator == Minus && stepNumber <= len(w.Steps); stepNumber++ {
			actual := new(big.Rat)
			for _, cell := range w.Cells {
				isCurrent := cell.WrittenStep <= stepNumber && (cell.CrossedOutStep == 0 || cell.CrossedOutStep > stepNumber)
				if isCurrent && (cell.Row == OperandRow || cell.Row.IsSmall()) {
					actual.Add(actual, parseRat(fmt.Sprintf("%de%d", cell.Value, cell.Exponent)))
				}
			}
			if actual.Cmp(parseRat(w.Operands[0])) != 0 {
				t.Errorf("%s: minuend after step %d = %s", w.Calculation, stepNumber, actual)
			}
		}
	})
}

func TestSubtractionTradesOnlyWhenThereAreNotEnough(t *testing.T) {
	forEachSample(t, func(w *Working, _ string) {
		for _, step := range w.Steps {
			if step.Action == SubtractColumn && (step.Result < 0 || step.Result > 9) {
				t.Errorf("%s: step %+v has a result outside 0 to 9", w.Calculation, step)
			}
		}
	})
}

func TestCorrectEntriesFitTheInputsAndHaveNoMistake(t *testing.T) {
	forEachSample(t, func(w *Working, expected string) {
		entries, inputs := buildCorrectEntries(w), w.ListInputs()
		for position := range entries {
			if !slices.Contains(inputs, position) {
				t.Errorf("%s: ListInputs() lacks %+v", w.Calculation, position)
			}
		}
		if actual := w.FormatAnswer(entries); !answer.AreEquivalent(actual, expected) {
			t.Errorf("%s: FormatAnswer() = %q, expected %q", w.Calculation, actual, expected)
		}
		if mistake, found := w.FindMistake(entries); found {
			t.Errorf("%s: FindMistake() = %+v, expected none", w.Calculation, mistake)
		}
	})
}

func TestAnyChangedAnswerDigitIsTheMistake(t *testing.T) {
	forEachSample(t, func(w *Working, _ string) {
		for _, cell := range w.Cells {
			if cell.Row != AnswerRow {
				continue
			}
			entries := buildCorrectEntries(w)
			entries[cell.Position] = strconv.Itoa((cell.Value + 3) % 10)
			if mistake, _ := w.FindMistake(entries); mistake.Position != cell.Position || mistake.FeedbackText == "" {
				t.Errorf("%s: FindMistake() = %+v, expected feedback at %+v", w.Calculation, mistake, cell.Position)
			}
		}
	})
}

func TestInputsDependOnlyOnDigitCounts(t *testing.T) {
	for _, pair := range [][2]Calculation{
		{Add(11, 12), Add(99, 98)}, {Subtract(987, 123), Subtract(100, 100)}, {Multiply(11, 2), Multiply(99, 9)},
		{Multiply(11, 11), Multiply(99, 99)}, {Divide(104, 8, Exact), Divide(999, 3, Exact)}, {Divide(13, 2, AsDecimal), Divide(59, 8, AsDecimal)},
		{Divide(1000, 99, WithRemainder), Divide(9999, 11, WithRemainder)},
	} {
		if first, second := pair[0].MustWork().ListInputs(), pair[1].MustWork().ListInputs(); !slices.Equal(first, second) {
			t.Errorf("inputs of %s = %v, expected those of %s, %v", pair[0], first, pair[1], second)
		}
	}
}

func TestWorkRejectsCalculationsWithNoMethod(t *testing.T) {
	for _, c := range []Calculation{
		{}, {Operator: "^", Operands: []string{"2", "3"}}, Add(1), Add(1, 2, 3, 4), Add("1.", "2"), Add("-1", "2"), Add("01", "2"), Add("0.0001", "2"),
		Add(1234567, 1), Subtract(3, 8), Multiply(12, 123), Multiply(12, 20), Multiply("1.5", 12), Multiply(0, 3), Divide(7, 0, Exact),
		Divide(7, 2, Exact), Divide(1, 3, AsDecimal), Divide("7.5", 2, WithRemainder), Divide(5, 12, WithRemainder), Divide(123456, 2, Exact), Divide(8, 2, "x"),
	} {
		if _, err := c.Work(); err == nil {
			t.Errorf("%+v: Work() error = nil, expected an error", c)
		}
	}
}

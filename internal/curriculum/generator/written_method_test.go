package generator

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/written"
)

func draftWrittenMethod(calculation written.Calculation) *Draft {
	return (&Sampler{Level: 1, random: rand.New(rand.NewPCG(1, 1))}).NewWrittenMethod(calculation)
}

func TestWrittenMethodNarratesEveryTradeAcrossZero(t *testing.T) {
	expected := []string{
		"There are not enough ones, and no tens to trade. Trade 1 hundred for {10} tens.",
		"Trade 1 ten for {10} ones.",
		"Ones: 10 − 3 = {7}.",
		"Tens, after trading: 9 − 9 = {0}.",
		"Hundreds, after trading: there is nothing to take away, so write 2.",
		"So 300 − 93 = 207.",
	}
	if actual := draftWrittenMethod(written.Subtract(300, 93)).markedLines; !slices.Equal(actual, expected) {
		t.Errorf("lines = %q, expected %q", actual, expected)
	}
}

func TestWrittenMethodIllustratesEveryLineWithinTheLimit(t *testing.T) {
	for _, calculation := range []written.Calculation{
		written.Add("13.5", "1.75"), written.Add(999999, 99, 9), written.Subtract(5000003, 1234567), written.Subtract("4", "0.125"),
		written.Multiply("3.45", 6), written.Multiply(348, 27), written.Divide("0.72", 3, written.Exact), written.Divide(59, 8, written.AsDecimal),
		written.Divide(9999, 11, written.Exact), written.Divide(1577, 23, written.WithRemainder),
	} {
		d := draftWrittenMethod(calculation).ConvertToColumns(calculation)
		if !d.finalize() || d.q.Validate() != nil {
			t.Errorf("%s: the draft is rejected, or Validate() = %v", calculation, d.q.Validate())
		}
		lines := d.q.ListSolutionLines()
		if len(lines) > maxSolutionLineCount || slices.ContainsFunc(lines, func(line item.SolutionLine) bool { return line.Diagram == nil }) {
			t.Fatalf("%s: %d lines, expected at most %d with a diagram each", calculation, len(lines), maxSolutionLineCount)
		}
		if actual, expected := lines[len(lines)-2].Diagram.Columns.StepCount, len(calculation.MustWork().Steps); actual != expected {
			t.Errorf("%s: the lines write %d steps, expected %d", calculation, actual, expected)
		}
	}
}

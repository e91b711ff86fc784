package diagram

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/english"
)

// NumberLine is a Figure of evenly spaced ticks.
type NumberLine struct {
	// Ticks holds each tick's label, or "" where it has none.
	Ticks []string `json:"ticks"`
	// ArrowIndex is the index of the tick that an arrow points at, if any.
	ArrowIndex *int `json:"arrow,omitzero"`
}

// Describe implements Figure.
func (l *NumberLine) Describe() string {
	stepCount := len(l.Ticks) - 1
	var labels []string
	for index, label := range l.Ticks {
		switch {
		case label == "":
		case index == 0:
			labels = append(labels, label+" at the start")
		case index == stepCount:
			labels = append(labels, label+" at the end")
		default:
			labels = append(labels, label+" after "+english.FormatCount(index, "step"))
		}
	}
	text := fmt.Sprintf("A number line of %d equal steps, with %s.", stepCount, english.FormatList(labels...))
	if l.ArrowIndex != nil {
		text += " An arrow points " + english.FormatCount(*l.ArrowIndex, "step") + " from the start."
	}
	return text
}

// Validate implements Figure.
func (l *NumberLine) Validate() error {
	values := l.FormatTickValues("")
	for index, label := range l.Ticks {
		if _, err := answer.Parse(label); err == nil && (values == nil || !answer.AreEquivalent(label, values[index])) {
			return fmt.Errorf("number line: label %q at index %d is inconsistent with the other labels", label, index)
		}
	}
	return nil
}

// ComputeValue returns the value that the arrow points at.
func (l *NumberLine) ComputeValue() string {
	if l.ArrowIndex == nil {
		return ""
	}
	return l.FormatTickValues("")[*l.ArrowIndex]
}

// Layout implements Figure.
func (l *NumberLine) Layout() Layout { return Layout{IsWide: true, Labels: l.Ticks} }

// FindTick returns the index of the tick at value, or -1.
func (l *NumberLine) FindTick(value string) int {
	return slices.IndexFunc(l.FormatTickValues(""), func(tickValue string) bool { return answer.AreEquivalent(tickValue, value) })
}

// FormatTickValues returns the value of every tick, interpolated from the first and last numeric labels and
// written in the notation of sample and the labels. It returns nil if fewer than two labels are numeric.
func (l *NumberLine) FormatTickValues(sample string) []string {
	var indexes []int
	var labels []*big.Rat
	for i, label := range l.Ticks {
		if value, err := answer.Parse(label); err == nil && value.Rat() != nil {
			indexes, labels = append(indexes, i), append(labels, value.Rat())
		}
	}
	last := len(indexes) - 1
	if last < 1 {
		return nil
	}
	interval := new(big.Rat).Sub(labels[last], labels[0])
	interval.Quo(interval, big.NewRat(int64(indexes[last]-indexes[0]), 1))
	format := selectFormatter(sample+strings.Join(l.Ticks, " "), interval)
	values := make([]string, len(l.Ticks))
	for i := range values {
		value := new(big.Rat).Mul(interval, big.NewRat(int64(i-indexes[0]), 1))
		values[i] = format(value.Add(value, labels[0]))
	}
	return values
}

// selectFormatter returns the formatter for the notation used in numbers, whose ticks are interval apart.
func selectFormatter(numbers string, interval *big.Rat) func(*big.Rat) string {
	switch {
	case strings.Contains(numbers, "%"):
		return answer.FormatPercent
	case strings.Contains(numbers, "/"), !strings.Contains(numbers, ".") && interval.Denom().Int64()%10 != 0:
		return answer.FormatMixedNumber
	}
	return answer.FormatDecimal
}

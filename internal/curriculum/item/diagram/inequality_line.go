package diagram

import (
	"fmt"

	"foothold/internal/answer/symbolic"
)

// InequalityLine is a Figure of the solutions of an inequality on a line of integers: a circle and an arrow from it.
type InequalityLine struct {
	// Min is the first of InequalityTickCount ticks.
	Min      int           `json:"min"`
	Boundary int           `json:"at"`
	Sign     symbolic.Sign `json:"sign"`
}

// InequalityTickCount is the number of ticks on an InequalityLine.
const InequalityTickCount = 9

// NewInequalityLine returns the numbers that stand in the relation sign to boundary, which is at the tick at tickIndex.
func NewInequalityLine(sign symbolic.Sign, boundary, tickIndex int) *InequalityLine {
	return &InequalityLine{Min: boundary - tickIndex, Boundary: boundary, Sign: sign}
}

// PointsRight reports whether the solutions are greater than Boundary.
func (l *InequalityLine) PointsRight() bool { return l.Sign.IsSatisfiedBy(1) }

// ToDiagram implements Source.
func (l *InequalityLine) ToDiagram() Diagram { return New(l) }

// Describe implements Figure.
func (l *InequalityLine) Describe() string {
	circle, direction := "An open", "left"
	if l.Sign.IsInclusive() {
		circle = "A filled"
	}
	if l.PointsRight() {
		direction = "right"
	}
	return fmt.Sprintf("A number line from %s to %s. %s circle is at %s, with an arrow from it to the %s.",
		FormatNumberLabel(l.Min), FormatNumberLabel(l.Min+InequalityTickCount-1), circle, FormatNumberLabel(l.Boundary), direction)
}

// Validate implements Figure.
func (l *InequalityLine) Validate() error {
	if l.Sign.Reverse() == l.Sign || l.Boundary <= l.Min || l.Boundary >= l.Min+InequalityTickCount-1 {
		return fmt.Errorf("inequality line %+v: expected one of the signs < > ≤ ≥, and Boundary between the end ticks", *l)
	}
	return nil
}

// ComputeValue returns "", because the figure shows a set of numbers.
func (l *InequalityLine) ComputeValue() string { return "" }

// Layout implements Figure.
func (l *InequalityLine) Layout() Layout {
	const maxLabelLength = 3
	labels := formatNumbers(l.Min, l.Boundary, l.Min+InequalityTickCount-1)
	return Layout{Labels: labels, IsTooLarge: hasLongLabel(maxLabelLength, labels...)}
}

package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// DoubleNumberLine is a Figure of two parallel lines from zero, on which quantities in proportion line up.
type DoubleNumberLine struct {
	UpperName string `json:"upper,omitempty"`
	LowerName string `json:"lower,omitempty"`
	// EndPosition is the position of the right end. Positions are in any unit.
	EndPosition int `json:"end"`
	// StepCount, if set, is the number of equal steps between unlabelled ticks.
	StepCount int `json:"steps,omitzero"`
	// Pairs are in ascending order of position.
	Pairs []LinePair `json:"pairs"`
	// Arrows join the positions of two pairs. Each is drawn on both lines.
	Arrows []OperationArrow `json:"arrows,omitempty"`
}

// LinePair is the two labels at one position of a DoubleNumberLine.
type LinePair struct {
	Position      int    `json:"at"`
	Upper         string `json:"upper,omitempty"`
	Lower         string `json:"lower,omitempty"`
	IsHighlighted bool   `json:"mark,omitzero"`
}

// Limits of a DoubleNumberLine. maxLineLabelTotal is for all the labels on one line.
const (
	maxLinePairCount, maxLineStepCount, maxLineArrowCount = 11, 25, 4
	maxLineNameLength, maxLineLabelTotal                  = 10, 36
)

// NewDoubleNumberLine returns two lines from position 0, which is labelled, to endPosition. The names may be empty.
func NewDoubleNumberLine(upperName, lowerName string, endPosition int) *DoubleNumberLine {
	return DoubleNumberLine{UpperName: upperName, LowerName: lowerName, EndPosition: endPosition}.WithPair(0, "0", "0")
}

func (l *DoubleNumberLine) findPair(position int) (index int, found bool) {
	return slices.BinarySearchFunc(l.Pairs, position, func(pair LinePair, position int) int { return pair.Position - position })
}

// WithPair returns a copy of l with two labels at position, which replace any that are there.
func (l DoubleNumberLine) WithPair(position int, upper, lower string) *DoubleNumberLine {
	index, found := l.findPair(position)
	end := index
	if found {
		end++
	}
	l.Pairs = slices.Replace(slices.Clone(l.Pairs), index, end, LinePair{Position: position, Upper: upper, Lower: lower})
	return &l
}

// HighlightPair returns a copy of l in which only the pair at position is highlighted.
func (l DoubleNumberLine) HighlightPair(position int) *DoubleNumberLine {
	l.Pairs = slices.Clone(l.Pairs)
	for index, pair := range l.Pairs {
		l.Pairs[index].IsHighlighted = pair.Position == position
	}
	return &l
}

// WithSteps returns a copy of l with ticks that make stepCount equal steps.
func (l DoubleNumberLine) WithSteps(stepCount int) *DoubleNumberLine {
	l.StepCount = stepCount
	return &l
}

// AddArrow returns a copy of l with an arrow between the pairs at positions from and to.
func (l DoubleNumberLine) AddArrow(from, to int, label string) *DoubleNumberLine {
	l.Arrows = appendCopy(l.Arrows, OperationArrow{from, to, label})
	return &l
}

// ListLabels returns the labels on each line, from left to right.
func (l *DoubleNumberLine) ListLabels() (upper, lower []string) {
	for _, pair := range l.Pairs {
		upper, lower = append(upper, pair.Upper), append(lower, pair.Lower)
	}
	return upper, lower
}

// ToDiagram implements Source.
func (l *DoubleNumberLine) ToDiagram() Diagram { return New(l) }

// Describe implements Figure.
func (l *DoubleNumberLine) Describe() string {
	text := "A double number line"
	if l.UpperName != "" || l.LowerName != "" {
		text += " of " + describeLabel(l.UpperName) + " above " + describeLabel(l.LowerName)
	}
	if l.StepCount > 1 {
		text += fmt.Sprintf(", in %d equal steps", l.StepCount)
	}
	text += "."
	namesByPosition := map[int]string{}
	for _, pair := range l.Pairs {
		namesByPosition[pair.Position] = describeLabel(pair.Upper)
		text += fmt.Sprintf(" Lined up: %s and %s%s.", describeLabel(pair.Upper), describeLabel(pair.Lower), describeHighlight(pair.IsHighlighted))
	}
	for _, arrow := range l.Arrows {
		if arrow.Label != "" {
			text += fmt.Sprintf(" Arrows on both lines, from %s to %s, show %s.", namesByPosition[arrow.From], namesByPosition[arrow.To], describeLabel(arrow.Label))
		}
	}
	return text
}

// Validate implements Figure. The labels on each line must be in proportion to their positions, and agree with the arrows.
func (l *DoubleNumberLine) Validate() error {
	var upper, lower []measurement
	previous := -1
	for _, pair := range l.Pairs {
		if pair.Position <= previous || pair.Position > l.EndPosition {
			return fmt.Errorf("double number line: pair %+v: expected ascending positions from 0 to EndPosition %d", pair, l.EndPosition)
		}
		if previous = pair.Position; pair.Position > 0 {
			upper = append(upper, measurement{label: pair.Upper, size: pair.Position})
			lower = append(lower, measurement{label: pair.Lower, size: pair.Position})
		}
	}
	if l.EndPosition < 1 {
		return fmt.Errorf("double number line: EndPosition = %d, expected at least 1", l.EndPosition)
	}
	errs := []error{validateProportions(upper), validateProportions(lower)}
	for _, arrow := range l.Arrows {
		from, hasFrom := l.findPair(arrow.From)
		to, hasTo := l.findPair(arrow.To)
		if !hasFrom || !hasTo || from == to {
			return fmt.Errorf("double number line: arrow %+v: expected the positions of two pairs", arrow)
		}
		errs = append(errs, validateOperation(l.Pairs[from].Upper, arrow.Label, l.Pairs[to].Upper), validateOperation(l.Pairs[from].Lower, arrow.Label, l.Pairs[to].Lower))
	}
	return errors.Join(errs...)
}

// ComputeValue returns "", because the lines show a relation.
func (l *DoubleNumberLine) ComputeValue() string { return "" }

// Layout implements Figure.
func (l *DoubleNumberLine) Layout() Layout {
	upper, lower := l.ListLabels()
	return Layout{
		Labels: slices.Concat(upper, lower),
		IsTooLarge: len(l.Pairs) > maxLinePairCount || l.StepCount > maxLineStepCount || len(l.Arrows) > maxLineArrowCount ||
			hasLongLabel(maxLineNameLength, l.UpperName, l.LowerName) || hasLongLabel(maxLineLabelTotal, strings.Join(upper, ""), strings.Join(lower, "")) ||
			slices.ContainsFunc(l.Arrows, func(arrow OperationArrow) bool { return hasLongLabel(maxOperationLength, arrow.Label) }),
	}
}

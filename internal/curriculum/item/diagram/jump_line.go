package diagram

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
)

// JumpLine is a Figure of a number line with points and jumps. Unlike NumberLine, it is never an input control.
// Every position is an integer count of units of 1/Denominator.
type JumpLine struct {
	Min int `json:"min"`
	Max int `json:"max"`
	// TickStep is the distance between ticks. It is 0 for an open line, which is not to scale.
	TickStep int `json:"step,omitzero"`
	// LabelStep is the distance between labelled ticks, from Min. If it is 0, as many are labelled as fit.
	LabelStep int `json:"labelStep,omitzero"`
	// Stops are the positions that an open line has room for, in ascending order.
	Stops    []int        `json:"stops,omitempty"`
	Notation LineNotation `json:"notation,omitempty"`
	// Denominator is the number of units in 1. Zero means 1.
	Denominator int `json:"per,omitzero"`
	// Unit follows the number in the default label of a point.
	Unit   string      `json:"unit,omitempty"`
	Points []LinePoint `json:"points,omitempty"`
	Jumps  []Jump      `json:"jumps,omitempty"`
	// Interval is empty, or holds the start and the end of a highlighted part of the line.
	Interval      []int `json:"span,omitempty"`
	HasHalfway    bool  `json:"half,omitzero"`
	IsVertical    bool  `json:"upright,omitzero"`
	IsThermometer bool  `json:"bulb,omitzero"`
}

// LineNotation is how a JumpLine writes its numbers.
type LineNotation string

// The notations. They are stored with each diagram.
const (
	DecimalNotation  LineNotation = ""
	FractionNotation LineNotation = "fraction"
	MixedNotation    LineNotation = "mixed"
	MoneyNotation    LineNotation = "money"
	// The notations of a time of day, whose positions are minutes since midnight.
	TwelveHourNotation     LineNotation = "12h"
	TwentyFourHourNotation LineNotation = "24h"
)

// LinePoint is a labelled position on a JumpLine. The label is boxed unless Tone is Blank.
type LinePoint struct {
	Position int    `json:"at"`
	Label    string `json:"label,omitempty"`
	Tone     Tone   `json:"tone,omitempty"`
}

// Jump is an arrow from one position to another.
type Jump struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Label string `json:"label,omitempty"`
	// IsEarlier is set if a later builder call added a jump, so that only the latest jumps are emphasised.
	IsEarlier bool `json:"old,omitzero"`
}

const (
	maxLineTickCount, maxJumpCount, maxVerticalLabelCount, maxVerticalLabelLength = 40, 12, 11, 12
	// A lane of labels holds maxLaneLength characters at the smallest font size, and tickLaneLength at that of ticks.
	maxLaneLength, tickLaneLength = 54, 42
)

// FormatPosition returns the number at position, in the line's notation.
func (l *JumpLine) FormatPosition(position int) string {
	units, denominator := int64(position), int64(max(l.Denominator, 1))
	switch {
	case l.Notation == TwelveHourNotation || l.Notation == TwentyFourHourNotation:
		return strings.Replace(FormatTimeOfDay(position, l.Notation == TwentyFourHourNotation), ":00 ", " ", 1)
	case position < 0:
		return "−" + l.FormatPosition(-position)
	case l.Notation == MoneyNotation && units%denominator != 0:
		return "$" + answer.Typeset(big.NewRat(units, denominator).FloatString(2))
	case l.Notation == MoneyNotation:
		return "$" + answer.Typeset(strconv.FormatInt(units/denominator, 10))
	case l.Notation == FractionNotation && position != 0:
		return answer.FormatUnreduced(0, units, denominator)
	case l.Notation == MixedNotation && position != 0:
		return answer.FormatUnreduced(units/denominator, units%denominator, denominator)
	case units%denominator == 0:
		return answer.Typeset(strconv.FormatInt(units/denominator, 10))
	}
	return answer.Typeset(answer.FormatDecimal(big.NewRat(units, denominator)))
}

// ListTicks returns the position of every tick.
func (l *JumpLine) ListTicks() []int {
	var ticks []int
	for position := l.Min; l.TickStep > 0 && position <= l.Max; position += l.TickStep {
		ticks = append(ticks, position)
	}
	return ticks
}

// ListTickLabels returns the labelled ticks, except those where a point has "?" in its label.
func (l *JumpLine) ListTickLabels() []LinePoint {
	ticks := l.ListTicks()
	if ticks == nil {
		return nil
	}
	labelStep, origin := l.LabelStep, l.Min
	if labelStep == 0 {
		if labelStep = l.selectLabelStep(ticks); labelStep < l.Max-l.Min && l.Min%l.TickStep == 0 {
			origin = 0
		}
	}
	var labels []LinePoint
	for _, position := range ticks {
		if (position-origin)%labelStep == 0 && !l.isUnknown(position) {
			labels = append(labels, LinePoint{Position: position, Label: l.FormatPosition(position)})
		}
	}
	return labels
}

func (l *JumpLine) isUnknown(position int) bool {
	return slices.ContainsFunc(l.Points, func(point LinePoint) bool {
		return point.Position == position && strings.Contains(point.Label, Unknown)
	})
}

// selectLabelStep returns the least round multiple of TickStep whose labels fit.
func (l *JumpLine) selectLabelStep(ticks []int) int {
	maxLabelCount := maxVerticalLabelCount
	if !l.IsVertical {
		maxLength := 0
		for _, position := range ticks {
			maxLength = max(maxLength, measureLaneLength(l.FormatPosition(position)))
		}
		maxLabelCount = tickLaneLength / maxLength
	}
	steps := []int{l.TickStep, 2 * l.TickStep, 5 * l.TickStep, 10 * l.TickStep}
	if l.Notation == FractionNotation || l.Notation == MixedNotation {
		steps = []int{l.TickStep, l.Denominator}
	}
	for _, step := range steps {
		if step > 0 && (l.Max-l.Min)/step < maxLabelCount {
			return step
		}
	}
	return max(l.Max-l.Min, 1)
}

// measureLaneLength returns the width of label and a gap, in characters. A fraction is as wide as its longer term.
func measureLaneLength(label string) int {
	before, denominator, isFraction := strings.Cut(label, "/")
	if isFraction {
		return max(len([]rune(before)), len([]rune(denominator))) + 1
	}
	return len([]rune(label)) + 1
}

// SplitJumps returns the jumps for each side of the line. A jump that overlaps an earlier one is on the second side.
func (l *JumpLine) SplitJumps() (first, second []Jump) {
	for _, jump := range l.Jumps {
		if slices.ContainsFunc(first, jump.overlaps) {
			second = append(second, jump)
		} else {
			first = append(first, jump)
		}
	}
	return first, second
}

func (j Jump) overlaps(other Jump) bool {
	return max(min(j.From, j.To), min(other.From, other.To)) < min(max(j.From, j.To), max(other.From, other.To))
}

// Validate implements Figure.
func (l *JumpLine) Validate() error {
	if l.Min >= l.Max || l.TickStep < 0 || l.LabelStep < 0 || l.TickStep > 0 && (l.Max-l.Min)%l.TickStep != 0 {
		return fmt.Errorf("jump line %+v: expected Min < Max, a whole number of TickStep apart", *l)
	}
	positions := slices.Clone(l.Interval)
	for _, point := range l.Points {
		positions = append(positions, point.Position)
	}
	for _, jump := range l.Jumps {
		if jump.From == jump.To {
			return fmt.Errorf("jump line: jump %+v has length 0", jump)
		}
		positions = append(positions, jump.From, jump.To)
	}
	for _, position := range positions {
		if position < l.Min || position > l.Max || l.TickStep == 0 && !slices.Contains(l.Stops, position) {
			return fmt.Errorf("jump line: position %d is outside %d to %d, or is not in Stops %v", position, l.Min, l.Max, l.Stops)
		}
	}
	_, second := l.SplitJumps()
	if _, third := (&JumpLine{Jumps: second}).SplitJumps(); third != nil {
		return fmt.Errorf("jump line: jumps %+v overlap others on both sides of the line", third)
	}
	return nil
}

// ComputeValue returns the number at the first point with "?" in its label, or "" if there is none.
func (l *JumpLine) ComputeValue() string {
	for _, point := range l.Points {
		if l.isUnknown(point.Position) {
			return answer.FormatDecimal(big.NewRat(int64(point.Position), int64(max(l.Denominator, 1))))
		}
	}
	return ""
}

// Layout implements Figure.
func (l *JumpLine) Layout() Layout {
	if l.TickStep > 0 && (l.Max-l.Min)/l.TickStep > maxLineTickCount || len(l.Jumps) > maxJumpCount {
		return Layout{IsTooLarge: true}
	}
	var labels []string
	pointLength, jumpLength := 0, 0
	for _, point := range l.Points {
		labels, pointLength = append(labels, point.Label), pointLength+measureLaneLength(point.Label)
	}
	for _, jump := range l.Jumps {
		labels, jumpLength = append(labels, jump.Label), jumpLength+measureLaneLength(jump.Label)
	}
	isTooLarge := max(pointLength, jumpLength) > maxLaneLength
	if l.IsVertical {
		isTooLarge = len(l.Points) > maxVerticalLabelCount || hasLongLabel(maxVerticalLabelLength, labels...)
	}
	for _, tick := range l.ListTickLabels() {
		labels = append(labels, tick.Label)
	}
	return Layout{IsWide: !l.IsVertical, IsTooLarge: isTooLarge, Labels: labels}
}

// ToDiagram implements Source.
func (l JumpLine) ToDiagram() Diagram { return New(&l) }

package diagram

import (
	"fmt"
	"math/big"
	"slices"

	"foothold/internal/english"
)

// ChanceScale is a Figure of the line from impossible to certain.
type ChanceScale struct {
	// StepCount is the number of equal steps in the line.
	StepCount int `json:"steps"`
	// HasNumbers draws the steps, and labels 0, 1/2 and 1.
	HasNumbers bool         `json:"numbers,omitzero"`
	Marks      []ChanceMark `json:"marks,omitempty"`
}

// ChanceMark is a labelled pointer, Position steps from the start of a ChanceScale.
type ChanceMark struct {
	Position int    `json:"at"`
	Label    string `json:"label"`
}

const maxChanceMarkCount, maxChanceMarkLength = 5, 18

// NewChanceScale returns a scale of stepCount steps that has only words.
func NewChanceScale(stepCount int) ChanceScale { return ChanceScale{StepCount: stepCount} }

// NewProbabilityScale returns a scale of stepCount steps from 0 to 1.
func NewProbabilityScale(stepCount int) ChanceScale {
	return ChanceScale{StepCount: stepCount, HasNumbers: true}
}

// Mark returns a copy of s with a pointer at position.
func (s ChanceScale) Mark(position int, label string) ChanceScale {
	s.Marks = appendCopy(s.Marks, ChanceMark{position, label})
	slices.SortStableFunc(s.Marks, func(a, b ChanceMark) int { return a.Position - b.Position })
	return s
}

// ToDiagram implements Source.
func (s ChanceScale) ToDiagram() Diagram { return New(&s) }

// Describe implements Figure.
func (s *ChanceScale) Describe() string {
	text := "A chance line: impossible at the start, then unlikely, even chance in the middle, then likely, and certain at the end."
	if s.HasNumbers {
		text += " It runs from 0 to 1."
	}
	for _, mark := range s.Marks {
		text += fmt.Sprintf(" A pointer labelled %s is %s along, out of %d.", describeLabel(mark.Label), english.FormatCount(mark.Position, "step"), s.StepCount)
	}
	return text
}

// Validate implements Figure. On a scale with numbers, a numeric label must equal its position.
func (s *ChanceScale) Validate() error {
	if s.StepCount < 1 || slices.ContainsFunc(s.Marks, func(mark ChanceMark) bool { return mark.Position < 0 || mark.Position > s.StepCount }) {
		return fmt.Errorf("chance scale: Marks = %v, expected positions from 0 to a positive StepCount (%d)", s.Marks, s.StepCount)
	}
	for _, mark := range s.Marks {
		if value := parseQuantity(mark.Label).value; s.HasNumbers && value != nil && value.Cmp(big.NewRat(int64(mark.Position), int64(s.StepCount))) != 0 {
			return fmt.Errorf("%w: %s is at %d/%d", ErrFalseArithmetic, mark.Label, mark.Position, s.StepCount)
		}
	}
	return nil
}

// ComputeValue returns "", because a scale may have several pointers.
func (s *ChanceScale) ComputeValue() string { return "" }

// Layout implements Figure.
func (s *ChanceScale) Layout() Layout {
	var labels []string
	for _, mark := range s.Marks {
		labels = append(labels, mark.Label)
	}
	return Layout{IsWide: true, Labels: labels, IsTooLarge: len(labels) > maxChanceMarkCount || hasLongLabel(maxChanceMarkLength, labels...)}
}

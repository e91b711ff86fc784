package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Venn is a Figure of two overlapping sets of numbers, which may repeat, as prime factors do.
type Venn struct {
	LeftName  string `json:"left_name"`
	RightName string `json:"right_name"`
	LeftOnly  []int  `json:"left,omitempty"`
	Common    []int  `json:"both,omitempty"`
	RightOnly []int  `json:"right,omitempty"`
	// HighlightedNumbers are highlighted wherever they are, and IsCommonHighlighted highlights the overlap.
	HighlightedNumbers  []int `json:"marks,omitempty"`
	IsCommonHighlighted bool  `json:"mark_both,omitzero"`
}

const maxVennRegionCount, maxVennNumber, maxSetNameLength = 10, 999, 18

// NewVenn returns the diagram of left and right. Each occurrence of a number in both is written once, in the overlap.
func NewVenn(leftName string, left []int, rightName string, right []int) *Venn {
	v := &Venn{LeftName: leftName, RightName: rightName, RightOnly: slices.Clone(right)}
	for _, number := range left {
		if index := slices.Index(v.RightOnly, number); index >= 0 {
			v.Common, v.RightOnly = append(v.Common, number), slices.Delete(v.RightOnly, index, index+1)
		} else {
			v.LeftOnly = append(v.LeftOnly, number)
		}
	}
	return v
}

// HighlightCommon returns a copy of v with its overlap highlighted.
func (v Venn) HighlightCommon() *Venn {
	v.IsCommonHighlighted = true
	return &v
}

// HighlightNumbers returns a copy of v with every occurrence of numbers highlighted.
func (v Venn) HighlightNumbers(numbers ...int) *Venn {
	v.HighlightedNumbers = slices.Clone(numbers)
	return &v
}

// ToDiagram implements Source.
func (v *Venn) ToDiagram() Diagram { return New(v) }

// Describe implements Figure.
func (v *Venn) Describe() string {
	text := fmt.Sprintf("Two overlapping rings. Only in %s: %s. In both%s: %s. Only in %s: %s.", v.LeftName, describeLabels(formatNumbers(v.LeftOnly...)),
		describeHighlight(v.IsCommonHighlighted), describeLabels(formatNumbers(v.Common...)), v.RightName, describeLabels(formatNumbers(v.RightOnly...)))
	if len(v.HighlightedNumbers) > 0 {
		text += " Highlighted: " + describeLabels(formatNumbers(v.HighlightedNumbers...)) + "."
	}
	return text
}

// Validate implements Figure. A number on both sides must be in the overlap, and the sets must agree with their names.
func (v *Venn) Validate() error {
	numbers := slices.Concat(v.LeftOnly, v.Common, v.RightOnly)
	if slices.ContainsFunc(v.HighlightedNumbers, func(number int) bool { return !slices.Contains(numbers, number) }) {
		return fmt.Errorf("venn diagram: HighlightedNumbers = %v, expected only numbers among %v", v.HighlightedNumbers, numbers)
	}
	if slices.ContainsFunc(v.LeftOnly, func(number int) bool { return slices.Contains(v.RightOnly, number) }) {
		return fmt.Errorf("%w: LeftOnly %v and RightOnly %v share a number", ErrFalseArithmetic, v.LeftOnly, v.RightOnly)
	}
	return errors.Join(validateMembers(v.LeftName, slices.Concat(v.LeftOnly, v.Common)), validateMembers(v.RightName, slices.Concat(v.RightOnly, v.Common)))
}

// validateMembers returns ErrFalseArithmetic if name is such as "Factors of 12" or "Multiples of 4", and one of numbers is not.
func validateMembers(name string, numbers []int) error {
	kind, baseText, _ := strings.Cut(strings.ToLower(name), " of ")
	base, _ := strconv.Atoi(baseText)
	for _, number := range numbers {
		if base > 0 && (strings.HasSuffix(kind, "factors") && (number == 0 || base%number != 0) || kind == "multiples" && number%base != 0) {
			return fmt.Errorf("%w: %d is among %q", ErrFalseArithmetic, number, name)
		}
	}
	return nil
}

// ComputeValue returns "", because a set is not a number.
func (v *Venn) ComputeValue() string { return "" }

// Layout implements Figure.
func (v *Venn) Layout() Layout {
	numbers := slices.Concat(v.LeftOnly, v.Common, v.RightOnly)
	return Layout{
		Labels: formatNumbers(numbers...),
		IsTooLarge: max(len(v.LeftOnly), len(v.Common), len(v.RightOnly)) > maxVennRegionCount || hasLongLabel(maxSetNameLength, v.LeftName, v.RightName) ||
			slices.ContainsFunc(numbers, func(number int) bool { return max(number, -10*number) > maxVennNumber }),
	}
}

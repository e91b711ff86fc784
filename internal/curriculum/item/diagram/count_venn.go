package diagram

import (
	"fmt"
	"slices"
	"strconv"
)

// VennRegion is an index into CountVenn.Counts.
type VennRegion int

// The regions of a CountVenn.
const (
	LeftOnlyRegion VennRegion = iota
	BothRegion
	RightOnlyRegion
	NeitherRegion
)

// CountVenn is a Figure of two overlapping circles in a rectangle, with the number of members in each region.
type CountVenn struct {
	Names  [2]string `json:"names"`
	Counts [4]string `json:"counts"`
	// Marked are the regions of an event.
	Marked []VennRegion `json:"marks,omitempty"`
	// Total is written beneath the rectangle, unless it is 0.
	Total int `json:"total,omitzero"`
}

const maxVennNameLength, maxVennCountLength = 14, 3

// NewCountVenn returns the diagram of two named sets. counts is indexed by VennRegion.
func NewCountVenn(names [2]string, counts [4]int) CountVenn {
	return CountVenn{Names: names, Counts: [4]string(formatNumbers(counts[:]...))}
}

// WithLabel returns a copy of v with label, such as "?" or "", in place of the count in each of regions.
func (v CountVenn) WithLabel(label string, regions ...VennRegion) CountVenn {
	for _, region := range regions {
		v.Counts[region] = label
	}
	return v
}

// WithTotal returns a copy of v that states its total.
func (v CountVenn) WithTotal(total int) CountVenn {
	v.Total = total
	return v
}

// Mark returns a copy of v in which only regions are highlighted.
func (v CountVenn) Mark(regions ...VennRegion) CountVenn {
	v.Marked = regions
	return v
}

// ToDiagram implements Source.
func (v CountVenn) ToDiagram() Diagram { return New(&v) }

// Describe implements Figure.
func (v *CountVenn) Describe() string {
	text := fmt.Sprintf("A Venn diagram with circles for %s and %s.", v.Names[0], v.Names[1])
	for region, name := range []string{"Only in " + v.Names[0], "In the overlap", "Only in " + v.Names[1], "Outside the circles"} {
		label := v.Counts[region]
		if label == "" {
			label = "not filled in"
		}
		text += " " + name + describeHighlight(slices.Contains(v.Marked, VennRegion(region))) + ": " + describeLabel(label) + "."
	}
	if v.Total > 0 {
		text += fmt.Sprintf(" Total: %d.", v.Total)
	}
	return text
}

// Validate implements Figure. If every count is written, they must add up to Total.
func (v *CountVenn) Validate() error {
	if slices.ContainsFunc(v.Marked, func(region VennRegion) bool { return region < LeftOnlyRegion || region > NeitherRegion }) {
		return fmt.Errorf("count venn: Marked = %v, expected regions from %d to %d", v.Marked, LeftOnlyRegion, NeitherRegion)
	}
	sum, isComplete := 0, true
	for _, label := range v.Counts {
		count, err := strconv.Atoi(label)
		sum, isComplete = sum+count, isComplete && err == nil
	}
	if v.Total > 0 && (sum > v.Total || isComplete && sum != v.Total) {
		return fmt.Errorf("%w: Counts %q have Total %d", ErrFalseArithmetic, v.Counts, v.Total)
	}
	return nil
}

// ComputeValue returns "", because a set is not a number.
func (v *CountVenn) ComputeValue() string { return "" }

// Layout implements Figure.
func (v *CountVenn) Layout() Layout {
	return Layout{Labels: v.Counts[:], IsTooLarge: hasLongLabel(maxVennNameLength, v.Names[:]...) || hasLongLabel(maxVennCountLength, v.Counts[:]...)}
}

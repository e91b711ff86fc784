package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/english"
)

// DotPlot is a Figure of a stack of dots above each of some evenly spaced values.
type DotPlot struct {
	// Title is below the axis, and says what the values measure.
	Title string `json:"title,omitempty"`
	Min   int    `json:"min,omitzero"`
	Step  int    `json:"step"`
	// Counts are the heights of the stacks, from Min.
	Counts []int `json:"counts"`
	// Marked stacks are highlighted, and Labelled ones have their height written above them.
	Marked   []int `json:"marked,omitempty"`
	Labelled []int `json:"labelled,omitempty"`
	// RowCount is the height to leave room for, if that is more than the tallest stack's.
	RowCount int `json:"rows,omitzero"`
	// IsCompact draws the plot small enough to share a row of a Composite.
	IsCompact bool `json:"small,omitzero"`
}

const maxDotStackCount, maxDotStackHeight = 16, 10

// NewDotPlot returns a plot with counts dots above minValue, minValue + 1 and so on.
func NewDotPlot(title string, minValue int, counts []int) *DotPlot {
	return &DotPlot{Title: title, Min: minValue, Step: 1, Counts: counts}
}

// WithStep returns a copy of p whose values go up by step.
func (p DotPlot) WithStep(step int) *DotPlot {
	p.Step = step
	return &p
}

// WithCounts returns a copy of p with other stacks. It keeps room for the present ones.
func (p DotPlot) WithCounts(counts []int) *DotPlot {
	p.RowCount, p.Counts = p.CountRows(), counts
	return &p
}

// WithRowCount returns a copy of p that has room for stacks of rowCount dots.
func (p DotPlot) WithRowCount(rowCount int) *DotPlot {
	p.RowCount = rowCount
	return &p
}

// Mark returns a copy of p in which only the stacks at indexes are highlighted.
func (p DotPlot) Mark(indexes ...int) *DotPlot {
	p.Marked = indexes
	return &p
}

// ShowCounts returns a copy of p in which only the stacks at indexes have their heights written.
func (p DotPlot) ShowCounts(indexes ...int) *DotPlot {
	p.Labelled = indexes
	return &p
}

// AsCompact returns a smaller copy of p.
func (p DotPlot) AsCompact() *DotPlot {
	p.IsCompact = true
	return &p
}

// CountRows returns the number of dots that there is room for in a stack.
func (p *DotPlot) CountRows() int { return slices.Max(appendCopy(p.Counts, p.RowCount)) }

// ListLabels returns the value below each stack.
func (p *DotPlot) ListLabels() []string {
	labels := make([]string, len(p.Counts))
	for index := range labels {
		labels[index] = FormatNumberLabel(p.Min + index*p.Step)
	}
	return labels
}

// ToDiagram implements Source.
func (p *DotPlot) ToDiagram() Diagram { return New(p) }

// Describe implements Figure.
func (p *DotPlot) Describe() string {
	stacks := p.ListLabels()
	for index, count := range p.Counts {
		stacks[index] = "above " + stacks[index] + ", " + spellSmallCount(count) + " " + english.Pluralize(count, "dot") + describeHighlight(slices.Contains(p.Marked, index))
		if slices.Contains(p.Labelled, index) {
			stacks[index] += ", labelled " + FormatNumberLabel(count)
		}
	}
	return describeDataTitle("A dot plot", p.Title) + " It has: " + strings.Join(stacks, "; ") + "."
}

// Validate implements Figure.
func (p *DotPlot) Validate() error {
	if p.Step < 1 {
		return fmt.Errorf("dot plot: Step = %d, expected at least 1", p.Step)
	}
	return errors.Join(validateDataCounts("dot plot", p.ListLabels(), p.Counts), validateDataIndexes("dot plot", len(p.Counts), p.Marked, p.Labelled))
}

// ComputeValue returns "", because a data set is not a number.
func (p *DotPlot) ComputeValue() string { return "" }

// Layout implements Figure.
func (p *DotPlot) Layout() Layout {
	return Layout{Labels: p.ListLabels(), IsTooLarge: len(p.Counts) > maxDotStackCount || p.CountRows() > maxDotStackHeight || hasLongLabel(maxGraphTitleLength, p.Title)}
}

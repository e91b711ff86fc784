package diagram

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
)

// StemPlot is a Figure of a stem-and-leaf plot, in which a leaf is the last digit of a value. A value's index counts
// through Values and then LeftValues.
type StemPlot struct {
	Title string `json:"title,omitempty"`
	// Values are in ascending order, as are LeftValues, which make the plot back-to-back.
	Values     []int `json:"values"`
	LeftValues []int `json:"left,omitempty"`
	// Names head the left and the right side of a back-to-back plot.
	Names []string `json:"names,omitempty"`
	// Places makes every value a count of 10^−Places.
	Places int `json:"places,omitzero"`
	// KeyValue is the example that the key explains, in Unit.
	KeyValue int    `json:"key"`
	Unit     string `json:"unit,omitempty"`
	Marked   []int  `json:"marked,omitempty"`
	Crossed  []int  `json:"crossed,omitempty"`
}

const maxStemCount, maxLeafCount = 7, 7

// NewStemPlot returns the plot of values, whose key explains keyValue.
func NewStemPlot(title, unit string, keyValue int, values []int) *StemPlot {
	return &StemPlot{Title: title, Unit: unit, KeyValue: keyValue, Values: slices.Sorted(slices.Values(values))}
}

// WithLeftSide returns a back-to-back copy of p, with values on the left.
func (p StemPlot) WithLeftSide(leftName, rightName string, values []int) *StemPlot {
	p.Names, p.LeftValues = []string{leftName, rightName}, slices.Sorted(slices.Values(values))
	return &p
}

// WithPlaces returns a copy of p whose values count units of 10^−places.
func (p StemPlot) WithPlaces(places int) *StemPlot {
	p.Places = places
	return &p
}

// Mark returns a copy of p in which only the leaves at indexes are highlighted.
func (p StemPlot) Mark(indexes ...int) *StemPlot {
	p.Marked = indexes
	return &p
}

// CrossOut returns a copy of p in which only the leaves at indexes are crossed out.
func (p StemPlot) CrossOut(indexes ...int) *StemPlot {
	p.Crossed = indexes
	return &p
}

// StemLeaf is one digit of a StemPlot, as it is drawn.
type StemLeaf struct {
	Digit int
	Tone  Tone
}

// StemRow is a stem with the leaves on each side of it, nearest first.
type StemRow struct {
	Stem        int
	Left, Right []StemLeaf
}

// ListRows returns a row for every stem from the lowest to the highest. The values must not be negative.
func (p *StemPlot) ListRows() (rows []StemRow) {
	values := slices.Concat(p.Values, p.LeftValues)
	if len(values) == 0 {
		return nil
	}
	minStem := slices.Min(values) / 10
	for stem := minStem; stem <= slices.Max(values)/10; stem++ {
		rows = append(rows, StemRow{Stem: stem})
	}
	for index, value := range values {
		side := &rows[value/10-minStem].Right
		if index >= len(p.Values) {
			side = &rows[value/10-minStem].Left
		}
		*side = append(*side, StemLeaf{value % 10, findDataTone(index, p.Marked, p.Crossed)})
	}
	return rows
}

// FormatKey returns the key that is written below the plot.
func (p *StemPlot) FormatKey() string {
	return strings.TrimSpace(fmt.Sprintf("Key: %d | %d means %s %s", p.KeyValue/10, p.KeyValue%10, answer.FormatScaled(int64(p.KeyValue), p.Places), p.Unit))
}

// ToDiagram implements Source.
func (p *StemPlot) ToDiagram() Diagram { return New(p) }

func describeLeaves(leaves []StemLeaf) string {
	described := make([]string, len(leaves))
	for index, leaf := range leaves {
		described[index] = describeTonedLabel(FormatNumberLabel(leaf.Digit), leaf.Tone)
	}
	return describeLabels(described)
}

// Describe implements Figure.
func (p *StemPlot) Describe() string {
	text := describeDataTitle("A stem-and-leaf plot", p.Title) + " " + strings.Replace(p.FormatKey(), " | ", " with leaf ", 1) + "."
	for _, row := range p.ListRows() {
		if len(p.Names) == 2 {
			text += fmt.Sprintf(" Stem %d: %s has %s; %s has %s.", row.Stem, p.Names[0], describeLeaves(row.Left), p.Names[1], describeLeaves(row.Right))
		} else {
			text += fmt.Sprintf(" Stem %d has %s.", row.Stem, describeLeaves(row.Right))
		}
	}
	return text
}

// Validate implements Figure.
func (p *StemPlot) Validate() error {
	values := slices.Concat(p.Values, p.LeftValues)
	if len(p.Values) == 0 || slices.Min(values) < 0 || !slices.IsSorted(p.Values) || !slices.IsSorted(p.LeftValues) || len(p.LeftValues) > 0 && len(p.Names) != 2 {
		return fmt.Errorf("stem plot: Values = %v, LeftValues = %v and Names = %q, expected ascending non-negative values, and 2 names for 2 sides", p.Values, p.LeftValues, p.Names)
	}
	return validateDataIndexes("stem plot", len(values), p.Marked, p.Crossed)
}

// ComputeValue returns "", because a data set is not a number.
func (p *StemPlot) ComputeValue() string { return "" }

// Layout implements Figure.
func (p *StemPlot) Layout() Layout {
	rows := p.ListRows()
	layout := Layout{Labels: slices.Clone(p.Names), IsTooLarge: len(rows) > maxStemCount || hasLongLabel(maxGraphTitleLength, p.Title)}
	for _, row := range rows {
		layout.Labels = append(layout.Labels, FormatNumberLabel(row.Stem))
		for _, leaf := range slices.Concat(row.Left, row.Right) {
			layout.Labels = append(layout.Labels, FormatNumberLabel(leaf.Digit))
		}
		layout.IsTooLarge = layout.IsTooLarge || max(len(row.Left), len(row.Right)) > maxLeafCount
	}
	return layout
}

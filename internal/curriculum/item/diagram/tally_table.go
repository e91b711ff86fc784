package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// TallyTable is a Figure of tally marks in bundles of five, with a row for each name.
type TallyTable struct {
	Heading string   `json:"heading"`
	Names   []string `json:"names"`
	Counts  []int    `json:"counts"`
	// Totals, if set, are a further column with a label for each row: its count, Unknown or "".
	Totals []string `json:"totals,omitempty"`
	Marked []int    `json:"marked,omitempty"`
	// Counted rows have the running count below each bundle and each single mark.
	Counted []int `json:"counted,omitempty"`
	// HasIcons draws the icon of each name beside it.
	HasIcons bool `json:"icons,omitzero"`
}

// TallyBundleSize is the number of marks in a bundle.
const TallyBundleSize = 5

const maxTallyRowCount, maxTallyCount, maxDataNameLength = 8, 30, 14

// NewTallyTable returns a table with heading above names, and the tally of each of counts.
func NewTallyTable(heading string, names []string, counts []int) *TallyTable {
	return &TallyTable{Heading: heading, Names: names, Counts: counts}
}

// WithIcons returns a copy of t with the icon of each name: see FindIcon.
func (t TallyTable) WithIcons() *TallyTable {
	t.HasIcons = true
	return &t
}

// WithTotal returns a copy of t with label in the total column of row.
func (t TallyTable) WithTotal(row int, label string) *TallyTable {
	t.Totals = setDataTotal(t.Totals, len(t.Names), row, label)
	return &t
}

// WithTotals returns a copy of t with the count of every row in the total column.
func (t TallyTable) WithTotals() *TallyTable {
	t.Totals = formatNumbers(t.Counts...)
	return &t
}

// Mark returns a copy of t in which only rows are highlighted.
func (t TallyTable) Mark(rows ...int) *TallyTable {
	t.Marked = rows
	return &t
}

// CountRows returns a copy of t in which only rows have running counts.
func (t TallyTable) CountRows(rows ...int) *TallyTable {
	t.Counted = rows
	return &t
}

// ToDiagram implements Source.
func (t *TallyTable) ToDiagram() Diagram { return New(t) }

// Describe implements Figure.
func (t *TallyTable) Describe() string {
	text := describeDataTitle("A tally table", t.Heading) + " A bundle is four marks with another across them."
	for row, count := range t.Counts {
		tally := strings.TrimSuffix(strings.Repeat("bundle, ", max(count, 0)/TallyBundleSize)+strings.Repeat("mark, ", max(count, 0)%TallyBundleSize), ", ")
		text += " " + t.Names[row] + describeHighlight(slices.Contains(t.Marked, row)) + ": " + describeLabel(tally)
		if slices.Contains(t.Counted, row) {
			text += ", counted up to " + FormatNumberLabel(count)
		}
		if row < len(t.Totals) && t.Totals[row] != "" {
			text += "; total " + describeLabel(t.Totals[row])
		}
		text += "."
	}
	return text
}

// Validate implements Figure. Each total must equal its tally.
func (t *TallyTable) Validate() error {
	if t.HasIcons && !haveIcons(t.Names) {
		return fmt.Errorf("tally table: HasIcons with Names = %q, expected names that have icons", t.Names)
	}
	if err := errors.Join(validateDataCounts("tally table", t.Names, t.Counts), validateDataIndexes("tally table", len(t.Names), t.Marked, t.Counted)); err != nil {
		return err
	}
	return validateDataTotals("tally table", t.Totals, t.Counts)
}

// ComputeValue returns "", because a table is not a number.
func (t *TallyTable) ComputeValue() string { return "" }

// Layout implements Figure.
func (t *TallyTable) Layout() Layout {
	return Layout{
		Labels: slices.Concat(t.Names, t.Totals),
		IsTooLarge: len(t.Names) > maxTallyRowCount || hasLongLabel(maxDataNameLength, appendCopy(t.Names, t.Heading)...) ||
			slices.ContainsFunc(t.Counts, func(count int) bool { return count > maxTallyCount }),
	}
}

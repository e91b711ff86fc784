package diagram

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/english"
)

// Array is a Figure of counters or squares in a rectangle.
type Array struct {
	RowCount    int `json:"rows"`
	ColumnCount int `json:"columns"`
	// Bands divide the rows from the top, or the columns from the left if IsSplitByColumns. The rest are Primary.
	Bands            []ArrayBand `json:"bands,omitempty"`
	IsSplitByColumns bool        `json:"byColumn,omitzero"`
	// LeftLabel and TopLabel are written along those sides.
	LeftLabel string `json:"left,omitempty"`
	TopLabel  string `json:"top,omitempty"`
	// LeftoverCount is the number of highlighted counters in an incomplete last row.
	LeftoverCount int  `json:"extra,omitzero"`
	IsSquares     bool `json:"squares,omitzero"`
	// PieceValue, if not zero, is written on every counter or square.
	PieceValue int `json:"value,omitzero"`
}

// ArrayBand is a number of adjacent rows or columns of an Array.
type ArrayBand struct {
	Run
	Label string `json:"label,omitempty"`
}

const maxArrayRowCount, maxArrayColumnCount, maxSideLabelLength, maxBandLabelLength = 15, 24, 3, 13

// NewArray returns a rectangle of counters.
func NewArray(rowCount, columnCount int) Array {
	return Array{RowCount: rowCount, ColumnCount: columnCount}
}

// AsSquares draws adjoining squares instead of counters.
func (a Array) AsSquares() Array {
	a.IsSquares = true
	return a
}

// WithPieceValue writes value on every piece, so that counters are place-value discs and squares show their area.
func (a Array) WithPieceValue(value int) Array {
	a.PieceValue = value
	return a
}

// WithSideLabels writes left beside the rows and top above the columns. It also reserves the margins of band labels.
func (a Array) WithSideLabels(left, top string) Array {
	a.LeftLabel, a.TopLabel = left, top
	return a
}

// WithSideCounts is WithSideLabels with the numbers of rows and columns.
func (a Array) WithSideCounts() Array {
	return a.WithSideLabels(strconv.Itoa(a.RowCount), strconv.Itoa(a.ColumnCount))
}

// WithLeftovers adds an incomplete row of count counters.
func (a Array) WithLeftovers(count int) Array {
	a.LeftoverCount = count
	return a
}

// ShadeRows gives tone to the next count rows, with label on their right.
func (a Array) ShadeRows(count int, tone Tone, label string) Array {
	a.Bands = appendCopy(a.Bands, ArrayBand{Run{count, tone}, label})
	return a
}

// ShadeColumns gives tone to the next count columns, with label below them. An array has bands of rows or of columns, not both.
func (a Array) ShadeColumns(count int, tone Tone, label string) Array {
	a.IsSplitByColumns = true
	return a.ShadeRows(count, tone, label)
}

// ListLineTones returns the tone of each row, or of each column if IsSplitByColumns.
func (a *Array) ListLineTones() []Tone {
	return a.listBandRuns().add(a.countUnbandedLines(), Primary).ListTones()
}

func (a *Array) listBandRuns() Runs {
	runs := make(Runs, len(a.Bands))
	for index, band := range a.Bands {
		runs[index] = band.Run
	}
	return runs
}

func (a *Array) countUnbandedLines() int {
	if a.IsSplitByColumns {
		return a.ColumnCount - a.listBandRuns().Count()
	}
	return a.RowCount - a.listBandRuns().Count()
}

// ListLabels returns the labels of the sides and the bands, without the empty ones.
func (a *Array) ListLabels() []string {
	labels := []string{a.LeftLabel, a.TopLabel}
	for _, band := range a.Bands {
		labels = append(labels, band.Label)
	}
	return slices.DeleteFunc(labels, func(label string) bool { return label == "" })
}

// Describe implements Figure.
func (a *Array) Describe() string {
	pieces, lineNoun := "Counters", "row"
	if a.IsSquares {
		pieces = "Squares"
	}
	if a.PieceValue != 0 {
		pieces += fmt.Sprintf(", each worth %d,", a.PieceValue)
	}
	if a.IsSplitByColumns {
		lineNoun = "column"
	}
	text := fmt.Sprintf("%s in %s of %d.", pieces, english.FormatCount(a.RowCount, "row"), a.ColumnCount)
	if a.LeftLabel != "" {
		text += " The left side is labelled " + describeLabel(a.LeftLabel) + "."
	}
	if a.TopLabel != "" {
		text += " The top is labelled " + describeLabel(a.TopLabel) + "."
	}
	for _, band := range a.Bands {
		text += " " + Runs{band.Run}.describe(lineNoun) + describeRowLabel(band.Label) + "."
	}
	if a.LeftoverCount > 0 {
		text += fmt.Sprintf(" Below them is a short row of %d.", a.LeftoverCount)
	}
	return text
}

// Validate implements Figure.
func (a *Array) Validate() error {
	switch {
	case a.RowCount < 1 || a.ColumnCount < 1:
		return fmt.Errorf("array %+v: expected a positive RowCount and ColumnCount", *a)
	case a.LeftoverCount < 0 || a.LeftoverCount >= a.ColumnCount:
		return fmt.Errorf("array %+v: expected 0 <= LeftoverCount < ColumnCount", *a)
	case a.countUnbandedLines() < 0:
		return fmt.Errorf("array %+v: Bands cover more rows or columns than there are", *a)
	}
	return a.listBandRuns().validate()
}

// ComputeValue returns the total value of the counters that are not removed.
func (a *Array) ComputeValue() string {
	lineLength := a.ColumnCount
	if a.IsSplitByColumns {
		lineLength = a.RowCount
	}
	return strconv.Itoa(max(1, a.PieceValue) * (a.RowCount*a.ColumnCount + a.LeftoverCount - lineLength*a.listBandRuns().countTone(Removed)))
}

// Layout implements Figure.
func (a *Array) Layout() Layout {
	labels := a.ListLabels()
	isTooLarge := a.RowCount > maxArrayRowCount || a.ColumnCount > maxArrayColumnCount ||
		hasLongLabel(maxSideLabelLength, a.LeftLabel, a.TopLabel) || hasLongLabel(maxBandLabelLength, labels...)
	return Layout{IsTooLarge: isTooLarge, Labels: labels}
}

// ToDiagram implements Source.
func (a Array) ToDiagram() Diagram { return New(&a) }

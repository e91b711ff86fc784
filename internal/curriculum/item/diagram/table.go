package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Table is a Figure of a small grid of labels. Indexes of rows and columns include the headings.
type Table struct {
	Rows              [][]string `json:"rows"`
	HasColumnHeadings bool       `json:"top,omitzero"`
	HasRowHeadings    bool       `json:"side,omitzero"`
	// Tones override the tones of cells, in order.
	Tones  []CellTone   `json:"tones,omitempty"`
	Arrows []TableArrow `json:"arrows,omitempty"`
}

// CellTone is the tone of one cell of a Table.
type CellTone struct {
	Row    int  `json:"row"`
	Column int  `json:"column"`
	Tone   Tone `json:"tone,omitempty"`
}

// TableArrow joins two columns of a Table if it is above or below it, and otherwise two rows.
type TableArrow struct {
	OperationArrow
	Edge Edge `json:"edge"`
}

// Edge is a side of a Table. An arrow on EdgeTop applies to every row, and one on EdgeBottom to the last row. An arrow
// on EdgeLeft applies to every column, and one on EdgeRight to the last column.
type Edge string

// The edges.
const (
	EdgeTop    Edge = "top"
	EdgeBottom Edge = "bottom"
	EdgeLeft   Edge = "left"
	EdgeRight  Edge = "right"
)

// Limits of a Table. maxTableRowLength is for the widest labels of all its columns together.
const maxTableRowCount, maxTableColumnCount, maxTableRowLength, maxTableArrowCount = 9, 8, 40, 8

// NewTable returns a table with headings, which are separated by "|", as its first row. If headings is empty it has no rows.
func NewTable(headings string) *Table {
	if headings == "" {
		return &Table{}
	}
	return &Table{Rows: [][]string{strings.Split(headings, "|")}, HasColumnHeadings: true}
}

// AddRow returns a copy of t with a row of the formatted cells, which are separated by "|".
func (t Table) AddRow(format string, args ...any) *Table {
	t.Rows = appendCopy(t.Rows, strings.Split(fmt.Sprintf(format, args...), "|"))
	return &t
}

// WithRowHeadings returns a copy of t whose first column is headings.
func (t Table) WithRowHeadings() *Table {
	t.HasRowHeadings = true
	return &t
}

// WithCell returns a copy of t with label in one cell.
func (t Table) WithCell(row, column int, label string) *Table {
	t.Rows = updateCopy(t.Rows, row, func(cells *[]string) { *cells = updateCopy(*cells, column, func(cell *string) { *cell = label }) })
	return &t
}

// WithTone returns a copy of t with tone on one cell.
func (t Table) WithTone(row, column int, tone Tone) *Table {
	t.Tones = appendCopy(t.Tones, CellTone{row, column, tone})
	return &t
}

// WithRowTone returns a copy of t with tone on every cell of row.
func (t *Table) WithRowTone(row int, tone Tone) *Table {
	for column := range t.Rows[row] {
		t = t.WithTone(row, column, tone)
	}
	return t
}

// WithColumnTone returns a copy of t with tone on every cell of column.
func (t *Table) WithColumnTone(column int, tone Tone) *Table {
	for row := range t.Rows {
		t = t.WithTone(row, column, tone)
	}
	return t
}

// AddArrow returns a copy of t with an arrow on edge, between the columns or rows at indexes from and to.
func (t Table) AddArrow(edge Edge, from, to int, label string) *Table {
	t.Arrows = appendCopy(t.Arrows, TableArrow{OperationArrow{from, to, label}, edge})
	return &t
}

// ScaleColumns returns a copy of t with the same arrow above and below it.
func (t Table) ScaleColumns(from, to int, label string) *Table {
	return t.AddArrow(EdgeTop, from, to, label).AddArrow(EdgeBottom, from, to, label)
}

// ScaleRows returns a copy of t with the same arrow on its left and its right.
func (t Table) ScaleRows(from, to int, label string) *Table {
	return t.AddArrow(EdgeLeft, from, to, label).AddArrow(EdgeRight, from, to, label)
}

// IsHeading reports whether a cell is a heading.
func (t *Table) IsHeading(row, column int) bool {
	return row == 0 && t.HasColumnHeadings || column == 0 && t.HasRowHeadings
}

// FindTone returns the tone of a cell.
func (t *Table) FindTone(row, column int) (tone Tone) {
	for _, cell := range t.Tones {
		if cell.Row == row && cell.Column == column {
			tone = cell.Tone
		}
	}
	return tone
}

// ListColumns returns the labels of each column.
func (t *Table) ListColumns() (columns [][]string) {
	for _, cells := range t.Rows {
		for column, cell := range cells {
			if column == len(columns) {
				columns = append(columns, nil)
			}
			columns[column] = append(columns[column], cell)
		}
	}
	return columns
}

// JoinsColumns reports whether an arrow on e joins columns, and not rows.
func (e Edge) JoinsColumns() bool { return e == EdgeTop || e == EdgeBottom }

// ToDiagram implements Source.
func (t *Table) ToDiagram() Diagram { return New(t) }

// Describe implements Figure.
func (t *Table) Describe() string {
	text := "A table."
	for row, cells := range t.Rows {
		described := make([]string, len(cells))
		for column, cell := range cells {
			described[column] = describeLabel(cell)
			if tone := t.FindTone(row, column); tone != Blank {
				described[column] += ", " + describeTone(tone)
			}
		}
		text += fmt.Sprintf(" Row %d: %s.", row+1, strings.Join(described, "; "))
	}
	for _, arrow := range t.Arrows {
		noun := "row"
		if arrow.Edge.JoinsColumns() {
			noun = "column"
		}
		if arrow.Label != "" {
			text += fmt.Sprintf(" An arrow at the %s, from %s %d to %[2]s %[4]d, shows %s.", arrow.Edge, noun, arrow.From+1, arrow.To+1, describeLabel(arrow.Label))
		}
	}
	return text
}

// Validate implements Figure. Every arrow must agree with the cells that it joins, and every equation must be true.
func (t *Table) Validate() error {
	columns := t.ListColumns()
	if len(columns) == 0 || slices.ContainsFunc(t.Rows, func(cells []string) bool { return len(cells) != len(columns) }) {
		return fmt.Errorf("table: Rows = %q, expected at least one row, all of the same length", t.Rows)
	}
	if slices.ContainsFunc(t.Tones, func(c CellTone) bool {
		return min(c.Row, c.Column) < 0 || c.Row >= len(t.Rows) || c.Column >= len(columns)
	}) {
		return fmt.Errorf("table: Tones = %+v, expected cells within %d rows and %d columns", t.Tones, len(t.Rows), len(columns))
	}
	var errs []error
	for _, arrow := range t.Arrows {
		lines, hasHeading := columns, t.HasRowHeadings
		if arrow.Edge.JoinsColumns() {
			lines, hasHeading = t.Rows, t.HasColumnHeadings
		}
		if arrow.From == arrow.To || min(arrow.From, arrow.To) < 0 || max(arrow.From, arrow.To) >= len(lines[0]) {
			return fmt.Errorf("table: arrow %+v: expected two different indexes below %d", arrow, len(lines[0]))
		}
		if arrow.Edge == EdgeBottom || arrow.Edge == EdgeRight {
			lines = lines[len(lines)-1:]
		} else if hasHeading {
			lines = lines[1:]
		}
		for _, cells := range lines {
			errs = append(errs, validateOperation(cells[arrow.From], arrow.Label, cells[arrow.To]))
		}
	}
	for _, cell := range slices.Concat(t.Rows...) {
		errs = append(errs, validateEqual(cell))
	}
	return errors.Join(errs...)
}

// ComputeValue returns "", because a table is not a number.
func (t *Table) ComputeValue() string { return "" }

// Layout implements Figure.
func (t *Table) Layout() Layout {
	columns, rowLength := t.ListColumns(), 0
	for _, cells := range columns {
		columnLength := 0
		for _, cell := range cells {
			columnLength = max(columnLength, utf8.RuneCountInString(cell))
		}
		rowLength += columnLength
	}
	return Layout{
		Labels: slices.Concat(t.Rows...),
		IsTooLarge: len(t.Rows) > maxTableRowCount || len(columns) > maxTableColumnCount || rowLength > maxTableRowLength || len(t.Arrows) > maxTableArrowCount ||
			slices.ContainsFunc(t.Arrows, func(arrow TableArrow) bool { return hasLongLabel(maxOperationLength, arrow.Label) }),
	}
}

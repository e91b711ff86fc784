package diagram

import (
	"fmt"
	"slices"
	"strings"
)

// SquarePattern is a Figure of joined squares: the net of a cube, or a view or plan of a CubeStack.
type SquarePattern struct {
	// Rows has "#" for a square and "." for a gap, from the top.
	Rows []string `json:"rows"`
	// Labels, if set, has the text of each square in reading order. Marked are indexes in that order.
	Labels []string `json:"labels,omitempty"`
	Marked []int    `json:"marks,omitempty"`
	Note   string   `json:"note,omitempty"`
	// IsPanel makes the figure small enough for a row of four.
	IsPanel bool `json:"small,omitzero"`
	// IsTrimmed keeps the squares large, but reserves no space for a note, so that two patterns fit in a row.
	IsTrimmed bool `json:"trim,omitzero"`
}

// PatternCell is the position of one square of a SquarePattern.
type PatternCell struct{ Row, Column int }

const maxPatternLength, maxPatternLabelLength = 6, 5

// NewSquarePattern returns the pattern of rows.
func NewSquarePattern(rows ...string) SquarePattern { return SquarePattern{Rows: rows} }

// WithLabels returns a copy of p with a label for each square.
func (p SquarePattern) WithLabels(labels ...string) SquarePattern {
	p.Labels = labels
	return p
}

// Mark returns a copy of p in which only the squares at indexes are highlighted.
func (p SquarePattern) Mark(indexes ...int) SquarePattern {
	p.Marked = indexes
	return p
}

// WithNote returns a copy of p with the formatted note beneath it.
func (p SquarePattern) WithNote(format string, args ...any) SquarePattern {
	p.Note = fmt.Sprintf(format, args...)
	return p
}

// AsPanel returns a small copy of p.
func (p SquarePattern) AsPanel() SquarePattern {
	p.IsPanel = true
	return p
}

// WithoutMargin returns a copy of p that reserves no space for a note.
func (p SquarePattern) WithoutMargin() SquarePattern {
	p.IsTrimmed = true
	return p
}

// ListCells returns the squares in reading order.
func (p SquarePattern) ListCells() (cells []PatternCell) {
	for row, text := range p.Rows {
		for column, character := range text {
			if character == '#' {
				cells = append(cells, PatternCell{row, column})
			}
		}
	}
	return cells
}

// ToDiagram implements Source.
func (p SquarePattern) ToDiagram() Diagram { return New(&p) }

// Describe implements Figure.
func (p *SquarePattern) Describe() string {
	rows, index := make([]string, len(p.Rows)), 0
	for row, text := range p.Rows {
		cells := slices.Repeat([]string{"gap"}, len(text))
		for column, character := range text {
			if character != '#' {
				continue
			}
			if cells[column] = "square"; p.Labels != nil && p.Labels[index] != "" {
				cells[column] = describeLabel(p.Labels[index])
			}
			if slices.Contains(p.Marked, index) {
				cells[column] += " highlighted"
			}
			index++
		}
		rows[row] = strings.Join(cells, ", ")
	}
	return "Joined squares, row by row: " + strings.Join(rows, "; ") + "." + describeFigureNote(p.Note)
}

// Validate implements Figure.
func (p *SquarePattern) Validate() error {
	cellCount := len(p.ListCells())
	if cellCount == 0 || slices.ContainsFunc(p.Rows, func(row string) bool { return len(row) != len(p.Rows[0]) || strings.Trim(row, "#.") != "" }) {
		return fmt.Errorf("square pattern: Rows = %q, expected rows of # and . of one length, with a square", p.Rows)
	}
	if p.Labels != nil && len(p.Labels) != cellCount || slices.ContainsFunc(p.Marked, func(index int) bool { return index < 0 || index >= cellCount }) {
		return fmt.Errorf("square pattern: Labels = %q and Marked = %v, expected them to match %d squares", p.Labels, p.Marked, cellCount)
	}
	return validateEqual(p.Note)
}

// ComputeValue returns "", because a pattern is not a number.
func (p *SquarePattern) ComputeValue() string { return "" }

// Layout implements Figure.
func (p *SquarePattern) Layout() Layout {
	return Layout{
		Labels:     p.Labels,
		IsTooLarge: len(p.Rows) > maxPatternLength || hasLongLabel(maxPatternLength, p.Rows...) || hasLongLabel(maxPatternLabelLength, p.Labels...) || hasLongLabel(maxFigureNoteLength, p.Note),
	}
}

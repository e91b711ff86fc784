package diagram

import (
	"errors"
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/english"
)

// Blocks is a Figure of base-ten blocks or place-value discs, in a column for each place and a row for each number or share.
type Blocks struct {
	// MinExponent is the power of ten of the last column. If it is -1 or -2 a flat is one whole, and if it is -3 a cube is.
	MinExponent int        `json:"lowest,omitzero"`
	Rows        []BlockRow `json:"rows"`
	IsDiscs     bool       `json:"discs,omitzero"`
}

// BlockRow is one row of Blocks.
type BlockRow struct {
	Label string `json:"label,omitempty"`
	// Cells has the pieces of each column, starting from MinExponent. Every row has the same number of cells.
	Cells []Runs `json:"cells"`
}

// BlockShape is a base-ten block. Its value is the power of ten of the unit cubes that it contains.
type BlockShape int

// The block shapes.
const (
	UnitBlock BlockShape = iota
	RodBlock
	FlatBlock
	CubeBlock
)

const maxBlockLineCount, maxDiscLineCount, maxDiscColumnCount, maxBlockLabelLength = 8, 13, 7, 36

// CountColumns returns the number of places.
func (b *Blocks) CountColumns() int {
	if len(b.Rows) == 0 {
		return 0
	}
	return len(b.Rows[0].Cells)
}

// GetShape returns the block of the column at index column of BlockRow.Cells.
func (b *Blocks) GetShape(column int) BlockShape {
	if b.MinExponent == -1 {
		return BlockShape(column + 1)
	}
	return BlockShape(column)
}

// GetLineCapacity returns how many pieces of a column are drawn before they wrap to another line.
func (b *Blocks) GetLineCapacity(column int) int {
	columnCount := b.CountColumns()
	switch {
	case b.IsDiscs && columnCount <= 2:
		return 5
	case b.IsDiscs && columnCount <= 4:
		return 3
	case b.IsDiscs:
		return 2
	case b.GetShape(columnCount-1) <= RodBlock:
		return [...]int{30, 15}[b.GetShape(column)]
	}
	return [...]int{20, 10, 3, 2}[min(b.GetShape(column), CubeBlock)]
}

// CountLines returns the number of lines in the fullest cell of row, which is at least 1.
func (b *Blocks) CountLines(row BlockRow) int {
	lineCount := 1
	for column, cell := range row.Cells {
		lineCount = max(lineCount, (cell.Count()-1)/b.GetLineCapacity(column)+1)
	}
	return lineCount
}

// Describe implements Figure.
func (b *Blocks) Describe() string {
	var text strings.Builder
	if b.IsDiscs {
		text.WriteString("Discs in a place-value chart.")
	} else {
		text.WriteString("Base-ten blocks.")
	}
	for index, row := range b.Rows {
		if len(b.Rows) > 1 || row.Label != "" {
			fmt.Fprintf(&text, " Row %d%s.", index+1, describeRowLabel(row.Label))
		}
		for column := len(row.Cells) - 1; column >= 0; column-- {
			noun := "disc"
			if !b.IsDiscs {
				noun = [...]string{"small cube", "rod", "flat", "large cube"}[min(b.GetShape(column), CubeBlock)]
			}
			fmt.Fprintf(&text, " Under %ss: %s.", english.FormatPlaceName(b.MinExponent+column), row.Cells[column].describe(noun))
		}
	}
	return text.String()
}

// Validate implements Figure.
func (b *Blocks) Validate() error {
	if b.CountColumns() == 0 || b.MinExponent > 0 {
		return fmt.Errorf("blocks: %d columns from MinExponent %d, expected a row and MinExponent <= 0", b.CountColumns(), b.MinExponent)
	}
	var err error
	for index, row := range b.Rows {
		if len(row.Cells) != b.CountColumns() {
			return fmt.Errorf("blocks: row %d has %d cells, expected %d", index, len(row.Cells), b.CountColumns())
		}
		err = errors.Join(err, validateRuns(row.Cells...))
	}
	return err
}

// ComputeValue returns the total of the pieces in all rows that are not removed.
func (b *Blocks) ComputeValue() string {
	var total int64
	for _, row := range b.Rows {
		placeValue := int64(1)
		for _, cell := range row.Cells {
			total, placeValue = total+placeValue*int64(cell.countRemaining()), placeValue*10
		}
	}
	return answer.FormatScaled(total, -b.MinExponent)
}

// Layout implements Figure.
func (b *Blocks) Layout() Layout {
	var labels []string
	lineCount := 0
	for _, row := range b.Rows {
		labels, lineCount = append(labels, row.Label), lineCount+b.CountLines(row)
	}
	isTooLarge := lineCount > maxBlockLineCount || b.GetShape(b.CountColumns()-1) > CubeBlock
	if b.IsDiscs {
		isTooLarge = lineCount > maxDiscLineCount || b.CountColumns() > maxDiscColumnCount
	}
	return Layout{IsTooLarge: isTooLarge || hasLongLabel(maxBlockLabelLength, labels...), Labels: labels}
}

// ToDiagram implements Source.
func (b Blocks) ToDiagram() Diagram { return New(&b) }

package diagram

import "slices"

// NewBlocks returns a row of blocks for each of numbers, which must not be negative. A row for 0 is empty.
func NewBlocks(numbers ...int) Blocks { return NewDecimalBlocks(0, numbers...) }

// NewDecimalBlocks is NewBlocks for numbers that are each units ÷ 10^places.
func NewDecimalBlocks(places int, units ...int) Blocks {
	blocks := Blocks{MinExponent: -places, Rows: make([]BlockRow, len(units))}
	columnCount := max(2, places+1)
	for row, remaining := range units {
		for ; remaining != 0; remaining /= 10 {
			blocks.Rows[row].Cells = append(blocks.Rows[row].Cells, Runs{}.add(remaining%10, blocks.getRowTone(row)))
		}
		columnCount = max(columnCount, len(blocks.Rows[row].Cells))
	}
	return blocks.WithMaxExponent(columnCount - places - 1)
}

// getRowTone distinguishes two addends. Any other rows are shares of one quantity.
func (b Blocks) getRowTone(row int) Tone {
	if len(b.Rows) == 2 {
		return getQuantityTone(row)
	}
	return Primary
}

func (b Blocks) clone() Blocks {
	b.Rows = slices.Clone(b.Rows)
	for row := range b.Rows {
		b.Rows[row].Cells = slices.Clone(b.Rows[row].Cells)
	}
	return b
}

func (b Blocks) getCell(row, exponent int) Runs { return b.Rows[row].Cells[exponent-b.MinExponent] }

func (b Blocks) withCell(row, exponent int, cell Runs) Blocks {
	b = b.clone()
	b.Rows[row].Cells[exponent-b.MinExponent] = cell
	return b
}

// AsDiscs draws discs instead of blocks.
func (b Blocks) AsDiscs() Blocks {
	b.IsDiscs = true
	return b
}

// WithMaxExponent adds empty columns on the left, up to that of 10^exponent.
func (b Blocks) WithMaxExponent(exponent int) Blocks {
	b = b.clone()
	for row := range b.Rows {
		cells := &b.Rows[row].Cells
		*cells = append(*cells, make([]Runs, max(0, exponent-b.MinExponent+1-len(*cells)))...)
	}
	return b
}

// WithLabels sets the captions of the first rows.
func (b Blocks) WithLabels(labels ...string) Blocks {
	b = b.clone()
	for row, label := range labels {
		b.Rows[row].Label = label
	}
	return b
}

// Add appends count highlighted pieces to a cell.
func (b Blocks) Add(row, exponent, count int) Blocks {
	b = b.WithMaxExponent(exponent)
	return b.withCell(row, exponent, b.getCell(row, exponent).add(count, Highlighted))
}

// Remove crosses out the last count pieces of a cell.
func (b Blocks) Remove(row, exponent, count int) Blocks {
	return b.withCell(row, exponent, b.getCell(row, exponent).setLastTone(count, Removed))
}

// Highlight highlights the last count pieces of a cell.
func (b Blocks) Highlight(row, exponent, count int) Blocks {
	return b.withCell(row, exponent, b.getCell(row, exponent).setLastTone(count, Highlighted))
}

// HighlightColumn highlights the pieces of a place in every row.
func (b Blocks) HighlightColumn(exponent int) Blocks {
	for row := range b.Rows {
		b = b.Highlight(row, exponent, b.getCell(row, exponent).countRemaining())
	}
	return b
}

// TradeDown crosses out one piece of a cell, and adds ten to the next smaller place.
func (b Blocks) TradeDown(row, exponent int) Blocks {
	return b.Remove(row, exponent, 1).Add(row, exponent-1, 10)
}

// TradeUp crosses out ten pieces of a cell, and adds one to the next larger place.
func (b Blocks) TradeUp(row, exponent int) Blocks {
	return b.Remove(row, exponent, 10).Add(row, exponent+1, 1)
}

// CombineColumn moves the pieces of a place from every row to the first, with their tones.
func (b Blocks) CombineColumn(exponent int) Blocks {
	for row := 1; row < len(b.Rows); row++ {
		combined := b.getCell(0, exponent)
		for _, run := range b.getCell(row, exponent) {
			combined = combined.add(run.Count, run.Tone)
		}
		b = b.withCell(0, exponent, combined).withCell(row, exponent, nil)
	}
	return b
}

// Combine returns one unlabelled row with the pieces of all rows.
func (b Blocks) Combine() Blocks {
	for column := range b.CountColumns() {
		b = b.CombineColumn(b.MinExponent + column)
	}
	b.Rows = []BlockRow{{Cells: b.Rows[0].Cells}}
	return b
}

// Share deals the pieces of a place equally from the first row to the others, where they are highlighted.
// The remainder stays in the first row.
func (b Blocks) Share(exponent int) Blocks {
	count, shareCount := b.getCell(0, exponent).countRemaining(), len(b.Rows)-1
	for row := 1; row <= shareCount; row++ {
		b = b.Add(row, exponent, count/shareCount)
	}
	return b.withCell(0, exponent, newRuns(count%shareCount))
}

// ClearMarks deletes the crossed-out pieces and ends the highlighting, for the next line of working.
func (b Blocks) ClearMarks() Blocks {
	b = b.clone()
	for index, row := range b.Rows {
		for column, cell := range row.Cells {
			row.Cells[column] = cell.clearMarks(b.getRowTone(index))
		}
	}
	return b
}

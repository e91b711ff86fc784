package spreadsheet

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/xuri/excelize/v2"
)

// mergedRange is a range of merged cells. Rows count from 1 and columns from 0; bounds are inclusive.
type mergedRange struct {
	top, bottom, left, right int
	value                    string
}

// worksheet streams the rows of one sheet. excelize yields either stored or displayed values, so
// two iterators advance together.
type worksheet struct {
	stored, displayed *excelize.Rows
	rowNumber         int
	// pending holds the merged ranges that start below rowNumber, sorted by top; active, those that cover it.
	pending, active []mergedRange
	// fillsAcross is false while the header is sought, so that a merged heading names one column.
	fillsAcross bool
	// roundedColumns and mergedColumns index the current row's cells that are displayed rounded,
	// and those that continue a merged cell from the row above.
	roundedColumns, mergedColumns []int
	// soleValueRange is the merged range of the current row's only value, or the zero value.
	soleValueRange mergedRange
}

func openWorksheet(book *excelize.File, name string, merges []mergedRange, fillsAcross bool) (*worksheet, error) {
	stored, storedErr := book.Rows(name)
	displayed, displayedErr := book.Rows(name)
	if err := errors.Join(storedErr, displayedErr); err != nil {
		return nil, newCorruptFileError(err)
	}
	return &worksheet{stored: stored, displayed: displayed, pending: merges, fillsAcross: fillsAcross}, nil
}

func (w *worksheet) readRow() ([]string, int, error) {
	if !w.stored.Next() || !w.displayed.Next() {
		if err := w.stored.Error(); err != nil {
			return nil, 0, newCorruptFileError(err)
		}
		return nil, 0, io.EOF
	}
	w.rowNumber++
	cells, storedErr := w.stored.Columns(excelize.Options{RawCellValue: true})
	displayed, displayedErr := w.displayed.Columns()
	switch err := errors.Join(storedErr, displayedErr); {
	case err != nil:
		return nil, 0, newCorruptFileError(err)
	case w.rowNumber > excelize.TotalRows:
		return nil, 0, newCorruptFileError(excelize.ErrMaxRows)
	case len(cells) > maxColumns:
		return nil, 0, fmt.Errorf("%w: row %d has more than %d columns", ErrTooLarge, w.rowNumber, maxColumns)
	}
	w.roundedColumns, w.mergedColumns, w.soleValueRange = w.roundedColumns[:0], w.mergedColumns[:0], mergedRange{}
	for index, stored := range cells {
		var isRounded bool
		if cells[index], isRounded = resolveCell(stored, getCell(displayed, index)); isRounded {
			w.roundedColumns = append(w.roundedColumns, index)
		}
	}
	cells, err := w.fillMerged(cells)
	return cells, w.rowNumber, err
}

// fillMerged copies each merged cell's value over its range. A row with no value of its own stays
// empty, and one whose only value is merged across columns (a title or footer) keeps that one cell.
func (w *worksheet) fillMerged(cells []string) ([]string, error) {
	for ; len(w.pending) > 0 && w.pending[0].top <= w.rowNumber; w.pending = w.pending[1:] {
		merge := w.pending[0]
		merge.value = getCell(cells, merge.left)
		w.active = append(w.active, merge)
	}
	if isBlankRow(cells) {
		return cells, nil
	}
	w.active = slices.DeleteFunc(w.active, func(merge mergedRange) bool { return merge.bottom < w.rowNumber })
	firstValue := slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
	fillsAcross, coveredCount := w.fillsAcross && !isBlankRow(cells[firstValue+1:]), 0
	for _, merge := range w.active {
		if coveredCount += merge.right - merge.left + 1; coveredCount > maxColumns {
			return nil, newCorruptFileError(fmt.Errorf("merged ranges overlap in row %d", w.rowNumber))
		}
		if !fillsAcross {
			if merge.left == firstValue {
				w.soleValueRange = merge
			}
			merge.right = merge.left
		}
		cells = append(cells, make([]string, max(0, merge.right+1-len(cells)))...)
		for index := merge.left; index <= merge.right; index++ {
			cells[index] = merge.value
			if merge.top < w.rowNumber {
				w.mergedColumns = append(w.mergedColumns, index)
			}
		}
	}
	return cells, nil
}

func getCell(cells []string, index int) string {
	if index < 0 || index >= len(cells) {
		return ""
	}
	return cells[index]
}

// IsMergedWithAbove reports whether the current row's cell continues a merged cell from the row above.
func (t *Table) IsMergedWithAbove(column int) bool {
	source, isWorksheet := t.source.(*worksheet)
	return isWorksheet && slices.Contains(source.mergedColumns, t.header.columnIndexes[column])
}

// isMergedTitle reports whether the current row's only value is merged across several of the columns that are read.
func (t *Table) isMergedTitle(source *worksheet) bool {
	coveredCount := 0
	for _, column := range t.presentColumns {
		if index := t.header.columnIndexes[column]; index >= source.soleValueRange.left && index <= source.soleValueRange.right {
			coveredCount++
		}
	}
	return coveredCount > 1 && source.soleValueRange.right > 0
}

func (t *Table) noteRoundedCells(source *worksheet) {
	for _, column := range t.presentColumns {
		if slices.Contains(source.roundedColumns, t.header.columnIndexes[column]) {
			t.rowNotes.Add(t.Location(), "the spreadsheet shows a rounded number, and the exact one was read", t.values[column])
		}
	}
}

package spreadsheet

import (
	"errors"
	"io"
	"slices"
)

const (
	// maxRowsBeforeHeader counts only rows that are not blank.
	maxRowsBeforeHeader = 30
	maxPreviewRows      = 8
	maxPreviewColumns   = 60
)

// PreviewRow is one row of a Preview.
type PreviewRow struct {
	Number int
	Cells  []string
}

// Preview holds the first rows of a file, with the mapping that was detected from its header.
type Preview struct {
	// Rows start at the header if one was found, and all have the same number of cells.
	Rows            []PreviewRow
	DetectedMapping Mapping
}

// tableCandidate is one interpretation of a file as a table: a sheet of a workbook, or text split on one separator.
type tableCandidate struct {
	name        string // of the sheet; empty for text
	isHidden    bool
	delimiter   byte // 0 for a sheet
	leadingRows []PreviewRow
	err         error // the error that ended leadingRows early
	// rejectsExtraCells means that a row with more cells than the header was split incorrectly.
	rejectsExtraCells bool
	open              func() (rowSource, error)
}

func newTableCandidate(source rowSource, rejectsExtraCells bool, open func() (rowSource, error)) tableCandidate {
	candidate := tableCandidate{rejectsExtraCells: rejectsExtraCells, open: open}
	for len(candidate.leadingRows) <= maxRowsBeforeHeader {
		cells, number, err := source.readRow()
		if err != nil {
			candidate.err = err
			break
		}
		if !isBlankRow(cells) {
			candidate.leadingRows = append(candidate.leadingRows, PreviewRow{Number: number, Cells: slices.Clone(cells)})
		}
	}
	return candidate
}

func (c tableCandidate) explainEmpty() error {
	if c.err != nil && !errors.Is(c.err, io.EOF) {
		return c.err
	}
	return errors.New("the file is empty")
}

// selectBestCandidate returns the candidate whose header has the highest score or, if none has a header, the one with
// the most cells.
func selectBestCandidate(candidates []tableCandidate, columns []Column) (best tableCandidate, match header) {
	for i, candidate := range candidates {
		header := findHeader(candidate.leadingRows, columns)
		header.rejectsExtraCells = candidate.rejectsExtraCells
		hasMoreCells := header.score == 0 && match.score == 0 && candidate.countCells() > best.countCells()
		hasMoreHeadings := header.score > 0 && header.score == match.score && candidate.rejectsExtraCells && len(header.headings) > len(match.headings)
		if i == 0 || header.score > match.score || hasMoreCells || hasMoreHeadings {
			best, match = candidate, header
		}
	}
	return best, match
}

func (c tableCandidate) countCells() (count int) {
	for _, row := range c.leadingRows {
		count += len(row.Cells)
	}
	return count
}

func (c tableCandidate) buildPreview(match header) Preview {
	rows := slices.DeleteFunc(slices.Clone(c.leadingRows), func(row PreviewRow) bool { return row.Number < match.rowNumber })
	rows = rows[:min(len(rows), maxPreviewRows)]
	width := 0
	for _, row := range rows {
		width = min(max(width, len(row.Cells)), maxPreviewColumns)
	}
	for i, row := range rows {
		rows[i].Cells = make([]string, width)
		copy(rows[i].Cells, normalizeCells(row.Cells))
	}
	return Preview{Rows: rows, DetectedMapping: Mapping{HeaderRow: match.rowNumber, ColumnIndexes: match.columnIndexes}}
}

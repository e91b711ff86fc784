// Package spreadsheet reads and writes tables in CSV, TSV, xlsx and pasted text, detecting the encoding, separator and
// header row.
package spreadsheet

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Layout specifies the columns to read from a file, and the limits on its size.
type Layout struct {
	// Columns are addressed by their index in this slice.
	Columns []Column
	Limits  Limits
	// Mapping, when set, is used instead of the header's names.
	Mapping *Mapping
	// FileName labels the notes and locations of a text file that is one of several.
	FileName string
	// ReadsAllSheets reads every visible sheet that has the required columns, in order, and not only the best match.
	// HasColumn, Heading and Headings then describe the sheet of the current row.
	ReadsAllSheets bool
	// FindSheetSkipReason, when set, returns the reason not to read a sheet that has these columns, or "". The best
	// match is still read if every sheet is rejected.
	FindSheetSkipReason func(name string, columns Mapping) string
	// OnSkippedRow, when set, is called by Next with the raw cells of each row that it skips as a title or for
	// having nothing in the columns that are read.
	OnSkippedRow func(location Location, cells []string)
}

// rowSource yields raw rows. readRow returns io.EOF after the last; cells is valid until the next call.
type rowSource interface {
	readRow() (cells []string, row int, err error)
}

// Table streams the rows below a header. It holds nothing that needs closing.
type Table struct {
	*section       // the one being read
	sections       []*section
	sectionIndex   int
	source         rowSource
	decoder        *textDecoder // nil for a workbook
	preview        Preview
	maxRowCount    int
	presentColumns []int // the Layout's columns that the section has
	values         []string
	rowNumber      int
	dataRowCount   int
	err            error

	isIgnored    []bool
	sheetNotes   []string
	rowNotes     RowNotes
	onSkippedRow func(Location, []string)
}

// Read finds the table in src. The error is a *HeaderError if the columns of layout are missing or ambiguous.
func Read(src io.Reader, layout Layout) (*Table, error) {
	table := &Table{maxRowCount: layout.Limits.MaxRows, values: make([]string, len(layout.Columns)), isIgnored: make([]bool, len(layout.Columns))}
	table.onSkippedRow = layout.OnSkippedRow
	candidates, err := table.listCandidates(src, layout.Limits)
	if err != nil {
		return nil, err
	}
	candidate, match := selectBestCandidate(candidates, layout.Columns)
	if len(candidate.leadingRows) == 0 {
		return nil, candidate.explainEmpty()
	}
	table.preview = candidate.buildPreview(match)
	if layout.Mapping != nil {
		match = buildMappedHeader(*layout.Mapping, layout.Columns, candidate.leadingRows)
	}
	if problem := match.describeProblem(layout.Columns, candidate.leadingRows); problem != "" {
		return nil, &HeaderError{Message: problem, Preview: table.preview}
	}
	table.sections, table.sheetNotes = selectSections(candidates, &section{candidate: candidate, header: match, label: layout.FileName}, layout)
	if err := table.openSection(0); err != nil {
		return nil, err
	}
	return table, nil
}

func (t *Table) listCandidates(src io.Reader, limits Limits) ([]tableCandidate, error) {
	buffered := bufio.NewReaderSize(limits.limitReader(src), blockSize)
	prefix, _ := buffered.Peek(len(oldExcelMagic)) // a failed read fails again below
	if err := rejectUnsupportedFormat(prefix); err != nil {
		return nil, err
	}
	if IsZip(prefix) {
		return listSheetCandidates(buffered, limits)
	}
	t.decoder = newTextDecoder(buffered)
	return listTextCandidates(t.decoder)
}

func (t *Table) openSection(index int) (err error) {
	t.section, t.sectionIndex, t.presentColumns = t.sections[index], index, nil
	if t.firstUnheadedIndex = slices.Index(t.header.headings, ""); t.firstUnheadedIndex < 0 {
		t.firstUnheadedIndex = len(t.header.headings)
	}
	clear(t.values)
	for column := range t.values {
		if t.HasColumn(column) {
			t.presentColumns = append(t.presentColumns, column)
		}
	}
	t.source, err = t.candidate.open()
	return err
}

// Next advances to the next row that has a value in a column of the Layout. After false, see Err.
func (t *Table) Next() bool {
	for t.err == nil {
		cells, row, err := t.source.readRow()
		if err != nil {
			if t.err = err; errors.Is(err, io.EOF) && t.sectionIndex+1 < len(t.sections) {
				t.err = t.openSection(t.sectionIndex + 1)
			}
			continue
		}
		t.rowNumber = row
		if row < t.header.rowNumber {
			t.skipCells("above the header", cells)
		} else if row > t.header.rowNumber && t.acceptRow(cells) {
			return true
		}
	}
	return false
}

// skipCells records a row that is not data, labelled by its first value, unless it is empty.
func (t *Table) skipCells(reason string, cells []string) {
	if index := findFirstValue(cells); index >= 0 {
		t.SkipRow(reason, cells[index])
		if t.onSkippedRow != nil {
			t.onSkippedRow(t.Location(), cells)
		}
	}
}

// acceptRow stores the cells of the Layout's columns in t.values, and reports whether they are a data row. Other
// columns are not validated, so an invalid byte in one of them is not an error.
func (t *Table) acceptRow(cells []string) bool {
	if len(cells) == 1 && len(t.header.headings) > 1 {
		// Cells pasted from a spreadsheet, below a header that was typed with commas.
		cells = strings.SplitN(cells[0], "\t", maxColumns)
	}
	hasValue := false
	for _, column := range t.presentColumns {
		text := getCell(cells, t.header.columnIndexes[column])
		if !isNormalizedASCII(text) {
			if !isReadable(text) {
				t.err = newUnreadableError(t.Location(), text)
				return false
			}
			text = unescapeCell(normalizeCell(text))
		}
		t.values[column] = text
		hasValue = hasValue || text != ""
	}
	sheet, isWorkbook := t.source.(*worksheet)
	switch {
	case !hasValue:
		t.skipCells("nothing in the columns that are read", cells)
		return false
	case isWorkbook && t.isMergedTitle(sheet):
		t.skipCells("a title merged across the columns", cells)
		return false
	case t.header.isRepeatedBy(t.values, t.presentColumns):
		t.SkipRow("the header again", "")
		return false
	}
	if len(cells) > t.firstUnheadedIndex {
		t.recordValues(cells)
	}
	if isWorkbook {
		t.noteRoundedCells(sheet)
	}
	if width := len(t.header.headings); width > 0 && len(cells) > width && t.header.rejectsExtraCells && !isBlankRow(cells[width:]) {
		t.err = t.Errorf("it has more cells than the header's %d; put quotes around any cell that holds a comma or semicolon", width)
	}
	if t.dataRowCount++; t.dataRowCount > t.maxRowCount {
		t.err = fmt.Errorf("%w: it has more than %d rows", ErrTooLarge, t.maxRowCount)
	}
	return t.err == nil
}

// Err is the error that stopped Next, or nil at the end of the table.
func (t *Table) Err() error {
	if errors.Is(t.err, io.EOF) {
		return nil
	}
	return t.err
}

// Text is the current row's cell, trimmed and in Unicode NFC; it is empty if the file lacks the column.
// It shares memory with a block of the file, so use strings.Clone on what is kept from a long file.
// An xlsx number has its stored value, with any currency, unit or percent sign of its format; a date
// or time has the time.DateTime layout.
func (t *Table) Text(column int) string { return t.values[column] }

// HasColumn reports whether the file has column.
func (t *Table) HasColumn(column int) bool { return t.header.columnIndexes[column] != AbsentColumn }

// Heading is the column's name as the file spells it.
func (t *Table) Heading(column int) string {
	return getCell(t.header.headings, t.header.columnIndexes[column])
}

// Headings lists every heading of the header row, including those of unread columns.
func (t *Table) Headings() []string { return t.header.headings }

// Delimiter is the byte that separates cells, or 0 for a workbook. It is a tab for a single column.
func (t *Table) Delimiter() byte { return t.candidate.delimiter }

// SheetName is the name of the current sheet, or empty for a text file.
func (t *Table) SheetName() string { return t.candidate.name }

// Location identifies the current row.
func (t *Table) Location() Location { return Location{Sheet: t.label, Row: t.rowNumber} }

// RowNumber is the current row's number, as a spreadsheet shows it.
func (t *Table) RowNumber() int { return t.rowNumber }

// Preview holds the first rows of the file, for a page on which to map its columns.
func (t *Table) Preview() Preview { return t.preview }

// Errorf returns an error that names the current row.
func (t *Table) Errorf(format string, args ...any) error {
	return t.Location().Errorf(format, args...)
}

package spreadsheet

import (
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"time"
)

// Format is a kind of file to write.
type Format string

// The formats. CSV and XLSX are also their files' extensions.
const (
	// CSV is for opening in a spreadsheet: it has a byte-order mark, and escapes formulas and text that would be
	// converted to a date or number.
	CSV  Format = "csv"
	XLSX Format = "xlsx"
	// PlainCSV is for other programs to read. Only formulas are escaped.
	PlainCSV Format = "plain"
	// ListingCSV is for showing maths as it was read: "= 2 + 3" is unchanged, and only formulas with "(", "|" or "!"
	// are escaped.
	ListingCSV Format = "listing"
)

// ContentType is the format's media type.
func (f Format) ContentType() string {
	if f == XLSX {
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	}
	return "text/csv; charset=utf-8"
}

type cellKind int

const (
	textKind cellKind = iota
	numberKind
	dateKind
)

// Cell is one typed value. The zero Cell is empty.
type Cell struct {
	kind   cellKind
	text   string
	number float64
	date   time.Time
}

// TextCell returns a cell that a spreadsheet keeps as text.
func TextCell(text string) Cell { return Cell{text: text} }

// TextCells returns a TextCell for each of texts.
func TextCells(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i] = TextCell(text)
	}
	return cells
}

// IntCell returns a cell that holds an integer.
func IntCell(number int) Cell {
	return Cell{kind: numberKind, text: strconv.Itoa(number), number: float64(number)}
}

// NumberCell returns a cell with number rounded to decimalPlaces. It is empty if number is not finite.
func NumberCell(number float64, decimalPlaces int) Cell {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return Cell{}
	}
	scale := math.Pow10(decimalPlaces)
	number = math.Round(number*scale) / scale
	return Cell{kind: numberKind, text: strconv.FormatFloat(number, 'f', decimalPlaces, 64), number: number}
}

// DateCell returns a cell with the date of instant in its own time zone. It is empty for the zero time.
func DateCell(instant time.Time) Cell {
	if instant.IsZero() {
		return Cell{}
	}
	text := instant.Format(time.DateOnly)
	date, _ := time.Parse(time.DateOnly, text) // the same date in UTC, as Excel stores no time zone
	return Cell{kind: dateKind, text: text, date: date}
}

// Writer writes a table row by row. Its first error is kept, and returned by Close.
type Writer struct {
	format    Format
	csvWriter *csv.Writer
	record    []string
	book      *workbookWriter
	err       error
}

// NewWriter starts a table with its header.
func NewWriter(dst io.Writer, format Format, header ...string) *Writer {
	w := &Writer{format: format}
	if format == XLSX {
		w.book, w.err = newWorkbookWriter(dst, header)
		return w
	}
	w.csvWriter = csv.NewWriter(dst)
	if format == CSV {
		// Without the mark, Excel reads UTF-8 as the local code page.
		_, w.err = io.WriteString(dst, byteOrderMark)
		w.csvWriter.UseCRLF = true
	}
	w.WriteRow(TextCells(header...)...)
	return w
}

// WriteRow appends a row.
func (w *Writer) WriteRow(cells ...Cell) {
	if w.err != nil {
		return
	}
	if w.book != nil {
		w.err = w.book.writeRow(cells)
		return
	}
	w.record = w.record[:0]
	for _, cell := range cells {
		if cell.kind == textKind && w.format.shouldEscape(cell.text) {
			cell.text = string(escapePrefix) + cell.text
		}
		w.record = append(w.record, cell.text)
	}
	w.err = w.csvWriter.Write(w.record)
}

// Close finishes the file.
func (w *Writer) Close() error {
	switch {
	case w.book != nil:
		return w.book.close(w.err)
	case w.err != nil:
		return w.err
	}
	w.csvWriter.Flush()
	return w.csvWriter.Error()
}

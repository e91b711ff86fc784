package spreadsheet

import (
	"errors"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"
)

type workbookWriter struct {
	dst      io.Writer
	book     *excelize.File
	stream   *excelize.StreamWriter
	styles   [dateKind + 1]int
	rowCount int
}

func newWorkbookWriter(dst io.Writer, header []string) (*workbookWriter, error) {
	const textFormat = 49 // "@": a cell stays text even after it is edited
	book := excelize.NewFile()
	stream, err := book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return nil, err
	}
	createStyle := func(style excelize.Style) int {
		id, styleErr := book.NewStyle(&style)
		err = errors.Join(err, styleErr)
		return id
	}
	w := &workbookWriter{dst: dst, book: book, stream: stream, rowCount: 1}
	w.styles[textKind] = createStyle(excelize.Style{NumFmt: textFormat})
	w.styles[dateKind] = createStyle(excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	bold := createStyle(excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	headings := make([]any, len(header))
	for i, name := range header {
		headings[i] = excelize.Cell{StyleID: bold, Value: name}
	}
	return w, errors.Join(err,
		stream.SetColWidth(1, max(len(header), 1), 20),
		stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		stream.SetRow("A1", headings))
}

func (w *workbookWriter) writeRow(cells []Cell) error {
	values := make([]any, len(cells))
	for i, cell := range cells {
		written := excelize.Cell{StyleID: w.styles[cell.kind], Value: cell.text}
		switch {
		case cell.kind == numberKind:
			written.Value = cell.number
		case cell.kind != textKind:
			written.Value = cell.date
		case unescapeCell(cell.text) != cell.text:
			written.Value = string(escapePrefix) + cell.text
		}
		values[i] = written
	}
	w.rowCount++
	return w.stream.SetRow("A"+strconv.Itoa(w.rowCount), values)
}

// close writes the workbook if err is nil, and removes any temporary files.
func (w *workbookWriter) close(err error) error {
	if err == nil {
		err = w.stream.Flush()
	}
	if err == nil {
		err = w.book.Write(w.dst)
	}
	return errors.Join(err, w.book.Close())
}

package spreadsheet

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

const blockSize = 128 << 10

// delimitedReader splits text into rows. It replaces encoding/csv, which allocates for each row, has no bound on a
// row's size, and reads neither old Mac line ends nor the bare quotes of TSV exports.
type delimitedReader struct {
	src       io.Reader // nil once the file has ended
	separator byte
	text      string // buffered and not yet split
	block     []byte
	cells     []string
	rowNumber int
}

// errIncompleteRow means that the row continues past the buffered text.
var errIncompleteRow = errors.New("row continues past the buffered text")

// listTextCandidates returns one candidate for each possible separator of src.
func listTextCandidates(src io.Reader) ([]tableCandidate, error) {
	initial := delimitedReader{src: src}
	if err := initial.readBlock(); err != nil {
		return nil, err
	}
	initial.text = strings.TrimPrefix(initial.text, byteOrderMark)
	// Tab comes first to win a tie, so that a single column of "Family, Given" stays whole.
	separators := "\t;,"
	if hint, rest, _ := strings.Cut(initial.text, "="); strings.EqualFold(strings.TrimPrefix(hint, `"`), "sep") && rest != "" {
		separators = rest[:1]
		initial.text = strings.TrimLeft(rest[1:], `"`)
	}
	var candidates []tableCandidate
	for _, separator := range []byte(separators) {
		fullReader := initial
		fullReader.separator = separator
		firstBlockReader := fullReader
		firstBlockReader.src = nil
		candidate := newTableCandidate(&firstBlockReader, true, func() (rowSource, error) { return &fullReader, nil })
		candidate.delimiter = separator
		candidates = append(candidates, candidate)
	}
	return candidates, nil
}

func (d *delimitedReader) readBlock() error {
	if len(d.text) > maxRowBytes {
		return Location{Row: d.rowNumber + 1}.Errorf("it is longer than %s; is a closing quote missing?", formatMegabytes(maxRowBytes))
	}
	if d.block == nil {
		d.block = make([]byte, blockSize/4)
	}
	var text strings.Builder
	text.Grow(len(d.text) + blockSize)
	text.WriteString(d.text)
	n, err := io.CopyBuffer(&text, io.LimitReader(d.src, blockSize), d.block)
	if d.text = text.String(); n < blockSize {
		d.src = nil
	}
	return err
}

func (d *delimitedReader) readRow() ([]string, int, error) {
	for d.text != "" || d.src != nil {
		err := d.splitRow()
		if err == nil {
			d.rowNumber++
			return d.cells, d.rowNumber, nil
		}
		if !errors.Is(err, errIncompleteRow) {
			return nil, 0, Location{Row: d.rowNumber + 1}.Errorf("%v", err)
		}
		if err := d.readBlock(); err != nil {
			return nil, 0, err
		}
	}
	return nil, 0, io.EOF
}

// splitRow removes one row from the start of d.text, and stores it in d.cells.
func (d *delimitedReader) splitRow() error {
	text, separator := d.text, d.separator
	cells := d.cells[:0]
	for offset := 0; len(cells) < maxColumns; offset++ {
		start := offset
		for offset < len(text) && text[offset] == ' ' {
			offset++
		}
		cell, length := "", 0
		if offset < len(text) && text[offset] == '"' {
			var err error
			if cell, length, err = d.parseQuotedCell(text[offset:]); err != nil {
				return err
			}
			offset += length
		}
		if length == 0 {
			for offset < len(text) && text[offset] != separator && text[offset] != '\n' && text[offset] != '\r' {
				offset++
			}
			cell = text[start:offset]
		}
		cells = append(cells, cell)
		if offset < len(text) && text[offset] == separator {
			continue
		}
		if offset+1 >= len(text) && d.src != nil {
			return errIncompleteRow
		}
		if strings.HasPrefix(text[offset:], "\r\n") {
			offset++
		}
		d.text, d.cells = text[min(offset+1, len(text)):], cells
		return nil
	}
	return fmt.Errorf("it has more than %d columns", maxColumns)
}

// parseQuotedCell parses the cell at the start of text, which starts with a quote. length is the number of bytes
// consumed, or 0 if the quote is literal.
func (d *delimitedReader) parseQuotedCell(text string) (cell string, length int, err error) {
	end := findClosingQuote(text)
	rest := strings.TrimLeft(text[min(end+1, len(text)):], " ")
	switch {
	case rest == "" && d.src != nil:
		return "", 0, errIncompleteRow
	case end < len(text) && (rest == "" || rest[0] == d.separator || rest[0] == '\n' || rest[0] == '\r'):
		return strings.ReplaceAll(text[1:end], `""`, `"`), len(text) - len(rest), nil
	case d.separator == '\t' || end < len(text) && !strings.ContainsAny(text[:end], "\r\n"):
		return "", 0, nil
	}
	return "", 0, errors.New("a quote is opened and never closed")
}

// findClosingQuote returns the offset of the quote that matches text[0], or len(text).
func findClosingQuote(text string) int {
	for offset := 1; offset < len(text); offset++ {
		if text[offset] != '"' {
			continue
		}
		if offset+1 == len(text) || text[offset+1] != '"' {
			return offset
		}
		offset++
	}
	return len(text)
}

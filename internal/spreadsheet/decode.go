package spreadsheet

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

const byteOrderMark = "\ufeff"

// textDecoder converts a stream to UTF-8. charset.DetermineEncoding examines only 1,024 bytes, so
// the ASCII prefix is passed through and the sample starts at the first non-ASCII byte.
type textDecoder struct {
	source   *bufio.Reader
	decoded  io.Reader // nil until the first non-ASCII byte
	encoding string
}

func newTextDecoder(source io.Reader) *textDecoder {
	return &textDecoder{source: bufio.NewReaderSize(source, blockSize), encoding: "utf-8"}
}

func (d *textDecoder) Read(buffer []byte) (int, error) {
	if d.decoded != nil {
		return d.decoded.Read(buffer)
	}
	sample, err := d.source.Peek(1024)
	if len(sample) == 0 || err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	}
	if asciiLength := countLeadingASCII(sample); asciiLength > 0 {
		return d.source.Read(buffer[:min(len(buffer), asciiLength)])
	}
	// Without the newline, DetermineEncoding discards a final non-ASCII character as a partial rune.
	encoding, name, _ := charset.DetermineEncoding(append(slices.Clone(sample), '\n'), "")
	d.decoded, d.encoding = encoding.NewDecoder().Reader(d.source), name
	return d.decoded.Read(buffer)
}

// countLeadingASCII returns the length of data's ASCII prefix. It tests eight bytes at a time, as it scans whole logs.
func countLeadingASCII(data []byte) int {
	const highBits = 0x8080808080808080
	rest := data
	for len(rest) >= 8 && binary.LittleEndian.Uint64(rest)&highBits == 0 {
		rest = rest[8:]
	}
	for len(rest) > 0 && rest[0] < utf8.RuneSelf {
		rest = rest[1:]
	}
	return len(data) - len(rest)
}

// listNotes names the encoding, unless it is UTF-8.
func (d *textDecoder) listNotes() []string {
	switch d.encoding {
	case "utf-8":
		return nil
	case "windows-1252":
		return []string{`The file is not UTF-8, so it was read as Windows-1252 (Excel's plain CSV). If an accent or symbol looks wrong, save it as "CSV UTF-8" or .xlsx.`}
	}
	return []string{"The file was read as " + strings.ToUpper(d.encoding) + " text."}
}

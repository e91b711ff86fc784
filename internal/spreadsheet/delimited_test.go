package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
)

// splitAll splits text with its first bufferedLength bytes already read, which puts a block boundary there.
func splitAll(text string, separator byte, bufferedLength int) ([][]string, error) {
	splitter := delimitedReader{separator: separator, text: text[:bufferedLength], src: strings.NewReader(text[bufferedLength:])}
	var rows [][]string
	for {
		cells, _, err := splitter.readRow()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return rows, err
		}
		rows = append(rows, slices.Clone(cells))
	}
}

func isSameRows(a, b [][]string) bool { return slices.EqualFunc(a, b, slices.Equal) }

// FuzzSplit checks that a block boundary never changes the result, and that the rows read, once
// written by encoding/csv, are read back unchanged.
func FuzzSplit(f *testing.F) {
	for index, seed := range []string{"a,b\r\nc,d", "\"a \"\"b\"\"\";\"c\r\nd\"\r\n", "\"6 tall\tx\ry\t\n", " \"a\" , \"b\" \n,\n", "\"open,\nx", "a\"b,\"c\"d\n\n"} {
		f.Add(seed, uint(index), uint(len(seed)/2))
	}
	f.Fuzz(func(t *testing.T, text string, separatorIndex, boundary uint) {
		if len(text) >= blockSize {
			t.Skip()
		}
		separator := ",;\t"[separatorIndex%3]
		expected, expectedErr := splitAll(text, separator, 0)
		actual, actualErr := splitAll(text, separator, int(boundary%uint(len(text)+1)))
		if !isSameRows(expected, actual) || (expectedErr == nil) != (actualErr == nil) {
			t.Fatalf("with a block boundary: actual %q, %v; expected %q, %v", actual, actualErr, expected, expectedErr)
		}
		var written bytes.Buffer
		writer := csv.NewWriter(&written)
		writer.Comma = rune(separator)
		if err := writer.WriteAll(expected); err != nil {
			t.Fatal(err)
		}
		if actual, err := splitAll(written.String(), separator, 0); err != nil || !isSameRows(expected, actual) {
			t.Fatalf("round trip of %q: actual %q, %v; expected %q", written.String(), actual, err, expected)
		}
	})
}

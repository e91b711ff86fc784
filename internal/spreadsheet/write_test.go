package spreadsheet

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func writeTable(t *testing.T, format Format, rows ...[]Cell) string {
	t.Helper()
	var file strings.Builder
	writer := NewWriter(&file, format, "First name", "Class")
	for _, row := range rows {
		writer.WriteRow(row...)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestWriteReadRoundTrip(t *testing.T) {
	var expected [][]string
	var rows [][]Cell
	for _, text := range []string{"=SUM(A1)", "'=1", "''1/2", "@Jo", "-Li", "-3", "1/2", "1 1/2", "3:4", "007", "0.50", "Mar 5", "'Ofa", "Nguyễn", "a,\"b\"\nc", "<&>"} {
		expected, rows = append(expected, []string{text, "4A"}), append(rows, TextCells(text, "4A"))
	}
	for _, format := range []Format{CSV, XLSX} {
		actual, err := readAll(writeTable(t, format, rows...), testLayout)
		if diff := cmp.Diff(expected, actual); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", format, err, diff)
		}
	}
}

func TestWriterFormatsEachCellKind(t *testing.T) {
	morning := time.Date(2027, 2, 1, 8, 30, 0, 0, time.FixedZone("Sydney", 11*3600))
	rows := [][]Cell{TextCells("=1+1", "1/2"), {IntCell(-3), NumberCell(0.666, 2)}, {DateCell(morning), NumberCell(math.NaN(), 1)}}
	for format, expected := range map[Format]string{
		CSV:        "\ufeffFirst name,Class\r\n'=1+1,'1/2\r\n-3,0.67\r\n2027-02-01,\r\n",
		ListingCSV: "First name,Class\n=1+1,1/2\n-3,0.67\n2027-02-01,\n",
		PlainCSV:   "First name,Class\n'=1+1,1/2\n-3,0.67\n2027-02-01,\n",
	} {
		if actual := writeTable(t, format, rows...); actual != expected {
			t.Errorf("%s: actual %q, expected %q", format, actual, expected)
		}
	}
	actual, err := readAll(writeTable(t, XLSX, rows...), testLayout)
	if diff := cmp.Diff([][]string{{"=1+1", "1/2"}, {"-3", "0.67"}, {"2027-02-01 00:00:00", ""}}, actual); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
)

var testLayout = Layout{
	Columns: []Column{{Headings: []string{"first name", "given name"}, IsRequired: true}, {Headings: []string{"class", "form*"}}},
	Limits:  Limits{MaxBytes: 8 << 20, MaxRows: 100_000},
}

func readAll(file string, layout Layout) ([][]string, error) {
	table, err := Read(strings.NewReader(file), layout)
	if err != nil {
		return nil, err
	}
	var rows [][]string
	for table.Next() {
		rows = append(rows, []string{table.Text(0), table.Text(1)})
	}
	return rows, table.Err()
}

func buildWorkbook(t *testing.T, build func(book *excelize.File) error) string {
	t.Helper()
	book := excelize.NewFile()
	var file bytes.Buffer
	if err := errors.Join(build(book), book.Write(&file)); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestReadGivesSameRowsForEveryFormatAndEncoding(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("First name\tClass\r\nRenée\t4A\r\nLi\t4B\r\n")
	for name, file := range map[string]string{
		"plain":           "First name,Class\nRenée,4A\nLi,4B\n",
		"mark and title":  "\ufeffClass list, term 2;\r\n;\r\nFORM (2027) ;given_name\r\n4A;Renée\r\n;\r\n4B; Li \r\n",
		"old Mac":         "First name,Class\rRenée,4A\rLi,4B",
		"sep line":        "sep=|\nFirst name|Class\nRenée|4A\nLi|4B\n",
		"quoted, spaced":  "\"First name\", \"Class\"\n\"Renée\" , \"4A\"\n\"Li\", \"4B\"",
		"UTF-16":          utf16,
		"split accents":   "First name,Class,\nRene\u0301e\u00a0,4A,\nLi,4B,,\n",
		"joined exports":  "First name,Class\nRenée,4A\nFirst name,Class\nLi,4B\n",
		"Windows-1252":    "First name,Class\nRen\xe9e,4A\nLi,4B\n",
		"bad unused cell": "First name,Class,Note\nRenée,4A,caf\ufffd\nLi,4B,\"two\nlines\"\n",
		"bare TSV quote":  "Note\tFirst name\tClass\n\"6 tall\tRenée\t4A\n\tLi\t4B\n",
		"later sheet": buildWorkbook(t, func(book *excelize.File) error {
			_, err := book.NewSheet("List")
			return errors.Join(err, book.SetCellStr("Sheet1", "A1", "Read me"),
				book.SetSheetRow("List", "B3", &[]string{"First name", "Class"}),
				book.SetSheetRow("List", "B4", &[]string{"Renée", "4A"}),
				book.SetSheetRow("List", "B7", &[]string{"Li", "4B"}))
		}),
	} {
		actual, err := readAll(file, testLayout)
		if diff := cmp.Diff([][]string{{"Renée", "4A"}, {"Li", "4B"}}, actual); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestReadErrorsNameTheCause(t *testing.T) {
	const header = "First name,Class\n"
	var zipBomb bytes.Buffer
	archive := zip.NewWriter(&zipBomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", Method: zip.Deflate, UncompressedSize64: 5 << 30})
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	for expected, file := range map[string]string{
		"empty":                         " \n\n",
		"row 50003: \"Ren\ufffde\" has": header + "Zoë,4A\n" + strings.Repeat("Li,4B\n", 50_000) + "Ren\xe9e,4A\n",
		"row 2: a quote is opened":      header + "\"Li,4B\nJo,4A\n",
		"row 3: it has more cells":      header + "Jo,4A\nLi, Jr,4B\n",
		"two columns are headed":        "First name,Class,class\nLi,4A,4B\n",
		`no column for "first name"`:    "Class,Age\n4A,9\n",
		"no header was found":           "a,b\n1,2\n",
		"more than 100000 rows":         header + strings.Repeat("Li,4B\n", 100_001),
		"the limit is 8 MB":             header + strings.Repeat(strings.Repeat("i", 999)+"\n", 9000),
		"longer than 1 MB":              header + strings.Repeat("i", 2<<20),
		"more than 2000 columns":        header + strings.Repeat(",", 3000),
		"unpacks to more than 8 MB":     zipBomb.String(),
		"damaged":                       zipBomb.String()[:40],
		"old .xls":                      oldExcelMagic,
	} {
		if _, err := readAll(file, testLayout); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("error = %v, expected it to contain %q", err, expected)
		}
	}
}

func TestReadRejectsTruncatedWorksheet(t *testing.T) {
	complete := writeTable(t, XLSX, TextCells("Jo", "4A"), TextCells("Li", "4B"))
	parts, err := zip.NewReader(strings.NewReader(complete), int64(len(complete)))
	if err != nil {
		t.Fatal(err)
	}
	var truncated bytes.Buffer
	archive := zip.NewWriter(&truncated)
	for _, part := range parts.File {
		text, errRead := fs.ReadFile(parts, part.Name)
		text, _, _ = bytes.Cut(text, []byte(`<row r="3"`))
		file, errCreate := archive.Create(part.Name)
		if err := errors.Join(errRead, errCreate); err != nil {
			t.Fatal(err)
		}
		_, _ = file.Write(text) // Close reports any failure
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if rows, err := readAll(truncated.String(), testLayout); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("rows = %v, error = %v; expected a corrupt file error", rows, err)
	}
}

func TestMappingResolvesUnknownHeader(t *testing.T) {
	const file = "Raum;Vorname\n4A;Jo\n"
	_, err := readAll(file, testLayout)
	headerErr, ok := errors.AsType[*HeaderError](err)
	if !ok || !cmp.Equal(headerErr.Preview.Rows[1], PreviewRow{Number: 2, Cells: []string{"4A", "Jo"}}) {
		t.Fatalf("error = %#v, expected a HeaderError with row 2 in its preview", err)
	}
	mapped := testLayout
	mapped.Mapping = &Mapping{HeaderRow: 1, ColumnIndexes: []int{1, 0}}
	if actual, err := readAll(file, mapped); err != nil || !cmp.Equal(actual, [][]string{{"Jo", "4A"}}) {
		t.Errorf("rows = %v, error = %v; expected [[Jo 4A]]", actual, err)
	}
}

func TestRowsAreIntactAcrossBlockBoundaries(t *testing.T) {
	const row = "\"é \"\"b\"\"\r\nc\",4A\r\n"
	for shift := range len(row) {
		rowCount := blockSize/len(row) + 5
		table, err := Read(strings.NewReader(strings.Repeat(" ", shift)+"First name,Class\r\n"+strings.Repeat(row, rowCount)), testLayout)
		if err != nil {
			t.Fatal(err)
		}
		for table.Next() {
			if table.Text(0) != "é \"b\"\nc" || table.Text(1) != "4A" {
				t.Fatalf("shift %d, row %d: %q", shift, table.RowNumber(), table.values)
			}
		}
		if table.Err() != nil || table.RowNumber() != rowCount+1 {
			t.Fatalf("shift %d: ended on row %d: %v", shift, table.RowNumber(), table.Err())
		}
	}
}

func TestDateDisplayedAsFractionIsReadAsDate(t *testing.T) {
	day := time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC)
	actual, err := readAll(buildWorkbook(t, func(book *excelize.File) error {
		date, _ := book.NewStyle(&excelize.Style{CustomNumFmt: new("d/m")})
		fraction, _ := book.NewStyle(&excelize.Style{NumFmt: 12})
		timeOfDay, _ := book.NewStyle(&excelize.Style{NumFmt: 20})
		return errors.Join(book.SetSheetRow("Sheet1", "A1", &[]string{"First name", "Class"}),
			book.SetSheetRow("Sheet1", "A2", &[]any{day, 0.5}), book.SetSheetRow("Sheet1", "A3", &[]any{0.125, 0.125}),
			book.SetCellStyle("Sheet1", "A2", "A2", date), book.SetCellStyle("Sheet1", "B2", "B2", fraction),
			book.SetCellStyle("Sheet1", "A3", "A3", timeOfDay))
	}), testLayout)
	if err != nil {
		t.Fatal(err)
	}
	parsed, isDate := parseDateTime(actual[0][0])
	_, isTime := parseDateTime(actual[1][0])
	if !isDate || !parsed.Equal(day) || !isTime || actual[0][1] != "1/2" || actual[1][1] != "0.125" {
		t.Errorf("rows = %q, expected a date and 1/2, then a time and 0.125", actual)
	}
}

func BenchmarkReadLog(b *testing.B) {
	var file bytes.Buffer
	file.WriteString("order_id,user_id,skill_name,problem_id,correct\n")
	for i := range 220_000 {
		fmt.Fprintf(&file, "%d,%d,%d,%d,%d\n", i, i/70, i%150, i%17000, i%2)
	}
	layout := Layout{Limits: Limits{MaxBytes: 1 << 30, MaxRows: 1 << 30}}
	for _, name := range []string{"order_id", "user_id", "skill_name", "problem_id", "correct"} {
		layout.Columns = append(layout.Columns, Column{Headings: []string{name}})
	}
	b.SetBytes(int64(file.Len()))
	for b.Loop() {
		table, err := Read(bytes.NewReader(file.Bytes()), layout)
		if err != nil {
			b.Fatal(err)
		}
		for table.Next() {
		}
	}
}

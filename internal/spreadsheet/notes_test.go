package spreadsheet

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

// readWithNotes returns each row as "location: first name|class", and the table's notes.
func readWithNotes(t *testing.T, file string, layout Layout) (rows, notes []string) {
	t.Helper()
	table, err := Read(strings.NewReader(file), layout)
	if err != nil {
		t.Fatal(err)
	}
	for table.Next() {
		if table.Text(0) == "Total" {
			table.SkipRow("a footer", table.Text(0))
			continue
		}
		rows = append(rows, table.Location().String()+": "+table.Text(0)+"|"+table.Text(1))
	}
	if err := table.Err(); err != nil {
		t.Fatal(err)
	}
	return rows, table.ListNotes()
}

func assertEqual(t *testing.T, expected, actual []string) {
	t.Helper()
	if diff := cmp.Diff(expected, actual); diff != "" {
		t.Errorf("(-expected +actual):\n%s", diff)
	}
}

func setRows(book *excelize.File, name string, rows ...[]any) error {
	_, err := book.NewSheet(name)
	for index, row := range rows {
		cell, _ := excelize.CoordinatesToCellName(1, index+1)
		err = errors.Join(err, book.SetSheetRow(name, cell, &row))
	}
	return err
}

func TestNotesNameUnreadColumnsAndRows(t *testing.T) {
	rows, notes := readWithNotes(t, "Class list\nTerm 1\n\nFirst name,Age,,Class,\nJo,9,x,4A,\n,10,,,\nFirst name,Age,,Class,\nTotal,1,,,\n", testLayout)
	assertEqual(t, []string{"row 5: Jo|4A"}, rows)
	assertEqual(t, []string{
		`Columns not read: "Age", column C (no heading).`,
		`Rows 1-2: not read (above the header): "Class list", "Term 1".`,
		`Row 6: not read (nothing in the columns that are read): "10".`,
		`Row 7: not read (the header again).`,
		`Row 8: not read (a footer): "Total".`,
	}, notes)
	_, notes = readWithNotes(t, "\ufeffFirst name,Class\nZoë,4A\n", testLayout)
	assertEqual(t, nil, notes)
}

func TestEverySheetIsReadOrNamed(t *testing.T) {
	file := buildWorkbook(t, func(book *excelize.File) error {
		return errors.Join(
			setRows(book, "Help", []any{"Read me"}),
			setRows(book, "Gum", []any{"First name", "Class"}, []any{"Jo", "4A"}),
			setRows(book, "Wattle", []any{"Age", "First name"}, []any{9, "Li"}),
			setRows(book, "Old", []any{"First name"}, []any{"Al"}), book.SetSheetVisible("Old", false))
	})
	rows, notes := readWithNotes(t, file, testLayout)
	assertEqual(t, []string{"row 2: Jo|4A"}, rows)
	assertEqual(t, []string{
		`Sheet "Help": not read (only one sheet of a workbook is read).`,
		`Sheet "Wattle": not read (only one sheet of a workbook is read).`,
		`Sheet "Old": not read (it is hidden).`,
	}, notes)

	layout := testLayout
	layout.ReadsAllSheets = true
	rows, notes = readWithNotes(t, file, layout)
	assertEqual(t, []string{`row 2 of "Gum": Jo|4A`, `row 2 of "Wattle": Li|`}, rows)
	assertEqual(t, []string{
		`Sheet "Help": not read (no header was found: row 1 reads "Read me"; the columns needed are "first name").`,
		`Sheet "Old": not read (it is hidden).`,
		`Columns of "Wattle" not read: "Age".`,
	}, notes)
}

func TestWindows1252IsReadWhereverTheFirstAccentIs(t *testing.T) {
	for _, rowCount := range []int{0, 165, 166, 167, 50_000} {
		for _, name := range []string{"Chlo\xeb", "Chloë"} {
			rows, notes := readWithNotes(t, "Class,First name\n"+strings.Repeat("4B,Li\n", rowCount)+"4A,"+name, testLayout)
			isNoted := len(notes) == 1 && strings.Contains(notes[0], "Windows-1252")
			if last := rows[len(rows)-1]; !strings.HasSuffix(last, ": Chloë|4A") || isNoted != (name != "Chloë") {
				t.Errorf("rowCount=%d name=%q: last row = %q, notes = %q", rowCount, name, last, notes)
			}
		}
	}
}

func TestMergedCellsFillTheirRange(t *testing.T) {
	rows, notes := readWithNotes(t, buildWorkbook(t, func(book *excelize.File) error {
		return errors.Join(
			setRows(book, "List", []any{"Class", nil, "First name"}, []any{"4A", nil, "Jo"}, []any{nil, nil, "Li"}, nil, []any{"Printed today"}),
			book.MergeCell("List", "A1", "B1"), book.MergeCell("List", "A2", "B4"), book.MergeCell("List", "A5", "C5"))
	}), testLayout)
	assertEqual(t, []string{"row 2: Jo|4A", "row 3: Li|4A"}, rows)
	assertEqual(t, []string{"Columns not read: column B (no heading).", `Row 5: not read (a title merged across the columns): "Printed today".`}, notes)
}

func TestNumbersAreReadAsStored(t *testing.T) {
	for _, test := range []struct {
		value            any
		format, expected string
		isRounded        bool
	}{
		{0.125, "0.00", "0.125", true}, {0.375, "0%", "37.5%", true}, {0.07, "0.00%", "7%", false}, {0.004, "0%", "0.4%", true},
		{-5, "#,##0;(#,##0)", "-5", false}, {-6, "0;[Red]0", "-6", false}, {1250, "#,##0.00", "1250", false},
		{0.5, `"$"0.00`, "$0.50", false}, {-2.125, `"$"0.00;("$"0.00)`, "-$2.125", true}, {2.55, `0.0" kg"`, "2.55 kg", true},
		{0, `_(* #,##0_);_(* \(#,##0\);_(* "-"_);_(@_)`, "0", false}, {123, "00000", "00123", false},
		{1.0 / 3, "# ?/?", "1/3", false}, {-1.5, "# ?/?", "-1 1/2", false}, {0.35, "# ?/?", "0.35", true}, {2, "# ?/?", "2", false},
		{12345, "0.00E+00", "12345", false}, {1.25, "0.00E+00", "1.25", false}, {0.30000000000000004, "General", "0.3", false},
		{"007", "0.00", "007", false}, {true, "General", "TRUE", false}, {7, ";;;", "7", false},
	} {
		rows, notes := readWithNotes(t, buildWorkbook(t, func(book *excelize.File) error {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &test.format})
			return errors.Join(err, setRows(book, "Sheet1", []any{"First name", "Class"}, []any{"Jo", test.value}), book.SetCellStyle("Sheet1", "B2", "B2", style))
		}), testLayout)
		if rows[0] != "row 2: Jo|"+test.expected || (len(notes) > 0) != test.isRounded {
			t.Errorf("%v as %s: actual %q with notes %q, expected %q", test.value, test.format, rows[0], notes, test.expected)
		}
	}
}

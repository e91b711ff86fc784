package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/importplan"
	"foothold/internal/roster"
	"foothold/internal/spreadsheet"
	"foothold/views/ui"
)

const importPath = "/teacher/import"

// ColumnMappingData is the data of ColumnMappingPage.
type ColumnMappingData struct {
	Source       string // the file, in base64
	ErrorMessage string // empty if the teacher asked to map the columns
	Preview      spreadsheet.Preview
	Options      roster.ImportOptions
}

// FormatColumnField returns the name of the form field that holds the file's index of column, a roster column constant.
func FormatColumnField(column int) string { return "column_" + strconv.Itoa(column) }

// listColumnLabels returns a label for each column that a teacher may map. The others keep their detected index.
func listColumnLabels() [roster.ColumnCount]string {
	return [roster.ColumnCount]string{
		roster.GivenNameColumn: "Given name", roster.FamilyNameColumn: "Family name", roster.FullNameColumn: "Whole name, if in one column",
		roster.PreferredNameColumn: "Preferred name", roster.ClassColumn: "Class", roster.YearColumn: "Year level",
		roster.SchoolIDColumn: "School’s id for the pupil", roster.EmailColumn: "Parent email", roster.SecondEmailColumn: "Second parent email",
		roster.ClassListColumn: "Classes, if several in one column", roster.SchoolEmailColumn: "Pupil’s own school email",
	}
}

func (p ColumnMappingData) listColumnOptions() []ui.Option {
	options := []ui.Option{{Value: strconv.Itoa(spreadsheet.AbsentColumn), Label: "Not in this file"}}
	for index, cell := range p.Preview.Rows[0].Cells {
		options = append(options, ui.Option{Value: strconv.Itoa(index), Label: fmt.Sprintf("Column %d: %s", index+1, spreadsheet.Quote(cell))})
	}
	return options
}

// listFirstRowOptions labels each option with a row, and gives it the number of the row before, which is the header
// row.
func (p ColumnMappingData) listFirstRowOptions() (options []ui.Option) {
	previousRow := p.Preview.Rows[0].Number - 1
	for _, row := range p.Preview.Rows {
		options = append(options, ui.Option{Value: strconv.Itoa(previousRow),
			Label: fmt.Sprintf("Row %d: %s", row.Number, spreadsheet.Quote(strings.Join(row.Cells, " ")))})
		previousRow = row.Number
	}
	return options
}

func (p ColumnMappingData) listHeadings() []string {
	headings := []string{"Row"}
	for index := range p.Preview.Rows[0].Cells {
		headings = append(headings, "Column "+strconv.Itoa(index+1))
	}
	return headings
}

func filterChanges(plan roster.Plan, outcome importplan.Outcome) []roster.PlannedChange {
	return slices.DeleteFunc(slices.Clone(plan.Changes), func(change roster.PlannedChange) bool { return change.Outcome != outcome })
}

func joinNewClassNames(plan roster.Plan) string {
	var names []string
	for _, class := range plan.NewClasses {
		names = append(names, class.Name)
	}
	return strings.Join(names, ", ")
}

func listChangeHeadings(hasSchoolEmailColumn bool) []string {
	if hasSchoolEmailColumn {
		return []string{"Given name", "Family name", "Class", "Year", "School email", "Parent email", "Note"}
	}
	return []string{"Given name", "Family name", "Class", "Year", "Parent email", "Note"}
}

func hasSchoolEmails(changes []roster.PlannedChange) bool {
	return slices.ContainsFunc(changes, func(change roster.PlannedChange) bool { return change.SchoolEmail != "" })
}

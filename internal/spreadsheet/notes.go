package spreadsheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	maxListedRanges = 200
	maxListedLabels = 30
)

// Location identifies a row of a file.
type Location struct {
	// Sheet is empty unless several sheets or files are read together.
	Sheet string
	Row   int
}

// String returns `row 3` or `row 3 of "5 Gum"`.
func (l Location) String() string { return "row " + strconv.Itoa(l.Row) + formatSheetSuffix(l.Sheet) }

// FormatCapitalized is String for the start of a sentence.
func (l Location) FormatCapitalized() string { return "Row" + strings.TrimPrefix(l.String(), "row") }

// Errorf returns an error whose message starts with l.
func (l Location) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %s", l, fmt.Sprintf(format, args...))
}

func formatSheetSuffix(name string) string {
	if name == "" {
		return ""
	}
	return " of " + Quote(name)
}

// RowNotes collects rows by sheet and message, and reports each group as one note. Its size is
// bounded for a fixed set of messages. The zero value is ready to use.
type RowNotes struct {
	groups []*rowGroup
}

type rowGroup struct {
	sheet, message string
	ranges         [][2]int
	unlistedCount  int
	labels         []string
}

// SkipRow records that a row was not read. reason is a constant phrase such as "staff or other adults"; label is the
// text that identifies the row, and may be empty.
func (n *RowNotes) SkipRow(location Location, reason, label string) {
	n.Add(location, "not read ("+reason+")", label)
}

// Add records a message about a row. Rows of one sheet must be added in ascending order.
func (n *RowNotes) Add(location Location, message, label string) {
	index := slices.IndexFunc(n.groups, func(group *rowGroup) bool { return group.sheet == location.Sheet && group.message == message })
	if index < 0 {
		index, n.groups = len(n.groups), append(n.groups, &rowGroup{sheet: location.Sheet, message: message})
	}
	group := n.groups[index]
	switch last := len(group.ranges) - 1; {
	case last >= 0 && location.Row >= group.ranges[last][1] && location.Row <= group.ranges[last][1]+1:
		group.ranges[last][1] = location.Row
	case len(group.ranges) < maxListedRanges:
		group.ranges = append(group.ranges, [2]int{location.Row, location.Row})
	default:
		group.unlistedCount++
	}
	if label == "" || len(group.labels) > maxListedLabels || slices.Contains(group.labels, Quote(label)) {
		return
	}
	if group.labels = append(group.labels, Quote(label)); len(group.labels) > maxListedLabels {
		group.labels[maxListedLabels] = "and others"
	}
}

// List returns a sentence for each group, such as `Rows 1-2: not read (above the header): "Class list", "Term 1".`
func (n *RowNotes) List() []string {
	var notes []string
	for _, group := range n.groups {
		note := group.formatRows() + formatSheetSuffix(group.sheet) + ": " + group.message
		if len(group.labels) > 0 {
			note += ": " + strings.Join(group.labels, ", ")
		}
		notes = append(notes, note+".")
	}
	return notes
}

func (g *rowGroup) formatRows() string {
	var parts []string
	for _, bounds := range g.ranges {
		part := strconv.Itoa(bounds[0])
		if bounds[1] > bounds[0] {
			part += "-" + strconv.Itoa(bounds[1])
		}
		parts = append(parts, part)
	}
	switch list := strings.Join(parts, ", "); {
	case g.unlistedCount > 0:
		return fmt.Sprintf("Rows %s and %d more", list, g.unlistedCount)
	case strings.ContainsAny(list, ",-"):
		return "Rows " + list
	default:
		return "Row " + list
	}
}

// SkipRow records that the importer does not use the current row. See RowNotes.SkipRow.
func (t *Table) SkipRow(reason, label string) { t.rowNotes.SkipRow(t.Location(), reason, label) }

// IgnoreColumn records that the importer does not use a column of its Layout, so that ListNotes names it.
func (t *Table) IgnoreColumn(column int) { t.isIgnored[column] = true }

// ListNotes names the encoding, unless it is UTF-8, and every sheet, column and row that was not read. Call it after
// Next has returned false.
func (t *Table) ListNotes() []string {
	var notes []string
	if t.decoder != nil {
		notes = t.decoder.listNotes()
	}
	notes = append(notes, t.sheetNotes...)
	for _, section := range t.sections {
		if names := t.listUnreadColumns(section); len(names) > 0 {
			notes = append(notes, "Columns"+formatSheetSuffix(section.label)+" not read: "+strings.Join(names, ", ")+".")
		}
	}
	return append(notes, t.rowNotes.List()...)
}

// listUnreadColumns names each unread column that has a heading or a value.
func (t *Table) listUnreadColumns(section *section) []string {
	isRead := map[int]bool{}
	for column, index := range section.header.columnIndexes {
		isRead[index] = isRead[index] || !t.isIgnored[column]
	}
	var names []string
	for index := range max(len(section.header.headings), len(section.hasValue)) {
		switch {
		case isRead[index]:
		case index < len(section.header.headings) && section.header.headings[index] != "":
			names = append(names, Quote(section.header.headings[index]))
		case index < len(section.hasValue) && section.hasValue[index]:
			letters, _ := excelize.ColumnNumberToName(index + 1) // index < maxColumns, so it cannot fail
			names = append(names, "column "+letters+" (no heading)")
		}
	}
	return names
}

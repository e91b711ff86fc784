package spreadsheet

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Column describes a column that the caller reads.
type Column struct {
	// Headings are the accepted headings in order of preference; the first is used in messages. Case, spaces and
	// punctuation are ignored. One that ends in * matches as a prefix, and one in round brackets matches any heading
	// that ends with it.
	Headings   []string
	IsRequired bool
	Weight     Weight
	// IsAbsentIfRepeated leaves the column unread if its heading occurs twice, which is otherwise a HeaderError.
	IsAbsentIfRepeated bool
}

// Weight is how strongly a column's heading identifies the header row. A required column has HighWeight.
type Weight int

// The weights. NoWeight suits a heading that is also a common cell value, such as "Active".
const (
	NormalWeight Weight = iota
	HighWeight
	NoWeight
)

// computeScore returns the score that cell, which matches the column, adds to its row as a header.
func (c Column) computeScore(cell string, columnCount int) int {
	score := 2
	if c.IsRequired || c.Weight == HighWeight {
		score += 2 * columnCount
	} else if c.Weight == NoWeight {
		return 0
	}
	if strings.HasSuffix(cell, ":") {
		score-- // more likely a label in a title row, as in "Class:"
	}
	return score
}

// AbsentColumn is the index, in a Mapping, of a column that the file lacks.
const AbsentColumn = -1

// Mapping locates the columns of a Layout in a file.
type Mapping struct {
	// HeaderRow is the last row before the data, or 0 when there is none.
	HeaderRow int
	// ColumnIndexes holds each column's zero-based index in the file, or AbsentColumn.
	ColumnIndexes []int
}

// HeaderError means that the columns of a Layout are missing or ambiguous. Layout.Mapping resolves it.
type HeaderError struct {
	Message string
	Preview Preview
}

func (e *HeaderError) Error() string { return e.Message }

type header struct {
	rowNumber         int
	headings          []string
	columnIndexes     []int
	duplicateHeading  string // a matched heading that occurs twice
	score             int
	rejectsExtraCells bool
}

// newHeader returns a header in which all columnCount columns are absent.
func newHeader(rowNumber, columnCount int) header {
	return header{rowNumber: rowNumber, columnIndexes: slices.Repeat([]int{AbsentColumn}, columnCount)}
}

func findHeader(leadingRows []PreviewRow, columns []Column) header {
	best := newHeader(0, len(columns))
	patternsByColumn := make([][]headingPattern, len(columns))
	for i, column := range columns {
		for _, name := range column.Headings {
			patternsByColumn[i] = append(patternsByColumn[i], newHeadingPattern(name))
		}
	}
	for _, row := range leadingRows {
		if match := matchHeader(row, columns, patternsByColumn); match.score > best.score && !isDataRow(row, match, leadingRows) {
			best = match
		}
	}
	return best
}

// isDataRow reports whether the cells that matched are values, such as "Student" in a column of
// roles: they recur in at least two other rows, which are not copies of row.
func isDataRow(row PreviewRow, match header, leadingRows []PreviewRow) bool {
	recurrenceCount := 0
	for _, other := range leadingRows {
		hasSameValues := !slices.ContainsFunc(match.columnIndexes, func(index int) bool { return getCell(other.Cells, index) != getCell(row.Cells, index) })
		if hasSameValues && !slices.Equal(other.Cells, row.Cells) {
			recurrenceCount++
		}
	}
	return recurrenceCount >= 2
}

type headingPattern struct {
	normalized string
	isPrefix   bool
	isCode     bool // it matches the bracketed part of a heading
}

func newHeadingPattern(name string) headingPattern {
	return headingPattern{normalized: NormalizeForMatch(name), isPrefix: strings.HasSuffix(name, "*"), isCode: strings.HasPrefix(name, "(")}
}

// findIn returns the index of the first match, or -1. unassigned holds the normalized form of each of headings, or ""
// once it is assigned to a column.
func (p headingPattern) findIn(headings, unassigned []string) int {
	for index, heading := range unassigned {
		if p.isCode && heading != "" {
			_, code, _ := strings.CutLast(norm.NFKC.String(headings[index]), "(")
			heading = NormalizeForMatch(code)
		}
		if heading != "" && (heading == p.normalized || p.isPrefix && strings.HasPrefix(heading, p.normalized)) {
			return index
		}
	}
	return -1
}

func matchHeader(row PreviewRow, columns []Column, patternsByColumn [][]headingPattern) header {
	match := newHeader(row.Number, len(columns))
	match.headings = normalizeCells(row.Cells)
	var unassigned []string
	for _, cell := range row.Cells {
		// A heading that holds a tab or semicolon is a whole row, split on the wrong separator.
		if strings.ContainsAny(strings.TrimSpace(cell), "\t;") {
			cell = ""
		}
		unassigned = append(unassigned, NormalizeForMatch(cell))
	}
	// "Question #" beside "Question" is a different column, although both normalize to the same text.
	for index, name := range match.headings {
		if strings.HasSuffix(name, "#") && slices.Contains(unassigned[index+1:], unassigned[index]) {
			unassigned[index] += "number"
		}
	}
	for column, patterns := range patternsByColumn {
		for _, pattern := range patterns {
			index := pattern.findIn(match.headings, unassigned)
			if index < 0 {
				continue
			}
			heading := unassigned[index]
			if slices.Contains(unassigned[index+1:], heading) {
				if columns[column].IsAbsentIfRepeated {
					break
				}
				match.duplicateHeading = match.headings[index]
			}
			match.columnIndexes[column], unassigned[index] = index, ""
			match.score += columns[column].computeScore(match.headings[index], len(columns))
			break
		}
	}
	return match
}

func buildMappedHeader(mapping Mapping, columns []Column, leadingRows []PreviewRow) header {
	mapped := newHeader(mapping.HeaderRow, len(columns))
	for column, index := range mapping.ColumnIndexes[:min(len(mapping.ColumnIndexes), len(columns))] {
		if index >= 0 {
			mapped.columnIndexes[column] = index
			mapped.score++
		}
	}
	if rowIndex := slices.IndexFunc(leadingRows, func(row PreviewRow) bool { return row.Number == mapping.HeaderRow }); rowIndex >= 0 {
		mapped.headings = normalizeCells(leadingRows[rowIndex].Cells)
	}
	return mapped
}

// describeProblem returns the reason that h is invalid for columns, or "".
func (h header) describeProblem(columns []Column, leadingRows []PreviewRow) string {
	if h.duplicateHeading != "" {
		return fmt.Sprintf("row %d: two columns are headed %s; rename or remove one", h.rowNumber, Quote(h.duplicateHeading))
	}
	var missing []string
	for i, column := range columns {
		if column.IsRequired && h.columnIndexes[i] == AbsentColumn {
			missing = append(missing, Quote(strings.TrimSuffix(column.Headings[0], "*")))
		}
	}
	switch {
	case h.score > 0 && len(missing) == 0:
		return ""
	case h.score > 0:
		return fmt.Sprintf("row %d: the header has no column for %s", h.rowNumber, strings.Join(missing, " or "))
	}
	first := strings.Join(leadingRows[0].Cells, ", ")
	if !isReadable(first) {
		return newUnreadableError(Location{Row: leadingRows[0].Number}, first).Error()
	}
	problem := fmt.Sprintf("no header was found: row %d reads %s", leadingRows[0].Number, Quote(first))
	if len(missing) > 0 {
		problem += "; the columns needed are " + strings.Join(missing, ", ")
	}
	return problem
}

// isRepeatedBy reports whether values repeats the header in all of presentColumns, as in two concatenated exports.
func (h *header) isRepeatedBy(values []string, presentColumns []int) bool {
	for _, column := range presentColumns {
		if index := h.columnIndexes[column]; index >= len(h.headings) || values[column] != h.headings[index] {
			return false
		}
	}
	return true
}

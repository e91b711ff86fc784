package spreadsheet

import (
	"fmt"
	"slices"
)

// section is a text file or one sheet that a Table reads, with its header.
type section struct {
	candidate tableCandidate
	header    header
	// label is the sheet's name if several sheets are read, or else Layout.FileName.
	label string
	// firstUnheadedIndex is the index of the first column that has no heading.
	firstUnheadedIndex int
	// hasValue records, by index in the file, the columns that are non-empty in a data row that extends to firstUnheadedIndex.
	hasValue []bool
}

// selectSections chooses the candidates to read, in file order, and returns a note for each sheet that it omits.
// primary is the best match, and is read if no other candidate qualifies.
func selectSections(candidates []tableCandidate, primary *section, layout Layout) (sections []*section, notes []string) {
	if primary.candidate.name == "" {
		return []*section{primary}, nil
	}
	reasons := make([]string, len(candidates))
	for index, candidate := range candidates {
		match := primary.header
		if candidate.name != primary.candidate.name {
			match, reasons[index] = matchOtherSheet(candidate, primary.header, layout)
		}
		if reasons[index] == "" && layout.FindSheetSkipReason != nil {
			reasons[index] = layout.FindSheetSkipReason(candidate.name, Mapping{HeaderRow: match.rowNumber, ColumnIndexes: match.columnIndexes})
		}
		if reasons[index] == "" {
			sections = append(sections, &section{candidate: candidate, header: match})
		}
	}
	if len(sections) == 0 {
		sections = []*section{primary}
	}
	for index, candidate := range candidates {
		if reasons[index] != "" && candidate.name != sections[0].candidate.name && (candidate.isHidden || len(candidate.leadingRows) > 0) {
			notes = append(notes, fmt.Sprintf("Sheet %s: not read (%s).", Quote(candidate.name), reasons[index]))
		}
	}
	if len(sections) > 1 {
		for _, section := range sections {
			section.label = section.candidate.name
		}
	}
	return sections, notes
}

// matchOtherSheet finds the header of a sheet other than the primary one, or the reason not to read it.
func matchOtherSheet(candidate tableCandidate, primary header, layout Layout) (match header, reason string) {
	switch {
	case candidate.isHidden:
		return match, "it is hidden"
	case len(candidate.leadingRows) == 0:
		return match, "it is empty"
	case !layout.ReadsAllSheets:
		return match, "only one sheet of a workbook is read"
	case layout.Mapping == nil:
		match = findHeader(candidate.leadingRows, layout.Columns)
		return match, match.describeProblem(layout.Columns, candidate.leadingRows)
	}
	if match = buildMappedHeader(*layout.Mapping, layout.Columns, candidate.leadingRows); len(match.headings) == 0 || !slices.Equal(match.headings, primary.headings) {
		return match, "its headings differ from those that were mapped"
	}
	return match, ""
}

// recordValues updates hasValue from one data row.
func (s *section) recordValues(cells []string) {
	if missing := len(cells) - len(s.hasValue); missing > 0 {
		s.hasValue = append(s.hasValue, make([]bool, missing)...)
	}
	for index, cell := range cells {
		if !s.hasValue[index] && cell != "" {
			s.hasValue[index] = normalizeCell(cell) != ""
		}
	}
}

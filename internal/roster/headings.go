package roster

import (
	"regexp"
	"slices"
	"strings"

	"foothold/internal/spreadsheet"
)

var (
	labelledClassPattern = regexp.MustCompile(`(?i)^(?:roll class|class|class name|form|homeroom|home group|section) ?: ?(.+)`)
	teacherSuffixPattern = regexp.MustCompile(`(?i)([^: ])[ ,;–-]+((class )?teacher|mrs?|ms|miss)\b.*`)
	yearHeadingPattern   = regexp.MustCompile(`(?i)^(year|yr|grade) ?\d\d?$`)
)

// recordClassHeading takes a row that is not a pupil. If it names a class, as "5 Gum" and "Class: 5 Gum"
// do, that is the heading of the sheet's following rows. A year level ends the previous class.
func (r *rosterReader) recordClassHeading(location spreadsheet.Location, cells []string) {
	text, _ := cutBrackets(spreadsheet.CollapseWhitespace(strings.Join(cells, " ")))
	text = strings.TrimSuffix(teacherSuffixPattern.ReplaceAllString(text, "$1"), ":")
	switch match := labelledClassPattern.FindStringSubmatch(text); {
	case match != nil:
		r.headingBySheet[location.Sheet] = match[1]
	case yearHeadingPattern.MatchString(text):
		delete(r.headingBySheet, location.Sheet)
	case isClassHeading(text) && !spreadsheet.IsLabel(text) && !spreadsheet.HasWord(text, "page", "term", "group", "list", "roster", "continued") &&
		!spreadsheet.HasLabelWord(text):
		r.headingBySheet[location.Sheet] = text
	}
}

// applyClassHeadings makes each heading the class of the pupils below it, unless their row gives one.
// A single heading above all of a sheet's entries is a title, and assigns no class.
func (r *rosterReader) applyClassHeadings(entries []*rosterEntry) {
	if !slices.ContainsFunc(entries, func(entry *rosterEntry) bool { return entry.heading != entries[0].heading }) {
		return
	}
	for _, entry := range entries {
		if entry.heading != "" && (len(entry.classes) == 0 || entry.classes[0].isSheetName) {
			entry.classes = []rosterClass{{title: entry.heading}}
			r.rowNotes.Add(entry.Location(), "the class is taken from the heading above", entry.heading)
		}
	}
}

package roster

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"foothold/internal/spreadsheet"
)

// readList reads one name from each line of data. A line with several cells gives a *spreadsheet.HeaderError.
func (r *rosterReader) readList(data []byte, headerErr *spreadsheet.HeaderError) error {
	lines, err := r.readLines(data, headerErr)
	if err != nil {
		return err
	}
	// "Lee,Sam" is how a spreadsheet saves two columns, which could be in either order. People type a space.
	maxCommas := 0
	if slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, ", ") }) {
		maxCommas = 1
	}
	isNumbered := isNumberedList(lines)
	for index, line := range lines {
		text := strings.Trim(trimBullet(line, isNumbered), `",; `)
		if text == "" {
			continue
		}
		name := parseName(text)
		entry := &rosterEntry{Pupil: Pupil{Row: index + 1, GivenName: name.given, FamilyName: name.family}, heading: r.headingBySheet[""]}
		skipReason := cmp.Or(r.findNameSkipReason(entry.Pupil, false, classCodePattern.MatchString(name.annotation)), findAnnotationSkipReason(name.annotation))
		isTitle := len(r.entries) == 0 && (isListTitle(name.text) || strings.HasSuffix(line, ":"))
		isSeveralCells := strings.ContainsAny(text, ";@") || strings.Count(name.text, ",") > maxCommas || line[0] == ',' ||
			maxCommas == 0 && strings.Contains(text, ",")
		switch {
		case isTitle, spreadsheet.IsLabel(text), isClassHeading(text):
			r.rowNotes.SkipRow(entry.Location(), notPupilReason, line)
			r.recordClassHeading(entry.Location(), []string{text})
		case isSeveralCells, !strings.ContainsFunc(name.text, unicode.IsLetter):
			return newMissingHeaderError(entry.Row, line, headerErr)
		case skipReason != "":
			r.rowNotes.SkipRow(entry.Location(), skipReason, line)
		default:
			r.hasFamilyNames = r.hasFamilyNames || entry.FamilyName != ""
			r.applyAnnotation(entry, name.annotation)
			if err := r.addEntry(entry); err != nil {
				return err
			}
		}
	}
	r.applyClassHeadings(r.entries)
	return nil
}

func (r *rosterReader) readLines(data []byte, headerErr *spreadsheet.HeaderError) (lines []string, err error) {
	if spreadsheet.IsZip(data) {
		return nil, headerErr
	}
	// ReadLines turns a tab into a space, so cells that were split by tabs are looked for first.
	for _, row := range headerErr.Preview.Rows {
		values := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" })
		if len(values) > 1 && bytes.ContainsRune(data, '\t') {
			return nil, newMissingHeaderError(row.Number, strings.Join(values, " | "), headerErr)
		}
	}
	lines, r.fileNotes, err = spreadsheet.ReadLines(bytes.NewReader(data), fileLimits)
	return lines, err
}

func newMissingHeaderError(row int, line string, headerErr *spreadsheet.HeaderError) error {
	return &spreadsheet.HeaderError{Preview: headerErr.Preview, Message: fmt.Sprintf(
		`row %d: %s is not one name, and no header says which column is which; add a header such as "First name,Last name,Class", or write each name as "Given Family" or "Family, Given"`,
		row, spreadsheet.Quote(line))}
}

// isNumberedList reports whether most non-empty lines start with a bare number, as "1 Jo Li" does.
func isNumberedList(lines []string) bool {
	balance := 0
	for _, line := range lines {
		if marker, _, _ := strings.Cut(line, " "); line != "" && spreadsheet.HasOnlyDigits(marker) {
			balance++
		} else if line != "" {
			balance--
		}
	}
	return balance > 0
}

// trimBullet removes "1." or "-". A bare number is a bullet only if isNumbered: "5 Gum" is a class.
func trimBullet(line string, isNumbered bool) string {
	marker, rest, _ := strings.Cut(line, " ")
	if strings.Trim(marker, "0123456789.)-–•*") == "" && rest != "" && (isNumbered || !spreadsheet.HasOnlyDigits(marker)) {
		return rest
	}
	return line
}

func isListTitle(line string) bool {
	return strings.HasPrefix(line, "sep=") || spreadsheet.HasWord(line, "class", "roster", "report", "term", "year", "grade", "students", "pupils")
}

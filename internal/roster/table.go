package roster

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"foothold/internal/spreadsheet"
)

func (r *rosterReader) readTable(src io.Reader, layout spreadsheet.Layout) error {
	layout.OnSkippedRow = r.recordClassHeading
	table, err := spreadsheet.Read(src, layout)
	if err != nil {
		return err
	}
	r.preview = new(table.Preview())
	if !slices.ContainsFunc(givenNameColumns, table.HasColumn) {
		return &spreadsheet.HeaderError{Message: `no column holds given names; head one "First name", or "Name" for whole names`, Preview: *r.preview}
	}
	var sheets [][]tableEntry
	for table.Next() {
		entry, err := r.readRow(table)
		if err != nil {
			return err
		}
		if entry == nil {
			continue
		}
		if len(sheets) == 0 || sheets[len(sheets)-1][0].Sheet != entry.Sheet {
			sheets = append(sheets, nil)
		}
		isContinuation := slices.ContainsFunc(givenNameColumns, table.IsMergedWithAbove)
		sheets[len(sheets)-1] = append(sheets[len(sheets)-1], tableEntry{entry, table.Text(roleColumn), isContinuation})
	}
	if err := table.Err(); err != nil {
		return err
	}
	r.fileNotes = append(r.fileNotes, table.ListNotes()...)
	for _, entries := range sheets {
		var pupils []*rosterEntry
		for _, entry := range entries {
			pupils = append(pupils, entry.rosterEntry)
		}
		r.applyClassHeadings(pupils)
		if err := r.addSheet(r.removeNonPupilRoles(entries)); err != nil {
			return err
		}
	}
	return nil
}

// readRow returns nil, and records the reason, for a row that is not a current pupil.
func (r *rosterReader) readRow(table *spreadsheet.Table) (*rosterEntry, error) {
	location, name := table.Location(), readName(table)
	entry := &rosterEntry{Pupil: Pupil{
		Sheet: location.Sheet, Row: location.Row, GivenName: name.given, FamilyName: name.family, SchoolID: getValue(table, SchoolIDColumn),
	}}
	reason, err := r.findRowSkipReason(table, entry.Pupil, name.annotation)
	if reason != "" || err != nil {
		r.rowNotes.SkipRow(location, reason, cmp.Or(entry.Name(), cmp.Or(listValues(table)...)))
		r.recordClassHeading(location, listValues(table))
		return nil, err
	}
	entry.heading, r.hasFamilyNames = r.headingBySheet[location.Sheet], r.hasFamilyNames || entry.FamilyName != ""
	r.noteSuspectCells(table, name)
	entry.setPreferredName(table.Text(PreferredNameColumn))
	entry.classes = r.readClasses(table)
	r.applyAnnotation(entry, name.annotation)
	entry.Year = r.readYear(location, getValue(table, YearColumn))
	r.readSchoolEmail(table, &entry.Pupil)
	r.readGuardians(table, &entry.Pupil)
	r.readNumberedContacts(table, &entry.Pupil)
	return entry, entry.normalize()
}

func (r *rosterReader) findRowSkipReason(table *spreadsheet.Table, pupil Pupil, annotation string) (string, error) {
	name := cmp.Or(pupil.Name(), getValue(table, PreferredNameColumn))
	label := cmp.Or(name, cmp.Or(listValues(table)...))
	hasDetails := pupil.SchoolID != "" || strings.Contains(table.Text(EmailColumn), "@")
	switch {
	case spreadsheet.IsLabel(label), !hasDetails && isClassHeading(label), pupil.SchoolID == "" && isTestAccount(name):
		return notPupilReason, nil
	case name == "" && !hasDetails:
		return "no name", nil
	case hasAdultRole(table):
		return adultReason, nil
	case hasLeft(table.Text(statusColumn)), isFalse(table.Text(isActiveColumn)), isTrue(table.Text(isInactiveColumn)):
		return leaverReason, nil
	}
	for _, column := range []int{leavingDateColumn, isInactiveColumn} {
		if isPast, err := r.isPastDate(table, column); isPast || err != nil {
			return leaverReason, err
		}
	}
	hasClass := getValue(table, ClassColumn)+getValue(table, ClassListColumn) != ""
	return cmp.Or(r.findNameSkipReason(pupil, hasDetails, hasClass), findAnnotationSkipReason(annotation)), nil
}

// hasAdultRole reports whether the role cell of the current row marks the person named as an adult.
func hasAdultRole(table *spreadsheet.Table) bool {
	role := table.Text(roleColumn)
	switch spreadsheet.NormalizeForMatch(table.Heading(roleColumn)) {
	case "type", "position":
		// These may describe the pupil's contact, in which case removeNonPupilRoles decides.
		return isAdultRole(role) && !spreadsheet.HasWord(role, "parent", "guardian", "relative")
	case "role1":
		// Moodle's upload also takes role ids: 1 to 4 are its staff roles, and 5 is a student.
		return isAdultRole(role) || slices.Contains([]string{"1", "2", "3", "4"}, role)
	}
	return isAdultRole(role)
}

// noteSuspectCells names the cells of a pupil's row that may mean that the row is about someone else.
func (r *rosterReader) noteSuspectCells(table *spreadsheet.Table, name parsedName) {
	if status := table.Text(statusColumn); !isCurrentStatus(status) {
		r.rowNotes.Add(table.Location(), "the status is not a known one, so the row was read as a current pupil", status)
	}
	if fullName := table.Text(FullNameColumn); fullName != "" && name.given == table.Text(GivenNameColumn) && name.family == table.Text(FamilyNameColumn) &&
		!strings.Contains(spreadsheet.NormalizeForMatch(fullName), spreadsheet.NormalizeForMatch(name.given)) {
		r.rowNotes.Add(table.Location(), "the whole name was not read, and differs from the given name", fullName)
	}
}

// listValues returns the current row's cell for each roster column.
func listValues(table *spreadsheet.Table) []string {
	values := make([]string, ColumnCount)
	for column := range values {
		values[column] = table.Text(column)
	}
	return values
}

// getValue returns a cell of the current row, or "" for a placeholder such as "N/A".
func getValue(table *spreadsheet.Table, column int) string {
	if text := table.Text(column); !isPlaceholder(text) {
		return text
	}
	return ""
}

// readName combines the given, family and whole-name columns of the current row.
func readName(table *spreadsheet.Table) parsedName {
	given, givenAnnotation := cutBrackets(table.Text(GivenNameColumn))
	family, familyAnnotation := cutBrackets(table.Text(FamilyNameColumn))
	if strings.Trim(family, "-–—._ ") == "" || strings.EqualFold(family, "n/a") {
		family = ""
	}
	name := parsedName{given: given, family: family, annotation: strings.TrimSpace(givenAnnotation + " " + familyAnnotation)}
	if table.Text(FullNameColumn) == "" || given != "" && (family != "" || table.HasColumn(FamilyNameColumn)) {
		return name
	}
	fullName := parseName(trimBullet(table.Text(FullNameColumn), false))
	name.annotation = strings.TrimSpace(name.annotation + " " + fullName.annotation)
	heading := spreadsheet.NormalizeForMatch(table.Heading(FullNameColumn))
	if familyFirstHeadingPattern.MatchString(heading) && !strings.Contains(fullName.text, ",") {
		fullName.given, fullName.family = splitFamilyFirstName(fullName.text)
	}
	switch isBareHeading := heading == "name" || heading == "nom"; {
	case given == "" && family == "":
		name.given, name.family = fullName.given, fullName.family
	case given == "" && strings.Contains(fullName.text, ","):
		name.given = fullName.given
	case given == "":
		name.given = strings.TrimPrefix(strings.TrimSuffix(fullName.text, " "+family), family+" ")
	case strings.Contains(fullName.text, ","), strings.EqualFold(fullName.text, given), strings.HasPrefix(strings.ToLower(fullName.text), strings.ToLower(given)+" "):
		name.family = fullName.family
	case isBareHeading || fullName.family == "" || strings.HasSuffix(fullName.text, " "+given):
		// Beside a column of given names, "Name" holds the family name.
		name.family = strings.TrimSuffix(fullName.text, " "+given)
	default:
		name.family = fullName.family
	}
	return name
}

package roster

import (
	"slices"
	"strings"

	"foothold/internal/spreadsheet"
)

// The columns of a roster, in the order that a spreadsheet.Mapping gives them.
const (
	GivenNameColumn = iota
	FamilyNameColumn
	FullNameColumn
	PreferredNameColumn
	ClassColumn
	YearColumn
	SchoolIDColumn
	EmailColumn
	SecondEmailColumn
	// ClassListColumn may hold several classes. It is read where there is no ClassColumn.
	ClassListColumn
	// firstContactColumn starts contactFieldCount columns for each numbered contact. They precede relationshipColumn,
	// which would otherwise match "Contact relationship 1".
	firstContactColumn
	contactTypeColumn = iota - 1 + maxNumberedContacts*contactFieldCount
	roleColumn
	statusColumn
	relationshipColumn
	secondRelationshipColumn
	hasCustodyColumn
	isActiveColumn
	isInactiveColumn
	leavingDateColumn
	classCodeColumn
	campusColumn
	// SchoolEmailColumn is the pupil's own address.
	SchoolEmailColumn
	// bareEmailColumn has a heading that does not say whose address it is.
	bareEmailColumn
	// ColumnCount is the number of columns.
	ColumnCount
)

// maxTableRows bounds the rows that readTable buffers.
const maxTableRows = 200_000

func buildLayout(mapping *spreadsheet.Mapping) spreadsheet.Layout {
	// A teacher who maps the columns says whose each address is, so bareEmailColumn, which is last, is dropped.
	if mapping != nil && len(mapping.ColumnIndexes) > bareEmailColumn {
		mapping = &spreadsheet.Mapping{HeaderRow: mapping.HeaderRow, ColumnIndexes: mapping.ColumnIndexes[:bareEmailColumn]}
	}
	return spreadsheet.Layout{
		Columns: buildColumns(), Limits: spreadsheet.Limits{MaxBytes: MaxBytes, MaxRows: maxTableRows},
		Mapping: mapping, ReadsAllSheets: true, FindSheetSkipReason: findSheetSkipReason,
	}
}

// buildColumns omits "School id" as a pupil's id, because Clever's names the school. Names in brackets are the codes in
// Kolibri's translated headings.
func buildColumns() []spreadsheet.Column {
	const high, normal, none = spreadsheet.HighWeight, spreadsheet.NormalWeight, spreadsheet.NoWeight
	columns := []spreadsheet.Column{
		GivenNameColumn: buildColumn(high, qualifyHeadings("given name|first name|given names|first names|forename|forenames|christian name|given name 1"),
			"first given name|first|given|fname|name first|vorname|prénom|prenom"),
		FamilyNameColumn: buildColumn(high, qualifyHeadings("family name|last name|surname|last names|surnames"),
			"last|family|lname|name last|nachname|familienname|nom de famille|apellido|apellidos|cognome|preferred surname|preferred last name|preferred family name"),
		// "Student" and "Learner" are also values of a role column, so they must not outweigh its heading.
		FullNameColumn: buildColumn(normal, qualifyHeadings("full name"), "(FULL_NAME)|student name|pupil name|child name|name|names|student|pupil",
			qualifyHeadings("name|names"), "name of student|name of pupil|name of child|display name|learner|child|last name, first name|surname, first name|surname, forename|last, first",
			"name (last, first)|student name (last, first)|nom|élève|nombre|nome"),
		PreferredNameColumn: buildColumn(normal, qualifyHeadings("preferred name|preferred first name|preferred given name|preferred forename"),
			"pref name|known as|preferred|chosen name|goes by"),
		ClassColumn: buildColumn(normal, "class|roll class|class name|form|home group|homeroom|roll group|form group|form class",
			"maths class|math class|mathematics class|home class|current class|classroom|class group|registration group|reg group|reg|registration form",
			"tutor group|homeroom name|section name|klasse|classe|clase"),
		YearColumn: buildColumn(normal, "year level|year|grade|grade level|year group|school year|grades|yr",
			"yr level|current year level|current grade|student grade|scholastic year|NC year|year taught in*"),
		SchoolIDColumn: buildColumn(normal, "student id|pupil id|student number|student code|student no|SRN|sourcedId|(IDENTIFIER)",
			"identifier|SIS user id|SIS id|student id number|id number|pupil number|admission number|admission no|adno"),
		EmailColumn: buildColumn(normal, "parent email|guardian email|contact email|carer email|family email|parent/guardian email|parent/carer email|parent's email",
			"parent email*|parent 1 email*|guardian 1 email*|guardian email*|mother email|mother's email|caregiver email|carer 1 email*|parent/guardian email*|parent/guardian 1 email*|parent/carer 1 email*"),
		SecondEmailColumn: buildColumn(normal, "parent 2 email*|parent email 2|guardian 2 email*|guardian email 2|second parent email|father email",
			"father's email|carer 2 email*|parent/guardian 2 email*|parent/carer 2 email*"),
		ClassListColumn:   buildColumn(normal, "(ENROLLED_IN)|enrolled in|classes|section|sections|groups|group|group1|group name|cohort1"),
		contactTypeColumn: buildColumn(normal, "contact type|type of contact|contact category"),
		roleColumn:        buildColumn(normal, "(USER_TYPE)|user type|role|roles|role1|user role|course role|account type|member type|person type|position|type"),
		statusColumn:      buildColumn(normal, "enrolment status|enrollment status|student status|pupil status|status|account status"),
		relationshipColumn: buildColumn(none, "contact relationship*|parent relationship*|guardian relationship*|parent 1 relationship*|guardian 1 relationship*",
			"relationship|relationship to*|relationship type|relation|relation to*|contact relation*|contact role"),
		secondRelationshipColumn: buildColumn(none, "parent 2 relationship*|guardian 2 relationship*"),
		hasCustodyColumn:         buildColumn(none, "parental responsibility|legal guardian|is guardian|has custody|custody"),
		isActiveColumn:           buildColumn(none, "enabledUser|enabled|active|is active|enrolled|currently enrolled|current|on roll"),
		isInactiveColumn:         buildColumn(none, "left|has left|leaver|withdrawn|inactive|archived|deleted|suspended"),
		leavingDateColumn:        buildColumn(none, "leaving date|date left|left date|date of leaving|exit date|withdrawal date|departure date|enrolment end date|enrollment end date|end date"),
		classCodeColumn:          buildColumn(none, "class code|class id|section id"),
		campusColumn:             buildColumn(none, "school name|school|campus|school code|school id"),
		SchoolEmailColumn: buildColumn(none, "student email|student email address|student's email|student's email address|pupil email|pupil email address",
			"pupil's email|learner email|child email|child's email|student school email|school email|school email address|user principal name"),
		bareEmailColumn: buildColumn(none, "email|email address|email address [required]|primary email"),
	}
	columns[SchoolEmailColumn].IsAbsentIfRepeated, columns[bareEmailColumn].IsAbsentIfRepeated = true, true
	copy(columns[firstContactColumn:], buildContactColumns())
	return columns
}

// buildColumn returns a column that accepts each of the |-separated headings.
func buildColumn(weight spreadsheet.Weight, headings ...string) spreadsheet.Column {
	return spreadsheet.Column{Weight: weight, Headings: strings.Split(strings.Join(headings, "|"), "|")}
}

// qualifyHeadings returns the |-separated names, followed by each with a prefix such as "student" or "legal".
func qualifyHeadings(names string) string {
	qualified := []string{names}
	for _, prefix := range []string{"student", "pupil", "child", "learner", "student's", "pupil's", "child's", "legal", "student legal", "official"} {
		for name := range strings.SplitSeq(names, "|") {
			qualified = append(qualified, prefix+" "+name)
		}
	}
	return strings.Join(qualified, "|")
}

// givenNameColumns are the columns of which a roster needs at least one.
var givenNameColumns = []int{GivenNameColumn, FullNameColumn, PreferredNameColumn}

func findSheetSkipReason(name string, columns spreadsheet.Mapping) string {
	switch {
	case !slices.ContainsFunc(givenNameColumns, func(column int) bool { return columns.ColumnIndexes[column] != spreadsheet.AbsentColumn }):
		return "no column holds given names"
	case hasLeft(name), spreadsheet.HasWord(name, strings.Fields("staff teacher teachers parent parents guardians carers contacts volunteers leavers archive old example sample waiting waitlist")...):
		return "its name suggests that it does not list current pupils"
	}
	return ""
}

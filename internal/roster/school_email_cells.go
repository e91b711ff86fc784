package roster

import (
	"slices"
	"strings"
	"unicode"

	"foothold/internal/spreadsheet"
)

// contactWords in a heading mean that an "Email" column after it may be that contact's.
var contactWords = slices.Concat(guardianWords, strings.Fields("guardians carers contact emergency kin teacher"))

// readSchoolEmail sets pupil.SchoolEmail from the current row. It reads a column that is headed only "Email" where
// the file or the address shows that it is the pupil's own.
func (r *rosterReader) readSchoolEmail(table *spreadsheet.Table, pupil *Pupil) {
	switch cell := getValue(table, bareEmailColumn); {
	case table.HasColumn(SchoolEmailColumn):
		table.IgnoreColumn(bareEmailColumn)
		r.setSchoolEmail(pupil, getValue(table, SchoolEmailColumn))
	case cell == "":
	case !followsContactColumn(table) && (isAccountList(table) || hasGivenNameInAddress(*pupil, cell)):
		r.setSchoolEmail(pupil, cell)
	default:
		r.rowNotes.Add(pupil.Location(), `the email may be the pupil's or a parent's (head it "Student email" or "Parent email"), so it was not read`,
			table.Heading(bareEmailColumn))
	}
}

// followsContactColumn reports whether any column before bareEmailColumn is about an adult.
func followsContactColumn(table *spreadsheet.Table) bool {
	earlier := table.Headings()[:max(0, slices.Index(table.Headings(), table.Heading(bareEmailColumn)))]
	return slices.ContainsFunc(earlier, func(heading string) bool { return spreadsheet.HasWord(heading, contactWords...) })
}

// isAccountList reports whether the current row describes the pupil's own account: it has a username or a pupil's role,
// or has a separate column for a parent's email.
func isAccountList(table *spreadsheet.Table) bool {
	return table.HasColumn(EmailColumn) || spreadsheet.HasWord(table.Text(roleColumn), pupilRoles...) ||
		slices.ContainsFunc(table.Headings(), func(heading string) bool { return spreadsheet.NormalizeForMatch(heading) == "username" })
}

// hasGivenNameInAddress accepts jo.li7@ and joli@ for Jo Li, but not joanne.li@ or jli@.
func hasGivenNameInAddress(pupil Pupil, address string) bool {
	localPart, _, _ := strings.Cut(address, "@")
	names := append(pupil.listNameKeys(), spreadsheet.NormalizeForMatch(pupil.GivenName), spreadsheet.NormalizeForMatch(pupil.LegalGivenName))
	return slices.ContainsFunc(strings.FieldsFunc(localPart, func(r rune) bool { return !unicode.IsLetter(r) }), func(word string) bool {
		return slices.Contains(names, spreadsheet.NormalizeForMatch(word))
	})
}

// setSchoolEmail parses cell, which may be empty. A pupil who already has an address keeps it.
func (r *rosterReader) setSchoolEmail(pupil *Pupil, cell string) {
	switch email, ok := parseEmail(cell); {
	case cell == "":
	case !ok:
		r.rowNotes.Add(pupil.Location(), notEmailMessage, cell)
	case pupil.SchoolEmail == "":
		pupil.SchoolEmail = email
	case pupil.SchoolEmail != email:
		r.rowNotes.Add(pupil.Location(), "a later row gives another school email, which was not read", email)
	}
}

// removeSharedSchoolEmails clears each SchoolEmail that the roster also gives to another pupil or to a guardian. Some
// schools enter a parent's address for a young pupil.
func (r *rosterReader) removeSharedSchoolEmails() {
	useCounts := map[string]int{}
	for _, entry := range r.entries {
		useCounts[entry.SchoolEmail]++
		for _, email := range entry.GuardianEmails {
			useCounts[email]++
		}
	}
	for _, entry := range r.entries {
		if entry.SchoolEmail != "" && useCounts[entry.SchoolEmail] > 1 {
			r.rowNotes.Add(entry.Location(), "the pupil's email is also a parent's or another pupil's, so it was not read as theirs", entry.SchoolEmail)
			entry.SchoolEmail = ""
		}
	}
}

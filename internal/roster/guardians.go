package roster

import (
	"net/mail"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/spreadsheet"
	"foothold/models"
)

const (
	maxGuardians = 8

	notEmailMessage    = "not an email address, so it was not read"
	notGuardianMessage = "the contact is not marked as a parent or guardian, so their email was not read"
)

var (
	guardianWords      = strings.Fields("parent parents guardian mother father mum mom dad carer caregiver")
	guardianQualifiers = strings.Fields("legal foster adoptive biological natural birth primary secondary contact and or")
	// relativeWords describe a guardian only beside a contact type that says so.
	relativeWords = strings.Fields("grandmother grandfather grandparent aunt uncle stepmother stepfather stepparent")
)

// isGuardianRelationship accepts "Mother" and "Legal guardian", but not "Mother's partner" or "Aunt".
func isGuardianRelationship(text string) bool {
	return spreadsheet.HasWord(text, guardianWords...) && spreadsheet.HasOnlyWords(text, guardianWords, guardianQualifiers)
}

// isGuardianContact applies an allow list, because a guardian sees the pupil's results.
func isGuardianContact(contactType, relationship string) bool {
	if spreadsheet.HasWord(contactType, "guardian", "carer") && spreadsheet.HasOnlyWords(contactType, []string{"legal", "guardian", "carer"}) &&
		spreadsheet.HasOnlyWords(relationship, relativeWords) {
		return true
	}
	if relationship != "" {
		return isGuardianRelationship(relationship) && !spreadsheet.HasWord(contactType, "emergency", "other")
	}
	return spreadsheet.HasOnlyWords(contactType, guardianWords, guardianQualifiers)
}

// readGuardians adds the current row's email addresses that belong to a parent or guardian.
func (r *rosterReader) readGuardians(table *spreadsheet.Table, pupil *Pupil) {
	contactType := table.Text(contactTypeColumn)
	for _, columns := range [][2]int{{EmailColumn, relationshipColumn}, {SecondEmailColumn, secondRelationshipColumn}} {
		emails, relationship := table.Text(columns[0]), table.Text(columns[1])
		if emails == "" {
			continue
		}
		isContactColumn := spreadsheet.HasWord(table.Heading(columns[0]), "contact")
		if followsEmergencyColumn(table, columns[1]) && !isContactColumn {
			table.IgnoreColumn(columns[1])
			relationship = ""
		}
		// An undescribed "Contact email" is no evidence if the file gives descriptions or emergency contacts.
		isUndescribed := isContactColumn && contactType+relationship == "" && (table.HasColumn(columns[1]) || followsEmergencyColumn(table, columns[0]))
		if isUndescribed || isFalse(table.Text(hasCustodyColumn)) || !isGuardianContact(contactType, relationship) {
			r.rowNotes.Add(pupil.Location(), notGuardianMessage, strings.TrimSpace(contactType+" "+relationship))
			continue
		}
		r.addGuardians(pupil, emails)
	}
}

// followsEmergencyColumn reports whether column directly follows an emergency contact's column,
// and so is about that contact and not the parent.
func followsEmergencyColumn(table *spreadsheet.Table, column int) bool {
	index := slices.Index(table.Headings(), table.Heading(column))
	return table.HasColumn(column) && index > 0 && spreadsheet.HasWord(table.Headings()[index-1], "emergency")
}

func (r *rosterReader) addGuardians(pupil *Pupil, cell string) {
	for _, word := range spreadsheet.SplitCell(cell, ";,\n") {
		candidates := []string{word}
		if strings.Count(word, "@") > 1 {
			candidates = strings.Fields(word)
		}
		for _, candidate := range candidates {
			email, ok := parseEmail(candidate)
			switch {
			case !ok:
				r.rowNotes.Add(pupil.Location(), notEmailMessage, candidate)
			case slices.Contains(pupil.GuardianEmails, email):
			case len(pupil.GuardianEmails) == maxGuardians:
				r.rowNotes.Add(pupil.Location(), "only the first "+strconv.Itoa(maxGuardians)+" parent emails were read", pupil.Name())
			default:
				pupil.GuardianEmails = append(pupil.GuardianEmails, email)
			}
		}
	}
}

func parseEmail(text string) (string, bool) {
	address, err := mail.ParseAddress(strings.TrimPrefix(strings.TrimSpace(text), "mailto:"))
	if err != nil {
		return "", false
	}
	email, err := models.NormalizeEmail(address.Address)
	return email, err == nil
}

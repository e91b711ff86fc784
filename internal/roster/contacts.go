package roster

import (
	"cmp"
	"strconv"
	"strings"

	"foothold/internal/spreadsheet"
)

const maxNumberedContacts = 4

// The offsets of one numbered contact's columns, such as "Contact 1 Email".
const (
	contactEmailOffset = iota
	contactRelationshipOffset
	contactTypeOffset
	contactCustodyOffset
	contactFieldCount
)

func buildContactColumns() (columns []spreadsheet.Column) {
	templates := [contactFieldCount]string{
		contactEmailOffset:        "contact # email|contact # email address|contact email #|contact email address #",
		contactRelationshipOffset: "contact # relation*|contact relationship #|relationship #",
		contactTypeOffset:         "contact # type|contact type #",
		contactCustodyOffset:      "contact # parental responsibility|contact # legal guardian|contact # has custody|contact # custody",
	}
	for index := range maxNumberedContacts {
		for _, template := range templates {
			columns = append(columns, buildColumn(spreadsheet.NoWeight, strings.ReplaceAll(template, "#", strconv.Itoa(index+1))))
		}
	}
	return columns
}

// readNumberedContacts adds the email of each numbered contact whom the current row describes as a parent, guardian or carer.
func (r *rosterReader) readNumberedContacts(table *spreadsheet.Table, pupil *Pupil) {
	for index := range maxNumberedContacts {
		first := firstContactColumn + index*contactFieldCount
		emails, relationship, contactType := getValue(table, first+contactEmailOffset), table.Text(first+contactRelationshipOffset), table.Text(first+contactTypeOffset)
		switch {
		case !table.HasColumn(first + contactEmailOffset), !table.HasColumn(first+contactRelationshipOffset) && !table.HasColumn(first+contactTypeOffset):
			for offset := range contactFieldCount {
				table.IgnoreColumn(first + offset)
			}
		case emails == "":
		case isGuardianRelationship(cmp.Or(relationship, contactType)) && isGuardianContact(contactType, relationship) && !isFalse(table.Text(first+contactCustodyOffset)):
			r.addGuardians(pupil, emails)
		default:
			r.rowNotes.Add(pupil.Location(), notGuardianMessage, strings.TrimSpace(contactType+" "+relationship))
		}
	}
}

package roster

import (
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"
	"strings"

	"foothold/internal/spreadsheet"
	"foothold/models"
)

// ListForExport lists the current pupils of class, which actor must teach, for Write.
func ListForExport(tx *models.Tx, actor models.Actor, class models.Class) ([]Pupil, error) {
	stored, errPupils := tx.ListClassPupils(actor, class.ID)
	contacts, errContacts := tx.ListGuardianContacts(actor)
	schoolEmailRows, errEmails := tx.ListSchoolEmails(actor)
	schoolEmails := map[int64]string{}
	for _, row := range schoolEmailRows {
		schoolEmails[row.PupilID] = row.Email
	}
	emails := map[int64][]string{}
	for _, contact := range contacts {
		emails[contact.PupilID] = append(emails[contact.PupilID], contact.Email)
	}
	pupils := make([]Pupil, len(stored))
	for i, pupil := range stored {
		pupils[i] = Pupil{GivenName: pupil.GivenName, FamilyName: pupil.FamilyName, ClassName: class.Name, Year: pupil.Year, SchoolID: pupil.ExternalID,
			SchoolEmail: schoolEmails[pupil.ID], GuardianEmails: emails[pupil.ID]}
	}
	return pupils, errors.Join(errPupils, errContacts, errEmails)
}

// Write writes pupils in a layout that Read reads back unchanged.
func Write(dst io.Writer, format spreadsheet.Format, pupils []Pupil) error {
	writer := spreadsheet.NewWriter(dst, format, "Given name", "Family name", "Class", "Year", "Student ID", "Parent email", "Student email")
	for _, pupil := range pupils {
		writer.WriteRow(spreadsheet.TextCell(pupil.GivenName), spreadsheet.TextCell(pupil.FamilyName), spreadsheet.TextCell(pupil.ClassName), pupil.YearCell(),
			spreadsheet.TextCell(pupil.SchoolID), spreadsheet.TextCell(strings.Join(pupil.GuardianEmails, ";")), spreadsheet.TextCell(pupil.SchoolEmail))
	}
	return writer.Close()
}

// YearCell is the year level, or an empty cell when it is unknown.
func (p Pupil) YearCell() spreadsheet.Cell {
	if p.Year == 0 {
		return spreadsheet.Cell{}
	}
	return spreadsheet.IntCell(p.Year)
}

// Encode serialises the pupils and notes of a roster, for a preview form to post back.
func Encode(roster Roster) ([]byte, error) { return json.Marshal(roster) }

// Decode reverses Encode. data comes from a client, so each pupil is validated again.
func Decode(data []byte) (Roster, error) {
	var posted struct {
		Pupils []jsontext.Value // decoded one by one, so that maxPupils bounds the memory
		Notes  []string
	}
	if err := json.Unmarshal(data, &posted); err != nil {
		return Roster{}, err
	}
	reader := newRosterReader()
	for _, encoded := range posted.Pupils {
		entry := &rosterEntry{}
		if err := json.Unmarshal(encoded, &entry.Pupil); err != nil {
			return Roster{}, err
		}
		schoolEmail, emails := entry.SchoolEmail, strings.Join(entry.GuardianEmails, ";")
		entry.SchoolEmail, entry.GuardianEmails = "", nil
		reader.setSchoolEmail(&entry.Pupil, schoolEmail)
		reader.addGuardians(&entry.Pupil, emails)
		if err := cmp.Or(entry.normalize(), reader.addEntry(entry)); err != nil {
			return Roster{}, err
		}
	}
	reader.removeSharedSchoolEmails()
	return Roster{Pupils: reader.listPupils(), Notes: posted.Notes}, nil
}

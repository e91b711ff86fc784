package roster

import (
	"errors"

	"foothold/internal/apperror"
	"foothold/internal/importplan"
	"foothold/models"
)

// emailIndex records whose each address in the school is, so that a pupil's school email is nobody else's.
type emailIndex struct {
	// pupilIDsByEmail and emailsByPupilID have only the pupils who may sign in, since a leaver's address may be reassigned.
	pupilIDsByEmail map[string]int64
	emailsByPupilID map[int64]string
	isAdultEmail    map[string]bool
}

func loadEmailIndex(tx *models.Tx) (emailIndex, error) {
	schoolEmails, errEmails := tx.ListActiveSchoolEmails()
	users, errUsers := tx.ListUsers(models.RoleAdmin, models.RoleTeacher, models.RoleParent)
	contacts, errContacts := tx.ListGuardianContacts(models.NewOperatorActor())
	index := emailIndex{map[string]int64{}, map[int64]string{}, map[string]bool{}}
	for _, row := range schoolEmails {
		index.pupilIDsByEmail[row.Email], index.emailsByPupilID[row.PupilID] = row.PupilID, row.Email
	}
	for _, user := range users {
		index.isAdultEmail[user.Email] = true
	}
	for _, contact := range contacts {
		index.isAdultEmail[contact.Email] = true
	}
	return index, errors.Join(errEmails, errUsers, errContacts)
}

// findOtherOwner returns whose address email is, such as "another pupil’s", or "" if a pupil may take it.
func (x emailIndex) findOtherOwner(email string) string {
	switch {
	case x.isAdultEmail[email]:
		return "a parent’s or a teacher’s"
	case x.pupilIDsByEmail[email] != 0:
		return "another pupil’s"
	}
	return ""
}

// planSchoolEmails sets newSchoolEmail for each row whose address is new to its pupil and is nobody else's. Two stored
// pupils may exchange addresses.
func (p *Plan) planSchoolEmails(tx *models.Tx, isAddOnly bool) error {
	var changes []*PlannedChange
	for i, change := range p.Changes {
		if change.SchoolEmail != "" && change.Outcome != importplan.Skipped && (!isAddOnly || change.Outcome == importplan.Added) {
			changes = append(changes, &p.Changes[i])
		}
	}
	if len(changes) == 0 {
		return nil
	}
	index, err := loadEmailIndex(tx)
	if err != nil {
		return err
	}
	for _, change := range changes {
		if stored := index.emailsByPupilID[change.stored.ID]; stored != change.SchoolEmail {
			delete(index.pupilIDsByEmail, stored)
		}
	}
	for _, change := range changes {
		switch owner := index.findOtherOwner(change.SchoolEmail); {
		case index.emailsByPupilID[change.stored.ID] == change.SchoolEmail:
		case owner != "":
			change.Details = append(change.Details, change.SchoolEmail+" is "+owner+" address, and is left out")
		case change.Outcome == importplan.Added:
			change.newSchoolEmail = change.SchoolEmail
		default:
			change.newSchoolEmail, change.Outcome, change.Details = change.SchoolEmail, importplan.Changed, append(change.Details, "new school email")
		}
	}
	return nil
}

// SetSchoolEmail validates and saves input as the school email of pupilID. An empty input deletes it.
func SetSchoolEmail(tx *models.Tx, pupilID int64, input string) error {
	if input == "" {
		return tx.DeleteSchoolEmail(pupilID)
	}
	email, err := models.NormalizeEmail(input)
	if err != nil {
		return apperror.Invalid("school_email", "%s", err)
	}
	if err := tx.LockRoster(); err != nil {
		return err
	}
	// Saving the same address again must not clear its IsUsed.
	if stored, err := tx.GetSchoolEmail(pupilID); err != nil || stored == email {
		return err
	}
	index, err := loadEmailIndex(tx)
	if err != nil {
		return err
	}
	if owner := index.findOtherOwner(email); owner != "" {
		return apperror.Invalid("school_email", "That is %s address. Enter the pupil’s own, or leave it empty.", owner)
	}
	return tx.SaveSchoolEmails([]models.SchoolEmail{{PupilID: pupilID, Email: email}})
}

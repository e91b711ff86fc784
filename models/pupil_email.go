package models

import (
	"cmp"
	"errors"
	"strings"

	"foothold/internal/apperror"
)

// SchoolEmail is a pupil's own address at school. Foothold sends nothing to it: it only links their account.
type SchoolEmail struct {
	PupilID int64  `gorm:"column:pupil_id;primaryKey;autoIncrement:false"`
	Email   string `gorm:"column:email"` // in lower case
	// IsUsed is set once an account with Email has been linked. It then links no other, even after an unlink.
	IsUsed bool `gorm:"column:used"`
}

// GetSchoolEmail returns the address of pupilID, or "" if there is none. The caller authorises access.
func (tx *Tx) GetSchoolEmail(pupilID int64) (string, error) {
	var row SchoolEmail
	err := tx.db.Where("pupil_id = ?", pupilID).Find(&row).Error
	return row.Email, err
}

// ListActiveSchoolEmails lists the addresses of every pupil who may sign in. The caller authorises access.
func (tx *Tx) ListActiveSchoolEmails() ([]SchoolEmail, error) {
	return listRows[SchoolEmail](tx.db.Where("pupil_id IN (?)", tx.selectActivePupils().Select("pupils.id")))
}

// ListSchoolEmails lists the addresses of the pupils whom actor teaches, archived or not.
func (tx *Tx) ListSchoolEmails(actor Actor) ([]SchoolEmail, error) {
	return listRows[SchoolEmail](tx.db.Where("pupil_id IN (?)", tx.selectPupils(actor, IsTeacher).Select("pupils.id")))
}

// SaveSchoolEmails replaces the pupils' addresses with emails, which the caller has normalised. It changes no link.
func (tx *Tx) SaveSchoolEmails(emails []SchoolEmail) error { return upsertRows(tx, emails) }

// DeleteSchoolEmail deletes the address of pupilID, if there is one.
func (tx *Tx) DeleteSchoolEmail(pupilID int64) error {
	return tx.db.Where("pupil_id = ?", pupilID).Delete(&SchoolEmail{}).Error
}

// LinkBySchoolEmail links the account of identity to the pupil whose SchoolEmail is verifiedEmail, and returns that
// pupil. It sets the identity's PupilID and Method. It returns ErrNotFound, and writes nothing, unless exactly one pupil
// who may sign in has the address, it is not used, and the link has no conflict.
func (tx *Tx) LinkBySchoolEmail(identity PupilIdentity, verifiedEmail string) (Pupil, error) {
	if err := tx.LockRoster(); err != nil {
		return Pupil{}, err
	}
	owners, err := tx.listSchoolEmailOwners(verifiedEmail)
	if err != nil || len(owners) != 1 {
		return Pupil{}, cmp.Or(err, apperror.ErrNotFound)
	}
	pupil := owners[0]
	if _, err := getRow[SchoolEmail](tx.db.Where("pupil_id = ? AND NOT used", pupil.ID)); err != nil {
		return Pupil{}, err
	}
	identity.PupilID, identity.Method = pupil.ID, LinkedByRoster
	if err := tx.LinkPupilIdentity(identity); errors.Is(err, apperror.ErrConflict) {
		return Pupil{}, apperror.ErrNotFound
	} else if err != nil {
		return Pupil{}, err
	}
	if err := tx.markSchoolEmailUsed(pupil.ID, verifiedEmail); err != nil {
		return Pupil{}, err
	}
	return pupil, tx.RecordPupilAudit(pupil.Actor(), pupil.ID, "Linked an account by their school email")
}

// listSchoolEmailOwners lists the pupils who may sign in and whose SchoolEmail is email.
func (tx *Tx) listSchoolEmailOwners(email string) ([]Pupil, error) {
	return listRows[Pupil](tx.selectActivePupils().Where("pupils.id IN (SELECT pupil_id FROM pupil_emails WHERE email = ?)", strings.ToLower(email)))
}

func (tx *Tx) markSchoolEmailUsed(pupilID int64, email string) error {
	return tx.db.Model(&SchoolEmail{}).Where("pupil_id = ? AND email = ?", pupilID, strings.ToLower(email)).Update("used", true).Error
}

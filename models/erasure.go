package models

import (
	"fmt"
	"strings"

	"gorm.io/gorm"

	"foothold/internal/apperror"
)

// selectExclusiveParents selects the parent accounts that are guardians of pupilID and of no other pupil. It never
// selects staff.
func (tx *Tx) selectExclusiveParents(pupilID int64) *gorm.DB {
	return tx.db.Where(`role = ? AND id IN (SELECT user_id FROM guardians WHERE pupil_id = ?)
		AND NOT EXISTS (SELECT 1 FROM guardians WHERE user_id = users.id AND pupil_id <> ?)`, RoleParent, pupilID, pupilID)
}

// ListExclusiveParents lists the parents who are guardians of pupilID and of no other pupil. ErasePupil deletes their
// accounts.
func (tx *Tx) ListExclusiveParents(pupilID int64) ([]User, error) {
	return listByName[User](tx.selectExclusiveParents(pupilID))
}

// ErasePupil deletes all of a pupil's data, and the accounts that ListExclusiveParents lists. typedName must match the
// pupil's Name. Call PurgeErasedData after the commit.
func (tx *Tx) ErasePupil(actor Actor, pupilID int64, typedName string) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	pupil, err := tx.LockPupil(pupilID)
	if err != nil {
		return err
	}
	if !strings.EqualFold(normalizeTypedName(typedName), normalizeTypedName(pupil.Name())) {
		return apperror.Invalid("name", "Nothing was erased. Type the full name, %s, to be sure that this is the right child.", pupil.Name())
	}
	class, err := tx.GetClass(NewOperatorActor(), pupil.ClassID)
	if err != nil {
		return err
	}
	guardians, err := tx.ListGuardians(pupilID)
	if err != nil {
		return err
	}
	parentDeletion := tx.selectExclusiveParents(pupilID).Delete(&User{})
	action := "Erased a pupil for good"
	if parentDeletion.RowsAffected > 0 {
		action += fmt.Sprintf(", with the parent accounts that followed no other child (%d)", parentDeletion.RowsAffected)
	}
	return runSteps(
		func() error { return parentDeletion.Error },
		func() error { return tx.DeletePupil(pupilID) },
		func() error { return tx.redactGuardians(pupilID, guardians) },
		func() error { return tx.clearThrottle(formatPupilThrottleSubject(class.Code, pupil.GivenName)) },
		func() error { return tx.db.Create(&pendingErasure{ErasedAt: tx.now()}).Error },
		func() error { return tx.RecordPupilAudit(actor, pupilID, "%s", action) },
	)
}

// normalizeTypedName collapses spaces and replaces typographic apostrophes, so that O'Brien matches whichever kind a
// keyboard types.
func normalizeTypedName(name string) string {
	return strings.ReplaceAll(collapseSpaces(name), "’", "'")
}

package roster

import (
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/models"
)

// PupilSettings is what a teacher manages for one pupil.
type PupilSettings struct {
	Pupil models.Pupil
	Class models.Class
	// TargetClasses are the classes to which Pupil could move.
	TargetClasses     []models.Class
	Guardians         []models.User
	UnusedInviteCount int
	SchoolEmail       string
	Identities        []models.PupilIdentity
}

// LoadPupilSettings returns the settings of a pupil whom actor teaches.
func LoadPupilSettings(tx *models.Tx, actor models.Actor, pupil models.Pupil) (PupilSettings, error) {
	class, errClass := tx.GetClass(actor, pupil.ClassID)
	targets, errTargets := listTargetClasses(tx, pupil.ClassID)
	guardians, errGuardians := tx.ListGuardians(pupil.ID)
	inviteCount, errInvites := tx.CountUnusedGuardianCodes(pupil.ID)
	schoolEmail, errEmail := tx.GetSchoolEmail(pupil.ID)
	identities, errIdentities := tx.ListPupilIdentities(pupil.ID)
	settings := PupilSettings{Pupil: pupil, Class: class, TargetClasses: targets, Guardians: guardians, UnusedInviteCount: inviteCount,
		SchoolEmail: schoolEmail, Identities: identities}
	return settings, errors.Join(errClass, errTargets, errGuardians, errInvites, errEmail, errIdentities)
}

// UpdatePupilDetails copies the names, Label and Year of details to the stored row of pupilID.
func UpdatePupilDetails(tx *models.Tx, pupilID int64, details models.Pupil) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	pupil, err := tx.GetPupilByID(pupilID)
	if err != nil {
		return err
	}
	pupil.GivenName, pupil.FamilyName, pupil.Label, pupil.Year = details.GivenName, details.FamilyName, details.Label, details.Year
	return tx.UpdatePupil(pupil)
}

// MovePupil transfers pupil, who may be archived, to the open class targetClassID, and returns that class.
func MovePupil(tx *models.Tx, actor models.Actor, pupil models.Pupil, targetClassID int64) (models.Class, error) {
	classes, err := tx.ListOpenClasses()
	if err != nil {
		return models.Class{}, err
	}
	index := slices.IndexFunc(classes, func(class models.Class) bool { return class.ID == targetClassID })
	if index < 0 {
		return models.Class{}, apperror.Invalid("to", "Choose a class.")
	}
	return classes[index], tx.MovePupil(actor, pupil, classes[index])
}

// RevokeGuardian ends the access of userID to pupilID, and returns that user.
func RevokeGuardian(tx *models.Tx, actor models.Actor, pupilID, userID int64) (models.User, error) {
	guardian, err := tx.GetUser(userID)
	if err == nil {
		err = tx.RevokeGuardian(pupilID, userID)
	}
	if err != nil {
		return guardian, err
	}
	return guardian, tx.RecordPupilAudit(actor, pupilID, "Ended a guardian’s access: %s", guardian.Name)
}

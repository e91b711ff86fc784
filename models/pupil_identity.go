package models

import (
	"errors"
	"time"

	"foothold/internal/apperror"
)

// LinkMethod is the evidence on which a PupilIdentity was created.
type LinkMethod string

// The link methods.
const (
	LinkedByRoster LinkMethod = "roster" // a verified address, or a platform's member list
	LinkedByCard   LinkMethod = "card"   // the pupil's sign-in card; ResetSecret deletes such a link
)

// PupilIdentity links a pupil to their account at an identity provider or a learning platform. An account has one
// pupil, and a pupil has one account at each issuer.
type PupilIdentity struct {
	Issuer  string `gorm:"column:issuer;primaryKey"`
	Subject string `gorm:"column:subject;primaryKey"`
	PupilID int64  `gorm:"column:pupil_id"`
	// ProviderName and AccountName, such as "Google" and an address, are for display only.
	ProviderName string     `gorm:"column:provider_name"`
	AccountName  string     `gorm:"column:account_name"`
	Method       LinkMethod `gorm:"column:method"`
	CreatedAt    time.Time  `gorm:"column:created_at"`
}

// Conflicts that LinkPupilIdentity returns. A pupil reads their messages.
var (
	ErrStaffAccount       = &apperror.Error{Kind: apperror.ErrConflict, Message: "That account is a grown-up’s. Sign in with your own account, or with your card."}
	ErrOtherPupilsAccount = &apperror.Error{Kind: apperror.ErrConflict, Message: "That account is someone else’s. Sign in with your own account, or with your card."}
	ErrPupilAlreadyLinked = &apperror.Error{Kind: apperror.ErrConflict, Message: "Your card already goes with another account. Sign in with that one, or ask your teacher to unlink it."}
)

// GetLinkedPupil returns the pupil whom an account is linked to. It returns ErrNotFound if there is none, or if that
// pupil or their class is archived.
func (tx *Tx) GetLinkedPupil(issuer, subject string) (Pupil, error) {
	return getRow[Pupil](tx.selectActivePupils().
		Where("pupils.id IN (SELECT pupil_id FROM pupil_identities WHERE issuer = ? AND subject = ?)", issuer, subject))
}

// LinkPupilIdentity stores identity, and does nothing if it is already stored. It replaces the account's link to a
// pupil who cannot sign in, because a leaver may be enrolled again as a new pupil. It returns ErrStaffAccount,
// ErrOtherPupilsAccount or ErrPupilAlreadyLinked before it writes anything.
func (tx *Tx) LinkPupilIdentity(identity PupilIdentity) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	if err := tx.ValidatePupilIdentity(identity); err != nil {
		return err
	}
	err := tx.db.Where("issuer = ? AND subject = ? AND pupil_id <> ?", identity.Issuer, identity.Subject, identity.PupilID).Delete(&PupilIdentity{}).Error
	if err != nil {
		return err
	}
	return insertMissingRows(tx, identity)
}

// ValidatePupilIdentity returns the conflict that LinkPupilIdentity would return for identity, or nil.
func (tx *Tx) ValidatePupilIdentity(identity PupilIdentity) error {
	_, err := tx.GetLinkedUser(identity.Issuer, identity.Subject)
	if err := requireNoRow(err, ErrStaffAccount); err != nil {
		return err
	}
	holder, err := tx.GetLinkedPupil(identity.Issuer, identity.Subject)
	if err == nil && holder.ID == identity.PupilID {
		return nil
	}
	if err := requireNoRow(err, ErrOtherPupilsAccount); err != nil {
		return err
	}
	_, err = getRow[PupilIdentity](tx.db.Where("pupil_id = ? AND issuer = ? AND subject <> ?", identity.PupilID, identity.Issuer, identity.Subject))
	return requireNoRow(err, ErrPupilAlreadyLinked)
}

// requireNoRow converts the error of a query for one row: to conflictErr if it found one, and to nil if it did not.
func requireNoRow(queryErr, conflictErr error) error {
	switch {
	case queryErr == nil:
		return conflictErr
	case errors.Is(queryErr, apperror.ErrNotFound):
		return nil
	default:
		return queryErr
	}
}

// ListPupilIdentities lists the links of pupilIDs, oldest first. The caller authorises access.
func (tx *Tx) ListPupilIdentities(pupilIDs ...int64) ([]PupilIdentity, error) {
	return listRows[PupilIdentity](tx.db.Where("pupil_id IN ?", pupilIDs).Order("created_at, issuer"))
}

// ListIssuerIdentities lists every link at issuer, including those of archived pupils.
func (tx *Tx) ListIssuerIdentities(issuer string) ([]PupilIdentity, error) {
	return listRows[PupilIdentity](tx.db.Where("issuer = ?", issuer))
}

// UnlinkPupilIdentity deletes the link of pupilID to an account, if there is one. It signs the pupil out, since
// someone else may be signed in through that account.
func (tx *Tx) UnlinkPupilIdentity(actor Actor, pupilID int64, issuer, subject string) error {
	deletion := tx.db.Where("pupil_id = ? AND issuer = ? AND subject = ?", pupilID, issuer, subject).Delete(&PupilIdentity{})
	if deletion.Error != nil || deletion.RowsAffected == 0 {
		return deletion.Error
	}
	if err := tx.signOutPupil(pupilID); err != nil {
		return err
	}
	return tx.RecordPupilAudit(actor, pupilID, "Unlinked a pupil’s account")
}

package models

import (
	"errors"

	"foothold/internal/apperror"
)

// Identity links an adult to their account at the school's identity provider.
type Identity struct {
	Issuer  string `gorm:"column:issuer;primaryKey"`
	Subject string `gorm:"column:subject;primaryKey"`
	UserID  int64  `gorm:"column:user_id"`
	// Email is the adult's User.Email when the link was created. Changing User.Email invalidates the link.
	Email string `gorm:"column:email"`
}

// GetLinkedUser returns the adult whom a provider's account is linked to.
func (tx *Tx) GetLinkedUser(issuer, subject string) (User, error) {
	return getRow[User](tx.db.Joins("JOIN identities ON identities.user_id = users.id AND identities.email = users.email").
		Where("identities.issuer = ? AND identities.subject = ?", issuer, subject))
}

// ReplaceIdentitySubject moves the link of oldSubject to newSubject, which identifies the same account at
// issuer, and returns the linked adult. It returns ErrNotFound if oldSubject is not linked.
func (tx *Tx) ReplaceIdentitySubject(issuer, oldSubject, newSubject string) (User, error) {
	user, err := tx.GetLinkedUser(issuer, oldSubject)
	if err != nil {
		return user, err
	}
	// A link that a change of address has invalidated may still have a row.
	if err := tx.db.Where("issuer = ? AND subject = ?", issuer, newSubject).Delete(&Identity{}).Error; err != nil {
		return user, err
	}
	return user, tx.db.Model(&Identity{}).Where("issuer = ? AND subject = ?", issuer, oldSubject).Update("subject", newSubject).Error
}

// LinkIdentity links a provider's account to the member of staff whose address is email, which the provider has
// verified. Parents are excluded, because their addresses are self-entered and unverified.
func (tx *Tx) LinkIdentity(issuer, subject, email string) (User, error) {
	user, err := tx.GetUserByEmail(email)
	if errors.Is(err, apperror.ErrNotFound) || err == nil && !user.Actor().IsStaff() {
		return User{}, &apperror.Error{Kind: apperror.ErrForbidden, Message: "No teacher here has the address " + email + ". Ask an admin to invite you with it."}
	}
	if err != nil {
		return User{}, err
	}
	// An address can be reassigned to a new colleague, who must not inherit the account.
	switch _, err := getRow[Identity](tx.db.Where("user_id = ? AND issuer = ? AND email = ? AND subject <> ?", user.ID, issuer, user.Email, subject)); {
	case err == nil:
		return User{}, &apperror.Error{Kind: apperror.ErrForbidden,
			Message: "That address belongs to someone who signs in with another account. Ask an admin to remove them and invite you."}
	case !errors.Is(err, apperror.ErrNotFound):
		return User{}, err
	}
	if err := tx.db.Where("issuer = ? AND (user_id = ? OR subject = ?)", issuer, user.ID, subject).Delete(&Identity{}).Error; err != nil {
		return User{}, err
	}
	// The account may have been linked to a pupil by mistake, before its holder was invited.
	if err := tx.db.Where("issuer = ? AND subject = ?", issuer, subject).Delete(&PupilIdentity{}).Error; err != nil {
		return User{}, err
	}
	return user, tx.db.Create(&Identity{Issuer: issuer, Subject: subject, UserID: user.ID, Email: user.Email}).Error
}

package models

import (
	"errors"
	"time"

	"foothold/internal/apperror"
)

// Account is an adult's own row and login sessions.
type Account struct {
	User          User
	LoginSessions []LoginSession
}

// LoadAccount returns the account of actor, who is an adult.
func (tx *Tx) LoadAccount(actor Actor) (account Account, err error) {
	if account.User, err = tx.GetUser(actor.UserID); err == nil {
		account.LoginSessions, err = tx.ListLoginSessions(actor)
	}
	return account, err
}

// GetUserByPasswordToken returns the adult whose unexpired invitation or reset link has tokenText.
func (tx *Tx) GetUserByPasswordToken(tokenText string) (User, error) {
	token, err := tx.GetToken(PasswordToken, tokenText)
	if err != nil {
		return User{}, err
	}
	return tx.GetUser(*token.UserID)
}

// RedeemPasswordToken consumes tokenText, saves hash as the password of user, and audits the change. user is the result
// of GetUserByPasswordToken for tokenText.
func (tx *Tx) RedeemPasswordToken(tokenText string, user User, hash string) error {
	if _, err := tx.consumeToken(PasswordToken, tokenText); err != nil {
		return err
	}
	if err := tx.SetPassword(user, hash); err != nil {
		return err
	}
	return tx.RecordAudit(user.Actor(), "Chose a password from a link")
}

// RequestResetEmail is EnqueueResetEmail, throttled to limit for each email, whether or not it has an account.
func (tx *Tx) RequestResetEmail(email string, requestedAt time.Time, limit RateLimit) error {
	if err := tx.Throttle("reset "+email, "", limit); err != nil {
		return err
	}
	return tx.EnqueueResetEmail(email, requestedAt)
}

// RequestConfirmationEmail queues the email that confirms the address of user, throttled to limit for each address.
func (tx *Tx) RequestConfirmationEmail(user User, limit RateLimit) error {
	if err := tx.Throttle("confirm "+user.Email, "", limit); err != nil {
		return err
	}
	if err := tx.EnsureMailbox(user); err != nil {
		return err
	}
	return tx.EnqueueConfirmationEmail(user.ID)
}

// Unsubscribe disables the weekly email of the mailbox that has token, and audits the change. It is idempotent.
func (tx *Tx) Unsubscribe(token string) error {
	user, err := tx.GetUserByUnsubscribeToken(token)
	if err != nil {
		return err
	}
	if mailbox, err := tx.GetMailbox(user); err != nil || !mailbox.IsWeeklyEnabled {
		return err
	}
	if err := tx.SetWeeklyEmailEnabled(user.ID, false); err != nil {
		return err
	}
	return tx.RecordAudit(user.Actor(), "Turned their weekly email off from a link")
}

// JoinAsGuardian creates adult if their ID is 0, and redeems code, which is a guardian code for pupilID. If adult is
// already a guardian of that pupil, the code stays valid and wasGuardian is true.
func (tx *Tx) JoinAsGuardian(adult *User, pupilID int64, code string) (pupil Pupil, wasGuardian bool, err error) {
	if adult.ID == 0 {
		if err := tx.CreateUser(adult); err != nil {
			return pupil, false, err
		}
	}
	if pupil, err = tx.GetPupil(adult.Actor(), IsGuardian, pupilID); !errors.Is(err, apperror.ErrNotFound) {
		return pupil, err == nil, err
	}
	pupil, err = tx.RedeemGuardianCode(code, *adult)
	return pupil, false, err
}

// LinkProviderAccount calls LinkIdentity and audits the link, naming providerName. An invited user's password is set to
// randomPasswordHash, which accepts the invitation and so cancels its link.
func (tx *Tx) LinkProviderAccount(identity Identity, providerName, randomPasswordHash string) (User, error) {
	user, err := tx.LinkIdentity(identity.Issuer, identity.Subject, identity.Email)
	if err != nil {
		return user, err
	}
	if user.IsInvited() {
		if err := tx.SetPassword(user, randomPasswordHash); err != nil {
			return user, err
		}
	}
	return user, tx.RecordAudit(user.Actor(), "Linked their %s account", providerName)
}

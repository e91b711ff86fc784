package models

import (
	"time"

	"gorm.io/gorm"

	"foothold/internal/secret"
)

// TokenPurpose is what a one-time token may be used for.
type TokenPurpose string

// The purposes.
const (
	SetUpToken          TokenPurpose = "set-up"
	PasswordToken       TokenPurpose = "password" // an invitation or a reset
	GuardianInviteToken TokenPurpose = "guardian" // the code in a guardian invitation
	ConfirmationToken   TokenPurpose = "address"  // the link that confirms an email address
)

// The lifetimes of tokens.
const (
	SetUpLifetime          = 24 * time.Hour
	InvitationLifetime     = 14 * 24 * time.Hour
	ResetLifetime          = 24 * time.Hour
	GuardianInviteLifetime = 60 * 24 * time.Hour
)

// guardianCodeLength gives 73 bits of entropy, which resists brute force even with a stolen hash.
const guardianCodeLength = 16

// Token is a one-time link or code. Only its hash is stored.
type Token struct {
	Hash      string       `gorm:"column:hash;primaryKey" json:"-"`
	Purpose   TokenPurpose `gorm:"column:purpose"`
	UserID    *int64       `gorm:"column:user_id"`
	PupilID   *int64       `gorm:"column:pupil_id"`
	ExpiresAt time.Time    `gorm:"column:expires_at"`
}

func (tx *Tx) issueToken(tokenText string, token Token, lifetime time.Duration) (string, error) {
	token.Hash, token.ExpiresAt = secret.ComputeDigest(tokenText), tx.now().Add(lifetime)
	return tokenText, tx.db.Create(&token).Error
}

// IssueSetUpToken returns a token that lets its holder create the first account.
func (tx *Tx) IssueSetUpToken() (string, error) {
	return tx.issueToken(secret.GenerateToken(), Token{Purpose: SetUpToken}, SetUpLifetime)
}

// IssuePasswordToken returns a token that sets an adult's password, and cancels earlier ones.
func (tx *Tx) IssuePasswordToken(user User) (string, error) {
	if err := tx.cancelPasswordLinks(user.ID); err != nil {
		return "", err
	}
	return tx.issueToken(secret.GenerateToken(), Token{Purpose: PasswordToken, UserID: &user.ID}, user.PasswordLinkLifetime())
}

// PasswordLinkLifetime returns the lifetime of a link that sets this adult's password.
func (u User) PasswordLinkLifetime() time.Duration {
	if u.IsInvited() {
		return InvitationLifetime
	}
	return ResetLifetime
}

func (tx *Tx) cancelPasswordLinks(userID int64) error {
	return tx.db.Where("user_id = ? AND purpose = ?", userID, PasswordToken).Delete(&Token{}).Error
}

// IssueGuardianCodes returns, for each of pupils in order, a code that makes one adult their guardian. Earlier codes
// stay valid.
func (tx *Tx) IssueGuardianCodes(pupils []Pupil) ([]string, error) {
	if err := tx.db.Where("expires_at <= ?", tx.now()).Delete(&Token{}).Error; err != nil || len(pupils) == 0 {
		return nil, err
	}
	codes, tokens := make([]string, len(pupils)), make([]Token, len(pupils))
	for i := range pupils {
		codes[i] = secret.GenerateCode(guardianCodeLength)
		tokens[i] = Token{Hash: secret.ComputeDigest(codes[i]), Purpose: GuardianInviteToken, PupilID: &pupils[i].ID, ExpiresAt: tx.now().Add(GuardianInviteLifetime)}
	}
	return codes, tx.db.Create(&tokens).Error
}

// CountUnusedGuardianCodes counts a pupil's unexpired guardian codes.
func (tx *Tx) CountUnusedGuardianCodes(pupilID int64) (int, error) {
	return countRows(tx.selectUnexpiredTokens(GuardianInviteToken).Where("pupil_id = ?", pupilID))
}

// CancelGuardianCodes deletes a pupil's unused guardian codes and queued invitations.
func (tx *Tx) CancelGuardianCodes(pupilID int64) error {
	if err := tx.cancelPendingGuardianInvites(pupilID); err != nil {
		return err
	}
	return tx.db.Where("pupil_id = ? AND purpose = ?", pupilID, GuardianInviteToken).Delete(&Token{}).Error
}

func (tx *Tx) selectUnexpiredTokens(purpose TokenPurpose) *gorm.DB {
	return tx.db.Model(&Token{}).Where("purpose = ? AND expires_at > ?", purpose, tx.now())
}

// GetToken returns an unexpired token without consuming it.
func (tx *Tx) GetToken(purpose TokenPurpose, tokenText string) (Token, error) {
	return getRow[Token](tx.selectUnexpiredTokens(purpose).Where("hash = ?", secret.ComputeDigest(secret.Normalize(tokenText))))
}

// consumeToken deletes and returns an unexpired token. Of two concurrent writes that consume it, one gets ErrNotFound.
func (tx *Tx) consumeToken(purpose TokenPurpose, tokenText string) (Token, error) {
	token, err := tx.GetToken(purpose, tokenText)
	if err != nil {
		return token, err
	}
	return token, requireAffectedRow(tx.db.Delete(&token))
}

// DeleteToken deletes a token whose email was not delivered.
func (tx *Tx) DeleteToken(tokenText string) error {
	return tx.db.Where("hash = ?", secret.ComputeDigest(tokenText)).Delete(&Token{}).Error
}

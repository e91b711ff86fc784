package models

import (
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
	"foothold/internal/secret"
)

// EmailedResetLifetime is the lifetime of an emailed password reset link, and of a queued request for one.
const EmailedResetLifetime = time.Hour

// Mailbox is an adult's email settings and queued emails. Until Confirmed, only the confirmation email may be sent.
type Mailbox struct {
	UserID    int64  `gorm:"column:user_id;primaryKey;autoIncrement:false"`
	Email     string `gorm:"column:email"`
	Confirmed bool   `gorm:"column:confirmed"`
	// Rejected is set if the mail server rejected the latest email because Email does not exist.
	Rejected bool `gorm:"column:refused"`
	// IsConfirmationPending and ResetRequestedAt are set while the corresponding email is queued.
	IsConfirmationPending bool       `gorm:"column:link_owed"`
	ResetRequestedAt      *time.Time `gorm:"column:reset_asked_at"`
	IsWeeklyEnabled       bool       `gorm:"column:weekly"`
	// WeeklyAfter suppresses the weekly emails that are due at or before it.
	WeeklyAfter time.Time `gorm:"column:weekly_after"`
	// UnsubscribeToken is stored unhashed, since every weekly email includes it. It can only disable those emails.
	UnsubscribeToken string `gorm:"column:unsubscribe" json:"-"`
}

// selectMailboxes excludes mailboxes whose Email differs from their user's.
func (tx *Tx) selectMailboxes() *gorm.DB {
	return tx.db.Model(&Mailbox{}).Where("email = (SELECT email FROM users WHERE users.id = mailboxes.user_id)")
}

func (tx *Tx) selectMailbox(userID int64) *gorm.DB {
	return tx.selectMailboxes().Where("user_id = ?", userID)
}

// GetMailbox returns an adult's mailbox. It is not Confirmed if they have none yet.
func (tx *Tx) GetMailbox(user User) (Mailbox, error) {
	mailbox := Mailbox{Email: user.Email}
	err := tx.selectMailbox(user.ID).Find(&mailbox).Error
	return mailbox, err
}

// ListUsersWithoutMailbox lists the adults who have a password and no mailbox for their current address.
func (tx *Tx) ListUsersWithoutMailbox() ([]User, error) {
	return listRows[User](tx.db.Where("password_hash <> '' AND NOT EXISTS (SELECT 1 FROM mailboxes WHERE user_id = users.id AND mailboxes.email = users.email)"))
}

// EnsureMailbox creates a mailbox for the current address of user, unless one exists, and enqueues its confirmation
// email. IsWeeklyEnabled is preserved across a change of address.
func (tx *Tx) EnsureMailbox(user User) error {
	return tx.db.Clauses(clause.OnConflict{
		Columns:   []clause.Column{{Name: "user_id"}},
		DoUpdates: clause.AssignmentColumns([]string{"email", "confirmed", "refused", "link_owed", "reset_asked_at", "unsubscribe"}),
		Where:     clause.Where{Exprs: []clause.Expression{gorm.Expr("mailboxes.email <> excluded.email")}},
	}).Create(&Mailbox{UserID: user.ID, Email: user.Email, IsConfirmationPending: true, IsWeeklyEnabled: true, WeeklyAfter: tx.now(), UnsubscribeToken: secret.GenerateToken()}).Error
}

// invalidateOldAddress must be called before user.Email is saved. If it differs from the stored address, the links
// emailed to that address are invalidated. An account invitation is not emailed, so it stays valid.
func (tx *Tx) invalidateOldAddress(user User) error {
	changedUserID := tx.db.Model(&User{}).Select("id").Where("id = ? AND email <> ?", user.ID, user.Email)
	return runSteps(
		func() error {
			return tx.db.Where("user_id IN (?)", changedUserID).
				Where("purpose = ? OR user_id IN (SELECT id FROM users WHERE password_hash <> '')", ConfirmationToken).Delete(&Token{}).Error
		},
		func() error {
			return tx.db.Model(&Mailbox{}).Where("user_id IN (?)", changedUserID).Update("email", "").Error
		},
	)
}

// EnqueueConfirmationEmail queues the email that confirms an adult's address, unless it is confirmed.
func (tx *Tx) EnqueueConfirmationEmail(userID int64) error {
	return tx.selectMailbox(userID).Where("NOT confirmed").Update("link_owed", true).Error
}

// ListPendingConfirmationEmails lists the mailboxes with a queued confirmation email.
func (tx *Tx) ListPendingConfirmationEmails() ([]Mailbox, error) {
	return listRows[Mailbox](tx.selectMailboxes().Where("link_owed").Order("user_id"))
}

// DequeueConfirmationEmail returns a new token for the queued email, or ErrNotFound if another server has dequeued it.
func (tx *Tx) DequeueConfirmationEmail(mailbox Mailbox) (string, error) {
	if err := requireAffectedRow(tx.selectMailbox(mailbox.UserID).Where("link_owed AND email = ?", mailbox.Email).Update("link_owed", false)); err != nil {
		return "", err
	}
	return tx.issueToken(secret.GenerateToken(), Token{Purpose: ConfirmationToken, UserID: &mailbox.UserID}, InvitationLifetime)
}

// ValidateConfirmationToken returns ErrNotFound unless tokenText is unexpired and belongs to actor. The recipient at a
// mistyped address cannot sign in, and so cannot confirm it.
func (tx *Tx) ValidateConfirmationToken(actor Actor, tokenText string) error {
	token, err := tx.GetToken(ConfirmationToken, tokenText)
	if err == nil && *token.UserID != actor.UserID {
		return apperror.ErrNotFound
	}
	return err
}

// ConfirmAddress consumes the confirmation token of actor. Their first weekly email is the next one due.
func (tx *Tx) ConfirmAddress(actor Actor, tokenText string) error {
	return runSteps(
		func() error { return tx.ValidateConfirmationToken(actor, tokenText) },
		func() error {
			return requireAffectedRow(tx.db.Where("user_id = ? AND purpose = ?", actor.UserID, ConfirmationToken).Delete(&Token{}))
		},
		func() error {
			return requireAffectedRow(tx.selectMailbox(actor.UserID).Select("confirmed", "link_owed", "weekly_after").
				Updates(Mailbox{Confirmed: true, WeeklyAfter: tx.now()}))
		},
	)
}

// EnqueueResetEmail queues a password reset email if email is a confirmed address. Its result does not reveal whether
// it is.
func (tx *Tx) EnqueueResetEmail(email string, requestedAt time.Time) error {
	return tx.selectMailboxes().Where("confirmed AND email = ?", email).Update("reset_asked_at", requestedAt.UTC()).Error
}

// ListPendingResetEmails lists the mailboxes with a reset requested within EmailedResetLifetime.
func (tx *Tx) ListPendingResetEmails() ([]Mailbox, error) {
	return listRows[Mailbox](tx.selectMailboxes().Where("reset_asked_at > ?", tx.now().Add(-EmailedResetLifetime)).Order("reset_asked_at"))
}

// DequeueResetEmail returns a new token for the queued email, or ErrNotFound if another server has dequeued it. Earlier
// tokens stay valid; otherwise anyone could invalidate them by requesting a reset.
func (tx *Tx) DequeueResetEmail(mailbox Mailbox) (string, error) {
	pending := tx.selectMailbox(mailbox.UserID).Where("reset_asked_at IS NOT NULL AND email = ?", mailbox.Email)
	if err := requireAffectedRow(pending.Update("reset_asked_at", nil)); err != nil {
		return "", err
	}
	return tx.issueToken(secret.GenerateToken(), Token{Purpose: PasswordToken, UserID: &mailbox.UserID}, EmailedResetLifetime)
}

// SetMailboxRejected sets Rejected, unless the adult's address has changed since mailbox was read.
func (tx *Tx) SetMailboxRejected(mailbox Mailbox, isRejected bool) error {
	return tx.selectMailbox(mailbox.UserID).Where("email = ?", mailbox.Email).Update("refused", isRejected).Error
}

// SetWeeklyEmailEnabled enables or disables an adult's weekly email.
func (tx *Tx) SetWeeklyEmailEnabled(userID int64, isEnabled bool) error {
	return requireAffectedRow(tx.selectMailbox(userID).Update("weekly", isEnabled))
}

// GetUserByUnsubscribeToken returns the adult whose mailbox has token.
func (tx *Tx) GetUserByUnsubscribeToken(token string) (User, error) {
	return getRow[User](tx.db.Where("id IN (?)", tx.selectMailboxes().Select("user_id").Where("unsubscribe = ?", secret.Normalize(token))))
}

// selectPendingWeeklyEmails ignores a weekly_after more than two weeks after dueAt, which only an incorrect clock can
// have written.
func (tx *Tx) selectPendingWeeklyEmails(dueAt time.Time) *gorm.DB {
	return tx.selectMailboxes().Where("confirmed AND weekly AND weekly_after NOT BETWEEN ? AND ? AND user_id IN (SELECT user_id FROM guardians)",
		dueAt.UTC(), dueAt.UTC().AddDate(0, 0, 14))
}

// ListPendingWeeklyEmails lists the guardians' mailboxes that have not been sent the email due at dueAt.
func (tx *Tx) ListPendingWeeklyEmails(dueAt time.Time) ([]Mailbox, error) {
	return listRows[Mailbox](tx.selectPendingWeeklyEmails(dueAt).Order("user_id"))
}

// DequeueWeeklyEmail marks the email due at dueAt as handled, or returns ErrNotFound if it is not pending. It sets
// WeeklyAfter three days past dueAt, so that changing the school's time zone cannot make the same week due again.
func (tx *Tx) DequeueWeeklyEmail(mailbox Mailbox, dueAt time.Time) error {
	return requireAffectedRow(tx.selectPendingWeeklyEmails(dueAt).Where("user_id = ? AND email = ?", mailbox.UserID, mailbox.Email).
		Update("weekly_after", dueAt.UTC().AddDate(0, 0, 3)))
}

// RequeueWeeklyEmail undoes DequeueWeeklyEmail. mailbox is the value read before that call.
func (tx *Tx) RequeueWeeklyEmail(mailbox Mailbox) error {
	return tx.selectMailbox(mailbox.UserID).Update("weekly_after", mailbox.WeeklyAfter.UTC()).Error
}

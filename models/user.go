package models

import (
	"context"
	"strings"
	"time"

	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
	"foothold/internal/locale"
)

// User is an adult with an account.
type User struct {
	ID           int64              `gorm:"column:id"`
	Name         string             `gorm:"column:name"`
	Email        string             `gorm:"column:email"` // unverified unless the user's Mailbox is Confirmed
	Role         Role               `gorm:"column:role"`
	IsLeader     bool               `gorm:"column:leader"`                 // only with RoleTeacher
	PasswordHash string             `gorm:"column:password_hash" json:"-"` // empty until an invitation is accepted
	CreatedAt    time.Time          `gorm:"column:created_at"`
	Language     LanguagePreference `gorm:"embedded"`
}

// Actor returns the user as an Actor.
func (u User) Actor() Actor {
	return Actor{Role: u.Role, IsLeader: u.IsLeader, Name: u.Name, UserID: u.ID, Language: u.Language}
}

// LeaderRoleName is the RoleName of a teacher with IsLeader.
const LeaderRoleName = "leader"

// RoleName returns Role, or LeaderRoleName, as forms and the audit log name it.
func (u User) RoleName() string {
	if u.IsLeader {
		return LeaderRoleName
	}
	return string(u.Role)
}

// SetRoleName sets Role and IsLeader from a value of RoleName.
func (u *User) SetRoleName(name string) {
	if u.Role, u.IsLeader = Role(name), name == LeaderRoleName; u.IsLeader {
		u.Role = RoleTeacher
	}
}

// IsInvited reports whether the user has yet to choose a password.
func (u User) IsInvited() bool { return u.PasswordHash == "" }

func (u *User) normalize() (err error) {
	if u.Name, err = normalizeUserName(u.Name); err != nil {
		return err
	}
	if u.Email, err = NormalizeEmail(u.Email); err != nil {
		return err
	}
	u.IsLeader = u.IsLeader && u.Role == RoleTeacher
	if !u.Actor().IsAdult() {
		return apperror.Invalid("role", "Choose a role.")
	}
	return nil
}

func newEmailConflictError(email string) error {
	return apperror.NewTranslatable(apperror.ErrConflict, "email", func(ctx context.Context) string {
		return locale.Format(ctx, "There is already an account for {{.Address}}.", locale.Args{Address: email})
	})
}

// CreateUser adds an adult and sets their ID.
func (tx *Tx) CreateUser(user *User) error {
	if err := user.normalize(); err != nil {
		return err
	}
	result := tx.db.Clauses(clause.OnConflict{DoNothing: true}).Create(user)
	if result.Error != nil {
		return result.Error
	}
	if result.RowsAffected == 0 {
		return newEmailConflictError(user.Email)
	}
	return tx.addFamilyGuardians()
}

// GetUser returns an adult.
func (tx *Tx) GetUser(id int64) (User, error) { return getRow[User](tx.db.Where("id = ?", id)) }

// GetUserByEmail returns the adult whose address is input, ignoring case.
func (tx *Tx) GetUserByEmail(input string) (User, error) {
	email, err := NormalizeEmail(input)
	if err != nil {
		return User{}, apperror.ErrNotFound
	}
	return getRow[User](tx.db.Where("email = ?", email))
}

// ListUsers lists the adults with any of the roles, by name.
func (tx *Tx) ListUsers(roles ...Role) ([]User, error) {
	return listByName[User](tx.db.Where("role IN ?", roles))
}

// SearchParents lists up to limit parents whose name or email contains the text, by name.
func (tx *Tx) SearchParents(text string, limit int) ([]User, error) {
	escaper := strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`, "\x00", "")
	pattern := "%" + escaper.Replace(strings.TrimSpace(strings.ToValidUTF8(text, ""))) + "%"
	parents, err := listByName[User](tx.db.Where("role = ? AND lower(name || ' ' || email) LIKE lower(?) ESCAPE '!'", RoleParent, pattern))
	return parents[:min(limit, len(parents))], err
}

// UpdateUser saves an adult's name, email and role.
func (tx *Tx) UpdateUser(user User) error {
	if err := user.normalize(); err != nil {
		return err
	}
	if err := tx.lockSchool(); err != nil {
		return err
	}
	if other, err := tx.GetUserByEmail(user.Email); err == nil && other.ID != user.ID {
		return newEmailConflictError(user.Email)
	}
	if err := tx.invalidateOldAddress(user); err != nil {
		return err
	}
	if err := requireAffectedRow(tx.db.Model(&user).Select("name", "email", "role", "leader").Updates(user)); err != nil {
		return err
	}
	if user.Role == RoleParent {
		if err := tx.db.Where("user_id = ?", user.ID).Delete(&classTeacher{}).Error; err != nil {
			return err
		}
	}
	if err := tx.addFamilyGuardians(); err != nil {
		return err
	}
	return tx.requireActiveAdmin()
}

// RenameUser saves an adult's name.
func (tx *Tx) RenameUser(id int64, input string) error {
	name, err := normalizeUserName(input)
	if err != nil {
		return err
	}
	return requireAffectedRow(tx.db.Model(&User{}).Where("id = ?", id).Update("name", name))
}

// SetPassword saves the password hash of user, and deletes their reset links, login sessions and throttle.
func (tx *Tx) SetPassword(user User, hash string) error {
	return runSteps(
		func() error { return requireAffectedRow(tx.db.Model(&user).Update("password_hash", hash)) },
		func() error { return tx.cancelPasswordLinks(user.ID) },
		func() error { return tx.DeleteOtherLoginSessions(user.Actor()) },
		func() error { return tx.clearThrottle(FormatAdultThrottleSubject(user.Email)) },
	)
}

// DeleteUser deletes an adult's account. Their classes and pupils are kept.
func (tx *Tx) DeleteUser(id int64) error {
	if err := tx.lockSchool(); err != nil {
		return err
	}
	if err := requireAffectedRow(tx.db.Where("id = ?", id).Delete(&User{})); err != nil {
		return err
	}
	return tx.requireActiveAdmin()
}

func (tx *Tx) requireActiveAdmin() error {
	adminCount, err := countRows(tx.db.Model(&User{}).Where("role = ? AND password_hash <> ''", RoleAdmin))
	if err != nil {
		return err
	}
	if adminCount == 0 {
		return apperror.Conflict("", "Foothold needs at least one admin who can sign in. Make someone else an admin first.")
	}
	return nil
}

// FormatAdultThrottleSubject returns the throttle subject for email as typed.
func FormatAdultThrottleSubject(email string) string {
	return "adult " + strings.ToLower(strings.TrimSpace(email))
}

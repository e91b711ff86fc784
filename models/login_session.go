package models

import (
	"time"

	"foothold/internal/secret"
)

// LoginSession is one signed-in browser. The browser holds the token, and the row only its hash.
type LoginSession struct {
	ID        int64     `gorm:"column:id"`
	TokenHash string    `gorm:"column:token_hash" json:"-"`
	UserID    *int64    `gorm:"column:user_id"`
	PupilID   *int64    `gorm:"column:pupil_id"`
	Device    string    `gorm:"column:device"` // such as "Safari on iPad"
	CreatedAt time.Time `gorm:"column:created_at"`
	ExpiresAt time.Time `gorm:"column:expires_at"`
}

// CreateLoginSession signs in an adult or a pupil, and returns the token for their cookie.
func (tx *Tx) CreateLoginSession(actor Actor, device string, lifetime time.Duration) (string, error) {
	if err := tx.db.Where("expires_at <= ?", tx.now()).Delete(&LoginSession{}).Error; err != nil {
		return "", err
	}
	token := secret.GenerateToken()
	loginSession := LoginSession{TokenHash: secret.ComputeDigest(token), Device: device, ExpiresAt: tx.now().Add(lifetime)}
	if actor.Role == RolePupil {
		loginSession.PupilID = &actor.PupilID
	} else {
		loginSession.UserID = &actor.UserID
	}
	return token, tx.db.Create(&loginSession).Error
}

// maxSessionClockSkew is how far in the future a login session's CreatedAt may be. One that was created while the clock
// was further ahead would otherwise exceed its lifetime.
const maxSessionClockSkew = time.Hour

const actorSQL = `SELECT s.id, s.created_at, s.expires_at, coalesce(u.role, 'pupil'), coalesce(u.name, p.given_name), coalesce(u.id, 0),
	EXISTS (SELECT 1 FROM guardians WHERE user_id = u.id), coalesce(p.id, 0), coalesce(p.class_id, 0), coalesce(p.year, 0),
	coalesce(p.read_aloud, FALSE), coalesce(p.larger_text, FALSE), coalesce(p.fewer_words, FALSE),
	coalesce(u.chosen_language, ''), coalesce(u.browser_language, ''), coalesce(u.leader, FALSE)
	FROM sessions s
	LEFT JOIN users u ON u.id = s.user_id
	LEFT JOIN pupils p ON p.id = s.pupil_id
	LEFT JOIN classes c ON c.id = p.class_id
	WHERE s.token_hash = ? AND s.expires_at > ? AND s.created_at < ? AND (p.id IS NULL OR NOT (p.archived OR c.archived))`

// GetActor returns the actor whose login session has token, and that session's ID, CreatedAt and ExpiresAt. It runs on
// every request, so it is one Raw statement, scanned without reflection.
func (tx *Tx) GetActor(token string) (actor Actor, loginSession LoginSession, err error) {
	err = scanRow(tx.db.Raw(actorSQL, secret.ComputeDigest(token), tx.now(), tx.now().Add(maxSessionClockSkew)),
		&loginSession.ID, &loginSession.CreatedAt, &loginSession.ExpiresAt, &actor.Role, &actor.Name, &actor.UserID, &actor.IsGuardian, &actor.PupilID, &actor.ClassID, &actor.Year,
		&actor.Reading.IsReadAloud, &actor.Reading.HasLargerText, &actor.Reading.HasFewerWords, &actor.Language.Chosen, &actor.Language.Browser, &actor.IsLeader)
	actor.LoginSessionID = loginSession.ID
	return actor, loginSession, err
}

// ExtendLoginSession sets the expiry of the login session with this id.
func (tx *Tx) ExtendLoginSession(id int64, expiresAt time.Time) error {
	return tx.db.Model(&LoginSession{}).Where("id = ?", id).Update("expires_at", expiresAt.UTC()).Error
}

// ListLoginSessions lists the unexpired login sessions of actor, who is an adult, newest first.
func (tx *Tx) ListLoginSessions(actor Actor) ([]LoginSession, error) {
	return listRows[LoginSession](tx.db.Where("user_id = ? AND expires_at > ?", actor.UserID, tx.now()).Order("id DESC"))
}

// DeleteLoginSession deletes the login session with this id, if it belongs to actor.
func (tx *Tx) DeleteLoginSession(actor Actor, id int64) error {
	return tx.db.Where("id = ? AND (user_id = ? OR pupil_id = ?)", id, actor.UserID, actor.PupilID).Delete(&LoginSession{}).Error
}

// DeleteOtherLoginSessions deletes an adult's login sessions except actor.LoginSessionID.
func (tx *Tx) DeleteOtherLoginSessions(actor Actor) error {
	return tx.db.Where("user_id = ? AND id <> ?", actor.UserID, actor.LoginSessionID).Delete(&LoginSession{}).Error
}

func (tx *Tx) signOutPupil(pupilID int64) error {
	return tx.db.Where("pupil_id = ?", pupilID).Delete(&LoginSession{}).Error
}

package models

import (
	"time"

	"gorm.io/gorm"
)

// GuardianInviteState is the delivery state of a GuardianInviteEmail. It is empty until a teacher enqueues the email.
type GuardianInviteState string

// The states.
const (
	GuardianInvitePending  GuardianInviteState = "waiting"
	GuardianInviteSent     GuardianInviteState = "sent"
	GuardianInviteRejected GuardianInviteState = "refused"
)

// GuardianInviteEmail is a guardian invitation, which pages call a parent letter, for a GuardianContact.
type GuardianInviteEmail struct {
	PupilID     int64               `gorm:"column:pupil_id;primaryKey;autoIncrement:false"`
	Email       string              `gorm:"column:email;primaryKey"`
	TeacherName string              `gorm:"column:teacher"` // who enqueued it
	State       GuardianInviteState `gorm:"column:state"`
	RequestedAt *time.Time          `gorm:"column:asked_at"`

	GivenName    string `gorm:"column:given_name;->"`
	FamilyName   string `gorm:"column:family_name;->"`
	Label        string `gorm:"column:label;->"`
	HomeLanguage string `gorm:"column:home_language;->"`
	// HasRevokedGuardian is set if any guardian of the pupil has been revoked. Email may be another address of that
	// adult.
	HasRevokedGuardian bool `gorm:"column:revoked;->"`
}

// Pupil returns the ID, names and home language of the invitation's pupil.
func (e GuardianInviteEmail) Pupil() Pupil {
	return Pupil{ID: e.PupilID, GivenName: e.GivenName, FamilyName: e.FamilyName, Label: e.Label, HomeLanguage: e.HomeLanguage}
}

// joinGuardianInviteEmails joins pupils to their contacts. It excludes archived pupils, and addresses that belong to a
// guardian of the pupil.
func joinGuardianInviteEmails(pupils *gorm.DB) *gorm.DB {
	return pupils.Joins("JOIN guardian_invitations i ON i.pupil_id = pupils.id").
		Joins("LEFT JOIN letter_emails l ON l.pupil_id = i.pupil_id AND l.email = i.email").
		Select(`i.pupil_id, i.email, coalesce(l.teacher, '') AS teacher, coalesce(l.state, '') AS state, l.asked_at,
			pupils.given_name, pupils.family_name, pupils.label, pupils.home_language,
			EXISTS (SELECT 1 FROM revoked_guardians r WHERE r.pupil_id = pupils.id) AS revoked`).
		Where(`NOT pupils.archived AND NOT EXISTS (
			SELECT 1 FROM guardians g JOIN users u ON u.id = g.user_id WHERE g.pupil_id = pupils.id AND u.email = i.email)`).
		Order("pupils.id, i.email")
}

// ListGuardianInviteEmails lists the invitations that could be emailed for a class that actor teaches.
func (tx *Tx) ListGuardianInviteEmails(actor Actor, classID int64) ([]GuardianInviteEmail, error) {
	invites, err := listRows[GuardianInviteEmail](joinGuardianInviteEmails(tx.selectPupils(actor, IsTeacher)).Where("pupils.class_id = ?", classID))
	sortByName(invites)
	return invites, err
}

// EnqueueGuardianInvites marks invites as pending, in the name of teacher.
func (tx *Tx) EnqueueGuardianInvites(teacher Actor, invites []GuardianInviteEmail) error {
	now := tx.now()
	for i := range invites {
		invites[i].TeacherName, invites[i].State, invites[i].RequestedAt = teacher.Name, GuardianInvitePending, &now
	}
	return upsertRows(tx, invites)
}

// ListPendingGuardianInvites lists the invitations that are queued for sending.
func (tx *Tx) ListPendingGuardianInvites() ([]GuardianInviteEmail, error) {
	return listRows[GuardianInviteEmail](joinGuardianInviteEmails(tx.db.Model(&Pupil{})).Where("l.state = ?", GuardianInvitePending))
}

func (tx *Tx) selectGuardianInviteEmail(invite GuardianInviteEmail) *gorm.DB {
	return tx.db.Model(&GuardianInviteEmail{}).Where("pupil_id = ? AND email = ?", invite.PupilID, invite.Email)
}

// DequeueGuardianInvite marks invite as sent and returns a new code for it. It returns ErrNotFound if invite is not
// pending.
func (tx *Tx) DequeueGuardianInvite(invite GuardianInviteEmail) (string, error) {
	if err := requireAffectedRow(tx.selectGuardianInviteEmail(invite).Where("state = ?", GuardianInvitePending).Update("state", GuardianInviteSent)); err != nil {
		return "", err
	}
	codes, err := tx.IssueGuardianCodes([]Pupil{{ID: invite.PupilID}})
	if err != nil {
		return "", err
	}
	return codes[0], nil
}

// SetGuardianInviteState sets the state of invite, after a failed delivery.
func (tx *Tx) SetGuardianInviteState(invite GuardianInviteEmail, state GuardianInviteState) error {
	return tx.selectGuardianInviteEmail(invite).Update("state", state).Error
}

// cancelPendingGuardianInvites deletes a pupil's queued invitations.
func (tx *Tx) cancelPendingGuardianInvites(pupilID int64) error {
	return tx.db.Where("pupil_id = ? AND state = ?", pupilID, GuardianInvitePending).Delete(&GuardianInviteEmail{}).Error
}

package roster

import (
	"errors"
	"fmt"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/english"
	"foothold/internal/locale"
	"foothold/models"
)

// InviteRecipients is the current pupils of a class, for whom guardian invites can be printed, and the invites that can
// be emailed.
type InviteRecipients struct {
	Class          models.Class
	Pupils         []models.Pupil
	GuardianCounts map[int64]int              // by pupil ID
	Languages      map[int64]*locale.Language // by pupil ID
	Emails         []models.GuardianInviteEmail
}

// LoadInviteRecipients returns the recipients in a class that actor teaches. Emails is empty unless canEmail is set.
func LoadInviteRecipients(tx *models.Tx, actor models.Actor, class models.Class, canEmail bool) (InviteRecipients, error) {
	pupils, errPupils := tx.ListClassPupils(actor, class.ID)
	guardianCounts, errGuardians := tx.CountGuardiansByPupil(class.ID)
	languages, errLanguages := tx.LoadFamilyLanguages(pupils)
	recipients := InviteRecipients{Class: class, Pupils: pupils, GuardianCounts: guardianCounts, Languages: languages}
	var errEmails error
	if canEmail {
		recipients.Emails, errEmails = tx.ListGuardianInviteEmails(actor, class.ID)
	}
	return recipients, errors.Join(errPupils, errGuardians, errLanguages, errEmails)
}

// InviteBatch is the guardian invites that were issued together. Only hashes of Codes are stored.
type InviteBatch struct {
	Class     models.Class
	Pupils    []models.Pupil
	Codes     []string                   // one for each of Pupils
	Languages map[int64]*locale.Language // by pupil ID
}

// IssueInvites issues a guardian code for each of pupilIDs who is a current pupil of class, and saves choices.
func IssueInvites(tx *models.Tx, actor models.Actor, class models.Class, pupilIDs []int64, choices LanguageChoices) (InviteBatch, error) {
	pupils, err := tx.ListClassPupils(actor, class.ID)
	if err != nil {
		return InviteBatch{}, err
	}
	languages, err := saveLanguageChoices(tx, actor, pupils, pupilIDs, choices)
	if err != nil {
		return InviteBatch{}, err
	}
	if pupils = filterPupilsByID(pupils, pupilIDs); len(pupils) == 0 {
		return InviteBatch{}, apperror.Invalid("pupil", "Tick at least one child.")
	}
	codes, err := tx.IssueGuardianCodes(pupils)
	if err != nil {
		return InviteBatch{}, err
	}
	return InviteBatch{Class: class, Pupils: pupils, Codes: codes, Languages: languages},
		tx.RecordAudit(actor, "Made %s for %s", english.FormatCount(len(pupils), "parent letter"), class.Name)
}

// FormatInviteKey returns the value that identifies invite to EnqueueInvites.
func FormatInviteKey(invite models.GuardianInviteEmail) string {
	return fmt.Sprintf("%d %s", invite.PupilID, invite.Email)
}

// EnqueueInvites queues the emails of class whose FormatInviteKey is in keys, and saves choices. It ignores other
// keys, so that email goes only to addresses that a roster gave for class.
func EnqueueInvites(tx *models.Tx, actor models.Actor, class models.Class, keys []string, choices LanguageChoices) (inviteCount int, err error) {
	invites, err := tx.ListGuardianInviteEmails(actor, class.ID)
	if err != nil {
		return 0, err
	}
	invites = slices.DeleteFunc(invites, func(invite models.GuardianInviteEmail) bool { return !slices.Contains(keys, FormatInviteKey(invite)) })
	if len(invites) == 0 {
		return 0, apperror.Invalid("letter", "Tick at least one address.")
	}
	pupils, err := tx.ListClassPupils(actor, class.ID)
	if err != nil {
		return 0, err
	}
	var pupilIDs []int64
	for _, invite := range invites {
		pupilIDs = append(pupilIDs, invite.PupilID)
	}
	if _, err := saveLanguageChoices(tx, actor, pupils, pupilIDs, choices); err != nil {
		return 0, err
	}
	if err := tx.EnqueueGuardianInvites(actor, invites); err != nil {
		return 0, err
	}
	return len(invites), tx.RecordAudit(actor, "Emailed %s for %s", english.FormatCount(len(invites), "parent letter"), class.Name)
}

package models

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"gorm.io/gorm"

	"foothold/internal/apperror"
)

// Audit entries are kept after an erasure, and a guardian's name would identify the erased pupil.
const (
	redactedGuardian = "A guardian"
	redactedParent   = "an erased parent"
	// These are the entries about a pupil that say who their guardians are.
	becameGuardianPattern = "Became a guardian%"
	endedAccessAction     = "Ended a guardian’s access"
)

// accountActionPattern matches the entries that name an account. The group that matches is the name.
var accountActionPattern = regexp.MustCompile(`^(?:Invited (.+) \(parent\)|Changed the role of (.+) from \w+ to \w+|` +
	`(?:Changed the account of|Removed the account of|Reset the password of|Made a password link for) (.+))$`)

// redactGuardians removes the names of present and past guardians from the entries about pupilID.
// The names of those whose accounts no longer exist are removed from all entries. guardians are
// the pupil's guardians from before the erasure.
func (tx *Tx) redactGuardians(pupilID int64, guardians []User) error {
	selectPupilEntries := func() *gorm.DB { return tx.db.Model(&AuditEntry{}).Where("pupil_id = ?", pupilID) }
	guardianEntries, err := listRows[AuditEntry](selectPupilEntries().Where("actor_id <> 0 AND action LIKE ?", becameGuardianPattern))
	if err != nil {
		return err
	}
	for _, entry := range guardianEntries {
		guardians = append(guardians, User{ID: entry.ActorID, Name: entry.ActorName})
	}
	for _, guardian := range guardians {
		if _, err = tx.GetUser(guardian.ID); errors.Is(err, apperror.ErrNotFound) {
			err = tx.redactDeletedAccount(guardian)
		} else if err == nil {
			err = redactActor(selectPupilEntries(), guardian.ID)
		}
		if err != nil {
			return err
		}
	}
	return selectPupilEntries().Where("action LIKE ?", endedAccessAction+":%").Update("action", endedAccessAction).Error
}

func redactActor(entries *gorm.DB, actorID int64) error {
	return entries.Where("actor_id = ?", actorID).Select("actor_id", "actor_name").Updates(AuditEntry{ActorName: redactedGuardian}).Error
}

// redactDeletedAccount removes each name that account has acted under from all entries.
func (tx *Tx) redactDeletedAccount(account User) error {
	var names []string
	if err := tx.db.Model(&AuditEntry{}).Where("actor_id = ?", account.ID).Distinct().Pluck("actor_name", &names).Error; err != nil {
		return err
	}
	for _, name := range append(names, account.Name) {
		// An underscore or a percent sign in name only widens the search.
		entries, err := listRows[AuditEntry](tx.db.Where("pupil_id = 0 AND action LIKE ? ESCAPE '!'", "%"+strings.ReplaceAll(name, "!", "!!")+"%"))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if err := tx.db.Model(&entry).Update("action", redactAccountName(entry.Action, name)).Error; err != nil {
				return err
			}
		}
	}
	return redactActor(tx.db.Model(&AuditEntry{}), account.ID)
}

// redactAccountName replaces name in action where it is the name of an account, and nowhere else.
func redactAccountName(action, name string) string {
	for group := range slices.Chunk(accountActionPattern.FindStringSubmatchIndex(action), 2) {
		if start, end := group[0], group[1]; start > 0 && action[start:end] == name {
			return action[:start] + redactedParent + action[end:]
		}
	}
	return action
}

// redactEarlierErasures applies redactGuardians to the pupils whom an earlier release erased.
func (tx *Tx) redactEarlierErasures() error {
	var pupilIDs []int64
	err := tx.db.Model(&AuditEntry{}).Where("pupil_id > 0 AND pupil_id NOT IN (SELECT id FROM pupils)").
		Where("actor_id <> 0 AND action LIKE ? OR action LIKE ?", becameGuardianPattern, endedAccessAction+":%").
		Distinct().Pluck("pupil_id", &pupilIDs).Error
	if err != nil {
		return err
	}
	for _, pupilID := range pupilIDs {
		if err := tx.redactGuardians(pupilID, nil); err != nil {
			return err
		}
	}
	return nil
}

package models

import "time"

type guardian struct {
	PupilID   int64     `gorm:"column:pupil_id"`
	UserID    int64     `gorm:"column:user_id"`
	CreatedAt time.Time `gorm:"column:created_at"`
}

// GuardianContact is a guardian's email address from a roster. It grants no access, since it is unverified: the
// guardian must redeem a code.
type GuardianContact struct {
	PupilID int64  `gorm:"column:pupil_id"`
	Email   string `gorm:"column:email"`
}

// AddGuardian makes userID a guardian of pupilID. It is idempotent.
func (tx *Tx) AddGuardian(pupilID, userID int64) error {
	return insertMissingRows(tx, guardian{PupilID: pupilID, UserID: userID})
}

// RevokeGuardian ends an adult's access to a pupil, and deletes what could restore it: the pupil's unused guardian
// codes, the GuardianContact for the adult's address, and the pupil's login sessions, which may be on the adult's
// devices.
func (tx *Tx) RevokeGuardian(pupilID, userID int64) error {
	return runSteps(
		func() error {
			return requireAffectedRow(tx.db.Where("pupil_id = ? AND user_id = ?", pupilID, userID).Delete(&guardian{}))
		},
		func() error { return tx.CancelGuardianCodes(pupilID) },
		func() error { return tx.recordRevokedGuardian(pupilID, userID) },
		func() error {
			return tx.db.Where("pupil_id = ? AND email IN (SELECT email FROM users WHERE id = ?)", pupilID, userID).
				Delete(&GuardianContact{}).Error
		},
		func() error { return tx.signOutPupil(pupilID) },
	)
}

// ListGuardians lists a pupil's guardians by name.
func (tx *Tx) ListGuardians(pupilID int64) ([]User, error) {
	return listByName[User](tx.db.Where("id IN (SELECT user_id FROM guardians WHERE pupil_id = ?)", pupilID))
}

// CountGuardiansByPupil maps each pupil of a class to their number of guardians.
func (tx *Tx) CountGuardiansByPupil(classID int64) (map[int64]int, error) {
	links, err := listRows[guardian](tx.db.Where("pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)", classID))
	counts := make(map[int64]int, len(links))
	for _, link := range links {
		counts[link.PupilID]++
	}
	return counts, err
}

// addFamilyGuardians makes a family's admins the guardians of all its pupils. In a school it does nothing.
func (tx *Tx) addFamilyGuardians() error {
	if school, err := tx.GetSchool(); err != nil || !school.IsFamily() {
		return err
	}
	return tx.db.Exec(`INSERT INTO guardians (pupil_id, user_id, created_at)
		SELECT pupils.id, users.id, pupils.created_at FROM pupils, users WHERE users.role = ?
		ON CONFLICT DO NOTHING`, RoleAdmin).Error
}

// AddGuardianContacts normalises and inserts contacts, skipping those that exist.
func (tx *Tx) AddGuardianContacts(contacts []GuardianContact) (err error) {
	for i := range contacts {
		if contacts[i].Email, err = NormalizeEmail(contacts[i].Email); err != nil {
			return err
		}
	}
	return insertMissingRows(tx, contacts...)
}

// ListGuardianContacts lists the contacts of the pupils whom actor teaches.
func (tx *Tx) ListGuardianContacts(actor Actor) ([]GuardianContact, error) {
	return listRows[GuardianContact](tx.db.Where("pupil_id IN (?)", tx.selectPupils(actor, IsTeacher).Select("pupils.id")).Order("pupil_id, email"))
}

// RedeemGuardianCode consumes the code from a guardian invitation, makes adult a guardian of its pupil, and returns
// that pupil.
func (tx *Tx) RedeemGuardianCode(code string, adult User) (Pupil, error) {
	token, err := tx.consumeToken(GuardianInviteToken, code)
	if err != nil {
		return Pupil{}, err
	}
	if err := tx.AddGuardian(*token.PupilID, adult.ID); err != nil {
		return Pupil{}, err
	}
	if err := tx.RecordPupilAudit(adult.Actor(), *token.PupilID, "Became a guardian with a letter’s code"); err != nil {
		return Pupil{}, err
	}
	return tx.GetPupil(adult.Actor(), IsGuardian, *token.PupilID)
}

// ListRevokedGuardianContacts lists the contacts that a roster import must not add again.
func (tx *Tx) ListRevokedGuardianContacts() ([]GuardianContact, error) {
	return listRows[GuardianContact](tx.db.Table("revoked_guardians"))
}

// recordRevokedGuardian adds the address of userID to the revoked contacts of pupilID.
func (tx *Tx) recordRevokedGuardian(pupilID, userID int64) error {
	return tx.db.Exec(`INSERT INTO revoked_guardians (pupil_id, email)
		SELECT pupils.id, users.email FROM pupils, users WHERE pupils.id = ? AND users.id = ? ON CONFLICT DO NOTHING`, pupilID, userID).Error
}

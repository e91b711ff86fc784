package models

import (
	"slices"
	"strings"
	"unicode"
)

// LinkByCard calls ValidateCardLink, and then links identity to pupil, whose card the caller has verified.
func (tx *Tx) LinkByCard(pupil Pupil, identity PupilIdentity, holderName, holderEmail string) error {
	return runSteps(
		func() error { return tx.ValidateCardLink(pupil, identity, holderName, holderEmail) },
		func() error { return tx.LinkPupilIdentity(identity) },
		func() error { return tx.markSchoolEmailUsed(pupil.ID, holderEmail) },
		func() error { return tx.RecordPupilAudit(pupil.Actor(), pupil.ID, "Linked an account with their card") },
	)
}

// ValidateCardLink is ValidatePupilIdentity, and also returns a conflict if the account's holderEmail is an adult's or
// another pupil's, or its holderName is a classmate's. Neither needs to be verified, since they can only prevent a link.
func (tx *Tx) ValidateCardLink(pupil Pupil, identity PupilIdentity, holderName, holderEmail string) error {
	if err := tx.validateAccountHolder(pupil, holderName, holderEmail); err != nil {
		return err
	}
	return tx.ValidatePupilIdentity(identity)
}

func (tx *Tx) validateAccountHolder(pupil Pupil, holderName, holderEmail string) error {
	owners, err := tx.listSchoolEmailOwners(holderEmail)
	switch {
	case err != nil || slices.Contains(ListPupilIDs(owners), pupil.ID):
		return err
	case len(owners) > 0:
		return ErrOtherPupilsAccount
	}
	_, err = tx.GetUserByEmail(holderEmail)
	if err := requireNoRow(err, ErrStaffAccount); err != nil || pupil.MatchesAccountName(holderName) {
		return err
	}
	classmates, err := listRows[Pupil](tx.selectActivePupils().Where("pupils.class_id = ?", pupil.ClassID))
	if slices.ContainsFunc(classmates, func(classmate Pupil) bool {
		return classmate.FamilyName != "" && classmate.MatchesAccountName(holderName)
	}) {
		return ErrOtherPupilsAccount
	}
	return err
}

// MatchesAccountName reports whether accountName has the pupil's first name, and another word that starts with their
// family name or its initial, if they have one. Case, accents and word order are ignored.
func (p Pupil) MatchesAccountName(accountName string) bool {
	words := strings.FieldsFunc(accountName, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	index := slices.IndexFunc(words, p.HasFirstName)
	if index < 0 {
		return false
	}
	familyName := normalizeSignInName(p.FamilyName)
	return familyName == "" || slices.ContainsFunc(slices.Delete(words, index, index+1), func(word string) bool {
		word = normalizeSignInName(word)
		return word == familyName || len([]rune(familyName)) == 1 && strings.HasPrefix(word, familyName)
	})
}

package models

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"

	"foothold/internal/apperror"
	"foothold/internal/secret"
)

// formatPupilThrottleSubject returns the throttle subject for classCode and name as typed. It is the same whether or
// not they exist, so that throttling does not reveal which do.
func formatPupilThrottleSubject(classCode, name string) string {
	return "pupil " + secret.Normalize(classCode) + " " + normalizeSignInName(name)
}

// HasFirstName reports whether name starts with the same word as the pupil's given name, ignoring case and accents.
func (p Pupil) HasFirstName(name string) bool {
	return normalizeSignInName(p.GivenName) == normalizeSignInName(name)
}

// selectActivePupils selects the pupils who may sign in.
func (tx *Tx) selectActivePupils() *gorm.DB {
	return tx.db.Model(&Pupil{}).Joins("JOIN classes ON classes.id = pupils.class_id").
		Where("NOT pupils.archived AND NOT classes.archived")
}

// SignInAccount is the pupils that match a typed class code and name. There may be none.
type SignInAccount struct {
	// ThrottleSubject is the subject under which sign-in attempts are counted.
	ThrottleSubject string
	candidates      []Pupil
}

// GetSignInAccount looks up a typed class code and name. Classmates with the same first name share an account. Each
// also has a separate account under their complete Name, which another's failed attempts never throttle.
func (tx *Tx) GetSignInAccount(classCode, name string) (SignInAccount, error) {
	classmates, err := listRows[Pupil](tx.selectActivePupils().Where("classes.code = ?", secret.Normalize(classCode)))
	normalizedName := normalizePupilName(name)
	candidates := slices.DeleteFunc(classmates, func(pupil Pupil) bool { return !pupil.HasFirstName(name) })
	isGivenName := slices.ContainsFunc(candidates, func(pupil Pupil) bool { return normalizePupilName(pupil.GivenName) == normalizedName })
	index := slices.IndexFunc(candidates, func(pupil Pupil) bool { return normalizePupilName(pupil.Name()) == normalizedName })
	if len(candidates) > 1 && index >= 0 && !isGivenName {
		return SignInAccount{formatPupilIDThrottleSubject(candidates[index]), candidates[index : index+1]}, err
	}
	return SignInAccount{formatPupilThrottleSubject(classCode, name), candidates}, err
}

func formatPupilIDThrottleSubject(pupil Pupil) string {
	return "pupil_id " + strconv.FormatInt(pupil.ID, 10)
}

// IsShared reports whether several pupils sign in under this account.
func (a SignInAccount) IsShared() bool { return len(a.candidates) > 1 }

// MatchSecret returns the account's one pupil whose secret is typedSecret, or ErrNotFound.
func (a SignInAccount) MatchSecret(typedSecret string) (Pupil, error) {
	matches := slices.DeleteFunc(slices.Clone(a.candidates), func(pupil Pupil) bool { return !secret.Equal(pupil.Secret, typedSecret) })
	if len(matches) != 1 {
		return Pupil{}, apperror.ErrNotFound
	}
	return matches[0], nil
}

// GetPupilByCard returns the pupil whose card holds this token.
func (tx *Tx) GetPupilByCard(card string) (Pupil, error) {
	return getRow[Pupil](tx.selectActivePupils().Where("pupils.card = ?", secret.Normalize(card)))
}

// ResetSecret generates a new Secret and Card for pupil, deletes their login sessions, and clears their throttles. It
// deletes the links that the old card made, since whoever found that card could have made one.
func (tx *Tx) ResetSecret(pupil *Pupil) error {
	class, err := tx.GetClass(NewOperatorActor(), pupil.ClassID)
	if err != nil {
		return err
	}
	pupil.Secret, pupil.Card = secret.GeneratePupilSecret(), secret.GenerateToken()
	if err := requireAffectedRow(tx.db.Model(pupil).Select("secret", "card").Updates(pupil)); err != nil {
		return err
	}
	if err := tx.signOutPupil(pupil.ID); err != nil {
		return err
	}
	if err := tx.db.Where("pupil_id = ? AND method = ?", pupil.ID, LinkedByCard).Delete(&PupilIdentity{}).Error; err != nil {
		return err
	}
	if err := tx.clearThrottle(formatPupilIDThrottleSubject(*pupil)); err != nil {
		return err
	}
	return tx.clearThrottle(formatPupilThrottleSubject(class.Code, pupil.GivenName))
}

// normalizeSignInName returns the first word of name without its case, accents or apostrophes, so that "zoe" signs in
// Zoë and "Mary Jane Li" signs in Mary-Jane.
func normalizeSignInName(name string) string {
	var word strings.Builder
	for _, r := range norm.NFKD.String(name) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			word.WriteRune(unicode.ToLower(r))
		} else if word.Len() > 0 && (unicode.IsSpace(r) || unicode.Is(unicode.Dash, r)) {
			break
		}
	}
	return word.String()
}

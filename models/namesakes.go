package models

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"foothold/internal/apperror"
)

// maxSchoolIDLabelLength excludes generated ids, such as UUIDs, which mean nothing to a teacher.
const maxSchoolIDLabelLength = 20

// normalizePupilName keeps only the letters and digits of name, in lower case and without accents.
func normalizePupilName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// labelNamesakes gives a distinct Label to each pupil who shares a full name with another pupil of the same class,
// archived pupils included. A distinct label is never changed, since it may be on a printed card. The caller holds
// LockRoster.
func (tx *Tx) labelNamesakes(classIDs ...int64) error {
	pupils, err := listRows[Pupil](tx.db.Where("class_id IN ?", classIDs).Order("id"))
	if err != nil {
		return err
	}
	type nameInClass struct {
		classID int64
		name    string
	}
	pupilsByName := map[nameInClass][]Pupil{}
	for _, pupil := range pupils {
		key := nameInClass{pupil.ClassID, normalizePupilName(pupil.FullName())}
		pupilsByName[key] = append(pupilsByName[key], pupil)
	}
	for _, namesakes := range pupilsByName {
		if len(namesakes) == 1 {
			continue
		}
		for _, pupil := range assignMissingLabels(namesakes) {
			if err := tx.db.Model(&pupil).Update("label", pupil.Label).Error; err != nil {
				return err
			}
		}
	}
	return nil
}

// assignMissingLabels returns those of namesakes whose label was empty or a duplicate, each with a new one:
// the school's id for the pupil, or else the lowest unused number.
func assignMissingLabels(namesakes []Pupil) (relabelled []Pupil) {
	usedLabels := map[string]bool{"": true}
	reserveLabel := func(label string) bool {
		key := normalizePupilName(label)
		isUnused := !usedLabels[key]
		usedLabels[key] = true
		return isUnused
	}
	for _, pupil := range namesakes {
		if !reserveLabel(pupil.Label) {
			relabelled = append(relabelled, pupil)
		}
	}
	number := 1
	for i := range relabelled {
		pupil := &relabelled[i]
		pupil.Label = ""
		if pupil.ExternalID != "" && utf8.RuneCountInString(pupil.ExternalID) <= maxSchoolIDLabelLength {
			pupil.Label = "id " + pupil.ExternalID
		}
		for ; !reserveLabel(pupil.Label); number++ {
			pupil.Label = strconv.Itoa(number)
		}
	}
	return relabelled
}

// validateLabel rejects a label that a namesake in the class of pupil already has.
func (tx *Tx) validateLabel(pupil Pupil) error {
	others, err := listRows[Pupil](tx.db.Where("class_id = ? AND id <> ? AND label <> ''", pupil.ClassID, pupil.ID))
	if slices.ContainsFunc(others, func(other Pupil) bool { return normalizePupilName(other.Name()) == normalizePupilName(pupil.Name()) }) {
		return apperror.Conflict("label", "This class already has a %s. Choose another label.", pupil.Name())
	}
	return err
}

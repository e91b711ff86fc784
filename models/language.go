package models

import (
	"cmp"

	"foothold/internal/apperror"
	"foothold/internal/locale"
)

// LanguagePreference holds the tags of an adult's languages. A tag is empty if it is not known, and is ignored if its
// catalogue has been removed.
type LanguagePreference struct {
	Chosen string `gorm:"column:chosen_language"`
	// Browser is the best match for the latest Accept-Language header.
	Browser string `gorm:"column:browser_language"`
}

// GetEmailLanguage returns the language of emails to the adult.
func (p LanguagePreference) GetEmailLanguage() *locale.Language {
	return cmp.Or(locale.FindLanguage(p.Chosen), locale.FindLanguage(p.Browser), locale.English)
}

// NewUnknownLanguageError returns the ErrInvalid for a tag in field that has no catalogue.
func NewUnknownLanguageError(field string) error {
	return apperror.Invalid(field, "%s", locale.Mark("Choose a language from the list."))
}

// SetChosenLanguage saves the language that userID chose.
func (tx *Tx) SetChosenLanguage(userID int64, language *locale.Language) error {
	return tx.db.Model(&User{}).Where("id = ?", userID).Update("chosen_language", language.Tag()).Error
}

// SetChosenLanguageIfUnset is SetChosenLanguage, but keeps an earlier choice.
func (tx *Tx) SetChosenLanguageIfUnset(userID int64, language *locale.Language) error {
	return tx.db.Model(&User{}).Where("id = ? AND chosen_language = ''", userID).Update("chosen_language", language.Tag()).Error
}

// SetBrowserLanguage saves the language that the browser of userID asked for.
func (tx *Tx) SetBrowserLanguage(userID int64, language *locale.Language) error {
	return tx.db.Model(&User{}).Where("id = ?", userID).Update("browser_language", language.Tag()).Error
}

// SetHomeLanguage sets the home language of those of pupilIDs whom actor teaches. An empty tag clears it.
func (tx *Tx) SetHomeLanguage(actor Actor, pupilIDs []int64, tag string) error {
	if tag != "" && locale.FindLanguage(tag) == nil {
		return NewUnknownLanguageError("home_language")
	}
	return tx.selectPupils(actor, IsTeacher).Where("pupils.id IN ?", pupilIDs).Update("home_language", tag).Error
}

// LoadFamilyLanguages maps the ID of each of pupils to the language in which to write to their family: the home
// language, else the choice of the earliest guardian who has made one, else English. It makes one query.
func (tx *Tx) LoadFamilyLanguages(pupils []Pupil) (map[int64]*locale.Language, error) {
	languageByPupil := make(map[int64]*locale.Language, len(pupils))
	for _, pupil := range pupils {
		languageByPupil[pupil.ID] = locale.FindLanguage(pupil.HomeLanguage)
	}
	var pupilID int64
	var tag string
	choices := tx.db.Model(&guardian{}).Joins("JOIN users ON users.id = guardians.user_id").Select("guardians.pupil_id, users.chosen_language").
		Where("guardians.pupil_id IN ?", ListPupilIDs(pupils)).Order("guardians.created_at, guardians.user_id")
	err := forEachRow(choices, func() { languageByPupil[pupilID] = cmp.Or(languageByPupil[pupilID], locale.FindLanguage(tag)) }, &pupilID, &tag)
	for id, language := range languageByPupil {
		languageByPupil[id] = cmp.Or(language, locale.English)
	}
	return languageByPupil, err
}

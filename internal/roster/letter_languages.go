package roster

import (
	"cmp"
	"slices"

	"foothold/internal/locale"
	"foothold/models"
)

// LanguageChoices are the languages posted with a batch of guardian invites. A nil language is no choice.
type LanguageChoices struct {
	// ForBatch applies to every pupil in the batch, except one whose language ByPupil changes.
	ForBatch *locale.Language
	ByPupil  map[int64]*locale.Language
}

// saveLanguageChoices saves each change in choices as the home language of one of classPupils, and returns the family
// language of each by ID. batchIDs are the pupils who get an invite.
func saveLanguageChoices(tx *models.Tx, actor models.Actor, classPupils []models.Pupil, batchIDs []int64, choices LanguageChoices) (map[int64]*locale.Language, error) {
	languages, err := tx.LoadFamilyLanguages(classPupils)
	if err != nil {
		return nil, err
	}
	changedIDs := map[*locale.Language][]int64{}
	for pupilID, current := range languages {
		chosen := cmp.Or(choices.ByPupil[pupilID], current)
		if chosen == current && slices.Contains(batchIDs, pupilID) {
			chosen = cmp.Or(choices.ForBatch, current)
		}
		if chosen != current {
			languages[pupilID], changedIDs[chosen] = chosen, append(changedIDs[chosen], pupilID)
		}
	}
	for _, language := range locale.ListLanguages() {
		if pupilIDs := changedIDs[language]; len(pupilIDs) > 0 {
			if err := tx.SetHomeLanguage(actor, pupilIDs, language.Tag()); err != nil {
				return nil, err
			}
		}
	}
	return languages, nil
}

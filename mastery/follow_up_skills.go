package mastery

import (
	"errors"
	"maps"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/retention"
	"foothold/models"
)

// detectingSkills are the skills on which pupils are followed for a misconception: those that list it, and those on which the
// pupil has shown it, since a rule also applies to the expressions of skills that do not list it.
type detectingSkills struct {
	byPupil map[models.PupilMisconceptionKey][]item.SkillID
	// byMisconception is the union over the pupils.
	byMisconception map[item.MisconceptionID][]item.SkillID
}

// loadDetectingSkills returns the skills for each of keys, in one query.
func (m *VersionedDomainModel) loadDetectingSkills(tx *models.Tx, keys []models.PupilMisconceptionKey) (detectingSkills, error) {
	listed, pupilIDs := map[item.MisconceptionID][]item.SkillID{}, map[int64]bool{}
	for _, key := range keys {
		if pupilIDs[key.PupilID] = true; listed[key.MisconceptionID] == nil {
			listed[key.MisconceptionID] = retention.ListSkills(m.SkillGraph, key.MisconceptionID)
		}
	}
	matched, err := tx.ListMatchedSkills(slices.Collect(maps.Keys(pupilIDs)), slices.Collect(maps.Keys(listed))...)
	skills := detectingSkills{byPupil: map[models.PupilMisconceptionKey][]item.SkillID{}, byMisconception: maps.Clone(listed)}
	for _, key := range keys {
		id := key.MisconceptionID
		skills.byPupil[key] = slices.Concat(listed[id], matched[key])
		skills.byMisconception[id] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(skills.byMisconception[id], matched[key]))))
	}
	return skills, err
}

// LoadScopes returns, by pupil ID, the skills and levels on which each of pupilIDs is tested for the misconception id.
func (m *VersionedDomainModel) LoadScopes(tx *models.Tx, id item.MisconceptionID, pupilIDs ...int64) (map[int64]retention.Scope, error) {
	keys := make([]models.PupilMisconceptionKey, len(pupilIDs))
	for i, pupilID := range pupilIDs {
		keys[i] = models.PupilMisconceptionKey{PupilID: pupilID, MisconceptionID: id}
	}
	skills, errSkills := m.loadDetectingSkills(tx, keys)
	exposures, errExposures := tx.ListExposures(pupilIDs, id, skills.byMisconception[id])
	scopes := make(map[int64]retention.Scope, len(pupilIDs))
	for _, key := range keys {
		scopes[key.PupilID] = retention.BuildScope(skills.byPupil[key], exposures[key.PupilID])
	}
	return scopes, errors.Join(errSkills, errExposures)
}

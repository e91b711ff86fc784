package mastery

import (
	"foothold/mastery/learner"
	"foothold/models"
)

// loadOrCreateLearnerState returns the state of pupilID, even if stale, and creates the row if there is none. The
// caller holds the pupil's lock.
func (m *VersionedDomainModel) loadOrCreateLearnerState(tx *models.Tx, pupilID int64) (*learner.LearnerState, error) {
	rows, err := tx.ListLearnerStates(pupilID)
	if err != nil {
		return nil, err
	}
	if len(rows) > 0 {
		return decodeLearnerState(&rows[0]), nil
	}
	updater := m.NewStateUpdater(pupilID, learner.New())
	if err := updater.Save(tx); err != nil {
		return nil, err
	}
	attempts, err := tx.ListFirstAttempts(pupilID, 0)
	if err == nil && len(attempts) > 0 {
		err = tx.MarkStale([]int64{pupilID})
	}
	return updater.State, err
}

// LoadLearnerStates returns the state of each of pupilIDs, in one query. A pupil with no row gets an empty state.
func LoadLearnerStates(tx *models.Tx, pupilIDs ...int64) (map[int64]*learner.LearnerState, error) {
	rows, err := tx.ListLearnerStates(pupilIDs...)
	if err != nil {
		return nil, err
	}
	states := make(map[int64]*learner.LearnerState, len(pupilIDs))
	for _, row := range rows {
		states[row.PupilID] = decodeLearnerState(&row)
	}
	for _, id := range pupilIDs {
		if states[id] == nil {
			states[id] = learner.New()
		}
	}
	return states, nil
}

// decodeLearnerState returns as much of row as can be decoded. On a decoding error it makes the fingerprint of row
// stale, so that an answer triggers a replay; markCorruptLearnersStale covers a pupil who is not practising.
func decodeLearnerState(row *models.LearnerStateRow) *learner.LearnerState {
	state, err := row.Decode()
	if err != nil {
		row.ModelFingerprint = min(row.ModelFingerprint, 0)
	}
	return state
}

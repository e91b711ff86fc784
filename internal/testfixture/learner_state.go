package testfixture

import (
	"maps"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/facts"
	"foothold/mastery/learner"
	"foothold/models"
)

// StoredLearnerState is a pupil's decoded row of the learners table, without its write counters.
type StoredLearnerState struct {
	ModelFingerprint int64
	SelectionState   learner.SelectionState
	Beliefs          []byte
	Pupil            bkt.PupilState
	Skills           map[item.SkillID]bkt.SkillState
	Facts            facts.History
	Activity         learner.Activity
	Digest           []byte
}

// LoadLearnerState reads and decodes the row of pupilID, which exists once a question has been issued.
func LoadLearnerState(t testing.TB, store *models.Store, pupilID int64) StoredLearnerState {
	t.Helper()
	rows, err := store.Read(t.Context()).ListLearnerStates(pupilID)
	if err != nil || len(rows) != 1 {
		t.Fatalf("learner state of pupil_id=%d: row count = %d, error = %v; expected 1 row", pupilID, len(rows), err)
	}
	state, err := rows[0].Decode()
	Must(t, err)
	return StoredLearnerState{rows[0].ModelFingerprint, state.SelectionState, rows[0].Beliefs, state.Pupil, maps.Collect(state.Skills.All()), state.Facts, state.Activity, rows[0].Digest}
}

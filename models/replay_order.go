package models

import (
	"slices"
	"time"

	"foothold/mastery/learner"
)

// isNotPaperSQL is the condition that a row of questions was answered on screen.
const isNotPaperSQL = "purpose <> '" + string(learner.Paper) + "'"

// timedAttemptKey is a FirstAttemptKey with the time of its attempt, which is zero if the stored value is corrupt.
type timedAttemptKey struct {
	FirstAttemptKey
	madeAt time.Time
}

// ListFirstAttempts lists the keys of a pupil's deciding attempts after afterAttemptID, in the order made. That is the
// order of their IDs, except that an answer on paper is stored later than it was made.
func (tx *Tx) ListFirstAttempts(pupilID, afterAttemptID int64) ([]FirstAttemptKey, error) {
	// CROSS JOIN makes SQLite start from the pupil's questions, not from the whole school's attempts.
	query := tx.db.Table("questions CROSS JOIN attempts").Select("attempts.id, questions.id, made_at, "+isNotPaperSQL).
		Where("pupil_id = ? AND question_id = questions.id AND attempts.id > ? AND "+isDecidingAttemptSQL, pupilID, afterAttemptID).Order("attempts.id")
	var screenKeys, paperKeys []timedAttemptKey
	var key timedAttemptKey
	var madeAt any // a corrupt value must not fail the query
	var isOnScreen bool
	err := forEachRow(query, func() {
		if key.madeAt, _ = madeAt.(time.Time); isOnScreen {
			screenKeys = append(screenKeys, key)
		} else {
			paperKeys = append(paperKeys, key)
		}
	}, &key.AttemptID, &key.QuestionID, &madeAt, &isOnScreen)
	return mergeAttemptKeys(screenKeys, paperKeys), err
}

// mergeAttemptKeys inserts each of paperKeys, by time, among screenKeys, which keep their order. Both are sorted by
// AttemptID. A paper answer precedes every attempt that was stored after it, whatever that one's clock read, so that
// a replay equals live practice.
func mergeAttemptKeys(screenKeys, paperKeys []timedAttemptKey) []FirstAttemptKey {
	slices.SortStableFunc(paperKeys, func(a, b timedAttemptKey) int { return a.madeAt.Compare(b.madeAt) })
	keys := make([]FirstAttemptKey, 0, len(screenKeys)+len(paperKeys))
	for _, key := range screenKeys {
		for len(paperKeys) > 0 && (paperKeys[0].madeAt.Before(key.madeAt) || paperKeys[0].AttemptID < key.AttemptID) {
			keys, paperKeys = append(keys, paperKeys[0].FirstAttemptKey), paperKeys[1:]
		}
		keys = append(keys, key.FirstAttemptKey)
	}
	for _, key := range paperKeys {
		keys = append(keys, key.FirstAttemptKey)
	}
	return keys
}

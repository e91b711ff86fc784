package models

import (
	"strconv"
	"strings"

	"foothold/internal/curriculum/item"
)

// MisconceptionMatch is an answer that a misconception's buggy rule produces. It is derived from attempts.
type MisconceptionMatch struct {
	PupilID         int64                `gorm:"column:pupil_id"`
	MisconceptionID item.MisconceptionID `gorm:"column:misconception_id"`
	QuestionID      int64                `gorm:"column:question_id"`
}

// PupilMisconceptionKey identifies one misconception of one pupil.
type PupilMisconceptionKey struct {
	PupilID         int64
	MisconceptionID item.MisconceptionID
}

// MatchedQuestion is the question of a MisconceptionMatch.
type MatchedQuestion struct {
	Question        `gorm:"embedded"`
	MisconceptionID item.MisconceptionID `gorm:"column:misconception_id"`
}

// ListLatestMatchedQuestions lists the latest maxPerKey matched questions for each of keys, newest first. It does not
// scan older matches.
func (tx *Tx) ListLatestMatchedQuestions(keys []PupilMisconceptionKey, maxPerKey int) ([]MatchedQuestion, error) {
	var args []any
	for _, key := range keys {
		args = append(args, key.PupilID, key.MisconceptionID)
	}
	const matchesKeySQL = "pupil_id = requested.column1 AND misconception_id = requested.column2"
	// A VALUES list cannot be empty, and CROSS JOIN makes SQLite start from it.
	query := tx.db.Raw(`SELECT questions.*, misconception_id
		FROM (VALUES (0, '')`+strings.Repeat(", (CAST(? AS BIGINT), CAST(? AS TEXT))", len(keys))+`) AS requested
		CROSS JOIN sightings CROSS JOIN questions WHERE sightings.`+matchesKeySQL+` AND questions.id = question_id
		AND question_id >= coalesce((SELECT question_id FROM sightings WHERE `+matchesKeySQL+`
			ORDER BY question_id DESC LIMIT 1 OFFSET `+strconv.Itoa(maxPerKey-1)+`), 0) ORDER BY questions.id DESC`, args...)
	return listRows[MatchedQuestion](query)
}

package models

import (
	"time"

	"foothold/internal/curriculum/item"
)

// ForEachAnswerOutcome streams the scored answers of pupils in timeRange to yield.
func (tx *Tx) ForEachAnswerOutcome(pupils []Pupil, timeRange TimeRange, yield func(pupilID int64, outcome AnswerOutcome)) error {
	var pupilID int64
	var outcome AnswerOutcome
	return forEachRow(tx.selectScoredAnswers(pupils, timeRange).Select("pupil_id, skill_id, outcome, answered_at"),
		func() { yield(pupilID, outcome) }, &pupilID, (*string)(&outcome.SkillID), (*string)(&outcome.Outcome), &outcome.AnsweredAt)
}

// SkillMatchCount is the number of a pupil's answers on one skill that match one misconception.
type SkillMatchCount struct {
	PupilID         int64                `gorm:"column:pupil_id"`
	MisconceptionID item.MisconceptionID `gorm:"column:misconception_id"`
	SkillID         item.SkillID         `gorm:"column:skill_id"`
	MatchCount      int                  `gorm:"column:match_count"`
}

// CountMatchesBySkill counts the misconception matches of pupilIDs in timeRange, largest count first.
func (tx *Tx) CountMatchesBySkill(pupilIDs []int64, timeRange TimeRange) ([]SkillMatchCount, error) {
	// CROSS JOIN makes SQLite start from sightings.
	return listRows[SkillMatchCount](tx.db.Raw(`SELECT sightings.pupil_id, misconception_id, skill_id, count(*) AS match_count
		FROM sightings CROSS JOIN questions
		WHERE sightings.pupil_id IN ? AND questions.id = question_id AND answered_at >= ? AND answered_at < ?
		GROUP BY sightings.pupil_id, misconception_id, skill_id ORDER BY match_count DESC, skill_id`,
		pupilIDs, timeRange.From.UTC(), timeRange.Until.UTC()))
}

// ListDeparturesSince lists the departures of pupilIDs at or after since, oldest first and without their Estimates.
func (tx *Tx) ListDeparturesSince(pupilIDs []int64, since time.Time) ([]Departure, error) {
	return listRows[Departure](tx.db.Select("class_id, pupil_id, left_at, departures.year, classes.name AS class_name").
		Joins("JOIN classes ON classes.id = departures.class_id").Where("pupil_id IN ? AND left_at >= ?", pupilIDs, since.UTC()).Order("left_at, class_id"))
}

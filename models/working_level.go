package models

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/workinglevel"
)

// WorkingLevelEntry is a pupil's working level in one strand at the end of a day's answers. It is derived from
// attempts. The latest day's is only in the learner state, so that an answer need not write a row.
type WorkingLevelEntry struct {
	PupilID int64 `gorm:"column:pupil_id"`
	// QuestionID is the question whose answer began the next day's.
	QuestionID  int64              `gorm:"column:question_id"`
	Strand      item.Strand        `gorm:"column:strand"`
	EstimatedAt time.Time          `gorm:"column:estimated_at"`
	Level       workinglevel.Level `gorm:"embedded"`
}

// NewWorkingLevelEntry returns level as an entry of pupilID. questionID is 0 for an entry that is not stored.
func NewWorkingLevelEntry(pupilID, questionID int64, level learner.WorkingLevel) WorkingLevelEntry {
	return WorkingLevelEntry{PupilID: pupilID, QuestionID: questionID, Strand: level.Strand, EstimatedAt: time.Unix(level.UpdatedAt, 0).UTC(), Level: level.Level}
}

// ToWorkingLevel is the inverse of NewWorkingLevelEntry.
func (e WorkingLevelEntry) ToWorkingLevel() learner.WorkingLevel {
	return learner.WorkingLevel{Strand: e.Strand, Level: e.Level, UpdatedAt: e.EstimatedAt.Unix()}
}

// ListWorkingLevelEntries lists the stored entries of pupilID at or after since, oldest first.
func (tx *Tx) ListWorkingLevelEntries(pupilID int64, since time.Time) ([]WorkingLevelEntry, error) {
	return listRows[WorkingLevelEntry](tx.db.Where("pupil_id = ? AND estimated_at >= ?", pupilID, since.UTC()).Order("estimated_at, question_id"))
}

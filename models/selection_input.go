package models

import (
	"slices"
	"strconv"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// RecentQuestion is the columns of a Question that the selection of later tasks depends on.
type RecentQuestion struct {
	ID, TextHash int64
	SkillID      item.SkillID
	ItemTemplate string
	Level        int
	Purpose      learner.Purpose
	Stage        tutor.Stage
	Outcome      learner.Outcome
}

// ToRecent returns q as ListRecentQuestions would.
func (q *Question) ToRecent() RecentQuestion {
	return RecentQuestion{q.ID, q.TextHash, q.SkillID, q.ItemTemplate, q.Level, q.Purpose, q.Tutor.Stage, q.Outcome}
}

// ListRecentQuestions lists a pupil's latest limit questions, oldest first. It skips lessons, answers on paper and corrupt rows.
func (tx *Tx) ListRecentQuestions(pupilID int64, limit int) ([]RecentQuestion, error) {
	query := tx.db.Raw(`SELECT id, text_hash, skill_id, shape, level, purpose, stage, outcome FROM questions
		WHERE pupil_id = ? AND `+isNotLessonSQL+` AND `+isNotPaperSQL+` ORDER BY issued_at DESC, id DESC LIMIT `+strconv.Itoa(limit), pupilID)
	questions := make([]RecentQuestion, 0, limit)
	var q RecentQuestion
	// database/sql assigns to a *string without reflection.
	err := forEachScannableRow(query, func() { questions = append(questions, q) },
		&q.ID, &q.TextHash, (*string)(&q.SkillID), &q.ItemTemplate, &q.Level, (*string)(&q.Purpose), (*string)(&q.Stage), (*string)(&q.Outcome))
	slices.Reverse(questions)
	return questions, err
}

// PracticeSetting is what the selection of a task needs to know about a pupil and their class.
type PracticeSetting struct {
	ClassID int64
	Year    int
	// HasRunningAssessment is unset if ListRunningAssessments would be empty.
	HasRunningAssessment bool
	// MayHaveOpenWork is unset if every assignment of the class is removed, unreleased, ended, or finished by the pupil.
	MayHaveOpenWork bool
}

// GetPracticeSetting returns the setting of pupilID at now. Its flags let most selections skip two queries.
func (tx *Tx) GetPracticeSetting(pupilID int64, now time.Time) (s PracticeSetting, err error) {
	// A day either way allows for any time zone.
	dueFrom, releasedBy := now.UTC().AddDate(0, 0, -MaxOverdueDays-1), now.UTC().AddDate(0, 0, 1)
	err = scanRow(tx.db.Raw(`SELECT class_id, year, EXISTS (SELECT 1 FROM checks WHERE class_id = pupils.class_id AND ends_at > ?),
		EXISTS (SELECT 1 FROM assignments WHERE class_id = pupils.class_id AND due_on >= ? AND release_on <= ? AND removed_at IS NULL
			AND NOT EXISTS (SELECT 1 FROM assignment_completions WHERE pupil_id = pupils.id AND assignment_id = assignments.id))
		FROM pupils WHERE id = ?`, now, dueFrom.Format(time.DateOnly), releasedBy.Format(time.DateOnly), pupilID),
		&s.ClassID, &s.Year, &s.HasRunningAssessment, &s.MayHaveOpenWork)
	return s, err
}

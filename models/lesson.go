package models

import (
	"database/sql"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// The conditions that a row of questions is, or is not, a lesson. The first repeats that of the partial index
// questions_lessons.
const (
	isLessonSQL    = "purpose = '" + string(learner.Lesson) + "'"
	isNotLessonSQL = "purpose <> '" + string(learner.Lesson) + "'"
)

// isDecidingAttemptSQL is tutor.IsDecidingAttempt for a row of attempts joined to its question.
var isDecidingAttemptSQL = "try = CASE WHEN " + isNotLessonSQL + " THEN 1 WHEN stage IN (" + formatLiterals(tutor.ListFinalStages()) + ") THEN tries END"

// UpdateLessonCount saves studySession.LessonCount.
func (tx *Tx) UpdateLessonCount(studySession StudySession) error {
	return tx.db.Model(&StudySession{ID: studySession.ID}).Update("lessons", studySession.LessonCount).Error
}

// GetLatestLesson returns the last lesson on skill that the pupil was issued in a study session that is not voided.
func (tx *Tx) GetLatestLesson(pupilID int64, skill item.SkillID) (Question, error) {
	return getRow[Question](tx.db.Where("pupil_id = ? AND skill_id = ? AND "+isLessonSQL, pupilID, skill).
		Where("NOT (SELECT voided FROM sittings WHERE sittings.id = sitting_id)").Order("id DESC").Limit(1))
}

// LessonActivity is a lesson without its task.
type LessonActivity struct {
	PupilID int64
	SkillID item.SkillID
	// Outcome is learner.Unanswered until the lesson ends.
	Outcome learner.Outcome
	// ActiveAt is the time of its latest attempt or, if it has none, of its issue.
	ActiveAt time.Time
}

// ListLessonActivity lists, oldest first, the lessons of pupilIDs that were issued from issuedSince in study sessions that
// are not voided. skill restricts them, unless it is "".
func (tx *Tx) ListLessonActivity(pupilIDs []int64, skill item.SkillID, issuedSince time.Time) (lessons []LessonActivity, err error) {
	query := tx.db.Table("questions").Select("questions.pupil_id, skill_id, outcome, issued_at, made_at").
		Joins("JOIN sittings ON sittings.id = sitting_id LEFT JOIN attempts ON question_id = questions.id AND try = tries").
		Where("questions.pupil_id IN ? AND issued_at >= ? AND NOT voided AND "+isLessonSQL, pupilIDs, issuedSince.UTC()).Order("questions.id")
	if skill != "" {
		query = query.Where("skill_id = ?", skill)
	}
	var lesson LessonActivity
	var madeAt sql.NullTime
	err = forEachRow(query, func() {
		if madeAt.Valid {
			lesson.ActiveAt = madeAt.Time
		}
		lessons = append(lessons, lesson)
	}, &lesson.PupilID, (*string)(&lesson.SkillID), (*string)(&lesson.Outcome), &lesson.ActiveAt, &madeAt)
	return lessons, err
}

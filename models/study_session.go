package models

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/retention"
)

// StudySessionKind is the purpose of a study session.
type StudySessionKind string

// The kinds of study session.
const (
	StudySessionPractice   StudySessionKind = "practice" // placement included
	StudySessionAssessment StudySessionKind = "check"    // one round of an assessment
	StudySessionPaper      StudySessionKind = "paper"    // one recorded PaperSheet
	// StudySessionSuperseded was a StudySessionPaper until its sheet was recorded again. It is always voided.
	StudySessionSuperseded StudySessionKind = "paper-corrected"
)

// StudySession is one run of about ten tasks, or one round of an assessment. Pages call it a sitting.
type StudySession struct {
	ID      int64            `gorm:"column:id"`
	PupilID int64            `gorm:"column:pupil_id"`
	Kind    StudySessionKind `gorm:"column:kind"`
	// SelectedSkill is the skill that the pupil chose, if any.
	SelectedSkill item.SkillID `gorm:"column:picked"`
	// PlannedTaskCount is the number of tasks that the pupil is told to expect. Lessons are extra.
	PlannedTaskCount int `gorm:"column:length"`
	// LessonCount is the number of lessons issued.
	LessonCount int  `gorm:"column:lessons"`
	Finished    bool `gorm:"column:finished"`
	// Voided is set if the attempts, which are kept, are excluded from all estimates.
	Voided    bool      `gorm:"column:voided"`
	StartedAt time.Time `gorm:"column:started_at"`
	// EffortPoints is a cache, which is nil until the study session finishes or rewards.CacheEffort fills it.
	EffortPoints *int `gorm:"column:effort"`
	// FootholdCount is how many skills had ever been secure when it finished, or 0. A replay does not change it.
	FootholdCount int `gorm:"column:footholds"`
	// DueChecks are the retention checks that were due at StartedAt, so that no later question needs a query for them.
	DueChecks []retention.Check `gorm:"column:rechecks;serializer:json"`
	// AssignmentID is the assignment that the pupil opened, whose skills come first, or 0.
	AssignmentID int64 `gorm:"column:assignment_id"`
	// HeldBack is what was held back from the pupil at StartedAt, or nil. Like DueChecks, it saves queries.
	HeldBack *learner.HeldBack `gorm:"column:held_back;serializer:json"`
}

// IsOver reports whether the study session accepts no more questions.
func (s StudySession) IsOver() bool { return s.Finished || s.Voided }

// IsOnPaper reports whether the study session was recorded from a paper quiz.
func (s StudySession) IsOnPaper() bool {
	return s.Kind == StudySessionPaper || s.Kind == StudySessionSuperseded
}

// CreateStudySession inserts studySession and sets its ID.
func (tx *Tx) CreateStudySession(studySession *StudySession) error {
	return tx.db.Create(studySession).Error
}

// CreateStudySessions inserts studySessions in batches and sets their IDs.
func (tx *Tx) CreateStudySessions(studySessions []StudySession) error {
	return insertRows(tx, studySessions)
}

// GetStudySession returns one of a pupil's study sessions.
func (tx *Tx) GetStudySession(pupilID, id int64) (StudySession, error) {
	return getRow[StudySession](tx.db.Where("id = ? AND pupil_id = ?", id, pupilID))
}

// GetLatestStudySession returns the pupil's last study session of kind.
func (tx *Tx) GetLatestStudySession(pupilID int64, kind StudySessionKind) (StudySession, error) {
	return getRow[StudySession](tx.db.Where("pupil_id = ? AND kind = ?", pupilID, kind).Order("started_at DESC, id DESC").Limit(1))
}

// FinishStudySession sets Finished and FootholdCount on the study session with this id, and replaces its EffortPoints with
// effortPoints, which may be nil.
func (tx *Tx) FinishStudySession(id int64, effortPoints *int) error {
	footholdCount := tx.selectSecuringTransitions().Select("count(DISTINCT skill_id)").Where("milestones.pupil_id = sittings.pupil_id")
	return tx.db.Exec("UPDATE sittings SET finished = TRUE, effort = ?, footholds = (?) WHERE id = ?", effortPoints, footholdCount, id).Error
}

// StudySessionSummary is a study session with counts of its first attempts.
type StudySessionSummary struct {
	StudySession `gorm:"embedded"`
	AnswerCount  int `gorm:"column:answered"`
	CorrectCount int `gorm:"column:correct"`
}

// ListStudySessionSummaries lists up to limit of a pupil's study sessions that precede the one with beforeID, newest
// first. A beforeID of 0 starts at the newest.
func (tx *Tx) ListStudySessionSummaries(pupilID, beforeID int64, limit int) ([]StudySessionSummary, error) {
	query := tx.db.Table("sittings").Where("pupil_id = ?", pupilID).Select(`sittings.*,
		(SELECT count(*) FROM questions WHERE sitting_id = sittings.id AND tries > 0 AND ` + isNotLessonSQL + `) AS answered,
		(SELECT count(*) FROM questions WHERE sitting_id = sittings.id AND outcome = 'right') AS correct`)
	if beforeID > 0 {
		// One on paper has a later ID than its time implies.
		query = query.Where("(started_at, id) < (SELECT started_at, id FROM sittings WHERE id = ? AND pupil_id = ?)", beforeID, pupilID)
	}
	return listRows[StudySessionSummary](query.Order("started_at DESC, id DESC").Limit(limit))
}

// SetStudySessionVoided sets Voided on the study session with this id. It clears each FootholdCount and
// AssignmentCompletion that may depend on it.
func (tx *Tx) SetStudySessionVoided(id int64, voided bool) error {
	if err := tx.db.Exec("UPDATE sittings SET footholds = 0 WHERE pupil_id = (SELECT pupil_id FROM sittings WHERE id = ?) AND id >= ?", id, id).Error; err != nil {
		return err
	}
	if err := tx.db.Exec(`DELETE FROM assignment_completions WHERE ? AND pupil_id = (SELECT pupil_id FROM sittings WHERE id = ?)
		AND completed_at >= (SELECT started_at FROM sittings WHERE id = ? AND kind = ?)`, voided, id, id, StudySessionPractice).Error; err != nil {
		return err
	}
	return requireAffectedRow(tx.db.Model(&StudySession{ID: id}).Update("voided", voided))
}

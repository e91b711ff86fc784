package models

import (
	"context"
	"fmt"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
)

// rowsPerWrite changed questions dirty about as many pages as an ordinary write does.
const rowsPerWrite = 4

// ReplayGuard is what a replay of one pupil was computed from. Each of its writes verifies it.
type ReplayGuard struct {
	PupilID int64
	// ModelFingerprint is that of the stale learner state, and Revision is the domain revision.
	ModelFingerprint, Revision int64
}

// MarkStale schedules a replay of pupilIDs, and restarts any that is running: it stores a negative model fingerprint
// that the pupil has not had before. It locks their rows, and so waits for any answer in progress.
func (tx *Tx) MarkStale(pupilIDs []int64) error {
	if _, err := listRows[Pupil](tx.db.Clauses(clause.Locking{Strength: "NO KEY UPDATE"}).Select("id").Where("id IN ?", pupilIDs).Order("id")); err != nil {
		return err
	}
	return tx.db.Exec("UPDATE learners SET basis = -(version + 1), version = version + 1 WHERE pupil_id IN ?", pupilIDs).Error
}

// UpdateModelFingerprint replaces the fingerprint of a locked pupil's learner state.
func (tx *Tx) UpdateModelFingerprint(pupilID, modelFingerprint int64) error {
	return tx.db.Exec("UPDATE learners SET basis = ? WHERE pupil_id = ?", modelFingerprint, pupilID).Error
}

// GetLearnerVersion returns the model fingerprint and version of a pupil's learner state, or ErrNotFound.
func (tx *Tx) GetLearnerVersion(pupilID int64) (modelFingerprint, version int64, err error) {
	err = scanRow(tx.db.Model(&LearnerStateRow{}).Select("basis, version").Where("pupil_id = ?", pupilID), &modelFingerprint, &version)
	return modelFingerprint, version, err
}

// VerifyReplay locks the pupil's row and returns their learner state version. It returns ErrVersionConflict if guard
// does not match the stored values, and ErrNotFound if the pupil has no learner state.
func (tx *Tx) VerifyReplay(guard ReplayGuard) (version int64, err error) {
	if err := tx.LockPupilRow(guard.PupilID); err != nil {
		return 0, err
	}
	query := tx.db.Table("learners, courses").Select("version, basis, revision").Where("pupil_id = ?", guard.PupilID)
	var modelFingerprint, revision int64
	err = scanRow(query, &version, &modelFingerprint, &revision)
	if err == nil && (modelFingerprint != guard.ModelFingerprint || revision != guard.Revision) {
		return 0, fmt.Errorf("%w: pupil_id=%d: expected basis=%d revision=%d, actual basis=%d revision=%d",
			apperror.ErrVersionConflict, guard.PupilID, guard.ModelFingerprint, guard.Revision, modelFingerprint, revision)
	}
	return version, err
}

// WriteDerivedChanges stores one batch of a replay's changes, if VerifyReplay accepts guard.
func (s *Store) WriteDerivedChanges(ctx context.Context, guard ReplayGuard, changes DerivedChanges) error {
	rowCount := len(changes.FirstAttemptResults) + len(changes.Events)
	if rowCount == 0 {
		return ctx.Err()
	}
	return s.Write(ctx, func(tx *Tx) error {
		if _, err := tx.VerifyReplay(guard); err != nil {
			return err
		}
		s.db.RecordBulkWrite(rowCount / rowsPerWrite)
		return tx.SaveDerivedChanges(guard.PupilID, changes)
	})
}

func (tx *Tx) selectStaleLearners(modelFingerprint int64) *gorm.DB {
	// Unlike <>, two ranges can use the index on the column basis. Every adult's page runs this.
	return tx.db.Model(&LearnerStateRow{}).Select("pupil_id").Where("basis < ? OR basis > ?", modelFingerprint, modelFingerprint)
}

// ListStaleLearners lists up to limit pupils whose fingerprint is not modelFingerprint, starting with those marked by
// MarkStale.
func (tx *Tx) ListStaleLearners(modelFingerprint int64, limit int) (pupilIDs []int64, err error) {
	err = tx.selectStaleLearners(modelFingerprint).Order("basis").Limit(limit).Scan(&pupilIDs).Error
	return pupilIDs, err
}

// CountStaleLearners counts the pupils whom actor may view and whose fingerprint is not modelFingerprint.
func (tx *Tx) CountStaleLearners(actor Actor, modelFingerprint int64) (int, error) {
	return countRows(tx.selectPupils(actor, CanView).Where("pupils.id IN (?)", tx.selectStaleLearners(modelFingerprint)))
}

// UnreadableQuestion is an answered question that a replay skipped because its row is corrupt.
type UnreadableQuestion struct {
	QuestionID int64 `gorm:"column:question_id"`
	Pupil      Pupil `gorm:"embedded"`
}

// ListUnreadableQuestions lists up to limit of the questions that replays have skipped.
func (tx *Tx) ListUnreadableQuestions(limit int) ([]UnreadableQuestion, error) {
	// The literal repeats the condition of the partial index questions_unreadable, so that the index is used.
	return listRows[UnreadableQuestion](tx.db.Table("questions").Select("questions.id AS question_id, pupils.*").
		Joins("JOIN pupils ON pupils.id = questions.pupil_id").Where("outcome = 'unreadable'").
		Order("questions.pupil_id, questions.id").Limit(limit))
}

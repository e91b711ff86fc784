package models

import (
	"database/sql"
	"fmt"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
	"foothold/mastery/learner"
)

// LearnerStateRow is a pupil's encoded learner state. It is derived from attempts.
type LearnerStateRow struct {
	PupilID int64 `gorm:"column:pupil_id;primaryKey;autoIncrement:false"`
	// ModelFingerprint identifies the domain model that the pupil's derived rows were computed with. If it is not the
	// current one, the pupil is stale and is replayed. MarkStale makes it negative.
	ModelFingerprint int64 `gorm:"column:basis"`
	learner.Packed   `gorm:"embedded"`
	// Digest is the packed learner.Digest of the state.
	Digest []byte `gorm:"column:digest"`
	// Version is incremented by every write of the row.
	Version int64 `gorm:"column:version"`
}

// ListLearnerStates returns the rows of pupilIDs. A pupil who has never been issued a question has none.
func (tx *Tx) ListLearnerStates(pupilIDs ...int64) ([]LearnerStateRow, error) {
	if len(pupilIDs) == 0 {
		return nil, nil
	}
	return listRows[LearnerStateRow](tx.db.Where("pupil_id IN ?", pupilIDs))
}

// SaveLearnerState creates or replaces a locked pupil's row.
func (tx *Tx) SaveLearnerState(row LearnerStateRow) error {
	assignments := append(clause.AssignmentColumns([]string{"basis", "notes", "beliefs", "estimates", "facts", "activity", "digest"}),
		clause.Assignment{Column: clause.Column{Name: "version"}, Value: gorm.Expr("learners.version + 1")})
	return tx.db.Clauses(clause.OnConflict{Columns: []clause.Column{{Name: "pupil_id"}}, DoUpdates: assignments}).Omit("version").Create(&row).Error
}

// UpdateLearnerState locks the pupil's row and replaces their packed state. It returns ErrVersionConflict if the
// learner state version or the domain revision has changed since snapshot was read.
func (tx *Tx) UpdateLearnerState(snapshot *QuestionSnapshot, row LearnerStateRow) error {
	if err := tx.LockPupilRow(row.PupilID); err != nil {
		return err
	}
	result := tx.db.Exec(`UPDATE learners SET notes = ?, beliefs = ?, estimates = ?, facts = ?, activity = ?, digest = ?, version = version + 1
		WHERE pupil_id = ? AND version = ? AND (SELECT revision FROM courses) = ?`,
		row.SelectionState, row.Beliefs, row.Estimates, row.Facts, row.Activity, row.Digest, row.PupilID, snapshot.LearnerState.Version, snapshot.Domain.Revision)
	if result.Error == nil && result.RowsAffected == 0 {
		return fmt.Errorf("%w: pupil_id=%d: expected version=%d revision=%d", apperror.ErrVersionConflict,
			row.PupilID, snapshot.LearnerState.Version, snapshot.Domain.Revision)
	}
	return result.Error
}

// ForEachPupilEstimates streams the estimates of pupilIDs to yield, skipping missing and corrupt rows.
func (tx *Tx) ForEachPupilEstimates(pupilIDs []int64, yield func(pupilID int64, estimates learner.Estimates)) error {
	return forEachPupilEstimates(tx.db.Where("pupil_id IN ?", pupilIDs), yield)
}

func forEachPupilEstimates(query *gorm.DB, yield func(int64, learner.Estimates)) error {
	var pupilID int64
	var packed sql.RawBytes
	return forEachRow(query.Model(&LearnerStateRow{}).Select("pupil_id, estimates").Order("pupil_id"), func() {
		if estimates, err := learner.UnpackValid(packed); err == nil {
			yield(pupilID, estimates)
		}
	}, &pupilID, &packed)
}

// ListUndecodableLearners lists the pupils with modelFingerprint whose packed state is corrupt.
func (tx *Tx) ListUndecodableLearners(modelFingerprint int64) (pupilIDs []int64, err error) {
	var row LearnerStateRow
	err = forEachRow(tx.db.Model(&LearnerStateRow{}).Select("pupil_id, notes, beliefs, estimates, facts, activity, digest").Where("basis = ?", modelFingerprint), func() {
		_, errState := row.Decode()
		if _, errDigest := learner.UnpackDigest(row.Digest); errState != nil || errDigest != nil {
			pupilIDs = append(pupilIDs, row.PupilID)
		}
	}, &row.PupilID, &row.SelectionState, &row.Beliefs, &row.Estimates, &row.Facts, &row.Activity, &row.Digest)
	return pupilIDs, err
}

package mastery

import (
	"context"
	"errors"
	"time"

	"foothold/internal/apperror"
	"foothold/models"
)

// maxLockedRetries is more than one because, on PostgreSQL, the domain revision can change while a pupil is locked.
const maxLockedRetries = 3

// writeFunc stores the result of a prepare function. It returns ErrVersionConflict if the rows that were read have
// changed.
type writeFunc func(*models.Tx) error

// runWithOptimisticLock calls prepare without a lock, then runs the writeFunc that it returns, if any, in a
// transaction. On ErrVersionConflict it retries both up to maxLockedRetries times with the row of pupilID locked.
func (e *Engine) runWithOptimisticLock(ctx context.Context, pupilID int64, prepare func(*models.Tx) (writeFunc, error)) error {
	e.lastPractisedAt.Store(time.Now().UnixMilli())
	write, err := prepare(e.store.Read(ctx))
	if err == nil && write != nil {
		err = e.store.Write(ctx, write)
	}
	for retryCount := 0; errors.Is(err, apperror.ErrVersionConflict) && retryCount < maxLockedRetries; retryCount++ {
		err = e.runWithPupilLock(ctx, pupilID, func(tx *models.Tx, _ *VersionedDomainModel, _ models.Pupil) error {
			write, err := prepare(tx)
			if err != nil || write == nil {
				return err
			}
			return write(tx)
		})
	}
	return err
}

// runWithPupilLock runs change in a transaction with the row of pupilID locked, which serialises their writes.
func (e *Engine) runWithPupilLock(ctx context.Context, pupilID int64, change func(*models.Tx, *VersionedDomainModel, models.Pupil) error) error {
	return e.store.Write(ctx, func(tx *models.Tx) error {
		pupil, err := tx.LockPupil(pupilID)
		if err != nil {
			return err
		}
		domain, err := e.LoadDomainModel(tx)
		if err != nil {
			return err
		}
		return change(tx, domain, pupil)
	})
}

// loadSnapshot calls read with pupilID and id, and returns the snapshot with the domain model of its revision.
func (e *Engine) loadSnapshot(tx *models.Tx, read func(pupilID, id int64) (*models.QuestionSnapshot, error), pupilID, id int64) (*models.QuestionSnapshot, *VersionedDomainModel, error) {
	snapshot, err := read(pupilID, id)
	if err != nil {
		return nil, nil, err
	}
	domain, err := e.loadDomainRevision(tx, snapshot.Domain)
	return snapshot, domain, err
}

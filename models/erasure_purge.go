package models

import (
	"context"
	"errors"
	"time"
)

const (
	purgeRetryInterval = 10 * time.Minute
	// foregroundPurgeTimeout is how long the admin waits before the purge moves to the background.
	foregroundPurgeTimeout = 5 * time.Second
)

type pendingErasure struct {
	ID       int64     `gorm:"column:id"`
	ErasedAt time.Time `gorm:"column:erased_at"`
}

// PurgeErasedData removes erased pupils' residual data from SQLite's files, and reports whether it finished. After
// foregroundPurgeTimeout it leaves the purge to the store's background job.
func (s *Store) PurgeErasedData(ctx context.Context) (isPurged bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, foregroundPurgeTimeout)
	defer cancel()
	if err = s.purgePendingErasures(ctx); errors.Is(err, context.DeadlineExceeded) {
		s.purgeRequests.Notify()
		return false, nil
	}
	return err == nil, err
}

// purgePendingErasures purges the database files if an erasure is pending.
func (s *Store) purgePendingErasures(ctx context.Context) error {
	erasures, err := listRows[pendingErasure](s.Read(ctx).db)
	if err != nil || len(erasures) == 0 {
		return err
	}
	if err := s.db.PurgeDeletedData(ctx); err != nil {
		return err
	}
	return s.Write(ctx, func(tx *Tx) error { return tx.db.Delete(&erasures).Error })
}

package models

import (
	"context"
	"time"
)

// minVisitGap is the period of inactivity after which a guardian's request starts a new visit.
const minVisitGap = 6 * time.Hour

// visitUpdateInterval is the minimum time between writes of SeenAt, so that a reload does not wait for a commit. At
// worst, answers within it are shown as new again on the next visit.
const visitUpdateInterval = time.Minute

type parentVisit struct {
	UserID     int64      `gorm:"column:user_id;primaryKey;autoIncrement:false"`
	SeenAt     time.Time  `gorm:"column:seen_at"`
	PreviousAt *time.Time `gorm:"column:previous_at"`
}

// RecordParentVisit records a guardian's page view. It returns when their previous visit ended, or nil during their
// first. Views less than minVisitGap apart belong to one visit.
func (s *Store) RecordParentVisit(ctx context.Context, userID int64) (*time.Time, error) {
	tx := s.Read(ctx)
	visits, err := listRows[parentVisit](tx.db.Where("user_id = ?", userID))
	if err != nil {
		return nil, err
	}
	// SeenAt is in whole seconds, as answer times are.
	visit := parentVisit{UserID: userID, SeenAt: tx.now().Truncate(time.Second)}
	for _, last := range visits {
		switch gap := visit.SeenAt.Sub(last.SeenAt); {
		case gap < visitUpdateInterval:
			return last.PreviousAt, nil
		case gap < minVisitGap:
			visit.PreviousAt = last.PreviousAt
		default:
			visit.PreviousAt = &last.SeenAt
		}
	}
	return visit.PreviousAt, s.Write(ctx, func(tx *Tx) error { return upsertRows(tx, []parentVisit{visit}) })
}

package models

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
)

const (
	leaverCheckInterval = time.Hour
	// A gap between two checks may be downtime, a clock jump, or an old copy of the database, and no server can tell
	// which. A gap over maxLeaverCheckGap, or back by over maxNormalCheckGap, pauses the policy. A shorter one that is
	// over maxNormalCheckGap postpones erasures for erasureDelayDays.
	maxNormalCheckGap, maxLeaverCheckGap = 24 * time.Hour, 7 * 24 * time.Hour
	erasureDelayDays                     = 2
)

// EraseExpiredLeavers applies the LeaverPolicy, unless another server has just done so: it starts grace periods, and
// erases each leaver whose grace period has ended.
func (s *Store) EraseExpiredLeavers(ctx context.Context) error {
	if policy, err := s.Read(ctx).GetLeaverPolicy(); err != nil || !policy.IsActive() {
		return err
	}
	_, err := s.RunWithLease(ctx, "erasing leavers", leaverCheckInterval/2, func(ctx context.Context) error {
		var pupilIDs []int64
		err := s.Write(ctx, func(tx *Tx) (err error) {
			if err = tx.scheduleLeaverErasures(); err == nil {
				err = tx.selectExpiredLeavers().Pluck("pupil_id", &pupilIDs).Error
			}
			return err
		})
		if err != nil || len(pupilIDs) == 0 {
			return err
		}
		defer s.purgeRequests.Notify()
		// Each has its own Write, so that answers are saved in between, and one failure does not keep the others.
		for _, pupilID := range pupilIDs {
			if err = errors.Join(err, s.Write(ctx, func(tx *Tx) error { return tx.eraseLeaverIfExpired(pupilID) })); ctx.Err() != nil {
				break
			}
		}
		return err
	})
	return err
}

// scheduleLeaverErasures checks the clock against the policy's CheckedAt, advances that, and starts grace periods.
func (tx *Tx) scheduleLeaverErasures() error {
	if err := tx.syncAllLeavers(); err != nil {
		return err
	}
	now := tx.now() // read first, so that a later clock jump cannot pass the check below
	plan, err := tx.LoadLeaverPlan()
	if err != nil || !plan.Policy.IsActive() {
		return err
	}
	switch gap := now.Sub(plan.Policy.CheckedAt); {
	case gap > maxLeaverCheckGap || gap < -maxNormalCheckGap:
		_, err = tx.PauseLeaverPolicy("the clock has jumped, or Foothold was stopped for over a week")
		return err
	case gap > maxNormalCheckGap:
		err = tx.postponeLeaverErasures(now.AddDate(0, 0, erasureDelayDays))
	}
	if err != nil {
		return err
	}
	if err := tx.startGracePeriods(plan); err != nil {
		return err
	}
	return tx.db.Model(&plan.Policy).Update("checked_at", now).Error
}

// postponeLeaverErasures moves each erasure that precedes the end of day to that time.
func (tx *Tx) postponeLeaverErasures(day time.Time) error {
	school, err := tx.GetSchool()
	if err != nil {
		return err
	}
	eraseAt := roundUpToMidnight(day.In(school.Location())).UTC()
	return tx.db.Model(&Leaver{}).Where("erase_at < ?", eraseAt).Update("erase_at", eraseAt).Error
}

// selectExpiredLeavers compares with checked_at, which has been validated, and not with the clock.
func (tx *Tx) selectExpiredLeavers() *gorm.DB {
	return tx.selectLeavers().Where("erase_at <= (SELECT checked_at FROM leaver_policies WHERE NOT paused)")
}

// eraseLeaverIfExpired does nothing if pupilID has come back or been erased, or the policy has changed.
func (tx *Tx) eraseLeaverIfExpired(pupilID int64) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	if count, err := countRows(tx.selectExpiredLeavers().Where("pupil_id = ?", pupilID)); err != nil || count == 0 {
		return err
	}
	pupil, err := tx.GetPupilByID(pupilID)
	if err != nil {
		return err
	}
	return tx.ErasePupil(newLeaverPolicyActor(), pupilID, pupil.Name())
}

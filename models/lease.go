package models

import (
	"context"
	"errors"
	"sync"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/secret"
)

// leaseDuration is how long a lease stays valid after its holder stops renewing it.
const leaseDuration = 2 * time.Minute

type lease struct {
	Name      string    `gorm:"column:name"`
	Holder    string    `gorm:"column:holder"`
	ExpiresAt time.Time `gorm:"column:held_until"`
}

// TryAcquireLease acquires the lease called name for period, and reports false if any server holds it. It takes effect
// only if the Write commits.
func (tx *Tx) TryAcquireLease(name string, period time.Duration) (bool, error) {
	return tx.acquireLease(name, "", period, period)
}

// acquireLease acquires name for period. maxPeriod is the longest period that any caller uses for name.
func (tx *Tx) acquireLease(name, holder string, period, maxPeriod time.Duration) (bool, error) {
	now := tx.now()
	result := tx.db.Exec(`INSERT INTO claims (name, holder, held_until) VALUES (?, ?, ?)
		ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until
		WHERE claims.held_until <= ? OR claims.held_until > ?`, name, holder, now.Add(period), now, computeMaxExpiry(now, maxPeriod))
	return result.RowsAffected == 1, result.Error
}

// computeMaxExpiry returns the latest plausible expiry of a row that is valid for period, with a margin for slow work
// and for clock skew between servers. A later expiry was stored while the clock was ahead, and counts as expired.
func computeMaxExpiry(now time.Time, period time.Duration) time.Time { return now.Add(2 * period) }

// RunWithLease calls run unless a server holds the lease called name, or completed run under it less than minInterval
// ago. If run fails or its server dies, the lease becomes available again. The context of run is cancelled if the lease
// is lost. run may call Write.
func (s *Store) RunWithLease(ctx context.Context, name string, minInterval time.Duration, run func(context.Context) error) (hasRun bool, err error) {
	holder := secret.GenerateToken()
	err = s.Write(ctx, func(tx *Tx) (err error) {
		hasRun, err = tx.acquireLease(name, holder, leaseDuration, max(leaseDuration, minInterval))
		return err
	})
	if err != nil || !hasRun {
		return false, err
	}
	extendLease := func(ctx context.Context, period time.Duration) error {
		return s.Write(ctx, func(tx *Tx) error {
			return requireAffectedRow(tx.db.Model(&lease{}).Where("name = ? AND holder = ?", name, holder).Update("held_until", tx.now().Add(period)))
		})
	}
	if err = runWithLeaseRenewal(ctx, extendLease, run); err != nil {
		minInterval = 0
	}
	// A server that is shutting down still records the outcome, with a short timeout.
	releaseCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	if releaseErr := extendLease(releaseCtx, minInterval); !errors.Is(releaseErr, apperror.ErrNotFound) {
		err = errors.Join(err, releaseErr)
	}
	return true, err
}

func runWithLeaseRenewal(ctx context.Context, extendLease func(context.Context, time.Duration) error, run func(context.Context) error) error {
	var renewer sync.WaitGroup
	defer renewer.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	renewer.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(leaseDuration / 4):
			}
			if errors.Is(extendLease(ctx, leaseDuration), apperror.ErrNotFound) {
				stop()
			}
		}
	})
	return run(ctx)
}

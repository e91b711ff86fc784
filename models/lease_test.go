package models_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestRunWithLeaseRunsOncePerIntervalAcrossServers(t *testing.T) {
	options, clock := testfixture.NewDatabaseOptions(t), testfixture.NewClock()
	options.Now = clock.Now
	stores := []*models.Store{testfixture.Open(t, options), testfixture.Open(t, options)}
	var runCount atomic.Int64
	for _, step := range []struct {
		elapsed          time.Duration
		expectedRunCount int64
	}{{0, 1}, {59 * time.Minute, 1}, {time.Minute, 2}} {
		clock.Advance(step.elapsed)
		var servers sync.WaitGroup
		for i := range 8 {
			servers.Go(func() {
				if _, err := stores[i%2].RunWithLease(t.Context(), "count", time.Hour, func(context.Context) error { runCount.Add(1); return nil }); err != nil {
					t.Error(err)
				}
			})
		}
		servers.Wait()
		if runCount.Load() != step.expectedRunCount {
			t.Fatalf("after a further %v run count = %d, expected %d", step.elapsed, runCount.Load(), step.expectedRunCount)
		}
	}
}

func TestRunWithLeaseRetriesAfterFailureOrExpiry(t *testing.T) {
	school, ctx := testfixture.New(t), t.Context()
	if _, err := school.Store.RunWithLease(ctx, "job", time.Hour, func(context.Context) error { return apperror.ErrInvalid }); !errors.Is(err, apperror.ErrInvalid) {
		t.Fatalf("RunWithLease = %v, expected ErrInvalid", err)
	}
	var competitorRuns []bool
	hasRun, err := school.Store.RunWithLease(ctx, "job", time.Hour, func(context.Context) error {
		for range 2 {
			hasRun, err := school.Store.RunWithLease(ctx, "job", time.Hour, func(context.Context) error { return nil })
			testfixture.Must(t, err)
			competitorRuns = append(competitorRuns, hasRun)
			school.Clock.Advance(3 * time.Minute) // with no renewal, as when a server dies
		}
		return nil
	})
	if !hasRun || err != nil || competitorRuns[0] || !competitorRuns[1] {
		t.Errorf("retry = %v, %v with competing runs %v, expected true, nil with [false true]", hasRun, err, competitorRuns)
	}
}

func TestLeasesAndThrottlesTolerateClockJump(t *testing.T) {
	const oneYear = 365 * 24 * time.Hour
	school := testfixture.New(t)
	for name, acquire := range map[string]func(tx *models.Tx) (bool, error){
		"lease": func(tx *models.Tx) (bool, error) { return tx.TryAcquireLease("job", time.Hour) },
		"throttle": func(tx *models.Tx) (bool, error) {
			err := tx.Throttle("account", "", models.RateLimit{MaxAttempts: 1, Period: time.Hour})
			if errors.Is(err, apperror.ErrThrottled) {
				return false, nil
			}
			return true, err
		},
	} {
		for _, step := range []struct {
			jump     time.Duration
			expected bool
		}{{oneYear, true}, {-time.Minute, false}, {-oneYear, true}, {time.Minute, false}} {
			school.Clock.Advance(step.jump)
			var actual bool
			school.Write(t, func(tx *models.Tx) (err error) {
				actual, err = acquire(tx)
				return err
			})
			if actual != step.expected {
				t.Errorf("%s after a jump of %v: acquired = %t, expected %t", name, step.jump, actual, step.expected)
			}
		}
	}
}

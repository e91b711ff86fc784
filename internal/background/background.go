// Package background runs a server's periodic maintenance jobs.
package background

import (
	"context"
	"log/slog"
	"time"
)

// Job is a periodic task. Run must be safe to call at any time, and a no-op when no work is pending.
type Job struct {
	// Name is the prefix of the log message for an error from Run: "<name> failed".
	Name     string
	Run      func(context.Context) error
	Interval time.Duration
	// Trigger, if not nil, starts the next run before Interval has elapsed.
	Trigger Trigger
}

// RunPeriodically calls Run immediately, and again after each Interval or notification of Trigger, until ctx is done.
func (j Job) RunPeriodically(ctx context.Context, log *slog.Logger) {
	for {
		if err := j.Run(ctx); err != nil && ctx.Err() == nil {
			log.Error(j.Name+" failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-j.Trigger:
		case <-time.After(j.Interval):
		}
	}
}

// Trigger is a channel that wakes a Job.
type Trigger chan struct{}

// NewTrigger returns a Trigger that buffers one notification.
func NewTrigger() Trigger { return make(Trigger, 1) }

// Notify wakes the job without blocking. Pending notifications are coalesced.
func (t Trigger) Notify() {
	select {
	case t <- struct{}{}:
	default:
	}
}

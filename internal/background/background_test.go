package background

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestJobRunsAtStartOnTriggerAndOnIntervalDespiteErrors(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		var runCount atomic.Int64
		var waitGroup sync.WaitGroup
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		job := Job{Name: "cleanup", Interval: time.Hour, Trigger: NewTrigger(), Run: func(context.Context) error {
			runCount.Add(1)
			return errors.New("disk unavailable")
		}}
		waitGroup.Go(func() { job.RunPeriodically(ctx, slog.New(slog.NewTextHandler(&log, nil))) })
		triggers := []func(){func() {}, job.Trigger.Notify, func() { time.Sleep(time.Hour) }}
		for index, trigger := range triggers {
			trigger()
			synctest.Wait()
			if actual := int(runCount.Load()); actual != index+1 {
				t.Fatalf("run count = %d, expected %d", actual, index+1)
			}
		}
		cancel()
		waitGroup.Wait()
		if actual := strings.Count(log.String(), "cleanup failed"); actual != len(triggers) {
			t.Errorf("logged failure count = %d, expected %d", actual, len(triggers))
		}
	})
}

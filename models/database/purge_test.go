package database

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"
)

// Each write holds SQLite's write lock for longer than truncateTimeout, and the next is already queued.
func TestTruncateLogSucceedsDuringContinuousWrites(t *testing.T) {
	db, err := Open(t.Context(), Options{Dir: t.TempDir()}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var writers sync.WaitGroup
	defer writers.Wait()
	ctx, stopWriting := context.WithCancel(t.Context())
	defer stopWriting()
	isWriting := make(chan struct{})
	signalWriting := sync.OnceFunc(func() { close(isWriting) })
	for range 2 {
		writers.Go(func() {
			for ctx.Err() == nil {
				err := db.Write(ctx, func(*gorm.DB) error {
					signalWriting()
					time.Sleep(2 * truncateTimeout)
					return nil
				})
				if err != nil && !errors.Is(err, context.Canceled) {
					t.Error(err)
				}
			}
		})
	}
	<-isWriting
	if err := db.truncateLog(t.Context()); err != nil {
		t.Errorf("truncateLog error = %v, expected nil", err)
	}
}

package database

import (
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gorm.io/gorm"

	"foothold/internal/apperror"
)

// On a full disk SQLite rolls back the whole transaction, including the other writes in the group.
func TestFullDiskAcknowledgesOnlyCommittedWrites(t *testing.T) {
	db, err := Open(t.Context(), Options{Dir: t.TempDir()}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	execute := func(statement string) {
		if err := db.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec(statement).Error }); err != nil {
			t.Fatal(err)
		}
	}
	var acknowledgedCount atomic.Int64
	writeConcurrently := func() {
		var writes sync.WaitGroup
		for range 100 {
			writes.Go(func() {
				err := db.Write(t.Context(), func(tx *gorm.DB) error {
					return tx.Exec("INSERT INTO entries VALUES (?)", strings.Repeat("x", 500)).Error
				})
				if err == nil {
					acknowledgedCount.Add(1)
				} else if !errors.Is(err, apperror.ErrDiskFull) {
					t.Errorf("Write = %v, expected ErrDiskFull", err)
				}
			})
		}
		writes.Wait()
	}

	execute("CREATE TABLE entries (text TEXT)")
	execute("PRAGMA max_page_count = 1") // SQLite raises this to the present size
	writeConcurrently()
	countWhileFull := acknowledgedCount.Load()
	execute("PRAGMA max_page_count = 100000")
	writeConcurrently()

	var storedCount int64
	err = db.Read(t.Context()).Table("entries").Count(&storedCount).Error
	if err != nil || countWhileFull == 100 || acknowledgedCount.Load() != countWhileFull+100 || storedCount != acknowledgedCount.Load() {
		t.Errorf("acknowledged while full = %d, acknowledged in total = %d, stored = %d, %v; expected under 100, 100 more, and all stored",
			countWhileFull, acknowledgedCount.Load(), storedCount, err)
	}
}

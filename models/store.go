// Package models has the school's rows and queries. It and its subpackages are the only importers of GORM. Every query
// is a method on Tx, with one entity per file; access.go has the access rules.
package models

import (
	"context"
	"time"

	"gorm.io/gorm"

	"foothold/internal/background"
	"foothold/models/database"
)

// Store is an open database.
type Store struct {
	db            *database.DB
	purgeRequests background.Trigger
}

// Tx runs queries: inside a transaction if it comes from Write, each in autocommit if it comes from Read.
type Tx struct {
	db *gorm.DB
}

// Open opens the database, creating it if necessary. It upgrades an older schema only after createBackup has succeeded.
// Programs call backup.OpenStore, which supplies createBackup.
func Open(ctx context.Context, options database.Options, createBackup database.BackupFunc) (*Store, error) {
	db, err := database.Open(ctx, options, createBackup)
	if err != nil {
		return nil, err
	}
	store := &Store{db: db, purgeRequests: background.NewTrigger()}
	err = store.Write(ctx, func(tx *Tx) error { return runSteps(tx.ensureSchool, tx.redactEarlierErasures, tx.syncAllLeavers) })
	if err != nil {
		_ = store.Close()
		return nil, err
	}
	return store, nil
}

// Options returns the options that the store was opened with.
func (s *Store) Options() database.Options { return s.db.Options() }

// QueryCount returns the number of reads run so far and, on PostgreSQL, of writes too.
func (s *Store) QueryCount() int64 { return s.db.QueryCount() }

// Read returns a Tx for read-only queries. It sees every Write that has returned.
func (s *Store) Read(ctx context.Context) *Tx { return &Tx{db: s.db.Read(ctx)} }

// Write runs change in a transaction, and returns nil only once that is durably committed. An error or panic rolls back
// all of change. On SQLite writes are serialised, so do slow work first, and never call Write from inside change. On
// PostgreSQL they are concurrent: see LockPupil.
func (s *Store) Write(ctx context.Context, change func(*Tx) error) error {
	return s.db.Write(ctx, func(db *gorm.DB) error { return change(&Tx{db: db}) })
}

// Jobs returns the background jobs that a server must run for the store.
func (s *Store) Jobs() []background.Job {
	return []background.Job{
		{Name: "clearing an erased pupil from the database file", Run: s.purgePendingErasures, Interval: purgeRetryInterval, Trigger: s.purgeRequests},
		{Name: "erasing leavers", Run: s.EraseExpiredLeavers, Interval: leaverCheckInterval},
	}
}

// Close waits for writes in progress and closes the database.
func (s *Store) Close() error { return s.db.Close() }

// now is the store's clock, in UTC.
func (tx *Tx) now() time.Time { return tx.db.NowFunc() }

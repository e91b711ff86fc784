// Package database connects to SQLite or PostgreSQL, upgrades the schema, and runs transactions.
// It has no row types: models builds its queries on DB, and models/backup copies through Pool.
package database

import (
	"cmp"
	"context"
	"path/filepath"
	"sync/atomic"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

// FileName is the name of the SQLite database inside the data directory.
const FileName = "foothold.db"

// Options locates a database.
type Options struct {
	Dir string           // the data directory, which holds the SQLite database and the backups
	URL string           // a PostgreSQL URL, used instead of SQLite when set
	Now func() time.Time // time.Now when nil
	// NoBackups disables the automatic backups, including the one before an upgrade.
	NoBackups bool
}

// ReadClock returns the current time according to Now.
func (o Options) ReadClock() time.Time {
	if o.Now == nil {
		return time.Now()
	}
	return o.Now()
}

// FilePath returns the path of the SQLite database.
func (o Options) FilePath() string { return filepath.Join(o.Dir, FileName) }

// DescribeLocation returns the data directory, or "PostgreSQL". It never includes a password.
func (o Options) DescribeLocation() string {
	if o.URL != "" {
		return "PostgreSQL"
	}
	return o.Dir
}

// DB is an open database with the latest schema.
type DB struct {
	options    Options
	queryCount atomic.Int64
	reader     *gorm.DB
	writer     *groupWriter // nil on PostgreSQL, where transactions run concurrently on reader
}

// Open opens the database, and creates or upgrades it as Pool.Upgrade does.
func Open(ctx context.Context, options Options, createBackup BackupFunc) (*DB, error) {
	open := openSQLite
	if options.URL != "" {
		open = openPostgres
	}
	db, err := open(ctx, options, createBackup)
	if err != nil {
		return nil, err
	}
	db.options, db.reader.Logger = options, queryCounter{logger.Discard, &db.queryCount}
	return db, nil
}

func newGORMConfig(now func() time.Time) *gorm.Config {
	return &gorm.Config{
		Logger:                 logger.Discard, // the default logger prints pupils' names and answers
		NowFunc:                func() time.Time { return now().UTC().Truncate(time.Microsecond) },
		SkipDefaultTransaction: true,
		DisableAutomaticPing:   true,
		CreateBatchSize:        200,
	}
}

// Options returns the options that db was opened with.
func (db *DB) Options() Options { return db.options }

// Read returns a handle for read-only queries. It sees every Write that has returned.
func (db *DB) Read(ctx context.Context) *gorm.DB {
	if db.writer != nil {
		// A cancellable context costs SQLite one goroutine per query, and its reads never block.
		return db.reader
	}
	return db.reader.WithContext(ctx)
}

// Write runs change in a transaction, and returns nil only once that is durably committed.
// An error or a panic rolls back all of change. On SQLite, waiting writes share a commit.
func (db *DB) Write(ctx context.Context, change func(*gorm.DB) error) error {
	if db.writer != nil {
		return WrapDiskFull(db.writer.write(ctx, change))
	}
	return WrapDiskFull(db.reader.WithContext(ctx).Transaction(func(tx *gorm.DB) error { return runChange(change, tx) }))
}

// Close waits for the writes in progress, and closes the database.
func (db *DB) Close() error {
	pool, err := db.reader.DB()
	if err == nil {
		err = pool.Close()
	}
	if db.writer != nil {
		// The writer closes last, so that it checkpoints the write-ahead log into the database file.
		err = cmp.Or(err, db.writer.close())
	}
	return err
}

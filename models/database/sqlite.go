package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"runtime"
	"time"

	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	modernc "modernc.org/sqlite" // needs no C compiler

	"foothold/migrations"
)

const (
	// secure_delete overwrites an erased pupil's rows instead of leaving them in free pages. On macOS, only fullfsync
	// makes the drive flush its cache.
	sqliteSettings = "_pragma=busy_timeout(10000)&_pragma=secure_delete(1)&_pragma=fullfsync(1)" +
		// A time takes 8 bytes as an integer, and 25 as text. The driver still reads the text of an old backup.
		"&_time_integer_format=unix_micro&_inttotime=1&_timezone=UTC"
	// Every commit invalidates the readers' caches, so large ones would only use memory.
	readerSettings = "&_pragma=query_only(1)&_pragma=cache_size(-200)"
	writerSettings = "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=foreign_keys(1)&_pragma=journal_size_limit(67108864)" +
		// An automatic checkpoint runs about once per thousand answers, so that each page is copied back less often.
		"&_pragma=cache_size(-2000)&_pragma=wal_autocheckpoint(8000)"
)

func openSQLite(ctx context.Context, options Options, createBackup BackupFunc) (_ *DB, err error) {
	// With fdatasync a commit does not wait for the file's timestamps. Where it is unavailable, SQLite uses fsync.
	_, _ = modernc.Fdatasync(true)
	if err := CreateFile(options); err != nil {
		return nil, fmt.Errorf("data folder: %w", err)
	}
	dsn := buildSQLiteDSN(options.FilePath())
	writerPool, writeErr := sql.Open("sqlite", dsn+writerSettings)
	readerPool, readErr := sql.Open("sqlite", dsn+readerSettings)
	if err := errors.Join(writeErr, readErr); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, readerPool.Close(), writerPool.Close())
		}
	}()
	if err := (Pool{writerPool, migrations.SQLite}).Upgrade(ctx, options, createBackup); err != nil {
		return nil, err
	}
	poolSize := min(4*runtime.NumCPU(), 16)
	readerPool.SetMaxOpenConns(poolSize)
	readerPool.SetMaxIdleConns(poolSize)
	reader, err := openSQLiteGORM(readerPool, options.ReadClock)
	if err != nil {
		return nil, err
	}
	writer, err := startGroupWriter(ctx, writerPool, options.ReadClock)
	if err != nil {
		return nil, err
	}
	return &DB{reader: reader, writer: writer}, nil
}

func buildSQLiteDSN(path string) string {
	return "file:" + url.PathEscape(filepath.ToSlash(path)) + "?" + sqliteSettings
}

func openSQLiteGORM(pool gorm.ConnPool, now func() time.Time) (*gorm.DB, error) {
	config := newGORMConfig(now)
	config.PrepareStmt = true
	config.PrepareStmtMaxSize = 256
	config.PrepareStmtTTL = 10 * 365 * 24 * time.Hour // expiry could close a statement that is about to run
	return gorm.Open(sqlite.New(sqlite.Config{Conn: pool}), config)
}

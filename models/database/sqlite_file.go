package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"foothold/migrations"
)

// The reasons for which a SQLite file cannot be used.
var (
	ErrInUse       = errors.New("the database is in use: stop Foothold first")
	ErrNotFoothold = errors.New("it is not a Foothold database")
	ErrDamaged     = errors.New("it is damaged")
)

// ConnectFile connects to the existing SQLite file at path. uriParameters is empty, or like "&mode=ro".
func ConnectFile(path, uriParameters string) (Pool, error) {
	if _, err := os.Stat(path); err != nil {
		return Pool{}, err
	}
	pool, err := sql.Open("sqlite", buildSQLiteDSN(path)+uriParameters)
	return Pool{pool, migrations.SQLite}, err
}

// CreateFile creates the data directory and an empty SQLite file, unless they exist. Only the owner
// may read the file, and SQLite gives its auxiliary files the same permissions.
func CreateFile(options Options) error {
	if err := os.MkdirAll(options.Dir, 0o700); err != nil {
		return err
	}
	// Only a new file is opened: closing an existing one would drop this process's locks on it.
	file, err := os.OpenFile(options.FilePath(), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// Verify reads every page and index of a SQLite file.
func (p Pool) Verify(ctx context.Context) error {
	if version, err := p.GetVersion(ctx); err != nil || version == 0 {
		return cmp.Or(err, ErrNotFoothold)
	}
	var result string
	if err := p.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&result); err != nil || result == "ok" {
		return err
	}
	return fmt.Errorf("%w: %s", ErrDamaged, result)
}

// LockFile connects to the SQLite database at path exclusively until Close, or returns ErrInUse. Every
// open connection to a write-ahead-logged database holds a shared lock, so even an idle server is noticed.
func LockFile(ctx context.Context, path string) (Pool, error) {
	pool, err := ConnectFile(path, "")
	if err != nil {
		return pool, err
	}
	pool.SetMaxOpenConns(1)
	_, err = pool.ExecContext(ctx, "PRAGMA busy_timeout = 200; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
	if err != nil {
		_ = pool.Close()
	}
	if getSQLiteCode(err) == codes.SQLITE_BUSY {
		err = ErrInUse
	}
	return pool, err
}

// Overwrite replaces every page with those of the SQLite file at sourcePath, in one transaction.
func (p Pool) Overwrite(ctx context.Context, sourcePath string) error {
	conn, err := p.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error {
		restore, err := driver.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		}).NewRestore(buildSQLiteDSN(sourcePath) + "&mode=ro")
		if err != nil {
			return err
		}
		_, err = restore.Step(-1)
		return cmp.Or(restore.Finish(), err) // Finish has the fuller message
	})
}

// IsDamaged reports whether err means that a SQLite file is corrupt, or is not a Foothold database.
func IsDamaged(err error) bool {
	code := getSQLiteCode(err)
	return code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB || errors.Is(err, ErrDamaged) || errors.Is(err, ErrNotFoothold)
}

// getSQLiteCode returns the primary result code of err, or 0.
func getSQLiteCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return 0
}

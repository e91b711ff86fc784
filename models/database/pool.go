package database

import (
	"context"
	"database/sql"
	"fmt"

	"foothold/migrations"
)

// Pool is a connection pool for a school's database or a backup, at any schema version.
type Pool struct {
	*sql.DB
	dialect migrations.Dialect
}

// Connect connects to the database at options, which must exist. It migrates nothing.
func Connect(options Options) (Pool, error) {
	if options.URL != "" {
		return connectPostgres(options.URL)
	}
	return ConnectFile(options.FilePath(), "")
}

// IsPostgres reports whether the database is PostgreSQL, and not SQLite.
func (p Pool) IsPostgres() bool { return p.dialect == migrations.PostgreSQL }

// GetVersion returns the schema version, or 0 if there is no schema.
func (p Pool) GetVersion(ctx context.Context) (int64, error) {
	return migrations.ReadVersion(ctx, p.DB, p.dialect)
}

// MigrateTo applies the pending migrations up to version, with no backup or lock. It is for copies.
func (p Pool) MigrateTo(ctx context.Context, version int64) error {
	return migrations.UpTo(ctx, p.DB, p.dialect, version)
}

// BackupFunc backs up source, the database at options, before its schema is upgraded.
type BackupFunc func(ctx context.Context, options Options, source Pool) error

// Upgrade migrates to the latest schema. Unless options.NoBackups is set, it changes an existing schema only after
// createBackup has succeeded, so a nil createBackup can create a database but cannot upgrade one.
func (p Pool) Upgrade(ctx context.Context, options Options, createBackup BackupFunc) error {
	migrate := func() error { return p.backUpAndMigrate(ctx, options, createBackup) }
	if p.IsPostgres() {
		return migrateUnderLock(ctx, p, migrate)
	}
	return migrate()
}

func (p Pool) backUpAndMigrate(ctx context.Context, options Options, createBackup BackupFunc) error {
	version, err := p.GetVersion(ctx)
	if err != nil {
		return fmt.Errorf("read the database: %w", err)
	}
	if version >= migrations.GetLatestVersion() {
		return migrations.ValidateVersion(version)
	}
	if version > 0 && !options.NoBackups {
		if createBackup == nil {
			return fmt.Errorf("upgrade from schema %d: createBackup is nil and NoBackups is false", version)
		}
		if err := createBackup(ctx, options, p); err != nil {
			return fmt.Errorf("nothing was upgraded, because the backup beforehand failed: %w", err)
		}
	}
	if err := p.MigrateTo(ctx, migrations.GetLatestVersion()); err != nil {
		return err
	}
	if version > 0 && version < migrations.SmallerQuestionsVersion && !p.IsPostgres() {
		// VACUUM is atomic. If it fails, as it does without room for a temporary copy, the file only stays larger.
		_, _ = p.ExecContext(ctx, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return nil
}

package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"foothold/migrations"
	"foothold/models/database"
)

// ErrMoved is returned by OpenStore, instead of creating a SQLite database, if HasMoved is true.
var ErrMoved = errors.New("the school in this data folder was moved to PostgreSQL: add --database, or set FOOTHOLD_DATABASE")

func getMovedMarkerPath(options database.Options) string {
	return filepath.Join(options.Dir, "moved-to-postgresql.txt")
}

// HasMoved reports whether CopyToPostgres took the school out of the data directory, and none has been restored there.
func HasMoved(options database.Options) bool {
	if hasDatabaseFile(options) {
		return false
	}
	_, err := os.Stat(getMovedMarkerPath(options))
	backups, _ := listBackups(options) // an earlier release left no marker
	return err == nil || slices.ContainsFunc(backups, func(backup File) bool { return backup.Reason == BeforeMove })
}

// CopyToPostgres copies the SQLite school in options.Dir to the PostgreSQL database at options.URL. It returns ErrInUse
// while a server has the original open. The original is then renamed to backupPath: otherwise it could be served by
// mistake, and would retain erased pupils indefinitely.
func CopyToPostgres(ctx context.Context, options database.Options) (rowCount int64, backupPath string, err error) {
	var format Format
	source, err := database.LockFile(ctx, options.FilePath())
	if err == nil {
		if format, err = chooseAutomaticFormat(ctx, source); err == nil {
			rowCount, err = copyFileToPostgres(ctx, options, source)
		}
		_ = source.Close() // it was only read
	}
	if err != nil {
		return 0, "", fmt.Errorf("nothing was moved: %w", err)
	}
	if backupPath, err = renameToBackup(options, BeforeMove, Plain); err != nil {
		return rowCount, "", fmt.Errorf("the school was copied, but you must delete %s yourself: %w", options.FilePath(), err)
	}
	err = errors.Join(appendChecksum(backupPath), os.WriteFile(getMovedMarkerPath(options), []byte(ErrMoved.Error()+"\n"), 0o600))
	if err != nil {
		return rowCount, backupPath, fmt.Errorf("the school was moved, so start Foothold with --database, but writing to %s failed: %w", options.Dir, err)
	}
	if format == Compressed {
		backupPath = tryCompressMovedDatabase(ctx, backupPath)
	}
	return rowCount, backupPath, nil
}

// tryCompressMovedDatabase replaces the Plain backup at plainPath with a Compressed one, and returns its path. If that
// fails, as on a full disk, it keeps plainPath, which is as good a backup.
func tryCompressMovedDatabase(ctx context.Context, plainPath string) (backupPath string) {
	compressed, err := createDraft(ctx, filepath.Dir(plainPath))
	if err != nil {
		return plainPath
	}
	defer compressed.remove()
	backupPath = strings.TrimSuffix(plainPath, string(Plain)) + string(Compressed)
	if compressBackup(ctx, plainPath, compressed.path) != nil || renameDurably(compressed.path, backupPath) != nil {
		return plainPath
	}
	_ = os.Remove(plainPath) // otherwise it expires with the others
	return backupPath
}

// copyFileToPostgres copies the SQLite school in source to options.URL. It never modifies source: an older schema is
// migrated in a draft.
func copyFileToPostgres(ctx context.Context, options database.Options, source database.Pool) (int64, error) {
	version, err := source.GetVersion(ctx)
	if err = errors.Join(err, migrations.ValidateVersion(version)); err != nil {
		return 0, err
	}
	if version < migrations.GetLatestVersion() {
		return copyUpgradedFileToPostgres(ctx, options, source)
	}
	tables, err := source.ListTables(ctx)
	if err != nil {
		return 0, err
	}
	target, err := database.Connect(options)
	if err != nil {
		return 0, err
	}
	defer target.Close()
	if err := target.Upgrade(ctx, options, backUpBeforeUpgrade); err != nil {
		return 0, err
	}
	return copyTables(ctx, tables, source, target)
}

func copyUpgradedFileToPostgres(ctx context.Context, options database.Options, source database.Pool) (rowCount int64, err error) {
	if err := os.MkdirAll(getDirectory(options), 0o700); err != nil {
		return 0, err
	}
	err = withBackup(ctx, source, getDirectory(options), Plain, func(path string) error {
		upgraded, err := database.ConnectFile(path, "&_pragma=foreign_keys(1)")
		if err != nil {
			return err
		}
		defer upgraded.Close()
		if err = upgraded.MigrateTo(ctx, migrations.GetLatestVersion()); err == nil {
			rowCount, err = copyFileToPostgres(ctx, options, upgraded)
		}
		return err
	})
	return rowCount, err
}

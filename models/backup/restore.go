package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"foothold/migrations"
	"foothold/models/database"
)

// The suffixes of the files that SQLite keeps beside a database.
const walSuffix, sharedMemorySuffix, journalSuffix = "-wal", "-shm", "-journal"

// ErrDatabaseExists means that Restore found a SQLite database, and was not asked to replace it.
var ErrDatabaseExists = errors.New("there is a database there already")

// hasDatabaseFile reports whether the SQLite database exists and is not empty.
func hasDatabaseFile(options database.Options) bool {
	info, err := os.Stat(options.FilePath())
	return err == nil && info.Size() > 0
}

// Restore restores the backup at path, whose content determines its Format, to the database at options. An existing
// SQLite database is replaced only if replace is true, and is kept as an automatic backup at replacedPath. A PostgreSQL
// database must hold no school.
func Restore(ctx context.Context, options database.Options, path string, replace bool) (replacedPath string, err error) {
	plainPath, removeDraft, err := decompressIfNeeded(ctx, path, options.Dir)
	if err != nil {
		return "", fmt.Errorf("%s cannot be restored: %w", path, err)
	}
	defer removeDraft()
	backup, err := openBackup(ctx, plainPath)
	if err != nil {
		return "", fmt.Errorf("%s cannot be restored: %w", path, err)
	}
	defer backup.Close()
	if options.URL != "" {
		_, err := copyFileToPostgres(ctx, options, backup)
		return "", err
	}
	if hasDatabaseFile(options) {
		if !replace {
			return "", ErrDatabaseExists
		}
		return replaceFile(ctx, options, plainPath)
	}
	return "", restoreToNewFile(ctx, options, plainPath)
}

// openBackup connects to the Plain backup at path, if it passes verification.
func openBackup(ctx context.Context, path string) (database.Pool, error) {
	hasChecksum, err := verifyChecksum(path)
	if err != nil {
		return database.Pool{}, err
	}
	backup, err := database.ConnectFile(path, "&mode=ro")
	if err != nil {
		return backup, err
	}
	version, err := backup.GetVersion(ctx)
	if err == nil {
		err = errors.Join(migrations.ValidateVersion(version), backup.Verify(ctx))
	}
	if err == nil && !hasChecksum {
		err = validateContent(ctx, backup, version)
	}
	if err != nil {
		_ = backup.Close()
	}
	return backup, err
}

// restoreToNewFile restores into a directory with no database. SQLite discards any log left beside an empty file.
func restoreToNewFile(ctx context.Context, options database.Options, backupPath string) error {
	if err := database.CreateFile(options); err != nil {
		return err
	}
	target, err := database.LockFile(ctx, options.FilePath())
	if err != nil {
		return err
	}
	if err = errors.Join(target.Overwrite(ctx, backupPath), target.Close()); err != nil {
		_, _ = os.Remove(options.FilePath()), os.Remove(options.FilePath()+journalSuffix) // either may never have been made
		return err
	}
	return os.RemoveAll(getMovedMarkerPath(options))
}

func replaceFile(ctx context.Context, options database.Options, backupPath string) (replacedPath string, err error) {
	target, err := database.LockFile(ctx, options.FilePath())
	if err == nil {
		if replacedPath, err = createAutomaticBackup(ctx, options, target, BeforeRestore); err == nil {
			err = target.Overwrite(ctx, backupPath)
		}
		err = errors.Join(err, target.Close())
	}
	if !database.IsDamaged(err) {
		return replacedPath, err
	}
	// SQLite cannot copy a damaged database, so its files are renamed instead.
	if replacedPath, err = renameToBackup(options, BeforeRestore, Plain); err != nil {
		return "", err
	}
	return replacedPath, restoreToNewFile(ctx, options, backupPath)
}

// renameToBackup turns the SQLite database, which must be closed, into one of the automatic backups.
func renameToBackup(options database.Options, reason Reason, format Format) (backupPath string, err error) {
	if backupPath, err = newBackupPath(options, reason, format); err != nil {
		return "", err
	}
	for _, suffix := range []string{"", walSuffix} {
		if err := renameDurably(options.FilePath()+suffix, backupPath+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return backupPath, nil
}

// Package backup makes, rotates and restores backups, and copies a school from SQLite to PostgreSQL.
// OpenStore is how a program opens a school, so that every upgrade follows a backup.
package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"foothold/models"
	"foothold/models/database"
)

// A draft is discarded on any failure and synced once at the end, so it needs no journal.
const draftSettings = "&_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)"

// OpenStore opens the school at options. If its schema is older, it is backed up and then upgraded.
func OpenStore(ctx context.Context, options database.Options) (*models.Store, error) {
	if options.URL == "" && HasMoved(options) {
		return nil, ErrMoved
	}
	return models.Open(ctx, options, backUpBeforeUpgrade)
}

func backUpBeforeUpgrade(ctx context.Context, options database.Options, source database.Pool) error {
	_, err := createAutomaticBackup(ctx, options, source, BeforeUpgrade)
	return err
}

// Create writes a consistent copy of the school to a new file at path, while servers keep running. The file is a SQLite
// database, whichever database the school is in, and is Compressed if path ends in .zst. It appears only once verified.
func Create(ctx context.Context, options database.Options, path string) error {
	source, err := database.Connect(options)
	if err != nil {
		return err
	}
	defer source.Close()
	if strings.EqualFold(filepath.Ext(path), filepath.Ext(string(Compressed))) {
		return createFromPool(ctx, source, path, Compressed)
	}
	return createFromPool(ctx, source, path, Plain)
}

func createFromPool(ctx context.Context, source database.Pool, path string, format Format) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: choose another name", path)
	}
	return withBackup(ctx, source, filepath.Dir(path), format, func(draftPath string) error { return renameDurably(draftPath, path) })
}

// withBackup writes a verified backup as a draft under directory, calls use with its path, and
// then removes the draft.
func withBackup(ctx context.Context, source database.Pool, directory string, format Format, use func(path string) error) error {
	backup, err := createDraft(ctx, directory)
	if err != nil {
		return database.WrapDiskFull(err)
	}
	defer backup.remove()
	if err = copyToFile(ctx, source, backup.path); err == nil {
		err = appendChecksum(backup.path)
	}
	if err == nil && format == Compressed {
		compressedPath := backup.path + string(Compressed)
		if err = compressBackup(ctx, backup.path, compressedPath); err == nil {
			err = os.Rename(compressedPath, backup.path)
		}
	}
	if err != nil {
		return database.WrapDiskFull(err)
	}
	return use(backup.path)
}

// copyToFile copies source into the empty file at path, and verifies the copy.
func copyToFile(ctx context.Context, source database.Pool, path string) error {
	target, err := database.ConnectFile(path, draftSettings)
	if err != nil {
		return err
	}
	defer target.Close()
	if source.IsPostgres() {
		err = copySchemaAndRows(ctx, target, source)
	} else {
		// Unlike a copy of the file, this leaves out free pages and needs no lock.
		_, err = source.ExecContext(ctx, "VACUUM INTO ?", path)
	}
	if err != nil {
		return err
	}
	return target.Verify(ctx)
}

// renameDurably renames a file and syncs the directory of newPath, so that the rename persists after a power failure.
func renameDurably(oldPath, newPath string) error {
	if err := os.Rename(oldPath, newPath); err != nil || runtime.GOOS == "windows" { // Windows cannot sync a directory
		return err
	}
	directory, err := os.Open(filepath.Dir(newPath))
	if err != nil {
		return err
	}
	defer directory.Close()
	err = directory.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) { // nor can some network file systems
		return nil
	}
	return err
}

// copySchemaAndRows copies the schema and rows of source into target, an empty SQLite file.
func copySchemaAndRows(ctx context.Context, target, source database.Pool) error {
	version, err := source.GetVersion(ctx)
	if err != nil {
		return err
	}
	if version == 0 {
		return database.ErrNotFoothold
	}
	if err := target.MigrateTo(ctx, version); err != nil {
		return err
	}
	tables, err := target.ListTables(ctx)
	if err != nil {
		return err
	}
	_, err = copyTables(ctx, tables, source, target)
	return err
}

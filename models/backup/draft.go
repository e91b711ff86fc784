package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"foothold/models/database"
)

const (
	draftPrefix                  = ".foothold-partial-"
	draftFileName, draftLockName = "draft.db", "lock"
)

// draft is a database copy that is still being written or read. It has a temporary directory to
// itself, with a lock file that the operating system unlocks if the process is killed.
type draft struct {
	path string
	lock database.Pool
}

// createDraft creates an empty draft under parentDirectory, readable by its owner alone.
func createDraft(ctx context.Context, parentDirectory string) (*draft, error) {
	_ = removeAbandonedDrafts(ctx, parentDirectory) // those of another user cannot be removed
	directory, err := os.MkdirTemp(parentDirectory, draftPrefix)
	if err != nil {
		return nil, fmt.Errorf("cannot write in %s: %w", parentDirectory, cmp.Or(errors.Unwrap(err), err))
	}
	created, lockPath := &draft{path: filepath.Join(directory, draftFileName)}, filepath.Join(directory, draftLockName)
	if err = os.WriteFile(lockPath, nil, 0o600); err == nil {
		created.lock, err = database.LockFile(ctx, lockPath)
	}
	if err == nil {
		err = os.WriteFile(created.path, nil, 0o600)
	}
	if err != nil {
		created.remove()
		return nil, err
	}
	return created, nil
}

// createDraftWith creates parentDirectory, and in it a draft whose content write supplies.
func createDraftWith(ctx context.Context, parentDirectory string, write func(*os.File) error) (*draft, error) {
	if err := os.MkdirAll(parentDirectory, 0o700); err != nil {
		return nil, database.WrapDiskFull(err)
	}
	created, err := createDraft(ctx, parentDirectory)
	if err != nil {
		return nil, database.WrapDiskFull(err)
	}
	file, err := os.OpenFile(created.path, os.O_WRONLY, 0)
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	if err != nil {
		created.remove()
		return nil, database.WrapDiskFull(err)
	}
	return created, nil
}

// remove deletes the draft. If that fails, removeAbandonedDrafts deletes it later.
func (d *draft) remove() {
	if d.lock.DB != nil {
		_ = d.lock.Close()
	}
	_ = os.RemoveAll(filepath.Dir(d.path))
}

// removeAbandonedDrafts deletes the drafts that killed processes left in parentDirectory.
func removeAbandonedDrafts(ctx context.Context, parentDirectory string) (err error) {
	entries, _ := os.ReadDir(parentDirectory) // a missing directory has no drafts
	for _, entry := range entries {
		path := filepath.Join(parentDirectory, entry.Name())
		// An earlier release's drafts are plain files.
		if strings.HasPrefix(entry.Name(), draftPrefix) && (!entry.IsDir() || isDraftAbandoned(ctx, path)) {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	return err
}

func isDraftAbandoned(ctx context.Context, directory string) bool {
	if _, err := os.Stat(filepath.Join(directory, draftFileName)); errors.Is(err, fs.ErrNotExist) {
		return false // its process may be about to take the lock
	}
	lock, err := database.LockFile(ctx, filepath.Join(directory, draftLockName))
	if err == nil {
		_ = lock.Close()
	}
	return !errors.Is(err, database.ErrInUse) && ctx.Err() == nil
}

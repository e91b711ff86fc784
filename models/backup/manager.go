package backup

import (
	"cmp"
	"context"
	"crypto/sha256"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"foothold/internal/apperror"
	"foothold/internal/background"
	"foothold/models"
	"foothold/models/database"
)

const defaultRetentionDays = 7

// Manager makes, lists and expires the automatic backups of one server.
type Manager struct {
	store           *models.Store
	options         database.Options
	retentionDays   int
	copyMutex       sync.Mutex  // one backup at a time, as each needs the disk space
	hasBackupFailed atomic.Bool // the last attempt at the daily backup failed
}

// NewManager returns a Manager that keeps the backups of store for retentionDays, or for 7 days if that is 0.
func NewManager(store *models.Store, retentionDays int) *Manager {
	return &Manager{store: store, options: store.Options(), retentionDays: cmp.Or(retentionDays, defaultRetentionDays)}
}

// Jobs returns the background jobs that a server must run for the manager.
func (m *Manager) Jobs() []background.Job {
	return []background.Job{{Name: "the daily backup", Run: m.Rotate, Interval: rotationInterval}}
}

// List returns the automatic backups in this server's directory, with the time when each expires.
func (m *Manager) List(ctx context.Context) (backups Listing, err error) {
	backups = Listing{Directory: getDirectory(m.options), RetentionDays: m.retentionDays}
	school, err := m.store.Read(ctx).GetSchool()
	if err != nil {
		return backups, err
	}
	backups.IsDisabled = !m.isEnabledFor(school)
	if backups.Files, err = listBackups(m.options); err != nil || backups.IsDisabled {
		return backups, err
	}
	var schoolBackups []*File
	for index, backup := range backups.Files {
		if readSchoolDigest(ctx, getPath(m.options, backup)) == sha256.Sum256(school.PseudonymKey) {
			schoolBackups = append(schoolBackups, &backups.Files[index])
		}
	}
	m.setExpiryTimes(schoolBackups)
	return backups, nil
}

// WithFile calls use with the listed backup called name, or with a new one in newFormat if name is empty.
func (m *Manager) WithFile(ctx context.Context, name string, newFormat Format, use func(*os.File) error) error {
	usePath := func(path string) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		return use(file)
	}
	if name == "" {
		return m.withNewBackup(ctx, newFormat, usePath)
	}
	backups, err := listBackups(m.options)
	if err != nil {
		return err
	}
	index := slices.IndexFunc(backups, func(backup File) bool { return backup.Name == name })
	if index < 0 {
		return apperror.ErrNotFound
	}
	return usePath(getPath(m.options, backups[index]))
}

// withNewBackup is withBackup over a dedicated connection, so that it takes none from the request pool.
func (m *Manager) withNewBackup(ctx context.Context, format Format, use func(path string) error) error {
	if err := os.MkdirAll(getDirectory(m.options), 0o700); err != nil {
		return err
	}
	source, err := database.Connect(m.options)
	if err != nil {
		return err
	}
	m.copyMutex.Lock()
	finishCopying := sync.OnceFunc(func() {
		_ = source.Close() // it was only read
		m.copyMutex.Unlock()
	})
	defer finishCopying()
	return withBackup(ctx, source, getDirectory(m.options), format, func(path string) error {
		finishCopying() // use may be a slow download
		return use(path)
	})
}

package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"foothold/models"
)

const (
	backupHour       = 2 // in the school's time zone
	rotationInterval = 15 * time.Minute
	// maxBackupAge allows for the longest gap between two daily backups, and for making one.
	maxBackupAge = 28 * time.Hour
	// A backup that is dated further ahead than maxTimeAhead, or that expired longer ago than
	// maxTimeExpired, suggests that the clock is or was wrong.
	maxTimeAhead, maxTimeExpired = 3 * 24 * time.Hour, 60 * 24 * time.Hour
)

func (m *Manager) computeExpiry(createdAt time.Time) time.Time {
	return createdAt.UTC().AddDate(0, 0, m.retentionDays)
}

// setExpiryTimes sets ExpiresAt in one school's backups. One with an implausible date expires with
// the oldest that has a plausible date, so a clock jump neither deletes it at once nor keeps it for years.
func (m *Manager) setExpiryTimes(backups []*File) {
	now := m.options.ReadClock()
	earliestExpiry := m.computeExpiry(now)
	var implausible []*File
	for _, backup := range backups {
		backup.ExpiresAt = m.computeExpiry(backup.MadeAt)
		if backup.MadeAt.Sub(now) > maxTimeAhead || now.Sub(backup.ExpiresAt) > maxTimeExpired {
			implausible = append(implausible, backup)
		} else if backup.ExpiresAt.Before(earliestExpiry) {
			earliestExpiry = backup.ExpiresAt
		}
	}
	for _, backup := range implausible {
		backup.ExpiresAt = earliestExpiry
	}
}

// findLatestBackup returns the first of backups, which are newest first, that is not dated after
// now. It allows for a small difference between servers' clocks.
func findLatestBackup(backups []File, now time.Time) (latest File, found bool) {
	index := slices.IndexFunc(backups, func(backup File) bool { return backup.MadeAt.Sub(now) < rotationInterval })
	if index < 0 {
		return File{}, false
	}
	return backups[index], true
}

func (m *Manager) isEnabledFor(school models.School) bool {
	return school.IsSetUp() && !school.IsDemo && !m.options.NoBackups
}

// ComputeLatestExpiry returns when all existing automatic backups will have expired, and with them the last copy of a
// pupil who is erased now. It is zero if automatic backups are disabled.
func (m *Manager) ComputeLatestExpiry() time.Time {
	if m.options.NoBackups {
		return time.Time{}
	}
	return m.computeExpiry(m.options.ReadClock())
}

// FindLatest returns the latest automatic backup in this server's directory.
func (m *Manager) FindLatest() (latest File, found bool) {
	backups, _ := listBackups(m.options) // Rotate reports an unreadable directory
	return findLatestBackup(backups, m.options.ReadClock())
}

// IsOverdue reports whether the daily backup of school is failing, or the latest backup is
// older than maxBackupAge. It runs no query.
func (m *Manager) IsOverdue(school models.School) bool {
	if !m.isEnabledFor(school) {
		return false
	}
	latest, found := m.FindLatest()
	return m.hasBackupFailed.Load() || found && m.options.ReadClock().Sub(latest.MadeAt) > maxBackupAge
}

// Rotate makes today's backup if no server has, and then deletes those that have expired.
// It returns an error while the backup is overdue.
func (m *Manager) Rotate(ctx context.Context) error {
	cleanupErr := errors.Join(removeAbandonedDrafts(ctx, getDirectory(m.options)), removeAbandonedDrafts(ctx, m.options.Dir))
	school, err := m.store.Read(ctx).GetSchool()
	if err != nil || !m.isEnabledFor(school) {
		return errors.Join(err, cleanupErr)
	}
	err = m.createDailyBackup(ctx, school)
	m.hasBackupFailed.Store(err != nil)
	if m.IsOverdue(school) {
		return errors.Join(m.buildOverdueError(), err, cleanupErr)
	}
	return errors.Join(m.deleteExpiredBackups(ctx), cleanupErr)
}

func (m *Manager) buildOverdueError() error {
	if latest, found := m.FindLatest(); found {
		return fmt.Errorf("the backup is overdue: the latest is %s", getPath(m.options, latest))
	}
	return fmt.Errorf("the backup is overdue: there is none in %s", getDirectory(m.options))
}

func (m *Manager) createDailyBackup(ctx context.Context, school models.School) error {
	now := m.options.ReadClock().In(school.Location())
	nextBackupAt := time.Date(now.Year(), now.Month(), now.Day()+1, backupHour, 0, 0, 0, now.Location())
	_, err := m.store.RunWithLease(ctx, "daily backup", nextBackupAt.Sub(now), func(ctx context.Context) error {
		path, err := newBackupPath(m.options, Daily, Compressed)
		if err != nil {
			return err
		}
		return m.withNewBackup(ctx, Compressed, func(draftPath string) error { return renameDurably(draftPath, path) })
	})
	return err
}

// deleteExpiredBackups deletes the school's expired backups, provided that its latest backup is
// under maxBackupAge old and passes verification now. That one is the newest whatever the other
// names say, because a clock jump in either direction makes the daily backup due again.
func (m *Manager) deleteExpiredBackups(ctx context.Context) error {
	backups, err := m.List(ctx)
	if err != nil {
		return err
	}
	now := m.options.ReadClock()
	// Damage can hide which school a backup is of. It then has no expiry, and must still be reported.
	if newest, found := findLatestBackup(backups.Files, now); found && newest.Reason == Daily && newest.ExpiresAt.IsZero() {
		if err := m.verifyBeforeDeleting(ctx, newest); err != nil {
			return err
		}
	}
	schoolBackups := slices.DeleteFunc(backups.Files, func(backup File) bool { return backup.ExpiresAt.IsZero() })
	latest, found := findLatestBackup(schoolBackups, now)
	expired := slices.DeleteFunc(schoolBackups, func(backup File) bool {
		return backup.Name == latest.Name || backup.ExpiresAt.Sub(now) >= rotationInterval
	})
	if len(expired) == 0 || !found || now.Sub(latest.MadeAt) > maxBackupAge {
		return nil
	}
	if err := m.verifyBeforeDeleting(ctx, latest); err != nil {
		return err
	}
	for _, backup := range expired {
		for _, suffix := range []string{walSuffix, sharedMemorySuffix, ""} {
			err = errors.Join(err, os.RemoveAll(getPath(m.options, backup)+suffix))
		}
	}
	return err
}

func (m *Manager) verifyBeforeDeleting(ctx context.Context, latest File) error {
	if err := verifyStoredBackup(ctx, getPath(m.options, latest)); err != nil {
		return fmt.Errorf("expired backups were kept, because %s failed verification: %w", latest.Name, err)
	}
	return nil
}

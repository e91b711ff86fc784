package backup_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/internal/testfixture"
	"foothold/models/backup"
	"foothold/models/database"
)

const oneDay, oneYear = 24 * time.Hour, 365 * 24 * time.Hour

// rotateDaily runs the backup job on dayCount days, and leaves the clock on the day after the last.
func rotateDaily(t *testing.T, school *testfixture.School, dayCount int) {
	t.Helper()
	for range dayCount {
		testfixture.Must(t, backup.NewManager(school.Store, 0).Rotate(t.Context()))
		school.Clock.Advance(oneDay)
	}
}

// listBackupPaths returns the paths of the automatic backups, in the order of their dates.
func listBackupPaths(t *testing.T, options database.Options) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(options.Dir, "backups", "*Z_*.db*"))
	testfixture.Must(t, err)
	return paths
}

// assertBackupsKept fails unless the backups are those in expected and addedCount more.
func assertBackupsKept(t *testing.T, options database.Options, expected []string, addedCount int) {
	t.Helper()
	actual := listBackupPaths(t, options)
	if len(actual) != len(expected)+addedCount || slices.ContainsFunc(expected, func(path string) bool { return !slices.Contains(actual, path) }) {
		t.Fatalf("backups = %v, expected %v and %d more", actual, expected, addedCount)
	}
}

func TestRotateCreatesOneDailyBackupAcrossServersAndExpiresEveryReason(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	options.Now = school.Clock.Now
	secondStore := testfixture.Open(t, options)
	directory := filepath.Join(options.Dir, "backups")
	testfixture.Must(t, os.Mkdir(directory, 0o700))
	for _, name := range []string{"2026-03-01T220000.000Z_before-upgrade.db", "mine.db"} {
		testfixture.Must(t, backup.Create(t.Context(), options, filepath.Join(directory, name)))
	}
	erasedAt, expireBy := school.Clock.Now(), backup.NewManager(school.Store, 0).ComputeLatestExpiry()
	for ; !school.Clock.Now().After(expireBy); school.Clock.Advance(6 * time.Hour) {
		testfixture.Must(t, errors.Join(backup.NewManager(school.Store, 0).Rotate(t.Context()), backup.NewManager(secondStore, 0).Rotate(t.Context())))
	}
	backups, err := backup.NewManager(school.Store, 0).List(t.Context())
	testfixture.Must(t, err)
	if entries, _ := os.ReadDir(directory); len(backups.Files) != 7 || len(entries) != 8 || !backups.Files[6].MadeAt.After(erasedAt) {
		t.Fatalf("directory = %v, expected mine.db and 7 backups made after %v", entries, erasedAt)
	}
}

func TestBackupsExpireOnlyAfterANewBackupOfTheSameSchool(t *testing.T) {
	original := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, original)
	rotateDaily(t, school, 3)
	school.Clock.Advance(7 * oneDay)
	original.Now = school.Clock.Now
	expired := listBackupPaths(t, original)

	backupsOff, withoutSchool := original, testfixture.NewDatabaseOptions(t)
	backupsOff.NoBackups = true
	withoutSchool.Now = school.Clock.Now
	if withoutSchool.URL != "" {
		withoutSchool.Dir = original.Dir
	} else {
		testfixture.Must(t, os.CopyFS(filepath.Join(withoutSchool.Dir, "backups"), os.DirFS(filepath.Join(original.Dir, "backups"))))
	}
	testfixture.Must(t, backup.NewManager(testfixture.Open(t, backupsOff), 0).Rotate(t.Context()))
	assertBackupsKept(t, original, expired, 0)

	foreign := listBackupPaths(t, withoutSchool)
	testfixture.Must(t, backup.NewManager(testfixture.Open(t, withoutSchool), 0).Rotate(t.Context()))
	assertBackupsKept(t, withoutSchool, foreign, 0)

	closed, err := backup.OpenStore(t.Context(), original)
	testfixture.Must(t, errors.Join(err, closed.Close()))
	if backup.NewManager(closed, 0).Rotate(t.Context()) == nil {
		t.Error("Rotate on a closed database = nil, expected an error")
	}
	assertBackupsKept(t, original, expired, 0)

	otherSchool := testfixture.NewAt(t, withoutSchool)
	otherSchool.Clock.Advance(10*oneDay - time.Hour)
	rotateDaily(t, otherSchool, 1)
	assertBackupsKept(t, withoutSchool, foreign, 1)

	rotateDaily(t, school, 1)
	if actual := listBackupPaths(t, original); slices.ContainsFunc(expired, func(path string) bool { return slices.Contains(actual, path) }) {
		t.Errorf("backups = %v, expected none of %v", actual, expired)
	}
}

func TestRotateDeletesNothingIfLatestBackupIsDamaged(t *testing.T) {
	for name, findOffset := range map[string]func(content []byte) int{
		"checksum": func(content []byte) int { return len(content) - 1 },
		"content":  func(content []byte) int { return len(content) / 2 },
		"trailer":  func(content []byte) int { return bytes.LastIndex(content, []byte("Foothold")) },
		"school":   func(content []byte) int { return len(content) - sha256.Size - 1 },
	} {
		t.Run(name, func(t *testing.T) { assertRotateReportsDamage(t, findOffset) })
	}
}

func assertRotateReportsDamage(t *testing.T, findOffset func(content []byte) int) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	rotateDaily(t, school, 1)
	school.Clock.Advance(6*oneDay - time.Hour)
	testfixture.Must(t, backup.NewManager(school.Store, 0).Rotate(t.Context()))
	paths := listBackupPaths(t, options)
	content, err := os.ReadFile(paths[1])
	testfixture.Must(t, err)
	content[findOffset(content)] ^= 1
	testfixture.Must(t, os.WriteFile(paths[1], content, 0o600))

	school.Clock.Advance(2 * time.Hour)
	if err := backup.NewManager(school.Store, 0).Rotate(t.Context()); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Errorf("Rotate = %v, expected a checksum error", err)
	}
	assertBackupsKept(t, options, paths, 0)
}

func TestRotateToleratesClockJump(t *testing.T) {
	for name, jump := range map[string]time.Duration{"forward": oneYear, "backward": -oneYear} {
		t.Run(name, func(t *testing.T) {
			options := testfixture.NewDatabaseOptions(t)
			school := testfixture.NewAt(t, options)
			rotateDaily(t, school, 5)
			beforeJump := listBackupPaths(t, options)
			for index, change := range []time.Duration{jump, -jump} {
				school.Clock.Advance(change)
				testfixture.Must(t, backup.NewManager(school.Store, 0).Rotate(t.Context()))
				assertBackupsKept(t, options, beforeJump, index+1)
				if latest, _ := backup.NewManager(school.Store, 0).FindLatest(); !latest.MadeAt.Equal(school.Clock.Now()) {
					t.Errorf("latest backup = %v, expected %v", latest.MadeAt, school.Clock.Now())
				}
			}
			rotateDaily(t, school, 8)
			if paths := listBackupPaths(t, options); len(paths) != 7 || slices.ContainsFunc(paths, func(path string) bool {
				return !strings.HasPrefix(filepath.Base(path), "2026-03")
			}) {
				t.Errorf("backups = %v, expected 7 from March 2026", paths)
			}
		})
	}
}

func TestFailingBackupIsReportedAsOverdue(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	manager := backup.NewManager(school.Store, 0)
	row, err := school.Store.Read(t.Context()).GetSchool()
	testfixture.Must(t, err)
	directory := filepath.Join(options.Dir, "backups")
	testfixture.Must(t, os.WriteFile(directory, nil, 0o600))
	if err := manager.Rotate(t.Context()); err == nil || !strings.Contains(err.Error(), "overdue") || !manager.IsOverdue(row) {
		t.Errorf("Rotate = %v and IsOverdue = %t, expected overdue", err, manager.IsOverdue(row))
	}
	testfixture.Must(t, errors.Join(os.Remove(directory), manager.Rotate(t.Context())))
	if manager.IsOverdue(row) {
		t.Error("IsOverdue = true after a backup, expected false")
	}
}

func TestOnlyAbandonedDraftsAreRemoved(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	directory := filepath.Join(options.Dir, "backups")
	for name, cleanUp := range map[string]func() error{
		"daily job": func() error { return backup.NewManager(school.Store, 0).Rotate(t.Context()) },
		"command":   func() error { return backup.Create(t.Context(), options, filepath.Join(directory, "mine.db")) },
	} {
		testfixture.Must(t, backup.NewManager(school.Store, 0).WithFile(t.Context(), "", backup.Compressed, func(inUse *os.File) error {
			// A copy of a draft has no lock, like the draft of a killed process.
			killed, earlierRelease := filepath.Join(directory, ".foothold-partial-a"), filepath.Join(directory, ".foothold-partial-b")
			testfixture.Must(t, errors.Join(os.CopyFS(killed, os.DirFS(filepath.Dir(inUse.Name()))), os.WriteFile(earlierRelease, nil, 0o600)))
			testfixture.Must(t, cleanUp())
			actual, err := filepath.Glob(filepath.Join(directory, ".*"))
			if expected := []string{filepath.Dir(inUse.Name())}; !slices.Equal(actual, expected) {
				t.Errorf("%s: drafts = %v, expected %v", name, actual, expected)
			}
			return err
		}))
	}
}

package backup_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

// newSchoolWithHistory returns the fixture with some answers, and with its last pupil deleted.
func newSchoolWithHistory(t *testing.T, options database.Options) *testfixture.School {
	t.Helper()
	school := testfixture.NewAt(t, options)
	school.CompleteTasks(t, school.Pupil, "", 12, testfixture.AnswerCorrectly)
	school.CompleteTasks(t, school.Classmate, "", 6, testfixture.AnswerIncorrectly)
	school.Write(t, func(tx *models.Tx) error {
		group := models.Group{ClassID: school.Class.ID, Name: "Otters", PupilIDs: []int64{school.Pupil.ID}}
		_, err := tx.CreateLoginSession(school.Pupil.Actor(), "iPad", time.Hour)
		return errors.Join(err, tx.SaveGroup(&group), tx.DeletePupil(school.OtherPupil.ID))
	})
	return school
}

func createTestBackup(t *testing.T, options database.Options) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "Term 1 #2 (50%).db")
	testfixture.Must(t, backup.Create(t.Context(), options, path))
	return path
}

func assertSameRows(t *testing.T, backupPath string, options database.Options) {
	t.Helper()
	expected := testfixture.DumpTables(t, backupPath)
	if diff := cmp.Diff(expected, testfixture.DumpTables(t, createTestBackup(t, options))); diff != "" || len(expected["attempts"]) == 0 {
		t.Errorf("expected equal rows and at least one attempt (-expected +actual):\n%s", diff)
	}
}

func TestBackupAndRestorePreserveRowsAcrossDatabases(t *testing.T) {
	original := database.Options{Dir: t.TempDir()}
	school := newSchoolWithHistory(t, original)
	firstBackupPath := createTestBackup(t, original)
	if info, err := os.Stat(firstBackupPath); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("backup file = %v, %v, expected mode 0600", info, err)
	}
	if err := backup.Create(t.Context(), original, firstBackupPath); err == nil {
		t.Error("Create at an existing path = nil, expected an error")
	}
	backupPath := firstBackupPath
	for _, options := range []database.Options{testfixture.NewDatabaseOptions(t), {Dir: filepath.Join(t.TempDir(), "new")}} {
		_, err := backup.Restore(t.Context(), options, backupPath, false)
		testfixture.Must(t, err)
		assertSameRows(t, original.FilePath(), options)
		backupPath = createTestBackup(t, options)
		if _, err := backup.Restore(t.Context(), options, firstBackupPath, false); !errors.Is(err, backup.ErrDatabaseExists) && !errors.Is(err, apperror.ErrConflict) {
			t.Errorf("Restore over a school = %v, expected ErrDatabaseExists or ErrConflict", err)
		}
		added := []models.Pupil{{GivenName: "Nell", ClassID: school.Class.ID}}
		testfixture.Must(t, testfixture.Open(t, options).Write(t.Context(), func(tx *models.Tx) error { return tx.CreatePupils(added) }))
		if added[0].ID != school.OtherPupil.ID+1 {
			t.Errorf("new pupil ID = %d, expected the successor of the deleted ID %d", added[0].ID, school.OtherPupil.ID)
		}
	}
}

func TestBackupIsConsistentDuringWrites(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := newSchoolWithHistory(t, options)
	stop, stopped := make(chan struct{}), make(chan error)
	go func() {
		for i := 0; ; i++ {
			err := school.Store.Write(t.Context(), func(tx *models.Tx) error {
				return errors.Join(tx.CreateClass(&models.Class{Name: fmt.Sprint("Class ", i)}), tx.RecordAudit(models.NewOperatorActor(), "Added"))
			})
			select {
			case <-stop:
				stopped <- err
				return
			default:
			}
		}
	}()
	for range 3 {
		if rows := testfixture.DumpTables(t, createTestBackup(t, options)); len(rows["classes"])-2 != len(rows["audit_entries"]) {
			t.Errorf("added class count = %d, expected the audit entry count %d", len(rows["classes"])-2, len(rows["audit_entries"]))
		}
	}
	close(stop)
	testfixture.Must(t, <-stopped)
}

func TestRestoreRejectsOpenDatabaseAndBacksUpReplacedOne(t *testing.T) {
	options := database.Options{Dir: t.TempDir()}
	school := newSchoolWithHistory(t, options)
	earlierBackupPath := createTestBackup(t, options)
	school.CompleteTasks(t, school.Sibling, "", 2, testfixture.AnswerCorrectly)
	laterBackupPath := createTestBackup(t, options)
	if _, err := backup.Restore(t.Context(), options, earlierBackupPath, true); !errors.Is(err, database.ErrInUse) {
		t.Fatalf("Restore over an open database = %v, expected ErrInUse", err)
	}
	if _, _, err := backup.CopyToPostgres(t.Context(), options); !errors.Is(err, database.ErrInUse) {
		t.Fatalf("CopyToPostgres from an open database = %v, expected ErrInUse", err)
	}
	assertSameRows(t, laterBackupPath, options)
	testfixture.Must(t, school.Store.Close())
	replacedPath, err := backup.Restore(t.Context(), options, earlierBackupPath, true)
	testfixture.Must(t, err)
	assertSameRows(t, earlierBackupPath, options)
	if diff := cmp.Diff(testfixture.DumpTables(t, laterBackupPath), testfixture.DumpTables(t, decompressWithLibrary(t, replacedPath))); diff != "" {
		t.Errorf("backup of the replaced database (-expected +actual):\n%s", diff)
	}
}

func TestRestoreReplacesDamagedTargetAndRejectsDamagedSource(t *testing.T) {
	original := database.Options{Dir: t.TempDir()}
	newSchoolWithHistory(t, original)
	validPath := createTestBackup(t, original)
	validContent, err := os.ReadFile(validPath)
	testfixture.Must(t, err)
	corruptedContent := bytes.Clone(validContent)
	copy(corruptedContent[len(validContent)/2:], bytes.Repeat([]byte("x"), 3*4096))
	for name, content := range map[string][]byte{"text": []byte("name,class\n"), "truncated": validContent[:len(validContent)/2], "corrupted": corruptedContent, "empty": nil} {
		t.Run(name, func(t *testing.T) {
			options, emptyTarget := database.Options{Dir: t.TempDir()}, database.Options{Dir: t.TempDir()}
			damagedPath := options.FilePath()
			testfixture.Must(t, os.WriteFile(damagedPath, content, 0o600))
			_, err := backup.Restore(t.Context(), emptyTarget, damagedPath, true)
			if entries, _ := os.ReadDir(emptyTarget.Dir); err == nil || len(entries) > 0 {
				t.Errorf("Restore of a damaged file = %v with files %v, expected an error and no files", err, entries)
			}
			replacedPath, err := backup.Restore(t.Context(), options, validPath, true)
			testfixture.Must(t, err)
			assertSameRows(t, validPath, options)
			if replacedContent, _ := os.ReadFile(replacedPath); !bytes.Equal(replacedContent, content) {
				t.Error("content at replacedPath differs, expected that of the damaged file")
			}
		})
	}
}

func TestErasedPupilIsAbsentFromTablesAndLaterBackups(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := newSchoolWithHistory(t, options)
	school.Write(t, func(tx *models.Tx) error {
		return tx.AddGuardianContacts([]models.GuardianContact{{PupilID: school.Pupil.ID, Email: "dad@example.org"}})
	})
	before := testfixture.DumpTables(t, createTestBackup(t, options))
	school.Write(t, func(tx *models.Tx) error {
		return tx.ErasePupil(school.Admin.Actor(), school.Pupil.ID, school.Pupil.Name())
	})
	if isPurged, err := school.Store.PurgeErasedData(t.Context()); !isPurged {
		t.Fatalf("PurgeErasedData = false, %v, expected true", err)
	}
	backupPath, restored := createTestBackup(t, options), testfixture.NewDatabaseOptions(t)
	after := testfixture.DumpTables(t, backupPath)
	for _, erasedValue := range []string{"Matilda", school.Pupil.Card, "dad@example.org", "iPad"} {
		if !strings.Contains(fmt.Sprint(before), erasedValue) || strings.Contains(fmt.Sprint(after), erasedValue) {
			t.Errorf("expected %q before the erasure and not after it", erasedValue)
		}
	}
	attempts, err := school.Store.Read(t.Context()).ListAttempts(school.Classmate.ID)
	if err != nil || len(attempts) == 0 || len(after["attempts"]) != len(attempts) || len(after["learners"]) != 1 {
		t.Errorf("%d attempts and %d learners remain, expected the classmate's %d and 1: %v", len(after["attempts"]), len(after["learners"]), len(attempts), err)
	}
	_, err = backup.Restore(t.Context(), restored, backupPath, false)
	testfixture.Must(t, err)
	assertSameRows(t, backupPath, restored)
}

package models_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/backup"
)

func TestFailedWriteRollsBackWithoutAffectingConcurrentWrites(t *testing.T) {
	store := testfixture.OpenEmpty(t)
	results := make([]error, 200)
	var writes sync.WaitGroup
	for i := range results {
		writes.Go(func() {
			results[i] = store.Write(t.Context(), func(tx *models.Tx) error {
				if err := tx.RecordAudit(models.NewOperatorActor(), "%d", i%4); err != nil {
					return err
				}
				switch i % 4 {
				case 1:
					return apperror.ErrConflict
				case 2:
					panic("injected panic")
				case 3:
					return tx.AddGuardian(404, 404) // violates a foreign key
				}
				return nil
			})
		})
	}
	writes.Wait()
	for i, err := range results {
		if (err == nil) != (i%4 == 0) || errors.Is(err, apperror.ErrConflict) != (i%4 == 1) {
			t.Errorf("write %d returned %v", i, err)
		}
	}
	entries, err := store.Read(t.Context()).ListAuditEntries(0, 1000)
	testfixture.Must(t, err)
	if len(entries) != 50 {
		t.Errorf("committed write count = %d, expected 50", len(entries))
	}
	for _, entry := range entries {
		if entry.Action != "0" {
			t.Errorf("committed write kind = %s, expected 0", entry.Action)
		}
	}
}

func TestAcknowledgedWriteIsVisibleToRead(t *testing.T) {
	store := testfixture.OpenEmpty(t)
	var writes sync.WaitGroup
	for i := range 100 {
		writes.Go(func() {
			class := models.Class{Name: fmt.Sprint("Class ", i)}
			err := store.Write(t.Context(), func(tx *models.Tx) error { return tx.CreateClass(&class) })
			if err == nil {
				_, err = store.Read(t.Context()).GetClass(models.NewOperatorActor(), class.ID)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	writes.Wait()
}

func TestKeysAndTimesPersistAcrossReopen(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	options.Dir = filepath.Join(options.Dir, "Year 5 #1 (50%)?")
	createdAt := time.Date(2026, time.March, 2, 9, 0, 0, 1000, time.FixedZone("Sydney", 11*3600))
	store := testfixture.Open(t, options)
	class := models.Class{Name: "5B", CreatedAt: createdAt}
	testfixture.Must(t, store.Write(t.Context(), func(tx *models.Tx) error { return tx.CreateClass(&class) }))
	original, err := store.Read(t.Context()).GetSchool()
	testfixture.Must(t, err)
	testfixture.Must(t, store.Close())
	if files, _ := os.ReadDir(options.Dir); options.URL == "" && len(files) != 1 {
		t.Errorf("files after Close = %v, expected 1 file", files)
	}

	tx := testfixture.Open(t, options).Read(t.Context())
	reopened, err := tx.GetSchool()
	testfixture.Must(t, err)
	if len(reopened.CookieKey) != 32 || string(reopened.CookieKey) != string(original.CookieKey) {
		t.Error("CookieKey after reopening differs, expected the original 32 bytes")
	}
	class, err = tx.GetClass(models.NewOperatorActor(), class.ID)
	testfixture.Must(t, err)
	if !class.CreatedAt.Equal(createdAt) || class.CreatedAt.Location() != time.UTC {
		t.Errorf("CreatedAt = %v, expected %v", class.CreatedAt, createdAt.UTC())
	}
}

func TestOpenRejectsNewerSchema(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	testfixture.Must(t, testfixture.Open(t, options).Close())
	driver, source := "pgx", options.URL
	if source == "" {
		driver, source = "sqlite", options.FilePath()
	}
	db, err := sql.Open(driver, source)
	testfixture.Must(t, err)
	_, err = db.ExecContext(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)")
	testfixture.Must(t, errors.Join(err, db.Close()))

	if _, err := backup.OpenStore(t.Context(), options); err == nil || !strings.Contains(err.Error(), "newer Foothold") {
		t.Errorf("OpenStore = %v, expected an error about a newer Foothold", err)
	}
}

func TestIDsAreNeverReused(t *testing.T) {
	school := testfixture.New(t)
	added := []models.Pupil{{GivenName: "Nell", ClassID: school.Class.ID}}
	school.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.DeletePupil(school.OtherPupil.ID), tx.CreatePupils(added))
	})
	if added[0].ID <= school.OtherPupil.ID {
		t.Errorf("new pupil ID = %d, expected above the deleted ID %d", added[0].ID, school.OtherPupil.ID)
	}
}

func TestConcurrentOpensShareOneSchoolRow(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	if options.URL == "" {
		testfixture.Open(t, options) // SQLite has one server, though commands may open the database concurrently
	}
	keys := make([]string, 3)
	var servers sync.WaitGroup
	for i := range keys {
		servers.Go(func() {
			store, err := backup.OpenStore(t.Context(), options)
			if err != nil {
				t.Error(err)
				return
			}
			defer store.Close()
			school, _ := store.Read(t.Context()).GetSchool()
			keys[i] = string(school.CookieKey)
		})
	}
	servers.Wait()
	if keys[0] == "" || keys[0] != keys[1] || keys[1] != keys[2] {
		t.Errorf("cookie keys = %x, expected equal and not empty", keys)
	}
}

package admin_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models/backup"
	"foothold/models/database"
)

const zstdMagic = "\x28\xb5\x2f\xfd"

func TestDownloadedBackupRestoresAndIsAudited(t *testing.T) {
	a := handlertest.NewApp(t)
	admin := a.SignInAdult(a.Admin)
	admin.Get("/admin/backups").AssertText("none here yet")
	testfixture.Must(t, a.Options.Backups.Rotate(t.Context()))
	page := admin.Get("/admin/backups").AssertText("2 Mar 2026, 10:00 am", "9 Mar 2026").AssertAbsent("overdue")
	for _, test := range []struct {
		formSelector                 string
		fields                       handlertest.Fields
		expectedName, expectedPrefix string
	}{
		{".card form", nil, "foothold-2026-03-02.db", "SQLite format 3"},
		{".card form", handlertest.Fields{"compressed": "on"}, "foothold-2026-03-02.db.zst", zstdMagic},
		{"table form", nil, "_daily.db.zst", zstdMagic},
	} {
		download := page.SubmitForm(test.formSelector, test.fields).AssertStatus(http.StatusOK)
		if disposition := download.Header.Get("Content-Disposition"); !strings.HasSuffix(disposition, test.expectedName) || !strings.HasPrefix(download.Body, test.expectedPrefix) {
			t.Errorf("download = %s starting %q, expected %s starting %q", disposition, download.Body[:4], test.expectedName, test.expectedPrefix)
		}
		downloadPath, databaseOptions := filepath.Join(t.TempDir(), "download.db"), database.Options{Dir: t.TempDir()}
		testfixture.Must(t, os.WriteFile(downloadPath, []byte(download.Body), 0o600))
		_, err := backup.Restore(t.Context(), databaseOptions, downloadPath, false)
		testfixture.Must(t, err)
		if _, err := testfixture.Open(t, databaseOptions).Read(t.Context()).GetPupilByCard(a.Pupil.Card); err != nil {
			t.Errorf("pupil lookup in the backup from %q: %v", test.formSelector, err)
		}
	}
	admin.Get("/admin/log").AssertText("Downloaded a backup")
	admin.Post("/admin/backups", handlertest.Fields{"name": "../" + database.FileName}).AssertStatus(http.StatusNotFound)
	backups, err := a.Options.Backups.List(t.Context())
	if entries, _ := os.ReadDir(backups.Directory); err != nil || len(entries) != 1 {
		t.Errorf("backup directory entries = %v, error = %v, expected 1 entry", entries, err)
	}
	a.Clock.Advance(48 * time.Hour)
	for _, path := range []string{"/admin/backups", "/admin", "/teacher"} {
		a.SignInAdult(a.Admin).Get(path).AssertText("backup is overdue")
	}
	a.SignInAdult(a.Teacher).Get("/teacher").AssertAbsent("backup is overdue")
	testfixture.Must(t, a.Options.Backups.Rotate(t.Context()))
	a.SignInAdult(a.Admin).Get("/admin").AssertAbsent("backup is overdue")
}

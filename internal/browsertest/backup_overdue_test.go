package browsertest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
	"foothold/views/ui"
)

func TestOverdueBackupIsShownAndLogged(t *testing.T) {
	t.Parallel()
	b, options := Open(t), database.Options{Dir: t.TempDir()}
	school := testfixture.NewAt(t, options)
	testfixture.Must(t, backup.NewManager(school.Store, 0).Rotate(t.Context())) // dated by the fixture's clock, which is in the past
	testfixture.Must(t, os.WriteFile(filepath.Join(options.Dir, "backups", "2026-02-01T150000.000Z_daily.db"), nil, 0o600))
	// While another server holds the lease, this one makes no backup.
	testfixture.Must(t, testfixture.Open(t, options).Write(t.Context(), func(tx *models.Tx) error {
		_, err := tx.TryAcquireLease("daily backup", time.Hour)
		return err
	}))
	server := Serve(t, "--data", options.Dir)
	defer server.Kill() // it logs an error
	server.WaitForOutput("the backup is overdue")
	b.Visit(server.URL + "/admin/backups")
	b.signInAs(school.Admin.Email)
	b.AssertText("The daily backup is overdue", "or unreadable")
	b.AssertAccessible("backups-overdue")
	b.Visit(server.URL + ui.PupilPath(school.Pupil.ID, "/data"))
	b.AssertText("The daily backup is overdue", "as long as new ones are being made")
	b.AssertAccessible("erase-overdue")
}

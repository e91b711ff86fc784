package backup_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/testfixture"
	"foothold/models/backup"
	"foothold/models/database"
)

// The release with schema 11 wrote both files. They hold one fictional school with custom questions, an
// assessment under way, a group, assignments, two pupils named Sam Lee, and an erased pupil and guardian.
const schema11Database, schema11Backup = "schema-11.db.gz", "schema-11-backup.db.gz"

func TestSchema11DatabaseOpensWithEveryValue(t *testing.T) {
	options := extractFixture(t, schema11Database)
	if target := testfixture.NewDatabaseOptions(t); target.URL != "" {
		testfixture.Must(t, backup.CopyAtSchemaVersion(t.Context(), 11, options, target, t.TempDir()))
		options = target
	}
	assertSchema11School(t, options)
}

func TestSchema11BackupRestoresWithEveryValue(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	_, err := backup.Restore(t.Context(), options, extractFixture(t, schema11Backup).FilePath(), false)
	testfixture.Must(t, err)
	assertSchema11School(t, options)
}

// assertSchema11School opens the database at options, and compares each column that schema 11 has with the fixture's.
func assertSchema11School(t *testing.T, options database.Options) {
	t.Helper()
	clock := testfixture.NewClock()
	clock.Advance(time.Date(2027, time.January, 9, 0, 0, 0, 0, time.UTC).Sub(clock.Now())) // the day after the fixture was written
	school := testfixture.School{Store: testfixture.Open(t, options), Clock: clock}

	expected, actual := dumpReleasedColumns(t, school.Store, extractFixture(t, schema11Database), 11)
	for index, entry := range expected["audit_entries"] {
		expected["audit_entries"][index] = strings.Replace(entry, `3, "Gwen Guardian"`, `0, "A guardian"`, 1)
	}
	if diff := cmp.Diff(expected, actual); diff != "" || len(actual["attempts"]) != 52 {
		t.Errorf("attempt count = %d, expected 52; rows (-expected +actual):\n%s", len(actual["attempts"]), diff)
	}

	for pupilID, expectedLabel := range map[int64]string{2: "", 5: "id S1", 6: "id S2"} {
		pupil, err := school.Store.Read(t.Context()).GetPupilByID(pupilID)
		if err != nil || pupil.Label != expectedLabel {
			t.Errorf("label of pupil %d = %q, %v, expected %q", pupilID, pupil.Label, err, expectedLabel)
		}
		school.CompleteTasks(t, pupil, "own-1", 2, testfixture.AnswerCorrectly)
	}
}

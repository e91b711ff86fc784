package backup_test

import (
	"compress/gzip"
	"context"
	"database/sql"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
	"foothold/migrations"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

// firstReleaseSchema is the schema of firstReleaseFixture, a simulated school that the first release wrote.
const firstReleaseSchema, firstReleaseFixture = 10, "schema-10.db.gz"

// createDatabaseAtVersion returns a new database that holds the school of firstReleaseFixture at schema version.
func createDatabaseAtVersion(t *testing.T, version int64) database.Options {
	t.Helper()
	options := testfixture.NewDatabaseOptions(t)
	testfixture.Must(t, backup.CopyAtSchemaVersion(t.Context(), version, extractFixture(t, firstReleaseFixture), options, t.TempDir()))
	return options
}

// extractFixture returns a data directory whose database is the decompressed fixtureName from models/testdata.
func extractFixture(t *testing.T, fixtureName string) database.Options {
	t.Helper()
	compressed, err := os.Open(filepath.Join("..", "testdata", fixtureName))
	testfixture.Must(t, err)
	defer compressed.Close()
	decompressed, err := gzip.NewReader(compressed)
	testfixture.Must(t, err)
	content, err := io.ReadAll(decompressed)
	testfixture.Must(t, err)
	directory := t.TempDir()
	testfixture.Must(t, os.WriteFile(filepath.Join(directory, database.FileName), content, 0o600))
	return database.Options{Dir: directory}
}

func TestEveryOlderSchemaUpgradesWithItsRowsAfterABackup(t *testing.T) {
	versions := migrations.ListVersions()
	for _, version := range versions[:len(versions)-1] {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			old := createDatabaseAtVersion(t, version)
			backups, err := backup.NewManager(testfixture.Open(t, old), 0).List(t.Context())
			if err != nil || len(backups.Files) != 1 || backups.Files[0].Reason != backup.BeforeUpgrade {
				t.Fatalf("backups = %+v, %v, expected one with reason BeforeUpgrade", backups, err)
			}
			backupPath := filepath.Join(backups.Directory, backups.Files[0].Name)
			restored := testfixture.NewDatabaseOptions(t)
			_, err = backup.Restore(t.Context(), restored, backupPath, false)
			testfixture.Must(t, err)
			if version > 30 { // releases up to schema 30 restore only a plain backup, which DumpTables requires
				backupPath = decompressWithLibrary(t, backupPath)
			}
			for _, options := range []database.Options{old, restored} {
				school := testfixture.School{Store: testfixture.Open(t, options), Clock: testfixture.NewClock()}
				upgradedRows := testfixture.DumpTables(t, createTestBackup(t, options))
				for table, rows := range testfixture.DumpTables(t, backupPath) {
					// Estimates move into the table learners, which the next test verifies.
					if len(upgradedRows[table]) != len(rows) && table != "estimates" {
						t.Errorf("row count of %s: expected %d, actual %d", table, len(rows), len(upgradedRows[table]))
					}
				}
				school.Clock.Advance(24 * time.Hour)
				school.CompleteTasks(t, models.Pupil{ID: 1}, "", 1, testfixture.AnswerCorrectly)
			}
		})
	}
}

func TestUpgradePreservesFirstReleaseEstimatesExactly(t *testing.T) {
	expected := readFirstReleaseEstimates(t)
	store := testfixture.Open(t, createDatabaseAtVersion(t, firstReleaseSchema))
	ignoreOtherFields := cmpopts.IgnoreFields(testfixture.StoredLearnerState{}, "ModelFingerprint", "SelectionState", "Beliefs")
	for pupilID, estimates := range expected {
		if diff := cmp.Diff(estimates, testfixture.LoadLearnerState(t, store, pupilID), ignoreOtherFields); diff != "" {
			t.Errorf("pupil %d (-released +upgraded):\n%s", pupilID, diff)
		}
	}
	if unanswered := testfixture.LoadLearnerState(t, store, 3); len(unanswered.Skills) != 0 {
		t.Errorf("state of a pupil with no answers = %+v, expected no skills", unanswered)
	}
}

// readFirstReleaseEstimates reads the estimates from the tables of firstReleaseSchema.
func readFirstReleaseEstimates(t *testing.T) map[int64]testfixture.StoredLearnerState {
	t.Helper()
	db, err := sql.Open("sqlite", extractFixture(t, firstReleaseFixture).FilePath())
	testfixture.Must(t, err)
	defer db.Close()
	rows, err := db.QueryContext(t.Context(), `SELECT pupil_id, ability, evidence, form, trend, last_skill, l.last_at, skill_id,
		known, knack, counted, recent, luck, trying, owed, secure, lingers, secure_at, e.last_at FROM learners l JOIN estimates e USING (pupil_id)`)
	testfixture.Must(t, err)
	defer rows.Close()
	statesByPupil := map[int64]testfixture.StoredLearnerState{}
	for rows.Next() {
		var (
			pupilID int64
			skill   item.SkillID
			p       bkt.PupilState
			s       bkt.SkillState
		)
		testfixture.Must(t, rows.Scan(&pupilID, &p.Ability, &p.AbilityInformation, &p.RecentResidual, &p.LongTermResidual, &p.LastSkill, &p.LastAnsweredAt, &skill,
			&s.KnownProbability, &s.SkillResidual, &s.OpportunityCount, &s.RecentOutcomes, &s.StreakGuessProbability, &s.PracticeCountSinceSecure, &s.RecheckRemaining, &s.IsSecure, &s.MisconceptionPersists, &s.SecuredAt, &s.LastAnsweredAt))
		if statesByPupil[pupilID].Skills == nil {
			statesByPupil[pupilID] = testfixture.StoredLearnerState{Pupil: p, Skills: map[item.SkillID]bkt.SkillState{}}
		}
		statesByPupil[pupilID].Skills[skill] = s
	}
	if rows.Err() != nil || len(statesByPupil) != 3 {
		t.Fatalf("pupil count = %d, %v, expected 3", len(statesByPupil), rows.Err())
	}
	return statesByPupil
}

func TestUpgradeLabelsStoredNamesakes(t *testing.T) {
	released := extractFixture(t, firstReleaseFixture)
	db, err := sql.Open("sqlite", released.FilePath())
	testfixture.Must(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO pupils (class_id, given_name, family_name, year, external_id, archived, secret, card, created_at)
		SELECT 1, 'Samir', column1, 5, column2, false, 'tiger 100', column3, (SELECT min(created_at) FROM pupils)
		FROM (VALUES ('Lee', '', 'a'), ('Lee', '', 'b'), ('Lee', 'S42', 'c'), ('Ng', 'S43', 'd'))`)
	testfixture.Must(t, err)
	testfixture.Must(t, db.Close())
	options := testfixture.NewDatabaseOptions(t)
	testfixture.Must(t, backup.CopyAtSchemaVersion(t.Context(), firstReleaseSchema, released, options, t.TempDir()))
	testfixture.AssertPupilNames(t, testfixture.Open(t, options), 1, "Samir", "Samir Lee (1)", "Samir Lee (2)", "Samir Lee (id S42)", "Samir Ng")
}

func TestUpgradeRequiresSuccessfulBackup(t *testing.T) {
	options := createDatabaseAtVersion(t, firstReleaseSchema)
	failBackup := func(context.Context, database.Options, database.Pool) error { return io.ErrShortWrite }
	for name, createBackup := range map[string]database.BackupFunc{"nil": nil, "failing": failBackup} {
		if _, err := models.Open(t.Context(), options, createBackup); err == nil {
			t.Fatalf("Open with a %s createBackup = nil, expected an error", name)
		}
	}
	pool, err := database.Connect(options)
	testfixture.Must(t, err)
	defer pool.Close()
	if actual, err := pool.GetVersion(t.Context()); err != nil || actual != firstReleaseSchema {
		t.Errorf("schema version = %d, %v; expected %d", actual, err, firstReleaseSchema)
	}
	options.NoBackups = true
	testfixture.Open(t, options)
	assertBackupsKept(t, options, nil, 0)
}

package backup_test

import (
	"encoding/json/v2"
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

// Each is the demo school of the release with that schema, reduced to two simulated pupils.
const schema12Database, schema19Database, schema24Database = "schema-12.db.gz", "schema-19.db.gz", "schema-24.db.gz"

// openReleasedDemo opens fixture, a demo school at schemaVersion. It fails unless the upgrade keeps every stored value.
func openReleasedDemo(t *testing.T, fixture string, schemaVersion int64, expectedAttemptCount int) *models.Store {
	t.Helper()
	options := testfixture.NewDatabaseOptions(t)
	testfixture.Must(t, backup.CopyAtSchemaVersion(t.Context(), schemaVersion, extractFixture(t, fixture), options, t.TempDir()))
	store := testfixture.Open(t, options)
	expected, actual := dumpReleasedColumns(t, store, extractFixture(t, fixture), schemaVersion)
	if diff := cmp.Diff(expected, actual); diff != "" || len(actual["attempts"]) != expectedAttemptCount {
		t.Errorf("attempt count = %d, expected %d; rows (-expected +actual):\n%s", len(actual["attempts"]), expectedAttemptCount, diff)
	}
	return store
}

// dumpReleasedColumns returns the rows of released, which is at schemaVersion, and the same columns of its upgrade, store.
func dumpReleasedColumns(t *testing.T, store *models.Store, released database.Options, schemaVersion int64) (expected, actual map[string][]string) {
	t.Helper()
	options := store.Options()
	// Three columns are now derived. Once their values are verified, both databases get empty ones, for the comparison below.
	assertTextsAndTracesKept(t, store, released)
	testfixture.ExecSQL(t, released, "UPDATE questions SET text = '', working = NULL, forecast = 0")
	testfixture.ExecSQL(t, options, `ALTER TABLE questions ADD COLUMN text TEXT DEFAULT ''; ALTER TABLE questions ADD COLUMN working TEXT;
		ALTER TABLE questions ADD COLUMN forecast DOUBLE PRECISION DEFAULT 0`)
	upgraded := database.Options{Dir: t.TempDir()}
	testfixture.Must(t, backup.CopyAtSchemaVersion(t.Context(), schemaVersion, options, upgraded, t.TempDir()))
	testfixture.ExecSQL(t, options, "ALTER TABLE questions DROP COLUMN text; ALTER TABLE questions DROP COLUMN working; ALTER TABLE questions DROP COLUMN forecast")
	actual = testfixture.DumpTables(t, upgraded.FilePath())
	expected = testfixture.DumpTables(t, released.FilePath())
	// The demo wrote some times in nanoseconds, and both databases now store microseconds.
	nanosecondDigits := regexp.MustCompile(`\d{1,3}, time\.UTC\)`)
	for _, rows := range slices.AppendSeq(slices.Collect(maps.Values(expected)), maps.Values(actual)) {
		for i, row := range rows {
			rows[i] = nanosecondDigits.ReplaceAllString(row, ")")
		}
	}
	return expected, actual
}

// assertTextsAndTracesKept fails unless each question in store has the text, prediction and update trace that it has in released.
func assertTextsAndTracesKept(t *testing.T, store *models.Store, released database.Options) {
	t.Helper()
	db := testfixture.OpenSQL(t, released)
	defer db.Close()
	rows, err := db.QueryContext(t.Context(), "SELECT id, pupil_id, text, forecast, coalesce(working, 'null') FROM questions")
	testfixture.Must(t, err)
	defer rows.Close()
	const tolerance = 2e-7
	for rows.Next() {
		var id, pupilID int64
		var text, traceJSON string
		var prediction float64
		var trace *bkt.UpdateTrace
		testfixture.Must(t, errors.Join(rows.Scan(&id, &pupilID, &text, &prediction, &traceJSON), json.Unmarshal([]byte(traceJSON), &trace)))
		actual, err := store.Read(t.Context()).GetQuestion(pupilID, id)
		testfixture.Must(t, err)
		if diff := cmp.Diff(trace, actual.UpdateTrace, cmpopts.EquateApprox(0, tolerance)); diff != "" {
			t.Fatalf("question_id=%d: trace (-expected +actual):\n%s", id, diff)
		}
		if actual.Text != text || trace != nil && (math.Abs(actual.UpdateTrace.PredictedCorrect-prediction) > tolerance || actual.IsSecured != trace.Rule.IsSecuring()) {
			t.Fatalf("question = %+v, expected text %q and prediction %v", actual, text, prediction)
		}
	}
	testfixture.Must(t, rows.Err())
}

func TestSchema12DatabaseOpensWithEveryValueAndKeepsSecureSkills(t *testing.T) {
	store := openReleasedDemo(t, schema12Database, 12, 321)
	now := time.Date(2027, time.January, 9, 0, 0, 0, 0, time.UTC) // the day after the fixture was written
	engine := mastery.New(store, func() time.Time { return now }, 1)
	secureCount, uncoveredCount := 0, 0
	for _, pupilID := range []int64{1, 2} {
		released := testfixture.LoadLearnerState(t, store, pupilID)
		testfixture.ForceReplay(t, engine, pupilID)
		for id, replayed := range testfixture.LoadLearnerState(t, store, pupilID).Skills {
			status := replayed.ComputeStatus(now)
			if status.IsMastered() != released.Skills[id].IsSecure || replayed.LacksCoverage && status != bkt.DueRefresher {
				t.Errorf("pupil %d, skill %s: status = %d after replay; released state = %+v", pupilID, id, status, released.Skills[id])
			}
			if replayed.IsSecure {
				secureCount++
			}
			if replayed.LacksCoverage {
				uncoveredCount++
			}
		}
	}
	if uncoveredCount == 0 {
		t.Errorf("none of %d secure skills lacks coverage, so the fixture does not test the upgrade", secureCount)
	}
}

func TestSchema19DatabaseKeepsItsEstimatesAndIsNotPlacedInNumberAgain(t *testing.T) {
	store := openReleasedDemo(t, schema19Database, 19, 412)
	engine := mastery.New(store, time.Now, 1)
	domain, err := engine.GetDomainModel(t.Context())
	testfixture.Must(t, err)
	for _, pupilID := range []int64{1, 2} {
		released := testfixture.LoadLearnerState(t, store, pupilID)
		testfixture.ForceReplay(t, engine, pupilID)
		replayed := testfixture.LoadLearnerState(t, store, pupilID)
		if selection.IsInFirstPlacement(domain.DomainModel, &learner.LearnerState{SelectionState: replayed.SelectionState}, 5) {
			t.Errorf("pupil %d: strands = %+v, expected no more placement in Number", pupilID, replayed.SelectionState.Strands)
		}
		assertSameEstimates(t, pupilID, released.Skills, replayed.Skills)
	}
}

func TestSchema24DatabaseOpensWithEveryValueAndKeepsItsEstimates(t *testing.T) {
	store := openReleasedDemo(t, schema24Database, 24, 475)
	engine := mastery.New(store, time.Now, 1)
	for _, pupilID := range []int64{1, 3} {
		released := testfixture.LoadLearnerState(t, store, pupilID)
		testfixture.ForceReplay(t, engine, pupilID)
		assertSameEstimates(t, pupilID, released.Skills, testfixture.LoadLearnerState(t, store, pupilID).Skills)
	}
	assignments, err := store.Read(t.Context()).ListAssignmentsOfPupils([]int64{1}, time.Time{}, time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC))
	if err != nil || len(assignments) == 0 {
		t.Fatalf("assignments = %v, error = %v; expected some", assignments, err)
	}
	for _, assignment := range assignments {
		if expected := assignment.CreatedAt.In(assignment.Location()).Format(time.DateOnly); assignment.ReleaseOn != expected {
			t.Errorf("assignment %d: release_on = %q, expected %q", assignment.ID, assignment.ReleaseOn, expected)
		}
	}
}

func assertSameEstimates(t *testing.T, pupilID int64, released, replayed map[item.SkillID]bkt.SkillState) {
	t.Helper()
	if len(released) == 0 || len(replayed) != len(released) {
		t.Errorf("pupil %d: skill count = %d after replay, expected %d", pupilID, len(replayed), len(released))
	}
	for id, actual := range replayed {
		if expected := released[id]; actual.IsSecure != expected.IsSecure || math.Abs(actual.KnownProbability-expected.KnownProbability) > .001 {
			t.Errorf("pupil %d, skill %s: state = %+v, expected %+v", pupilID, id, actual, expected)
		}
	}
}

func TestEveryReleasedDemoRestores(t *testing.T) {
	for _, fixture := range []string{schema12Database, schema19Database, schema24Database, schema30Database} {
		_, err := backup.Restore(t.Context(), testfixture.NewDatabaseOptions(t), extractFixture(t, fixture).FilePath(), false)
		testfixture.Must(t, err)
	}
}

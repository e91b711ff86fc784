package backup_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/models"
	"foothold/models/backup"
)

// schema30Database is that release's demo school, reduced to two simulated pupils. Through its forms, pupil 1 then
// practised and left a task open, pupil 3 changed class, and five pupils were added: Lou and Bo were archived and Bo
// brought back, and the classes of Fern, Arlo and Remy were finished, archived, and archived under a new name.
const schema30Database = "schema-30.db.gz"

func TestSchema30DatabaseOpensWithEveryValueAndKeepsItsEstimates(t *testing.T) {
	store := openReleasedDemo(t, schema30Database, 30, 482)
	school := testfixture.School{Store: store, Clock: testfixture.NewClock()}
	school.Clock.Advance(time.Date(2027, time.January, 10, 0, 0, 0, 0, time.UTC).Sub(school.Clock.Now())) // the day after the fixture was written
	engine := mastery.New(store, school.Clock.Now, 1)
	for _, pupilID := range []int64{1, 3} {
		released := testfixture.LoadLearnerState(t, store, pupilID)
		testfixture.ForceReplay(t, engine, pupilID)
		assertSameEstimates(t, pupilID, released.Skills, testfixture.LoadLearnerState(t, store, pupilID).Skills)
		school.CompleteTasks(t, models.Pupil{ID: pupilID}, "", 2, testfixture.AnswerCorrectly)
	}
}

func TestUpgradeDatesEarlierLeaversAndErasesNone(t *testing.T) {
	options, openedAt := testfixture.NewDatabaseOptions(t), time.Date(2040, time.January, 1, 0, 0, 0, 0, time.UTC)
	testfixture.Must(t, backup.CopyAtSchemaVersion(t.Context(), 30, extractFixture(t, schema30Database), options, t.TempDir()))
	options.Now = func() time.Time { return openedAt }
	store := testfixture.Open(t, options)
	testfixture.Must(t, store.EraseExpiredLeavers(t.Context()))
	plan, err := store.Read(t.Context()).LoadLeaverPlan()
	if err != nil || plan.Policy.IsActive() {
		t.Fatalf("policy = %+v, %v, expected none", plan.Policy, err)
	}
	actual := map[string]string{}
	for _, erasure := range plan.Erasures {
		actual[erasure.Leaver.PupilName] = erasure.Leaver.LeftAt.UTC().Format(time.DateOnly)
	}
	// The activity log has no entry under the present name of Remy's class.
	expected := map[string]string{"Lou Dale": "2027-01-09", "Arlo Beech": "2027-01-09", "Fern Ash": "2027-01-09", "Remy Cedar": "2040-01-01"}
	if diff := cmp.Diff(expected, actual); diff != "" {
		t.Errorf("leaving dates (-expected +actual):\n%s", diff)
	}
}

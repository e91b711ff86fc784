package faulttest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/browsertest"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/models"
	"foothold/models/database"
)

// school is a database that the test does not keep open, so that each server performs crash recovery on its own.
type school struct {
	options database.Options
	pupils  []models.Pupil
}

func newSchool(t *testing.T, options database.Options, pupilCount int) school {
	t.Helper()
	fixture := testfixture.NewAt(t, options)
	pupils := fixture.AddPupils(t, pupilCount, func(i int) models.Pupil {
		return models.Pupil{GivenName: fmt.Sprint("Wilhelmina", i), Year: 3 + i%5}
	})
	testfixture.Must(t, fixture.Store.Close())
	return school{options, pupils}
}

func (s school) startServer(t *testing.T, flags ...string) *browsertest.Server {
	t.Helper()
	return browsertest.Serve(t, append(flags, "--data", s.options.Dir, "--database="+s.options.URL)...)
}

// assertAttemptLog asserts that the log of pupil has exactly the acknowledged attempts, once each, and that a replay
// gives the stored estimates. It returns the attempt count.
func assertAttemptLog(t *testing.T, store *models.Store, pupil models.Pupil, acknowledged []form) int {
	t.Helper()
	sent := map[string][]string{}
	for _, f := range acknowledged {
		sent[f.getAttemptKey()] = append(sent[f.getAttemptKey()], f.values.Get("answer"))
	}
	tx := store.Read(t.Context())
	attempts, err := tx.ListAttempts(pupil.ID)
	testfixture.Must(t, err)
	for _, attempt := range attempts {
		attemptKey := fmt.Sprintf("%d.%d", attempt.QuestionID, attempt.AttemptNumber)
		answers, isAcknowledged := sent[attemptKey]
		isTyped := !slices.ContainsFunc(answers, func(answer string) bool { return !typedGuess.MatchString(answer) })
		if !isAcknowledged || isTyped && !slices.Contains(answers, attempt.SubmittedAnswer) {
			t.Errorf("attempt %s is stored as %q, but was acknowledged as %q", attemptKey, attempt.SubmittedAnswer, answers)
		}
		delete(sent, attemptKey)
	}
	if len(sent) > 0 {
		t.Errorf("acknowledged attempts were lost: %v", sent)
	}

	live := testfixture.LoadLearnerState(t, store, pupil.ID)
	testfixture.ForceReplay(t, mastery.New(store, time.Now, 0), pupil.ID)
	if diff := cmp.Diff(live, testfixture.LoadLearnerState(t, store, pupil.ID)); diff != "" || len(live.Skills) == 0 {
		t.Errorf("pupil %d has no estimates, or replay differs (-live +replayed):\n%s", pupil.ID, diff)
	}
	return len(attempts)
}

package mastery_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models"
)

// newStaleSchool gives Pupil a history of several replay batches, and then changes the parameters.
func newStaleSchool(t *testing.T) (*testfixture.School, []models.Question) {
	t.Helper()
	school := testfixture.New(t)
	questions := school.CompleteTasks(t, school.Pupil, "", 2*models.ReplayBatchSize+5, testfixture.AnswerRandomly(rand.New(rand.NewPCG(1, 3))))
	school.UsePoorParameters(t)
	return school, questions
}

func assertStalePupilCount(t *testing.T, school *testfixture.School, expected int) {
	t.Helper()
	actual, err := school.NewEngine().CountStalePupils(t.Context(), models.NewOperatorActor())
	if err != nil || actual != expected {
		t.Fatalf("stale pupil count = %d, error %v; expected %d", actual, err, expected)
	}
}

func restoreDefaultParameters(t *testing.T, school *testfixture.School) {
	t.Helper()
	school.Write(t, func(tx *models.Tx) error { return tx.ActivateParameterSet(0) })
}

func TestStalePupilAnswersWithoutReplayingTheirHistory(t *testing.T) {
	school, questions := newStaleSchool(t)
	school.CompleteTasks(t, school.Pupil, "", 2, testfixture.AnswerCorrectly)
	first, err := school.Store.Read(t.Context()).GetQuestion(school.Pupil.ID, questions[0].ID)
	if err != nil || first.UpdateTrace.PredictedCorrect != questions[0].UpdateTrace.PredictedCorrect {
		t.Errorf("first prediction = %v, error %v; expected %v until the background replay", first.UpdateTrace.PredictedCorrect, err, questions[0].UpdateTrace.PredictedCorrect)
	}
	assertStalePupilCount(t, school, 1)
	testfixture.Must(t, school.NewEngine().ReplayStaleLearners(t.Context()))
	assertStalePupilCount(t, school, 0)
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
}

func TestReplayIncludesAnswersGivenBeforeItsCommit(t *testing.T) {
	school, _ := newStaleSchool(t)
	resume, err := school.NewEngine().ReplayUntilCommit(t.Context(), school.Pupil.ID)
	testfixture.Must(t, err)
	school.CompleteTasks(t, school.Pupil, comparisonSkill, 6, testfixture.AnswerWithMisconception("longer-is-larger"))
	testfixture.Must(t, resume())
	assertStalePupilCount(t, school, 0)
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
}

func TestReplayDoesNotCommitAfterItsInputsChange(t *testing.T) {
	for name, change := range map[string]func(*testing.T, *testfixture.School, models.Question){
		"session voided": func(t *testing.T, school *testfixture.School, first models.Question) {
			school.Write(t, func(tx *models.Tx) error {
				return errors.Join(tx.SetStudySessionVoided(first.StudySessionID, true), tx.MarkStale([]int64{first.PupilID}))
			})
		},
		"parameters restored": func(t *testing.T, school *testfixture.School, _ models.Question) { restoreDefaultParameters(t, school) },
	} {
		t.Run(name, func(t *testing.T) {
			school, questions := newStaleSchool(t)
			resume, err := school.NewEngine().ReplayUntilCommit(t.Context(), school.Pupil.ID)
			testfixture.Must(t, err)
			change(t, school, questions[0])
			if err := resume(); !errors.Is(err, apperror.ErrVersionConflict) {
				t.Fatalf("commit error = %v, expected ErrVersionConflict", err)
			}
			assertStalePupilCount(t, school, 1)
			testfixture.Must(t, school.NewEngine().ReplayStaleLearners(t.Context()))
			testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
		})
	}
}

func TestStaleAnswerIsReplayedAfterParametersAreRestored(t *testing.T) {
	school, _ := newStaleSchool(t)
	school.CompleteTasks(t, school.Pupil, "", 1, testfixture.AnswerCorrectly)
	restoreDefaultParameters(t, school)
	testfixture.Must(t, school.NewEngine().ReplayStaleLearners(t.Context()))
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
}

func TestReplayOrderStartsWithActivePupils(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteTasks(t, school.Pupil, "", 1, testfixture.AnswerCorrectly)
	school.CompleteTasks(t, school.Classmate, "", 1, testfixture.AnswerCorrectly)
	school.UsePoorParameters(t)
	school.CompleteTasks(t, school.Classmate, "", 1, testfixture.AnswerCorrectly)
	const unusedFingerprint = 1
	pupilIDs, err := school.Store.Read(t.Context()).ListStaleLearners(unusedFingerprint, 2)
	if diff := cmp.Diff([]int64{school.Classmate.ID, school.Pupil.ID}, pupilIDs); err != nil || diff != "" {
		t.Errorf("error %v; replay order (-expected +actual):\n%s", err, diff)
	}
}

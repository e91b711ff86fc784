package testfixture

import (
	"errors"
	"math"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/mastery"
	"foothold/models"
)

// ForceReplay rebuilds the derived rows of pupilID from their attempts, even if they are current.
func ForceReplay(t testing.TB, engine *mastery.Engine, pupilID int64) {
	t.Helper()
	pupilIDs := []int64{pupilID}
	Must(t, engine.WriteAndReplay(t.Context(), func(tx *models.Tx) ([]int64, error) { return pupilIDs, tx.MarkStale(pupilIDs) }))
}

// derivedRows is every row that a replay writes.
type derivedRows struct {
	Learner       StoredLearnerState
	Transitions   []models.StatusTransition
	WorkingLevels []models.WorkingLevelEntry
	Questions     []models.Question
	Matches       []models.MatchedQuestion
	UpdateLogs    []models.UpdateLog
}

func loadDerivedRows(t testing.TB, school *School, pupil models.Pupil) (rows derivedRows) {
	t.Helper()
	domain, err := school.NewEngine().GetDomainModel(t.Context())
	Must(t, err)
	tx := school.Store.Read(t.Context())
	rows.Learner = LoadLearnerState(t, school.Store, pupil.ID)
	rows.Transitions, err = tx.ListStatusTransitions(school.Clock.Now().AddDate(-10, 0, 0), pupil.ID)
	Must(t, err)
	rows.WorkingLevels, err = tx.ListWorkingLevelEntries(pupil.ID, time.Time{})
	Must(t, err)
	rows.Questions, err = tx.ListLatestAnswers(pupil.ID, math.MaxInt32)
	Must(t, err)
	rows.UpdateLogs, err = tx.ListUpdateLogs(pupil.ID)
	Must(t, err)
	for _, m := range domain.SkillGraph.Misconceptions() {
		matches, err := tx.ListLatestMatchedQuestions([]models.PupilMisconceptionKey{{PupilID: pupil.ID, MisconceptionID: m.ID}}, 1000)
		Must(t, err)
		rows.Matches = append(rows.Matches, matches...)
	}
	return rows
}

// AssertReplayEqualsLive clears the rows derived from the attempts of pupil, replays them, and fails if any row differs.
func AssertReplayEqualsLive(t testing.TB, school *School, pupil models.Pupil) {
	t.Helper()
	live := loadDerivedRows(t, school, pupil)
	if len(live.Learner.Skills) == 0 {
		t.Fatal("the pupil has no estimates to replay")
	}
	cleared := models.DerivedChanges{FirstAttemptResults: map[int64]models.FirstAttemptResult{}, Events: map[int64]models.Events{}}
	for _, question := range live.Questions {
		cleared.FirstAttemptResults[question.ID], cleared.Events[question.ID] = models.FirstAttemptResult{}, models.Events{}
	}
	school.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.SaveDerivedChanges(pupil.ID, cleared), tx.SaveLearnerState(models.LearnerStateRow{PupilID: pupil.ID}))
	})
	ForceReplay(t, school.NewEngine(), pupil.ID)
	if diff := cmp.Diff(live, loadDerivedRows(t, school, pupil)); diff != "" {
		t.Errorf("replay differs from live (-live +replay):\n%s", diff)
	}
}

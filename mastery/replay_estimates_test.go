package mastery_test

import (
	"testing"

	"foothold/internal/testfixture"
)

// hideTasks makes every task unreadable until restore is called, so that a replay of attempts would lose every answer.
func hideTasks(t *testing.T, school *testfixture.School) (restore func()) {
	t.Helper()
	testfixture.ExecSQL(t, school.Store.Options(), "UPDATE questions SET task = '#' || task")
	return func() { testfixture.ExecSQL(t, school.Store.Options(), "UPDATE questions SET task = substr(task, 2)") }
}

func TestParameterChangeReadsNoTaskAndEqualsReplayOfAttempts(t *testing.T) {
	school := testfixture.New(t)
	pupils := addPupilsOfEveryYear(t, school, 3)
	testfixture.SeedHistory(t, school.NewEngine(), pupils, 120)
	school.UsePoorParameters(t)
	// An answer while stale must not force a replay of attempts.
	school.CompleteTasks(t, pupils[0], "", 2, testfixture.AnswerIncorrectly)
	restoreTasks := hideTasks(t, school)
	testfixture.Must(t, school.NewEngine().ReplayStaleLearners(t.Context()))
	restoreTasks()
	assertStalePupilCount(t, school, 0)
	for _, pupil := range pupils {
		testfixture.AssertReplayEqualsLive(t, school, pupil)
	}
}

func TestParameterChangeReplaysAttemptsIfTheLogIsIncomplete(t *testing.T) {
	for name, damage := range map[string]string{
		"missing":   "DELETE FROM update_logs WHERE id = (SELECT min(id) FROM update_logs)",
		"truncated": "UPDATE update_logs SET updates = substr(updates, 1, 50)",
	} {
		t.Run(name, func(t *testing.T) {
			school := testfixture.New(t)
			school.CompleteTasks(t, school.Pupil, "", 12, testfixture.AnswerCorrectly)
			testfixture.ExecSQL(t, school.Store.Options(), damage)
			school.UsePoorParameters(t)
			testfixture.Must(t, school.NewEngine().ReplayStaleLearners(t.Context()))
			assertStalePupilCount(t, school, 0)
			testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
		})
	}
}

package progress_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
	adminview "foothold/views/admin"
	"foothold/views/ui"
)

const replayNoticeText = "still working out estimates again"

func TestPagesShowNoticeDuringReplay(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "", 3, testfixture.AnswerCorrectly)
	a.UsePoorParameters(t)
	pages := map[string]*handlertest.Client{
		ui.ClassPath(a.Class.ID, ""): a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/reports"): a.SignInAdult(a.Teacher),
		"/parent": a.SignInAdult(a.Parent), ui.PupilPath(a.Pupil.ID, ""): a.SignInAdult(a.Parent), adminview.AccuracyPath: a.SignInAdult(a.Admin),
	}
	for path, client := range pages {
		client.Get(path).AssertText(replayNoticeText + " for 1 pupil.")
	}
	a.SignInAdult(a.OtherParent).Get("/parent").AssertAbsent(replayNoticeText)
	testfixture.Must(t, a.Options.Engine.ReplayStaleLearners(t.Context()))
	for path, client := range pages {
		client.Get(path).AssertAbsent(replayNoticeText)
	}
}

// runEngineJobs runs each background job twice, so that each sees the others' work, and returns what they would log.
func runEngineJobs(a *handlertest.App) string {
	var log strings.Builder
	jobs := a.Options.Engine.Jobs()
	for _, job := range append(jobs, jobs...) {
		if err := job.Run(a.T.Context()); err != nil {
			fmt.Fprintln(&log, err)
		}
	}
	return log.String()
}

// assertPagesLoad asserts status 200 for the pages that read Pupil's rows.
func assertPagesLoad(a *handlertest.App) {
	a.T.Helper()
	teacher := a.SignInAdult(a.Teacher)
	for _, page := range []string{"", "/live", "/reports", "/misconceptions"} {
		teacher.Get(ui.ClassPath(a.Class.ID, page)).AssertStatus(http.StatusOK)
	}
	teacher.Get(ui.PupilPath(a.Pupil.ID, "")).AssertStatus(http.StatusOK)
	a.SignInAdult(a.Admin).Get(adminview.AccuracyPath).AssertStatus(http.StatusOK)
	a.SignInPupil(a.Pupil).Get("/practice").AssertStatus(http.StatusOK)
}

func countScoredAnswers(t *testing.T, store *models.Store, pupil models.Pupil) (answerCount int) {
	t.Helper()
	for _, state := range testfixture.LoadLearnerState(t, store, pupil.ID).Skills {
		answerCount += state.OpportunityCount
	}
	return answerCount
}

func TestCorruptQuestionIsReportedAndSkipped(t *testing.T) {
	statements := map[string]string{
		"invalid JSON":         `UPDATE questions SET task = '{"quest' WHERE id = $1`,
		"empty task":           `UPDATE questions SET task = 'null' WHERE id = $1`,
		"line without picture": `UPDATE questions SET task = '{"question":{"skill":"tenths","face":{"kind":"line"}}}' WHERE id = $1`,
		"invalid time":         `UPDATE attempts SET made_at = 'noon' WHERE question_id = $1`,
	}
	for name, statement := range statements {
		t.Run(name, func(t *testing.T) {
			databaseOptions := testfixture.NewDatabaseOptions(t)
			if name == "invalid time" {
				databaseOptions = database.Options{Dir: t.TempDir()} // only SQLite stores a value of the wrong type
			}
			a := handlertest.NewAppWithSchool(t, testfixture.NewAt(t, databaseOptions))
			latest := a.CompleteTasks(t, a.Pupil, "tenths", 4, testfixture.AnswerIncorrectly)[3]
			a.CompleteTasks(t, a.Classmate, "tenths", 2, testfixture.AnswerCorrectly)
			answerCount := countScoredAnswers(t, a.Store, a.Pupil)
			testfixture.ExecSQL(t, databaseOptions, statement, latest.ID)
			assertPagesLoad(a)
			// A change of parameters alone would not read the question.
			a.Write(t, func(tx *models.Tx) error { return tx.MarkStale([]int64{a.Pupil.ID}) })

			expectedLog := fmt.Sprintf("corrupt row is left out of the estimates: question_id=%d pupil_id=%d\n", latest.ID, a.Pupil.ID)
			if log := runEngineJobs(a); log != expectedLog {
				t.Errorf("log = %q, expected %q", log, expectedLog)
			}
			a.SignInAdult(a.Admin).Get(adminview.AccuracyPath).AssertText("Answers that can’t be read", "Matilda Nguyen").AssertAbsent(replayNoticeText)
			assertPagesLoad(a)
			a.SignInAdult(a.Teacher).Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("Not counted")
			a.CompleteTasks(t, a.Pupil, "compare-decimals", 1, testfixture.AnswerCorrectly)
			if actual := countScoredAnswers(t, a.Store, a.Pupil); actual != answerCount {
				t.Errorf("scored answer count = %d, expected %d: one skipped and one added", actual, answerCount)
			}
		})
	}
}

func TestCorruptDerivedRowsAreRebuilt(t *testing.T) {
	for _, column := range []string{"estimates", "beliefs", "notes", "activity", "digest"} {
		for _, isPractising := range []bool{false, true} {
			if column == "digest" && isPractising {
				continue // an answer rewrites the digest without reading it, so no replay follows
			}
			t.Run(fmt.Sprintf("%s, practising=%t", column, isPractising), func(t *testing.T) {
				databaseOptions := testfixture.NewDatabaseOptions(t)
				a := handlertest.NewAppWithSchool(t, testfixture.NewAt(t, databaseOptions))
				expectedCount := len(a.CompleteTasks(t, a.Pupil, "tenths", 3, testfixture.AnswerCorrectly))
				testfixture.ExecSQL(t, databaseOptions, "UPDATE learners SET "+column+" = 'corrupt'")
				testfixture.ExecSQL(t, databaseOptions, "UPDATE update_logs SET updates = 'corrupt'")
				assertPagesLoad(a)
				if isPractising {
					expectedCount += len(a.CompleteTasks(t, a.Pupil, "tenths", 1, testfixture.AnswerCorrectly))
				}
				if log := runEngineJobs(a); !isPractising && !strings.Contains(log, fmt.Sprintf("pupil_id=[%d]", a.Pupil.ID)) {
					t.Errorf("log = %q, expected it to name the pupil", log)
				}
				if actual := countScoredAnswers(t, a.Store, a.Pupil); actual != expectedCount {
					t.Errorf("scored answer count = %d, expected %d", actual, expectedCount)
				}
				first, err := a.Store.Read(t.Context()).GetQuestion(a.Pupil.ID, 1)
				if err != nil || first.UpdateTrace == nil {
					t.Errorf("update trace = %v, error = %v; expected it to be rebuilt", first.UpdateTrace, err)
				}
			})
		}
	}
}

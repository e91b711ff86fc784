package mastery_test

import (
	"encoding/json/v2"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/simulate"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
	"foothold/models/database"
)

var (
	storagePupilCount = flag.Int("storage-pupils", 7, "pupils of TestAnsweredQuestionTakesUnder1300Bytes")
	storageTaskCount  = flag.Int("storage-tasks", 150, "tasks that each of them completes")
)

// addPupilsOfEveryYear adds pupilCount pupils, in Years 2 to 8 by turns.
func addPupilsOfEveryYear(t testing.TB, school *testfixture.School, pupilCount int) []models.Pupil {
	t.Helper()
	return school.AddPupils(t, pupilCount, func(i int) models.Pupil { return models.Pupil{GivenName: fmt.Sprint("Child", i), Year: 2 + i%7} })
}

// practiseTogether has simulated pupils each complete taskCount tasks through the engine, ten a day. As in a class, every pupil
// has a task open at once.
func practiseTogether(t *testing.T, school *testfixture.School, pupils []models.Pupil, taskCount int) {
	t.Helper()
	engine, ctx, skills := school.NewEngine(), t.Context(), curriculum.Builtin()
	screens, simulatedPupils := make([]mastery.PracticeScreen, len(pupils)), make([]*simulate.SimulatedPupil, len(pupils))
	for i, pupil := range pupils {
		random := rand.New(rand.NewPCG(1, uint64(pupil.ID)))
		simulatedPupils[i] = simulate.NewPupil(skills, simulate.SampleProfile(skills, pupil.Year, random), random)
	}
	for round := range taskCount {
		if round%10 == 0 {
			school.Clock.Advance(24 * time.Hour)
		}
		for i, pupil := range pupils {
			var err error
			if round > 0 {
				completeSimulatedTask(t, engine, screens[i], simulatedPupils[i].SampleInput)
				screens[i], err = engine.IssueNextQuestion(ctx, pupil.ID, screens[i].StudySession.ID)
			}
			if round == 0 || err == nil && screens[i].StudySession.IsOver() {
				screens[i], err = engine.StartSession(ctx, pupil.ID, "")
			}
			testfixture.Must(t, err)
		}
		school.Clock.Advance(30 * time.Second)
	}
}

func completeSimulatedTask(t *testing.T, engine *mastery.Engine, screen mastery.PracticeScreen, sampleInput simulate.InputFunc) {
	t.Helper()
	q, err := engine.Store().Read(t.Context()).GetQuestion(screen.StudySession.PupilID, screen.QuestionID)
	testfixture.Must(t, err)
	for !screen.Stage.IsDone() {
		input := sampleInput(q.Task, q.Tutor, engine.Now())
		screen, err = engine.Submit(t.Context(), mastery.Submission{PupilID: q.PupilID, QuestionID: q.ID, AttemptNumber: screen.AttemptNumber, Input: input})
		if err != nil || screen.ValidationMessage != "" {
			t.Fatalf("input %+v: error %v, validation message %q; expected neither", input, err, screen.ValidationMessage)
		}
		q.Tutor = tutor.Respond(q.Task, q.Tutor, input).State
	}
}

// queryValue returns the single value that query selects.
func queryValue[T any](t *testing.T, school *testfixture.School, query string, args ...any) (value T) {
	t.Helper()
	db := testfixture.OpenSQL(t, school.Store.Options())
	defer db.Close()
	testfixture.Must(t, db.QueryRowContext(t.Context(), query, args...).Scan(&value))
	return value
}

// The figure is the growth of the whole file, lessons included, divided by the questions answered.
func TestAnsweredQuestionTakesUnder1300Bytes(t *testing.T) {
	const maxBytesPerAnswer, fileSizeSQL = 1300, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
	school := testfixture.NewAt(t, database.Options{Dir: t.TempDir()})
	pupils := addPupilsOfEveryYear(t, school, *storagePupilCount)
	initialSize := queryValue[int](t, school, fileSizeSQL)
	practiseTogether(t, school, pupils, *storageTaskCount)
	answerCount := queryValue[int](t, school, "SELECT count(*) FROM questions WHERE tries > 0 AND purpose <> 'lesson'")
	actual := (queryValue[int](t, school, fileSizeSQL) - initialSize) / answerCount
	t.Logf("%d bytes for each of %d answered questions", actual, answerCount)
	if actual >= maxBytesPerAnswer {
		t.Errorf("bytes per answered question = %d, expected under %d", actual, maxBytesPerAnswer)
	}
}

func readStoredTask(t *testing.T, school *testfixture.School, questionID int64) (task learner.Task) {
	t.Helper()
	testfixture.Must(t, json.Unmarshal([]byte(queryValue[string](t, school, "SELECT task FROM questions WHERE id = $1", questionID)), &task))
	return task
}

func TestQuestionIsWholeUntilThePupilMovesOnAndKeepsItsRecord(t *testing.T) {
	school := testfixture.New(t)
	issued := school.CompleteTasks(t, school.Pupil, comparisonSkill, 1, testfixture.AnswerCorrectly)[0]
	if stored := readStoredTask(t, school, issued.ID).Question; stored.Hint == "" || len(stored.WorkedSolution) == 0 {
		t.Fatalf("stored latest question = %+v, expected its hint and worked solution", stored)
	}
	school.CompleteTasks(t, school.Pupil, comparisonSkill, 1, testfixture.AnswerCorrectly)
	if stored := readStoredTask(t, school, issued.ID).Question; stored.Hint != "" || stored.Key != issued.Task.Question.Key {
		t.Errorf("stored past question = %+v, expected its key and no hint", stored)
	}
	actual, err := school.Store.Read(t.Context()).GetQuestion(school.Pupil.ID, issued.ID)
	testfixture.Must(t, err)
	expected := issued
	expected.Details, expected.Task.Question.Hint, expected.Task.Question.Scaffold = actual.Details, "", nil
	expected.Task.Question.HelpDiagrams = item.HelpDiagrams{}
	if diff := cmp.Diff(expected, actual); diff != "" {
		t.Errorf("archived question (-expected +actual):\n%s", diff)
	}
}

func TestQuestionThatChangedSinceItsSnapshotIsNotArchived(t *testing.T) {
	school := testfixture.New(t)
	issued := school.CompleteTasks(t, school.Pupil, comparisonSkill, 1, testfixture.AnswerCorrectly)[0]
	snapshot, err := school.Store.Read(t.Context()).GetQuestionSnapshot(school.Pupil.ID, issued.ID)
	testfixture.Must(t, err)
	archive, err := snapshot.BuildArchive()
	testfixture.Must(t, err)
	issued.Task.Question.Key = "corrected"
	school.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.UpdateQuestionTask(&issued), tx.MarkStale([]int64{school.Pupil.ID}), tx.ArchiveQuestion(archive))
	})
	if actual := readStoredTask(t, school, issued.ID).Question.Key; actual != "corrected" {
		t.Errorf("stored key = %q, expected the corrected one", actual)
	}
}

func TestCorruptDetailsMakeOnlyTheirQuestionUnreadable(t *testing.T) {
	school := testfixture.New(t)
	corrupt := school.CompleteTasks(t, school.Pupil, comparisonSkill, 3, testfixture.AnswerCorrectly)[0]
	testfixture.ExecSQL(t, school.Store.Options(), "UPDATE questions SET details = $1 WHERE id = $2", []byte("corrupt"), corrupt.ID)
	questions, err := school.Store.Read(t.Context()).ListStudySessionQuestions(corrupt.StudySessionID)
	testfixture.Must(t, err)
	for _, q := range questions {
		if expected := q.ID == corrupt.ID; q.Task.IsUnreadable != expected {
			t.Errorf("question_id=%d: IsUnreadable = %t, expected %t", q.ID, q.Task.IsUnreadable, expected)
		}
	}
}

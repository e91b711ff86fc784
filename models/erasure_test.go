package models_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
)

// seedNamedAnswers stores questionCount questions, divided randomly between two pupils, whose text and answers contain
// the pupil's name. It then enlarges rows, so that SQLite moves them between pages as it does in normal use.
func seedNamedAnswers(t testing.TB, school *testfixture.School, questionCount int) {
	t.Helper()
	random, pupils := rand.New(rand.NewPCG(1, 2)), []models.Pupil{school.Pupil, school.Classmate}
	school.Write(t, func(tx *models.Tx) error {
		studySessions, issued := make([]models.StudySession, len(pupils)), make([]models.Question, questionCount)
		for i, pupil := range pupils {
			studySessions[i].PupilID = pupil.ID
		}
		testfixture.Must(t, tx.CreateStudySessions(studySessions))
		attempts := make([]models.Attempt, questionCount)
		for i := range issued {
			pupilIndex := random.IntN(len(pupils))
			issued[i] = models.Question{PupilID: pupils[pupilIndex].ID, StudySessionID: studySessions[pupilIndex].ID,
				Position: i, Reason: "Asked of " + pupils[pupilIndex].GivenName}
			attempts[i] = models.Attempt{AttemptNumber: 1, SubmittedAnswer: pupils[pupilIndex].GivenName}
		}
		testfixture.Must(t, tx.CreateQuestions(issued))
		for i := range attempts {
			attempts[i].QuestionID = issued[i].ID
		}
		err := tx.AppendAttempts(attempts)
		for i := 0; i < questionCount && err == nil; i++ {
			index := random.IntN(questionCount)
			issued[index].SubmittedAnswer = strings.Repeat(attempts[index].SubmittedAnswer, random.IntN(40))
			err = tx.UpdateFirstAttemptResult(&issued[index])
		}
		return err
	})
}

// countOccurrencesOnDisk counts text in the database file, its write-ahead log and the log's index.
func countOccurrencesOnDisk(t *testing.T, directory, text string) (count int) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(directory, database.FileName+"*"))
	testfixture.Must(t, err)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		testfixture.Must(t, err)
		count += bytes.Count(content, []byte(text))
	}
	return count
}

func erasePupil(t testing.TB, school *testfixture.School) {
	t.Helper()
	school.Write(t, func(tx *models.Tx) error {
		return tx.ErasePupil(school.Admin.Actor(), school.Pupil.ID, school.Pupil.Name())
	})
}

func TestPurgeRemovesErasedPupilFromOpenDatabaseFiles(t *testing.T) {
	directory := t.TempDir()
	school := testfixture.NewAt(t, database.Options{Dir: directory})
	seedNamedAnswers(t, school, 1500)
	school.Write(t, func(tx *models.Tx) error {
		return tx.AddGuardianContacts([]models.GuardianContact{{PupilID: school.Pupil.ID, Email: "dad@example.org"}})
	})
	erasedValues := []string{"Matilda", school.Pupil.Card, "dad@example.org"}
	for _, value := range erasedValues {
		if countOccurrencesOnDisk(t, directory, value) == 0 {
			t.Fatalf("occurrences of %s before the erasure = 0, expected at least 1", value)
		}
	}
	erasePupil(t, school)
	testfixture.Must(t, school.Store.PurgePendingErasures(t.Context()))
	for _, value := range erasedValues {
		if count := countOccurrencesOnDisk(t, directory, value); count > 0 {
			t.Errorf("occurrences of %s after the purge = %d, expected 0", value, count)
		}
	}
	if attempts, err := school.Store.Read(t.Context()).ListAttempts(school.Classmate.ID); err != nil || len(attempts) < 500 {
		t.Errorf("classmate's attempt count = %d, %v, expected at least 500", len(attempts), err)
	}
}

func TestPurgeBlockedByReaderCompletesOnRetry(t *testing.T) {
	directory := t.TempDir()
	school := testfixture.NewAt(t, database.Options{Dir: directory})
	reader, err := sql.Open("sqlite", filepath.Join(directory, database.FileName))
	testfixture.Must(t, err)
	defer reader.Close()
	readTx, err := reader.BeginTx(t.Context(), nil)
	testfixture.Must(t, err)
	var pupilCount int
	testfixture.Must(t, readTx.QueryRowContext(t.Context(), "SELECT count(*) FROM pupils").Scan(&pupilCount))

	erasePupil(t, school)
	if isPurged, _ := school.Store.PurgeErasedData(t.Context()); isPurged {
		t.Fatal("PurgeErasedData = true during a read transaction, expected false")
	}
	testfixture.Must(t, readTx.Rollback())
	testfixture.Must(t, school.Store.PurgePendingErasures(t.Context()))
	if count := countOccurrencesOnDisk(t, directory, "Matilda"); count > 0 {
		t.Errorf("occurrences of the erased name = %d, expected 0", count)
	}
}

func BenchmarkErase(b *testing.B) {
	for _, questionCount := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(questionCount, " questions"), func(b *testing.B) {
			directory := b.TempDir()
			school := testfixture.NewAt(b, database.Options{Dir: directory})
			seedNamedAnswers(b, school, questionCount)
			for b.Loop() {
				newPupils := []models.Pupil{{GivenName: "Ari", ClassID: school.Class.ID}}
				school.Write(b, func(tx *models.Tx) error { return tx.CreatePupils(newPupils) })
				school.Pupil = newPupils[0]
				erasePupil(b, school)
				testfixture.Must(b, school.Store.PurgePendingErasures(b.Context()))
			}
			file, err := os.Stat(filepath.Join(directory, database.FileName))
			testfixture.Must(b, err)
			b.ReportMetric(float64(file.Size())/1e6, "MB")
		})
	}
}

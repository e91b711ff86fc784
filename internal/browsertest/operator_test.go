package browsertest

import (
	"database/sql"
	"path/filepath"
	"testing"

	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

func TestAdminSeesDailyBackupAndLeavers(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	server := Serve(t, "--data", dataDirectory)
	if !waitUntil(func() bool {
		backups, _ := backup.NewManager(school.Store, 0).List(t.Context())
		return len(backups.Files) == 1
	}) {
		t.Fatal("a server with default settings made no backup")
	}
	b.Visit(server.URL + "/admin/backups")
	b.signInAs(school.Admin.Email)
	b.AssertText("Download a backup", "Daily")
	b.AssertAccessible("backups")

	school.Write(t, func(tx *models.Tx) error { return tx.ArchivePupil(school.Admin.Actor(), school.Pupil, true) })
	b.Visit(server.URL + "/admin/leavers")
	b.Press("See who would be erased")
	b.AssertText("1 leaver would be erased on", school.Pupil.Name())
	b.AssertAccessible("leavers")
	assertInstallable(b, server)
}

func TestUnsavedAnswerIsKeptForRetry(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	server := Serve(t, "--data", dataDirectory, "--no-backups")
	defer server.Kill() // it will have logged errors
	db, err := sql.Open("sqlite", filepath.Join(dataDirectory, database.FileName)+"?_pragma=busy_timeout(10000)")
	testfixture.Must(t, err)
	defer db.Close()
	execSQL := func(statement string) {
		_, err := db.ExecContext(t.Context(), statement)
		testfixture.Must(t, err)
	}
	pupil := newPupilBrowser(b, dataDirectory, school.Pupil.ID)
	b.Visit(server.URL + "/card/" + school.Pupil.Card)
	b.Click("main form button")
	for _, withHtmx := range []bool{true, false} {
		b.Click("#next button")
		question := pupil.getQuestion()
		pupil.enterAnswer(testfixture.AnswerCorrectly)
		execSQL("CREATE TRIGGER fail BEFORE INSERT ON attempts BEGIN SELECT raise(ABORT, 'full'); END")
		retryLabel := "Check"
		if withHtmx {
			b.Press("Check")
			b.AssertText("That didn’t go through")
		} else {
			retryLabel = "Try again"
			Evaluate[bool](b, `document.querySelector("#answer-form").submit(), true`)
			b.AssertText("Your answer is safe")
			b.AssertAccessible("retry")
		}
		execSQL("DROP TRIGGER fail")
		b.Press(retryLabel)
		b.AssertText("Next")
		b.AssertNoText("That didn’t go through")
		if saved, err := school.Store.Read(t.Context()).GetQuestion(school.Pupil.ID, question.ID); err != nil || saved.AttemptCount != 1 || saved.Outcome != learner.Correct {
			t.Errorf("outcome = %q after %d attempts (error %v), expected correct after 1", saved.Outcome, saved.AttemptCount, err)
		}
	}
}

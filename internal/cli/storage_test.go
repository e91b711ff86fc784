package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"foothold/internal/answerlog"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/backup"
	"foothold/models/database"
)

// runStorageCommand runs args with the storage flags for options, and returns its stdout.
func runStorageCommand(t *testing.T, options database.Options, args ...string) (string, error) {
	t.Helper()
	var stdout strings.Builder
	err := runCommand(t.Context(), append(args, "--data", options.Dir, "--database="+options.URL), console{stdout: &stdout, stderr: t.Output()})
	return stdout.String(), err
}

func exportLog(t *testing.T, options database.Options) string {
	t.Helper()
	log, err := runStorageCommand(t, options, "export", "log")
	testfixture.Must(t, err)
	return log
}

func TestExportedLogHasScoredAnswersWithPseudonyms(t *testing.T) {
	options := testfixture.NewDatabaseOptions(t)
	school := testfixture.NewAt(t, options)
	school.CompleteTasks(t, school.Sibling, "", 2, testfixture.AnswerCorrectly)
	school.Write(t, func(tx *models.Tx) error { return tx.DeletePupil(school.Sibling.ID) })
	questions := append(school.CompleteTasks(t, school.Pupil, "", 3, testfixture.AnswerCorrectly),
		school.CompleteTasks(t, school.Classmate, "", 2, testfixture.AnswerIncorrectly)...)

	text := exportLog(t, options)
	log, err := answerlog.ReadLog(strings.NewReader(text), answerlog.LogOptions{})
	testfixture.Must(t, err)
	if log.Len() != len(questions) || len(log.Pupils()) != 2 || strings.Contains(text, school.Pupil.GivenName) {
		t.Fatalf("expected a row for each question, 2 pupils and no names in the log:\n%s", text)
	}
	for i, question := range questions {
		actual := log.GetAnswer(i)
		if actual.Skill != string(question.SkillID) || actual.Item != question.Task.Question.DifficultyKey() || actual.Correct != (i < 3) || !actual.At.Equal(*question.AnsweredAt) {
			t.Errorf("row %d = %+v, expected it to match question %q", i+1, actual, question.Text)
		}
	}
	otherOptions := testfixture.NewDatabaseOptions(t)
	otherSchool := testfixture.NewAt(t, otherOptions)
	otherSchool.CompleteTasks(t, otherSchool.Pupil, "", 1, testfixture.AnswerCorrectly)
	if strings.Contains(exportLog(t, otherOptions), log.Pupils()[0]) {
		t.Error("two schools have the same pseudonym for the same pupil id")
	}
}

func TestBackupRestoreAndMovePreserveLog(t *testing.T) {
	original := database.Options{Dir: t.TempDir()}
	school := testfixture.NewAt(t, original)
	school.CompleteTasks(t, school.Pupil, "", 4, testfixture.AnswerCorrectly)
	expected, file, restored := exportLog(t, original), filepath.Join(t.TempDir(), "school.db"), testfixture.NewDatabaseOptions(t)
	for _, step := range []struct {
		options       database.Options
		expectedError string
		args          []string
	}{
		{database.Options{Dir: t.TempDir()}, "no Foothold database", []string{"backup", file}},
		{original, "", []string{"backup", file}},
		{original, "exists already", []string{"backup", file}},
		{original, "--replace", []string{"restore", file}},
		{original, "stop Foothold", []string{"restore", file, "--replace"}},
		{original, "--database", []string{"move"}},
		{restored, "", []string{"restore", file}},
	} {
		_, err := runStorageCommand(t, step.options, step.args...)
		if (err == nil) != (step.expectedError == "") || err != nil && !strings.Contains(err.Error(), step.expectedError) {
			t.Fatalf("%v: error = %v, expected %q", step.args, err, step.expectedError)
		}
	}
	copies := []database.Options{restored}
	if moved := (database.Options{Dir: original.Dir, URL: testfixture.NewDatabaseOptions(t).URL}); moved.URL != "" {
		testfixture.Must(t, school.Store.Close())
		_, err := runStorageCommand(t, moved, "move")
		testfixture.Must(t, err)
		copies = append(copies, moved)
		if _, err := runStorageCommand(t, original, "export", "log"); err == nil {
			t.Error("the SQLite database is still readable after the move, so an erasure would miss it")
		}
		backupPaths, _ := filepath.Glob(filepath.Join(original.Dir, "backups", "*_before-move.db.zst"))
		if len(backupPaths) != 1 {
			t.Fatalf("before-move backups = %v, expected 1", backupPaths)
		}
		// ErrMoved must persist after the backup has expired.
		testfixture.Must(t, errors.Join(os.Remove(file), os.Rename(backupPaths[0], file)))
		if _, err := runStorageCommand(t, original, "serve", "--addr=127.0.0.1:0"); !errors.Is(err, backup.ErrMoved) {
			t.Errorf("serve without --database = %v, expected ErrMoved", err)
		}
		_, err = runStorageCommand(t, original, "restore", file)
		testfixture.Must(t, err)
		copies = append(copies, original)
	}
	for _, options := range copies {
		if actual := exportLog(t, options); actual != expected {
			t.Errorf("actual log:\n%s\nexpected:\n%s", actual, expected)
		}
	}
}

func TestDefaultDataDirectoryIgnoresWorkingDirectory(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(t.TempDir())
	if options, err := (storageFlags{}).resolveOptions(); err != nil || options.Dir != filepath.Join(home, "foothold-data") {
		t.Errorf("data directory = %q, error = %v, expected foothold-data in the home directory", options.Dir, err)
	}
}

func TestErrorOmitsDatabasePassword(t *testing.T) {
	_, err := runStorageCommand(t, database.Options{Dir: t.TempDir(), URL: "postgres://foothold:top%secret@127.0.0.1:port/school"}, "export", "log")
	if err == nil || strings.Contains(err.Error(), "secret") {
		t.Errorf("error = %v, expected one without the password", err)
	}
}

func TestRestorePausesErasureOfLeavers(t *testing.T) {
	original, restored := database.Options{Dir: t.TempDir()}, testfixture.NewDatabaseOptions(t)
	school, file := testfixture.NewAt(t, original), filepath.Join(t.TempDir(), "school.db.zst")
	school.Write(t, func(tx *models.Tx) error { return tx.SetLeaverPolicy(school.Admin.Actor(), 12, 0) })
	_, backUpErr := runStorageCommand(t, original, "backup", file)
	_, restoreErr := runStorageCommand(t, restored, "restore", file)
	testfixture.Must(t, errors.Join(backUpErr, restoreErr))
	if policy, err := testfixture.Open(t, restored).Read(t.Context()).GetLeaverPolicy(); err != nil || !policy.IsPaused || policy.MonthCount != 12 {
		t.Errorf("restored policy = %+v, %v, expected 12 months, paused", policy, err)
	}
}

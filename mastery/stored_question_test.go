package mastery_test

import (
	"errors"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
)

func TestQuestionThatCannotBeScannedIsSkipped(t *testing.T) {
	options := database.Options{Dir: t.TempDir()} // only SQLite stores a value of the wrong type
	school := testfixture.NewAt(t, options)
	const questionCount = 3
	corrupt := school.CompleteTasks(t, school.Pupil, comparisonSkill, questionCount, testfixture.AnswerCorrectly)[1]
	testfixture.ExecSQL(t, options, "UPDATE questions SET level = 'high', issued_at = 'noon', answered_at = 'noon' WHERE id = $1", corrupt.ID)
	tx := school.Store.Read(t.Context())

	if _, err := tx.GetQuestion(school.Pupil.ID, corrupt.ID); !errors.Is(err, models.ErrCorruptRow) {
		t.Errorf("GetQuestion error = %v, expected ErrCorruptRow", err)
	}
	recent, err := tx.ListRecentQuestions(school.Pupil.ID, questionCount)
	if err != nil || len(recent) != questionCount-1 {
		t.Errorf("recent question count = %d, error %v; expected %d", len(recent), err, questionCount-1)
	}
	answerCount := 0
	err = tx.ForEachScoredAnswer(func(models.ScoredAnswer) error { answerCount++; return nil })
	if err != nil || answerCount != questionCount-1 {
		t.Errorf("scored answer count = %d, error %v; expected %d", answerCount, err, questionCount-1)
	}
}

package mastery_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestWriteFromOutdatedReadReturnsVersionConflict(t *testing.T) {
	f := newSessionFixture(t, comparisonSkill)
	outdated, err := f.Store.Read(t.Context()).GetQuestionSnapshot(f.Pupil.ID, f.screen.QuestionID)
	testfixture.Must(t, err)
	f.submit(f.buildAnswer(testfixture.AnswerCorrectly))
	_, err = f.engine.IssueNextQuestion(t.Context(), f.Pupil.ID, f.screen.StudySession.ID)
	testfixture.Must(t, err)

	for expectedText, write := range map[string]func(*models.Tx) error{
		fmt.Sprintf("pupil_id=%d: expected version=%d", f.Pupil.ID, outdated.LearnerState.Version): func(tx *models.Tx) error {
			return tx.UpdateLearnerState(outdated, outdated.LearnerState)
		},
		fmt.Sprintf("question_id=%d: expected tries=0", f.screen.QuestionID): func(tx *models.Tx) error {
			return tx.UpdateQuestionAfterAttempt(&models.Question{ID: f.screen.QuestionID, AttemptCount: 1})
		},
		fmt.Sprintf("actual revision=%d position=2", outdated.Domain.Revision): func(tx *models.Tx) error { return tx.LockAndVerifySnapshot(outdated) },
	} {
		if err := f.Store.Write(t.Context(), write); !errors.Is(err, apperror.ErrVersionConflict) || !strings.Contains(err.Error(), expectedText) {
			t.Errorf("error = %v, expected ErrVersionConflict with %q", err, expectedText)
		}
	}
}

func TestReplayWriteToMissingRowReturnsNotFound(t *testing.T) {
	school := testfixture.New(t)
	for name, write := range map[string]func(*models.Tx) error{
		"question": func(tx *models.Tx) error { return tx.UpdateFirstAttemptResult(&models.Question{ID: 1}) },
		"learner": func(tx *models.Tx) error {
			_, err := tx.VerifyReplay(models.ReplayGuard{PupilID: school.Pupil.ID})
			return err
		},
	} {
		if err := school.Store.Write(t.Context(), write); !errors.Is(err, apperror.ErrNotFound) {
			t.Errorf("missing %s: error = %v, expected ErrNotFound", name, err)
		}
	}
}

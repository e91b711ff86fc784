package testfixture

import (
	"errors"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/mastery/tutor"
	"foothold/models"
)

// NewExpressionQuestion returns a typed question of the skill add-large that asks expression.
func NewExpressionQuestion(t testing.TB, expression string) item.Question {
	t.Helper()
	parsed, err := answer.ParseExpression(expression)
	Must(t, err)
	q, err := buggyrules.BuildQuestion(parsed)
	Must(t, err)
	q.Skill = "add-large"
	return q
}

// IssueQuestion issues q to pupil in a new practice session, and returns its row.
func (s *School) IssueQuestion(t testing.TB, pupil models.Pupil, q item.Question) (question models.Question) {
	t.Helper()
	// Starting a session creates the pupil's learner state.
	screen, err := s.NewEngine().StartSession(t.Context(), pupil.ID, "")
	Must(t, err)
	session := models.StudySession{PupilID: pupil.ID, Kind: models.StudySessionPractice, PlannedTaskCount: 1, StartedAt: s.Clock.Now()}
	s.Write(t, func(tx *models.Tx) error {
		if err := errors.Join(tx.FinishStudySession(screen.StudySession.ID, nil), tx.CreateStudySession(&session)); err != nil {
			return err
		}
		question = mastery.NewQuestion(session, 1, selection.SelectedTask{Task: learner.NewQuestionTask(q, learner.Practice, pupil.Year)}, s.Clock.Now())
		return tx.CreateQuestion(&question)
	})
	return question
}

// SubmitFields submits fields as the next attempt at question, and returns its row afterwards.
func (s *School) SubmitFields(t testing.TB, question models.Question, fields ...string) models.Question {
	t.Helper()
	input := tutor.TutorInput{Action: tutor.Answer, Fields: fields}
	screen, err := s.NewEngine().Submit(t.Context(), mastery.Submission{PupilID: question.PupilID, QuestionID: question.ID, AttemptNumber: question.AttemptCount + 1, Input: input})
	if err != nil || screen.ValidationMessage != "" {
		t.Fatalf("submit %q to %q: validation message %q, error %v", fields, question.Text, screen.ValidationMessage, err)
	}
	question, err = s.Store.Read(t.Context()).GetQuestion(question.PupilID, question.ID)
	Must(t, err)
	return question
}

// AnswerQuestion issues q to pupil, who submits incorrectAnswer and then the key.
func (s *School) AnswerQuestion(t testing.TB, pupil models.Pupil, q item.Question, incorrectAnswer string) models.Question {
	t.Helper()
	return s.SubmitFields(t, s.SubmitFields(t, s.IssueQuestion(t, pupil, q), incorrectAnswer), q.Key)
}

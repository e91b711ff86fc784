package mastery

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/mastery/tutor"
	"foothold/models"
)

// PaperAnswer is what a pupil wrote for one question of a printed quiz.
type PaperAnswer struct {
	// Position is the question's number on the sheet.
	Position int
	Question item.Question
	// SubmittedAnswer is marked correct or incorrect by Question, or is empty for a question that was left blank.
	SubmittedAnswer string
}

// CreatePaperSession stores answers as a finished study session of pupilID at takenAt, and marks the pupil stale: their
// replay applies it, between the answers that they gave before and after. reason is shown with each answer.
func (m *VersionedDomainModel) CreatePaperSession(tx *models.Tx, pupilID int64, answers []PaperAnswer, takenAt time.Time, reason string) (studySessionID int64, err error) {
	pupil, err := tx.LockPupil(pupilID)
	if err != nil {
		return 0, err
	}
	// A replay needs the row, and this may be the pupil's first session.
	if _, err := m.loadOrCreateLearnerState(tx, pupilID); err != nil {
		return 0, err
	}
	studySession := models.StudySession{
		PupilID: pupilID, Kind: models.StudySessionPaper, PlannedTaskCount: len(answers), Finished: true, StartedAt: takenAt, EffortPoints: new(0),
	}
	if err := tx.CreateStudySession(&studySession); err != nil {
		return 0, err
	}
	questions, attempts := make([]models.Question, len(answers)), make([]models.Attempt, len(answers))
	for i, written := range answers {
		attempts[i] = models.Attempt{AttemptNumber: 1, Action: tutor.Answer, SubmittedAnswer: written.SubmittedAnswer, ParameterSetID: m.Parameters.ID, MadeAt: takenAt}
		if written.SubmittedAnswer == "" {
			attempts[i].Action = tutor.DontKnow
		}
		task := learner.NewQuestionTask(written.Question, learner.Paper, pupil.Year)
		questions[i] = NewQuestion(studySession, written.Position, selection.SelectedTask{Task: task, Reason: reason}, takenAt)
		questions[i].AttemptCount, questions[i].Tutor.Stage = 1, tutor.Closed
		questions[i].FirstAttemptResult = models.FirstAttemptResult{
			Outcome: classifyAttempt(task, tutor.Closed, attempts[i].Action, written.SubmittedAnswer), SubmittedAnswer: written.SubmittedAnswer, AnsweredAt: &takenAt,
		}
	}
	if err := tx.CreateQuestions(questions); err != nil {
		return 0, err
	}
	for i := range attempts {
		attempts[i].QuestionID = questions[i].ID
	}
	if err := tx.AppendAttempts(attempts); err != nil {
		return 0, err
	}
	return studySession.ID, tx.MarkStale([]int64{pupilID})
}

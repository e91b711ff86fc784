package models

import (
	"encoding/json/v2"
	"errors"
	"fmt"

	"foothold/internal/apperror"
)

// QuestionSnapshot is the rows that an attempt at a question depends on. A pupil who has been issued a question has a
// LearnerStateRow.
type QuestionSnapshot struct {
	// Each has only the columns that getQuestionSnapshot selects.
	Domain       DomainRevision
	Question     Question
	StudySession StudySession
	LearnerState LearnerStateRow
}

// GetQuestionSnapshot reads one of a pupil's questions and its related rows in one statement.
func (tx *Tx) GetQuestionSnapshot(pupilID, questionID int64) (*QuestionSnapshot, error) {
	return tx.getQuestionSnapshot(pupilID, "?", questionID)
}

// GetLatestQuestionSnapshot is GetQuestionSnapshot for the last question of one of a pupil's study sessions.
func (tx *Tx) GetLatestQuestionSnapshot(pupilID, studySessionID int64) (*QuestionSnapshot, error) {
	return tx.getQuestionSnapshot(pupilID, "(SELECT id FROM questions WHERE sitting_id = ? ORDER BY position DESC LIMIT 1)", studySessionID)
}

// getQuestionSnapshot reads the question whose ID is the SQL expression questionIDSQL, which binds arg. One statement
// gives a consistent view of the four rows.
func (tx *Tx) getQuestionSnapshot(pupilID int64, questionIDSQL string, arg int64) (*QuestionSnapshot, error) {
	snapshot := new(QuestionSnapshot)
	q, session, state := &snapshot.Question, &snapshot.StudySession, &snapshot.LearnerState
	var task, dueChecks, heldBack []byte
	err := scanRow(tx.db.Raw(`SELECT revision, parameter_set_id,
		questions.id, position, skill_id, purpose, issued_at, reason, task, details, tries, stage, misses, says, lesson_screen, entries, reported, given, secured,
		sitting_id, kind, picked, length, lessons, finished, voided, started_at, effort, footholds, rechecks, assignment_id, held_back,
		basis, version, notes, beliefs, estimates, facts, activity
		FROM questions JOIN sittings ON sittings.id = questions.sitting_id JOIN learners ON learners.pupil_id = questions.pupil_id, courses
		WHERE questions.pupil_id = ? AND questions.id = `+questionIDSQL, pupilID, arg),
		&snapshot.Domain.Revision, &snapshot.Domain.ParameterSetID,
		&q.ID, &q.Position, (*string)(&q.SkillID), (*string)(&q.Purpose), &q.IssuedAt, &q.Reason, &task, &q.Details, &q.AttemptCount, (*string)(&q.Tutor.Stage),
		&q.Tutor.FailureCount, &q.Tutor.FeedbackText, &q.Tutor.ScreenIndex, &q.Tutor.Entries, &q.Reported, &q.SubmittedAnswer, &q.IsSecured,
		&session.ID, (*string)(&session.Kind), (*string)(&session.SelectedSkill), &session.PlannedTaskCount, &session.LessonCount, &session.Finished,
		&session.Voided, &session.StartedAt, &session.EffortPoints, &session.FootholdCount, &dueChecks, &session.AssignmentID, &heldBack,
		&state.ModelFingerprint, &state.Version, &state.SelectionState, &state.Beliefs, &state.Estimates, &state.Facts, &state.Activity)
	if err != nil {
		return nil, err
	}
	q.PupilID, q.StudySessionID, session.PupilID, state.PupilID = pupilID, session.ID, pupilID, pupilID
	q.Task = decodeTask(task)
	q.expandDetails()
	return snapshot, errors.Join(decodeNullableJSON(dueChecks, &session.DueChecks), decodeNullableJSON(heldBack, &session.HeldBack))
}

// decodeNullableJSON leaves target unchanged if stored is empty. It returns ErrCorruptRow if stored is not JSON of its type.
func decodeNullableJSON[T any](stored []byte, target *T) error {
	if len(stored) == 0 {
		return nil
	}
	if err := json.Unmarshal(stored, target); err != nil {
		return fmt.Errorf("%w: %w", ErrCorruptRow, err)
	}
	return nil
}

// LockAndVerifySnapshot locks the pupil's row. It returns ErrVersionConflict if, since snapshot was read, the study
// session has ended or has a later question, or the domain revision has changed.
func (tx *Tx) LockAndVerifySnapshot(snapshot *QuestionSnapshot) error {
	if err := tx.LockPupilRow(snapshot.StudySession.PupilID); err != nil {
		return err
	}
	query := tx.db.Raw(`SELECT revision, finished OR voided, (SELECT max(position) FROM questions WHERE sitting_id = sittings.id)
		FROM sittings, courses WHERE sittings.id = ?`, snapshot.StudySession.ID)
	var (
		revision int64
		isOver   bool
		position int
	)
	if err := scanRow(query, &revision, &isOver, &position); err != nil {
		return err
	}
	if revision != snapshot.Domain.Revision || isOver || position != snapshot.Question.Position {
		return fmt.Errorf("%w: sitting_id=%d: expected revision=%d position=%d is_over=false, actual revision=%d position=%d is_over=%t",
			apperror.ErrVersionConflict, snapshot.StudySession.ID, snapshot.Domain.Revision, snapshot.Question.Position, revision, position, isOver)
	}
	return nil
}

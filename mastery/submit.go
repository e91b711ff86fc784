package mastery

import (
	"context"
	"sync"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// Submission is one input on an issued question.
type Submission struct {
	PupilID, QuestionID int64
	// AttemptNumber is the one that the pupil's page showed. A submission with any other than the next is ignored.
	AttemptNumber int
	Input         tutor.TutorInput
	// BrowserElapsed is the browser's measurement of the time taken, or 0. It affects only number facts.
	BrowserElapsed time.Duration
}

// Submit marks s.Input, updates the learner state if it is a first attempt, and commits the attempt and
// the state together. A repeated submission changes nothing and returns the same screen.
func (e *Engine) Submit(ctx context.Context, s Submission) (screen PracticeScreen, err error) {
	var snapshot *models.QuestionSnapshot
	var domain *VersionedDomainModel
	err = e.runWithOptimisticLock(ctx, s.PupilID, func(tx *models.Tx) (_ writeFunc, err error) {
		if snapshot, domain, err = e.loadSnapshot(tx, tx.GetQuestionSnapshot, s.PupilID, s.QuestionID); err != nil {
			return nil, err
		}
		question, now := &snapshot.Question, e.Now()
		if !isExpectedSubmission(snapshot, s) {
			screen = domain.buildScreen(snapshot.StudySession, *question)
			screen.IsSuperseded, err = isSuperseded(tx, *question, s)
			return nil, err
		}
		// Most attempts after the first need no learner state.
		loadState, input := sync.OnceValue(func() *learner.LearnerState { return decodeLearnerState(&snapshot.LearnerState) }), s.Input
		input.GetBelief = func(id item.MisconceptionID) float64 {
			return domain.Network.ComputeProbability(&loadState().Beliefs, id, now)
		}
		reply := tutor.Respond(question.Task, question.Tutor, input)
		if reply.ValidationMessage != "" {
			question.Tutor = reply.State
			screen = domain.buildScreen(snapshot.StudySession, *question)
			screen.ValidationMessage, screen.RejectedAnswer = reply.ValidationMessage, reply.SubmittedAnswer
			return nil, nil
		}
		// A stale pupil's answer updates their stale state, and their replay then includes it.
		updater := domain.NewStateUpdater(s.PupilID, nil)
		if tutor.IsDecidingAttempt(question.Purpose, s.AttemptNumber, reply.State.Stage) {
			updater.State = loadState()
		}
		attempt := updater.ApplyAttempt(question, s.Input.Action, reply, now, s.BrowserElapsed)
		screen = domain.buildScreen(snapshot.StudySession, *question)
		return updater.prepareWrite(snapshot, attempt)
	})
	if err != nil {
		return PracticeScreen{}, err
	}
	if snapshot.LearnerState.ModelFingerprint != domain.Fingerprint {
		e.TriggerReplay() // an answer never waits for a replay
	}
	return screen, nil
}

// SubmitAndAdvance is Submit, followed by IssueNextQuestion if s finishes a task with no feedback to show: a
// question of an assessment, one that was left for its lesson, or a skipped lesson.
func (e *Engine) SubmitAndAdvance(ctx context.Context, s Submission) (PracticeScreen, error) {
	screen, err := e.Submit(ctx, s)
	hasNoFeedback := screen.StudySession.Kind == models.StudySessionAssessment && screen.Stage.IsDone() ||
		screen.Stage == tutor.LessonRequested || screen.Stage == tutor.LessonSkipped && s.Input.Action != tutor.Report
	if err != nil || screen.IsSuperseded || !hasNoFeedback {
		return screen, err
	}
	return e.IssueNextQuestion(ctx, s.PupilID, screen.StudySession.ID)
}

// isExpectedSubmission reports whether s is the next attempt at a question that still takes its action.
func isExpectedSubmission(snapshot *models.QuestionSnapshot, s Submission) bool {
	question := snapshot.Question
	isOpen := !question.Tutor.Stage.IsDone() || s.Input.Action == tutor.Report && canReportAfterKey(question)
	return isOpen && s.AttemptNumber == question.AttemptCount+1 && !snapshot.StudySession.Voided
}

// isSuperseded reports whether a different input, from another tab or device, has already used s.AttemptNumber.
func isSuperseded(tx *models.Tx, question models.Question, s Submission) (bool, error) {
	if s.AttemptNumber < 1 || s.AttemptNumber > question.AttemptCount {
		return false, nil
	}
	attempts, err := tx.ListQuestionAttempts(question.ID)
	if err != nil {
		return false, err
	}
	isRepeat := s.AttemptNumber <= len(attempts) && s.Input.Matches(question.Task, attempts[s.AttemptNumber-1].Action, attempts[s.AttemptNumber-1].SubmittedAnswer)
	return !isRepeat, nil
}

// prepareWrite returns the write of attempt and its question, with the learner state if it is the deciding attempt.
// It encodes the state beforehand, to keep the transaction short. Either write locks the pupil's row.
func (u *StateUpdater) prepareWrite(snapshot *models.QuestionSnapshot, attempt models.Attempt) (writeFunc, error) {
	writeState := func(tx *models.Tx) error { return tx.LockPupilRow(u.pupilID) }
	if snapshot.Question.IsLatestAttemptDeciding() {
		row, err := u.encodeRow()
		if err != nil {
			return nil, err
		}
		writeState = func(tx *models.Tx) error { return u.saveIfUnchanged(tx, snapshot, row) }
	}
	return func(tx *models.Tx) error {
		if err := writeState(tx); err != nil {
			return err
		}
		if err := tx.UpdateQuestionAfterAttempt(&snapshot.Question); err != nil {
			return err
		}
		// A study session that a later one has replaced is cached, but can be continued in another tab.
		if err := tx.ClearCachedEffort(snapshot.StudySession); err != nil {
			return err
		}
		return tx.AppendAttempt(attempt)
	}, nil
}

// saveIfUnchanged stores row and the events, or returns ErrVersionConflict if snapshot is out of date.
func (u *StateUpdater) saveIfUnchanged(tx *models.Tx, snapshot *models.QuestionSnapshot, row models.LearnerStateRow) error {
	if err := tx.UpdateLearnerState(snapshot, row); err != nil {
		return err
	}
	if err := u.markMixedState(tx, snapshot.LearnerState.ModelFingerprint); err != nil {
		return err
	}
	return tx.CreateEvents(u.Events)
}

package mastery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"foothold/internal/apperror"
	"foothold/mastery/learner"
	"foothold/models"
)

// replayRun rebuilds one pupil's derived rows from their attempts. It reads and computes without a lock,
// and stores what differs in transactions of at most models.ReplayBatchSize questions. The pupil stays
// stale until the last write, so an interrupted run is simply started again.
type replayRun struct {
	*StateUpdater
	store *models.Store
	guard models.ReplayGuard
	// expectedVersion is that of the pupil's row from before the attempts were last listed.
	expectedVersion, lastAttemptID int64
	// hasUnreadable is set once a question has been skipped.
	hasUnreadable bool
	// updates are those of every attempt replayed so far.
	updates []models.SessionUpdate
}

// replayIfStale replays pupilID unless their derived rows are current or they no longer exist, and returns the number
// of scored answers replayed.
func (e *Engine) replayIfStale(ctx context.Context, pupilID int64) (answerCount int, err error) {
	// A corrupt row that passes validation must not stop the server, or the other pupils' replays.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	answerCount, isCurrent, err := e.replayEstimates(ctx, pupilID)
	if isCurrent || err != nil && !errors.Is(err, apperror.ErrNotFound) {
		return answerCount, err
	}
	for {
		run, err := e.beginReplay(ctx, pupilID)
		if err == nil && run != nil {
			err = run.replayAll(ctx)
			answerCount += run.State.Skills.CountOpportunities()
			if run.hasUnreadable {
				e.unreadableTrigger.Notify()
			}
		}
		if errors.Is(err, apperror.ErrNotFound) {
			return answerCount, nil
		}
		// ErrVersionConflict: the domain model or the pupil's history has changed, or another run has finished.
		if !errors.Is(err, apperror.ErrVersionConflict) {
			return answerCount, err
		}
	}
}

// beginReplay returns a run, or nil if the pupil is current. Locking the pupil also waits for any write that was
// computed from an earlier domain model.
func (e *Engine) beginReplay(ctx context.Context, pupilID int64) (*replayRun, error) {
	domain, err := e.GetDomainModel(ctx)
	if err != nil {
		return nil, err
	}
	var version int64
	guard := models.ReplayGuard{PupilID: pupilID, Revision: domain.Revision}
	err = e.store.Write(ctx, func(tx *models.Tx) (err error) {
		if err := tx.LockPupilRow(pupilID); err != nil {
			return err
		}
		guard.ModelFingerprint, version, err = tx.GetLearnerVersion(pupilID)
		if err != nil || guard.ModelFingerprint == domain.Fingerprint || guard.ModelFingerprint < 0 {
			return err
		}
		// Without the marker, a return to the earlier parameters would make half-replayed rows look current.
		if err := tx.MarkStale([]int64{pupilID}); err != nil {
			return err
		}
		guard.ModelFingerprint, version, err = tx.GetLearnerVersion(pupilID)
		return err
	})
	if err != nil || guard.ModelFingerprint == domain.Fingerprint {
		return nil, err
	}
	return &replayRun{StateUpdater: domain.NewStateUpdater(pupilID, learner.New()), store: e.store, guard: guard, expectedVersion: version}, nil
}

// replayAll replays every attempt, including those that the pupil makes meanwhile, and stores the learner state.
func (r *replayRun) replayAll(ctx context.Context) error {
	for {
		if err := r.applyNewAttempts(ctx); err != nil {
			return err
		}
		if isCommitted, err := r.commit(ctx); isCommitted || err != nil {
			return err
		}
	}
}

func (r *replayRun) applyNewAttempts(ctx context.Context) error {
	keys, err := r.store.Read(ctx).ListFirstAttempts(r.pupilID, r.lastAttemptID)
	if err != nil {
		return err
	}
	for batchKeys := range slices.Chunk(keys, models.ReplayBatchSize) {
		if err := r.replayBatch(ctx, batchKeys); err != nil {
			return err
		}
	}
	return nil
}

// commit stores the learner state and the update logs, which makes the pupil current, unless they have answered since expectedVersion.
func (r *replayRun) commit(ctx context.Context) (isCommitted bool, err error) {
	row, errRow := r.encodeRow()
	storedLogs, errLogs := r.store.Read(ctx).ListUpdateLogs(r.pupilID)
	if err := cmp.Or(errRow, errLogs); err != nil {
		return false, err
	}
	result := models.ReplayResult{LearnerState: row, UpdateLogs: models.CompareUpdateLogs(storedLogs, models.BuildUpdateLogs(r.updates))}
	actualVersion, err := r.store.CommitReplay(ctx, r.guard, r.expectedVersion, result)
	isCommitted, r.expectedVersion = actualVersion == r.expectedVersion, actualVersion
	return isCommitted, err
}

func (r *replayRun) replayBatch(ctx context.Context, keys []models.FirstAttemptKey) error {
	stored, err := r.store.Read(ctx).LoadReplayBatch(r.pupilID, keys)
	if err != nil {
		return err
	}
	changes := models.DerivedChanges{FirstAttemptResults: map[int64]models.FirstAttemptResult{}, Events: map[int64]models.Events{}}
	for _, key := range keys {
		id := key.QuestionID
		r.Events, r.lastAttemptID = models.Events{}, max(r.lastAttemptID, key.AttemptID)
		previous := stored.FirstAttemptResults[id]
		firstAttempt := models.FirstAttemptResult{Outcome: learner.Unreadable, SubmittedAnswer: previous.SubmittedAnswer, AnsweredAt: previous.AnsweredAt}
		if record, isReadable := stored.Records[id]; isReadable {
			firstAttempt = r.applyRecord(id, record)
		}
		r.updates, r.Events.Updates = append(r.updates, r.Events.Updates...), nil
		r.hasUnreadable = r.hasUnreadable || firstAttempt.Outcome == learner.Unreadable
		if !firstAttempt.Equal(previous) {
			changes.FirstAttemptResults[id] = firstAttempt
		}
		if !r.Events.Equal(stored.Events[id]) {
			changes.Events[id] = r.Events
		}
	}
	return r.store.WriteDerivedChanges(ctx, r.guard, changes)
}

// applyRecord marks a first attempt again, so that a corrected key takes effect, and applies it to the learner state.
func (r *replayRun) applyRecord(questionID int64, record models.ReplayRecord) models.FirstAttemptResult {
	question := models.Question{ID: questionID, StudySessionID: record.StudySessionID, IssuedAt: record.IssuedAt, Task: record.Task}
	outcome := classifyAttempt(record.Task, record.Stage, record.Action, record.SubmittedAnswer)
	if record.Voided {
		outcome = learner.Unscored
	}
	r.applyFirstAttempt(&question, outcome, record.SubmittedAnswer, record.MadeAt.UTC(), record.BrowserMillis)
	return question.FirstAttemptResult
}

package mastery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"foothold/internal/apperror"
	"foothold/models"
)

const (
	// replayPollInterval is how often a server looks for replays that another server left unfinished, and for corrupt rows.
	replayPollInterval = 5 * time.Minute
	// pupilsPerReplayRound is how many stale pupils are listed at once, and maxReplayWorkers how many are replayed at once.
	pupilsPerReplayRound, maxReplayWorkers = 32, 8
	// idleTimeout is how long after a pupil's request the server counts as idle.
	idleTimeout = 250 * time.Millisecond
	// MaxUnreadableListed bounds the unreadable questions that are logged and shown.
	MaxUnreadableListed = 100
	// maxForegroundReplayAnswers is about a tenth of a second's work.
	maxForegroundReplayAnswers = 3000
	// maxClassReplayAnswers covers 30 pupils with 1,000 answers each.
	maxClassReplayAnswers = 30_000
)

// ReplayStaleLearners replays every stale pupil, starting with those who have answered while stale. It replays one at a
// time while any pupil is practising, and otherwise uses every core. A pupil whose replay fails is reported in the error
// and does not stop the others.
func (e *Engine) ReplayStaleLearners(ctx context.Context) (failures error) {
	var failedIDs []int64
	for ctx.Err() == nil {
		domain, err := e.GetDomainModel(ctx)
		if err != nil {
			return errors.Join(failures, err)
		}
		pupilIDs, err := e.store.Read(ctx).ListStaleLearners(domain.Fingerprint, len(failedIDs)+pupilsPerReplayRound)
		pupilIDs = slices.DeleteFunc(pupilIDs, func(id int64) bool { return slices.Contains(failedIDs, id) })
		if err != nil || len(pupilIDs) == 0 {
			return errors.Join(failures, err)
		}
		// With more workers than cores, some compute while others wait for a commit.
		for index, err := range e.replayPupils(ctx, pupilIDs, 2*runtime.GOMAXPROCS(0), math.MaxInt) {
			if err != nil {
				failedIDs = append(failedIDs, pupilIDs[index])
				failures = errors.Join(failures, fmt.Errorf("replay pupil_id=%d: %w", pupilIDs[index], err))
			}
		}
	}
	return ctx.Err()
}

// replayPupils calls replayIfStale for each of pupilIDs, and returns its errors in the same order. It runs up to workerCount
// at once, but one while any pupil is practising, and starts no more once maxAnswerCount answers have been replayed.
func (e *Engine) replayPupils(ctx context.Context, pupilIDs []int64, workerCount, maxAnswerCount int) []error {
	errs := make([]error, len(pupilIDs))
	var group errgroup.Group
	var replayedCount atomic.Int64
	group.SetLimit(min(workerCount, maxReplayWorkers))
	for index, pupilID := range pupilIDs {
		if time.Since(time.UnixMilli(e.lastPractisedAt.Load())) < idleTimeout {
			_ = group.Wait() // the workers return no error
		}
		if ctx.Err() != nil {
			break
		}
		group.Go(func() error {
			if replayedCount.Load() < int64(maxAnswerCount) {
				answerCount, err := e.replayIfStale(ctx, pupilID)
				replayedCount.Add(int64(answerCount))
				errs[index] = err
			}
			return nil
		})
	}
	_ = group.Wait()
	return errs
}

// WriteAndReplay runs change in a transaction, and then replays the pupils whom it has marked stale.
// After maxForegroundReplayAnswers answers it returns, and leaves the remaining pupils to ReplayStaleLearners.
func (e *Engine) WriteAndReplay(ctx context.Context, change func(*models.Tx) (stalePupilIDs []int64, err error)) error {
	return e.writeAndReplay(ctx, maxForegroundReplayAnswers, change)
}

// WriteAndReplayClass is WriteAndReplay with the limit maxClassReplayAnswers, for a change whose effect on a whole class
// the teacher looks at next.
func (e *Engine) WriteAndReplayClass(ctx context.Context, change func(*models.Tx) (stalePupilIDs []int64, err error)) error {
	return e.writeAndReplay(ctx, maxClassReplayAnswers, change)
}

func (e *Engine) writeAndReplay(ctx context.Context, maxAnswerCount int, change func(*models.Tx) ([]int64, error)) error {
	var pupilIDs []int64
	err := e.store.Write(ctx, func(tx *models.Tx) (err error) {
		pupilIDs, err = change(tx)
		return err
	})
	if err != nil {
		return err
	}
	defer e.replayTrigger.Notify()
	return cmp.Or(cmp.Or(e.replayPupils(ctx, pupilIDs, runtime.GOMAXPROCS(0), maxAnswerCount)...), ctx.Err())
}

// CountStalePupils counts the pupils whom actor may view and whose replay has not finished.
func (e *Engine) CountStalePupils(ctx context.Context, actor models.Actor) (int, error) {
	domain, err := e.GetDomainModel(ctx)
	if err != nil {
		return 0, err
	}
	return e.store.Read(ctx).CountStaleLearners(actor, domain.Fingerprint)
}

// SetSessionVoided excludes a study session from the learner state, or includes it again, and replays the pupil.
func (e *Engine) SetSessionVoided(ctx context.Context, teacher models.Actor, pupilID, studySessionID int64, isVoided bool) error {
	defer e.replayTrigger.Notify() // the background job finishes the replay if ctx ends first
	err := e.runWithPupilLock(ctx, pupilID, func(tx *models.Tx, _ *VersionedDomainModel, _ models.Pupil) error {
		studySession, err := tx.GetStudySession(pupilID, studySessionID)
		if err != nil || studySession.Voided == isVoided {
			return err
		}
		if studySession.Kind == models.StudySessionSuperseded {
			return apperror.Conflict("", "That paper quiz has been changed since, so this copy of it can’t count again.")
		}
		if err := tx.SetStudySessionVoided(studySession.ID, isVoided); err != nil {
			return err
		}
		if err := tx.MarkStale([]int64{pupilID}); err != nil {
			return err
		}
		if isVoided {
			return tx.RecordPupilAudit(teacher, pupilID, "Voided a sitting")
		}
		return tx.RecordPupilAudit(teacher, pupilID, "Counted a voided sitting again")
	})
	if err == nil {
		_, err = e.replayIfStale(ctx, pupilID)
	}
	return err
}

// markCorruptLearnersStale marks stale each pupil whose stored state cannot be decoded, so that it is rebuilt
// from their attempts. The error names those pupils, for the log.
func (e *Engine) markCorruptLearnersStale(ctx context.Context) error {
	domain, err := e.GetDomainModel(ctx)
	if err != nil {
		return err
	}
	pupilIDs, err := e.store.Read(ctx).ListUndecodableLearners(domain.Fingerprint)
	if err != nil || len(pupilIDs) == 0 {
		return err
	}
	defer e.replayTrigger.Notify()
	return errors.Join(
		fmt.Errorf("corrupt rows in table learners are being rebuilt from attempts: pupil_id=%v", pupilIDs),
		e.store.Write(ctx, func(tx *models.Tx) error { return tx.MarkStale(pupilIDs) }),
	)
}

// newUnreadableReporter returns a job whose error names, once each, the questions that replays have skipped.
func (e *Engine) newUnreadableReporter() func(context.Context) error {
	reportedIDs := map[int64]bool{}
	return func(ctx context.Context) error {
		questions, err := e.store.Read(ctx).ListUnreadableQuestions(MaxUnreadableListed)
		for _, q := range questions {
			if !reportedIDs[q.QuestionID] {
				reportedIDs[q.QuestionID] = true
				err = errors.Join(err, fmt.Errorf("corrupt row is left out of the estimates: question_id=%d pupil_id=%d", q.QuestionID, q.Pupil.ID))
			}
		}
		return err
	}
}

package models

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"foothold/mastery/bkt"
)

// AnswerStatus is the part of a question's FirstAttemptResult that depends on the BKT parameters.
type AnswerStatus struct {
	QuestionID int64
	Status     bkt.Status
	IsSecured  bool
}

// ReplayResult is the last write of a pupil's replay.
type ReplayResult struct {
	LearnerState LearnerStateRow
	UpdateLogs   UpdateLogChanges
	// ChangedStatuses and StatusTransitions are for a replay that has not called WriteDerivedChanges. If
	// HasNewTransitions is set, StatusTransitions replace all the pupil's.
	ChangedStatuses   []AnswerStatus
	StatusTransitions []StatusTransition
	HasNewTransitions bool
}

// CommitReplay stores result, which makes the pupil current, if VerifyReplay accepts guard and the version of their learner
// state is expectedVersion. It returns the version that it found.
func (s *Store) CommitReplay(ctx context.Context, guard ReplayGuard, expectedVersion int64, result ReplayResult) (actualVersion int64, err error) {
	err = s.Write(ctx, func(tx *Tx) (err error) {
		if actualVersion, err = tx.VerifyReplay(guard); err != nil || actualVersion != expectedVersion {
			return err
		}
		// An ordinary write dirties about as many pages as this many logs fill.
		const logsPerWrite = 32
		s.db.RecordBulkWrite(len(result.UpdateLogs.changed)/logsPerWrite + len(result.ChangedStatuses)/rowsPerWrite)
		return tx.saveReplayResult(result)
	})
	return actualVersion, err
}

func (tx *Tx) saveReplayResult(result ReplayResult) error {
	for _, changed := range result.ChangedStatuses {
		if err := tx.db.Exec("UPDATE questions SET status = ?, secured = ? WHERE id = ?", changed.Status, changed.IsSecured, changed.QuestionID).Error; err != nil {
			return err
		}
	}
	if result.HasNewTransitions {
		if err := tx.db.Exec("DELETE FROM milestones WHERE pupil_id = ?", result.LearnerState.PupilID).Error; err != nil {
			return err
		}
		if err := insertRows(tx, result.StatusTransitions); err != nil {
			return err
		}
	}
	if err := tx.saveUpdateLogChanges(result.UpdateLogs); err != nil {
		return err
	}
	return tx.SaveLearnerState(result.LearnerState)
}

// HasStatusTransitions reports whether the stored transitions of pupilID are exactly expected, in any order.
func (tx *Tx) HasStatusTransitions(pupilID int64, expected []StatusTransition) (bool, error) {
	var transition StatusTransition
	var stored []StatusTransition
	err := forEachRow(tx.db.Raw("SELECT pupil_id, changed_at, question_id, skill_id, was, became FROM milestones WHERE pupil_id = ? ORDER BY question_id", pupilID),
		func() { stored = append(stored, transition) },
		&transition.PupilID, &transition.ReachedAt, &transition.QuestionID, (*string)(&transition.SkillID), (*int)(&transition.OldStatus), (*int)(&transition.NewStatus))
	if errors.Is(err, ErrCorruptRow) {
		return false, nil
	}
	expected = slices.SortedFunc(slices.Values(expected), func(a, b StatusTransition) int { return cmp.Compare(a.QuestionID, b.QuestionID) })
	return Events{StatusTransitions: stored}.Equal(Events{StatusTransitions: expected}), err
}

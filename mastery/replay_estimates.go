package mastery

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/mastery/learner"
	"foothold/models"
)

// maxEstimateReplayAttempts bounds how often replayEstimates starts again for a pupil who keeps answering.
const maxEstimateReplayAttempts = 5

// replayEstimates replays a pupil for whom only the BKT parameters have changed. It applies their stored observations, and
// so reads no question, and it stores the result in one transaction. isCurrent is false if the pupil needs a replay
// of their attempts.
func (e *Engine) replayEstimates(ctx context.Context, pupilID int64) (answerCount int, isCurrent bool, err error) {
	for range maxEstimateReplayAttempts {
		answerCount, isCurrent, err = e.tryReplayEstimates(ctx, pupilID)
		if !errors.Is(err, apperror.ErrVersionConflict) {
			return answerCount, isCurrent, err
		}
	}
	return 0, false, nil
}

func (e *Engine) tryReplayEstimates(ctx context.Context, pupilID int64) (answerCount int, isCurrent bool, err error) {
	tx := e.store.Read(ctx)
	domain, err := e.LoadDomainModel(tx)
	if err != nil {
		return 0, false, err
	}
	// The row is read before the logs, so that its version detects any later answer.
	rows, err := tx.ListLearnerStates(pupilID)
	if err != nil || len(rows) == 0 {
		return 0, false, nil //nolint:nilerr // a replay of the attempts does not read the row's packed columns
	}
	row := rows[0]
	if row.ModelFingerprint == domain.Fingerprint || !domain.hasSameObservations(row.ModelFingerprint) {
		return 0, row.ModelFingerprint == domain.Fingerprint, nil
	}
	logs, err := tx.ListUpdateLogs(pupilID)
	if err != nil {
		return 0, false, err
	}
	state := decodeLearnerState(&row)
	answerCount = state.Skills.CountOpportunities()
	history, isComplete := domain.unpackHistory(logs, answerCount)
	if !isComplete || !domain.hasSameObservations(row.ModelFingerprint) {
		return 0, false, nil
	}
	result, err := domain.NewStateUpdater(pupilID, state).reapplyHistory(history, logs)
	if err != nil {
		return 0, false, err
	}
	hasSameTransitions, err := tx.HasStatusTransitions(pupilID, result.StatusTransitions)
	if err != nil {
		return 0, false, err
	}
	result.HasNewTransitions = !hasSameTransitions
	guard := models.ReplayGuard{PupilID: pupilID, ModelFingerprint: row.ModelFingerprint, Revision: domain.Revision}
	actualVersion, err := e.store.CommitReplay(ctx, guard, row.Version, result)
	if err == nil && actualVersion != row.Version {
		err = apperror.ErrVersionConflict
	}
	return answerCount, err == nil, err
}

// storedUpdate is an update in a pupil's logs, with its observation unpacked.
type storedUpdate struct {
	learner.Update
	observation learner.Observation
	logIndex    int
}

// unpackHistory returns the updates of logs in the order in which they were applied. isComplete is false unless they are
// readable, and are exactly answerCount scored answers on skills of the graph.
func (m *VersionedDomainModel) unpackHistory(logs []models.UpdateLog, answerCount int) (history []*storedUpdate, isComplete bool) {
	stored := make([]storedUpdate, 0, answerCount+len(logs))
	var updates []learner.Update
	for logIndex, log := range logs {
		var err error
		if updates, err = learner.UnpackUpdateLog(updates[:0], log.Updates); err != nil {
			return nil, false
		}
		for index := range updates {
			stored = append(stored, storedUpdate{Update: updates[index], logIndex: logIndex})
			if stored[len(stored)-1].observation.Unpack(updates[index].PackedObservation) != nil {
				return nil, false
			}
		}
	}
	history = make([]*storedUpdate, len(stored))
	for index := range stored {
		history[index] = &stored[index]
	}
	slices.SortStableFunc(history, compareUpdates)
	scoredCount := 0
	for _, update := range history {
		if o := &update.observation; o.Outcome.IsScored() {
			if o.AnswerIndex != scoredCount || m.SkillGraph.Skill(o.Skill) == nil {
				return nil, false
			}
			scoredCount++
		}
	}
	return history, scoredCount == answerCount
}

// compareUpdates puts the lessons and remediations with one AnswerIndex, by time, before the scored answer with it.
func compareUpdates(a, b *storedUpdate) int {
	switch {
	case a.observation.AnswerIndex != b.observation.AnswerIndex:
		return cmp.Compare(a.observation.AnswerIndex, b.observation.AnswerIndex)
	case a.HasTrace() == b.HasTrace():
		return a.observation.At.Compare(b.observation.At)
	case a.HasTrace():
		return 1
	default:
		return -1
	}
}

// reapplyHistory computes the estimates of State again from history, which is from logs.
func (u *StateUpdater) reapplyHistory(history []*storedUpdate, logs []models.UpdateLog) (result models.ReplayResult, err error) {
	rebuilt := slices.Clone(logs)
	for index := range rebuilt {
		rebuilt[index].Updates = make([]byte, 0, len(logs[index].Updates))
	}
	u.State.ResetEstimates()
	for _, update := range history {
		effect := u.domain.ApplyObservation(u.State, &update.observation)
		u.addStatusTransition(update.QuestionID, &effect)
		if isSecured := effect.UpdateTrace.Rule.IsSecuring(); effect.StatusAfter != update.Status || isSecured != update.Trace.Rule.IsSecuring() {
			result.ChangedStatuses = append(result.ChangedStatuses, models.AnswerStatus{QuestionID: update.QuestionID, Status: effect.StatusAfter, IsSecured: isSecured})
		}
		update.Status, update.Trace = effect.StatusAfter, effect.UpdateTrace
		rebuilt[update.logIndex].Updates = update.AppendPacked(rebuilt[update.logIndex].Updates)
	}
	result.UpdateLogs, result.StatusTransitions = models.CompareUpdateLogs(logs, rebuilt), u.Events.StatusTransitions
	result.LearnerState, err = u.encodeRow()
	return result, err
}

package mastery

import (
	"time"

	"foothold/mastery/bkt"
	"foothold/mastery/facts"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// StateUpdater applies attempts to a learner state and collects the derived rows. Live answers, replays and simulated
// histories all use it, so their results cannot differ.
type StateUpdater struct {
	domain  *VersionedDomainModel
	pupilID int64
	State   *learner.LearnerState
	Events  models.Events
}

// NewStateUpdater returns an updater that modifies state, which belongs to pupilID.
func (m *VersionedDomainModel) NewStateUpdater(pupilID int64, state *learner.LearnerState) *StateUpdater {
	return &StateUpdater{domain: m, pupilID: pupilID, State: state}
}

// ApplyAttempt advances q by reply, the tutor's reply to a valid input, and returns the row for the attempt log.
// Only a deciding attempt updates State and Events. browserElapsed is the browser's measurement of the attempt, or 0.
func (u *StateUpdater) ApplyAttempt(q *models.Question, action tutor.Action, reply tutor.Reply, at time.Time, browserElapsed time.Duration) models.Attempt {
	q.AttemptCount++
	q.Tutor, q.Reported = reply.State, action == tutor.Report
	var browserMillis int64
	var entries string
	if q.IsLatestAttemptDeciding() {
		if _, isBareFact := q.Task.FindBareFact(); isBareFact {
			browserMillis = browserElapsed.Milliseconds()
		}
		u.applyFirstAttempt(q, classifyAttempt(q.Task, q.Tutor.Stage, action, reply.SubmittedAnswer), reply.SubmittedAnswer, at, browserMillis)
		if q.Outcome == learner.Incorrect && q.Task.Question.Body.Columns != nil {
			entries = reply.State.Entries
		}
	}
	return models.Attempt{
		QuestionID: q.ID, AttemptNumber: q.AttemptCount, Action: action, SubmittedAnswer: reply.SubmittedAnswer,
		ParameterSetID: u.domain.Parameters.ID, MadeAt: at, BrowserMillis: browserMillis, Entries: entries,
	}
}

// classifyAttempt is tutor.ClassifyAttempt for an issued task, which may be corrupt.
func classifyAttempt(task learner.Task, stage tutor.Stage, action tutor.Action, submittedAnswer string) learner.Outcome {
	if task.IsUnreadable {
		return learner.Unreadable
	}
	return tutor.ClassifyAttempt(task, stage, action, submittedAnswer)
}

// applyFirstAttempt updates State and Events, and stores the outcome and status in q.
func (u *StateUpdater) applyFirstAttempt(q *models.Question, outcome learner.Outcome, submittedAnswer string, at time.Time, browserMillis int64) {
	q.FirstAttemptResult = models.FirstAttemptResult{Outcome: outcome, SubmittedAnswer: submittedAnswer, AnsweredAt: &at}
	timing := facts.Timing{ServerInterval: at.Sub(q.IssuedAt), ServerResolution: time.Second, BrowserElapsed: time.Duration(browserMillis) * time.Millisecond}
	effect := u.domain.Record(u.State, learner.Evidence{Task: q.Task, Outcome: outcome, SubmittedAnswer: submittedAnswer, At: at, Recall: timing.ComputeRecall()})
	if effect == nil {
		return
	}
	update := learner.Update{QuestionID: q.ID, PackedObservation: effect.Observation.Pack(), Status: effect.StatusAfter, Trace: effect.UpdateTrace}
	u.Events.Updates = append(u.Events.Updates, models.SessionUpdate{PupilID: u.pupilID, StudySessionID: q.StudySessionID, Update: update})
	q.Status, q.IsSecured = effect.StatusAfter, effect.UpdateTrace.Rule.IsSecuring()
	for _, id := range effect.MatchedMisconceptions {
		u.Events.MisconceptionMatches = append(u.Events.MisconceptionMatches, models.MisconceptionMatch{PupilID: u.pupilID, MisconceptionID: id, QuestionID: q.ID})
	}
	if effect.PastWorkingLevel != nil {
		u.Events.WorkingLevels = append(u.Events.WorkingLevels, models.NewWorkingLevelEntry(u.pupilID, q.ID, *effect.PastWorkingLevel))
	}
	u.addStatusTransition(q.ID, effect)
}

// addStatusTransition adds to Events the transition that effect, of the answer to questionID, makes, if any.
func (u *StateUpdater) addStatusTransition(questionID int64, effect *learner.Effect) {
	if effect.StatusBefore.IsMastered() != effect.StatusAfter.IsMastered() || (effect.StatusBefore == bkt.Stuck) != (effect.StatusAfter == bkt.Stuck) {
		u.Events.StatusTransitions = append(u.Events.StatusTransitions, models.StatusTransition{
			PupilID: u.pupilID, ReachedAt: effect.Observation.At, QuestionID: questionID, SkillID: effect.Observation.Skill,
			OldStatus: effect.StatusBefore, NewStatus: effect.StatusAfter,
		})
	}
}

// markMixedState keeps a state that had fingerprint before this update stale, even if its parameters are restored, because
// it now mixes two models. It does nothing if the state is current or already marked.
func (u *StateUpdater) markMixedState(tx *models.Tx, fingerprint int64) error {
	switch marker := u.domain.Fingerprint >> estimateHashBits << estimateHashBits; {
	case fingerprint == u.domain.Fingerprint || fingerprint == marker || fingerprint < 0:
		return nil
	case u.domain.hasSameObservations(fingerprint):
		return tx.UpdateModelFingerprint(u.pupilID, marker)
	default:
		return tx.MarkStale([]int64{u.pupilID})
	}
}

func (u *StateUpdater) encodeRow() (models.LearnerStateRow, error) {
	packed, err := u.State.Encode()
	return models.LearnerStateRow{PupilID: u.pupilID, ModelFingerprint: u.domain.Fingerprint, Packed: packed, Digest: u.domain.PackDigest(u.State)}, err
}

// Save stores State and Events, with no version check. The caller holds the pupil's lock, or the pupil is new.
func (u *StateUpdater) Save(tx *models.Tx) error {
	row, err := u.encodeRow()
	if err != nil {
		return err
	}
	if err := tx.SaveLearnerState(row); err != nil {
		return err
	}
	return tx.CreateEvents(u.Events)
}

package models

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// ReplayBatchSize is the maximum number of questions that a replay reads at once, or rewrites in one transaction.
const ReplayBatchSize = 64

// FirstAttemptKey identifies the first attempt at a question, or the one that ended a lesson.
type FirstAttemptKey struct{ AttemptID, QuestionID int64 }

// ReplayRecord is a question with the attempt that decides its outcome. See tutor.IsDecidingAttempt.
type ReplayRecord struct {
	QuestionID, StudySessionID int64
	Task                       learner.Task
	Stage                      tutor.Stage
	Action                     tutor.Action
	SubmittedAnswer            string
	MadeAt, IssuedAt           time.Time
	BrowserMillis              int64
	Voided                     bool
}

// Events are the rows, outside the questions table, that are derived from first attempts.
type Events struct {
	MisconceptionMatches []MisconceptionMatch
	StatusTransitions    []StatusTransition
	WorkingLevels        []WorkingLevelEntry
	// Updates are stored by a replay only in its last write, so DerivedChanges and ReplayBatch have none.
	Updates []SessionUpdate
}

// ReplayBatch is what is stored about some of a pupil's questions, by question ID.
// A row that cannot be scanned is absent from its map.
type ReplayBatch struct {
	Records             map[int64]ReplayRecord
	FirstAttemptResults map[int64]FirstAttemptResult
	Events              map[int64]Events
}

// DerivedChanges are the derived rows to replace, by question ID.
type DerivedChanges struct {
	FirstAttemptResults map[int64]FirstAttemptResult
	Events              map[int64]Events
}

// LoadReplayBatch reads the questions of up to ReplayBatchSize of a pupil's first attempts.
func (tx *Tx) LoadReplayBatch(pupilID int64, keys []FirstAttemptKey) (ReplayBatch, error) {
	// Unused IDs stay 0, so that a short batch shares the prepared statement of a full one.
	questionIDs := make([]int64, ReplayBatchSize)
	for i, key := range keys {
		questionIDs[i] = key.QuestionID
	}
	const eventFilter = "pupil_id = ? AND question_id IN ?"
	batch := ReplayBatch{map[int64]ReplayRecord{}, map[int64]FirstAttemptResult{}, map[int64]Events{}}
	return batch, errors.Join(
		tx.loadReplayRecords(questionIDs, batch.Records),
		tx.loadFirstAttemptResults(questionIDs, batch.FirstAttemptResults),
		forEachReadableRow(tx.db.Model(&MisconceptionMatch{}).Where(eventFilter, pupilID, questionIDs), func(match MisconceptionMatch) error {
			events := batch.Events[match.QuestionID]
			events.MisconceptionMatches = append(events.MisconceptionMatches, match)
			batch.Events[match.QuestionID] = events
			return nil
		}),
		forEachReadableRow(tx.db.Model(&StatusTransition{}).Where(eventFilter, pupilID, questionIDs), func(transition StatusTransition) error {
			events := batch.Events[transition.QuestionID]
			events.StatusTransitions = append(events.StatusTransitions, transition)
			batch.Events[transition.QuestionID] = events
			return nil
		}),
		forEachReadableRow(tx.db.Model(&WorkingLevelEntry{}).Where(eventFilter, pupilID, questionIDs), func(entry WorkingLevelEntry) error {
			events := batch.Events[entry.QuestionID]
			events.WorkingLevels = append(events.WorkingLevels, entry)
			batch.Events[entry.QuestionID] = events
			return nil
		}),
	)
}

// loadReplayRecords adds the record of each of questionIDs to records. It scans by hand: GORM's scanning was a seventh of the
// CPU profile of mastery's BenchmarkReplaySchool/networks.
func (tx *Tx) loadReplayRecords(questionIDs []int64, records map[int64]ReplayRecord) error {
	query := tx.db.Raw(`SELECT question_id, sitting_id, task, details, stage, action, attempts.given, made_at, issued_at, browser_ms, voided
		FROM questions JOIN attempts ON question_id = questions.id AND `+isDecidingAttemptSQL+` JOIN sittings ON sittings.id = sitting_id
		WHERE questions.id IN ?`, questionIDs)
	var r ReplayRecord
	var taskJSON, details sql.RawBytes
	return forEachScannableRow(query, func() {
		r.Task = expandTask(decodeTask(taskJSON), details).Task
		records[r.QuestionID] = r
	}, &r.QuestionID, &r.StudySessionID, &taskJSON, &details, (*string)(&r.Stage), (*string)(&r.Action), &r.SubmittedAnswer, &r.MadeAt, &r.IssuedAt, &r.BrowserMillis, &r.Voided)
}

// loadFirstAttemptResults adds the stored result of each of questionIDs to results.
func (tx *Tx) loadFirstAttemptResults(questionIDs []int64, results map[int64]FirstAttemptResult) error {
	var id int64
	var r FirstAttemptResult
	query := tx.db.Raw("SELECT id, outcome, given, answered_at, status, secured FROM questions WHERE id IN ?", questionIDs)
	return forEachScannableRow(query, func() { results[id] = r }, &id, (*string)(&r.Outcome), &r.SubmittedAnswer, &r.AnsweredAt, (*int)(&r.Status), &r.IsSecured)
}

// SaveDerivedChanges replaces derived rows of a pupil whose row is locked. It is idempotent.
func (tx *Tx) SaveDerivedChanges(pupilID int64, changes DerivedChanges) error {
	for questionID, result := range changes.FirstAttemptResults {
		if err := tx.UpdateFirstAttemptResult(&Question{ID: questionID, FirstAttemptResult: result}); err != nil {
			return err
		}
	}
	for questionID, events := range changes.Events {
		for _, table := range []string{"sightings", "milestones", "working_levels"} {
			if err := tx.db.Exec("DELETE FROM "+table+" WHERE pupil_id = ? AND question_id = ?", pupilID, questionID).Error; err != nil {
				return err
			}
		}
		if err := tx.CreateEvents(events); err != nil {
			return err
		}
	}
	return nil
}

// CreateEvents inserts the rows of events.
func (tx *Tx) CreateEvents(events Events) error {
	if err := insertRows(tx, events.MisconceptionMatches); err != nil {
		return err
	}
	if err := insertRows(tx, events.WorkingLevels); err != nil {
		return err
	}
	if err := insertRows(tx, events.StatusTransitions); err != nil {
		return err
	}
	return tx.appendUpdates(events.Updates)
}

// Equal reports whether f and other have the same stored form.
func (f FirstAttemptResult) Equal(other FirstAttemptResult) bool {
	if f.AnsweredAt != nil && other.AnsweredAt != nil && f.AnsweredAt.Equal(*other.AnsweredAt) {
		f.AnsweredAt = other.AnsweredAt
	}
	return f == other
}

// Equal reports whether e and other hold the same rows, ignoring Updates and the order of MisconceptionMatches.
func (e Events) Equal(other Events) bool {
	return len(e.MisconceptionMatches) == len(other.MisconceptionMatches) &&
		!slices.ContainsFunc(e.MisconceptionMatches, func(s MisconceptionMatch) bool { return !slices.Contains(other.MisconceptionMatches, s) }) &&
		slices.EqualFunc(e.WorkingLevels, other.WorkingLevels, func(a, b WorkingLevelEntry) bool {
			a.EstimatedAt, b.EstimatedAt = a.EstimatedAt.UTC(), b.EstimatedAt.UTC()
			return a == b
		}) &&
		slices.EqualFunc(e.StatusTransitions, other.StatusTransitions, func(a, b StatusTransition) bool {
			a.ReachedAt, b.ReachedAt = a.ReachedAt.UTC(), b.ReachedAt.UTC()
			return a == b
		})
}

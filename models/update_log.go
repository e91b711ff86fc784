package models

import (
	"bytes"
	"maps"
	"slices"

	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

// UpdateLog holds the packed learner.Update of each answered task of one study session. It is derived from attempts.
// A change of parameters rewrites these few narrow rows, in place of every row of questions.
type UpdateLog struct {
	// ID is from buildUpdateLogID.
	ID      int64  `gorm:"column:id;primaryKey;autoIncrement:false"`
	PupilID int64  `gorm:"column:pupil_id"`
	Updates []byte `gorm:"column:updates"`
}

// SessionUpdate is an update with the pupil and the study session of its question.
type SessionUpdate struct {
	PupilID, StudySessionID int64
	learner.Update
}

const (
	pupilIDFactor = 1 << 32
	// updatesSQL is the packed updates of the study session of a row of questions.
	updatesSQL = "(SELECT updates FROM update_logs WHERE update_logs.id = questions.pupil_id * 4294967296 + questions.sitting_id)"
)

// buildUpdateLogID returns a key that keeps a pupil's logs on adjacent pages of SQLite's file.
func buildUpdateLogID(pupilID, studySessionID int64) int64 {
	return pupilID*pupilIDFactor + studySessionID
}

// BuildUpdateLogs packs updates into one log for each study session, in order of ID.
func BuildUpdateLogs(updates []SessionUpdate) []UpdateLog {
	packedByID := map[int64][]byte{}
	for index := range updates {
		id := buildUpdateLogID(updates[index].PupilID, updates[index].StudySessionID)
		packedByID[id] = updates[index].AppendPacked(packedByID[id])
	}
	logs := make([]UpdateLog, 0, len(packedByID))
	for _, id := range slices.Sorted(maps.Keys(packedByID)) {
		logs = append(logs, UpdateLog{ID: id, PupilID: id / pupilIDFactor, Updates: packedByID[id]})
	}
	return logs
}

// appendUpdates adds updates to the logs of their study sessions.
func (tx *Tx) appendUpdates(updates []SessionUpdate) error {
	const upsertSQL = "INSERT INTO update_logs (id, pupil_id, updates) VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET updates = "
	// SQLite's concatenation keeps every byte, but has the type TEXT.
	statement := upsertSQL + "CAST(update_logs.updates || excluded.updates AS BLOB)"
	if tx.db.Name() == "postgres" {
		statement = upsertSQL + "update_logs.updates || excluded.updates"
	}
	for _, log := range BuildUpdateLogs(updates) {
		if err := tx.db.Exec(statement, log.ID, log.PupilID, log.Updates).Error; err != nil {
			return err
		}
	}
	return nil
}

// ListUpdateLogs lists a pupil's logs in order of ID.
func (tx *Tx) ListUpdateLogs(pupilID int64) (logs []UpdateLog, err error) {
	log := UpdateLog{PupilID: pupilID}
	query := tx.db.Raw("SELECT id, updates FROM update_logs WHERE id >= ? AND id < ? ORDER BY id", buildUpdateLogID(pupilID, 0), buildUpdateLogID(pupilID+1, 0))
	err = forEachRow(query, func() { logs = append(logs, log) }, &log.ID, &log.Updates)
	return logs, err
}

// UpdateLogChanges turn a pupil's stored logs into those that a replay has built.
type UpdateLogChanges struct {
	changed    []UpdateLog
	deletedIDs []int64
}

// CompareUpdateLogs returns the changes from stored to rebuilt, which are one pupil's.
func CompareUpdateLogs(stored, rebuilt []UpdateLog) (changes UpdateLogChanges) {
	storedByID := make(map[int64][]byte, len(stored))
	for _, log := range stored {
		storedByID[log.ID] = log.Updates
	}
	for _, log := range rebuilt {
		if !bytes.Equal(log.Updates, storedByID[log.ID]) {
			changes.changed = append(changes.changed, log)
		}
		delete(storedByID, log.ID)
	}
	changes.deletedIDs = slices.Collect(maps.Keys(storedByID))
	return changes
}

func (tx *Tx) saveUpdateLogChanges(changes UpdateLogChanges) error {
	for _, id := range changes.deletedIDs {
		if err := tx.db.Exec("DELETE FROM update_logs WHERE id = ?", id).Error; err != nil {
			return err
		}
	}
	return upsertRows(tx, changes.changed)
}

// updateFinder finds a question's update, and keeps the last log that it has unpacked.
type updateFinder struct {
	packed  []byte
	updates []learner.Update
}

// findUpdate returns the scored update of questionID in the log packed, or nil if it is absent or corrupt. The result is
// valid until the next call.
func (f *updateFinder) findUpdate(packed []byte, questionID int64) *learner.Update {
	if !bytes.Equal(packed, f.packed) {
		f.packed = append(f.packed[:0], packed...)
		f.updates, _ = learner.UnpackUpdateLog(f.updates[:0], f.packed) // the updates before a corrupt one are still usable
	}
	for index := range f.updates {
		if update := &f.updates[index]; update.QuestionID == questionID && update.HasTrace() {
			return update
		}
	}
	return nil
}

// findTrace is findUpdate for a copy of the trace.
func (f *updateFinder) findTrace(packed []byte, questionID int64) *bkt.UpdateTrace {
	if update := f.findUpdate(packed, questionID); update != nil {
		return new(update.Trace)
	}
	return nil
}

// LoadUpdateTraces sets the UpdateTrace of each of questions, which are one pupil's, in one query.
func (tx *Tx) LoadUpdateTraces(questions []Question) error {
	var ids []int64
	for index := range questions {
		if q := &questions[index]; q.Outcome.IsScored() {
			ids = append(ids, buildUpdateLogID(q.PupilID, q.StudySessionID))
		}
	}
	if len(ids) == 0 {
		return nil
	}
	logs, err := listRows[UpdateLog](tx.db.Where("id >= ? AND id <= ?", slices.Min(ids), slices.Max(ids)))
	packedByID := make(map[int64][]byte, len(logs))
	for _, log := range logs {
		packedByID[log.ID] = log.Updates
	}
	var finder updateFinder
	for index := range questions {
		if q := &questions[index]; q.Outcome.IsScored() {
			q.UpdateTrace = finder.findTrace(packedByID[buildUpdateLogID(q.PupilID, q.StudySessionID)], q.ID)
		}
	}
	return err
}

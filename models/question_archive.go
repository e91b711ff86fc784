package models

import (
	"cmp"
	"encoding/json/v2"

	"gorm.io/gorm"

	"foothold/mastery/learner"
	"foothold/mastery/taskarchive"
)

// expandTask returns the entry that the columns task and details hold. Corrupt data is not an error, because one row would
// fail every query that includes it: the task is then learner.NewUnreadableTask.
func expandTask(task learner.Task, details []byte) taskarchive.Entry {
	if len(details) == 0 && task.IsValid() {
		return taskarchive.Entry{Task: task}
	}
	if len(details) > 0 && !task.IsUnreadable {
		if entry, err := taskarchive.Unpack(task, details); err == nil {
			return entry
		}
	}
	return taskarchive.Entry{Task: learner.NewUnreadableTask()}
}

// expandDetails validates the Task of a scanned row, and restores what has been archived.
func (q *Question) expandDetails() {
	entry := expandTask(q.Task, q.Details)
	q.Task = entry.Task
	// A report from an old tab can store new feedback after the question has been archived.
	q.Reason, q.Tutor.FeedbackText = cmp.Or(q.Reason, entry.Reason), cmp.Or(q.Tutor.FeedbackText, entry.FeedbackText)
}

// AfterFind is GORM's hook for each scanned row. A query that selects the column task must select details too, and
// legacy_text if it needs Text.
func (q *Question) AfterFind(*gorm.DB) error {
	if q.expandDetails(); q.Text == "" {
		q.Text = q.Task.Text()
	}
	return nil
}

// canArchive reports whether q has ended. A reported lesson stays whole, because the teacher is shown its screen.
func (q *Question) canArchive() bool {
	return q.Tutor.Stage.IsDone() && !q.Task.IsUnreadable && (!q.Reported || q.Purpose != learner.Lesson)
}

// buildArchivedRow returns q, which is whole or expanded, as it is stored once archived.
func (q Question) buildArchivedRow() (_ Question, err error) {
	entry := taskarchive.Entry{Task: q.Task, Reason: q.Reason, FeedbackText: q.Tutor.FeedbackText}
	q.Task, q.Details, err = taskarchive.Pack(entry)
	q.Reason, q.Tutor.FeedbackText = "", ""
	return q, err
}

// QuestionArchive is the archived form of a snapshot's question. The zero value archives nothing.
type QuestionArchive struct {
	questionID, learnerVersion int64
	attemptCount               int
	summaryJSON                string
	details                    []byte
}

// BuildArchive encodes the question of s, which the pupil is about to move on from. Call it outside the transaction.
func (s *QuestionSnapshot) BuildArchive() (QuestionArchive, error) {
	if len(s.Question.Details) > 0 || !s.Question.canArchive() {
		return QuestionArchive{}, nil
	}
	row, err := s.Question.buildArchivedRow()
	if err != nil {
		return QuestionArchive{}, err
	}
	summaryJSON, err := json.Marshal(&row.Task)
	return QuestionArchive{
		questionID: row.ID, attemptCount: row.AttemptCount, learnerVersion: s.LearnerState.Version, summaryJSON: string(summaryJSON), details: row.Details,
	}, err
}

// ArchiveQuestion stores archive. It leaves the question whole if it has been reported since its snapshot was read, or if the
// learner state version has changed, as it does when a key is corrected. The caller holds the pupil's lock.
func (tx *Tx) ArchiveQuestion(archive QuestionArchive) error {
	if archive.questionID == 0 {
		return nil
	}
	// Assigning the ID makes SQLite delete and insert the row, which merges the pages that shrinking rows leave nearly empty.
	return tx.db.Exec(`UPDATE questions SET id = id, task = ?, details = ?, reason = '', says = ''
		WHERE id = ? AND tries = ? AND (SELECT version FROM learners WHERE learners.pupil_id = questions.pupil_id) = ?`,
		archive.summaryJSON, archive.details, archive.questionID, archive.attemptCount, archive.learnerVersion).Error
}

package models

import (
	"time"

	"foothold/mastery/tutor"
)

// Attempt is one tutor input from a pupil. Attempts are immutable: estimates are derived from them.
type Attempt struct {
	ID         int64 `gorm:"column:id"`
	QuestionID int64 `gorm:"column:question_id"`
	// AttemptNumber counts from 1. It is unique within a question, so a repeated submit is stored once.
	AttemptNumber   int          `gorm:"column:try"`
	Action          tutor.Action `gorm:"column:action"`
	SubmittedAnswer string       `gorm:"column:given"`
	ParameterSetID  int64        `gorm:"column:parameter_set_id"`
	MadeAt          time.Time    `gorm:"column:made_at"`
	// BrowserMillis is the browser's measurement of a first attempt at a bare number fact. It is otherwise 0.
	BrowserMillis int64 `gorm:"column:browser_ms"`
	// Entries are the cells of a written method at an incorrect first attempt. See item.Question.EncodeEntries.
	Entries string `gorm:"column:entries"`
}

// AppendAttempt adds a to the log.
func (tx *Tx) AppendAttempt(a Attempt) error {
	return tx.db.Exec("INSERT INTO attempts (question_id, try, action, given, parameter_set_id, made_at, browser_ms, entries) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
		a.QuestionID, a.AttemptNumber, a.Action, a.SubmittedAnswer, a.ParameterSetID, a.MadeAt, a.BrowserMillis, a.Entries).Error
}

// AppendAttempts adds attempts to the log in batches.
func (tx *Tx) AppendAttempts(attempts []Attempt) error { return insertRows(tx, attempts) }

// ListAttempts returns all of a pupil's attempts in the order made.
func (tx *Tx) ListAttempts(pupilID int64) ([]Attempt, error) {
	questions := tx.db.Model(&Question{}).Where("pupil_id = ?", pupilID).Select("id")
	return listRows[Attempt](tx.db.Where("question_id IN (?)", questions).Order("id"))
}

// ListQuestionAttempts returns the attempts at one question in the order made.
func (tx *Tx) ListQuestionAttempts(questionID int64) ([]Attempt, error) {
	return listRows[Attempt](tx.db.Where("question_id = ?", questionID).Order("try"))
}

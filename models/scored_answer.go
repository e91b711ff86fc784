package models

import (
	"time"

	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

// ScoredAnswer is a first attempt that updated an estimate, with the task as it was issued.
type ScoredAnswer struct {
	PupilID         int64            `gorm:"column:pupil_id"`
	Task            learner.Task     `gorm:"column:task;serializer:task_json"`
	Outcome         learner.Outcome  `gorm:"column:outcome"` // Correct, Incorrect or HintRequested
	SubmittedAnswer string           `gorm:"column:given"`
	AnsweredAt      time.Time        `gorm:"column:answered_at"`
	UpdateTrace     *bkt.UpdateTrace `gorm:"-"` // nil if it is corrupt
}

// BuildTrainingRow returns the answer as a refit reads it and as `export log` writes it, under pupilName.
func (a ScoredAnswer) BuildTrainingRow(pupilName string) bkt.Answer {
	q := a.Task.Question
	row := bkt.Answer{
		Pupil: pupilName, Skill: string(q.Skill), Item: q.DifficultyKey(), Level: q.Level, GuessProbability: q.GuessProbability(),
		At: a.AnsweredAt, Correct: a.Outcome == learner.Correct,
	}
	if a.UpdateTrace != nil {
		row.Features = a.UpdateTrace.Features
	}
	return row
}

// ForEachScoredAnswer streams the school's scored answers in an order
// that for each pupil is the order given. It stops at yield's first error. Call it on a Tx from Read.
func (tx *Tx) ForEachScoredAnswer(yield func(ScoredAnswer) error) error {
	paperCount, err := countRows(tx.db.Model(&StudySession{}).Where("kind = ?", StudySessionPaper))
	if err != nil {
		return err
	}
	// CROSS JOIN makes SQLite scan attempts in ID order, which avoids a sort unless some were made on paper.
	order := "attempts.id"
	if paperCount > 0 {
		order = "made_at, attempts.id"
	}
	return tx.scanScoredAnswers(yield, `attempts CROSS JOIN questions
		WHERE questions.id = question_id AND try = 1 AND `+isScoredSQL+` ORDER BY `+order)
}

// ForEachPupilScoredAnswer is ForEachScoredAnswer for up to limit of one pupil's first scored answers.
func (tx *Tx) ForEachPupilScoredAnswer(pupilID int64, limit int, yield func(ScoredAnswer) error) error {
	return tx.scanScoredAnswers(yield, "questions WHERE pupil_id = ? AND "+isScoredSQL+" ORDER BY answered_at, id LIMIT ?", pupilID, limit)
}

// scanScoredAnswers runs a SELECT of which sqlSuffix follows FROM. It skips corrupt rows, as a replay does.
func (tx *Tx) scanScoredAnswers(yield func(ScoredAnswer) error, sqlSuffix string, args ...any) error {
	type row struct {
		ScoredAnswer `gorm:"embedded"`
		QuestionID   int64  `gorm:"column:id"`
		Details      []byte `gorm:"column:details"`
		Updates      []byte `gorm:"column:updates"`
	}
	var finder updateFinder
	query := tx.db.Raw("SELECT questions.id, pupil_id, task, details, outcome, questions.given, answered_at, "+updatesSQL+" AS updates FROM "+sqlSuffix, args...)
	return forEachReadableRow(query, func(answer row) error {
		if answer.Task = expandTask(answer.Task, answer.Details).Task; answer.Task.IsUnreadable || answer.AnsweredAt.IsZero() {
			return nil
		}
		answer.UpdateTrace = finder.findTrace(answer.Updates, answer.QuestionID)
		return yield(answer.ScoredAnswer)
	})
}

package models

import (
	"fmt"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"foothold/internal/curriculum/item"
	"foothold/internal/secret"
)

// paperQuizCodeLength gives about 8 million codes.
const paperQuizCodeLength = 5

// maxListedPaperQuizzes covers a year of one class's quizzes. An older one is found by its code.
const maxListedPaperQuizzes = 200

// PaperQuiz is a printed quiz of one class.
type PaperQuiz struct {
	ID      int64 `gorm:"column:id"`
	ClassID int64 `gorm:"column:class_id"`
	// Code is printed on each sheet, and is unique in the school.
	Code  string `gorm:"column:code"`
	Title string `gorm:"column:title"`
	// Questions are asked of every pupil of the class. If there are none, the quiz is for the pupils who have a
	// PaperSheet, and each has their own.
	Questions []item.Question `gorm:"column:questions;serializer:question_json"`
	// HasOwnSums is set if the teacher typed Questions, and so may change the skill of each.
	HasOwnSums bool      `gorm:"column:own_sums"`
	CreatedAt  time.Time `gorm:"column:created_at"`
}

// IsIndividual reports whether each pupil has their own questions.
func (q PaperQuiz) IsIndividual() bool { return len(q.Questions) == 0 }

// CreatePaperQuiz validates the title of quiz, inserts it with sheets, and sets its ID and Code.
func (tx *Tx) CreatePaperQuiz(quiz *PaperQuiz, sheets []PaperSheet) (err error) {
	if quiz.Title, err = normalizeName("title", "a title", quiz.Title); err != nil {
		return err
	}
	const maxTryCount = 20
	for range maxTryCount {
		quiz.Code = secret.GenerateCode(paperQuizCodeLength)
		result := tx.db.Clauses(clause.OnConflict{DoNothing: true}).Create(quiz)
		if result.Error != nil {
			return result.Error
		}
		if result.RowsAffected > 0 {
			for i := range sheets {
				sheets[i].QuizID = quiz.ID
			}
			return insertRows(tx, sheets)
		}
	}
	return fmt.Errorf("create paper quiz: class_id=%d: no unused code in %d tries", quiz.ClassID, maxTryCount)
}

func (tx *Tx) selectPaperQuizzes(actor Actor) *gorm.DB {
	return tx.db.Model(&PaperQuiz{}).Where("class_id IN (?)", tx.selectClasses(actor).Select("classes.id"))
}

// GetPaperQuiz returns a quiz of a class that actor teaches.
func (tx *Tx) GetPaperQuiz(actor Actor, classID, id int64) (PaperQuiz, error) {
	return getRow[PaperQuiz](tx.selectPaperQuizzes(actor).Where("class_id = ? AND id = ?", classID, id))
}

// GetPaperQuizByCode returns the quiz with typedCode, in any class that actor teaches.
func (tx *Tx) GetPaperQuizByCode(actor Actor, typedCode string) (PaperQuiz, error) {
	return getRow[PaperQuiz](tx.selectPaperQuizzes(actor).Where("code = ?", secret.Normalize(typedCode)))
}

// LockPaperQuiz locks the row of the quiz with this id until the transaction ends. Call it before reading its sheets to
// change them.
func (tx *Tx) LockPaperQuiz(id int64) error {
	return requireAffectedRow(tx.db.Exec("UPDATE paper_quizzes SET title = title WHERE id = ?", id))
}

// UpdatePaperQuestions saves quiz.Questions.
func (tx *Tx) UpdatePaperQuestions(quiz *PaperQuiz) error {
	return tx.db.Model(quiz).Select("questions").Updates(quiz).Error
}

// DeletePaperQuiz deletes the quiz with this id, and its sheets. Their study sessions are kept.
func (tx *Tx) DeletePaperQuiz(id int64) error { return tx.db.Delete(&PaperQuiz{ID: id}).Error }

// PaperQuizSummary is a quiz without its Questions, and with counts of its sheets.
type PaperQuizSummary struct {
	PaperQuiz `gorm:"embedded"`
	// EnteredCount counts the sheets with answers, CountedCount those that are recorded and not voided, and VoidedCount
	// the other recorded ones.
	EnteredCount int `gorm:"column:entered"`
	CountedCount int `gorm:"column:counted"`
	VoidedCount  int `gorm:"column:voided"`
}

// ListPaperQuizSummaries lists the latest maxListedPaperQuizzes quizzes of a class that actor teaches, newest first.
func (tx *Tx) ListPaperQuizSummaries(actor Actor, classID int64) ([]PaperQuizSummary, error) {
	const countSQL = "(SELECT count(*) FROM paper_sheets LEFT JOIN sittings ON sittings.id = sitting_id WHERE quiz_id = paper_quizzes.id AND "
	return listRows[PaperQuizSummary](tx.selectPaperQuizzes(actor).Where("class_id = ?", classID).Order("id DESC").Limit(maxListedPaperQuizzes).
		Select("id, class_id, code, title, created_at, " + countSQL + "answers <> '[]' AND NOT absent) AS entered, " +
			countSQL + "NOT voided) AS counted, " + countSQL + "voided) AS voided"))
}

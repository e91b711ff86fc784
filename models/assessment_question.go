package models

import "foothold/internal/curriculum/item"

// AssessmentQuestion is a question that was generated when its assessment was created.
type AssessmentQuestion struct {
	AssessmentID int64 `gorm:"column:check_id;primaryKey;autoIncrement:false"`
	// SetID is the letter of a test form, or of the pool of an adaptive assessment.
	SetID string `gorm:"column:set_id;primaryKey"`
	// Position is 1-based.
	Position int `gorm:"column:position;primaryKey;autoIncrement:false"`
	// ItemTemplate is that of Question. It identifies a custom question.
	ItemTemplate string        `gorm:"column:shape"`
	Question     item.Question `gorm:"column:question;serializer:json"`
}

// CreateAssessmentQuestions stores questions as the set setID of assessmentID.
func (tx *Tx) CreateAssessmentQuestions(assessmentID int64, setID string, questions []item.Question) error {
	rows := make([]AssessmentQuestion, len(questions))
	for i, q := range questions {
		rows[i] = AssessmentQuestion{AssessmentID: assessmentID, SetID: setID, Position: i + 1, ItemTemplate: q.ItemTemplate, Question: q}
	}
	return insertRows(tx, rows)
}

// GetAssessmentQuestion returns the question at the 1-based position in the set setID of assessmentID.
func (tx *Tx) GetAssessmentQuestion(assessmentID int64, setID string, position int) (item.Question, error) {
	row, err := getRow[AssessmentQuestion](tx.db.Where("check_id = ? AND set_id = ? AND position = ?", assessmentID, setID, position))
	return row.Question, err
}

// ListAssessmentQuestions lists the set setID of assessmentID in order.
func (tx *Tx) ListAssessmentQuestions(assessmentID int64, setID string) ([]item.Question, error) {
	rows, err := listRows[AssessmentQuestion](tx.db.Where("check_id = ? AND set_id = ?", assessmentID, setID).Order("position"))
	questions := make([]item.Question, len(rows))
	for i, row := range rows {
		questions[i] = row.Question
	}
	return questions, err
}

// ListAssessmentCopies lists the copies of custom in all assessments.
func (tx *Tx) ListAssessmentCopies(custom CustomQuestion) ([]AssessmentQuestion, error) {
	return listRows[AssessmentQuestion](tx.db.Where("shape = ?", custom.ItemTemplate()))
}

// UpdateAssessmentQuestion saves stored.Question, after a correction to its key.
func (tx *Tx) UpdateAssessmentQuestion(stored *AssessmentQuestion) error {
	return tx.db.Model(stored).Select("question").Updates(stored).Error
}

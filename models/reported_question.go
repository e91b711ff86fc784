package models

import "gorm.io/gorm"

// ReportedQuestion is a question that a pupil reported as faulty.
type ReportedQuestion struct {
	Question  `gorm:"embedded"`
	PupilName string `gorm:"column:pupil_name"`
}

type dismissedReport struct {
	QuestionID int64 `gorm:"column:question_id"`
}

func (tx *Tx) selectOpenReports(actor Actor, classID int64) *gorm.DB {
	return tx.db.Table("questions").Where("reported AND questions.id NOT IN (SELECT question_id FROM dismissed_reports)").
		Where("pupil_id IN (?)", tx.selectPupils(actor, IsTeacher).Where("class_id = ?", classID).Select("pupils.id"))
}

// ListOpenReports lists up to limit of a class's reports that have not been closed, newest first.
func (tx *Tx) ListOpenReports(actor Actor, classID int64, limit int) ([]ReportedQuestion, error) {
	return listRows[ReportedQuestion](tx.selectOpenReports(actor, classID).Joins("JOIN pupils ON pupils.id = questions.pupil_id").
		Select("questions.*, " + pupilNameSQL + " AS pupil_name").Order("questions.id DESC").Limit(limit))
}

// CountOpenReports counts a class's reports that have not been closed.
func (tx *Tx) CountOpenReports(actor Actor, classID int64) (int, error) {
	return countRows(tx.selectOpenReports(actor, classID))
}

// FilterOpenReports returns those of questionIDs whose reports are open in the class.
func (tx *Tx) FilterOpenReports(actor Actor, classID int64, questionIDs []int64) (openIDs []int64, err error) {
	err = tx.selectOpenReports(actor, classID).Where("questions.id IN ?", questionIDs).Pluck("questions.id", &openIDs).Error
	return openIDs, err
}

// ListQuestionsFrom lists up to limit of a pupil's questions in the order issued, starting with firstID. It skips lessons.
func (tx *Tx) ListQuestionsFrom(pupilID, firstID int64, limit int) ([]Question, error) {
	return listRows[Question](tx.db.Where("pupil_id = ? AND id >= ? AND "+isNotLessonSQL, pupilID, firstID).Order("id").Limit(limit))
}

// CloseReports closes the reports of questionIDs.
func (tx *Tx) CloseReports(questionIDs []int64) error {
	rows := make([]dismissedReport, len(questionIDs))
	for i, id := range questionIDs {
		rows[i].QuestionID = id
	}
	return insertMissingRows(tx, rows...)
}

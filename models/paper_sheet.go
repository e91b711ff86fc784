package models

import (
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"foothold/internal/curriculum/item"
)

// PaperSheet is one pupil's copy of a PaperQuiz.
type PaperSheet struct {
	QuizID  int64 `gorm:"column:quiz_id;primaryKey;autoIncrement:false"`
	PupilID int64 `gorm:"column:pupil_id;primaryKey;autoIncrement:false"`
	// Questions is empty unless the quiz IsIndividual.
	Questions []item.Question `gorm:"column:questions;serializer:question_json"`
	// Answers are the cells that the teacher has entered, by question index. They are not evidence until recorded.
	Answers  []string `gorm:"column:answers;serializer:question_json"`
	IsAbsent bool     `gorm:"column:absent"`
	// RecordedAnswers are the cells from which the study session StudySessionID was written. That is nil until then.
	RecordedAnswers []string `gorm:"column:recorded_answers;serializer:question_json"`
	StudySessionID  *int64   `gorm:"column:sitting_id"`
	// TakenAt and IsVoided are read from the study session.
	TakenAt  *time.Time `gorm:"column:started_at;->"`
	IsVoided bool       `gorm:"column:voided;->"`
}

// IsCounted reports whether the sheet is recorded and not voided.
func (s PaperSheet) IsCounted() bool { return s.StudySessionID != nil && !s.IsVoided }

func (tx *Tx) selectPaperSheets() *gorm.DB {
	return tx.db.Model(&PaperSheet{}).Select("paper_sheets.*, sittings.started_at, coalesce(sittings.voided, FALSE) AS voided").
		Joins("LEFT JOIN sittings ON sittings.id = paper_sheets.sitting_id").Order("quiz_id, paper_sheets.pupil_id")
}

// ListPaperSheets lists the sheets of quizIDs, by quiz and pupil. The caller authorises access to each pupil.
func (tx *Tx) ListPaperSheets(quizIDs ...int64) ([]PaperSheet, error) {
	return listRows[PaperSheet](tx.selectPaperSheets().Where("quiz_id IN ?", quizIDs))
}

// SavePaperSheets creates or replaces sheets. The caller holds LockPaperQuiz.
func (tx *Tx) SavePaperSheets(sheets []PaperSheet) error {
	if len(sheets) == 0 {
		return nil
	}
	return tx.db.Clauses(clause.OnConflict{
		Columns:   []clause.Column{{Name: "quiz_id"}, {Name: "pupil_id"}},
		DoUpdates: clause.AssignmentColumns([]string{"answers", "absent", "recorded_answers", "sitting_id"}),
	}).Create(&sheets).Error
}

// SupersedeStudySession voids the paper study session with this id permanently.
func (tx *Tx) SupersedeStudySession(id int64) error {
	if err := tx.SetStudySessionVoided(id, true); err != nil {
		return err
	}
	return tx.db.Model(&StudySession{ID: id}).Update("kind", StudySessionSuperseded).Error
}

// PupilPaperSheet is a sheet with the code and title of its quiz.
type PupilPaperSheet struct {
	PaperSheet `gorm:"embedded"`
	Code       string `gorm:"column:code"`
	Title      string `gorm:"column:title"`
}

func (tx *Tx) listPupilPaperSheets(pupilID int64) ([]PupilPaperSheet, error) {
	return listRows[PupilPaperSheet](tx.db.Table("paper_sheets").Select("paper_sheets.*, code, title").
		Joins("JOIN paper_quizzes ON paper_quizzes.id = quiz_id").Where("pupil_id = ?", pupilID).Order("quiz_id"))
}

// UpdatePaperCopies calls update with each copy of custom in a paper quiz or sheet, and stores the result.
func (tx *Tx) UpdatePaperCopies(custom CustomQuestion, update func(*item.Question)) error {
	filter := gorm.Expr("questions LIKE ?", `%"shape":"`+custom.ItemTemplate()+`"%`)
	quizzes, errQuizzes := listRows[PaperQuiz](tx.db.Where(filter))
	sheets, errSheets := listRows[PaperSheet](tx.db.Where(filter))
	err := errors.Join(errQuizzes, errSheets)
	updateRow := func(row any, questions []item.Question) {
		for i := range questions {
			if questions[i].ItemTemplate == custom.ItemTemplate() {
				update(&questions[i])
			}
		}
		if err == nil {
			err = tx.db.Model(row).Select("questions").Updates(row).Error
		}
	}
	for i := range quizzes {
		updateRow(&quizzes[i], quizzes[i].Questions)
	}
	for i := range sheets {
		updateRow(&sheets[i], sheets[i].Questions)
	}
	return err
}

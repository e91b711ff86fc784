package models

import (
	"gorm.io/gorm"

	"foothold/internal/curriculum/item"
)

// selectIssuedCustomQuestions repeats the condition of the partial index questions_own, so that the index is used.
func (tx *Tx) selectIssuedCustomQuestions(skills ...item.SkillID) *gorm.DB {
	return tx.db.Model(&Question{}).Where("skill_id LIKE 'own-%' AND skill_id IN ?", skills)
}

// ListIssuedCopies lists every Question that was issued from question.
func (tx *Tx) ListIssuedCopies(question CustomQuestion) ([]Question, error) {
	return listRows[Question](tx.selectIssuedCustomQuestions(question.SkillID()).Where("shape = ?", question.ItemTemplate()).Order("id"))
}

// UpdateQuestionTask saves question.Task, after a correction to its key.
func (tx *Tx) UpdateQuestionTask(question *Question) error {
	if len(question.Details) == 0 {
		// On PostgreSQL the question may have been archived since it was read, so this also restores its reason.
		return tx.db.Model(question).Select("task", "details", "reason").Updates(question).Error
	}
	row, err := question.buildArchivedRow()
	if err != nil {
		return err
	}
	return tx.db.Model(&row).Select("task", "details").Updates(&row).Error
}

// ListPupilIDsByCustomSkills lists the pupils who have been issued a question on any of skills, which are custom.
func (tx *Tx) ListPupilIDsByCustomSkills(skills []item.SkillID) (pupilIDs []int64, err error) {
	err = tx.selectIssuedCustomQuestions(skills...).Distinct().Pluck("pupil_id", &pupilIDs).Error
	return pupilIDs, err
}

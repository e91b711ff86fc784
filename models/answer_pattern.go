package models

import (
	"time"

	"foothold/internal/curriculum/item"
)

// PatternDecision is a teacher's decision on an answer pattern.
type PatternDecision struct {
	ID int64 `gorm:"column:id"`
	Authorship
	Pattern item.AnswerPattern `gorm:"embedded"`
	// MisconceptionID is a built-in or custom misconception, or empty if the pattern is dismissed.
	MisconceptionID item.MisconceptionID `gorm:"column:misconception_id"`
}

// ListPatternDecisions lists the school's decisions in order of creation.
func (tx *Tx) ListPatternDecisions() ([]PatternDecision, error) {
	return listRows[PatternDecision](tx.db.Order("id"))
}

// CreatePatternDecision inserts decision and sets its ID.
func (tx *Tx) CreatePatternDecision(decision *PatternDecision) error {
	return tx.db.Create(decision).Error
}

// DeletePatternDecision removes a decision.
func (tx *Tx) DeletePatternDecision(id int64) error {
	return requireAffectedRow(tx.db.Where("id = ?", id).Delete(&PatternDecision{}))
}

// ListPupilIDsBySkill lists the pupils who have been issued a question on skill.
func (tx *Tx) ListPupilIDsBySkill(skill item.SkillID) (pupilIDs []int64, err error) {
	err = tx.db.Model(&Pupil{}).Where("EXISTS (SELECT 1 FROM questions WHERE pupil_id = pupils.id AND skill_id = ?)", skill).Pluck("id", &pupilIDs).Error
	return pupilIDs, err
}

// ListUnmatchedAnswers lists those of the school's latest limit incorrect first attempts that match no misconception,
// newest first. It omits voided study sessions, and assessments that have not ended at now. The caller must not reveal
// whose they are.
func (tx *Tx) ListUnmatchedAnswers(limit int, now time.Time) (questions []Question, err error) {
	// The literal repeats the condition of the partial index questions_wrong, so that the index is used.
	latest := tx.db.Table("questions").Select("id").Where("outcome = 'wrong'").Order("answered_at DESC").Limit(limit)
	query := tx.db.Model(&Question{}).Select("id", "pupil_id", "skill_id", "purpose", "task", "details", "legacy_text", "stage", "outcome", "given", "answered_at").
		Where("id IN (?)", latest).
		Where("NOT EXISTS (SELECT 1 FROM sightings WHERE sightings.pupil_id = questions.pupil_id AND question_id = questions.id)").
		Where("NOT EXISTS (SELECT 1 FROM sittings WHERE sittings.id = questions.sitting_id AND voided)").
		Where(`NOT EXISTS (SELECT 1 FROM check_sittings JOIN checks ON checks.id = check_id
			WHERE check_sittings.sitting_id = questions.sitting_id AND ends_at > ?)`, now.UTC()).
		Order("id DESC")
	return questions, forEachReadableRow(query, func(question Question) error {
		questions = append(questions, question)
		return nil
	})
}

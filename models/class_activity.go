package models

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// ActivityAnswer is a few columns of a first attempt, which are cheap enough to poll every few seconds.
type ActivityAnswer struct {
	ID         int64           `gorm:"column:id"`
	PupilID    int64           `gorm:"column:pupil_id"`
	SkillID    item.SkillID    `gorm:"column:skill_id"`
	Purpose    learner.Purpose `gorm:"column:purpose"`
	Outcome    learner.Outcome `gorm:"column:outcome"`
	AnsweredAt time.Time       `gorm:"column:answered_at"`
	// PupilAnswerCount is the number of the pupil's scored answers in the period.
	PupilAnswerCount int `gorm:"column:total"`
}

// ListActivityAnswers lists each pupil's latest maxPerPupil scored answers on screen at or after since, oldest first. It does not
// scan questions issued before issuedSince.
func (tx *Tx) ListActivityAnswers(pupilIDs []int64, issuedSince, since time.Time, maxPerPupil int) ([]ActivityAnswer, error) {
	ranked := tx.db.Model(&Question{}).
		Where("pupil_id IN ? AND issued_at >= ? AND answered_at >= ? AND outcome IN ? AND "+isNotPaperSQL, pupilIDs, issuedSince.UTC(), since.UTC(), learner.ScoredOutcomes).
		Select(`id, row_number() OVER latest AS recency_rank,
			count(*) OVER (latest ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS total`)
	return listRows[ActivityAnswer](tx.db.Raw(`SELECT questions.id, pupil_id, skill_id, purpose, outcome, answered_at, total
		FROM (? WINDOW latest AS (PARTITION BY pupil_id ORDER BY id DESC)) AS ranked
		JOIN questions ON questions.id = ranked.id WHERE recency_rank <= ? ORDER BY questions.id`, ranked, maxPerPupil))
}

// ListActivityQuestions returns the task and first attempt of each question in ids, newest first.
func (tx *Tx) ListActivityQuestions(ids []int64) ([]Question, error) {
	return listRows[Question](tx.db.Select("id", "pupil_id", "purpose", "task", "details", "legacy_text", "stage", "reported", "outcome", "given").Where("id IN ?", ids).Order("id DESC"))
}

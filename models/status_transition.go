package models

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// masteredStatuses are those for which bkt.Status.IsMastered is true.
var masteredStatuses = []bkt.Status{bkt.Secure, bkt.DueRefresher}

// StatusTransition is a skill's change into or out of secure or stuck, at one answer. It is derived from attempts.
type StatusTransition struct {
	PupilID    int64        `gorm:"column:pupil_id"`
	ReachedAt  time.Time    `gorm:"column:changed_at"`
	QuestionID int64        `gorm:"column:question_id"`
	SkillID    item.SkillID `gorm:"column:skill_id"`
	OldStatus  bkt.Status   `gorm:"column:was"`
	NewStatus  bkt.Status   `gorm:"column:became"`
}

// SecureCountDelta returns the change in the pupil's count of secure skills: 1, 0 or -1.
func (t StatusTransition) SecureCountDelta() int {
	switch {
	case t.NewStatus.IsMastered() == t.OldStatus.IsMastered():
		return 0
	case t.NewStatus.IsMastered():
		return 1
	default:
		return -1
	}
}

// ListStatusTransitions lists the transitions of pupilIDs at or after since, oldest first.
func (tx *Tx) ListStatusTransitions(since time.Time, pupilIDs ...int64) ([]StatusTransition, error) {
	return listRows[StatusTransition](tx.db.Where("pupil_id IN ? AND changed_at >= ?", pupilIDs, since.UTC()).Order("changed_at, question_id"))
}

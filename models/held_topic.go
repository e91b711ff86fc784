package models

import "foothold/internal/curriculum/item"

// HeldTopic is a topic that a class's teacher has held back, because it has not been taught.
type HeldTopic struct {
	ClassID int64      `gorm:"column:class_id"`
	Topic   item.Topic `gorm:"column:topic"`
	// HeldOn is the day on which it was held back, as time.DateOnly. Work that was due earlier does not open it.
	HeldOn string `gorm:"column:held_on"`
}

// ListHeldTopics lists the stored topics of classID, including those that released work has since opened.
func (tx *Tx) ListHeldTopics(classID int64) ([]HeldTopic, error) {
	return listRows[HeldTopic](tx.db.Where("class_id = ?", classID))
}

// ReplaceHeldTopics makes topics the stored topics of classID.
func (tx *Tx) ReplaceHeldTopics(classID int64, topics []HeldTopic) error {
	return runSteps(
		tx.LockRoster,
		func() error { return tx.db.Where("class_id = ?", classID).Delete(&HeldTopic{}).Error },
		func() error { return insertRows(tx, topics) },
	)
}

package models

// ClassSetup is the progress of a class towards its first lesson.
type ClassSetup struct {
	PupilCount int `gorm:"column:pupil_count"`
	// SignedInCount counts the pupils who have a login session, or have started a study session.
	SignedInCount  int  `gorm:"column:signed_in_count"`
	HasOpenedCards bool `gorm:"column:cards_opened"`
	HasAssignments bool `gorm:"column:has_assignments"`
}

// GetClassSetup returns the setup of a class that actor teaches.
func (tx *Tx) GetClassSetup(actor Actor, classID int64) (ClassSetup, error) {
	const countPupilsSQL = "SELECT count(*) FROM pupils WHERE class_id = classes.id AND NOT archived"
	return getRow[ClassSetup](tx.selectClasses(actor).Where("classes.id = ?", classID).Select(`cards_opened,
		(` + countPupilsSQL + `) AS pupil_count,
		(` + countPupilsSQL + ` AND (EXISTS (SELECT 1 FROM sessions WHERE pupil_id = pupils.id)
			OR EXISTS (SELECT 1 FROM sittings WHERE pupil_id = pupils.id))) AS signed_in_count,
		EXISTS (SELECT 1 FROM assignments WHERE class_id = classes.id AND removed_at IS NULL) AS has_assignments`))
}

// MarkCardsOpened sets ClassSetup.HasOpenedCards for classID.
func (tx *Tx) MarkCardsOpened(classID int64) error {
	return tx.db.Model(&Class{}).Where("id = ?", classID).Update("cards_opened", true).Error
}

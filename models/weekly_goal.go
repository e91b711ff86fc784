package models

// ClassGoals is a class's weekly goals, in effort points.
type ClassGoals struct {
	ClassID int64 `gorm:"column:class_id;primaryKey;autoIncrement:false"`
	// PupilPoints is the goal of each pupil who has no PupilGoal.
	PupilPoints int `gorm:"column:pupil_points"`
	// SharedPoints is the goal of the whole class, or 0 to derive it from the pupils' goals. It applies only if IsShared.
	SharedPoints int  `gorm:"column:shared_points"`
	IsShared     bool `gorm:"column:shared"`
}

// PupilGoal is one pupil's own weekly goal, in effort points.
type PupilGoal struct {
	PupilID int64 `gorm:"column:pupil_id;primaryKey;autoIncrement:false"`
	Points  int   `gorm:"column:points"`
}

// GetClassGoals returns the goals of classID, or ErrNotFound if none have been saved.
func (tx *Tx) GetClassGoals(classID int64) (ClassGoals, error) {
	return getRow[ClassGoals](tx.db.Where("class_id = ?", classID))
}

// SaveClassGoals creates or replaces the row of goals.ClassID.
func (tx *Tx) SaveClassGoals(goals ClassGoals) error { return upsertRows(tx, []ClassGoals{goals}) }

// GetPupilGoals maps each of pupilIDs who has a PupilGoal to its points.
func (tx *Tx) GetPupilGoals(pupilIDs []int64) (map[int64]int, error) {
	return sumByPupil(tx.db.Model(&PupilGoal{}).Select("pupil_id, points").Where("pupil_id IN ?", pupilIDs))
}

// ReplacePupilGoals deletes the goals of pupilIDs, and saves goals.
func (tx *Tx) ReplacePupilGoals(pupilIDs []int64, goals []PupilGoal) error {
	if err := tx.db.Where("pupil_id IN ?", pupilIDs).Delete(&PupilGoal{}).Error; err != nil {
		return err
	}
	return upsertRows(tx, goals)
}

// ListOpenClassPupilIDs lists the current pupils of classID, or none if it is archived. The caller shows a pupil only
// totals over them.
func (tx *Tx) ListOpenClassPupilIDs(classID int64) (ids []int64, err error) {
	err = tx.db.Model(&Pupil{}).Where("class_id IN (SELECT id FROM classes WHERE id = ? AND NOT archived) AND NOT archived", classID).Pluck("id", &ids).Error
	return ids, err
}

package models

import (
	"time"

	"gorm.io/gorm"
)

// hasLeftSQL is true of a leaver. A pupil who changes class, as in a rollover, has not left.
const hasLeftSQL = "(pupils.archived OR pupils.class_id IN (SELECT id FROM classes WHERE classes.archived))"

// Leaver records since when a pupil has been archived, or in an archived class. It is deleted if they come back.
type Leaver struct {
	PupilID int64     `gorm:"column:pupil_id;primaryKey;autoIncrement:false"`
	LeftAt  time.Time `gorm:"column:left_at"`
	// EraseAt is nil until the pupil's grace period starts.
	EraseAt *time.Time `gorm:"column:erase_at"`
	// The other fields are set by listLeavers.
	PupilName string `gorm:"column:pupil_name;->"`
	ClassID   int64  `gorm:"column:class_id;->"`
	ClassName string `gorm:"column:class_name;->"`
}

// syncLeavers gives a Leaver to each pupil who matches pupilCondition and has left, and deletes that of each who has
// not. Call it after any change to hasLeftSQL's inputs. A clock that is behind cannot date a leaver before their
// creation or their last study session.
func (tx *Tx) syncLeavers(pupilCondition string, args ...any) error {
	now, condition := tx.now(), gorm.Expr(pupilCondition, args...)
	err := tx.db.Exec(`DELETE FROM leavers WHERE pupil_id IN (SELECT id FROM pupils WHERE ? AND NOT `+hasLeftSQL+`)`, condition).Error
	if err != nil {
		return err
	}
	return tx.db.Exec(`INSERT INTO leavers (pupil_id, left_at)
		SELECT id, coalesce((SELECT max(started_at) FROM sittings WHERE pupil_id = pupils.id AND started_at > ?), CASE WHEN created_at > ? THEN created_at ELSE ? END)
		FROM pupils WHERE ? AND `+hasLeftSQL+` AND NOT EXISTS (SELECT 1 FROM leavers WHERE pupil_id = pupils.id)
		ON CONFLICT DO NOTHING`, now, now, now, condition).Error
}

// syncAllLeavers dates the leavers whom the migration could not.
func (tx *Tx) syncAllLeavers() error {
	return runSteps(tx.LockRoster, func() error { return tx.syncLeavers("1 = 1") })
}

func (tx *Tx) selectLeavers() *gorm.DB {
	return tx.db.Model(&Leaver{}).Joins("JOIN pupils ON pupils.id = leavers.pupil_id").Where(hasLeftSQL)
}

// listLeavers lists the whole school's leavers, in the order in which they left.
func (tx *Tx) listLeavers() ([]Leaver, error) {
	return listRows[Leaver](tx.selectLeavers().Joins("JOIN classes AS last_class ON last_class.id = pupils.class_id").
		Select("leavers.*, " + pupilNameSQL + " AS pupil_name, pupils.class_id, last_class.name AS class_name").Order("left_at, pupils.class_id, pupil_name"))
}

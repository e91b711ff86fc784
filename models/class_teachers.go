package models

import (
	"slices"

	"foothold/internal/apperror"
)

type classTeacher struct {
	ClassID int64 `gorm:"column:class_id"`
	UserID  int64 `gorm:"column:user_id"`
}

// AddTeacher makes a member of staff a teacher of a class, if they are not already.
func (tx *Tx) AddTeacher(classID, userID int64) error {
	user, err := tx.GetUser(userID)
	if err != nil {
		return err
	}
	if !user.Actor().IsStaff() {
		return apperror.Invalid("teacher", "Choose a teacher.")
	}
	return insertMissingRows(tx, classTeacher{ClassID: classID, UserID: userID})
}

// RemoveTeacher removes a teacher from a class. It returns ErrConflict for the only teacher of an open class.
func (tx *Tx) RemoveTeacher(classID, userID int64) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	classes, err := tx.listSolelyTaughtClasses(userID)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(classes, func(class Class) bool { return class.ID == classID }) {
		return apperror.Conflict("", "That is this class’s only teacher. Add another teacher first.")
	}
	return requireAffectedRow(tx.db.Where("class_id = ? AND user_id = ?", classID, userID).Delete(&classTeacher{}))
}

// ListTeachers lists a class's teachers by name.
func (tx *Tx) ListTeachers(classID int64) ([]User, error) {
	return listByName[User](tx.db.Where("id IN (SELECT user_id FROM class_teachers WHERE class_id = ?)", classID))
}

// listSolelyTaughtClasses lists, by name, the open classes whose only teacher is userID.
func (tx *Tx) listSolelyTaughtClasses(userID int64) ([]Class, error) {
	return listByName[Class](tx.db.Where("NOT archived AND id IN ("+taughtClassIDsSQL+")", userID).
		Where("id NOT IN (SELECT class_id FROM class_teachers WHERE user_id <> ?)", userID))
}

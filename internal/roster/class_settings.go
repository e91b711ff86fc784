package roster

import (
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/models"
)

// ListOpenTaughtClasses lists the classes that actor teaches and that are not archived.
func ListOpenTaughtClasses(tx *models.Tx, actor models.Actor) ([]models.Class, error) {
	classes, err := tx.ListClasses(actor)
	return slices.DeleteFunc(classes, func(class models.Class) bool { return class.Archived }), err
}

// CreateClass adds class, taught by teacherIDs, and sets its ID and code.
func CreateClass(tx *models.Tx, actor models.Actor, class *models.Class, teacherIDs ...int64) error {
	if err := tx.CreateClass(class, teacherIDs...); err != nil {
		return err
	}
	return tx.RecordAudit(actor, "Created the class %s", class.Name)
}

// UpdateClass saves updated, which is stored with a new Name, Year or Archived.
func UpdateClass(tx *models.Tx, actor models.Actor, stored, updated models.Class) error {
	if err := tx.UpdateClass(updated); err != nil {
		return err
	}
	if updated.Archived && !stored.Archived {
		return tx.RecordAudit(actor, "Archived the class %s", stored.Name)
	}
	return tx.RecordAudit(actor, "Changed the settings of %s", stored.Name)
}

// AddTeacher makes userID a teacher of class, and returns that user.
func AddTeacher(tx *models.Tx, actor models.Actor, class models.Class, userID int64) (models.User, error) {
	teacher, err := tx.GetUser(userID)
	if errors.Is(err, apperror.ErrNotFound) {
		return teacher, apperror.Invalid("teacher", "Choose a teacher.")
	}
	if err == nil {
		err = tx.AddTeacher(class.ID, userID)
	}
	if err != nil {
		return teacher, err
	}
	return teacher, tx.RecordAudit(actor, "Made %s a teacher of %s", teacher.Name, class.Name)
}

// RemoveTeacher removes userID from the teachers of class, and returns that user.
func RemoveTeacher(tx *models.Tx, actor models.Actor, class models.Class, userID int64) (models.User, error) {
	teacher, err := tx.GetUser(userID)
	if err == nil {
		err = tx.RemoveTeacher(class.ID, userID)
	}
	if err != nil {
		return teacher, err
	}
	return teacher, tx.RecordAudit(actor, "Took %s off %s", teacher.Name, class.Name)
}

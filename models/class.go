package models

import (
	"slices"
	"strings"
	"time"

	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
	"foothold/internal/secret"
)

// classCodeLength gives 191 million codes. A code alone grants no access.
const classCodeLength = 6

// Class is a group of pupils with one or more teachers.
type Class struct {
	ID        int64     `gorm:"column:id"`
	Name      string    `gorm:"column:name"`
	Year      int       `gorm:"column:year"` // 0 for a mixed class
	Code      string    `gorm:"column:code"` // pupils type it to sign in
	Archived  bool      `gorm:"column:archived"`
	CreatedAt time.Time `gorm:"column:created_at"`
	// HasOpenedCards is set by MarkCardsOpened.
	HasOpenedCards bool `gorm:"column:cards_opened"`
}

func (c *Class) normalize() (err error) {
	if c.Name, err = normalizeName("name", "a class name", c.Name); err != nil {
		return err
	}
	return validateYear(c.Year)
}

// RequireOpen is the one rule for an archived class: nobody joins it, and its groups, assignments and assessments are
// read-only. It returns ErrConflict for such a class.
func (c Class) RequireOpen() error {
	if c.Archived {
		return apperror.Conflict("", "%s is archived, so nothing in it can be changed. Reopen it under its Settings, or use a current class.", c.Name)
	}
	return nil
}

// requireOpenClasses takes LockRoster, so that the classes stay open until the transaction ends.
func (tx *Tx) requireOpenClasses(classIDs ...int64) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	archived, err := listRows[Class](tx.db.Where("id IN ? AND archived", classIDs).Limit(1))
	if len(archived) > 0 {
		return archived[0].RequireOpen()
	}
	return err
}

// NormalizeClassName removes case and spaces, so that "5 b" and "5B" name one class.
func NormalizeClassName(name string) string {
	return strings.ToLower(strings.ReplaceAll(name, " ", ""))
}

// RequireUniqueClassName returns ErrConflict if another open class has the name of class. It takes LockRoster.
func (tx *Tx) RequireUniqueClassName(class Class) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	var otherNames []string
	err := tx.db.Model(&Class{}).Where("NOT archived AND id <> ?", class.ID).Pluck("name", &otherNames).Error
	name := NormalizeClassName(class.Name)
	if index := slices.IndexFunc(otherNames, func(other string) bool { return NormalizeClassName(other) == name }); index >= 0 {
		return apperror.Conflict("name", "There would be two classes called %s. Choose another name.", otherNames[index])
	}
	return err
}

// CreateClass adds a class taught by the given users, and sets its ID and code. No open class may have its name.
func (tx *Tx) CreateClass(class *Class, teacherIDs ...int64) error {
	if err := tx.insertClass(class, teacherIDs); err != nil {
		return err
	}
	return tx.RequireUniqueClassName(*class)
}

func (tx *Tx) insertClass(class *Class, teacherIDs []int64) error {
	if err := class.normalize(); err != nil {
		return err
	}
	for created := false; !created; {
		class.Code = secret.GenerateCode(classCodeLength)
		result := tx.db.Clauses(clause.OnConflict{Columns: []clause.Column{{Name: "code"}}, DoNothing: true}).Create(class)
		if result.Error != nil {
			return result.Error
		}
		created = result.RowsAffected == 1
	}
	for _, id := range teacherIDs {
		if err := tx.AddTeacher(class.ID, id); err != nil {
			return err
		}
	}
	return nil
}

// GetClass returns a class that actor teaches.
func (tx *Tx) GetClass(actor Actor, id int64) (Class, error) {
	return getRow[Class](tx.selectClasses(actor).Where("classes.id = ?", id))
}

// ListClasses lists the classes that actor teaches, by name.
func (tx *Tx) ListClasses(actor Actor) ([]Class, error) {
	return listByName[Class](tx.selectClasses(actor))
}

// ClassSummary is a class with the columns that a list of classes shows.
type ClassSummary struct {
	Class
	PupilCount      int  `gorm:"column:size"` // the pupils that ListClassMembers returns
	IsTaughtByActor bool `gorm:"column:mine"` // actor is one of its teachers, and not only an admin
	HasTeacher      bool `gorm:"column:has_teacher"`
}

// ListClassSummaries is ListClasses with summaries. Classes with IsTaughtByActor come first.
func (tx *Tx) ListClassSummaries(actor Actor) ([]ClassSummary, error) {
	formerPupilCount := tx.selectVisibleDepartures(actor).Select("count(*)").Where("departures.class_id = classes.id")
	classes, err := listByName[ClassSummary](tx.selectClasses(actor).Select(`classes.*,
		(SELECT count(*) FROM pupils WHERE class_id = classes.id AND NOT archived) + (?) AS size,
		classes.id IN (`+taughtClassIDsSQL+`) AS mine,
		classes.id IN (SELECT class_id FROM class_teachers) AS has_teacher`, formerPupilCount, actor.UserID))
	var taughtClasses, otherClasses []ClassSummary
	for _, class := range classes {
		if class.IsTaughtByActor {
			taughtClasses = append(taughtClasses, class)
		} else {
			otherClasses = append(otherClasses, class)
		}
	}
	return append(taughtClasses, otherClasses...), err
}

// UpdateClass saves a class's name, year and whether it is archived. Only a new name or a reopened class
// must be unique, so that stored duplicates stay editable.
func (tx *Tx) UpdateClass(class Class) error {
	if err := runSteps(class.normalize, tx.LockRoster); err != nil {
		return err
	}
	stored, err := tx.GetClass(NewOperatorActor(), class.ID)
	if err != nil {
		return err
	}
	if !class.Archived && (stored.Archived || NormalizeClassName(class.Name) != NormalizeClassName(stored.Name)) {
		if err := tx.RequireUniqueClassName(class); err != nil {
			return err
		}
	}
	if err := tx.db.Model(&class).Select("name", "year", "archived").Updates(class).Error; err != nil {
		return err
	}
	return tx.syncLeavers("class_id = ?", class.ID)
}

// NextYear returns the class's year level after a rollover. A mixed class stays mixed.
func (c Class) NextYear() int {
	if c.Year == 0 {
		return 0
	}
	return min(c.Year+1, MaxYear)
}

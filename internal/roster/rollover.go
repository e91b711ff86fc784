package roster

import (
	"errors"
	"slices"
	"strconv"

	"foothold/internal/apperror"
	"foothold/models"
)

// RolloverAction is what happens to a class at the end of the year. Any other value leaves the class unchanged.
type RolloverAction string

// The actions, as the new-year form posts them.
const (
	RolloverPromote RolloverAction = "up"     // the pupils move together to a new class
	RolloverFinish  RolloverAction = "finish" // the pupils leave the school
)

// RolloverChoice is the decision for one class.
type RolloverChoice struct {
	Action RolloverAction
	// Name and TeacherID are those of the new class. If TeacherID is 0, it has the old class's teachers.
	Name      string
	TeacherID int64
}

// RolloverCounts is the number of classes to which each action was applied.
type RolloverCounts struct{ Promoted, Finished int }

// FormatRolloverField returns the name of the field of classID in the new-year form, and in the errors of RollOver.
func FormatRolloverField(name string, classID int64) string {
	return name + "_" + strconv.FormatInt(classID, 10)
}

// LoadRolloverOptions returns the open classes that actor teaches, and the staff who could teach a promoted class.
func LoadRolloverOptions(tx *models.Tx, actor models.Actor) ([]models.ClassSummary, []models.User, error) {
	classes, errClasses := tx.ListClassSummaries(actor)
	staff, errStaff := tx.ListUsers(models.RoleAdmin, models.RoleTeacher)
	return slices.DeleteFunc(classes, func(class models.ClassSummary) bool { return class.Archived }), staff, errors.Join(errClasses, errStaff)
}

// RollOver applies the result of getChoice to each open class that actor teaches.
func RollOver(tx *models.Tx, actor models.Actor, getChoice func(classID int64) RolloverChoice) (counts RolloverCounts, err error) {
	if err := tx.LockRoster(); err != nil {
		return counts, err
	}
	classes, err := tx.ListClasses(actor)
	if err != nil {
		return counts, err
	}
	var promotions []promotion
	for _, class := range classes {
		switch choice := getChoice(class.ID); {
		case class.Archived: // as after a repeated submit
		case choice.Action == RolloverPromote:
			var next models.Class
			next, err = promoteClass(tx, actor, class, choice)
			promotions = append(promotions, promotion{class.ID, next})
		case choice.Action == RolloverFinish:
			counts.Finished++
			err = tx.FinishClass(actor, class)
		}
		if err != nil {
			return counts, err
		}
	}
	if counts.Promoted = len(promotions); counts == (RolloverCounts{}) {
		return counts, apperror.Invalid("", "Choose what happens to at least one class.")
	}
	return counts, validateNewNames(tx, promotions)
}

type promotion struct {
	oldClassID int64
	next       models.Class
}

func promoteClass(tx *models.Tx, actor models.Actor, class models.Class, choice RolloverChoice) (models.Class, error) {
	next := models.Class{Name: choice.Name, Year: class.NextYear()}
	teachers, err := tx.ListTeachers(class.ID)
	if err != nil {
		return next, err
	}
	var teacherIDs []int64
	for _, teacher := range teachers {
		teacherIDs = append(teacherIDs, teacher.ID)
	}
	if choice.TeacherID != 0 {
		teacherIDs = []int64{choice.TeacherID}
	}
	err = tx.RollOverClass(actor, class, &next, teacherIDs)
	if fieldErr, ok := errors.AsType[*apperror.Error](err); ok {
		fieldErr.Field = FormatRolloverField(fieldErr.Field, class.ID)
	}
	return next, err
}

// validateNewNames runs after all promotions, since 4B may take the name that 5B releases.
func validateNewNames(tx *models.Tx, promotions []promotion) error {
	for _, promoted := range promotions {
		err := tx.RequireUniqueClassName(promoted.next)
		if errors.Is(err, apperror.ErrConflict) {
			return apperror.Conflict(FormatRolloverField("name", promoted.oldClassID), "%s Or roll the other class over first.", err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

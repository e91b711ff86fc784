package lms

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"foothold/internal/apperror"
	"foothold/internal/roster"
	"foothold/internal/secret"
	"foothold/models"
)

// placeholderEmailDomain cannot receive mail (RFC 2606). A platform does not verify addresses, and single sign-on would
// link an address's real owner to the account that had claimed it.
const placeholderEmailDomain = "@no-email.invalid"

// CanSignIn reports whether a launch alone may sign user in. An admin or a leader must also sign in to Foothold, so that
// control of the platform never gives access to the whole school.
func CanSignIn(user models.User) bool { return !user.Actor().CanOpenEveryClass() }

// LinkAccount links the instructor of the launch to staff, who is signed in.
func (l *Launch) LinkAccount(tx *models.Tx, staff models.Actor) error {
	if err := l.requireUnlinked(tx); err != nil {
		return err
	}
	if err := tx.LinkLTIInstructor(l.Platform.ID, l.Subject, staff.UserID); err != nil {
		return err
	}
	return tx.RecordAudit(staff, "Linked their %s account", l.Platform.Name)
}

func (l *Launch) requireUnlinked(tx *models.Tx) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	if _, err := tx.GetLTIInstructor(l.Platform.ID, l.Subject); !errors.Is(err, apperror.ErrNotFound) {
		return cmp.Or(err, apperror.Conflict("", "Your %s account is already linked. Open Foothold from your course again.", l.Platform.Name))
	}
	return nil
}

// CreateTeacher creates and links a teacher with no classes for the instructor of the launch. passwordHash is that of a
// random password.
func (l *Launch) CreateTeacher(tx *models.Tx, name, passwordHash string) (models.User, error) {
	if !l.Platform.CanCreateTeachers {
		return models.User{}, newForbiddenError("Ask an admin to invite you to Foothold.")
	}
	teacher := models.User{Name: name, Email: strings.ToLower(secret.GenerateCode(10)) + placeholderEmailDomain, Role: models.RoleTeacher, PasswordHash: passwordHash}
	if err := tx.CreateUser(&teacher); err != nil {
		return teacher, err
	}
	if err := tx.RecordAudit(teacher.Actor(), "Made their teacher’s account from %s", l.Platform.Name); err != nil {
		return teacher, err
	}
	return teacher, l.LinkAccount(tx, teacher.Actor())
}

// ListConnectableClasses lists the open classes of teacher.
func ListConnectableClasses(tx *models.Tx, teacher models.Actor) ([]models.Class, error) {
	classes, err := tx.ListClasses(teacher)
	return slices.DeleteFunc(classes, func(class models.Class) bool { return class.Archived }), err
}

// ConnectCourse connects the launch's course to class. That is one of teacher's or, if its ID is 0, a new one.
func (l *Launch) ConnectCourse(tx *models.Tx, teacher models.Actor, class models.Class) (err error) {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	if _, err := tx.GetLTICourseByContext(l.Platform.ID, l.DeploymentID, l.ContextID); !errors.Is(err, apperror.ErrNotFound) {
		return cmp.Or(err, apperror.Conflict("", "This course has just been connected to a class."))
	}
	if class.ID == 0 {
		err = roster.CreateClass(tx, teacher, &class, teacher.UserID)
	} else {
		class, err = tx.GetClass(teacher, class.ID)
	}
	if err != nil {
		return err
	}
	l.Course = models.LTICourse{PlatformID: l.Platform.ID, DeploymentID: l.DeploymentID, ContextID: l.ContextID, ClassID: class.ID}
	if err := tx.CreateLTICourse(&l.Course); err != nil {
		return err
	}
	if err := l.loadAssignment(tx); err != nil {
		return err
	}
	if err := l.saveCourseClaims(tx); err != nil {
		return err
	}
	return tx.RecordAudit(teacher, "Connected %s to a course in %s", class.Name, l.Platform.Name)
}

// GetClass returns the class of the launch's course, or ErrForbidden if teacher does not teach it in Foothold.
func (l *Launch) GetClass(tx *models.Tx, teacher models.Actor) (models.Class, error) {
	class, err := tx.GetClass(teacher, l.Course.ClassID)
	if errors.Is(err, apperror.ErrNotFound) {
		return class, newForbiddenError("This course is connected to a class that you don’t teach in Foothold. Ask its teacher or an admin to add you, under the class’s Settings.")
	}
	return class, err
}

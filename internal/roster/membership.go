package roster

import (
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/models"
)

// ClassList is a class with its members, as models.Tx.ListClassMembers defines them, its archived pupils, its groups and
// its teachers.
type ClassList struct {
	Class                  models.Class
	Pupils, ArchivedPupils []models.Pupil
	GuardianCounts         map[int64]int                    // by pupil ID
	Identities             map[int64][]models.PupilIdentity // by pupil ID
	Groups                 []models.Group
	// OtherStaff could be added to Teachers.
	Teachers, OtherStaff []models.User
	// Courses are those that are connected to the class in a learning platform.
	Courses []models.LTICourse
}

// LoadClassList returns the list of a class that actor teaches.
func LoadClassList(tx *models.Tx, actor models.Actor, class models.Class) (ClassList, error) {
	members, errMembers := tx.ListClassMembers(actor, class.ID)
	archived, errArchived := tx.ListArchivedPupils(actor, class.ID)
	guardianCounts, errGuardians := tx.CountGuardiansByPupil(class.ID)
	groups, errGroups := tx.ListGroups(actor, class.ID)
	teachers, errTeachers := tx.ListTeachers(class.ID)
	staff, errStaff := tx.ListUsers(models.RoleAdmin, models.RoleTeacher)
	courses, errCourses := tx.ListClassLTICourses(class.ID)
	list := ClassList{Class: class, Courses: courses, Pupils: members, ArchivedPupils: archived, GuardianCounts: guardianCounts, Groups: groups, Teachers: teachers}
	list.OtherStaff = slices.DeleteFunc(staff, func(user models.User) bool { return slices.Contains(teachers, user) })
	identities, errIdentities := tx.ListPupilIdentities(models.ListPupilIDs(members)...)
	list.Identities = map[int64][]models.PupilIdentity{}
	for _, identity := range identities {
		list.Identities[identity.PupilID] = append(list.Identities[identity.PupilID], identity)
	}
	return list, errors.Join(errIdentities, errMembers, errArchived, errGuardians, errGroups, errTeachers, errStaff, errCourses)
}

// Membership is a class's current and archived pupils, with the classes to which they could move.
type Membership struct {
	Class                  models.Class
	Pupils, ArchivedPupils []models.Pupil
	TargetClasses          []models.Class
}

// LoadMembership returns the membership of a class that actor teaches.
func LoadMembership(tx *models.Tx, actor models.Actor, class models.Class) (Membership, error) {
	current, errCurrent := tx.ListClassPupils(actor, class.ID)
	archived, errArchived := tx.ListArchivedPupils(actor, class.ID)
	targets, errTargets := listTargetClasses(tx, class.ID)
	return Membership{Class: class, Pupils: current, ArchivedPupils: archived, TargetClasses: targets}, errors.Join(errCurrent, errArchived, errTargets)
}

// listTargetClasses lists the classes to which a pupil of classID could move.
func listTargetClasses(tx *models.Tx, classID int64) ([]models.Class, error) {
	classes, err := tx.ListOpenClasses()
	return slices.DeleteFunc(classes, func(class models.Class) bool { return class.ID == classID }), err
}

// ListCardHolders lists the current pupils of class who are in pupilIDs, or all of them if pupilIDs is empty. It returns
// ErrConflict for an archived class, whose cards cannot sign in.
func ListCardHolders(tx *models.Tx, actor models.Actor, class models.Class, pupilIDs []int64) ([]models.Pupil, error) {
	if err := class.RequireOpen(); err != nil {
		return nil, err
	}
	pupils, err := tx.ListClassPupils(actor, class.ID)
	if len(pupilIDs) > 0 {
		pupils = filterPupilsByID(pupils, pupilIDs)
	}
	return pupils, err
}

// ArchivePupils archives pupilIDs, who must all be current pupils of classID.
func ArchivePupils(tx *models.Tx, actor models.Actor, classID int64, pupilIDs []int64) error {
	return changePupils(tx, actor, classID, pupilIDs, tx.ListClassPupils, func(pupil models.Pupil) error { return tx.ArchivePupil(actor, pupil, true) })
}

// RestorePupils restores pupilIDs, who must all be archived pupils of classID.
func RestorePupils(tx *models.Tx, actor models.Actor, classID int64, pupilIDs []int64) error {
	return changePupils(tx, actor, classID, pupilIDs, tx.ListArchivedPupils, func(pupil models.Pupil) error { return tx.ArchivePupil(actor, pupil, false) })
}

// MovePupils transfers pupilIDs, who must all be current pupils of classID, to targetClassID, and returns that class.
func MovePupils(tx *models.Tx, actor models.Actor, classID int64, pupilIDs []int64, targetClassID int64) (models.Class, error) {
	target, err := tx.GetClass(models.NewOperatorActor(), targetClassID)
	if errors.Is(err, apperror.ErrNotFound) || target.ID == classID {
		return target, apperror.Invalid("to", "Choose the class to move them to.")
	}
	if err != nil {
		return target, err
	}
	return target, changePupils(tx, actor, classID, pupilIDs, tx.ListClassPupils, func(pupil models.Pupil) error { return tx.MovePupil(actor, pupil, target) })
}

// changePupils calls change for each of pupilIDs, which are distinct. It returns ErrConflict, and changes nothing,
// unless listPupils returns them all for classID.
func changePupils(
	tx *models.Tx, actor models.Actor, classID int64, pupilIDs []int64,
	listPupils func(models.Actor, int64) ([]models.Pupil, error), change func(models.Pupil) error,
) error {
	if len(pupilIDs) == 0 {
		return apperror.Invalid("pupils", "Tick at least one pupil.")
	}
	if err := tx.LockRoster(); err != nil {
		return err
	}
	pupils, err := listPupils(actor, classID)
	if err != nil {
		return err
	}
	if pupils = filterPupilsByID(pupils, pupilIDs); len(pupils) != len(pupilIDs) {
		return apperror.Conflict("pupils", "This list has changed since you opened it, so nothing was done. Check it and try again.")
	}
	for _, pupil := range pupils {
		if err := change(pupil); err != nil {
			return err
		}
	}
	return nil
}

// filterPupilsByID deletes from pupils, in place, those whose ID is not in ids.
func filterPupilsByID(pupils []models.Pupil, ids []int64) []models.Pupil {
	return slices.DeleteFunc(pupils, func(pupil models.Pupil) bool { return !slices.Contains(ids, pupil.ID) })
}

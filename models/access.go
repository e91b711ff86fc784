package models

import "gorm.io/gorm"

// Role is an actor's permission level. An adult of any role may also be a guardian.
type Role string

// The roles. A family's parent is its admin.
const (
	RoleAdmin   Role = "admin"
	RoleTeacher Role = "teacher"
	RoleParent  Role = "parent"
	RolePupil   Role = "pupil"
)

// Actor is the authenticated user or pupil behind a request. The zero value is anonymous, and has no access.
type Actor struct {
	LoginSessionID int64
	Role           Role
	Name           string             // a pupil's given name, or an adult's name
	UserID         int64              // adults only
	IsLeader       bool               // a teacher with access to every class
	IsGuardian     bool               // an adult who is the guardian of at least one pupil
	Language       LanguagePreference // adults only
	PupilID        int64              // pupils only
	ClassID        int64              // pupils only
	Year           int                // pupils only; 0 if unknown
	Reading        ReadingSettings    // pupils only
}

// NewOperatorActor returns the actor for commands run on the server. The operator has the database, and so has admin
// access.
func NewOperatorActor() Actor { return Actor{Role: RoleAdmin, Name: "Command line"} }

// IsStaff reports whether actor may have classes.
func (a Actor) IsStaff() bool { return a.Role == RoleAdmin || a.Role == RoleTeacher }

// CanOpenEveryClass reports whether actor is an admin or a leader.
func (a Actor) CanOpenEveryClass() bool {
	return a.Role == RoleAdmin || a.Role == RoleTeacher && a.IsLeader
}

// IsAdult reports whether actor is an admin, teacher or parent.
func (a Actor) IsAdult() bool { return a.IsStaff() || a.Role == RoleParent }

// Relation is the relationship to a pupil that a query requires of its actor.
type Relation int

// The relations.
const (
	IsTeacher  Relation = iota // an admin, a leader, or a teacher of the pupil's class
	IsGuardian                 // the pupil's guardian
	CanView                    // either of those, or the pupil
)

const (
	taughtClassIDsSQL   = "SELECT class_id FROM class_teachers WHERE user_id = ?"
	guardianPupilIDsSQL = "SELECT pupil_id FROM guardians WHERE user_id = ?"
)

// selectPupils is the one access rule for pupils: it selects those to whom actor has relation. For another table, use
// Where("pupil_id IN (?)", tx.selectPupils(actor, relation).Select("pupils.id")).
func (tx *Tx) selectPupils(actor Actor, relation Relation) *gorm.DB {
	pupils := tx.db.Model(&Pupil{})
	switch {
	case actor.Role == RolePupil && relation == CanView:
		return pupils.Where("pupils.id = ?", actor.PupilID)
	case actor.CanOpenEveryClass() && relation != IsGuardian:
		return pupils
	case actor.Role == RoleTeacher && relation == IsTeacher:
		return pupils.Where("pupils.class_id IN ("+taughtClassIDsSQL+")", actor.UserID)
	case actor.Role == RoleTeacher && relation == CanView:
		return pupils.Where("(pupils.class_id IN ("+taughtClassIDsSQL+") OR pupils.id IN ("+guardianPupilIDsSQL+"))", actor.UserID, actor.UserID)
	case actor.IsAdult() && relation != IsTeacher:
		return pupils.Where("pupils.id IN ("+guardianPupilIDsSQL+")", actor.UserID)
	default:
		return pupils.Where("1 = 0")
	}
}

// selectClasses is the one access rule for classes: it selects those that actor may open or list.
func (tx *Tx) selectClasses(actor Actor) *gorm.DB {
	classes := tx.db.Model(&Class{})
	switch {
	case actor.CanOpenEveryClass():
		return classes
	case actor.Role == RoleTeacher:
		return classes.Where("classes.id IN ("+taughtClassIDsSQL+")", actor.UserID)
	default:
		return classes.Where("1 = 0")
	}
}

// selectSharedPlanClasses is the one access rule for copying a plan: staff may read the name, year level, whole-class work
// and held-back topics of every class, since none of those is about a pupil.
func (tx *Tx) selectSharedPlanClasses(actor Actor) *gorm.DB {
	if actor.IsStaff() {
		return tx.db.Model(&Class{})
	}
	return tx.db.Model(&Class{}).Where("1 = 0")
}

// selectVisibleDepartures is the one access rule for former pupils: the teachers of an archived class may read, on that
// class's pages, each one's record up to their departure. It grants no access to the pupil's own pages.
func (tx *Tx) selectVisibleDepartures(actor Actor) *gorm.DB {
	return tx.db.Model(&Departure{}).Where("departures.class_id IN (?)", tx.selectClasses(actor).Where("classes.archived").Select("classes.id"))
}

package models

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"foothold/internal/apperror"
)

// Assignee is whom an assignment or worksheet is for: a group, one pupil or, if both IDs are 0, the whole class.
// Forms and URLs identify it by a string, its key.
type Assignee struct {
	GroupID, PupilID int64
	// Name is that of the group or pupil. It is empty for the whole class.
	Name   string
	Pupils []Pupil
}

// ClassAssigneeKey is the assignee key of the whole class.
const ClassAssigneeKey = ""

// FormatGroupAssigneeKey returns the assignee key of group.
func FormatGroupAssigneeKey(group Group) string { return fmt.Sprint("group-", group.ID) }

// FormatPupilAssigneeKey returns the assignee key of pupil.
func FormatPupilAssigneeKey(pupil Pupil) string { return fmt.Sprint("pupil-", pupil.ID) }

// FormatAssigneeKey returns the key of the assignment's assignee.
func (a Assignment) FormatAssigneeKey() string {
	switch {
	case a.GroupID != nil:
		return FormatGroupAssigneeKey(Group{ID: *a.GroupID})
	case a.PupilID != nil:
		return FormatPupilAssigneeKey(Pupil{ID: *a.PupilID})
	default:
		return ClassAssigneeKey
	}
}

// SetAssignee makes the assignment one for assignee.
func (a *Assignment) SetAssignee(assignee Assignee) {
	a.GroupID, a.PupilID = nil, nil
	if assignee.GroupID != 0 {
		a.GroupID = &assignee.GroupID
	} else if assignee.PupilID != 0 {
		a.PupilID = &assignee.PupilID
	}
}

// ResolveAssignee looks up key in the groups and pupils of one class.
func ResolveAssignee(key string, groups []Group, pupils []Pupil) (_ Assignee, isFound bool) {
	if key == ClassAssigneeKey {
		return Assignee{Pupils: pupils}, true
	}
	for _, group := range groups {
		if FormatGroupAssigneeKey(group) == key {
			members := slices.DeleteFunc(slices.Clone(pupils), func(pupil Pupil) bool { return !group.HasPupil(pupil.ID) })
			return Assignee{GroupID: group.ID, Name: group.Name, Pupils: members}, true
		}
	}
	for _, pupil := range pupils {
		if FormatPupilAssigneeKey(pupil) == key {
			return Assignee{PupilID: pupil.ID, Name: pupil.Name(), Pupils: []Pupil{pupil}}, true
		}
	}
	return Assignee{}, false
}

// LoadAssignee is ResolveAssignee in the current groups and pupils of class, except that the whole class has
// class.Name. It returns apperror.ErrInvalid if key is not found.
func (tx *Tx) LoadAssignee(teacher Actor, class Class, key string) (Assignee, error) {
	pupils, errPupils := tx.ListClassPupils(teacher, class.ID)
	groups, errGroups := tx.ListGroups(teacher, class.ID)
	if err := errors.Join(errPupils, errGroups); err != nil {
		return Assignee{}, err
	}
	assignee, isFound := ResolveAssignee(key, groups, pupils)
	if !isFound {
		return Assignee{}, apperror.Invalid("for", "That group or pupil is no longer in this class. Choose who it is for.")
	}
	assignee.Name = cmp.Or(assignee.Name, class.Name)
	return assignee, nil
}

package models

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"foothold/internal/apperror"
)

const maxGroupsInClass = 50

// isCurrentMemberSQL holds for a row of group_members whose pupil is a current pupil of the class given as its parameter.
const isCurrentMemberSQL = "pupil_id IN (SELECT id FROM pupils WHERE class_id = ? AND NOT archived)"

// Group is a subset of one class's pupils. A pupil may be in several. The memberships of a pupil who has left the class
// are kept, and PupilIDs has only those whom ListClassMembers lists.
type Group struct {
	ID       int64   `gorm:"column:id"`
	ClassID  int64   `gorm:"column:class_id"`
	Name     string  `gorm:"column:name"`
	PupilIDs []int64 `gorm:"-"`
}

// HasPupil reports whether a pupil is in the group.
func (g Group) HasPupil(pupilID int64) bool { return slices.Contains(g.PupilIDs, pupilID) }

type groupMember struct {
	GroupID int64 `gorm:"column:group_id"`
	PupilID int64 `gorm:"column:pupil_id"`
}

// ListGroups lists the groups of a class that actor teaches, by name, with their members.
func (tx *Tx) ListGroups(actor Actor, classID int64) ([]Group, error) {
	return tx.listGroupsWhere(actor, "class_id = ?", classID)
}

// GetGroup returns a group of a class that actor teaches, with its members.
func (tx *Tx) GetGroup(actor Actor, id int64) (Group, error) {
	groups, err := tx.listGroupsWhere(actor, "id = ?", id)
	if err != nil {
		return Group{}, err
	}
	return findRow(groups, func(group Group) bool { return group.ID == id })
}

func (tx *Tx) listGroupsWhere(actor Actor, condition string, id int64) ([]Group, error) {
	groups, err := listByName[Group](tx.db.Where(condition, id).Where("class_id IN (?)", tx.selectClasses(actor).Select("classes.id")))
	if err != nil || len(groups) == 0 {
		return nil, err
	}
	classID := groups[0].ClassID
	formerPupilIDs := tx.selectVisibleDepartures(actor).Where("class_id = ?", classID).Select("pupil_id")
	members, err := listRows[groupMember](tx.db.Where("group_id IN (SELECT id FROM pupil_groups WHERE "+condition+")", id).
		Where("("+isCurrentMemberSQL+" OR pupil_id IN (?))", classID, formerPupilIDs).Order("pupil_id"))
	for _, member := range members {
		if index := slices.IndexFunc(groups, func(group Group) bool { return group.ID == member.GroupID }); index >= 0 {
			groups[index].PupilIDs = append(groups[index].PupilIDs, member.PupilID)
		}
	}
	return groups, err
}

// SaveGroup adds a group, or replaces the name and current members of one that has an ID. Anyone who is not
// a current pupil of the class is neither added nor removed.
func (tx *Tx) SaveGroup(group *Group) (err error) {
	if group.Name, err = normalizeName("name", "a name for the group", group.Name); err != nil {
		return err
	}
	if err := tx.LockRoster(); err != nil {
		return err
	}
	others, err := listRows[Group](tx.db.Where("class_id = ? AND id <> ?", group.ClassID, group.ID))
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(others, func(other Group) bool { return strings.EqualFold(other.Name, group.Name) }):
		return apperror.Conflict("name", "This class already has a group called %s.", group.Name)
	case len(others) >= maxGroupsInClass:
		return apperror.Conflict("", "A class can have up to %d groups. Delete one first.", maxGroupsInClass)
	}
	if err := tx.db.Save(group).Error; err != nil {
		return err
	}
	if err := tx.db.Where("group_id = ? AND "+isCurrentMemberSQL, group.ID, group.ClassID).Delete(&groupMember{}).Error; err != nil {
		return err
	}
	return tx.db.Exec(`INSERT INTO group_members (group_id, pupil_id)
		SELECT pupil_groups.id, pupils.id FROM pupil_groups JOIN pupils ON pupils.class_id = pupil_groups.class_id
		WHERE pupil_groups.id = ? AND NOT pupils.archived AND pupils.id IN ?`, group.ID, group.PupilIDs).Error
}

// DeleteGroup removes a group. Its pupils stay in their class.
func (tx *Tx) DeleteGroup(id int64) error {
	return requireAffectedRow(tx.db.Where("id = ?", id).Delete(&Group{}))
}

// SaveSuggestedGroup saves group with the date of now appended to its name, so that it cannot replace a group that the
// teacher named. Saving the same name again on that date replaces the members.
func (tx *Tx) SaveSuggestedGroup(teacher Actor, group *Group, now time.Time) error {
	group.Name = fmt.Sprintf("%.80s (%s)", group.Name, now.Format("2 Jan"))
	groups, err := tx.ListGroups(teacher, group.ClassID)
	if err != nil {
		return err
	}
	for _, saved := range groups {
		if strings.EqualFold(saved.Name, group.Name) {
			group.ID = saved.ID
		}
	}
	return tx.SaveGroup(group)
}

package roster

import (
	"foothold/internal/apperror"
	"foothold/models"
)

// LoadGroup returns one group of classID, and all the members of that class.
func LoadGroup(tx *models.Tx, actor models.Actor, classID, groupID int64) (models.Group, []models.Pupil, error) {
	group, err := getClassGroup(tx, actor, classID, groupID)
	if err != nil {
		return group, nil, err
	}
	members, err := tx.ListClassMembers(actor, classID)
	return group, members, err
}

// UpdateGroup replaces the name and current members of group.ID, which must belong to group.ClassID.
func UpdateGroup(tx *models.Tx, actor models.Actor, group models.Group) error {
	if _, err := getClassGroup(tx, actor, group.ClassID, group.ID); err != nil {
		return err
	}
	return tx.SaveGroup(&group)
}

// DeleteGroup deletes groupID, which must belong to classID.
func DeleteGroup(tx *models.Tx, actor models.Actor, classID, groupID int64) error {
	if _, err := getClassGroup(tx, actor, classID, groupID); err != nil {
		return err
	}
	return tx.DeleteGroup(groupID)
}

// getClassGroup returns ErrNotFound unless groupID belongs to classID.
func getClassGroup(tx *models.Tx, actor models.Actor, classID, groupID int64) (models.Group, error) {
	group, err := tx.GetGroup(actor, groupID)
	if err == nil && group.ClassID != classID {
		err = apperror.ErrNotFound
	}
	return group, err
}

package models

import "time"

// PlanOwner is all that a teacher may know of a class that they do not teach, in order to copy its plan.
type PlanOwner struct {
	ClassID  int64
	Name     string
	Year     int
	Archived bool
}

// ListPlanOwners lists the classes whose plans actor may copy, by name.
func (tx *Tx) ListPlanOwners(actor Actor) (owners []PlanOwner, err error) {
	classes, err := listByName[Class](tx.selectSharedPlanClasses(actor))
	for _, class := range classes {
		owners = append(owners, PlanOwner{ClassID: class.ID, Name: class.Name, Year: class.Year, Archived: class.Archived})
	}
	return owners, err
}

// ListSharedAssignments lists the whole-class assignments of ListPlanOwners that are released from the day from to the
// day until, inclusive, and not removed, in order of release.
func (tx *Tx) ListSharedAssignments(actor Actor, from, until time.Time) ([]Assignment, error) {
	return listRows[Assignment](tx.db.Where("class_id IN (?)", tx.selectSharedPlanClasses(actor).Select("classes.id")).
		Where("due_on >= ? AND release_on BETWEEN ? AND ?", from.Format(time.DateOnly), from.Format(time.DateOnly), until.Format(time.DateOnly)).
		Where("group_id IS NULL AND pupil_id IS NULL AND removed_at IS NULL").Order("release_on, id"))
}

// UpdateAssignmentContent saves the skills, the assignee and IsReplacement of assignment, and clears IsPrefilled. If
// hasNewSkills is set it deletes the completions, which are then computed again from the pupils' answers.
func (tx *Tx) UpdateAssignmentContent(assignment Assignment, hasNewSkills bool) error {
	assignment.IsPrefilled, assignment.IsReplacement = false, assignment.IsReplacement && !assignment.IsForClass()
	err := requireAffectedRow(tx.db.Model(&assignment).Where("class_id = ?", assignment.ClassID).
		Select("skills", "group_id", "pupil_id", "instead", "prefilled").Updates(assignment))
	if err != nil || !hasNewSkills {
		return err
	}
	return tx.DeleteAssignmentCompletions(assignment.ID)
}

// DeleteAssignments permanently deletes the assignments of classID that have ids.
func (tx *Tx) DeleteAssignments(classID int64, ids []int64) error {
	return tx.db.Where("class_id = ? AND id IN ?", classID, ids).Delete(&Assignment{}).Error
}

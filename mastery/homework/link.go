package homework

import (
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/internal/curriculum"
	"foothold/models"
)

// LinkState is what an assignment's link leads to for one pupil.
type LinkState int

// The link states.
const (
	LinkOpen LinkState = iota
	LinkReplaced
	LinkUnreleased
	LinkEnded
	// LinkRemoved includes an assignment whose skills are all retired.
	LinkRemoved
)

// Link is the result of opening an assignment's link.
type Link struct {
	State LinkState
	// Work is set only for LinkOpen, and ReplacementID only for LinkReplaced.
	Work          Work
	ReplacementID int64
}

// ResolveLink returns what the link of assignmentID leads to for pupil. It returns ErrNotFound if that is work for
// another class, group or pupil.
func ResolveLink(tx *models.Tx, graph *curriculum.SkillGraph, pupil models.Pupil, assignmentID int64, now time.Time) (Link, error) {
	assignment, err := tx.GetClassAssignment(pupil.ClassID, assignmentID)
	if err != nil || assignment.RemovedAt != nil {
		return Link{State: LinkRemoved}, err
	}
	// The range has assignment and all that may replace it.
	assignments, err := tx.ListAssignmentsOfPupils([]int64{pupil.ID}, calendar.GetMonday(assignment.ReleaseDate()), assignment.DueDate().AddDate(0, 0, models.MaxOverdueDays))
	if err != nil {
		return Link{}, err
	}
	index := slices.IndexFunc(assignments, func(a models.PupilAssignment) bool { return a.ID == assignmentID })
	if index < 0 {
		return Link{}, apperror.ErrNotFound
	}
	now = now.In(assignments[index].Location())
	var released []models.Assignment
	for _, other := range assignments {
		if other.IsReleased(now) {
			released = append(released, other.Assignment)
		}
	}
	switch replacement, isReplaced := FindReplacement(assignment, released, now); {
	case isReplaced:
		return Link{State: LinkReplaced, ReplacementID: replacement.ID}, nil
	case !assignment.IsReleased(now):
		return Link{State: LinkUnreleased}, nil
	case assignment.HasEnded(now):
		return Link{State: LinkEnded}, nil
	}
	workByPupil, err := loadResults(tx, graph, assignments[index:index+1], now)
	if len(workByPupil[pupil.ID]) == 0 {
		return Link{State: LinkRemoved}, err
	}
	return Link{State: LinkOpen, Work: workByPupil[pupil.ID][0]}, err
}

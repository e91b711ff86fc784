package homework

import (
	"slices"
	"time"

	"foothold/internal/calendar"
	"foothold/internal/curriculum"
	"foothold/models"
)

// ListWorkSetBetween returns, by pupil ID, the assignments in the current class of pupilIDs that were released by lastDay
// and due from firstDay, whether or not they have ended. It omits replaced ones. lastDay is not after today, and now is in the
// school's time zone. The caller authorises access.
//
// It does not read the answers to work that has a stored completion, so use only CompletedAt and IsLate of a Result that IsDone.
func ListWorkSetBetween(tx *models.Tx, graph *curriculum.SkillGraph, pupilIDs []int64, firstDay, lastDay, now time.Time) (map[int64][]Work, error) {
	assignments, err := tx.ListAssignmentsOfPupils(pupilIDs, calendar.GetMonday(firstDay).AddDate(0, 0, -lookbackDays), lastDay)
	if err != nil {
		return nil, err
	}
	replacementsByPupil := groupReplacements(assignments)
	assignments = slices.DeleteFunc(assignments, func(a models.PupilAssignment) bool {
		_, isReplaced := FindReplacement(a.Assignment, replacementsByPupil[a.AssigneeID], now)
		return isReplaced || a.DueDate().Before(firstDay)
	})
	attemptsByPupil, err := loadAttempts(tx, slices.DeleteFunc(slices.Clone(assignments), models.PupilAssignment.IsCompleted))
	return computeResults(graph, assignments, attemptsByPupil, now), err
}

// groupReplacements returns the replacements among assignments, by pupil ID.
func groupReplacements(assignments []models.PupilAssignment) map[int64][]models.Assignment {
	replacementsByPupil := map[int64][]models.Assignment{}
	for _, assignment := range assignments {
		if assignment.IsReplacement {
			replacementsByPupil[assignment.AssigneeID] = append(replacementsByPupil[assignment.AssigneeID], assignment.Assignment)
		}
	}
	return replacementsByPupil
}

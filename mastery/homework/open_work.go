package homework

import (
	"slices"
	"time"

	"foothold/internal/calendar"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/models"
)

// lookbackDays covers the week of release of any open assignment that ran for a week or less, and so its replacements.
const lookbackDays = 15

// ListOpenAssignments lists the assignments of pupilIDs that are released, and have neither ended nor been replaced,
// highest priority first.
func ListOpenAssignments(tx *models.Tx, pupilIDs []int64, now time.Time) ([]models.PupilAssignment, error) {
	// The query returns the time zone, so a day either way allows for any.
	dueFrom, tomorrow := calendar.ToDay(now).AddDate(0, 0, -lookbackDays-1), now.UTC().AddDate(0, 0, 1)
	assignments, err := tx.ListAssignmentsOfPupils(pupilIDs, dueFrom, tomorrow)
	if err != nil || len(assignments) == 0 {
		return nil, err
	}
	now = now.In(assignments[0].Location())
	earliestMonday := dueFrom
	for _, assignment := range assignments {
		if monday := calendar.GetMonday(assignment.ReleaseDate()); assignment.IsForClass() && !assignment.HasEnded(now) && monday.Before(earliestMonday) {
			earliestMonday = monday
		}
	}
	if earliestMonday.Before(dueFrom) {
		if assignments, err = tx.ListAssignmentsOfPupils(pupilIDs, earliestMonday, tomorrow); err != nil {
			return nil, err
		}
	}
	return selectOpenAssignments(assignments, now), nil
}

// selectOpenAssignments filters and orders assignments for ListOpenAssignments. now is in the school's time zone.
func selectOpenAssignments(assignments []models.PupilAssignment, now time.Time) []models.PupilAssignment {
	replacementsByPupil := groupReplacements(assignments)
	assignments = slices.DeleteFunc(assignments, func(a models.PupilAssignment) bool {
		_, isReplaced := FindReplacement(a.Assignment, replacementsByPupil[a.AssigneeID], now)
		return isReplaced || !a.IsReleased(now) || a.HasEnded(now)
	})
	slices.SortStableFunc(assignments, func(a, b models.PupilAssignment) int {
		return computeRank(a.Assignment, now) - computeRank(b.Assignment, now)
	})
	return assignments
}

// FindReplacement returns the first of candidates that replaces assignment. A replacement has no effect before its own
// release, so for an assignment that is not released yet, the answer is that of its release day. now is in the school's
// time zone.
func FindReplacement(assignment models.Assignment, candidates []models.Assignment, now time.Time) (_ models.Assignment, isFound bool) {
	for _, candidate := range candidates {
		if candidate.ReplacesAssignment(assignment) && (candidate.ReleaseOn <= assignment.ReleaseOn || candidate.IsReleased(now)) {
			return candidate, true
		}
	}
	return models.Assignment{}, false
}

// computeRank returns a sort key, lowest first. An individual assignment precedes a group's, which precedes the class's,
// because the narrower one was chosen for the pupil. Overdue assignments follow in the same order, so that one hard
// skill from last week cannot block this week's.
func computeRank(assignment models.Assignment, now time.Time) int {
	const pupilRank, groupRank, classRank, overdueOffset = 0, 1, 2, 3
	rank := classRank
	if assignment.PupilID != nil {
		rank = pupilRank
	} else if assignment.GroupID != nil {
		rank = groupRank
	}
	if assignment.CountDaysUntilDue(now) < 0 {
		rank += overdueOffset
	}
	return rank
}

// Work is one of a pupil's open assignments, with their result.
type Work struct {
	Result
	Assignment models.Assignment
	// DaysLeft is 0 on the due day, and negative after it.
	DaysLeft int
}

// ListSkills lists the skills of the result, in teaching order.
func (r Result) ListSkills() []*item.Skill {
	skills := make([]*item.Skill, len(r.Skills))
	for i, skill := range r.Skills {
		skills[i] = skill.Skill
	}
	return skills
}

// ListWork returns, by pupil ID, the open assignments of pupilIDs in the order of ListOpenAssignments, finished or not.
// It omits one whose skills are all retired. The caller authorises access.
func ListWork(tx *models.Tx, graph *curriculum.SkillGraph, pupilIDs []int64, now time.Time) (map[int64][]Work, error) {
	assignments, err := ListOpenAssignments(tx, pupilIDs, now)
	if err != nil {
		return nil, err
	}
	return loadResults(tx, graph, assignments, now)
}

// loadResults makes one query, or none if assignments is empty.
func loadResults(tx *models.Tx, graph *curriculum.SkillGraph, assignments []models.PupilAssignment, now time.Time) (map[int64][]Work, error) {
	if len(assignments) == 0 {
		return nil, nil
	}
	attemptsByPupil, err := loadAttempts(tx, assignments)
	return computeResults(graph, assignments, attemptsByPupil, now), err
}

// loadAttempts returns, by pupil ID, the attempts in the open periods of assignments.
func loadAttempts(tx *models.Tx, assignments []models.PupilAssignment) (map[int64][]models.PracticeAttempt, error) {
	periods := models.PeriodsByPupil{}
	for _, assignment := range assignments {
		periods.Add(assignment.AssigneeID, assignment.ComputeOpenPeriod(assignment.Location()))
	}
	return tx.LoadPracticeAttempts(periods, nil)
}

// computeResults returns the work of each assignee of assignments. It omits one whose skills are all retired.
func computeResults(graph *curriculum.SkillGraph, assignments []models.PupilAssignment, attemptsByPupil map[int64][]models.PracticeAttempt, now time.Time) map[int64][]Work {
	workByPupil := map[int64][]Work{}
	for _, assignment := range assignments {
		var completion models.AssignmentCompletion
		if assignment.IsCompleted() {
			completion = models.AssignmentCompletion{CompletedAt: *assignment.CompletedAt, IsMastered: assignment.IsMastered}
		}
		location := assignment.Location()
		if result := ComputeResult(graph, assignment.Assignment, attemptsByPupil[assignment.AssigneeID], completion, location); len(result.Skills) > 0 {
			work := Work{Result: result, Assignment: assignment.Assignment, DaysLeft: assignment.CountDaysUntilDue(now.In(location))}
			workByPupil[assignment.AssigneeID] = append(workByPupil[assignment.AssigneeID], work)
		}
	}
	return workByPupil
}

// LoadUnfinishedSkills returns the skills that pupilID has yet to finish, highest priority first but beginning with those
// of openedID, and the completions that their answers imply and that are not stored yet. It reads their answers only
// while an open assignment has no stored completion.
func LoadUnfinishedSkills(tx *models.Tx, graph *curriculum.SkillGraph, pupilID, openedID int64, now time.Time) (skills []item.SkillID, completions []models.AssignmentCompletion, err error) {
	assignments, err := ListOpenAssignments(tx, []int64{pupilID}, now)
	if err != nil {
		return nil, nil, err
	}
	assignments = slices.DeleteFunc(assignments, models.PupilAssignment.IsCompleted)
	if index := slices.IndexFunc(assignments, func(a models.PupilAssignment) bool { return a.ID == openedID }); index > 0 {
		assignments = slices.Concat(assignments[index:index+1], assignments[:index], assignments[index+1:])
	}
	workByPupil, err := loadResults(tx, graph, assignments, now)
	return ListUnfinishedSkills(workByPupil[pupilID]), ListCompletions(pupilID, workByPupil[pupilID]), err
}

// ListCompletions returns a completion of pupilID for each piece of work that is done.
func ListCompletions(pupilID int64, work []Work) (completions []models.AssignmentCompletion) {
	for _, piece := range work {
		if piece.IsDone() {
			completions = append(completions, models.AssignmentCompletion{
				PupilID: pupilID, AssignmentID: piece.Assignment.ID, CompletedAt: piece.CompletedAt.UTC(), IsMastered: piece.IsMastered,
			})
		}
	}
	return completions
}

// ListUnfinishedSkills lists, in order and each once, the skills of work that are not done.
func ListUnfinishedSkills(work []Work) (skills []item.SkillID) {
	for _, piece := range work {
		for _, skill := range piece.Skills {
			if !skill.IsDone && !slices.Contains(skills, skill.Skill.ID) {
				skills = append(skills, skill.Skill.ID)
			}
		}
	}
	return skills
}

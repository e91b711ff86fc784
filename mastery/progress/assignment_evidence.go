package progress

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/homework"
	"foothold/models"
)

// ListAssignmentSummaries summarises assignments, in their order, which belong to a class that teacher teaches. It omits the
// individual work of a pupil who has left. It makes a fixed number of queries, and reads only the answers to work that has no
// stored completion. now is in the school's time zone.
func (s *Service) ListAssignmentSummaries(ctx context.Context, teacher models.Actor, classID int64, assignments []models.Assignment, now time.Time) ([]AssignmentSummary, error) {
	class, err := s.loadClassProgress(ctx, teacher, classID)
	if err != nil {
		return nil, err
	}
	return listAssignmentSummaries(s.store.Read(ctx), teacher, class, assignments, now)
}

func listAssignmentSummaries(tx *models.Tx, teacher models.Actor, class ClassProgress, assignments []models.Assignment, now time.Time) (summaries []AssignmentSummary, err error) {
	if len(assignments) == 0 {
		return nil, nil
	}
	evidence, err := loadAssignmentEvidence(tx, teacher, class, assignments, now)
	if err != nil {
		return nil, err
	}
	list, err := evidence.loadProgress(tx, func(key completionKey) bool { return evidence.completions[key].CompletedAt.IsZero() })
	for _, progress := range list {
		summaries = append(summaries, progress.AssignmentSummary)
	}
	return summaries, err
}

// LoadAssignmentDetail returns the progress on one assignment of a class that teacher teaches. now is in the school's time zone.
func (s *Service) LoadAssignmentDetail(ctx context.Context, teacher models.Actor, classID, assignmentID int64, now time.Time) (AssignmentProgress, error) {
	tx := s.store.Read(ctx)
	assignment, errAssignment := tx.GetClassAssignment(classID, assignmentID)
	class, errClass := s.loadClassProgress(ctx, teacher, classID)
	if err := cmp.Or(errAssignment, errClass); err != nil {
		return AssignmentProgress{}, err
	}
	evidence, err := loadAssignmentEvidence(tx, teacher, class, []models.Assignment{assignment}, now)
	if err != nil {
		return AssignmentProgress{}, err
	}
	list, err := evidence.loadProgress(tx, func(completionKey) bool { return true })
	if err != nil || len(list) == 0 {
		return AssignmentProgress{}, cmp.Or(err, apperror.ErrNotFound)
	}
	return list[0], list[0].loadAlreadySecure(tx, now.Location())
}

// loadAlreadySecure sets the AlreadySecure of each of Results. location is the school's.
func (a AssignmentProgress) loadAlreadySecure(tx *models.Tx, location *time.Location) error {
	var pupilIDs []int64
	for _, result := range a.Results {
		pupilIDs = append(pupilIDs, result.Pupil.ID)
	}
	transitions, err := tx.ListSkillTransitions(pupilIDs, a.Assignment.Skills)
	wasSecure, setAt := map[pupilSkillKey]bool{}, a.Assignment.ComputeOpenPeriod(location).From
	for _, transition := range transitions {
		if transition.ReachedAt.Before(setAt) || transition.ReachedAt.Equal(setAt) && transition.QuestionID <= a.Assignment.LastQuestionID {
			wasSecure[pupilSkillKey{transition.PupilID, transition.SkillID}] = transition.NewStatus.IsMastered()
		}
	}
	for i, result := range a.Results {
		a.Results[i].AlreadySecure = slices.DeleteFunc(slices.Clone(a.Skills), func(skill *item.Skill) bool { return !wasSecure[pupilSkillKey{result.Pupil.ID, skill.ID}] })
	}
	return err
}

// assignmentEvidence is what the progress on a class's assignments is computed from, apart from the attempts.
type assignmentEvidence struct {
	ClassProgress
	assignments  []resolvedAssignment
	replacements map[int64][]models.Assignment // by pupil ID
	completions  map[completionKey]models.AssignmentCompletion
	now          time.Time
}

// resolvedAssignment is an assignment with its assignee and its open period.
type resolvedAssignment struct {
	models.Assignment
	assignee models.Assignee
	period   models.TimeRange
}

type completionKey struct{ pupilID, assignmentID int64 }

// loadAssignmentEvidence omits the individual work of a pupil who has left. assignments must not be empty.
func loadAssignmentEvidence(tx *models.Tx, teacher models.Actor, class ClassProgress, assignments []models.Assignment, now time.Time) (assignmentEvidence, error) {
	evidence := assignmentEvidence{ClassProgress: class, replacements: map[int64][]models.Assignment{}, completions: map[completionKey]models.AssignmentCompletion{}, now: now}
	classID, earliestRelease, pupils := assignments[0].ClassID, assignments[0].ReleaseDate(), class.listPupils()
	groups, errGroups := tx.ListGroups(teacher, classID)
	var releasedIDs []int64
	for _, assignment := range assignments {
		if assignment.ReleaseDate().Before(earliestRelease) {
			earliestRelease = assignment.ReleaseDate()
		}
		if assignment.IsReleased(now) {
			releasedIDs = append(releasedIDs, assignment.ID)
		}
		if assignee, isFound := models.ResolveAssignee(assignment.FormatAssigneeKey(), groups, pupils); isFound || assignment.PupilID == nil {
			evidence.assignments = append(evidence.assignments, resolvedAssignment{assignment, assignee, assignment.ComputeOpenPeriod(now.Location())})
		}
	}
	replacements, errReplacements := tx.ListReplacements(classID, earliestRelease)
	for _, replacement := range replacements {
		assignee, _ := models.ResolveAssignee(replacement.FormatAssigneeKey(), groups, pupils)
		for _, pupil := range assignee.Pupils {
			evidence.replacements[pupil.ID] = append(evidence.replacements[pupil.ID], replacement)
		}
	}
	completions, errCompletions := tx.ListAssignmentCompletions(releasedIDs)
	for _, completion := range completions {
		evidence.completions[completionKey{completion.PupilID, completion.AssignmentID}] = completion
	}
	return evidence, errors.Join(errGroups, errReplacements, errCompletions)
}

// loadProgress returns the progress on each assignment. It reads a pupil's attempts at a released one only if needsAttempts.
func (e assignmentEvidence) loadProgress(tx *models.Tx, needsAttempts func(completionKey) bool) (list []AssignmentProgress, err error) {
	periods := models.PeriodsByPupil{}
	for _, assignment := range e.assignments {
		if !assignment.IsReleased(e.now) {
			continue
		}
		for _, pupil := range assignment.assignee.Pupils {
			if needsAttempts(completionKey{pupil.ID, assignment.ID}) {
				periods.Add(pupil.ID, assignment.period)
			}
		}
	}
	attemptsByPupil, err := tx.LoadPracticeAttempts(periods, e.listPupils())
	for _, assignment := range e.assignments {
		list = append(list, e.buildProgress(assignment, attemptsByPupil))
	}
	return list, err
}

func (e assignmentEvidence) buildProgress(resolved resolvedAssignment, attemptsByPupil map[int64][]models.PracticeAttempt) (progress AssignmentProgress) {
	assignment, setAt := resolved.Assignment, resolved.period.From
	progress.AssignmentSummary = AssignmentSummary{Assignment: assignment, AssigneeName: resolved.assignee.Name, Skills: e.Domain.ListServedSkills(assignment.Skills)}
	progress.BySkill = make([]PupilsByStatus, len(progress.Skills))
	// remaining is a subsequence of e.Pupils.
	remaining := models.ExcludeDepartedBefore(resolved.assignee.Pupils, setAt)
	for _, pupilProgress := range e.Pupils {
		pupil := pupilProgress.Pupil
		if len(remaining) == 0 || remaining[0].ID != pupil.ID {
			continue
		}
		remaining = remaining[1:]
		if replacement, isReplaced := homework.FindReplacement(assignment, e.replacements[pupil.ID], e.now); isReplaced {
			progress.Replaced = append(progress.Replaced, ReplacedPupil{pupil, replacement})
			continue
		}
		completion := e.completions[completionKey{pupil.ID, assignment.ID}]
		progress.addPupil(pupilProgress, homework.ComputeResult(e.Domain.SkillGraph, assignment, attemptsByPupil[pupil.ID], completion, e.now.Location()), setAt)
	}
	return progress
}

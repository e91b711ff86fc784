package progress

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/attention"
	"foothold/mastery/homework"
	"foothold/models"
)

// AssignmentStatus is one pupil's status on an assignment.
type AssignmentStatus int

// The statuses, in display order. The last two are finished, on effort and on mastery.
const (
	AssignmentStuck AssignmentStatus = iota
	AssignmentNotStarted
	AssignmentInProgress
	AssignmentDoneByEffort
	AssignmentSecure
	assignmentStatusCount
)

// PupilsByStatus lists pupils, indexed by AssignmentStatus.
type PupilsByStatus [assignmentStatusCount][]models.Pupil

// AssignmentSummary is one assignment, with how many of its pupils have finished it.
type AssignmentSummary struct {
	Assignment models.Assignment
	// AssigneeName is the name of its group or pupil, or empty for the whole class.
	AssigneeName string
	Skills       []*item.Skill
	// The counts omit the pupils who have a replacement. DoneCount includes those who finished on effort.
	PupilCount, DoneCount, StuckCount int
}

// AssignmentProgress is one assignment, with its pupils' progress since it was set.
type AssignmentProgress struct {
	AssignmentSummary
	// Overall, BySkill and Results omit the pupils in Replaced.
	Overall PupilsByStatus
	BySkill []PupilsByStatus
	// Results are in order of name.
	Results  []PupilResult
	Replaced []ReplacedPupil
}

// PupilResult is one pupil's result on an assignment.
type PupilResult struct {
	homework.Result
	Pupil  models.Pupil
	Status AssignmentStatus
	// StuckSkills are the unmastered skills that the pupil is failing, even if they have finished on effort.
	StuckSkills []*item.Skill
	// AlreadySecure are the skills that were secure when the work was set.
	AlreadySecure []*item.Skill
}

// ReplacedPupil is a pupil who has Replacement in place of the class's work.
type ReplacedPupil struct {
	Pupil       models.Pupil
	Replacement models.Assignment
}

// addPupil records the pupil's status on each skill and overall. setAt begins the assignment's open period.
func (a *AssignmentProgress) addPupil(progress PupilProgress, result homework.Result, setAt time.Time) {
	pupil := PupilResult{Result: result, Pupil: progress.Pupil}
	for i, skill := range result.Skills {
		isMastered := skill.IsMastered || result.IsMastered
		isStuck := !isMastered && skill.AnswerCount > 0 && attention.IsFailingAssignedSkill(progress.GetSkillMastery(skill.Skill).State, setAt, progress.Now)
		if isStuck {
			pupil.StuckSkills = append(pupil.StuckSkills, skill.Skill)
		}
		status := selectAssignmentStatus(isMastered, skill.IsDone, isStuck, skill.AnswerCount+skill.TryCount > 0)
		a.BySkill[i][status] = append(a.BySkill[i][status], progress.Pupil)
	}
	pupil.Status = selectAssignmentStatus(result.IsMastered, result.IsDone(), len(pupil.StuckSkills) > 0, result.HasStarted())
	a.Overall[pupil.Status], a.Results = append(a.Overall[pupil.Status], progress.Pupil), append(a.Results, pupil)
	a.PupilCount, a.StuckCount = len(a.Results), len(a.Overall[AssignmentStuck])
	a.DoneCount = len(a.Overall[AssignmentDoneByEffort]) + len(a.Overall[AssignmentSecure])
}

func selectAssignmentStatus(isMastered, isDone, isStuck, hasStarted bool) AssignmentStatus {
	switch {
	case isMastered:
		return AssignmentSecure
	case isDone:
		return AssignmentDoneByEffort
	case isStuck:
		return AssignmentStuck
	case hasStarted:
		return AssignmentInProgress
	default:
		return AssignmentNotStarted
	}
}

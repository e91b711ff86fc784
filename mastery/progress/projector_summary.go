package progress

import (
	"cmp"
	"slices"
)

// ProjectorSummary is a ClassActivity for display to the whole class. It identifies no pupil.
type ProjectorSummary struct {
	StuckCount, NotStartedCount, InProgressCount, OnTrackCount, InactiveCount int
	AnswerCount, SecuredCount                                                 int
	// StuckSkills are the skills that pupils are stuck on now, and Groups the suggested small groups.
	// During an assessment both omit what it assesses, since the names would be hints.
	StuckSkills, Groups []NamedCount
}

// NamedCount is the name of a skill or misconception, with its number of pupils.
type NamedCount struct {
	Name       string
	PupilCount int
}

// BuildProjectorSummary reduces the activity to counts.
func (a ClassActivity) BuildProjectorSummary() ProjectorSummary {
	summary := ProjectorSummary{
		StuckCount: len(a.Stuck), NotStartedCount: len(a.NotStarted),
		InProgressCount: len(a.InProgress), OnTrackCount: len(a.OnTrack), InactiveCount: len(a.Inactive),
	}
	for _, pupil := range slices.Concat(a.Stuck, a.InProgress, a.OnTrack, a.Inactive) {
		summary.AnswerCount += pupil.AnswerCount
		summary.SecuredCount += len(pupil.SecuredSkills)
	}
	stuckCounts := map[string]int{}
	for _, pupil := range a.Stuck {
		if pupil.Skill != nil && !a.assessedScope.IncludesSkill(pupil.Skill) {
			stuckCounts[pupil.Skill.Name]++
		}
	}
	for name, pupilCount := range stuckCounts {
		summary.StuckSkills = append(summary.StuckSkills, NamedCount{Name: name, PupilCount: pupilCount})
	}
	slices.SortFunc(summary.StuckSkills, func(a, b NamedCount) int { return cmp.Or(b.PupilCount-a.PupilCount, cmp.Compare(a.Name, b.Name)) })
	for _, group := range a.Groups {
		if !group.isIn(a.assessedScope) {
			summary.Groups = append(summary.Groups, NamedCount{Name: group.Name(), PupilCount: len(group.Pupils)})
		}
	}
	return summary
}

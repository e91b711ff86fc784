// Package sequence is a ready-made teaching order for each year level, fitted to the weeks of a term. It does no I/O.
package sequence

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// The year levels that have a sequence.
const (
	MinYear = 2
	MaxYear = 8
)

// step is the skills of one week in a ten-week term.
type step []item.SkillID

// unit is consecutive steps on one subject.
type unit struct {
	name  string
	steps []step
}

// Week is one week's work.
type Week struct {
	// UnitName is empty for the review of a whole term.
	UnitName string
	SkillIDs []item.SkillID
	// IsReview is set if SkillIDs repeat those of earlier weeks.
	IsReview bool
}

// Request describes a term that is to be filled.
type Request struct {
	// YearLevel is from MinYear to MaxYear, and TermNumber from 1 to calendar.TermsPerYear.
	YearLevel, TermNumber int
	// WeekCount is the term's length. Its first PastWeekCount weeks cannot be filled, and EmptyWeekCount of the rest can.
	WeekCount, PastWeekCount, EmptyWeekCount int
	// PlannedSkillIDs are already in the class's plan for the school year. PastSkillIDs are those of the past weeks.
	PlannedSkillIDs, PastSkillIDs []item.SkillID
}

// Proposal is the result of ProposeWeeks.
type Proposal struct {
	// Weeks go in the empty weeks, in order. There are at most Request.EmptyWeekCount.
	Weeks []Week
	// OmittedSkillIDs are the term's skills that are neither planned nor in Weeks.
	OmittedSkillIDs []item.SkillID
}

// ProposeWeeks fits the term's unplanned skills to its empty weeks. It starts where the sequence would be after the past
// weeks or, if the class has followed the sequence and is behind it, where the class stopped.
func ProposeWeeks(request Request) (proposal Proposal) {
	termWeeks := listTermWeeks(request.YearLevel, request.TermNumber)
	var pending []Week
	for _, week := range termWeeks[computeStartIndex(termWeeks, request):] {
		if week.SkillIDs = excludeSkills(week.SkillIDs, request.PlannedSkillIDs); len(week.SkillIDs) > 0 {
			pending = append(pending, week)
		}
	}
	proposal.Weeks = fitWeeks(pending, request.EmptyWeekCount)
	proposal.OmittedSkillIDs = excludeSkills(listSkills(termWeeks), slices.Concat(request.PlannedSkillIDs, listSkills(proposal.Weeks)))
	return proposal
}

// ListReviewSkills returns the skills that review term termNumber of yearLevel.
func ListReviewSkills(yearLevel, termNumber int) []item.SkillID {
	return listFinalSkills(splitUnits(listTermWeeks(yearLevel, termNumber)))
}

// listTermWeeks returns one Week for each step of a term.
func listTermWeeks(yearLevel, termNumber int) (weeks []Week) {
	for _, unit := range unitsByYear[yearLevel][termNumber-1] {
		for _, skillIDs := range unit.steps {
			weeks = append(weeks, Week{UnitName: unit.name, SkillIDs: skillIDs})
		}
	}
	return weeks
}

// computeStartIndex returns the index in termWeeks of the first step that ProposeWeeks may use.
func computeStartIndex(termWeeks []Week, request Request) int {
	fitted := fitWeeks(termWeeks, request.WeekCount)
	scheduledSkillIDs := listSkills(fitted[:min(request.PastWeekCount, len(fitted))])
	scheduledCount, reachedCount := countStepsThrough(termWeeks, scheduledSkillIDs), countStepsThrough(termWeeks, request.PastSkillIDs)
	if reachedCount > 0 {
		return min(scheduledCount, reachedCount)
	}
	return scheduledCount
}

// countStepsThrough returns the length of the shortest prefix of termWeeks that has all of their skills in skillIDs.
func countStepsThrough(termWeeks []Week, skillIDs []item.SkillID) int {
	for index, week := range slices.Backward(termWeeks) {
		if len(excludeSkills(week.SkillIDs, skillIDs)) < len(week.SkillIDs) {
			return index + 1
		}
	}
	return 0
}

func listSkills(weeks []Week) (skillIDs []item.SkillID) {
	for _, week := range weeks {
		skillIDs = append(skillIDs, week.SkillIDs...)
	}
	return skillIDs
}

func excludeSkills(skillIDs, excluded []item.SkillID) []item.SkillID {
	return slices.DeleteFunc(slices.Clone(skillIDs), func(id item.SkillID) bool { return slices.Contains(excluded, id) })
}

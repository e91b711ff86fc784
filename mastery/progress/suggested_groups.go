package progress

import (
	"cmp"
	"slices"

	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/item"
	"foothold/models"
)

// A teacher can take only a few groups in a lesson, and one pupil is not a group.
const maxSuggestedGroups, minGroupSize = 6, 2

// SuggestedGroup is pupils to teach together: they share a Misconception, or are stuck on one Skill.
type SuggestedGroup struct {
	Misconception *item.Misconception
	Skill         *item.Skill
	Pupils        []models.Pupil
}

// Name returns the name of the group's misconception or skill.
func (g SuggestedGroup) Name() string {
	if g.Skill != nil {
		return g.Skill.Name
	}
	return g.Misconception.Name
}

// isIn reports whether scope includes the group's skill or misconception.
func (g SuggestedGroup) isIn(scope blueprint.Scope) bool {
	if g.Skill != nil {
		return scope.IncludesSkill(g.Skill)
	}
	return scope.IncludesMisconception(g.Misconception.ID)
}

// suggestGroups returns up to maxSuggestedGroups groups, largest first.
func suggestGroups(pupils []PupilActivity) []SuggestedGroup {
	var diagnosed []DiagnosedMisconception
	for _, pupil := range pupils {
		for _, misconception := range pupil.Misconceptions {
			diagnosed = append(diagnosed, DiagnosedMisconception{Pupil: pupil.Pupil, Misconception: misconception})
		}
	}
	var groups []SuggestedGroup
	for _, found := range GroupByMisconception(diagnosed) {
		groups = append(groups, SuggestedGroup{Misconception: found.Misconception, Pupils: found.ListPupils()})
	}
	for _, group := range groupByStuckSkill(pupils) {
		if !slices.ContainsFunc(groups, group.isCoveredBy) {
			groups = append(groups, group)
		}
	}
	groups = slices.DeleteFunc(groups, func(group SuggestedGroup) bool { return len(group.Pupils) < minGroupSize })
	slices.SortStableFunc(groups, func(a, b SuggestedGroup) int { return cmp.Compare(len(b.Pupils), len(a.Pupils)) })
	return groups[:min(maxSuggestedGroups, len(groups))]
}

// isCoveredBy reports whether other is a group for a misconception of g.Skill that contains every pupil of g.
func (g SuggestedGroup) isCoveredBy(other SuggestedGroup) bool {
	return other.Misconception != nil && slices.Contains(g.Skill.Misconceptions, other.Misconception.ID) &&
		!slices.ContainsFunc(g.Pupils, func(pupil models.Pupil) bool { return !slices.Contains(other.Pupils, pupil) })
}

func groupByStuckSkill(pupils []PupilActivity) (groups []SuggestedGroup) {
	for _, pupil := range pupils {
		for _, skill := range pupil.StuckSkills {
			index := slices.IndexFunc(groups, func(group SuggestedGroup) bool { return group.Skill == skill })
			if index < 0 {
				index, groups = len(groups), append(groups, SuggestedGroup{Skill: skill})
			}
			groups[index].Pupils = append(groups[index].Pupils, pupil.Pupil)
		}
	}
	return groups
}

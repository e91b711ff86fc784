package selection

import (
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// SuggestSkills returns up to count distinct skills for l to choose from. They are the assigned skills that are not
// secure, then those that ordinary practice would select in turn, and then secure skills to refresh. It omits a skill
// that is in cooldown. input.Picked must be empty.
func SuggestSkills(domain *learner.DomainModel, l *learner.LearnerState, input SelectionInput, count int) (skills []*item.Skill) {
	s := newSelector(domain, l, input, nil) // these rules do not sample
	for i := range s.skills {
		s.skills[i].strand.needsPlacement = false // a picked skill need not wait for placement
	}
	addCandidate := func(candidate *skillCandidate) {
		if len(skills) < count && s.isAvailable(candidate) {
			skills, candidate.isExcluded = append(skills, candidate.Skill), true
		}
	}
	// Each pass excludes a candidate, so it ends.
	addPlannedSkills := func(rules ...func(*selector) *questionPlan) {
		for len(skills) < count {
			p := s.applyFirstRule(rules...)
			if p == nil || p.skill.isExcluded {
				return
			}
			addCandidate(p.skill)
			p.skill.isExcluded = true
		}
	}
	var secure []*skillCandidate
	for i := range s.skills {
		if candidate := &s.skills[i]; candidate.state.IsSecure && !candidate.isExcluded {
			secure, candidate.isExcluded = append(secure, candidate), true
		}
	}
	for _, id := range input.Assigned {
		addCandidate(s.findSkill(id))
	}
	addPlannedSkills((*selector).planPractice)
	for _, candidate := range secure {
		candidate.isExcluded = false
	}
	addPlannedSkills((*selector).planRefresher, (*selector).planMaintenance)
	return skills
}

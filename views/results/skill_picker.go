package results

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/views/ui"
)

var skillsField = ui.Field{Name: "skills"}

// splitByYear partitions each topic's skills by whether they belong to nearestYear, the closest to year that has any.
// It omits those in excluded.
func splitByYear(domain *mastery.VersionedDomainModel, year int, excluded []*item.Skill) (nearestYear int, yearTopics, otherTopics []TopicSkills) {
	computeDistance := func(skill *item.Skill) int { return max(skill.Year-year, year-skill.Year) }
	if year > 0 {
		nearestYear = slices.MinFunc(domain.SkillGraph.Skills(), func(a, b *item.Skill) int { return cmp.Compare(computeDistance(a), computeDistance(b)) }).Year
	}
	for _, topic := range ListTopicSkills(domain.SkillGraph) {
		inYear, outsideYear := TopicSkills{Topic: topic.Topic}, TopicSkills{Topic: topic.Topic}
		for _, skill := range topic.Skills {
			if slices.ContainsFunc(excluded, func(other *item.Skill) bool { return other.ID == skill.ID }) {
				continue
			}
			if nearestYear > 0 && skill.Year == nearestYear {
				inYear.Skills = append(inYear.Skills, skill)
			} else {
				outsideYear.Skills = append(outsideYear.Skills, skill)
			}
		}
		if len(inYear.Skills) > 0 {
			yearTopics = append(yearTopics, inYear)
		}
		if len(outsideYear.Skills) > 0 {
			otherTopics = append(otherTopics, outsideYear)
		}
	}
	return nearestYear, yearTopics, otherTopics
}

// hasCheckedSkill reports whether any of skills was checked in a rejected form.
func hasCheckedSkill(ctx context.Context, skills []*item.Skill, checkedValues []string) bool {
	return slices.ContainsFunc(skills, func(skill *item.Skill) bool { return skillsField.IsChecked(ctx, string(skill.ID), checkedValues) })
}

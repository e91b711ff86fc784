// Package content has the pages of the skill library, and the forms that edit and import custom content.
package content

import (
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/content"
	"foothold/models"
)

// describeCustomState returns "Retired" or the number of questions, which decide whether pupils are served custom.
func describeCustomState(library content.Library, custom models.CustomSkill) string {
	switch count := len(library.ListQuestions(custom, false)); {
	case custom.Retired:
		return "Retired"
	case count == 0:
		return "No questions yet"
	default:
		return english.FormatCount(count, "question")
	}
}

// listDependentSkills lists the skills that have skill as a prerequisite.
func listDependentSkills(library content.Library, skill *item.Skill) (ids []item.SkillID) {
	for _, other := range library.SkillGraph.Skills() {
		if slices.Contains(other.Prerequisites, skill.ID) {
			ids = append(ids, other.ID)
		}
	}
	return ids
}

// generateSampleQuestions returns two questions of level. The seed is fixed, so they are the same on every call.
func generateSampleQuestions(skill *item.Skill, level int) []item.Question {
	random := rand.New(rand.NewPCG(1, uint64(level)))
	return []item.Question{skill.GenerateQuestion(random, level), skill.GenerateQuestion(random, level)}
}

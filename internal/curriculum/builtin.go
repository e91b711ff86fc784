package curriculum

import (
	"math/rand/v2"
	"slices"
	"sync"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/remediation"
)

var getBuiltin = sync.OnceValue(func() *SkillGraph {
	skills := listBuiltinSkills()
	// A misspelt prerequisite fails this package's tests; it must not stop a school's server.
	for i := range skills {
		skills[i].Prerequisites = slices.DeleteFunc(slices.Clone(skills[i].Prerequisites), func(id item.SkillID) bool {
			return !slices.ContainsFunc(skills, func(skill item.Skill) bool { return skill.ID == id })
		})
	}
	graph, err := new(SkillGraph).Extend(skills, listBuiltinMisconceptions())
	if err != nil {
		panic("build the built-in skill graph: " + err.Error())
	}
	for _, skill := range graph.skills {
		skill.Generate = graph.completeQuestions(skill.ID, skill.Generate)
		for i, part := range skill.Parts {
			skill.Parts[i].Generate = graph.completeQuestions(skill.ID, part.Generate)
		}
	}
	return graph
})

// completeQuestions returns generate with each question's default feedback, and the other rules that fit it.
func (graph *SkillGraph) completeQuestions(id item.SkillID, generate func(*rand.Rand, int) item.Question) func(*rand.Rand, int) item.Question {
	return func(r *rand.Rand, level int) item.Question {
		q := graph.ApplyDefaultFeedback(generate(r, level))
		q.Skill = id
		return buggyrules.AddFittingRules(q)
	}
}

// Builtin returns the curriculum that ships with Foothold.
func Builtin() *SkillGraph { return getBuiltin() }

// topicPackage is the content that one package declares.
type topicPackage struct {
	listSkills         func() []item.Skill
	listMisconceptions func() []item.Misconception
}

func listBuiltinSkills() (skills []item.Skill) {
	for _, topic := range topicPackages {
		skills = append(skills, topic.listSkills()...)
	}
	return skills
}

func listBuiltinMisconceptions() []item.Misconception {
	misconceptions := remediation.Attach(buggyrules.ListMisconceptions())
	for _, topic := range topicPackages {
		misconceptions = append(misconceptions, topic.listMisconceptions()...)
	}
	return misconceptions
}

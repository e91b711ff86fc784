package curriculum

import (
	"maps"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/answerpattern"
	"foothold/internal/curriculum/item"
)

// WithPatternRules returns a graph whose skills generate questions with the buggy answers of rules, and sets each rule's
// FeedbackText. It ignores a rule whose skill or misconception is not in graph.
func (graph *SkillGraph) WithPatternRules(rules []answerpattern.Rule) *SkillGraph {
	next := *graph
	next.skills, next.skillByID, next.patternRules = slices.Clone(graph.skills), maps.Clone(graph.skillByID), map[item.SkillID][]answerpattern.Rule{}
	for _, rule := range rules {
		if misconception := graph.Misconception(rule.Misconception); misconception != nil && graph.Skill(rule.Skill) != nil {
			rule.FeedbackText = misconception.DefaultFeedback
			next.patternRules[rule.Skill] = append(next.patternRules[rule.Skill], rule)
		}
	}
	for id, skillRules := range next.patternRules {
		skill := addPatternRules(*graph.Skill(id), skillRules)
		next.skills[graph.indexByID[id]], next.skillByID[id] = skill, skill
	}
	return &next
}

func addPatternRules(skill item.Skill, rules []answerpattern.Rule) *item.Skill {
	for _, rule := range rules {
		// Selection would probe in vain for one question of a built-in skill, whose numbers are random.
		canProbe := rule.Relation != answerpattern.SameQuestion || skill.ID.IsCustom()
		if canProbe && !slices.Contains(skill.Misconceptions, rule.Misconception) {
			skill.Misconceptions = append(slices.Clip(skill.Misconceptions), rule.Misconception)
			skill.PatternMisconceptions = append(skill.PatternMisconceptions, rule.Misconception)
		}
	}
	wrapGenerator := func(generate func(*rand.Rand, int) item.Question) func(*rand.Rand, int) item.Question {
		return func(r *rand.Rand, level int) item.Question { return answerpattern.Apply(generate(r, level), rules) }
	}
	skill.Generate, skill.Parts = wrapGenerator(skill.Generate), slices.Clone(skill.Parts)
	for index := range skill.Parts {
		skill.Parts[index].Generate = wrapGenerator(skill.Parts[index].Generate)
	}
	return &skill
}

// ApplyPatternRules returns an issued question with the buggy answers of the graph's rules, whichever rules there were
// when it was issued.
func (graph *SkillGraph) ApplyPatternRules(q item.Question) item.Question {
	return answerpattern.Apply(q, graph.patternRules[q.Skill])
}

// Package curriculum combines the topics into one graph of skills, prerequisites and misconceptions.
package curriculum

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/answerpattern"
	"foothold/internal/curriculum/item"
)

// SkillGraph is a set of skills and misconceptions. It is immutable and safe to share; callers must not modify what it
// returns.
type SkillGraph struct {
	skills              []*item.Skill
	misconceptions      []*item.Misconception
	skillByID           map[item.SkillID]*item.Skill
	indexByID           map[item.SkillID]int // into skills
	prerequisiteIndexes [][]int
	misconceptionByID   map[item.MisconceptionID]*item.Misconception
	patternRules        map[item.SkillID][]answerpattern.Rule
}

// Skills lists the skills in teaching order: by year, and each after its prerequisites.
func (graph *SkillGraph) Skills() []*item.Skill { return slices.Clip(graph.skills) }

// GroupByTopic groups the skills in teaching order, with topics in the order of item.CompareTopics.
func (graph *SkillGraph) GroupByTopic() [][]*item.Skill {
	var topics [][]*item.Skill
	for _, skill := range graph.skills {
		i := slices.IndexFunc(topics, func(group []*item.Skill) bool { return group[0].Topic == skill.Topic })
		if i < 0 {
			i, topics = len(topics), append(topics, nil)
		}
		topics[i] = append(topics[i], skill)
	}
	slices.SortStableFunc(topics, func(a, b []*item.Skill) int { return item.CompareTopics(a[0].Topic, b[0].Topic) })
	return topics
}

// Skill returns the skill id, or nil.
func (graph *SkillGraph) Skill(id item.SkillID) *item.Skill { return graph.skillByID[id] }

// Compare orders two of the graph's skills by teaching order.
func (graph *SkillGraph) Compare(a, b *item.Skill) int {
	return graph.indexByID[a.ID] - graph.indexByID[b.ID]
}

// Index returns the index in Skills of the skill id.
func (graph *SkillGraph) Index(id item.SkillID) (index int, found bool) {
	index, found = graph.indexByID[id]
	return index, found
}

// PrerequisiteIndexes returns the indexes in Skills of the prerequisites of the skill at index. Each is less than index.
func (graph *SkillGraph) PrerequisiteIndexes(index int) []int {
	return graph.prerequisiteIndexes[index]
}

// Misconceptions lists the misconceptions.
func (graph *SkillGraph) Misconceptions() []*item.Misconception {
	return slices.Clip(graph.misconceptions)
}

// Misconception returns the misconception id, or nil.
func (graph *SkillGraph) Misconception(id item.MisconceptionID) *item.Misconception {
	return graph.misconceptionByID[id]
}

// ApplyDefaultFeedback returns q with each empty FeedbackText set to its misconception's DefaultFeedback.
func (graph *SkillGraph) ApplyDefaultFeedback(q item.Question) item.Question {
	if !slices.ContainsFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.FeedbackText == "" }) {
		return q
	}
	q.BuggyAnswers = slices.Clone(q.BuggyAnswers)
	for i, buggy := range q.BuggyAnswers {
		if misconception := graph.Misconception(buggy.Misconception); misconception != nil {
			q.BuggyAnswers[i].FeedbackText = cmp.Or(buggy.FeedbackText, misconception.DefaultFeedback)
		}
	}
	return q
}

// Extend returns a new graph that also holds skills and misconceptions. It rejects a duplicate ID, an unknown reference
// and a prerequisite cycle.
func (graph *SkillGraph) Extend(skills []item.Skill, misconceptions []item.Misconception) (*SkillGraph, error) {
	next := &SkillGraph{
		skills:            appendPointers(graph.skills, skills),
		misconceptions:    appendPointers(graph.misconceptions, misconceptions),
		skillByID:         map[item.SkillID]*item.Skill{},
		indexByID:         map[item.SkillID]int{},
		misconceptionByID: map[item.MisconceptionID]*item.Misconception{},
	}
	for _, misconception := range next.misconceptions {
		if next.misconceptionByID[misconception.ID] != nil {
			return nil, fmt.Errorf("two misconceptions have the id %q", misconception.ID)
		}
		next.misconceptionByID[misconception.ID] = misconception
	}
	for _, skill := range next.skills {
		if next.skillByID[skill.ID] != nil {
			return nil, fmt.Errorf("two skills have the id %q", skill.ID)
		}
		next.skillByID[skill.ID] = skill
	}
	if err := next.validateReferences(); err != nil {
		return nil, err
	}
	if err := next.sortSkills(); err != nil {
		return nil, err
	}
	next.prerequisiteIndexes = make([][]int, len(next.skills))
	for index, skill := range next.skills {
		next.indexByID[skill.ID] = index
		for _, id := range skill.Prerequisites {
			next.prerequisiteIndexes[index] = append(next.prerequisiteIndexes[index], next.indexByID[id])
		}
	}
	return next, nil
}

func appendPointers[T any](existing []*T, added []T) []*T {
	all := slices.Clone(existing)
	for _, element := range added {
		all = append(all, &element)
	}
	return all
}

func (graph *SkillGraph) validateReferences() error {
	for _, skill := range graph.skills {
		for _, id := range skill.Prerequisites {
			if graph.Skill(id) == nil {
				return fmt.Errorf("%q needs %q, which is not a skill", skill.Name, id)
			}
		}
		for _, id := range skill.Misconceptions {
			if graph.Misconception(id) == nil {
				return fmt.Errorf("%q lists %q, which is not a misconception", skill.Name, id)
			}
		}
	}
	return nil
}

func (graph *SkillGraph) sortSkills() error {
	slices.SortStableFunc(graph.skills, func(a, b *item.Skill) int { return cmp.Compare(a.Year, b.Year) })
	ordered := make([]*item.Skill, 0, len(graph.skills))
	isOrdered := map[item.SkillID]bool{}
	var appendInOrder func(skill *item.Skill, path []*item.Skill) error
	appendInOrder = func(skill *item.Skill, path []*item.Skill) error {
		if isOrdered[skill.ID] {
			return nil
		}
		if index := slices.Index(path, skill); index >= 0 {
			return newCycleError(append(path[index:], skill))
		}
		for _, id := range skill.Prerequisites {
			if err := appendInOrder(graph.Skill(id), append(path, skill)); err != nil {
				return err
			}
		}
		isOrdered[skill.ID], ordered = true, append(ordered, skill)
		return nil
	}
	for _, skill := range graph.skills {
		if err := appendInOrder(skill, nil); err != nil {
			return err
		}
	}
	graph.skills = ordered
	return nil
}

func newCycleError(path []*item.Skill) error {
	names := make([]string, len(path))
	for i, skill := range path {
		names[i] = fmt.Sprintf("%q", skill.Name)
	}
	return fmt.Errorf("these prerequisites go round in a circle: %s", strings.Join(names, " needs "))
}

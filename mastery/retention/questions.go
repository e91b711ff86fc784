package retention

import (
	"slices"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/item"
)

const (
	// ExitSlipQuestionCount is the length of an exit slip, and SessionQuestionCount the most that one study session asks.
	ExitSlipQuestionCount, SessionQuestionCount = 5, 3
	// maxScopeSkillCount bounds a Scope, and so the cost of sampling from it.
	maxScopeSkillCount = 3
	// unmetSkillLevel is the MaxLevel of a skill that the pupil has not met.
	unmetSkillLevel = 2
)

// Check is a stage that is due in practice. It is stored with the study session.
type Check struct {
	Misconception item.MisconceptionID `json:"id"`
	Stage         Stage                `json:"stage"`
	Scope         Scope                `json:"skills"`
}

// SkillLevel is a skill, with the highest level at which it may be asked.
type SkillLevel struct {
	Skill    item.SkillID `json:"id"`
	MaxLevel int          `json:"level"`
}

// Scope is the skills on which one pupil is tested for a misconception.
type Scope []SkillLevel

// Exposure is a pupil's scored answers on one skill.
type Exposure struct {
	SkillLevel
	// MatchCount counts those that matched the misconception.
	MatchCount int
}

// ListSkills returns the skills of graph that can detect the misconception id, in teaching order.
func ListSkills(graph *curriculum.SkillGraph, id item.MisconceptionID) (skills []item.SkillID) {
	for _, skill := range graph.Skills() {
		if slices.Contains(skill.Misconceptions, id) {
			skills = append(skills, skill.ID)
		}
	}
	return skills
}

// BuildScope returns those of skills on which the misconception has shown most often or, if it has shown on none, any that
// have an exposure. If none has, it returns the first.
func BuildScope(skills []item.SkillID, exposures []Exposure) (scope Scope) {
	exposures = slices.DeleteFunc(slices.Clone(exposures), func(e Exposure) bool { return !slices.Contains(skills, e.Skill) })
	slices.SortStableFunc(exposures, func(a, b Exposure) int { return b.MatchCount - a.MatchCount })
	for _, exposure := range exposures[:min(len(exposures), maxScopeSkillCount)] {
		if exposure.MatchCount > 0 || exposures[0].MatchCount == 0 {
			scope = append(scope, exposure.SkillLevel)
		}
	}
	if len(scope) == 0 && len(skills) > 0 {
		return Scope{{skills[0], unmetSkillLevel}}
	}
	return scope
}

// Sampler samples questions on which Target gives an incorrect answer.
type Sampler struct {
	Graph  *curriculum.SkillGraph
	Target item.MisconceptionID
	Seed   uint64
	// Filter reports whether a question may be used.
	Filter func(item.Question) bool
}

// SampleQuestions returns up to count distinct questions. It prefers those within scope that are not guessable and that no rule of
// the family of Target gets right. If scope has too few, it takes higher levels of its skills, and then other skills.
func (s Sampler) SampleQuestions(scope Scope, count int) (questions []item.Question) {
	var scopeSkills []item.SkillID
	for _, entry := range scope {
		scopeSkills = append(scopeSkills, entry.Skill)
	}
	isInScope := func(q item.Question) bool {
		return slices.ContainsFunc(scope, func(entry SkillLevel) bool { return entry.Skill == q.Skill && q.Level <= entry.MaxLevel })
	}
	fill := func(skills []item.SkillID, isAllowed func(item.Question) bool) {
		b := blueprint.Blueprint{QuestionCount: count - len(questions), Seed: s.Seed, Target: s.Target, Filter: func(q item.Question) bool {
			isRepeat := slices.ContainsFunc(questions, func(other item.Question) bool { return other.Body.Text() == q.Body.Text() })
			return !isRepeat && isAllowed(q) && s.Filter(q)
		}}
		for _, id := range skills {
			if skill := s.Graph.Skill(id); skill != nil {
				b.Skills = append(b.Skills, skill)
			}
		}
		questions = append(questions, b.SampleQuestions()...)
	}
	allowAny := func(item.Question) bool { return true }
	fill(scopeSkills, func(q item.Question) bool { return isInScope(q) && s.isDiscriminating(q) })
	fill(scopeSkills, isInScope)
	fill(scopeSkills, allowAny)
	for _, id := range ListSkills(s.Graph, s.Target) {
		if !slices.Contains(scopeSkills, id) {
			fill([]item.SkillID{id}, allowAny)
		}
	}
	return questions
}

// isDiscriminating reports whether a correct answer to q is unlikely to come from a guess, or from a rule of the family of Target.
func (s Sampler) isDiscriminating(q item.Question) bool {
	family := s.Graph.Misconception(s.Target).Family
	// A rule that agrees with a typed key does not supply it.
	return !isGuessable(q) && (q.Body.Traits().IsFreeText || !slices.ContainsFunc(q.UndetectedMisconceptions, func(id item.MisconceptionID) bool {
		sibling := s.Graph.Misconception(id)
		return sibling != nil && sibling.Family == family
	}))
}

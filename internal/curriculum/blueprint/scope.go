package blueprint

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// Scope is what an assessment asks about. The zero Scope includes nothing.
type Scope struct {
	Skills         []item.SkillID
	Misconceptions []item.MisconceptionID
}

// Add extends s by other.
func (s *Scope) Add(other Scope) {
	s.Skills, s.Misconceptions = append(s.Skills, other.Skills...), append(s.Misconceptions, other.Misconceptions...)
}

// IncludesSkill reports whether s has skill or one of its misconceptions.
func (s Scope) IncludesSkill(skill *item.Skill) bool {
	return slices.Contains(s.Skills, skill.ID) || slices.ContainsFunc(skill.Misconceptions, s.IncludesMisconception)
}

// IncludesMisconception reports whether s has the misconception id.
func (s Scope) IncludesMisconception(id item.MisconceptionID) bool {
	return slices.Contains(s.Misconceptions, id)
}

package learner

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// HeldBack is the part of the curriculum that a pupil has not been taught yet. A nil one holds nothing back.
type HeldBack struct {
	Topics []item.Topic `json:"topics"`
	// FromYear is the lowest year level that is held back, or 0 for all. Earlier years' skills have been taught.
	FromYear int `json:"from_year"`
}

// IncludesSkill reports whether skill is held back. A custom skill never is.
func (h *HeldBack) IncludesSkill(skill *item.Skill) bool {
	return h != nil && skill.Year >= h.FromYear && !skill.ID.IsCustom() && slices.Contains(h.Topics, skill.Topic)
}

// WithholdsSkill reports whether skill is kept from a pupil with l. A skill that is already secure is still reviewed.
func (h *HeldBack) WithholdsSkill(skill *item.Skill, l *LearnerState) bool {
	return h.IncludesSkill(skill) && !l.Skills.Get(skill.ID).IsSecure
}

package learner

import (
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// coverageRulesVersion is the first Task.RulesVersion under which a skill needs its parts to become secure.
const coverageRulesVersion = 1

// buildPartObservation relates q to the parts of skill.
func buildPartObservation(skill *item.Skill, q item.Question) (o bkt.PartObservation) {
	for _, part := range skill.ListPartsAtIssue(q) {
		o.Required = o.Required.With(part.Index)
		if part.Includes(q) {
			o.HasPart, o.Index, o.AnswerCount = true, part.Index, part.CountRequiredAnswers(q)
		}
	}
	o.IsGuessable = q.GuessProbability() > 0
	return o
}

// ListMissingParts returns the parts of skill that a pupil in state must still show. It is empty for a skill that is
// secure with coverage.
func ListMissingParts(skill *item.Skill, state bkt.SkillState) (missing []*item.Part) {
	if state.IsSecure && !state.LacksCoverage {
		return nil
	}
	for i := range skill.Parts {
		if part := &skill.Parts[i]; !state.Parts[part.Index].IsShown() {
			missing = append(missing, part)
		}
	}
	return missing
}

// FindFailedPart returns the part of skill that had the latest failure in state, or nil.
func FindFailedPart(skill *item.Skill, state bkt.SkillState) *item.Part {
	for i := range skill.Parts {
		if skill.Parts[i].Index+1 == int(state.FailedPartNumber) {
			return &skill.Parts[i]
		}
	}
	return nil
}

package progress

import (
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/attention"
	"foothold/mastery/bkt"
)

// maxNextStepCount limits a report to what a family is likely to do.
const maxNextStepCount = 3

// NextStep is a skill to work on, with the pupil's failed answers. Misconception is nil when none is likely.
type NextStep struct {
	Skill         *item.Skill
	Misconception *item.Misconception
	Answers       []DisclosedQuestion
}

// ListNextSteps lists the skills for a family to work on, most urgent first and each once.
func (s Summary) ListNextSteps() (steps []NextStep) {
	addStep := func(step NextStep) {
		if step.Skill != nil && !slices.ContainsFunc(steps, func(other NextStep) bool { return other.Skill == step.Skill }) {
			steps = append(steps, step)
		}
	}
	for _, stuck := range s.Stuck {
		addStep(NextStep{stuck.Skill, stuck.Misconception, stuck.Answers})
	}
	if len(s.LatestFailures) > 0 {
		addStep(NextStep{Skill: s.Domain.SkillGraph.Skill(s.LatestFailures[0].SkillID), Answers: s.LatestFailures})
	}
	assignment, _ := s.Reasons.Find(attention.FailingAssignment)
	for _, skill := range assignment.Skills {
		addStep(NextStep{Skill: skill})
	}
	for _, diagnosed := range s.Diagnosed {
		if len(diagnosed.Answers) > 0 {
			addStep(NextStep{s.Domain.SkillGraph.Skill(diagnosed.Answers[0].SkillID), diagnosed.Misconception, diagnosed.Answers})
		}
	}
	for _, skillMastery := range slices.Concat(s.ListByStatus(bkt.Shaky), s.ListByStatus(bkt.NearlyThere)) {
		addStep(NextStep{Skill: skillMastery.Skill})
	}
	return steps[:min(len(steps), maxNextStepCount)]
}

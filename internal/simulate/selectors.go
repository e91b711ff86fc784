package simulate

import (
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// selector runs one task. It returns the evidence, and whether the task made its skill secure.
type selector func() (evidence learner.Evidence, isNewlySecure bool)

// newFootholdSelector uses the production selector and status rule.
func newFootholdSelector(run *simulationRun) selector {
	return func() (learner.Evidence, bool) {
		evidence, effect := run.runSelectedTask()
		return evidence, effect != nil && effect.StatusAfter.IsMastered() && !effect.StatusBefore.IsMastered()
	}
}

// newFixedOrderSelector cycles through the skills of the pupil's year in teaching order, at random levels. After three
// consecutive correct answers a skill is secure and the next begins.
func newFixedOrderSelector(run *simulationRun) selector {
	skills, index, streak := run.listYearSkills(), 0, 0
	return func() (learner.Evidence, bool) {
		evidence := run.runQuestion(skills[index%len(skills)].GenerateQuestion(run.random, 1+run.random.IntN(item.MaxLevel)))
		if streak++; evidence.Outcome != learner.Correct {
			streak = 0
		}
		if streak < 3 {
			return evidence, false
		}
		index, streak = index+1, 0
		// A repeated skill already became secure in the first cycle.
		return evidence, index <= len(skills)
	}
}

// newOracleSelector reads the pupil's true state. It remediates their misconceptions first, and then teaches the skill
// of their year that is nearest to known, or its prerequisite if that is weak. It marks nothing secure.
func newOracleSelector(run *simulationRun) selector {
	skills, pupil := run.listYearSkills(), run.pupil
	return func() (learner.Evidence, bool) {
		var next *item.Skill
		computePriority := func(skill *item.Skill) float64 {
			return pupil.computeStrength(skill.ID, run.Now) + pupil.computeReadiness(skill, run.Now)
		}
		for _, skill := range skills {
			if index := slices.IndexFunc(skill.Misconceptions, pupil.hasMisconception); index >= 0 {
				if m := run.domain.SkillGraph.Misconception(skill.Misconceptions[index]); len(m.Examples) > 0 {
					remediation := &learner.RemediationTask{Misconception: m.ID, Example: m.Examples[0]}
					return run.runGivenTask(learner.Task{Question: item.Question{Skill: skill.ID}, Remediation: remediation}), false
				}
			}
			if !pupil.isKnown(skill, run.Now) && (next == nil || computePriority(skill) > computePriority(next)) {
				next = skill
			}
		}
		if next == nil {
			next = skills[0]
		}
		return run.runQuestion(run.findReadyPrerequisite(next).GenerateQuestion(run.random, 2)), false
	}
}

// findReadyPrerequisite follows weak prerequisites from skill until it finds a skill that has none.
func (run *simulationRun) findReadyPrerequisite(skill *item.Skill) *item.Skill {
	const minStrength = .6
	for _, prerequisite := range skill.Prerequisites {
		if run.pupil.computeStrength(prerequisite, run.Now) < minStrength {
			return run.findReadyPrerequisite(run.domain.SkillGraph.Skill(prerequisite))
		}
	}
	return skill
}

func (run *simulationRun) listYearSkills() []*item.Skill {
	return slices.DeleteFunc(slices.Clone(run.domain.SkillGraph.Skills()), func(skill *item.Skill) bool { return skill.Year != run.pupil.Year })
}

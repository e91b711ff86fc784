package selection

import (
	"fmt"
	"slices"

	"foothold/mastery/learner"
)

const (
	// A pupil is struggling while struggleFailureCount of their last struggleWindowSize scored answers are failures.
	struggleFailureCount, struggleWindowSize = 3, 4
	// maxStepBackStreak is how many consecutive tasks may be on the prerequisites of a picked skill.
	maxStepBackStreak = 4
	// sufficientProbability ends the search for an easy prerequisite, so that it is not always the most basic one.
	sufficientProbability = .85
)

// planStepBack selects a transitive prerequisite of dependent, or returns nil unless dependent is failing. A correct
// answer on dependent therefore ends the step back, so a correct streak is never interrupted. Nor does one follow a
// correct bare calculation, which shows that the calculation is not the obstacle.
func (s *selector) planStepBack(dependent *skillCandidate) *questionPlan {
	if !dependent.isFailing() || s.lastTask().Outcome == learner.BareCorrect {
		return nil
	}
	if s.isStruggling() {
		if easiest := s.findEasiestPrerequisite(dependent); easiest != nil {
			return &questionPlan{skill: easiest, dependent: dependent, purpose: learner.StepBack, level: 1,
				reason: fmt.Sprintf("The last few questions were too hard, so this is an easy one on a skill that “%s” builds on.", dependent.Name)}
		}
	}
	weakest := s.findWeakestPrerequisite(dependent)
	if weakest == nil {
		return nil
	}
	return &questionPlan{skill: weakest, dependent: dependent, purpose: learner.StepBack,
		reason: fmt.Sprintf("“%s” has been hard, so this steps back to a skill that it builds on.", dependent.Name)}
}

// findWeakestPrerequisite returns the weakest prerequisite of dependent that the pupil has not demonstrated, or nil. If
// that is failing too, it recurses.
func (s *selector) findWeakestPrerequisite(dependent *skillCandidate) (weakest *skillCandidate) {
	for _, id := range dependent.Prerequisites {
		prerequisite := s.findSkill(id)
		// An inferred probability is not enough: the latest two answers on the prerequisite must be correct too.
		isDemonstrated := prerequisite.state.IsSecure || prerequisite.knownProbability >= minEasyProbability && prerequisite.state.CorrectStreak() >= 2
		if !isDemonstrated && !prerequisite.isExcluded && (weakest == nil || prerequisite.knownProbability < weakest.knownProbability) {
			weakest = prerequisite
		}
	}
	if weakest == nil || !weakest.isFailing() {
		return weakest
	}
	if deeper := s.findWeakestPrerequisite(weakest); deeper != nil || weakest.isInCooldown {
		return deeper
	}
	return weakest
}

// findEasiestPrerequisite returns the latest transitive prerequisite of dependent, in teaching order, whose
// knownProbability is at least sufficientProbability; otherwise the one with the highest, or nil. It skips those whose
// latest answer was a failure.
func (s *selector) findEasiestPrerequisite(dependent *skillCandidate) (easiest *skillCandidate) {
	dependentIndex, _ := s.domain.SkillGraph.Index(dependent.ID)
	isReached := make([]bool, dependentIndex+1)
	isReached[dependentIndex] = true
	for i := dependentIndex; i >= 0 && (easiest == nil || easiest.knownProbability < sufficientProbability); i-- {
		if !isReached[i] {
			continue
		}
		for _, prerequisiteIndex := range s.domain.SkillGraph.PrerequisiteIndexes(i) {
			isReached[prerequisiteIndex] = true
		}
		candidate := &s.skills[i]
		if !candidate.isExcluded && candidate.state.FailureStreak() == 0 && (easiest == nil || candidate.knownProbability > easiest.knownProbability) {
			easiest = candidate
		}
	}
	return easiest
}

func (input SelectionInput) isStruggling() bool {
	correctCount, scoredCount := input.countRecentCorrect(struggleWindowSize)
	return scoredCount-correctCount >= struggleFailureCount
}

// isPickedSkillDue reports whether the next task must be on the picked skill: the first of a study session is, and
// the one after maxStepBackStreak others.
func (s *selector) isPickedSkillDue() bool {
	tasks := s.listSessionTasks()
	return !slices.ContainsFunc(tasks[max(0, len(tasks)-maxStepBackStreak):], func(past PastTask) bool { return past.Skill == s.picked.ID })
}

// isReturningFromStepBack reports whether p resumes picked or assigned work after a step back in this study session.
func (s *selector) isReturningFromStepBack(p *questionPlan) bool {
	last := s.lastTask()
	return s.CompletedCount > 0 && last.Purpose == learner.StepBack && last.Skill != p.skill.ID && p.skill.isFailing() &&
		(p.purpose == learner.Picked || p.purpose == learner.Assigned)
}

package selection

import (
	"fmt"
	"slices"

	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

func (s *selector) planPickedSkill() *questionPlan {
	if s.picked == nil {
		return nil
	}
	if stepBackPlan := s.planStepBack(s.picked); stepBackPlan != nil && !s.isPickedSkillDue() {
		return stepBackPlan
	}
	return &questionPlan{skill: s.picked, purpose: learner.Picked, reason: "They picked this skill."}
}

func (s *selector) planAssignedSkill() *questionPlan {
	var inCooldown *skillCandidate
	for _, id := range s.Assigned {
		candidate := s.findSkill(id)
		if candidate == nil || candidate.status == bkt.Secure && !s.IsAssignedUnfinished {
			continue
		}
		if stepBackPlan := s.planStepBack(candidate); stepBackPlan != nil && !s.isAssignedSkillDue(candidate) {
			return stepBackPlan
		}
		switch {
		case s.isAvailable(candidate) && candidate.state.IsSecure:
			return &questionPlan{skill: candidate, purpose: learner.Assigned, reason: "This skill was set for them and is already secure, so a few questions confirm it."}
		case s.isAvailable(candidate):
			return &questionPlan{skill: candidate, purpose: learner.Assigned, reason: "This skill was set for them, and is not secure yet."}
		case inCooldown == nil && !candidate.isExcluded && s.IsAssignedUnfinished:
			inCooldown = candidate
		}
	}
	return s.planAssignedSkillInCooldown(inCooldown)
}

// isAssignedSkillDue reports whether candidate is available, and none of the last maxStepBackStreak tasks was on it. Steps
// back count towards finishing, so they could otherwise finish it with too few answers to show that the pupil is stuck.
func (s *selector) isAssignedSkillDue(candidate *skillCandidate) bool {
	return s.IsAssignedUnfinished && s.isAvailable(candidate) &&
		!slices.ContainsFunc(s.Recent[max(0, len(s.Recent)-maxStepBackStreak):], func(past PastTask) bool { return past.Skill == candidate.ID })
}

// planAssignedSkillInCooldown keeps an assignment finishable while candidate, which may be nil, is in cooldown. It
// alternates the easiest questions on candidate with ones on its easiest prerequisite.
func (s *selector) planAssignedSkillInCooldown(candidate *skillCandidate) *questionPlan {
	if candidate == nil {
		return nil
	}
	if easiest := s.findEasiestPrerequisite(candidate); easiest != nil && s.findLastSkillTask().Skill == candidate.ID {
		return &questionPlan{skill: easiest, dependent: candidate, purpose: learner.StepBack, level: 1,
			reason: fmt.Sprintf("“%s” was set for them and has been hard, so this is an easy one on a skill that it builds on.", candidate.Name)}
	}
	return &questionPlan{skill: candidate, purpose: learner.Assigned, level: 1, reason: "This skill was set for them and has been hard, so this is one of its easiest questions."}
}

// planSimilarQuestion follows a worked solution with a question of the same template and level, but never twice in a
// row.
func (s *selector) planSimilarQuestion() *questionPlan {
	last := s.findLastSkillTask()
	candidate := s.findSkill(last.Skill)
	switch {
	case !last.IsSolutionShown, !s.isAvailable(candidate), last.Purpose == learner.Placement, last.Purpose == learner.Remediate, last.Purpose == learner.Similar:
		return nil
	case candidate == s.findTaughtSkill() && candidate.isFailing():
		return nil // the lesson has not helped, so it is time to step back
	}
	return &questionPlan{skill: candidate, purpose: learner.Similar, level: last.Level, itemTemplate: last.ItemTemplate,
		reason: "They were shown the working for the last question, so this is one like it to try alone."}
}

func (s *selector) planRecheck() *questionPlan {
	candidate := s.findBestSkill(func(candidate *skillCandidate) float64 {
		if !candidate.state.IsInRecheck() {
			return 0
		}
		return float64(candidate.state.LastAnsweredAt) + 1
	})
	if candidate == nil {
		return nil
	}
	return &questionPlan{skill: candidate, purpose: learner.Recheck, level: 2,
		reason: "They slipped on this secure skill, so this checks that it was only a slip."}
}

package selection

import (
	"slices"

	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

// minStuckReturnReadiness is the readiness below which a stuck skill waits for its prerequisites.
const minStuckReturnReadiness = .6

// planStuckReturn returns to a stuck skill once its cooldown is over, and stays while the answers are correct. Only answers
// can end the status, so a skill that has since been learnt would otherwise stay stuck. A study session starts one such return.
func (s *selector) planStuckReturn() *questionPlan {
	hasReturned := slices.ContainsFunc(s.skills, func(candidate skillCandidate) bool {
		return candidate.status == bkt.Stuck && candidate.sessionTaskCount > 0
	})
	candidate := s.findPracticeSkill(func(candidate *skillCandidate) float64 {
		if candidate.status != bkt.Stuck || candidate.state.MisconceptionPersists || candidate.readiness < minStuckReturnReadiness ||
			hasReturned && candidate.sessionTaskCount == 0 {
			return 0
		}
		return candidate.knownProbability
	})
	if candidate == nil {
		return nil
	}
	return &questionPlan{skill: candidate, purpose: learner.Practice, reason: s.formatPracticeReason(candidate)}
}

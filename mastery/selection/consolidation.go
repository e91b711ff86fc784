package selection

import (
	"fmt"
	"slices"
	"time"

	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

const (
	// A due refresher gets one task in refresherPeriod, and up to maxRefresherCount per study session as easier tasks.
	refresherPeriod, maxRefresherCount = 5, 3
	// minEasyProbability is the knownProbability from which a skill can serve as an easier task.
	minEasyProbability = .6
	// minDemand is the demand at which consolidation counts a skill that the pupil's year does not need.
	minDemand = .01
	// earlierYearWeight multiplies the score of an earlier year's skill that has given no trouble, so that few tasks go
	// to proving what is already known.
	earlierYearWeight = .2
	// A secure skill has its full score as an easier task after fullReviewDelay.
	fullReviewDelay = 48 * time.Hour
)

// isRefresherTurn reports whether a due refresher takes priority over other practice.
func (s *selector) isRefresherTurn() bool {
	count := s.countSessionTasks(learner.Refresher)
	return count <= s.CompletedCount/refresherPeriod || s.isBelowTargetSuccessRate() && count < maxRefresherCount
}

// planRefresher prefers skills that are long overdue, and those with recent failures, which are forgotten first.
func (s *selector) planRefresher() *questionPlan {
	candidate := s.findBestSkill(func(candidate *skillCandidate) float64 {
		if candidate.status != bkt.DueRefresher {
			return 0
		}
		return (24 + s.Now.Sub(candidate.state.DueAt()).Hours()) * float64(1+2*candidate.countRecentFailures())
	})
	if candidate == nil {
		return nil
	}
	return &questionPlan{skill: candidate, purpose: learner.Refresher,
		reason: fmt.Sprintf("They last practised this secure skill %d days ago, so it is due a refresher.", int(candidate.computeIdleDuration(s.Now).Hours()/24))}
}

// planConsolidation selects the most useful task that the pupil will probably answer correctly.
func (s *selector) planConsolidation() *questionPlan {
	candidate := s.findPracticeSkill(s.computeConsolidationScore)
	if candidate == nil {
		return nil
	}
	if !candidate.state.IsSecure {
		return &questionPlan{skill: candidate, purpose: learner.Practice, reason: "They probably know this skill, and a few right answers will show that it is secure."}
	}
	p := &questionPlan{skill: candidate, purpose: learner.Refresher, reason: "The last few questions were hard, so this is one on a skill that is secure."}
	if candidate.status != bkt.DueRefresher {
		p.level = 1
	}
	return p
}

// computeConsolidationScore prefers a skill that is nearly secure, and then a secure one that was hard to learn.
func (s *selector) computeConsolidationScore(candidate *skillCandidate) float64 {
	if candidate.knownProbability < minEasyProbability {
		return 0
	}
	score := min(max(candidate.demand, minDemand*s.computeYearWeight(candidate)), 1)
	if candidate.state.IsSecure {
		idleFraction := min(1, float64(candidate.computeIdleDuration(s.Now))/float64(fullReviewDelay))
		return score * (.1 + .4*float64(candidate.countRecentFailures())) * (.3 + .7*max(0, idleFraction))
	}
	if candidate.Year < s.gradeLevel.year && !candidate.hasRepeatedFailures() {
		score *= earlierYearWeight
	}
	return score * candidate.knownProbability * candidate.computeProgressWeight()
}

// planMaintenance applies when no skill is available to learn. It selects the least recently practised secure skill.
func (s *selector) planMaintenance() *questionPlan {
	candidate := s.findBestSkill(func(candidate *skillCandidate) float64 {
		if !candidate.state.IsSecure {
			return 0
		}
		return 1 + max(0, candidate.computeIdleDuration(s.Now).Minutes())
	})
	if candidate == nil {
		return nil
	}
	return &questionPlan{skill: candidate, purpose: learner.Refresher, reason: "There is nothing new for them today, so this keeps a secure skill fresh."}
}

// planFallback applies when every skill is in cooldown. It selects the built-in skill with the highest
// knownProbability.
func (s *selector) planFallback() *questionPlan {
	candidate := &s.skills[max(0, slices.IndexFunc(s.skills, func(other skillCandidate) bool { return !other.isHeldBack }))]
	for i := range s.skills {
		if other := &s.skills[i]; !other.ID.IsCustom() && !other.isExcluded && (candidate.ID.IsCustom() || other.knownProbability > candidate.knownProbability) {
			candidate = other
		}
	}
	return &questionPlan{skill: candidate, purpose: learner.Practice, reason: "Everything has been hard lately, and this is the skill nearest their reach."}
}

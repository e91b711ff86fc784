package selection

import (
	"cmp"
	"math"

	"foothold/mastery/bkt"
	"foothold/mastery/learner"
)

const (
	// For a pupil above the target success rate, the first newWorkTaskCount tasks of a study session are new work, and
	// the rest make skills secure.
	newWorkTaskCount = SessionLength / 2
	// maxSkillTaskCount is how many tasks of a study session a skill may have before practice selects another.
	maxSkillTaskCount = 6
	// inProgressWeight multiplies the score of an unlearnt skill that has a failure and a readiness of at least
	// minReadiness, so that few skills are half-learnt at a time.
	inProgressWeight, minReadiness = 8, .75
	// yearDistanceWeight multiplies the score of a skill to secure for each year from the pupil's, and testedOutWeight
	// that of one that is tested out.
	yearDistanceWeight, testedOutWeight = .3, .05
)

// planPractice prefers learning while the success rate is adequate, and consolidation otherwise.
func (s *selector) planPractice() *questionPlan {
	if s.isRefresherTurn() {
		if p := s.planRefresher(); p != nil {
			return p
		}
	}
	if p := s.planStuckReturn(); p != nil {
		return p
	}
	if s.isBelowTargetSuccessRate() {
		if p := s.planConsolidation(); p != nil {
			return p
		}
	}
	return s.applyFirstRule((*selector).planWithinShare, (*selector).planLearning, (*selector).planExtension, (*selector).planOwnYear,
		(*selector).planEarlierGap, (*selector).planLaterYear, (*selector).planEarlierYear)
}

// findPracticeSkill is findBestSkill for ordinary practice, which balances the strands. It skips a skill that has had maxSkillTaskCount tasks, one that
// awaits its lesson or its strand's placement, and a custom skill, because one teacher's must not reach the whole school.
func (s *selector) findPracticeSkill(computeScore func(*skillCandidate) float64) *skillCandidate {
	return s.findBestSkill(func(candidate *skillCandidate) float64 {
		score := computeScore(candidate)
		if score == 0 || candidate.sessionTaskCount >= maxSkillTaskCount || candidate.ID.IsCustom() || candidate.strand.needsPlacement || s.isAwaitingLesson(candidate) {
			return 0
		}
		return score * s.computeBalanceWeight(candidate)
	})
}

// planLearning selects a skill to learn from the pupil's year or its prerequisites, by demand and readiness.
func (s *selector) planLearning() *questionPlan {
	return s.planSkill(s.findPracticeSkill(func(candidate *skillCandidate) float64 {
		if candidate.demand == 0 || !s.isLearningCandidate(candidate) {
			return 0
		}
		score := candidate.demand * candidate.computeReadinessWeight()
		if candidate.countRecentFailures() > 0 && candidate.readiness >= minReadiness {
			score *= inProgressWeight
		}
		return score
	}))
}

// isLearningCandidate reports whether candidate may be unknown. Each skill of the pupil's year is tried once to find
// out. A pupil above the target success rate is not given an untried skill of an earlier year.
func (s *selector) isLearningCandidate(candidate *skillCandidate) bool {
	switch {
	case candidate.state.OpportunityCount > 0:
		return candidate.needsLearning()
	case candidate.Year == s.gradeLevel.year:
		return candidate.needsLearning() || !s.isAboveTargetSuccessRate() || s.CompletedCount < newWorkTaskCount
	}
	return candidate.needsLearning() && !s.isAboveTargetSuccessRate()
}

// computeReadinessWeight returns readiness to the eighth power: little is learnt while a prerequisite is weak.
func (candidate *skillCandidate) computeReadinessWeight() float64 {
	squared := candidate.readiness * candidate.readiness
	return squared * squared * squared * squared
}

// planExtension gives a pupil above the target success rate later-year work before their own year is all secure.
func (s *selector) planExtension() *questionPlan {
	if !s.isAboveTargetSuccessRate() || s.CompletedCount >= newWorkTaskCount {
		return nil
	}
	return s.planLaterYear()
}

func (s *selector) planOwnYear() *questionPlan {
	return s.planSecuring(func(candidate *skillCandidate) bool { return candidate.Year == s.gradeLevel.year })
}

// planEarlierGap selects a skill of an earlier year that the pupil has failed, or is unlikely to know.
func (s *selector) planEarlierGap() *questionPlan {
	return s.planSecuring(func(candidate *skillCandidate) bool {
		return candidate.Year < s.gradeLevel.year && (candidate.countRecentFailures() > 0 || candidate.needsLearning() && !s.isAboveTargetSuccessRate())
	})
}

// planLaterYear selects a skill of a later year, unless a refresher is due and the study session has room for it.
func (s *selector) planLaterYear() *questionPlan {
	p := s.planSecuring(func(candidate *skillCandidate) bool { return candidate.Year > s.gradeLevel.year })
	if p != nil && s.countSessionTasks(learner.Refresher) < maxRefresherCount {
		return cmp.Or(s.planRefresher(), p)
	}
	return p
}

func (s *selector) planEarlierYear() *questionPlan {
	return s.planSecuring(func(candidate *skillCandidate) bool { return candidate.Year < s.gradeLevel.year })
}

// planSecuring selects a skill that satisfies isIncluded and is not secure. It prefers one that is begun, ready, near
// the pupil's year and not tested out.
func (s *selector) planSecuring(isIncluded func(*skillCandidate) bool) *questionPlan {
	return s.planSkill(s.findPracticeSkill(func(candidate *skillCandidate) float64 {
		if candidate.state.IsSecure || !isIncluded(candidate) {
			return 0
		}
		score := candidate.computeReadinessWeight() * candidate.computeProgressWeight() * s.computeYearWeight(candidate)
		if candidate.isTestedOut() {
			score *= testedOutWeight
		}
		return score
	}))
}

// computeProgressWeight is from 1 to 17, and is higher the nearer the skill is to secure.
func (candidate *skillCandidate) computeProgressWeight() float64 {
	return float64(1 + min(candidate.state.OpportunityCount, 4) + 2*min(candidate.state.CorrectStreak(), 6))
}

func (s *selector) computeYearWeight(candidate *skillCandidate) float64 {
	return math.Pow(yearDistanceWeight, math.Abs(float64(candidate.Year-s.gradeLevel.year)))
}

// planSkill plans practice on candidate, or a step back if it is failing. It returns nil if candidate is nil.
func (s *selector) planSkill(candidate *skillCandidate) *questionPlan {
	if candidate == nil {
		return nil
	}
	if stepBackPlan := s.planStepBack(candidate); stepBackPlan != nil {
		return stepBackPlan
	}
	return &questionPlan{skill: candidate, purpose: learner.Practice, reason: s.formatPracticeReason(candidate)}
}

func (s *selector) formatPracticeReason(candidate *skillCandidate) string {
	switch {
	case candidate.status == bkt.Stuck && candidate.computeIdleDuration(s.Now) >= stuckCooldown:
		return "They were stuck on this skill, and are coming back to it after a break."
	case candidate.state.OpportunityCount > 0:
		return "They have begun this skill, and it is not secure yet."
	case candidate.Year > s.gradeLevel.year:
		return "They are doing well at their own year’s work, so this moves them up."
	case candidate.Year < s.gradeLevel.year && candidate.demand > 0:
		return "Their own year’s work builds on this skill, and they have not tried it yet."
	case len(candidate.Prerequisites) > 0 && candidate.readiness >= likelyKnownThreshold:
		return "This skill is new, and they seem ready for it from the skills that it builds on."
	default:
		return "This is the next new skill at about their level."
	}
}

package selection

import "foothold/mastery/bkt"

const (
	// likelyKnownThreshold separates skills to learn from skills to consolidate.
	likelyKnownThreshold = .8
	// Each answer multiplies the odds of knowing a skill by one of these, until it has bkt.MinOpportunityCount answers.
	correctLikelihoodRatio, incorrectLikelihoodRatio = 5, .15
	// From then on a moving average of its outcomes applies, which starts from the prior within these bounds.
	minInitialAverage, maxInitialAverage = .3, .85
	// outcomeSmoothing is the weight of the latest outcome in that average.
	outcomeSmoothing = .16
	// impliedDiscount multiplies the evidence from a success at each step down the prerequisite graph.
	impliedDiscount = .9
	// demandDiscount multiplies the demand of an unlearnt skill at each step down the prerequisite graph.
	demandDiscount = .28
)

// inferSkillStates sets maxCorrectYear, and prior, knownProbability, impliedProbability, readiness and demand on every candidate.
func (s *selector) inferSkillStates() {
	var yearPrior float64
	for i := range s.skills {
		candidate := &s.skills[i]
		if i == 0 || candidate.Year != s.skills[i-1].Year || candidate.Strand != s.skills[i-1].Strand {
			yearPrior = s.gradeLevel.computeSkillPrior(candidate.Skill)
		}
		candidate.prior = yearPrior * (.4 + .6*s.computeReadiness(i))
		candidate.knownProbability = candidate.computePosterior(candidate.prior)
		if candidate.state.CorrectStreak() > 0 {
			s.maxCorrectYear = max(s.maxCorrectYear, candidate.Year)
		}
	}
	for i := len(s.skills) - 1; i >= 0; i-- {
		s.propagateToPrerequisites(i)
	}
	for i := range s.skills {
		s.skills[i].readiness = s.computeReadiness(i)
	}
}

// propagateToPrerequisites passes the success or the demand of the skill at index to its prerequisites. Its dependents
// must have been propagated first. A failure on the skill overrides what they imply.
func (s *selector) propagateToPrerequisites(index int) {
	candidate := &s.skills[index]
	var evidence, demand float64
	if candidate.countRecentFailures() == 0 {
		evidence = candidate.impliedProbability
		candidate.knownProbability = max(candidate.knownProbability, evidence)
	}
	if candidate.state.CorrectStreak() > 0 {
		evidence = candidate.knownProbability
	}
	if candidate.Year == s.gradeLevel.year && !candidate.ID.IsCustom() {
		candidate.demand++
	}
	if candidate.needsLearning() {
		demand = candidate.demand
	}
	for _, prerequisiteIndex := range s.domain.SkillGraph.PrerequisiteIndexes(index) {
		prerequisite := &s.skills[prerequisiteIndex]
		prerequisite.impliedProbability = max(prerequisite.impliedProbability, impliedDiscount*evidence)
		prerequisite.demand += demandDiscount * demand
	}
}

func (s *selector) computeReadiness(index int) float64 {
	weakest := 1.0
	for _, prerequisiteIndex := range s.domain.SkillGraph.PrerequisiteIndexes(index) {
		weakest = min(weakest, s.skills[prerequisiteIndex].knownProbability)
	}
	return weakest
}

// computePosterior returns the probability that the skill is known, given prior and the pupil's answers on it.
func (candidate *skillCandidate) computePosterior(prior float64) float64 {
	switch state := candidate.state; {
	case state.IsSecure:
		return 1
	case state.OpportunityCount >= bkt.MinOpportunityCount && candidate.hasRepeatedFailures():
		// The BKT estimate passes 0.9 after three easy correct answers, too soon to raise the level or to move on.
		return candidate.computeOutcomeAverage(prior)
	case state.OpportunityCount >= bkt.MinOpportunityCount:
		return max(state.KnownProbability, candidate.computeOutcomeAverage(prior))
	}
	odds := prior / (1 - prior)
	for recency := candidate.state.OpportunityCount; recency > 0; recency-- {
		if candidate.wasCorrect(recency) {
			odds *= correctLikelihoodRatio
		} else {
			odds *= incorrectLikelihoodRatio
		}
	}
	return odds / (1 + odds)
}

// computeOutcomeAverage returns an exponential moving average of the skill's recent outcomes, starting from prior.
func (candidate *skillCandidate) computeOutcomeAverage(prior float64) float64 {
	average := min(max(prior, minInitialAverage), maxInitialAverage)
	for recency := min(candidate.state.OpportunityCount, bkt.MaxRecentOutcomes); recency > 0; recency-- {
		average *= 1 - outcomeSmoothing
		if candidate.wasCorrect(recency) {
			average += outcomeSmoothing
		}
	}
	return average
}

func (candidate *skillCandidate) needsLearning() bool {
	return candidate.knownProbability < likelyKnownThreshold
}

// isTestedOut reports whether success on its dependents stands in for the skill, on which the pupil has at most one
// answer and no failure.
func (candidate *skillCandidate) isTestedOut() bool {
	return candidate.impliedProbability >= likelyKnownThreshold && candidate.state.OpportunityCount <= 1 && candidate.countRecentFailures() == 0
}

package selection

import (
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
)

const (
	// maxProbeCount limits the probes in a study session, so that they do not displace practice. On a picked skill they are
	// practice, so there it applies only to a misconception that one answer has matched.
	maxProbeCount = 4
	// A misconception that minCooldownProbeMatchCount answers have matched is probed even on a skill in cooldown, since
	// its remediation may unblock the skill, until the failure streak reaches maxProbedFailureStreak.
	minCooldownProbeMatchCount, maxProbedFailureStreak = 3, 7
)

// planProbe tests a likely misconception during a correct streak, or else a suspected one, or else one that a likely misconception may be masking.
func (s *selector) planProbe() *questionPlan {
	hasReachedLimit := s.countSessionTasks(learner.Probe) >= maxProbeCount
	if s.picked == nil && (hasReachedLimit || len(s.Assigned) == 0 && s.findScaleToPlace() != nil) {
		return nil
	}
	if p := s.planStreakProbe(); p != nil {
		return p
	}
	if p := s.planSuspectedProbe(hasReachedLimit); p != nil {
		return p
	}
	return s.planMaskedProbe()
}

// planStreakProbe retests a likely misconception during a correct streak on its skill. Otherwise questions that cannot
// detect it could complete the streak that makes the skill secure.
func (s *selector) planStreakProbe() *questionPlan {
	for _, finding := range s.findings {
		if !finding.IsLikely {
			continue
		}
		if candidate := s.findSkillToProbe(finding.ID); s.isAvailable(candidate) && candidate.state.CorrectStreak() >= bkt.SecureStreakLength/2 {
			return &questionPlan{skill: candidate, purpose: learner.Probe, targetMisconception: finding.ID,
				reason: "They have had a run of right answers, so this checks whether an earlier mix-up has gone."}
		}
	}
	return nil
}

// planSuspectedProbe tests the most probable suspected misconception. Its reason does not name it, because one answer is
// too little evidence to report.
func (s *selector) planSuspectedProbe(hasReachedLimit bool) *questionPlan {
	for _, finding := range s.findings {
		if finding.IsLikely || hasReachedLimit && finding.MatchedQuestionCount == 1 {
			continue
		}
		candidate := s.findSkillToProbe(finding.ID)
		if s.picked == nil && candidate != nil && s.isProbeUnproductive(candidate, finding) {
			continue
		}
		ignoresCooldown := candidate != nil && finding.MatchedQuestionCount >= minCooldownProbeMatchCount &&
			candidate.state.FailureStreak() < maxProbedFailureStreak
		if ignoresCooldown || s.isAvailable(candidate) {
			return &questionPlan{skill: candidate, purpose: learner.Probe, targetMisconception: finding.ID, maximizesInformation: true,
				reason: "An earlier answer could have been a slip or a mix-up, and this question best tells them apart."}
		}
	}
	return nil
}

// isProbeUnproductive reports whether the failures on candidate are better explained by its not having been learnt: it is
// unassigned work of a later year, or only one of them has matched finding.
func (s *selector) isProbeUnproductive(candidate *skillCandidate, finding diagnosis.Finding) bool {
	isUntaught := candidate.Year > s.gradeLevel.year && !slices.Contains(s.Assigned, candidate.ID)
	return candidate.hasRepeatedFailures() && (isUntaught || finding.MatchedQuestionCount == 1 && candidate.knownProbability < .5)
}

// planMaskedProbe tests another misconception of a skill that has a likely one. The likely one keeps the skill from
// becoming nearly secure, which is when the others are usually tested.
func (s *selector) planMaskedProbe() *questionPlan {
	for _, finding := range s.findings {
		if !finding.IsLikely {
			continue
		}
		if candidate := s.findSkillToProbe(finding.ID); s.isAvailable(candidate) {
			if untested := s.learner.Beliefs.ListUntestedMisconceptions(candidate.Skill); len(untested) > 0 {
				return &questionPlan{skill: candidate, purpose: learner.Probe, targetMisconception: untested[0], maximizesInformation: true,
					reason: "One mix-up on this skill can hide another, so this question checks for a second."}
			}
		}
	}
	return nil
}

// targetUnresolvedMisconceptions makes p diagnostic if only unresolved misconceptions keep its skill from being secure.
func (s *selector) targetUnresolvedMisconceptions(p *questionPlan) {
	candidate := p.skill
	if p.targetMisconception != "" || candidate.state.IsSecure || candidate.state.KnownProbability < bkt.SecureThreshold || candidate.state.CorrectStreak() == 0 {
		return
	}
	if len(s.domain.Network.ListUnresolvedMisconceptions(&s.learner.Beliefs, candidate.Skill, s.Now)) > 0 {
		p.maximizesInformation, p.reason = true, "This skill is nearly secure, so this question checks for a common mix-up first."
	}
}

// listProbedMisconceptions returns the misconceptions whose probe sources a question at level should come from. A source
// has its own level, so an easy question comes from none unless it has a target.
func (s *selector) listProbedMisconceptions(criteria questionCriteria, level int) []item.MisconceptionID {
	switch {
	case criteria.targetMisconception != "":
		probed := []item.MisconceptionID{criteria.targetMisconception}
		// Another suspected misconception may explain the same answers, and only its own questions can rule it out.
		for _, finding := range s.findings {
			if criteria.maximizesInformation && !finding.IsLikely && finding.ID != probed[0] && slices.Contains(criteria.skill.Misconceptions, finding.ID) {
				return append(probed, finding.ID)
			}
		}
		return probed
	case criteria.itemTemplate == "" && (criteria.maximizesInformation || level > 1 && len(criteria.unresolvedMisconceptions) > 0):
		return s.learner.Beliefs.ListUntestedMisconceptions(criteria.skill.Skill)
	}
	return nil
}

// usesProbeSource reports whether sample number sampleIndex comes from a probe source, and not from target. The later
// samples never do, for a source whose few questions have all been asked lately. Missing parts come first, but share the
// samples once the pupil has failed them all, since those may never be shown.
func (criteria questionCriteria) usesProbeSource(target partTarget, sampleIndex int) bool {
	if len(criteria.probed) == 0 || sampleIndex >= maxSampleCount/2 {
		return false
	}
	return len(target.parts) == 0 ||
		sampleIndex > 0 && !target.isRequired && !criteria.skill.state.IsInRecheck() && criteria.skill.state.Parts[target.parts[0].Index].LatestOutcome == bkt.PartFailed
}

// testsTarget reports whether q can detect a probed misconception. For a probe, a choice whose key the target gives counts too.
func (criteria questionCriteria) testsTarget(q item.Question) bool {
	return slices.ContainsFunc(criteria.probed, func(id item.MisconceptionID) bool { return learner.CanDetect(q, id) }) ||
		criteria.maximizesInformation && !q.Body.Traits().IsFreeText && slices.Contains(q.UndetectedMisconceptions, criteria.targetMisconception)
}

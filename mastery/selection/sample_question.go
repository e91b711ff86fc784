package selection

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

const (
	// Generating questions dominates the cost of selection. Sampling stops at the first question with zero cost, at
	// minSampleCount if one is suitable, and otherwise at maxSampleCount.
	minSampleCount, maxSampleCount = 4, 16
	// probeSampleCount replaces minSampleCount when questions are compared by expected evidence.
	probeSampleCount = 4
)

// The terms of a question's cost. One that costs unsuitableCost or more is used only if no sample costs less.
const (
	unsuitableCost              = 10
	repeatCost                  = 100
	targetMismatchCost          = 2 * unsuitableCost
	templateMismatchCost        = unsuitableCost
	unresolvedMisconceptionCost = 1
	guessCost                   = 2
	sameTemplateCost            = .1
	rewardPerNat                = 10
)

// questionCriteria defines the cost of a sampled question.
type questionCriteria struct {
	*questionPlan
	// unresolvedMisconceptions must be ruled out before the skill can be secure.
	unresolvedMisconceptions []item.MisconceptionID
	// probed are the misconceptions whose probe sources are sampled, in turn.
	probed []item.MisconceptionID
	// penalizesGuessing prefers a typed answer, or else many options.
	penalizesGuessing bool
	// previousTemplate is the item template of the last question, if it was on this skill.
	previousTemplate string
}

// sampleQuestion returns the sampled question with the lowest cost for p, and whether this study session has already
// had it.
func (s *selector) sampleQuestion(p *questionPlan) (best item.Question, isRepeated bool) {
	criteria, level := s.buildCriteria(p), p.level
	if level == 0 {
		level = s.selectLevel(p.skill)
	}
	targetSampleCount := minSampleCount
	if p.maximizesInformation {
		targetSampleCount = probeSampleCount
	}
	target := s.selectParts(p)
	criteria.probed = s.listProbedMisconceptions(criteria, level)
	minCost, hasSuitable := math.Inf(1), false
	for sampleCount := 0; sampleCount < maxSampleCount && (sampleCount < targetSampleCount || !hasSuitable); sampleCount++ {
		// Some levels have few questions, or none that detects the target misconception, so cycle through the others.
		if sampleCount >= maxSampleCount/2 {
			level = level%item.MaxLevel + 1
		}
		var q item.Question
		switch {
		case !criteria.usesProbeSource(target, sampleCount):
			if q = s.generateQuestion(p, target, level, sampleCount); sampleCount == 0 {
				q = p.skill.ResampleToDetect(s.random, q, criteria.probed)
			}
		case sampleCount == probeSampleCount-1 && p.purpose == learner.Probe && best.GuessProbability() > 0:
			// A question on which the rule gives the key may best tell it from guessing.
			q = p.skill.GenerateTemplateQuestion(s.random, best.ItemTemplate, best.Level)
		default:
			q = p.skill.GenerateProbeQuestion(s.random, criteria.probed[sampleCount%len(criteria.probed)], level)
		}
		cost, recency := criteria.computeCost(q), s.findRecency(q)
		if recency > 0 {
			cost += repeatCost * float64(1+len(s.Recent)-recency)
		}
		if s.LessonCount > 0 && s.learner.SelectionState.Lessons.FollowUp.IsExample(q) {
			cost += repeatCost
		}
		hasSuitable = hasSuitable || cost < unsuitableCost
		if p.maximizesInformation && cost < unsuitableCost {
			cost -= rewardPerNat * s.domain.Network.ComputeExpectedEvidence(&s.learner.Beliefs, q)
		} else if cost == 0 {
			return q, false
		} else if cost == minCost && cost < unsuitableCost && len(target.parts) > 0 {
			break // the samples share a part, so more of them would probably cost the same too
		}
		if cost < minCost {
			best, minCost, isRepeated = q, cost, recency > 0 && recency <= s.CompletedCount
		}
	}
	return best, isRepeated
}

func (s *selector) buildCriteria(p *questionPlan) questionCriteria {
	candidate := p.skill
	criteria := questionCriteria{questionPlan: p, penalizesGuessing: p.purpose == learner.Placement || p.purpose == learner.Recheck}
	if last := s.lastTask(); last.Skill == candidate.ID && p.itemTemplate == "" {
		criteria.previousTemplate = last.ItemTemplate
	}
	if !candidate.state.IsSecure && p.purpose != learner.Placement && candidate.knownProbability >= .5 {
		criteria.unresolvedMisconceptions = s.domain.Network.ListUnresolvedMisconceptions(&s.learner.Beliefs, candidate.Skill, s.Now)
		criteria.penalizesGuessing = candidate.state.CorrectStreak() == 0 || candidate.state.StreakGuessProbability > 0
	} else if candidate.state.IsSecure && p.purpose == learner.Picked {
		// A correct streak can make a skill secure before every misconception has been tested.
		criteria.unresolvedMisconceptions = s.learner.Beliefs.ListUntestedMisconceptions(candidate.Skill)
	}
	return criteria
}

func (criteria questionCriteria) computeCost(q item.Question) (cost float64) {
	if criteria.targetMisconception != "" && !criteria.testsTarget(q) {
		cost += targetMismatchCost
	}
	if criteria.itemTemplate != "" && q.ItemTemplate != criteria.itemTemplate {
		cost += templateMismatchCost
	}
	for _, id := range criteria.unresolvedMisconceptions {
		if !learner.CanDetect(q, id) {
			cost += unresolvedMisconceptionCost
		}
	}
	if criteria.penalizesGuessing {
		cost += guessCost * q.GuessProbability()
	}
	if criteria.previousTemplate != "" && q.ItemTemplate == criteria.previousTemplate {
		cost += sameTemplateCost
	}
	return cost
}

// findRecency returns how many tasks ago the pupil had q, or 0 if q is not in Recent.
func (s *selector) findRecency(q item.Question) int {
	textHash := learner.HashText(q.Body.Text())
	for i, past := range slices.Backward(s.Recent) {
		if past.TextHash == textHash {
			return len(s.Recent) - i
		}
	}
	return 0
}

// selectLevel returns 1 while the skill is being learnt or the success rate is below its target, MaxLevel for a correct
// streak above the target, and otherwise 2. Without a failure a lower probability suffices for level 2, which tests the skill better.
func (s *selector) selectLevel(candidate *skillCandidate) int {
	const minStreakForMaxLevel, minUnfailedProbability = 3, .4
	isFailed := candidate.countRecentFailures() > 0
	switch {
	case candidate.knownProbability < minUnfailedProbability, isFailed && candidate.knownProbability < minCoverageProbability,
		s.isBelowTargetSuccessRate():
		return 1
	case candidate.state.CorrectStreak() >= minStreakForMaxLevel && s.isAboveTargetSuccessRate():
		return item.MaxLevel
	}
	return 2
}

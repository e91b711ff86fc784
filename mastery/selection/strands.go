package selection

import (
	"foothold/mastery/workinglevel"
)

const (
	// shareSmoothing is added to a strand's target and recent shares before their ratio is taken.
	shareSmoothing = .02
	// minBalanceWeight is the lowest strandState.balanceWeight, so that a strand with much recent work can still supply
	// a prerequisite that other skills wait on.
	minBalanceWeight = .03
	// A strand is over its share once the ratio of its target share to its recent one is below overShareRatio.
	overShareRatio = .95
)

// strandState is what selection knows about one strand. Custom skills share one with no scale.
type strandState struct {
	scale *workinglevel.Scale
	// needsPlacement keeps the strand out of ordinary practice.
	needsPlacement bool
	// balanceWeight is 1 for the strand that is furthest below its share of recent answers, and less for the others.
	balanceWeight float64
	// isOverShare makes the strand wait while the pupil's year has work in another.
	isOverShare bool
}

// buildStrandStates returns a state for each of the domain's scales, and then one for custom skills. A strand's target
// share of the answers is its share of the skills in the pupil's year.
func (s *selector) buildStrandStates() []strandState {
	scales, yearSkillCount := s.domain.Scales, 0
	for _, scale := range scales {
		yearSkillCount += scale.CountYearSkills(s.gradeLevel.year)
	}
	strands, maxWeight := make([]strandState, len(scales), len(scales)+1), 0.0
	for index, scale := range scales {
		targetShare := float64(scale.CountYearSkills(s.gradeLevel.year)) / float64(max(1, yearSkillCount))
		ratio := (targetShare + shareSmoothing) / (s.learner.SelectionState.Strands.ComputeRecentShare(scale.Strand) + shareSmoothing)
		strands[index] = strandState{scale: scale, needsPlacement: s.needsPlacement(scale), balanceWeight: ratio * ratio, isOverShare: ratio < overShareRatio}
		if !strands[index].needsPlacement {
			maxWeight = max(maxWeight, ratio*ratio)
		}
	}
	for index := range strands {
		strands[index].balanceWeight = min(max(strands[index].balanceWeight/maxWeight, minBalanceWeight), 1)
	}
	return append(strands, strandState{balanceWeight: 1})
}

// computeBalanceWeight returns the factor by which balancing the strands lowers the score of candidate. It decides which
// skill to take up, and does not interrupt one that this study session has begun.
func (s *selector) computeBalanceWeight(candidate *skillCandidate) float64 {
	switch {
	case candidate.sessionTaskCount > 0:
		return 1
	case s.skipsOverShare && candidate.strand.isOverShare:
		return 0
	}
	return candidate.strand.balanceWeight
}

// planWithinShare selects work for the pupil's year in the strands that are not over their share. Without it, a strand
// with much to learn would keep out one whose skills only need securing.
func (s *selector) planWithinShare() *questionPlan {
	s.skipsOverShare = true
	defer func() { s.skipsOverShare = false }()
	return s.applyFirstRule((*selector).planLearning, (*selector).planExtension, (*selector).planOwnYear)
}

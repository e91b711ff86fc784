package selection

import "foothold/mastery/learner"

// Practice aims for 70% to 85% of first attempts to be correct. The lower limits trigger easier tasks, and are under that
// range because the last stage of learning each skill raises the mean.
const (
	// minSuccessRate and maxSuccessRate apply to a moving average, in which the latest answer has the weight
	// successRateSmoothing.
	minSuccessRate, maxSuccessRate, successRateSmoothing = .62, .85, .1
	// minWindowSuccessRate applies to all of Recent. minStalledSuccessRate replaces it while minStalledSkillCount skills
	// are in cooldown, since little learning is then raising the mean.
	minWindowSuccessRate, minStalledSuccessRate, minStalledSkillCount = .66, .7, 2
)

// isBelowTargetSuccessRate reports whether the pupil needs easier tasks.
func (s *selector) isBelowTargetSuccessRate() bool {
	minRate := minWindowSuccessRate
	if s.cooldownSkillCount >= minStalledSkillCount {
		minRate = minStalledSuccessRate
	}
	correctCount, scoredCount := s.countRecentCorrect(RecentTaskCount)
	return s.successRate < minSuccessRate || float64(correctCount) < minRate*float64(scoredCount)
}

// isAboveTargetSuccessRate reports whether the pupil needs harder tasks.
func (s *selector) isAboveTargetSuccessRate() bool { return s.successRate > maxSuccessRate }

// computeSuccessRate returns an exponential moving average of first attempts, which starts in the middle of the target
// range.
func computeSuccessRate(recent []PastTask) float64 {
	successRate := .775
	for _, past := range recent {
		if past.isScoredPractice() {
			successRate *= 1 - successRateSmoothing
			if past.Outcome == learner.Correct {
				successRate += successRateSmoothing
			}
		}
	}
	return successRate
}

// countRecentCorrect counts the correct answers among the last windowSize scored tasks of Recent, outside assessments.
// scoredCount is less than windowSize if there are fewer such tasks.
func (input SelectionInput) countRecentCorrect(windowSize int) (correctCount, scoredCount int) {
	for i := len(input.Recent) - 1; i >= 0 && scoredCount < windowSize; i-- {
		if past := &input.Recent[i]; past.isScoredPractice() {
			scoredCount++
			if past.Outcome == learner.Correct {
				correctCount++
			}
		}
	}
	return correctCount, scoredCount
}

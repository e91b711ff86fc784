package attention

import (
	"gonum.org/v1/gonum/stat/combin"

	"foothold/mastery/learner"
)

const (
	// minBareCorrectCount is how many bare calculations must be correct, and minBareCorrectRate what fraction of them.
	minBareCorrectCount, minBareCorrectRate = 4, .7
	// maxChanceProbability is the significance level of the difference from the word problems.
	maxChanceProbability = .015
)

// findWordingObstacle returns WordingObstacle if the pupil does significantly better on bare calculations than on word
// problems. The comparison matters: any pupil often gets a calculation right just after missing one like it.
func findWordingObstacle(w learner.WordProblems) (reason Reason, isFound bool) {
	bare := w.BareCalculations
	bareCorrectCount, storyCorrectCount := bare.AnswerCount-bare.FailureCount(), w.StoryCount-w.StoryFailureCount()
	if bareCorrectCount < minBareCorrectCount || float64(bareCorrectCount) < minBareCorrectRate*float64(bare.AnswerCount) {
		return Reason{}, false
	}
	reason = Reason{Kind: WordingObstacle, FailureCount: w.StoryFailureCount(), AnswerCount: w.StoryCount, BareCalculations: bare}
	return reason, computeFisherProbability(bareCorrectCount, bare.AnswerCount, storyCorrectCount, w.StoryCount) <= maxChanceProbability
}

// computeFisherProbability is the one-sided Fisher exact test: the probability of at least firstSuccessCount successes
// in the first sample, given the total, if both samples have the same success rate.
func computeFisherProbability(firstSuccessCount, firstSize, secondSuccessCount, secondSize int) (probability float64) {
	successCount := firstSuccessCount + secondSuccessCount
	for count := firstSuccessCount; count <= min(firstSize, successCount); count++ {
		probability += float64(combin.Binomial(firstSize, count)) * float64(combin.Binomial(secondSize, successCount-count))
	}
	return probability / float64(combin.Binomial(firstSize+secondSize, successCount))
}

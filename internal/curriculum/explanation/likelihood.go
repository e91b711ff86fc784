package explanation

import (
	"math"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
)

// The probabilities of each way of writing a result.
const (
	sameFormLikelihood         = .7
	simplifiedLikelihood       = .25
	partlySimplifiedLikelihood = .05
	convertedLikelihood        = .05
	otherFormLikelihood        = .002
)

// The null hypothesis is that an incorrect answer is unrelated to the question.
const (
	unrelatedProbability = .2
	// shapeProbability is the probability that an unrelated answer has a given shape, such as two digits over one.
	shapeProbability = .25
)

// computeFormLikelihood returns the probability that a pupil who reaches result writes it as written.
func computeFormLikelihood(result buggyrules.Number, written writtenAnswer) float64 {
	n := written.number
	if !result.HasSameValue(n) {
		return 0
	}
	_, resultDenominator := result.Terms()
	_, denominator := n.Terms()
	switch {
	case written.isQuotient:
		if result.Notation() == answer.QuotientNotation {
			return sameFormLikelihood
		}
		return otherFormLikelihood
	case denominator == resultDenominator && (n.Notation() == result.Notation() || denominator == 1):
		return sameFormLikelihood
	case denominator == 1, isPositional(n) && isPositional(result):
		return simplifiedLikelihood
	case isFraction(n) != isFraction(result):
		if isFraction(n) && !isLowestTerms(n) {
			return otherFormLikelihood
		}
		return convertedLikelihood
	case denominator == resultDenominator, isLowestTerms(n):
		return simplifiedLikelihood
	case resultDenominator%denominator == 0:
		return partlySimplifiedLikelihood
	default:
		return otherFormLikelihood
	}
}

// getMinPosteriorOdds returns the odds against the null hypothesis that the explanations of written need together. They
// set the rate at which random answers are explained. They are higher for a short answer, since single rules alone
// already give several in a hundred of those.
func getMinPosteriorOdds(written writtenAnswer) float64 {
	const maxShortDigitCount, shortOdds, longOdds = 2, 16, 4
	if written.digitCount <= maxShortDigitCount {
		return shortOdds
	}
	return longOdds
}

// computeUnrelatedProbability returns the probability that an incorrect answer is unrelated to the question and is
// written. Each digit is taken as random.
func computeUnrelatedProbability(written writtenAnswer) float64 {
	return unrelatedProbability * shapeProbability * math.Pow10(-written.digitCount)
}

package chance

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// exaggerateWord is the rule of LikelyMeansCertain.
func exaggerateWord(word chanceWord) chanceWord {
	switch word {
	case likely:
		return certain
	case unlikely:
		return impossible
	default:
		return word
	}
}

// computeEqualShare is the rule of EqualShares: every different outcome gets the same probability.
func computeEqualShare(t trial) probability {
	return probability{len(t.outcomes), len(listDistinct(t.device.Outcomes))}
}

// equalShareOfTwo is what EqualShares gives to an event that either happens or does not.
var equalShareOfTwo = probability{1, 2}

// findMostFavourable is the rule of IgnoresTotal. It returns an index into probabilities.
func findMostFavourable(probabilities []probability) int {
	return slices.Index(probabilities, slices.MaxFunc(probabilities, func(a, b probability) int { return a.favourable - b.favourable }))
}

// ignoreSectorSizes is the rule of CountsSectors: it returns spinner as if its sectors were equal.
func ignoreSectorSizes(spinner diagram.ChanceDevice) diagram.ChanceDevice {
	return spinner.WithSizes()
}

// findDueOutcome is the rule of ResultIsDue: it returns the one of two outcomes that has not just happened.
func findDueOutcome(outcomes []string, recent string) string {
	return outcomes[1-slices.Index(outcomes, recent)]
}

// trustShortTrial is the rule of TrustsShortTrial: the relative frequency so far is the probability.
func trustShortTrial(observed probability) probability { return observed }

// computeExactResult is the rule of ExpectsExactResults: the frequency is always the expected one.
func computeExactResult(p probability, trialCount int) int { return p.computeExpected(trialCount) }

// countBeforeRemoval is the rule of IgnoresRemoval: bag is counted as it was at the start.
func countBeforeRemoval(bag diagram.ChanceDevice, colour string) int { return bag.CountParts(colour) }

// computeOdds is the rule of ComparesWithFailures.
func computeOdds(p probability) probability { return probability{p.favourable, p.total - p.favourable} }

// formatCountAsProbability is the rule of GivesCount.
func formatCountAsProbability(p probability) string { return generator.FormatWholeNumber(p.favourable) }

// useFaceValue is the rule of UsesFaceValue.
func useFaceValue(event numberEvent, total int) probability { return probability{event.operand, total} }

// isAcceptedWithoutLimit is the rule of NoUpperLimit: only a negative number cannot be a probability.
func isAcceptedWithoutLimit(percentage int) bool { return percentage >= 0 }

// skipSubtraction is the rule of SkipsComplement: it answers with the probability of the event itself.
func skipSubtraction(event probability) probability { return event }

// reverseComparison is the rule of OppositeAsComplement: it swaps greater and less, and keeps the bound as it is.
func reverseComparison(event numberEvent) numberEvent {
	switch isBoundIncluded, isUpward := event.includes(event.operand), event.includes(event.operand+1); {
	case isBoundIncluded && isUpward:
		return newAtMostEvent(event.operand)
	case isBoundIncluded:
		return newAtLeastEvent(event.operand)
	case isUpward:
		return newLessEvent(event.operand)
	}
	return newGreaterEvent(event.operand)
}

// mergeOrders is the rule of MergesOrders: paths that differ only in order count once.
func mergeOrders(paths [][]string, includes func([]string) bool) probability {
	return computePathProbability(slices.DeleteFunc(slices.Clone(paths), func(path []string) bool { return !slices.IsSorted(path) }), includes)
}

// addStepProbabilities is the rule of AddsForBoth, for one outcome from each of two steps.
func addStepProbabilities(firstCount, secondCount int) probability {
	return probability{firstCount + secondCount, firstCount * secondCount}.simplify()
}

// selectMoreMixed is the rule of PrefersMixedRuns: it returns the sequence that changes letter more often.
func selectMoreMixed(first, second string) string {
	countChanges := func(sequence string) int { return strings.Count(sequence, "HT") + strings.Count(sequence, "TH") }
	if countChanges(second) > countChanges(first) {
		return second
	}
	return first
}

// omitOverlap is the rule of OmitsOverlap.
func omitOverlap(regions []diagram.VennRegion) []diagram.VennRegion {
	return slices.DeleteFunc(slices.Clone(regions), func(region diagram.VennRegion) bool { return region == diagram.BothRegion })
}

// addBothSets is the rule of CountsOverlapTwice, for the number in at least one set.
func addBothSets(s survey) int { return s.countSet(0) + s.countSet(1) }

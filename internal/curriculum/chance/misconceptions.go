package chance

import (
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// Misconceptions about chance.
const (
	LikelyMeansCertain item.MisconceptionID = "likely-means-certain"
	EqualShares        item.MisconceptionID = "all-outcomes-equally-likely"
	IgnoresTotal       item.MisconceptionID = "compares-chances-by-count"
	CountsSectors      item.MisconceptionID = "counts-unequal-spinner-sections"

	ResultIsDue         item.MisconceptionID = "thinks-a-result-is-due"
	TrustsShortTrial    item.MisconceptionID = "trusts-a-short-trial"
	ExpectsExactResults item.MisconceptionID = "expects-exact-chance-results"
	PrefersMixedRuns    item.MisconceptionID = "mixed-run-seems-likelier"
	IgnoresRemoval      item.MisconceptionID = "ignores-the-counter-removed"

	ComparesWithFailures item.MisconceptionID = "probability-part-over-part"
	GivesCount           item.MisconceptionID = "gives-count-as-probability"
	UsesFaceValue        item.MisconceptionID = "face-value-as-numerator"
	NoUpperLimit         item.MisconceptionID = "probability-above-one"

	SkipsComplement      item.MisconceptionID = "skips-subtracting-from-one"
	OppositeAsComplement item.MisconceptionID = "opposite-as-complement"
	MergesOrders         item.MisconceptionID = "merges-outcome-orders"
	AddsForBoth          item.MisconceptionID = "adds-probabilities-for-both"
	OmitsOverlap         item.MisconceptionID = "leaves-out-venn-overlap"
	CountsOverlapTwice   item.MisconceptionID = "counts-venn-overlap-twice"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listLikelihoodMisconceptions(), listRandomnessMisconceptions(), listProbabilityValueMisconceptions(), listCombinedEventMisconceptions())
}

// buildExampleDevice returns a device of kind with counts of red, blue and green, in that order.
func buildExampleDevice(kind diagram.DeviceKind, counts ...int) diagram.ChanceDevice {
	return colourCounts{diagram.ListOutcomeColours()[:len(counts)], counts}.buildDevice(kind)
}

// newProbabilityExample starts an erroneous example whose correction is a probability.
func newProbabilityExample(characterName, problem string) generator.ExampleDraft {
	return generator.NewExample(characterName, problem, "What is the correct probability?").WithFormat(answer.ProbabilityFormat)
}

package averages

import (
	"slices"

	"foothold/internal/curriculum/dataset"
)

// ComputeModeFrequency is the rule of ModeIsFrequency: how often the mode of values occurs.
func ComputeModeFrequency(values []int) int {
	return len(dataset.FindIndexes(values, findMode(values)))
}

// ComputeRangeAsMaximum is the rule of RangeIsMaximum.
func ComputeRangeAsMaximum(values []int) int { return slices.Max(values) }

// computeUnsortedMedianTenths is the rule of MedianUnsorted: the middle of values as they are written.
func computeUnsortedMedianTenths(values []int) int { return dataset.ComputeMiddleTenths(values) }

// computeUndividedMean is the rule of MeanIsTotal.
func computeUndividedMean(values []int) int { return dataset.SumValues(values) }

// computeMeanWithoutZerosTenths is the rule of MeanSkipsZero, rounded to a tenth.
func computeMeanWithoutZerosTenths(values []int) int {
	count := len(values) - len(dataset.FindIndexes(values, 0))
	return (20*dataset.SumValues(values) + count) / (2 * count)
}

// listOtherAverageTenths is the rule of AveragesConfused: each exact average of values apart from asked.
func listOtherAverageTenths(asked measure, values []int) (tenths []int) {
	if asked != median {
		tenths = append(tenths, dataset.ComputeMiddleTenths(dataset.Sort(values)))
	}
	if total := 10 * dataset.SumValues(values); asked != mean && total%len(values) == 0 {
		tenths = append(tenths, total/len(values))
	}
	if asked != mode && ComputeModeFrequency(values) > 1 {
		tenths = append(tenths, 10*findMode(values))
	}
	return tenths
}

// chooseMeasureDespiteOutlier is the rule of MeanDespiteOutlier, which does not depend on the data.
func chooseMeasureDespiteOutlier() measure { return mean }

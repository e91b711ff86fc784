package datadisplays

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// countBundlesAs is the rule of BundleNotFive: the value of a tally of count if each bundle is worth bundleValue.
func countBundlesAs(bundleValue, count int) int {
	return count/diagram.TallyBundleSize*bundleValue + count%diagram.TallyBundleSize
}

// computeMoreAsLarger is the rule of MoreIsLargerCount.
func computeMoreAsLarger(first, second int) int { return max(first, second) }

// countCategories is the rule of CountsCategories: the number of rows, columns or stacks among counts that are not empty.
func countCategories(counts []int) int {
	return len(slices.DeleteFunc(slices.Clone(counts), func(count int) bool { return count == 0 }))
}

// countPictures is the rule of IgnoresKey: the number of pictures, whole or not, that show count.
func countPictures(count, scale int) int { return (count + scale - 1) / scale }

// roundPartPicture is the rule of RoundsPartPicture: count with its part picture made whole, or else dropped.
func roundPartPicture(count, scale int, isMadeWhole bool) int {
	if isMadeWhole {
		return countPictures(count, scale) * scale
	}
	return count / scale * scale
}

// countSpacesAsOnes is the rule of SpacesAreOnes: value read by counting each space as 1 from the grid line of start.
func countSpacesAsOnes(axis diagram.GraphAxis, start, value int) int {
	return start + (value-start+axis.Step-1)/axis.Step
}

// findSegmentToHighestPoint is the rule of HighestIsFastest: the index of the segment that ends at the highest of values.
func findSegmentToHighestPoint(values []int) int {
	return max(slices.Index(values, slices.Max(values))-1, 0)
}

// readOtherSeries is the rule of IgnoresLegend: the series that is read in place of the one at seriesIndex.
func readOtherSeries(seriesIndex int) int { return 1 - seriesIndex }

// findLargerSlice is the rule of LargerSliceIsMore: the index of the larger of percentages, whatever the totals.
func findLargerSlice(percentages []int) int {
	return slices.Index(percentages, slices.Max(percentages))
}

// readShareAsCount is the rule of ShareIsCount: the percentage or the number of parts, unchanged.
func readShareAsCount(share int) int { return share }

// readLeafOnly is the rule of LeafWithoutStem.
func readLeafOnly(value int) int { return value % 10 }

// findTallestGraph is the rule of SpreadIsHeight: the index of the distribution with the tallest column.
func findTallestGraph(distributions [][]int) (tallest int) {
	for index, counts := range distributions {
		if slices.Max(counts) > slices.Max(distributions[tallest]) {
			tallest = index
		}
	}
	return tallest
}

// chooseDisplayForCategories is the rule of JoinsCategories, which does not depend on the data.
func chooseDisplayForCategories() displayType { return lineGraph }

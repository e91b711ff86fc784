package datadisplays

import "foothold/internal/curriculum/item"

// The misconceptions about reading counts from a display, and about interpreting graphs. Their rules are in buggy_rules.go.
const (
	BundleNotFive     item.MisconceptionID = "tally-bundle-not-five"
	MoreIsLargerCount item.MisconceptionID = "graph-more-is-larger-count"
	CountsCategories  item.MisconceptionID = "counts-categories-not-members"
	IgnoresKey        item.MisconceptionID = "pictograph-ignores-key"
	RoundsPartPicture item.MisconceptionID = "pictograph-rounds-part-picture"
	SpacesAreOnes     item.MisconceptionID = "graph-spaces-are-ones"
	LeafWithoutStem   item.MisconceptionID = "leaf-without-stem"

	JoinsCategories   item.MisconceptionID = "line-graph-for-categories"
	SpreadIsHeight    item.MisconceptionID = "spread-is-column-height"
	HighestIsFastest  item.MisconceptionID = "line-graph-highest-is-fastest"
	IgnoresLegend     item.MisconceptionID = "graph-ignores-legend"
	ShareIsCount      item.MisconceptionID = "pie-share-is-count"
	LargerSliceIsMore item.MisconceptionID = "pie-larger-slice-is-more"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineBundleNotFive(), defineMoreIsLargerCount(), defineCountsCategories(), defineIgnoresKey(), defineRoundsPartPicture(),
		defineSpacesAreOnes(), defineLeafWithoutStem(),
		defineJoinsCategories(), defineSpreadIsHeight(), defineHighestIsFastest(), defineIgnoresLegend(), defineShareIsCount(), defineLargerSliceIsMore(),
	}
}

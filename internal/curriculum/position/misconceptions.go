package position

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// The misconceptions about maps and coordinates.
const (
	// SwapsLeftAndRight goes left for right, and right for left.
	SwapsLeftAndRight item.MisconceptionID = "swaps-left-and-right"
	// TurnsAsSeenOnPage uses the page's left and right for someone who faces another way.
	TurnsAsSeenOnPage item.MisconceptionID = "turns-as-seen-on-page"
	// SwapsEastAndWest puts east on the left of a map.
	SwapsEastAndWest item.MisconceptionID = "swaps-east-and-west"
	// CountsStartAsStep counts the starting square or point as the first step.
	CountsStartAsStep item.MisconceptionID = "counts-start-as-a-step"
	// CountsRowsFromTop ignores the row labels of a map, and counts down from its top.
	CountsRowsFromTop item.MisconceptionID = "counts-map-rows-from-top"
	// SubtractsAcrossAxis finds a distance across an axis by subtracting the unsigned coordinates.
	SubtractsAcrossAxis item.MisconceptionID = "subtracts-distances-across-axis"
	// NumbersQuadrantsClockwise swaps the second and fourth quadrants.
	NumbersQuadrantsClockwise item.MisconceptionID = "numbers-quadrants-clockwise"
	// PutsHeightSecond reads (x, y, z) as across, up and back.
	PutsHeightSecond item.MisconceptionID = "puts-height-second"
	// MeasuresFromBoxCorner takes a corner of a solid as the origin.
	MeasuresFromBoxCorner item.MisconceptionID = "measures-from-box-corner"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listMapMisconceptions(), listPlaneMisconceptions())
}

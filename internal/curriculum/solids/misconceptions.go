package solids

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// Misconceptions about solids.
const (
	UsesFlatName         item.MisconceptionID = "names-solid-as-flat-shape"
	TrianglesMeanPyramid item.MisconceptionID = "triangles-mean-pyramid"
	MuddlesParts         item.MisconceptionID = "muddles-faces-edges-vertices"
	IgnoresHiddenParts   item.MisconceptionID = "ignores-back-of-solid"

	AnySixSquares       item.MisconceptionID = "any-six-squares-make-a-cube"
	FarthestIsOpposite  item.MisconceptionID = "farthest-square-is-opposite"
	SliceMatchesOutline item.MisconceptionID = "slice-matches-side-outline"
	SlicesStayEqual     item.MisconceptionID = "all-slices-same-size"
	ConfusesViews       item.MisconceptionID = "confuses-view-directions"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listFeatureMisconceptions(), listVisualizingMisconceptions())
}

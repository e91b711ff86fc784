package transformations

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// The misconceptions about symmetry and transformations.
const (
	// AnyHalvingIsMirror accepts any line that cuts a shape into matching halves as a line of symmetry.
	AnyHalvingIsMirror item.MisconceptionID = "any-halving-line-is-a-mirror"
	// MissesSlopingMirrors looks only for vertical and horizontal lines of symmetry.
	MissesSlopingMirrors item.MisconceptionID = "misses-sloping-mirror-lines"
	// SlidesInsteadOfReflecting copies a shape to the other side of a mirror line, facing the same way.
	SlidesInsteadOfReflecting item.MisconceptionID = "slides-instead-of-reflecting"
	// ReflectsStraightAcross reflects horizontally in a sloping mirror line.
	ReflectsStraightAcross item.MisconceptionID = "reflects-straight-across-slope"
	// ChangesNamedCoordinate negates x to reflect in the x-axis.
	ChangesNamedCoordinate item.MisconceptionID = "negates-coordinate-of-named-axis"
	// CountsStartOfTurn counts both the start and the finish of a full turn as matches.
	CountsStartOfTurn item.MisconceptionID = "counts-start-and-finish-of-turn"
	// ConfusesTurnWithMirror reflects for a half turn, and judges rotational symmetry by folding.
	ConfusesTurnWithMirror item.MisconceptionID = "confuses-turn-with-mirror"
	// TurnsWrongWay rotates a shape anticlockwise for clockwise.
	TurnsWrongWay item.MisconceptionID = "rotates-shape-the-wrong-way"
	// MeasuresGapBetweenShapes takes the gap between a shape and its image as the translation.
	MeasuresGapBetweenShapes item.MisconceptionID = "measures-gap-as-translation"
	// AnyRegularShapeTessellates expects all regular polygons to fit together.
	AnyRegularShapeTessellates item.MisconceptionID = "any-regular-shape-tessellates"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listMirrorMisconceptions(), listMovementMisconceptions())
}

package area

import "foothold/internal/curriculum/item"

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineSwapsAreaAndPerimeter(), defineOmitsUnlabelledSides(), defineCountsBorderSquares(), defineCountsPartSquaresAsWhole(),
		defineJudgesAreaByPerimeter(), defineScalesAreaLikeLength(),
		defineUsesSlantAsHeight(), defineForgetsToHalve(), defineUsesSurroundingRectangle(), defineOverlapsRectangles(),
	}
}

package circles

import "foothold/internal/curriculum/item"

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineSwapsRadiusAndDiameter(), defineTakesChordAsDiameter(), defineSwapsCircleFormulas(), defineUsesWholeCircle(),
		defineAddsWithoutSquaring(), defineOmitsSquareRoot(), defineAlwaysAddsSquares(),
	}
}

package shapes

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listRecognitionMisconceptions(), listPropertyMisconceptions(), listCongruenceMisconceptions())
}

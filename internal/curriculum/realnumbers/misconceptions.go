package realnumbers

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listSignMisconceptions(), listIndexMisconceptions(), listRealNumberMisconceptions(), listPercentChangeMisconceptions())
}

func newValueExample(characterName, expression string) generator.ExampleDraft {
	return generator.NewExample(characterName, "Work out "+expression+".", "What is "+expression+"?")
}

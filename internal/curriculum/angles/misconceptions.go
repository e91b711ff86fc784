package angles

import (
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listSizeMisconceptions(), listProtractorMisconceptions(), listFactMisconceptions())
}

// newAngleExample starts an erroneous example about illustration, whose correction is an angle.
func newAngleExample(characterName, problem string, illustration diagram.Source) generator.ExampleDraft {
	return generator.NewExample(characterName, problem, "What is the angle?").WithDiagram(illustration).WithFormat(answer.AngleFormat)
}

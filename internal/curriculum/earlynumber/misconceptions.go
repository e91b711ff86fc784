package earlynumber

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listCountingMisconceptions(), listAddingMisconceptions(), listHalvingMisconceptions(), listMoneyMisconceptions())
}

// newQuestionExample starts an erroneous example whose correction asks question again.
func newQuestionExample(characterName, question string) generator.ExampleDraft {
	return generator.NewExample(characterName, question, question)
}

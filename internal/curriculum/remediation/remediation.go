// Package remediation holds what is taught once a misconception of package buggyrules is likely: a ten-minute reteaching plan for the teacher
// and erroneous examples for the pupil.
package remediation

import (
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// remediation is one misconception's reteaching plan and erroneous examples.
type remediation struct {
	id           item.MisconceptionID
	reteachSteps []string
	examples     []item.ErroneousExample
}

// Attach sets ReteachSteps and Examples on each of misconceptions that this package covers, and returns the same slice.
func Attach(misconceptions []item.Misconception) []item.Misconception {
	for _, r := range slices.Concat(
		listAdditiveRemediations(), listMultiplicationRemediations(), listDivisionRemediations(),
		listFractionMagnitudeRemediations(), listFractionOperationRemediations(), listMixedNumberRemediations(),
		listDecimalMagnitudeRemediations(), listDecimalOperationRemediations(),
		listIntegerRemediations(), listExpressionRemediations(),
		listOperationChoiceRemediations(), listIndexNotationRemediations(), listColumnRemediations(),
		listImprovisedFractionRemediations(), listFractionOfAmountRemediations(),
	) {
		if index := slices.IndexFunc(misconceptions, func(m item.Misconception) bool { return m.ID == r.id }); index >= 0 {
			misconceptions[index].ReteachSteps, misconceptions[index].Examples = r.reteachSteps, r.examples
		}
	}
	return misconceptions
}

func newExpressionExample(characterName, expression string) generator.ExampleDraft {
	return generator.ExampleDraft{CharacterName: characterName, Problem: "Work out " + expression + ".", Correction: item.Scaffold{Prompt: "What is " + expression + "?"}}
}

func newDecimalQuotientExample(characterName, expression string) generator.ExampleDraft {
	e := newExpressionExample(characterName, expression)
	e.Problem, e.Correction.AnswerFormat = "Work out "+expression+" as a decimal.", answer.DecimalFormat
	return e
}

// newExtremumExample takes three numbers, so that eliminating the character's choice does not reveal the key.
func newExtremumExample(characterName, superlative string, numbers ...string) generator.ExampleDraft {
	return generator.ExampleDraft{
		CharacterName: characterName, Problem: "Which is the " + superlative + ": " + strings.Join(numbers[:2], ", ") + " or " + numbers[2] + "?",
		Correction: item.Scaffold{Prompt: "Which one is really the " + superlative + "?", Options: numbers},
	}
}

func newComparisonExample(characterName, left, right string) generator.ExampleDraft {
	return generator.ExampleDraft{
		CharacterName: characterName, Problem: "Choose the sign: " + left + " □ " + right,
		Correction: item.Scaffold{Prompt: "Which sign is right? " + left + " □ " + right, Options: []string{"<", "=", ">"}},
	}
}

func newMissingNumberExample(characterName, equation string) generator.ExampleDraft {
	return generator.ExampleDraft{CharacterName: characterName, Problem: "Fill the box: " + equation, Correction: item.Scaffold{Prompt: "What goes in the box? " + equation}}
}

func newDecimalConversionExample(characterName, fraction string) generator.ExampleDraft {
	return generator.ExampleDraft{
		CharacterName: characterName, Problem: "Write " + fraction + " as a decimal.",
		Correction: item.Scaffold{Prompt: "What is " + fraction + " as a decimal?", AnswerFormat: answer.DecimalFormat},
	}
}

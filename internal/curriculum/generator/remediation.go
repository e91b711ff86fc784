package generator

import (
	"cmp"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// FormatReteachSteps returns item.Misconception.ReteachSteps for a ten-minute lesson. It starts with conflict, in which
// the buggy rule gives an answer that pupils can see is incorrect. Only then does it explain the correct method.
func FormatReteachSteps(materials, conflict, explanation, practice, exitQuestion string) []string {
	return []string{
		"You need: " + materials,
		"Make them doubt it (2 minutes). " + conflict,
		"Show why (4 minutes). " + explanation,
		"In pairs (3 minutes). Answers are in brackets. " + practice,
		"On their own (1 minute). " + exitQuestion,
	}
}

// ExampleDraft builds an item.ErroneousExample by method chaining.
type ExampleDraft item.ErroneousExample

// NewExample starts an erroneous example in which characterName solves problem. correctionPrompt asks the pupil for
// the correct answer.
func NewExample(characterName, problem, correctionPrompt string) ExampleDraft {
	return ExampleDraft{CharacterName: characterName, Problem: problem, Correction: item.Scaffold{Prompt: correctionPrompt}}
}

// ListExamples returns the value of item.Misconception.Examples.
func ListExamples(drafts ...ExampleDraft) []item.ErroneousExample {
	examples := make([]item.ErroneousExample, len(drafts))
	for index, draft := range drafts {
		examples[index] = item.ErroneousExample(draft)
	}
	return examples
}

// WithDiagram sets the diagram that the problem refers to.
func (e ExampleDraft) WithDiagram(illustration diagram.Source) ExampleDraft {
	e.Diagram = new(illustration.ToDiagram())
	return e
}

// errorMarker prefixes the first incorrect step passed to WithSteps.
const errorMarker = "!"

// WithSteps sets the character's steps. The first incorrect one starts with "!".
func (e ExampleDraft) WithSteps(steps ...string) ExampleDraft {
	e.ErrorIndex = slices.IndexFunc(steps, func(step string) bool { return strings.HasPrefix(step, errorMarker) })
	steps[e.ErrorIndex] = strings.TrimPrefix(steps[e.ErrorIndex], errorMarker)
	e.Steps = steps
	return e
}

// WithExplanation sets the true explanation of the error, and plausible false ones.
func (e ExampleDraft) WithExplanation(explanation string, distractors ...string) ExampleDraft {
	e.Explanation, e.Distractors = explanation, distractors
	return e
}

// WithCorrection sets the correct answer and its worked solution.
func (e ExampleDraft) WithCorrection(key string, workedSolution ...string) ExampleDraft {
	e.Correction.Key, e.WorkedSolution = key, workedSolution
	e.Correction.AnswerFormat = cmp.Or(e.Correction.AnswerFormat, answer.InferAlgebraFormat(key))
	return e
}

// WithFormat sets the answer format of the correction.
func (e ExampleDraft) WithFormat(format answer.Format) ExampleDraft {
	e.Correction.AnswerFormat = format
	return e
}

// WithOptions makes the correction a choice among options, in the order shown.
func (e ExampleDraft) WithOptions(options ...string) ExampleDraft {
	e.Correction.Options = options
	return e
}

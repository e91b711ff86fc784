package diagram

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/english"
)

// OutcomeTree is a Figure of the equally likely outcomes of two or three independent steps.
type OutcomeTree struct {
	// Stages has the outcomes of each step, which are labelled as in a ChanceDevice.
	Stages [][]string `json:"stages"`
	// HiddenStageCount is the number of final stages that are not drawn yet.
	HiddenStageCount int `json:"hidden,omitzero"`
	// HasList writes each path's outcomes at its end.
	HasList bool `json:"list,omitzero"`
	// Marked are indexes into ListPaths.
	Marked []int `json:"marks,omitempty"`
}

const maxTreeStageCount, maxTreePathCount = 3, 12

// NewOutcomeTree returns the whole tree of stages.
func NewOutcomeTree(stages ...[]string) OutcomeTree { return OutcomeTree{Stages: stages} }

// RevealStages returns a copy of t with only its first stageCount stages drawn.
func (t OutcomeTree) RevealStages(stageCount int) OutcomeTree {
	t.HiddenStageCount = len(t.Stages) - stageCount
	return t
}

// WithList returns a copy of t with the outcomes written at the end of each path.
func (t OutcomeTree) WithList() OutcomeTree {
	t.HasList = true
	return t
}

// Mark returns a copy of t, with its list, in which the paths for which isMarked is true are highlighted.
func (t OutcomeTree) Mark(isMarked func(path []string) bool) OutcomeTree {
	t.Marked = nil
	for index, path := range t.ListPaths() {
		if isMarked(path) {
			t.Marked = append(t.Marked, index)
		}
	}
	return t.WithList()
}

// ListPaths returns the outcomes along each path, from the top of the tree.
func (t OutcomeTree) ListPaths() [][]string {
	paths := [][]string{nil}
	for _, stage := range t.Stages {
		var extended [][]string
		for _, path := range paths {
			for _, outcome := range stage {
				extended = append(extended, appendCopy(path, outcome))
			}
		}
		paths = extended
	}
	return paths
}

// ToDiagram implements Source.
func (t OutcomeTree) ToDiagram() Diagram { return New(&t) }

// Describe implements Figure.
func (t *OutcomeTree) Describe() string {
	text := "A tree diagram. It branches to "
	for index, stage := range t.Stages[:len(t.Stages)-t.HiddenStageCount] {
		if index > 0 {
			text += " Each of those branches to "
		}
		text += english.FormatList(stage...) + "."
	}
	paths := t.ListPaths()
	for _, index := range t.Marked {
		text += " Highlighted: " + strings.Join(paths[index], " then ") + "."
	}
	return text
}

// Validate implements Figure.
func (t *OutcomeTree) Validate() error {
	if len(t.Stages) < 2 || t.HiddenStageCount < 0 || t.HiddenStageCount >= len(t.Stages) || slices.ContainsFunc(t.Stages, func(stage []string) bool { return len(stage) < 2 }) {
		return fmt.Errorf("outcome tree: Stages = %q with %d hidden, expected at least 2 stages of at least 2 outcomes, and one shown", t.Stages, t.HiddenStageCount)
	}
	if pathCount := len(t.ListPaths()); slices.ContainsFunc(t.Marked, func(index int) bool { return index < 0 || index >= pathCount }) {
		return fmt.Errorf("outcome tree: Marked = %v, expected indexes below %d", t.Marked, pathCount)
	}
	return nil
}

// ComputeValue returns "", because a probability needs an event.
func (t *OutcomeTree) ComputeValue() string { return "" }

// Layout implements Figure.
func (t *OutcomeTree) Layout() Layout {
	return Layout{Labels: slices.Concat(t.Stages...), IsTooLarge: len(t.Stages) > maxTreeStageCount || len(t.ListPaths()) > maxTreePathCount}
}

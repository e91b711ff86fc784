package item

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// HelpDiagrams replace a question's diagram as its help is shown. A nil diagram leaves the previous one on the screen.
type HelpDiagrams struct {
	Hint     *diagram.Diagram `json:"hint,omitempty"`
	Scaffold *diagram.Diagram `json:"step,omitempty"`
	// SolutionLines is indexed as Question.WorkedSolution is, and may be shorter.
	SolutionLines []*diagram.Diagram `json:"working,omitempty"`
}

// List returns the diagrams that are not nil.
func (h HelpDiagrams) List() []*diagram.Diagram {
	diagrams := append([]*diagram.Diagram{h.Hint, h.Scaffold}, h.SolutionLines...)
	return slices.DeleteFunc(diagrams, func(d *diagram.Diagram) bool { return d == nil })
}

// ListSolutionLines returns the lines of FormatWorkedSolution with their diagrams.
func (q Question) ListSolutionLines() []SolutionLine {
	var lines []SolutionLine
	for index, text := range q.FormatWorkedSolution() {
		line := SolutionLine{Text: text}
		if index < len(q.HelpDiagrams.SolutionLines) {
			line.Diagram = q.HelpDiagrams.SolutionLines[index]
		}
		lines = append(lines, line)
	}
	return lines
}

package item

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// String formats the whole lesson, keys included, for a teacher or an author to read.
func (l *Lesson) String() string {
	var text strings.Builder
	writeLines := func(lines []SolutionLine) {
		for _, line := range lines {
			fmt.Fprintf(&text, "    %s%s\n", line.Text, formatDiagramSuffix(line.Diagram))
		}
	}
	for _, section := range l.Sections {
		fmt.Fprintf(&text, "[%s] %s\n", section.Phase, section.Problem.Describe())
		writeLines(section.Lines)
		for _, step := range section.Steps {
			summary := step.Instruction
			if step.Question != nil {
				summary = step.Question.Body.Text() + " -> " + step.Question.Key
			}
			if summary != "" {
				fmt.Fprintf(&text, "  %s: %s\n", step.Type, summary)
			}
			for _, view := range step.Views {
				fmt.Fprintf(&text, "    (%s) %s%s\n", view.Label, view.Text, formatDiagramSuffix(view.Diagram))
			}
			writeLines(step.Lines)
		}
	}
	return text.String()
}

func formatDiagramSuffix(d *diagram.Diagram) string {
	if d == nil {
		return ""
	}
	return " [" + d.Describe() + "]"
}

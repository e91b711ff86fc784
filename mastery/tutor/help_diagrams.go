package tutor

import (
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/mastery/learner"
)

// buildVisibleBody returns the body of the task's question at stage. An assessment has no supporting diagram, and
// elsewhere an optional one opens with the first help.
func buildVisibleBody(task learner.Task, stage Stage) item.ItemBody {
	body := task.Question.Body
	if task.Purpose == learner.Assessment {
		return body.WithoutSupportingDiagram()
	}
	if stage != Asking && stage != Closed {
		body.IsDiagramOptional = false
	}
	return body
}

// selectHelpDiagram returns the diagram that stage shows instead of the diagram of q, or nil. A question that has
// ended shows the last diagram of its worked solution, or else its key on its model, so that an incomplete one is not
// left on the screen.
func selectHelpDiagram(q item.Question, stage Stage) *diagram.Diagram {
	switch stage {
	case Retrying:
		return findRenderableDiagram(q.HelpDiagrams.Hint)
	case Scaffolding, Finishing:
		return findRenderableDiagram(q.HelpDiagrams.Scaffold, q.HelpDiagrams.Hint)
	case Solved, SolutionShown:
		if diagrams := listSolutionDiagrams(q); len(diagrams) > 0 {
			return diagrams[len(diagrams)-1]
		}
		return q.IllustrateKey()
	}
	return nil
}

// listSolutionDiagrams returns TutorOutput.SolutionDiagrams for q. A line without a diagram keeps the previous one.
func listSolutionDiagrams(q item.Question) (diagrams []*diagram.Diagram) {
	first := findRenderableDiagram(q.HelpDiagrams.SolutionLines...)
	if first == nil {
		return nil
	}
	current := findRenderableDiagram(q.Body.Diagram, q.HelpDiagrams.Hint, first)
	for _, line := range q.ListSolutionLines() {
		current = findRenderableDiagram(line.Diagram, current)
		diagrams = append(diagrams, current)
	}
	return diagrams
}

// findRenderableDiagram returns the first of candidates that is not nil and has a known type, or nil. A stored help
// diagram of an unknown type is skipped, because the question can be answered without it.
func findRenderableDiagram(candidates ...*diagram.Diagram) *diagram.Diagram {
	index := slices.IndexFunc(candidates, func(candidate *diagram.Diagram) bool {
		if candidate == nil {
			return false
		}
		_, err := candidate.Figure()
		return err == nil
	})
	if index < 0 {
		return nil
	}
	return candidates[index]
}

package tutor

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// remediationDialogue takes a pupil through an erroneous example: find the incorrect step, choose its
// explanation, and correct the answer. Each stage allows two attempts before the tutor gives its key.
type remediationDialogue struct{ singleQuestionDialogue }

func (remediationDialogue) getScaffold(task learner.Task, stage Stage) *item.Scaffold {
	example := &task.Remediation.Example
	switch stage {
	case Asking:
		options := make([]string, len(example.Steps))
		for i := range options {
			options[i] = fmt.Sprintf("Step %d", i+1)
		}
		return &item.Scaffold{Prompt: "Which step is the first to go wrong?", Options: options, Key: options[example.ErrorIndex]}
	case Explaining:
		// Sorting by the second half of each sentence gives the correct explanation no fixed index.
		options := append([]string{example.Explanation}, example.Distractors...)
		slices.SortFunc(options, func(a, b string) int { return strings.Compare(a[len(a)/2:], b[len(b)/2:]) })
		return &item.Scaffold{Prompt: "Why is it wrong?", Options: options, Key: example.Explanation}
	default:
		return &example.Correction
	}
}

func (remediationDialogue) fillOutput(task learner.Task, _ State, output *TutorOutput) {
	example := task.Remediation.Example
	output.Example = &Example{CharacterName: example.CharacterName, Problem: example.Problem, Diagram: example.Diagram, Steps: example.Steps}
	if output.Stage != Asking {
		output.Example.ErrorStepNumber = example.ErrorIndex + 1
	}
	if output.Stage == Solved || output.Stage == SolutionShown {
		output.WorkedSolution = example.WorkedSolution
	}
}

func (remediationDialogue) classifyAttempt(learner.Task, Stage, Action, string) learner.Outcome {
	return learner.Remediated
}

func (remediationDialogue) computeNextState(task learner.Task, state State, a attempt) State {
	example := task.Remediation.Example
	if a.action == Chat {
		return state
	}
	if !a.isCorrect && state.FailureCount == 0 {
		return State{Stage: state.Stage, FailureCount: 1, FeedbackText: formatRetryFeedback(example, state.Stage)}
	}
	prefix := ""
	if a.isCorrect {
		prefix = "Yes. "
	}
	switch {
	case state.Stage == Asking:
		return State{Stage: Explaining, FeedbackText: fmt.Sprintf("%sIt goes wrong at step %d.", prefix, example.ErrorIndex+1)}
	case state.Stage == Explaining:
		return State{Stage: Fixing, FeedbackText: prefix + example.Explanation}
	case a.isCorrect:
		return State{Stage: Solved, FeedbackText: "You fixed it. Here is the whole working, done right."}
	default:
		return State{Stage: SolutionShown, FeedbackText: "Here is the working, done right."}
	}
}

func formatRetryFeedback(example item.ErroneousExample, stage Stage) string {
	switch stage {
	case Asking:
		return "Have another look. Check each of " + example.CharacterName + "'s steps, starting from the top."
	case Explaining:
		return "Have another look. Think about what the numbers in that step really mean."
	default:
		return "Have another go. " + example.Explanation
	}
}

package tutor

import (
	"cmp"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// questionDialogue answers the first failure with feedback or a hint, the second with the scaffold,
// and the third with the worked solution.
type questionDialogue struct{ singleQuestionDialogue }

func (questionDialogue) getScaffold(task learner.Task, stage Stage) *item.Scaffold {
	if stage == Scaffolding {
		return task.Question.Scaffold
	}
	return nil
}

func (questionDialogue) fillOutput(task learner.Task, _ State, output *TutorOutput) {
	output.Question, output.HelpDiagram = new(buildVisibleBody(task, output.Stage)), selectHelpDiagram(task.Question, output.Stage)
	if output.Stage == SolutionShown {
		output.WorkedSolution, output.SolutionDiagrams = task.Question.FormatWorkedSolution(), listSolutionDiagrams(task.Question)
	}
	if output.Stage == Solved && !task.Question.Body.Traits().IsOpenEnded {
		output.Answer = task.Question.Key
	}
}

func (questionDialogue) classifyAttempt(task learner.Task, _ Stage, action Action, submittedAnswer string) learner.Outcome {
	if action != Answer {
		return learner.HintRequested
	}
	switch task.Question.Mark(submittedAnswer).Verdict {
	case answer.Correct:
		return learner.Correct
	case answer.Incorrect:
		return learner.Incorrect
	default:
		// A stored attempt has another verdict only after its key has been corrected.
		return learner.Unscored
	}
}

func (questionDialogue) computeNextState(task learner.Task, state State, a attempt) State {
	q, action := task.Question, a.action
	switch {
	case action == RequestLesson:
		return State{Stage: LessonRequested, FeedbackText: "Good idea. Let’s see how it works."}
	case action == Chat && state.Stage != Asking:
		return state
	case a.isCorrect && state.Stage != Scaffolding && q.Body.Traits().IsOpenEnded:
		return State{Stage: Solved, FeedbackText: "Yes, " + q.Body.AddUnits(a.submittedAnswer) + " fits."}
	case a.isCorrect && state.Stage != Scaffolding && q.IsApproximate(a.submittedAnswer):
		return State{Stage: Solved, FeedbackText: "Yes, " + a.submittedAnswer + " is close enough."}
	case a.isCorrect && state.Stage == Asking:
		return State{Stage: Solved, FeedbackText: selectPraise(q)}
	case a.isCorrect && state.Stage == Scaffolding:
		return State{Stage: Finishing, FeedbackText: "Yes, " + q.Scaffold.Key + ". Now use that to finish the question."}
	case a.isCorrect:
		return State{Stage: Solved, FeedbackText: "That's it. You kept going and you got there."}
	case state.Stage == Asking && action == DontKnow && task.Purpose == learner.Placement:
		return State{Stage: Closed, FeedbackText: "That's fine. It helps me find the right place to start."}
	case state.Stage == Asking && action == Answer:
		return State{Stage: Retrying, FailureCount: 1, FeedbackText: retryPrefix + cmp.Or(formatBuggyAnswerFeedback(q, a), getHint(q))}
	case state.Stage == Asking:
		return State{Stage: Retrying, FeedbackText: formatFirstHelp(q, action)}
	case state.Stage == Retrying && action == Answer && state.FailureCount == 0:
		// Requesting a hint first does not forfeit the feedback for a buggy answer.
		if feedback := formatBuggyAnswerFeedback(q, a); feedback != "" {
			return State{Stage: Retrying, FailureCount: 1, FeedbackText: retryPrefix + feedback}
		}
	}
	if state.Stage == Retrying && q.Scaffold != nil {
		return State{Stage: Scaffolding, FeedbackText: getFailurePrefix(action) + "Let's take a smaller step."}
	}
	return State{Stage: SolutionShown, FeedbackText: getFailurePrefix(action) + "Here's one way to do it."}
}

const retryPrefix = "Not yet. "

// getFailurePrefix returns the start of the feedback for an action that was not a correct answer.
func getFailurePrefix(action Action) string {
	if action == Answer {
		return "Not quite. "
	}
	return "That's okay. "
}

func getHint(q item.Question) string {
	return cmp.Or(q.Hint, "Read the question again slowly, and take it one step at a time.")
}

func formatFirstHelp(q item.Question, action Action) string {
	switch action {
	case Chat:
		return "Let's look at it together."
	case DontKnow:
		return getFailurePrefix(action) + getHint(q)
	default:
		return getHint(q)
	}
}

// selectPraise is a function of q, so that reloading the page shows the same text.
func selectPraise(q item.Question) string {
	lines := [...]string{"Yes, that's right.", "That's it.", "Spot on.", "Right. Good thinking.", "Yes, well done."}
	return lines[len(q.Body.Text()+q.Key)%len(lines)]
}

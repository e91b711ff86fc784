package tutor

import (
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// dialogues lists the dialogue of every learner.TaskType.
var dialogues = map[learner.TaskType]dialogue{
	learner.TaskQuestion:    questionDialogue{},
	learner.TaskRemediation: remediationDialogue{},
	learner.TaskLesson:      lessonDialogue{},
}

// dialogue is the state machine of one learner.TaskType. Respond handles reports, unreadable answers and
// assessments itself, since they are the same for every type.
type dialogue interface {
	// acceptsAction reports whether action can be an attempt at a task of this type.
	acceptsAction(action Action) bool
	// getQuestion returns the question that state asks if it has no scaffold, or nil if a tap is enough.
	getQuestion(task learner.Task, state State) *item.Question
	// getScaffold returns the sub-question that an unfinished stage asks, or nil if it asks that of getQuestion.
	getScaffold(task learner.Task, stage Stage) *item.Scaffold
	// computeNextState returns the state that follows a.
	computeNextState(task learner.Task, state State, a attempt) State
	// fillOutput adds the content of task that is visible in state.
	fillOutput(task learner.Task, state State, output *TutorOutput)
	// classifyAttempt returns the outcome of task. See ClassifyAttempt.
	classifyAttempt(task learner.Task, stage Stage, action Action, submittedAnswer string) learner.Outcome
}

// singleQuestionDialogue is embedded by the dialogues whose task is about one problem.
type singleQuestionDialogue struct{}

func (singleQuestionDialogue) acceptsAction(action Action) bool {
	return slices.Contains([]Action{Answer, Hint, DontKnow, Report, Chat}, action)
}

func (singleQuestionDialogue) getQuestion(task learner.Task, _ State) *item.Question {
	return &task.Question
}

// attempt is an input that has been accepted and marked.
type attempt struct {
	action          Action
	submittedAnswer string
	isCorrect       bool
	getBelief       BeliefFunc
}

// getActiveScaffold returns the sub-question that stage asks, or nil if it asks task.Question or is done.
func getActiveScaffold(task learner.Task, stage Stage) *item.Scaffold {
	if stage.IsDone() {
		return nil
	}
	return dialogues[task.Type()].getScaffold(task, stage)
}

package tutor

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/mastery/learner"
)

// TutorOutput is what a pupil's page shows. It holds no key until the task is done.
type TutorOutput struct {
	Stage        Stage
	FeedbackText string
	// Introduction says why the skill has changed. It is set only before the first attempt.
	Introduction string
	// IsIntroductionRoutine is set if every placement task has the same Introduction.
	IsIntroductionRoutine bool
	// Question is shown at every stage. It is nil for a remediation, which has Example instead.
	Question *item.ItemBody
	Example  *Example
	// Lesson is set, instead of Question and Example, for a lesson.
	Lesson *LessonOutput
	// Scaffold is the sub-question to answer at this stage, if any.
	Scaffold *item.ItemBody
	// HelpDiagram, if set, is shown instead of the diagram of Question, or as well as one that is the input control.
	HelpDiagram *diagram.Diagram
	// WorkedSolution is set once the pupil may see it.
	WorkedSolution []string
	// SolutionDiagrams has the diagram of each line of WorkedSolution. Consecutive lines that share a diagram have the
	// same pointer. It is empty if no line has a diagram of its own.
	SolutionDiagrams []*diagram.Diagram
	// Answer is the key, once the pupil has found it.
	Answer string
	// Keypad has the on-screen keys for a typed answer. It is empty if the answer needs the device's keyboard.
	Keypad answer.Keypad
	// Entries is the working to restore in the input control.
	Entries item.Entries
	// CanRequestHint reports whether the pupil may ask for a hint.
	CanRequestHint bool
	// CanRequestLesson reports whether the pupil may ask for the skill's lesson.
	CanRequestLesson bool
}

// Example is the visible part of an item.ErroneousExample.
type Example struct {
	CharacterName, Problem string
	// Diagram is what Problem refers to, or nil.
	Diagram *diagram.Diagram
	Steps   []string
	// ErrorStepNumber is the 1-based number of the incorrect step, or 0 until the pupil has been asked for it.
	ErrorStepNumber int
}

// ActiveBody returns what the pupil is to answer now, or nil if the task is done or a tap is enough.
func (o TutorOutput) ActiveBody() *item.ItemBody {
	switch {
	case o.Stage.IsDone():
		return nil
	case o.Lesson != nil:
		return o.Lesson.Question
	case o.Scaffold != nil:
		return o.Scaffold
	default:
		return o.Question
	}
}

// BuildOutput returns what the pupil sees of task in state.
func BuildOutput(task learner.Task, state State) TutorOutput {
	output := TutorOutput{
		Stage: state.Stage, FeedbackText: state.FeedbackText,
		CanRequestHint:   task.Purpose != learner.Assessment && !state.Stage.IsDone(),
		CanRequestLesson: canRequestLesson(task) && !state.Stage.IsDone(),
	}
	if scaffold := getActiveScaffold(task, state.Stage); scaffold != nil {
		output.Scaffold, output.Keypad = new(scaffold.Body()), task.Question.ScaffoldKeypad(*scaffold)
	} else if q := dialogues[task.Type()].getQuestion(task, state); q != nil {
		output.Keypad = q.Keypad()
	}
	if state.Stage == Asking {
		output.Introduction = formatIntroduction(task)
		output.IsIntroductionRoutine = task.Purpose == learner.Placement && !task.IsAfterPlacement
	}
	if q := dialogues[task.Type()].getQuestion(task, state); q != nil {
		output.Entries = restoreEntries(*q, state)
	}
	dialogues[task.Type()].fillOutput(task, state, &output)
	if output.Entries.MarkedCell != nil {
		// The hint's diagram may show the digit that the pupil is to correct.
		output.HelpDiagram = nil
	}
	return output
}

const (
	stepBackIntroduction = "Let’s try an easier one first. It will help with the tricky ones."
	returnIntroduction   = "Now let’s go back and have another go."
)

// formatIntroduction returns what the pupil is told of placement, a lesson, a step back or the return from one, and "" for another task.
func formatIntroduction(task learner.Task) string {
	switch {
	case task.IsLaterPlacement && task.IsAfterPlacement:
		return "We’ve found your starting place! Now for some new maths. It’s fine to say “I don’t know”."
	case task.IsLaterPlacement:
		return "Let’s explore some new maths. It’s fine to say “I don’t know”."
	case task.Purpose == learner.Placement:
		return "We’re finding your starting place. It’s fine to say “I don’t know”."
	case task.IsAfterPlacement && task.Purpose == learner.Lesson:
		return "We’ve found your starting place! The climb begins with a short lesson."
	case task.IsAfterPlacement:
		return "We’ve found your starting place! Now the climb begins."
	case task.Purpose == learner.Lesson:
		return "Here’s a short lesson. Then you can have a go."
	case task.IsAfterLesson:
		return "Now it’s your turn."
	case task.Purpose == learner.StepBack:
		return stepBackIntroduction
	case task.IsAfterStepBack:
		return returnIntroduction
	}
	return ""
}

// GetActiveQuestion returns the question that state asks, with its key, or the zero Question if a tap is enough. It is
// for simulated pupils, never for a page.
func GetActiveQuestion(task learner.Task, state State) item.Question {
	if scaffold := getActiveScaffold(task, state.Stage); scaffold != nil {
		return item.Question{Body: scaffold.Body(), Key: scaffold.Key, AnswerFormat: scaffold.AnswerFormat}
	}
	if q := dialogues[task.Type()].getQuestion(task, state); q != nil {
		return *q
	}
	return item.Question{}
}

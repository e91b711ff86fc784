package tutor

import (
	"cmp"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// lessonDialogue plays a lesson one screen at a time. A question allows two attempts, and then its lines are revealed.
// Reaching the last screen ends the task.
type lessonDialogue struct{}

func (lessonDialogue) getScaffold(learner.Task, Stage) *item.Scaffold { return nil }

func (lessonDialogue) getQuestion(task learner.Task, state State) *item.Question {
	if step := task.Instruction.FindStep(clampScreenIndex(task.Instruction, state.ScreenIndex)); step != nil {
		return step.Question
	}
	return nil
}

func (lessonDialogue) acceptsAction(action Action) bool {
	return slices.Contains([]Action{Answer, DontKnow, Skip, Back, Report}, action)
}

// lessonOutcomes maps each stage that ends a lesson to its outcome.
var lessonOutcomes = map[Stage]learner.Outcome{
	LessonFinished: learner.LessonWorked, LessonTappedThrough: learner.LessonTapped, LessonSkipped: learner.LessonSkipped,
}

func (lessonDialogue) classifyAttempt(_ learner.Task, stage Stage, _ Action, _ string) learner.Outcome {
	return lessonOutcomes[stage]
}

func (lessonDialogue) computeNextState(task learner.Task, state State, a attempt) State {
	lesson := task.Instruction
	next := State{Stage: cmp.Or(state.Stage, LessonWatching), ScreenIndex: clampScreenIndex(lesson, state.ScreenIndex)}
	step := lesson.FindStep(next.ScreenIndex)
	switch {
	case a.action == Skip:
		next.Stage = LessonSkipped
		return next
	case a.action == Back:
		next.ScreenIndex = max(0, next.ScreenIndex-1)
		return next
	case step == nil || step.Question == nil:
	case a.action == DontKnow:
		next.FeedbackText = "That’s okay. Let’s look together."
	case a.isCorrect && step.Question.Body.Traits().IsOpenEnded:
		next.Stage, next.FeedbackText = LessonAnswering, lessonPraises[0]+" "+step.Question.Body.AddUnits(a.submittedAnswer)+" fits."
	case a.isCorrect:
		next.Stage, next.FeedbackText = LessonAnswering, lessonPraises[next.ScreenIndex%len(lessonPraises)]
	case state.FailureCount == 0:
		next.Stage, next.FailureCount, next.FeedbackText = LessonAnswering, 1, retryPrefix+formatLessonHint(step, a)
		return next
	default:
		next.Stage, next.FeedbackText = LessonAnswering, "Good try. Let’s look together."
	}
	next.ScreenIndex = clampScreenIndex(lesson, next.ScreenIndex+1)
	switch {
	case next.ScreenIndex < lesson.CountScreens()-1:
	case next.Stage == LessonAnswering:
		next.Stage = LessonFinished
	default:
		next.Stage = LessonTappedThrough
	}
	return next
}

// lessonPraises are the replies to a correct answer in a lesson.
var lessonPraises = []string{"Yes, that’s right!", "That’s it!", "Spot on!", "Yes, well done!"}

// formatLessonHint returns the help that follows submittedAnswer, an incorrect answer to the question of step.
func formatLessonHint(step *item.LessonStep, a attempt) string {
	defaultHint := "Look at the picture, and have another go."
	if step.Type == item.StepContrast {
		defaultHint = "Look closely at both pictures, and choose again."
	}
	return cmp.Or(formatBuggyAnswerFeedback(*step.Question, a), step.Question.Hint, defaultHint)
}

// clampScreenIndex limits index, which a stateless lesson reads from its URL, to the indexes of the screens of lesson.
func clampScreenIndex(lesson *item.Lesson, index int) int {
	return max(0, min(index, lesson.CountScreens()-1))
}

func (lessonDialogue) fillOutput(task learner.Task, state State, output *TutorOutput) {
	output.Lesson, output.CanRequestHint = buildLessonOutput(task.Instruction, state), false
}

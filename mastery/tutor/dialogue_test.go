package tutor

import (
	"slices"
	"testing"

	"foothold/mastery/learner"
)

func TestEveryTaskTypeHasACompleteDialogue(t *testing.T) {
	examples := []learner.Task{questionTask, remediationTask, lessonTask}
	for _, taskType := range learner.ListTaskTypes() {
		t.Run(string(taskType), func(t *testing.T) {
			index := slices.IndexFunc(examples, func(task learner.Task) bool { return task.Type() == taskType })
			if dialogues[taskType] == nil || index < 0 {
				t.Fatal("the type is missing from dialogues, or from this test's examples")
			}
			task := examples[index]
			if !task.IsValid() || task.Text() == "" {
				t.Errorf("IsValid() = %t, Text() = %q; expected true and a text", task.IsValid(), task.Text())
			}
			expectedAfterDontKnow, expectedAfterKeys := SolutionShown, Solved
			if taskType == learner.TaskLesson {
				expectedAfterDontKnow, expectedAfterKeys = LessonTappedThrough, LessonFinished
			}
			outcome := ClassifyAttempt(task, expectedAfterDontKnow, DontKnow, "")
			if outcome == learner.Unanswered || outcome.IsScored() != (taskType == learner.TaskQuestion) {
				t.Errorf("outcome = %q, expected one that is scored only for a question", outcome)
			}
			assertFinalStage(t, task, expectedAfterDontKnow, func(State) TutorInput { return TutorInput{Action: DontKnow} })
			assertFinalStage(t, task, expectedAfterKeys, func(state State) TutorInput {
				q := GetActiveQuestion(task, state)
				return TutorInput{Action: Answer, Fields: q.FormatFields(q.Key)}
			})
		})
	}
}

// assertFinalStage runs task to its end on the inputs from getInput.
func assertFinalStage(t *testing.T, task learner.Task, expected Stage, getInput func(State) TutorInput) {
	t.Helper()
	const maxInputCount = 30
	var state State
	for inputCount := 0; inputCount < maxInputCount && !state.Stage.IsDone(); inputCount++ {
		if output := BuildOutput(task, state); output.ActiveBody() == nil && output.Lesson == nil {
			t.Fatalf("stage %q has no question to answer", state.Stage)
		}
		state = Respond(task, state, getInput(state)).State
	}
	if state.Stage != expected {
		t.Errorf("final stage = %q, expected %q", state.Stage, expected)
	}
}

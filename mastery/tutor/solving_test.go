package tutor

import (
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

func TestSolvingKeepsLinesThroughEveryStage(t *testing.T) {
	task := learner.Task{Question: item.Question{
		Body: item.ItemBody{Kind: item.KindSolve, Prompt: "Solve this equation.", Display: "3x + 5 = 20"}, Key: "x = 5", AnswerFormat: answer.EquationFormat,
		BuggyAnswers: []item.BuggyAnswer{{Misconception: "repeats", Answer: "x = 25/3", FeedbackText: "Use the opposite operation."}},
		Hint:         "Undo the 5.", Scaffold: &item.Scaffold{Prompt: "What is 20 − 5?", Key: "15"},
	}}
	var state State
	for _, step := range []struct {
		fields                        string
		expectedStage                 Stage
		expectedPhrase, expectedLines string
		expectedMarkedLineNumber      int
	}{
		{"|3x = 15||", Asking, "right so far", "3x = 15", 0},
		{"3x = 25|x = 8", Retrying, "Line 1 is the first to go wrong. Use the opposite operation.", "3x = 25|x = 8", 1},
		{"3x = 15|x = 15", Retrying, "the other side is the same", "3x = 15|x = 15", 2},
		{"3x = 15|x = 4", Scaffolding, "smaller step", "3x = 15|x = 4", 0},
		{"15", Finishing, "finish the question", "3x = 15|x = 4", 0},
		{"3x = 15|x = 5", Solved, "got there", "", 0},
	} {
		reply := Respond(task, state, TutorInput{Action: Answer, Fields: strings.Split(step.fields, "|")})
		state = reply.State
		entries, message := BuildOutput(task, state).Entries, state.FeedbackText+reply.ValidationMessage
		if state.Stage != step.expectedStage || !strings.Contains(message, step.expectedPhrase) ||
			strings.Join(entries.Lines, "|") != step.expectedLines || entries.MarkedLineNumber != step.expectedMarkedLineNumber {
			t.Fatalf("stage = %q, message = %q, entries = %+v; expected %+v", state.Stage, message, entries, step)
		}
	}
}

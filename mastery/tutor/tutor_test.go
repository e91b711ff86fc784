package tutor

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/condition"
	"foothold/mastery/learner"
)

var questionTask = learner.Task{Purpose: learner.Practice, Question: item.Question{
	Body: item.ItemBody{Kind: item.KindTyped, Prompt: "Add.", Display: "1/2 + 1/4"}, Key: "3/4",
	BuggyAnswers:   []item.BuggyAnswer{{Misconception: "tops-and-bottoms", Answer: "2/6", FeedbackText: "Halves and quarters are different sizes."}},
	Hint:           "Make the pieces the same size.",
	Scaffold:       &item.Scaffold{Prompt: "How many quarters make 1/2?", Key: "2"},
	WorkedSolution: []string{"1/2 = 2/4", "2/4 + 1/4 = 3/4"},
}}

var remediationTask = learner.Task{Purpose: learner.Remediate, Remediation: &learner.RemediationTask{Example: item.ErroneousExample{
	CharacterName: "Pip", Problem: "1/2 + 1/4", Steps: []string{"1 + 1 = 2", "2 + 4 = 6", "So it is 2/6"},
	Explanation: "The pieces differ in size.", Distractors: []string{"Pip should have multiplied."},
	Correction: item.Scaffold{Prompt: "What is it really?", Key: "3/4"}, WorkedSolution: []string{"2/4 + 1/4 = 3/4"},
}}}

func newAnswerInput(text string) TutorInput {
	return TutorInput{Action: Answer, Fields: []string{text}}
}

func newTaskWithPurpose(purpose learner.Purpose) learner.Task {
	return learner.Task{Question: questionTask.Question, Purpose: purpose}
}

func TestDialogues(t *testing.T) {
	type exchange struct {
		input    TutorInput
		stage    Stage
		feedback string
	}
	dontKnow := TutorInput{Action: DontKnow}
	for name, test := range map[string]struct {
		task      learner.Task
		exchanges []exchange
	}{
		"buggy answer, scaffold, then correct": {questionTask, []exchange{
			{newAnswerInput("1/3"), Retrying, "different sizes"}, {newAnswerInput("1"), Scaffolding, "Not quite. Let's take a smaller step"},
			{newAnswerInput("2"), Finishing, "Yes, 2"}, {newAnswerInput("0.75"), Solved, "got there"},
		}},
		"unexplained error, then worked solution": {questionTask, []exchange{
			{newAnswerInput("9"), Retrying, "same size"}, {dontKnow, Scaffolding, ""}, {newAnswerInput("5"), SolutionShown, "one way"},
		}},
		"hint, then buggy answer": {questionTask, []exchange{
			{TutorInput{Action: Hint}, Retrying, "same size"}, {newAnswerInput("2/6"), Retrying, "different sizes"}, {newAnswerInput("2/6"), Scaffolding, ""},
		}},
		"repeated buggy answer":           {questionTask, []exchange{{newAnswerInput("2/6"), Retrying, ""}, {newAnswerInput("2/6"), Scaffolding, ""}}},
		"a hint":                          {questionTask, []exchange{{TutorInput{Action: Hint}, Retrying, "same size"}}},
		"second chat keeps the stage":     {questionTask, []exchange{{TutorInput{Action: Chat}, Retrying, ""}, {TutorInput{Action: Chat}, Retrying, ""}}},
		"unreadable answer is no attempt": {questionTask, []exchange{{newAnswerInput("three?"), Asking, ""}, {newAnswerInput("3/4"), Solved, ""}}},
		"placement closes on dont-know":   {newTaskWithPurpose(learner.Placement), []exchange{{dontKnow, Closed, "place to start"}}},
		"assessment gives no feedback": {
			newTaskWithPurpose(learner.Assessment), []exchange{{TutorInput{Action: Hint}, Asking, ""}, {newAnswerInput("2/6"), Closed, "Saved"}},
		},
		"remediation with correct answers": {remediationTask, []exchange{
			{newAnswerInput("Step 1"), Explaining, "Yes"}, {newAnswerInput("The pieces differ in size."), Fixing, "Yes"}, {newAnswerInput("3/4"), Solved, "fixed"},
		}},
		"remediation ends despite failures": {remediationTask, []exchange{
			{newAnswerInput("Step 3"), Asking, "another look"}, {dontKnow, Explaining, "step 1"},
			{dontKnow, Explaining, ""}, {dontKnow, Fixing, "differ in size"}, {newAnswerInput("1"), Fixing, ""}, {newAnswerInput("1"), SolutionShown, ""},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			var state State
			for i, expected := range test.exchanges {
				state = Respond(test.task, state, expected.input).State
				if state.Stage != expected.stage || !strings.Contains(state.FeedbackText, expected.feedback) {
					t.Fatalf("input %d: state = %+v, expected stage %q with feedback %q", i+1, state, expected.stage, expected.feedback)
				}
				if output := BuildOutput(test.task, state); !state.Stage.IsDone() && (output.Answer != "" || output.WorkedSolution != nil) {
					t.Fatalf("input %d: output reveals the key: %+v", i+1, output)
				}
			}
		})
	}
}

func TestEveryOutputAsksAtMostOneQuestion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, skill := range curriculum.Builtin().Skills() {
		for seed := range 30 {
			task := learner.Task{Question: skill.GenerateQuestion(random, 1+seed%item.MaxLevel)}
			for state := (State{}); !state.Stage.IsDone(); {
				state = Respond(task, state, TutorInput{Action: DontKnow}).State
				output := BuildOutput(task, state)
				text := output.FeedbackText
				if output.Scaffold != nil {
					text += output.Scaffold.Prompt
				}
				if strings.Count(text, "?") > 1 {
					t.Fatalf("%s: %q", skill.ID, text)
				}
			}
		}
	}
}

func TestEveryBuggyAnswerHasFeedback(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, skill := range curriculum.Builtin().Skills() {
		for seed := range 30 {
			q := skill.GenerateQuestion(random, 1+seed%item.MaxLevel)
			for _, buggy := range q.BuggyAnswers {
				if formatBuggyAnswerFeedback(q, attempt{submittedAnswer: buggy.Answer}) == "" {
					t.Fatalf("%s: no feedback for %q (%s) in %q", skill.ID, buggy.Answer, buggy.Misconception, q.Body.Text())
				}
			}
		}
	}
}

func TestCorrectExplanationHasNoFixedIndex(t *testing.T) {
	countByIndex, exampleCount := map[int]int{}, 0
	for _, misconception := range curriculum.Builtin().Misconceptions() {
		for _, example := range misconception.Examples {
			scaffold := getActiveScaffold(learner.Task{Remediation: &learner.RemediationTask{Example: example}}, Explaining)
			countByIndex[slices.Index(scaffold.Options, example.Explanation)]++
			exampleCount++
		}
	}
	for index, count := range countByIndex {
		if 2*count > exampleCount {
			t.Errorf("the correct explanation is option %d in %d of %d examples", index+1, count, exampleCount)
		}
	}
}

func TestStepBackIsIntroducedBeforeTheFirstAttempt(t *testing.T) {
	returningTask := newTaskWithPurpose(learner.Picked)
	returningTask.IsAfterStepBack = true
	for expected, task := range map[string]learner.Task{"easier one": newTaskWithPurpose(learner.StepBack), "go back": returningTask} {
		if actual := BuildOutput(task, State{}).Introduction; !strings.Contains(actual, expected) {
			t.Errorf("introduction = %q, expected it to contain %q", actual, expected)
		}
		if actual := BuildOutput(task, State{Stage: Retrying}).Introduction; actual != "" {
			t.Errorf("introduction after an attempt = %q, expected none", actual)
		}
	}
	if actual := BuildOutput(questionTask, State{}).Introduction; actual != "" {
		t.Errorf("introduction to ordinary practice = %q, expected none", actual)
	}
}

func TestOpenQuestionConfirmsThePupilsOwnAnswer(t *testing.T) {
	task := learner.Task{Question: item.Question{Key: "12", Body: item.ItemBody{Kind: item.KindOpen, Conditions: []condition.Condition{condition.MultipleOf(6)}}}}
	output := BuildOutput(task, Respond(task, State{}, newAnswerInput("42")).State)
	if output.Stage != Solved || !strings.Contains(output.FeedbackText, "42") || output.Answer != "" {
		t.Errorf("output = %+v, expected Solved with 42 in the feedback, and not the example", output)
	}
}

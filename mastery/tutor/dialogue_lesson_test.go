package tutor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// lessonTask has five screens: reveal, end of section, ask, complete, end of lesson.
var lessonTask = learner.NewLessonTask("s", item.Lesson{Sections: []item.LessonSection{
	{Phase: item.PhaseWorkedExample, Problem: item.ItemBody{Prompt: "Add."}, Steps: []item.LessonStep{
		{Type: item.StepReveal, Lines: []item.SolutionLine{{Text: "1 + 1 = 2"}}},
	}},
	{Phase: item.PhaseFadedExample, Problem: item.ItemBody{Prompt: "Add again."}, Key: "987", Steps: []item.LessonStep{
		{Type: item.StepAsk, Question: &questionTask.Question, Lines: []item.SolutionLine{{Text: "It is 3/4."}}},
		{
			Type: item.StepComplete, Lines: []item.SolutionLine{{Text: "900 + 87 = 987"}},
			Question: &item.Question{Body: item.ItemBody{Kind: item.KindTyped, Prompt: "900 + 87 = □"}, Key: "987"},
		},
	}},
}}, 4)

func TestLessonDialogue(t *testing.T) {
	next, dontKnow, back, skip := TutorInput{Action: Answer}, TutorInput{Action: DontKnow}, TutorInput{Action: Back}, TutorInput{Action: Skip}
	for name, test := range map[string]struct {
		inputs   []TutorInput
		expected State
	}{
		"correct answers finish":        {[]TutorInput{next, next, newAnswerInput("0.75"), newAnswerInput("987")}, State{Stage: LessonFinished, ScreenIndex: 4, FeedbackText: "well done"}},
		"dont-know taps through":        {[]TutorInput{dontKnow, next, dontKnow, dontKnow}, State{Stage: LessonTappedThrough, ScreenIndex: 4}},
		"one incorrect answer finishes": {[]TutorInput{next, next, newAnswerInput("1"), dontKnow, dontKnow}, State{Stage: LessonFinished, ScreenIndex: 4}},
		"retry with the hint":           {[]TutorInput{next, next, newAnswerInput("1")}, State{Stage: LessonAnswering, ScreenIndex: 2, FailureCount: 1, FeedbackText: "same size"}},
		"retry with buggy feedback":     {[]TutorInput{next, next, newAnswerInput("2/6")}, State{Stage: LessonAnswering, ScreenIndex: 2, FailureCount: 1, FeedbackText: "different sizes"}},
		"second failure reveals":        {[]TutorInput{next, next, newAnswerInput("1"), newAnswerInput("1")}, State{Stage: LessonAnswering, ScreenIndex: 3, FeedbackText: "Good try"}},
		"unreadable answer stays":       {[]TutorInput{next, next, newAnswerInput("three?"), next}, State{Stage: LessonWatching, ScreenIndex: 2}},
		"skip keeps the index":          {[]TutorInput{next, skip}, State{Stage: LessonSkipped, ScreenIndex: 1}},
		"back stops at the start":       {[]TutorInput{next, back, back}, State{Stage: LessonWatching}},
		"back clears a failure":         {[]TutorInput{next, next, newAnswerInput("1"), back}, State{Stage: LessonAnswering, ScreenIndex: 1}},
		"other actions are rejected":    {[]TutorInput{{Action: Hint}, {Action: Chat}}, State{}},
	} {
		t.Run(name, func(t *testing.T) {
			var actual State
			for _, input := range test.inputs {
				actual = Respond(lessonTask, actual, input).State
			}
			if strings.Contains(actual.FeedbackText, test.expected.FeedbackText) {
				actual.FeedbackText = test.expected.FeedbackText
			}
			if actual != test.expected {
				t.Errorf("state = %+v, expected %+v", actual, test.expected)
			}
		})
	}
}

func TestLessonActionsAreRejectedByOtherTasks(t *testing.T) {
	for _, task := range []learner.Task{questionTask, remediationTask, newTaskWithPurpose(learner.Assessment)} {
		for _, action := range []Action{Skip, Back} {
			if reply := Respond(task, State{}, TutorInput{Action: action}); reply.ValidationMessage == "" || reply.State != (State{}) {
				t.Errorf("%s, %s: reply = %+v, expected a validation message and no change", task.Type(), action, reply)
			}
		}
	}
}

func TestLessonOutputHoldsNoPendingKey(t *testing.T) {
	for screenIndex := range 5 {
		output := BuildOutput(lessonTask, State{ScreenIndex: screenIndex})
		text := fmt.Sprintf("%+v %+v %+v %+v", output.Answer, output.Lesson.Lines, output.Lesson.Question, output.Lesson.Previous)
		for key, revealedIndex := range map[string]int{"3/4": 3, "987": 4} {
			if actual, expected := strings.Contains(text, key), screenIndex >= revealedIndex; actual != expected {
				t.Errorf("screen %d contains key %s = %t, expected %t", screenIndex, key, actual, expected)
			}
		}
	}
}

func TestEveryLessonIsFinishedByItsKeys(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, skill := range curriculum.Builtin().Skills() {
		task := learner.NewLessonTask(skill.ID, skill.GenerateLesson(random), skill.Year)
		var state State
		for range len(task.Instruction.ListScreens()) - 1 {
			q := GetActiveQuestion(task, state)
			input := TutorInput{Action: Answer, Fields: q.FormatFields(q.Key)}
			reply := Respond(task, state, input)
			if state = reply.State; !input.Matches(task, Answer, reply.SubmittedAnswer) {
				t.Errorf("%s: fields %q do not match the stored answer %q", skill.ID, input.Fields, reply.SubmittedAnswer)
			}
		}
		sections := BuildOutput(task, state).Lesson.Sections
		if state.Stage != LessonFinished || slices.ContainsFunc(sections, func(s SectionProgress) bool { return s.ReachedCount != s.ScreenCount }) {
			t.Errorf("%s: state = %+v, sections = %+v; expected a finished lesson", skill.ID, state, sections)
		}
	}
}

func TestLessonKeepsAWrittenMethodOnlyForItsRetry(t *testing.T) {
	step := item.LessonStep{Type: item.StepAsk, Question: &columnsTask.Question}
	task := learner.Task{Instruction: &item.Lesson{Sections: []item.LessonSection{{Steps: []item.LessonStep{step, step}}}}}
	input := TutorInput{Action: Answer, Fields: []string{"5", "", "7", ""}}
	state := Respond(task, State{}, input).State
	if state.Stage != LessonAnswering || !strings.Contains(state.FeedbackText, "add the carry") || BuildOutput(task, state).Entries.MarkedCell == nil {
		t.Errorf("state = %+v, expected a retry with feedback on the marked tens", state)
	}
	if state = Respond(task, state, input).State; state.ScreenIndex != 1 || state.Entries != "" {
		t.Errorf("state = %+v, expected the next screen with no entries", state)
	}
}

package tutor

import (
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/mastery/learner"
)

func newNamedDiagram(name string) *diagram.Diagram {
	return new(generator.NewFractionDiagram(1, 2).WithAltText(name))
}

func newIllustratedTask(purpose learner.Purpose) learner.Task {
	task := newTaskWithPurpose(purpose)
	q := &task.Question
	q.Body.Diagram, q.Body.IsDiagramSupporting, q.Body.IsDiagramOptional = newNamedDiagram("body"), true, true
	q.WorkedSolution = []string{"a", "b", "c", "d", "e"}
	q.HelpDiagrams = item.HelpDiagrams{
		Hint: newNamedDiagram("hint"), Scaffold: newNamedDiagram("scaffold"),
		SolutionLines: []*diagram.Diagram{nil, newNamedDiagram("second"), {AltText: "unknown type"}, newNamedDiagram("fourth")},
	}
	return task
}

func TestEachStageShowsItsDiagram(t *testing.T) {
	task := newIllustratedTask(learner.Practice)
	if output := BuildOutput(task, State{}); output.HelpDiagram != nil || !output.Question.IsDiagramOptional {
		t.Errorf("output before any help = %+v, expected only the optional diagram", output)
	}
	for stage, expected := range map[Stage]string{Retrying: "hint", Scaffolding: "scaffold", Finishing: "scaffold", Solved: "fourth", SolutionShown: "fourth"} {
		output := BuildOutput(task, State{Stage: stage})
		if actual := output.HelpDiagram.Describe(); actual != expected || output.Question.IsDiagramOptional {
			t.Errorf("stage %q: diagram = %q, optional = %t, expected %q and false", stage, actual, output.Question.IsDiagramOptional, expected)
		}
		if hasLineDiagrams := output.SolutionDiagrams != nil; hasLineDiagrams != (stage == SolutionShown) {
			t.Errorf("stage %q: has solution diagrams = %t", stage, hasLineDiagrams)
		}
	}
	var actual []string
	for _, d := range BuildOutput(task, State{Stage: SolutionShown}).SolutionDiagrams {
		actual = append(actual, d.Describe())
	}
	if expected := []string{"body", "second", "second", "fourth", "fourth"}; !slices.Equal(actual, expected) {
		t.Errorf("solution diagrams = %q, expected %q", actual, expected)
	}
}

func TestAssessmentShowsOnlyARequiredDiagram(t *testing.T) {
	task := newIllustratedTask(learner.Assessment)
	for _, stage := range []Stage{Asking, Closed} {
		if output := BuildOutput(task, State{Stage: stage}); output.Question.Diagram != nil || output.HelpDiagram != nil {
			t.Errorf("stage %q has a diagram, expected none", stage)
		}
	}
	task.Question.Body.IsDiagramSupporting, task.Question.Body.IsDiagramOptional = false, false
	if BuildOutput(task, State{}).Question.Diagram == nil {
		t.Error("a required diagram was omitted")
	}
}

func TestFeedbackIsTentativeIfAnotherCauseIsAsLikely(t *testing.T) {
	typed := item.Question{Body: item.ItemBody{Kind: item.KindTyped}, Key: "129", BuggyAnswers: []item.BuggyAnswer{
		{Misconception: "a", Answer: "500", FeedbackText: "You added them."},
		{Misconception: "a", Answer: "700", FeedbackText: "You added them."},
		{Misconception: "b", Answer: "700", FeedbackText: "You need the tens too."},
		{Misconception: "a", Answer: "130", FeedbackText: "You added them."},
		{Misconception: "a", Answer: "119", FeedbackText: "It looks like you took ten."},
		{Misconception: "b", Answer: "192", FeedbackText: "You need the tens too."},
	}}
	choice := typed
	choice.Body = item.ItemBody{Kind: item.KindChoice, Options: []string{"129", "500", "8"}}
	type beliefs map[item.MisconceptionID]float64
	for name, test := range map[string]struct {
		question            item.Question
		beliefs             beliefs
		submitted, expected string
	}{
		"only cause":           {typed, nil, "500", "You added them."},
		"two misconceptions":   {typed, nil, "700", "Maybe you added them."},
		"second is likelier":   {typed, beliefs{"a": .1, "b": .3}, "700", tentativePrefix + "You need the tens too."},
		"second is favoured":   {typed, beliefs{"a": .1, "b": .8}, "700", "You need the tens too."},
		"both are likely":      {typed, beliefs{"a": .9, "b": .8}, "700", "Maybe you added them."},
		"off by one":           {typed, nil, "130", "Maybe you added them."},
		"one digit wrong":      {typed, nil, "119", "Maybe you took ten."},
		"digits swapped":       {typed, nil, "192", tentativePrefix + "You need the tens too."},
		"slip, but favoured":   {typed, beliefs{"a": .7}, "130", "You added them."},
		"one of three options": {choice, beliefs{"a": .2}, "500", "Maybe you added them."},
		"option, but favoured": {choice, beliefs{"a": .7}, "500", "You added them."},
	} {
		input := newAnswerInput(test.submitted)
		if test.beliefs != nil {
			input.GetBelief = func(id item.MisconceptionID) float64 { return test.beliefs[id] }
		}
		if actual := Respond(learner.Task{Question: test.question}, State{}, input).State.FeedbackText; actual != retryPrefix+test.expected {
			t.Errorf("%s: feedback = %q, expected %q", name, actual, retryPrefix+test.expected)
		}
	}
}

func TestFewerWordsShortensTheFramingAndKeepsTheMaths(t *testing.T) {
	task := newTaskWithPurpose(learner.StepBack)
	task.Question.Body.Prompt = generator.MissingNumberPrompt
	if output := BuildOutput(task, State{}).WithFewerWords(); output.Introduction != "An easier one first." || output.Question.Text() != "Fill the box. 1/2 + 1/4" {
		t.Errorf("introduction = %q and question = %q, expected both shortened", output.Introduction, output.Question.Text())
	}
	var state State
	var actual []string
	for _, input := range []TutorInput{{Action: DontKnow}, newAnswerInput("9"), newAnswerInput("2"), {Action: DontKnow}} {
		state = Respond(task, state, input).State
		actual = append(actual, BuildOutput(task, state).WithFewerWords().FeedbackText)
	}
	if expected := task.Question.Hint + "|Not quite. A smaller step.|Yes, 2. Now finish.|Here's how."; strings.Join(actual, "|") != expected {
		t.Errorf("feedback = %q, expected %q", actual, expected)
	}
}

func TestFeedbackThatIsNotStoredComesFromTheRule(t *testing.T) {
	q := item.Question{
		Body: item.ItemBody{Kind: item.KindTyped, Display: "45 ÷ 9"}, Key: "5",
		BuggyAnswers: []item.BuggyAnswer{{Misconception: buggyrules.SubtractsOnce, Answer: "36"}},
	}
	const expected = "It looks like you took 9 away once. The sign ÷ asks how many times it fits into 45."
	if actual := formatBuggyAnswerFeedback(q, attempt{submittedAnswer: "36"}); actual != expected {
		t.Errorf("feedback = %q, expected %q", actual, expected)
	}
}

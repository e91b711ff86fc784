package practice

import (
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/views/viewtest"
)

func newNamedDiagram(name string) *diagram.Diagram {
	return new(generator.NewNumberLineBetween("0", "1", 4).WithAltText(name))
}

func newIllustratedQuestion(kind item.Kind) item.Question {
	return item.Question{
		Body: item.ItemBody{Kind: kind, Prompt: "Find it.", Diagram: newNamedDiagram("body")}, Key: "1/4",
		Scaffold: &item.Scaffold{Prompt: "How many steps?", Key: "4"}, WorkedSolution: []string{"one", "two", "three"},
		HelpDiagrams: item.HelpDiagrams{Hint: newNamedDiagram("hint"), SolutionLines: []*diagram.Diagram{newNamedDiagram("first"), newNamedDiagram("last")}},
	}
}

func renderScreen(t *testing.T, q item.Question, stage tutor.Stage) *goquery.Document {
	t.Helper()
	screen := mastery.PracticeScreen{TutorOutput: tutor.BuildOutput(learner.Task{Question: q}, tutor.State{Stage: stage})}
	return viewtest.RenderDocument(t, ScreenFragment(screen, nil))
}

func assertAttributes(t *testing.T, elements *goquery.Selection, name string, expected ...string) {
	t.Helper()
	actual := elements.Map(func(_ int, element *goquery.Selection) string { return element.AttrOr(name, "") })
	if !slices.Equal(actual, expected) {
		t.Errorf("%s = %q, expected %q", name, actual, expected)
	}
}

func TestOptionalDiagramIsClosedUntilHelpIsGiven(t *testing.T) {
	q := newIllustratedQuestion(item.KindTyped)
	q.Body.IsDiagramOptional, q.HelpDiagrams = true, item.HelpDiagrams{}
	assertAttributes(t, renderScreen(t, q, tutor.Asking).Find("details:not([open]) > .picture"), "aria-label", "body")
	assertAttributes(t, renderScreen(t, q, tutor.Retrying).Find(":not(details) > .picture"), "aria-label", "body")
}

func TestHintDiagramDoesNotReplaceTheInputControl(t *testing.T) {
	q := newIllustratedQuestion(item.KindNumberLine)
	assertAttributes(t, renderScreen(t, q, tutor.Asking).Find("[role=img]"), "aria-label")
	page := renderScreen(t, q, tutor.Retrying)
	assertAttributes(t, page.Find("[role=img]"), "aria-label", "hint")
	assertAttributes(t, page.Find("#answer-form [name=answer]"), "value", "1", "2", "3")
}

func TestWorkedSolutionPairsLinesWithDiagramsAndOpensOnTheLast(t *testing.T) {
	page := renderScreen(t, newIllustratedQuestion(item.KindTyped), tutor.SolutionShown)
	assertAttributes(t, page.Find(".diagram-area > .picture"), "aria-label", "first", "last")
	assertAttributes(t, page.Find(".diagram-area"), "data-lines", "1", "2 3")
	assertAttributes(t, page.Find(".solution [checked]"), "id", "solution-line-3")
	assertAttributes(t, page.Find("label[data-lines]"), "for", "solution-line-2", "solution-line-3", "solution-line-1")
}

func TestScratchpadCannotBeSubmitted(t *testing.T) {
	page := renderScreen(t, newIllustratedQuestion(item.KindTyped), tutor.Asking)
	if page.Find(".scratchpad textarea").Length() != 1 || page.Find("form .scratchpad, .scratchpad [name]").Length() != 0 {
		t.Error("expected one textarea, with no name and outside every form")
	}
}

func TestRoutineIntroductionIsSpokenOnlyOnTheFirstQuestion(t *testing.T) {
	for _, test := range []struct {
		task     learner.Task
		position int
		isSpoken bool
	}{
		{learner.Task{Purpose: learner.Placement}, 1, true},
		{learner.Task{Purpose: learner.Placement}, 2, false},
		{learner.Task{Purpose: learner.Placement, IsLaterPlacement: true, IsAfterPlacement: true}, 2, true},
		{learner.Task{Purpose: learner.StepBack}, 2, true},
	} {
		test.task.Question = newIllustratedQuestion(item.KindTyped)
		screen := mastery.PracticeScreen{TutorOutput: tutor.BuildOutput(test.task, tutor.State{Stage: tutor.Asking}), Position: test.position}
		speech := formatScreenSpeech(screen)
		if !strings.Contains(speech, "Find it.") || strings.HasPrefix(speech, "Find it.") == test.isSpoken {
			t.Errorf("%s at position %d: speech = %q, expected an introduction = %t", test.task.Purpose, test.position, speech, test.isSpoken)
		}
	}
}

func TestCalculatorIsOfferedOnlyIfThePromptAllowsIt(t *testing.T) {
	for prompt, expectedCount := range map[string]int{
		"Find it. Use a calculator, and round.": 1, "You may use a calculator.": 1, "Do not use a calculator.": 0, "Find it.": 0,
	} {
		q := newIllustratedQuestion(item.KindTyped)
		q.Body.Prompt = prompt
		if actual := renderScreen(t, q, tutor.Asking).Find("#calculator:not(form *)").Length(); actual != expectedCount {
			t.Errorf("prompt %q: calculator count = %d, expected %d", prompt, actual, expectedCount)
		}
	}
}

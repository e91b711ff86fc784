package lesson

import (
	"fmt"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/views/viewtest"
)

func renderScreen(t *testing.T, task learner.Task, state tutor.State) *goquery.Document {
	t.Helper()
	return viewtest.RenderDocument(t, PupilFragment(mastery.PracticeScreen{TutorOutput: tutor.BuildOutput(task, state)}))
}

func TestEveryScreenOfEveryLessonHasItsControls(t *testing.T) {
	for _, skill := range curriculum.Builtin().Skills() {
		task, state := learner.Task{Instruction: skill.GenerateSeededLesson(1)}, tutor.State{}
		screens := task.Instruction.ListScreens()
		for index, screen := range screens {
			expectedCounts := map[string]int{"#answer-form": 1, "#next": 0, "[value=skip]": 1, "#asked": 1, "h1": 1, "[data-speak]": 1, ".lesson-progress i.reached": index + 1}
			if index == len(screens)-1 {
				expectedCounts["#answer-form"], expectedCounts["#next"], expectedCounts["[value=skip]"] = 0, 1, 0
			}
			if step := screen.Step; step != nil && step.Type == item.StepExplore {
				expectedCounts[".lesson-views .picture"], expectedCounts["[name=view]"] = len(step.Views), len(step.Views)
			} else if step != nil && step.Question != nil {
				expectedCounts["#answer-form:has([name=answer]) [value=dont-know]"] = 1
			}
			if index > 0 && screens[index-1].Step != nil && screens[index-1].Step.Type == item.StepContrast && screen.Step == nil {
				expectedCounts[".lesson-claim"], expectedCounts[fmt.Sprintf(".correct:contains(%q)", screens[index-1].Step.Question.Key+" is right")] = 2, 1
			}
			page := renderScreen(t, task, state)
			for selector, expected := range expectedCounts {
				if actual := page.Find(selector).Length(); actual != expected {
					t.Errorf("%s, screen %d: %d elements match %s, expected %d", skill.ID, index, actual, selector, expected)
				}
			}
			state = tutor.Respond(task, state, tutor.TutorInput{Action: tutor.DontKnow}).State
		}
	}
}

func TestScreenHoldsNeitherItsKeyNorALaterLine(t *testing.T) {
	const key = "9876"
	blank := &item.Question{Body: item.ItemBody{Kind: item.KindTyped, Prompt: "9000 + 876 = □"}, Key: key}
	task := learner.Task{Instruction: &item.Lesson{Sections: []item.LessonSection{{
		Phase: item.PhaseFadedExample, Problem: item.ItemBody{Prompt: "Add."}, Key: key,
		Steps: []item.LessonStep{{Type: item.StepComplete, Question: blank, Lines: []item.SolutionLine{{Text: "9000 + 876 = " + key}}}},
	}}}}
	var state tutor.State
	for attemptCount, expected := range []bool{false, false, true} {
		html, err := renderScreen(t, task, state).Html()
		if actual := strings.Contains(html, key); err != nil || actual != expected {
			t.Errorf("after %d incorrect answers: page has the key = %t, error = %v; expected %t", attemptCount, actual, err, expected)
		}
		state = tutor.Respond(task, state, tutor.TutorInput{Action: tutor.Answer, Fields: []string{"1"}}).State
	}
}

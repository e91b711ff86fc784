package tutor

import (
	"strings"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
	"foothold/mastery/learner"
)

// columnsTask asks 47 + 38. Its cells are the ones, the carry into the tens, the tens and the hundreds.
var columnsTask = learner.Task{Purpose: learner.Practice, Question: item.Question{
	Body: item.ItemBody{Kind: item.KindColumns, Prompt: "Work it out.", Display: "47 + 38", Columns: new(written.Add(47, 38))},
	Key:  "85", Hint: "Start with the ones.", Scaffold: &item.Scaffold{Prompt: "What is 7 + 8?", Key: "15"},
	HelpDiagrams: item.HelpDiagrams{Hint: new(diagram.NewColumns(written.Add(47, 38)).WithSteps(1, 1).ToDiagram())},
}}

func TestWrittenMethodDialogue(t *testing.T) {
	// markedExponent is -1 if no cell is marked.
	type turn struct {
		action          Action
		fields          string
		stage           Stage
		phrase, entries string
		markedExponent  int
	}
	for name, turns := range map[string][]turn{
		"carry in the head": {{Answer, "5,,8,", Solved, "", "", -1}},
		"incorrect carry":   {{Answer, "5,7,8,0", Solved, "", "", -1}},
		"single field":      {{Answer, "84", Retrying, "Start with the ones.", "", -1}, {Answer, "85", Solved, "", "", -1}},
		"later mistake": {
			{Answer, "4,,7,", Retrying, "What is 7 + 8?", "4,,7,", 0},
			{Answer, "5,,7,", Retrying, "add the carry", "5,,7,", 1},
			{Answer, "5,,7,", Scaffolding, "smaller step", "5,,7,", -1},
			{Answer, "15", Finishing, "finish", "5,,7,", -1},
			{Answer, "5,1,8,", Solved, "", "", -1},
		},
		"hint first":  {{Hint, "4,1,,", Retrying, "Start with the ones.", "4,1,,", -1}, {Answer, "5,1,7,", Retrying, "Your carry is right", "5,1,7,", 1}},
		"not a digit": {{Answer, "5,1999,<b>,", Asking, "", "5,19,,", -1}},
	} {
		var state State
		for index, expected := range turns {
			state = Respond(columnsTask, state, TutorInput{Action: expected.action, Fields: strings.Split(expected.fields, ",")}).State
			markedExponent := -1
			if output := BuildOutput(columnsTask, state); output.Entries.MarkedCell != nil {
				markedExponent = output.Entries.MarkedCell.Exponent
				if output.HelpDiagram != nil {
					t.Errorf("%s, turn %d: the hint's diagram is shown beside a marked cell", name, index)
				}
			}
			if state.Stage != expected.stage || !strings.Contains(state.FeedbackText, expected.phrase) || state.Entries != expected.entries || markedExponent != expected.markedExponent {
				t.Errorf("%s, turn %d: state = %+v with column %d marked, expected %+v", name, index, state, markedExponent, expected)
			}
		}
	}
}

func TestWrittenMethodGivesNoFeedbackInAssessment(t *testing.T) {
	task := columnsTask
	task.Purpose = learner.Assessment
	reply := Respond(task, State{}, TutorInput{Action: Answer, Fields: []string{"5", "", "7", ""}})
	if expected := (State{Stage: Closed, FeedbackText: "Saved."}); reply.State != expected || reply.SubmittedAnswer != "75" {
		t.Errorf("reply = %+v, expected the answer 75 and state %+v", reply, expected)
	}
}

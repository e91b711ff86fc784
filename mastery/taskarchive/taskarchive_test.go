package taskarchive_test

import (
	"encoding/hex"
	"encoding/json/v2"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/taskarchive"
	"foothold/mastery/tutor"
)

func formatJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// archiveAndRestore passes entry through the stored forms, and fails if Pack modifies it.
func archiveAndRestore(t *testing.T, entry taskarchive.Entry) taskarchive.Entry {
	t.Helper()
	before := formatJSON(t, entry)
	summary, details, errPack := taskarchive.Pack(entry)
	var stored learner.Task
	errJSON := json.Unmarshal([]byte(formatJSON(t, summary)), &stored)
	restored, errUnpack := taskarchive.Unpack(stored, details)
	if err := errors.Join(errPack, errJSON, errUnpack, taskarchive.ValidateDetails(details)); err != nil || formatJSON(t, entry) != before {
		t.Fatalf("skill %s: error %v; expected none, and an unmodified entry", entry.Task.Question.Skill, err)
	}
	return restored
}

func TestEverySkillsQuestionLosesOnlyItsHelp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, skill := range curriculum.Builtin().Skills() {
		expected := taskarchive.Entry{Task: learner.NewQuestionTask(skill.GenerateQuestion(random, 2), learner.Practice, 5), Reason: "Why.", FeedbackText: "Yes."}
		actual := archiveAndRestore(t, expected)
		q := &expected.Task.Question
		if q.Scaffold, q.HelpDiagrams = nil, (item.HelpDiagrams{}); q.Body.Kind != item.KindSolve {
			q.Hint = ""
		}
		if diff := cmp.Diff(formatJSON(t, expected), formatJSON(t, actual)); diff != "" {
			t.Errorf("skill %s (-expected +actual):\n%s", skill.ID, diff)
		}
	}
}

// A replay reads the archived question, and live practice the whole one.
func TestEveryPartsArchivedQuestionHasTheSameEffect(t *testing.T) {
	random, domain := rand.New(rand.NewPCG(1, 1)), learner.NewDomainModel(curriculum.Builtin(), bkt.NewDefaultModel(), diagnosis.Tables{})
	recordAnswer := func(task learner.Task) *learner.Effect {
		return domain.Record(learner.New(), learner.Evidence{Task: task, Outcome: learner.Correct, SubmittedAnswer: task.Question.Key})
	}
	for _, skill := range curriculum.Builtin().Skills() {
		for index := range skill.Parts {
			whole := learner.NewQuestionTask(skill.GeneratePartQuestion(random, &skill.Parts[index], item.MaxLevel), learner.Practice, 5)
			if expected, actual := recordAnswer(whole), recordAnswer(archiveAndRestore(t, taskarchive.Entry{Task: whole}).Task); !reflect.DeepEqual(expected, actual) {
				t.Errorf("skill %s, part %d: effect = %+v, expected %+v", skill.ID, index, actual, expected)
			}
		}
	}
}

func TestEverySkillsLessonKeepsItsTextAndEffect(t *testing.T) {
	random, domain := rand.New(rand.NewPCG(1, 1)), learner.NewDomainModel(curriculum.Builtin(), bkt.NewDefaultModel(), diagnosis.Tables{})
	recordLesson := func(task learner.Task) learner.Lessons {
		state := learner.New()
		domain.Record(state, learner.Evidence{Task: task, Outcome: learner.LessonWorked})
		return state.SelectionState.Lessons
	}
	for _, skill := range curriculum.Builtin().Skills() {
		expected := learner.NewLessonTask(skill.ID, skill.GenerateLesson(random), 5)
		actual := archiveAndRestore(t, taskarchive.Entry{Task: expected}).Task
		if diff := cmp.Diff(recordLesson(expected), recordLesson(actual)); diff != "" || actual.Text() != expected.Text() {
			t.Errorf("skill %s: text = %q, expected %q; lessons (-expected +actual):\n%s", skill.ID, actual.Text(), expected.Text(), diff)
		}
		// An old tab can repeat the lesson's last input.
		if output := tutor.BuildOutput(actual, tutor.State{Stage: tutor.LessonFinished, ScreenIndex: 12}); !output.Lesson.IsLastScreen() {
			t.Errorf("skill %s: output = %+v, expected the last screen", skill.ID, output.Lesson)
		}
	}
}

// storedDetails pins the dictionary and the JSON names. Never change it.
const storedDetails = "28b52ffd015801ad010028626172343510fc949050a53c62e4e7b96f7209d852f5792d775f825098d704e9d9f8fecd6d14b6141ece13d53fb7c47ba5c0d397"

func TestStoredDetailsAreRead(t *testing.T) {
	summary := learner.Task{Question: item.Question{Body: item.ItemBody{Kind: item.KindTyped, Prompt: "p"}, BuggyAnswers: []item.BuggyAnswer{{Answer: "1"}}}}
	details, errHex := hex.DecodeString(storedDetails)
	actual, err := taskarchive.Unpack(summary, details)
	q := actual.Task.Question
	if errHex != nil || err != nil || actual.Reason != "This skill was set for them, and is not secure yet." || actual.FeedbackText != "Spot on." ||
		actual.Task.PupilYear != 5 || actual.Task.RulesVersion != 2 || q.BuggyAnswers[0].FeedbackText != "Count again." ||
		!slices.Equal(q.WorkedSolution, []string{"The answer is 2."}) || q.BareCalculation.Key != "2" || len(q.Body.Diagram.Describe()) == 0 {
		t.Errorf("entry = %+v, error %v; expected every stored member", actual, errors.Join(errHex, err))
	}
	if _, err := taskarchive.Unpack(summary, details[:len(details)-1]); err == nil {
		t.Error("Unpack of truncated details = nil, expected an error")
	}
}

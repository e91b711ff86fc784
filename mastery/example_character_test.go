package mastery_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/models"
)

func TestErroneousExampleAvoidsClassmatesNames(t *testing.T) {
	const misconceptionID = "longer-is-larger"
	character := curriculum.Builtin().Misconception(misconceptionID).Examples[0].CharacterName
	for expected, classmateNames := range map[string][]string{
		character: {"Xavier"},
		"Quokka":  {strings.ToLower(character) + " Rose"},
		"Numbat":  {character, "Quokka"},
	} {
		school := testfixture.New(t)
		school.AddPupils(t, len(classmateNames), func(i int) models.Pupil { return models.Pupil{GivenName: classmateNames[i]} })
		questions := school.CompleteTasks(t, school.Pupil, "compare-decimals", 20, testfixture.AnswerWithMisconception(misconceptionID))
		index := slices.IndexFunc(questions, func(question models.Question) bool { return question.Task.Type() == learner.TaskRemediation })
		if index < 0 {
			t.Fatal("no remediation was served in 20 tasks")
		}
		example := questions[index].Task.Remediation.Example
		if example.CharacterName != expected || expected != character && strings.Contains(fmt.Sprint(example), character) {
			t.Errorf("classmates %q: example = %+v, expected only the character %s", classmateNames, example, expected)
		}
	}
}

func TestMistakeQuestionAvoidsClassmatesNames(t *testing.T) {
	school := testfixture.New(t)
	for characterName, expected := range map[string]string{school.Pupil.GivenName: "Quokka", "Xavier": "Xavier"} {
		body := item.ItemBody{Kind: item.KindMistake, Prompt: item.FormatMistakePrompt(characterName)}
		task := learner.NewQuestionTask(item.Question{Body: body}, learner.Practice, 5)
		testfixture.Must(t, mastery.AvoidClassmateNames(school.Store.Read(t.Context()), school.Pupil.ClassID, &task))
		if actual := task.Question.Body.Prompt; actual != item.FormatMistakePrompt(expected) {
			t.Errorf("character %s: prompt = %q, expected the name %s", characterName, actual, expected)
		}
	}
}

package contenttest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func TestEachLessonDefectIsReported(t *testing.T) {
	const meaning, example, misconception, secondFaded = 0, 1, 2, 4
	for expected, mutate := range map[string]func([]item.LessonSection){
		"is false":            func(s []item.LessonSection) { s[example].Steps[0].Lines[0].Text = "20 + 20 = 50" },
		"5 + 1 = 7":           func(s []item.LessonSection) { s[meaning].Steps[0].Views[0].Text = "5 + 1 = 7" },
		"the solver gives":    func(s []item.LessonSection) { s[example].Key = "1" },
		`but the key is "2"`:  func(s []item.LessonSection) { s[meaning].Steps[1].Question.Key = "2" },
		"does not change":     func(s []item.LessonSection) { s[example].Steps[0].Lines[0].Diagram = nil },
		"expected the phases": func(s []item.LessonSection) { s[meaning], s[example] = s[example], s[meaning] },
		"the same problem":    func(s []item.LessonSection) { s[secondFaded].Problem = s[example].Problem },
		"more blanks":         func(s []item.LessonSection) { s[secondFaded].Steps = s[secondFaded].Steps[:1] },
		"does not list":       func(s []item.LessonSection) { s[misconception].Misconception = "unknown" },
		"expected at most 20": func(s []item.LessonSection) { s[meaning].Steps[0].Instruction = strings.Repeat("word ", 21) },
		"repeats the label":   func(s []item.LessonSection) { s[meaning].Steps[0].Views[1] = s[meaning].Steps[0].Views[0] },
		"too large": func(s []item.LessonSection) {
			s[meaning].Steps[0].Views[0].Diagram = new(diagram.NewArray(99, 99).ToDiagram())
		},
		"has no Contrast step": func(s []item.LessonSection) { s[misconception].Steps[0].Type = item.StepAsk },
		"18 + 3 = 11": func(s []item.LessonSection) {
			question := s[misconception].Steps[0].Question
			for _, name := range question.Body.Options {
				if name != question.Key {
					question.Key = name
					break
				}
			}
		},
	} {
		t.Run(expected, func(t *testing.T) {
			skill := newAdditionSkill()
			lesson := skill.GenerateLesson(rand.New(rand.NewPCG(1, 0)))
			validator := questionValidator{skill: skill, isValidSentence: map[string]bool{}}
			if err := validator.validateLesson(&lesson); err != nil {
				t.Fatalf("error before the mutation = %v, expected nil", err)
			}
			mutate(lesson.Sections)
			if err := validator.validateLesson(&lesson); err == nil || !strings.Contains(err.Error(), expected) {
				t.Errorf("error = %v, expected one containing %q", err, expected)
			}
		})
	}
}

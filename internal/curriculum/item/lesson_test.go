package item

import "testing"

func TestLessonValidationRejectsUnrenderableSteps(t *testing.T) {
	views := []ModelView{{Label: "Ava"}, {Label: "Ben"}}
	question := &Question{Body: ItemBody{Kind: KindChoice, Options: []string{"Ava", "Ben"}}, Key: "Ava"}
	for name, c := range map[string]struct {
		step    LessonStep
		isValid bool
	}{
		"explore":                {LessonStep{Type: StepExplore, Views: views}, true},
		"contrast":               {LessonStep{Type: StepContrast, Views: views, Question: question}, true},
		"explore without views":  {LessonStep{Type: StepExplore}, false},
		"contrast without views": {LessonStep{Type: StepContrast, Question: question}, false},
		"reveal with a question": {LessonStep{Type: StepReveal, Question: &Question{}}, false},
	} {
		lesson := Lesson{Sections: []LessonSection{{Steps: []LessonStep{c.step}}}}
		if err := lesson.Validate(); (err == nil) != c.isValid {
			t.Errorf("%s: error = %v, expected isValid = %t", name, err, c.isValid)
		}
	}
}

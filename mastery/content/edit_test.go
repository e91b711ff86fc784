package content_test

import (
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/content"
	"foothold/models"
)

const builtinSkill item.SkillID = "compare-decimals"

func saveSkill(f *testfixture.CustomSkillFixture) {
	f.EditContent(func(edit *content.Edit) error { return edit.SaveCustomSkill(&f.Skill) })
}

func TestReplayEqualsLiveAfterEachKindOfEdit(t *testing.T) {
	f := testfixture.NewCustomSkillFixture(t)
	for _, step := range []struct {
		name  string
		apply func()
	}{
		{"a prerequisite", func() { f.Skill.Prerequisites = []item.SkillID{builtinSkill}; saveSkill(f) }},
		{"new keys", func() { f.EditQuestions(func(q *item.Question) { q.Key += "0" }) }},
		{"retiring", func() { f.Skill.Retired = true; saveSkill(f) }},
		{"restoring", func() { f.Skill.Retired = false; saveSkill(f) }},
		{"other questions", func() {
			f.EditQuestions(func(q *item.Question) { q.Body.Prompt, q.BuggyAnswers = "How many? "+q.Body.Prompt, nil })
		}},
		{"deleting the misconception", func() {
			f.EditContent(func(edit *content.Edit) error { return edit.DeleteCustomMisconception(f.Misconception.ID) })
		}},
		{"voiding", func() {
			testfixture.Must(t, f.NewEngine().SetSessionVoided(t.Context(), f.Teacher.Actor(), f.Pupil.ID, 1, true))
		}},
	} {
		step.apply()
		t.Run(step.name, func(t *testing.T) { testfixture.AssertReplayEqualsLive(t, f.School, f.Pupil) })
	}
}

func TestRetiredSkillHasNoPredictions(t *testing.T) {
	f := testfixture.NewCustomSkillFixture(t)
	f.Skill.Retired = true
	saveSkill(f)
	tx := f.Store.Read(t.Context())
	var predictions []float64
	testfixture.Must(t, tx.ForEachPrediction([]models.PupilAnswerCount{{PupilID: f.Pupil.ID, AnswerCount: 100}}, func(prediction models.Prediction) {
		predictions = append(predictions, prediction.PredictedCorrect)
	}))
	if len(predictions) != 3 {
		t.Errorf("predictions = %v, expected only the 3 of the skill that is not retired", predictions)
	}
}

package testfixture

import (
	"errors"
	"fmt"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/mastery/content"
	"foothold/models"
)

// CustomSkillFixture is a School whose pupil has practised a custom skill, sometimes with a custom misconception.
type CustomSkillFixture struct {
	*School
	T             *testing.T
	Skill         models.CustomSkill
	Misconception models.CustomMisconception
}

// NewCustomSkillFixture builds the fixture. Its pupil has also practised the built-in skill compare-decimals.
func NewCustomSkillFixture(t *testing.T) *CustomSkillFixture {
	f := &CustomSkillFixture{School: New(t), T: t, Skill: models.CustomSkill{Name: "Clocks", Year: 5}}
	f.Misconception.Name = "An hour has 100 minutes"
	f.EditContent(func(edit *content.Edit) error {
		if err := errors.Join(edit.SaveCustomSkill(&f.Skill), edit.SaveCustomMisconception(&f.Misconception)); err != nil {
			return err
		}
		questions := make([]models.CustomQuestion, 6)
		for i := range questions {
			questions[i] = models.CustomQuestion{CustomSkillID: f.Skill.ID, Question: item.Question{
				Level: 2, Body: item.ItemBody{Kind: item.KindTyped, Prompt: fmt.Sprintf("Minutes in %d hours?", i+2)}, Key: fmt.Sprint(60 * (i + 2)),
				BuggyAnswers: []item.BuggyAnswer{{Misconception: f.Misconception.MisconceptionID(), Answer: fmt.Sprint(100 * (i + 2))}},
			}}
		}
		return edit.CreateCustomQuestions(questions)
	})
	f.CompleteTasks(t, f.Pupil, f.Skill.SkillID(), 4, AnswerWithMisconception(f.Misconception.MisconceptionID()))
	f.CompleteTasks(t, f.Pupil, f.Skill.SkillID(), 4, AnswerCorrectly)
	f.CompleteTasks(t, f.Pupil, "compare-decimals", 3, AnswerCorrectly)
	return f
}

// EditContent applies change, or stops the test.
func (f *CustomSkillFixture) EditContent(change func(*content.Edit) error) {
	Must(f.T, content.ApplyEdit(f.T.Context(), f.NewEngine(), change))
}

// EditQuestions corrects every custom question with change.
func (f *CustomSkillFixture) EditQuestions(change func(*item.Question)) {
	f.EditContent(func(edit *content.Edit) error {
		for _, custom := range edit.Before.Questions {
			change(&custom.Question)
			if err := edit.CorrectQuestion(custom, false); err != nil {
				return err
			}
		}
		return nil
	})
}

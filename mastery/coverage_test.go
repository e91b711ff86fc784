package mastery_test

import (
	"fmt"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
	"foothold/mastery/content"
	"foothold/models"
)

func TestCustomSkillNeedsEachOfItsLevels(t *testing.T) {
	f := testfixture.NewCustomSkillFixture(t)
	skillID := f.Skill.SkillID()
	loadState := func(pupil models.Pupil) bkt.SkillState {
		return testfixture.LoadLearnerState(t, f.Store, pupil.ID).Skills[skillID]
	}
	f.CompleteTasks(t, f.Pupil, skillID, 10, testfixture.AnswerCorrectly)
	f.EditContent(func(edit *content.Edit) error {
		var questions []models.CustomQuestion
		for _, dayCount := range []int{2, 3} {
			questions = append(questions, models.CustomQuestion{CustomSkillID: f.Skill.ID, Question: item.Question{
				Level: 3, Body: item.ItemBody{Kind: item.KindTyped, Prompt: fmt.Sprintf("Minutes in %d days?", dayCount)}, Key: fmt.Sprint(1440 * dayCount),
			}})
		}
		return edit.CreateCustomQuestions(questions)
	})
	testfixture.AssertReplayEqualsLive(t, f.School, f.Pupil)
	if status := loadState(f.Pupil).ComputeStatus(f.Clock.Now()); status != bkt.Secure {
		t.Errorf("status after a level was added = %v, expected Secure", status)
	}

	for range 30 {
		f.CompleteTasks(t, f.Classmate, skillID, 1, func(q item.Question) string {
			if q.Pool != nil && q.Pool.Level == 3 {
				return "1"
			}
			return q.Key
		})
		if loadState(f.Classmate).IsSecure {
			t.Fatal("a pupil who fails every level 3 question is secure")
		}
	}
	if f.CompleteTasks(t, f.Classmate, skillID, 10, testfixture.AnswerCorrectly); !loadState(f.Classmate).IsSecure {
		t.Errorf("state after 10 correct answers = %+v, expected secure", loadState(f.Classmate))
	}
	testfixture.AssertReplayEqualsLive(t, f.School, f.Classmate)
}

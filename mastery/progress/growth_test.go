package progress_test

import (
	"slices"
	"testing"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/progress"
	"foothold/models"
)

func TestOnlySkillsFailedAtFirstCountAsLearnt(t *testing.T) {
	school := testfixture.New(t)
	service, day := school.NewProgressService(), 24*time.Hour
	school.CompleteTasks(t, school.Pupil, "tenths", 1, testfixture.AnswerIncorrectly)
	school.CompleteTasks(t, school.Pupil, comparisonSkill, 3, testfixture.AnswerIncorrectly)
	// The first answers precede the span.
	school.Clock.Advance(10 * day)
	start := school.Clock.Now()
	school.CompleteTasks(t, school.Pupil, "tenths", 14, testfixture.AnswerCorrectly)
	school.CompleteTasks(t, school.Pupil, comparisonSkill, 20, testfixture.AnswerCorrectly)
	span := models.TimeRange{From: start, Until: school.Clock.Now().Add(time.Second)}

	summary, err := service.LoadSummary(t.Context(), school.Pupil, progress.FamilyAudience)
	testfixture.Must(t, err)
	changes, err := service.LoadChanges(t.Context(), summary.PupilProgress, span)
	testfixture.Must(t, err)
	hasSkill := func(skills []*item.Skill, id item.SkillID) bool {
		return slices.ContainsFunc(skills, func(skill *item.Skill) bool { return skill.ID == id })
	}
	if len(changes.Learnt) != 1 || !hasSkill(changes.Learnt, comparisonSkill) || !hasSkill(changes.AlreadyKnown, "tenths") {
		t.Errorf("%d learnt and %d already known, expected only %s learnt, and tenths known despite one slip", len(changes.Learnt), len(changes.AlreadyKnown), comparisonSkill)
	}
	learnt, err := progress.LoadLearntSkills(school.Store.Read(t.Context()), span, school.Pupil.ID)
	testfixture.Must(t, err)
	growthByPupil, err := service.LoadGrowth(t.Context(), span, learnt, summary.PupilProgress)
	testfixture.Must(t, err)
	if actual := growthByPupil[school.Pupil.ID]; actual.LearntCount != 1 || actual.AlreadyKnownCount != len(changes.AlreadyKnown) || summary.SecureCountChange != 1 {
		t.Errorf("growth = %+v and SecureCountChange = %d, expected 1 learnt in each", actual, summary.SecureCountChange)
	}

	school.Clock.Advance(8 * day)
	summary, err = service.LoadSummary(t.Context(), school.Pupil, progress.FamilyAudience)
	testfixture.Must(t, err)
	if summary.SecureCountChange != 0 {
		t.Errorf("SecureCountChange = %d after a week without practice, expected 0", summary.SecureCountChange)
	}
}

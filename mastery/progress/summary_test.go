package progress_test

import (
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
	"foothold/mastery/progress"
)

const comparisonSkill item.SkillID = "compare-decimals"

func TestSummaryExplainsStuckSkillByMisconception(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteTasks(t, school.Pupil, "tenths", 10, testfixture.AnswerCorrectly)
	school.CompleteTasks(t, school.Pupil, comparisonSkill, 40, testfixture.AnswerWithMisconception("longer-is-larger"))
	summary, err := school.NewProgressService().LoadSummary(t.Context(), school.Pupil, progress.FamilyAudience)
	testfixture.Must(t, err)
	if summary.CountMastered() == 0 || summary.SecureCountChange != 0 {
		t.Errorf("SecureCountChange = %d with %d secure, expected 0 for skills that were never missed", summary.SecureCountChange, summary.CountMastered())
	}
	if status := summary.LearnerState.ComputeStatus(comparisonSkill, summary.Now); status != bkt.Stuck {
		t.Fatalf("status = %v, expected stuck", status)
	}
	stuck := summary.Stuck[0]
	if stuck.Misconception == nil || stuck.Misconception.ID != "longer-is-larger" || len(stuck.Answers) != 2 {
		t.Errorf("misconception = %+v with %d answers, expected longer-is-larger with 2", stuck.Misconception, len(stuck.Answers))
	}
}

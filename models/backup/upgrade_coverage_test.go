package backup_test

import (
	"testing"
	"time"

	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/models"
)

func TestUpgradeMakesSecureSkillsWithoutCoverageDueForReview(t *testing.T) {
	uncoveredCount := 0
	for _, fixtureName := range []string{firstReleaseFixture, schema11Database, schema12Database} {
		school := &testfixture.School{Store: testfixture.Open(t, extractFixture(t, fixtureName)), Clock: testfixture.NewClock()}
		rows, err := school.Store.Read(t.Context()).ListLearnerStates(1, 2, 3, 4, 5, 6)
		testfixture.Must(t, err)
		testfixture.Must(t, school.NewEngine().ReplayStaleLearners(t.Context()))
		for _, row := range rows {
			released, err := row.Decode()
			testfixture.Must(t, err)
			uncoveredCount += assertSecureSkillsSurvive(t, school, row.PupilID, released)
		}
	}
	if uncoveredCount == 0 {
		t.Error("no secure skill of the fixtures lacks coverage")
	}
}

// assertSecureSkillsSurvive checks each skill that is secure in released against the replayed state of pupilID, then
// reviews those that lack coverage, and returns their count.
func assertSecureSkillsSurvive(t *testing.T, school *testfixture.School, pupilID int64, released *learner.LearnerState) (uncoveredCount int) {
	t.Helper()
	replayed := testfixture.LoadLearnerState(t, school.Store, pupilID)
	for id, before := range released.Skills.All() {
		after, lastAnsweredAt := replayed.Skills[id], time.Unix(before.LastAnsweredAt, 0)
		if after.IsSecure != before.IsSecure || after.SecuredAt != before.SecuredAt {
			t.Errorf("pupil %d, %s: replayed state = %+v, expected the secure fields of %+v", pupilID, id, after, before)
		}
		if !after.LacksCoverage {
			continue
		}
		if uncoveredCount++; after.ComputeStatus(lastAnsweredAt) != bkt.DueRefresher {
			t.Errorf("pupil %d, %s: status = %v, expected DueRefresher", pupilID, id, after.ComputeStatus(lastAnsweredAt))
		}
		school.Clock.Advance(max(0, time.Unix(replayed.Pupil.LastAnsweredAt, 0).Sub(school.Clock.Now())) + 24*time.Hour)
		school.CompleteTasks(t, models.Pupil{ID: pupilID}, id, bkt.SecureStreakLength, testfixture.AnswerCorrectly)
		if reviewed := testfixture.LoadLearnerState(t, school.Store, pupilID).Skills[id]; reviewed.ComputeStatus(school.Clock.Now()) != bkt.Secure {
			t.Errorf("pupil %d, %s: state after its review = %+v, expected Secure", pupilID, id, reviewed)
		}
	}
	return uncoveredCount
}

package rewards_test

import (
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum/item"
	"foothold/internal/simulate"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/facts"
	"foothold/mastery/rewards"
	"foothold/models"
)

const day = 24 * time.Hour

func loadAchievements(t testing.TB, school *testfixture.School) rewards.Achievements {
	t.Helper()
	achievements, err := rewards.LoadAchievements(school.Store.Read(t.Context()), school.Pupil.ID)
	assert.NilError(t, err)
	return achievements[school.Pupil.ID]
}

// assertPoints asserts the fixture pupil's points before and after CacheEffort.
func assertPoints(t *testing.T, school *testfixture.School, expectedThisWeek, expectedTotal int) {
	t.Helper()
	for range 2 {
		goals, err := rewards.LoadPupilGoals(school.Store.Read(t.Context()), school.Pupil, school.Clock.Now())
		assert.NilError(t, err)
		assert.Equal(t, goals.Own.Points, expectedThisWeek)
		assert.Equal(t, loadAchievements(t, school).Totals[rewards.EffortPoints], expectedTotal)
		assert.NilError(t, rewards.CacheEffort(t.Context(), school.Store))
	}
}

func TestPointsBelongToTheSchoolsWeek(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteSession(t, school.Pupil, "tenths", testfixture.AnswerCorrectly)
	assertPoints(t, school, 10, 10)
	attempts, err := school.Store.Read(t.Context()).ListUncachedAttempts([]int64{school.Pupil.ID})
	assert.NilError(t, err)
	assert.Equal(t, len(attempts), 0)

	// Tasks are a minute apart, so four are before Monday in Sydney, which is still Sunday in UTC.
	school.Clock.Advance(time.Date(2026, 3, 8, 12, 56, 0, 0, time.UTC).Sub(school.Clock.Now()))
	school.CompleteSession(t, school.Pupil, "tenths", testfixture.AnswerCorrectly)
	assertPoints(t, school, 6, 20)
	school.Clock.Advance(30 * day)
	assertPoints(t, school, 0, 20)
}

func TestResumedStudySessionIsCountedOnce(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteTasks(t, school.Pupil, "tenths", 3, testfixture.AnswerCorrectly)
	assertPoints(t, school, 3, 3)
	school.CompleteTasks(t, school.Pupil, "tenths", 2, testfixture.AnswerCorrectly)
	school.CompleteTasks(t, school.Pupil, "times-tables", 1, testfixture.AnswerCorrectly)
	assertPoints(t, school, 6, 6)
}

func TestVoidedStudySessionEarnsNothing(t *testing.T) {
	school := testfixture.New(t)
	studySessionID := school.CompleteSession(t, school.Pupil, "tenths", testfixture.AnswerCorrectly)
	school.CompleteSession(t, school.Pupil, "times-tables", testfixture.AnswerIncorrectly)
	assertPoints(t, school, 10, 10)
	for _, c := range []struct {
		isVoided bool
		expected rewards.Totals
	}{{true, rewards.Totals{}}, {false, rewards.Totals{rewards.EffortPoints: 10, rewards.Footholds: 1}}} {
		assert.NilError(t, school.NewEngine().SetSessionVoided(t.Context(), school.Teacher.Actor(), school.Pupil.ID, studySessionID, c.isVoided))
		assert.Equal(t, loadAchievements(t, school).Totals, c.expected)
	}
}

func TestFootholdSurvivesAFailedRecheck(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteSession(t, school.Pupil, "tenths", testfixture.AnswerCorrectly)
	school.Clock.Advance(100 * day)
	school.CompleteSession(t, school.Pupil, "tenths", testfixture.AnswerIncorrectly)
	assert.Assert(t, !testfixture.LoadLearnerState(t, school.Store, school.Pupil.ID).Skills["tenths"].IsSecure)
	assert.DeepEqual(t, loadAchievements(t, school).FootholdSkills, []item.SkillID{"tenths"})
}

func TestCollectibleSurvivesAReplayThatRemovesItsFoothold(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteSession(t, school.Pupil, "tenths", testfixture.AnswerCorrectly)
	earned := loadAchievements(t, school).Totals.ListEarned()
	school.Write(t, func(tx *models.Tx) error {
		transitions, err := tx.ListStatusTransitions(time.Time{}, school.Pupil.ID)
		assert.NilError(t, err)
		return tx.SaveDerivedChanges(school.Pupil.ID, models.DerivedChanges{Events: map[int64]models.Events{transitions[0].QuestionID: {}}})
	})
	achievements := loadAchievements(t, school)
	assert.Equal(t, len(achievements.FootholdSkills), 0)
	assert.DeepEqual(t, achievements.Totals.ListEarned(), earned)
}

func TestDrillEarnsPointsUnlessItIsGuessed(t *testing.T) {
	for elapsed, expectedPoints := range map[time.Duration]int{time.Second: 0, 5 * time.Second: 4} {
		school := testfixture.New(t)
		school.CompleteDrill(t, school.Pupil, func(fact facts.Fact) (int, time.Duration) { return fact.Key() + 1, elapsed })
		assertPoints(t, school, expectedPoints, expectedPoints)
	}
}

func TestReplacedStudySessionEarnsPointsAfterCaching(t *testing.T) {
	school := testfixture.New(t)
	engine := school.NewEngine()
	screen, err := engine.StartSession(t.Context(), school.Pupil.ID, "tenths")
	assert.NilError(t, err)
	screen = testfixture.SkipLesson(t, engine, screen)
	school.Clock.Advance(time.Minute)
	school.CompleteTasks(t, school.Pupil, "compare-decimals", 1, testfixture.AnswerCorrectly)
	assertPoints(t, school, 1, 1)

	question, err := school.Store.Read(t.Context()).GetQuestion(school.Pupil.ID, screen.QuestionID)
	assert.NilError(t, err)
	_, err = engine.Submit(t.Context(), mastery.Submission{
		PupilID: school.Pupil.ID, QuestionID: question.ID, AttemptNumber: 1, Input: simulate.BuildInput(question.Task, question.Tutor, simulate.AnswerCorrectly),
	})
	assert.NilError(t, err)
	assertPoints(t, school, 2, 2)
}

package homework_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/attention"
	"foothold/mastery/homework"
	"foothold/mastery/learner"
	"foothold/models"
)

func (f fixture) assertSkills(pupil models.Pupil, expected ...item.SkillID) {
	f.t.Helper()
	assert.DeepEqual(f.t, homework.ListUnfinishedSkills(f.listWork(pupil)), expected)
}

func TestWorkOpensAtTheSchoolsMidnightWithNoEarlierResults(t *testing.T) {
	f := newFixture(t)
	f.createAssignment(models.Assignment{ReleaseOn: "2026-03-03"}, "tenths")
	midnight := f.Clock.Now().Add(14 * time.Hour)
	assert.Equal(t, f.CompleteTasks(t, f.Classmate, "", 1, testfixture.AnswerCorrectly)[0].Purpose, learner.Placement)
	f.CompleteTasks(t, f.Pupil, "tenths", 2, testfixture.AnswerCorrectly)
	f.Clock.Advance(midnight.Sub(f.Clock.Now()) - time.Second)
	f.assertSkills(f.Pupil)
	f.Clock.Advance(time.Second)
	f.assertSkills(f.Pupil, "tenths")
	assert.Equal(t, f.listWork(f.Pupil)[0].AnswerCount, 0)
}

func TestPlannedAndFinishedWorkAddNoQuery(t *testing.T) {
	f := newFixture(t)
	countQueries := func() int64 {
		before := f.Store.QueryCount()
		_, _, err := homework.LoadUnfinishedSkills(f.Store.Read(t.Context()), curriculum.Builtin(), f.Pupil.ID, 0, f.Clock.Now())
		testfixture.Must(t, err)
		return f.Store.QueryCount() - before
	}
	f.createAssignment(models.Assignment{ReleaseOn: "2026-03-03"}, "primes")
	assert.Equal(t, countQueries(), int64(1))
	f.createAssignment(models.Assignment{}, "tenths")
	assert.Equal(t, countQueries(), int64(2))
	f.CompleteSession(t, f.Pupil, "tenths", testfixture.AnswerCorrectly)
	assert.Equal(t, countQueries(), int64(1))
}

func TestUnreleasedAndReplacedWorkAreNoReasonForAttention(t *testing.T) {
	f := newFixture(t)
	isFailingWork := func() bool {
		f.CompleteTasks(t, f.Pupil, "tenths", 1, testfixture.AnswerIncorrectly)
		reasons, err := f.NewProgressService().LoadAttentionReasons(t.Context(), []models.Pupil{f.Pupil})
		testfixture.Must(t, err)
		_, isFound := reasons[f.Pupil.ID].Find(attention.FailingAssignment)
		return isFound
	}
	f.createAssignment(models.Assignment{ReleaseOn: "2026-03-03"}, "tenths")
	f.CompleteSession(t, f.Pupil, "tenths", testfixture.AnswerIncorrectly)
	assert.Assert(t, !isFailingWork())
	f.Clock.Advance(day)
	assert.Assert(t, isFailingWork())
	f.createAssignment(models.Assignment{PupilID: &f.Pupil.ID, IsReplacement: true}, "primes")
	assert.Assert(t, !isFailingWork())
}

func TestReplacementFollowsMovesAndRemoval(t *testing.T) {
	f := newFixture(t)
	f.createAssignment(models.Assignment{DueOn: "2026-04-03"}, "tenths")
	replacement := f.createAssignment(models.Assignment{PupilID: &f.Pupil.ID, ReleaseOn: "2026-03-03", IsReplacement: true}, "primes")
	f.assertSkills(f.Pupil, "tenths")
	f.Clock.Advance(day)
	f.assertSkills(f.Pupil, "primes")
	f.assertSkills(f.Classmate, "tenths")

	now := f.getSchoolNow()
	f.Write(t, func(tx *models.Tx) error { return tx.RemoveAssignment(f.Class.ID, replacement.ID) })
	f.assertSkills(f.Pupil, "tenths")
	f.Write(t, func(tx *models.Tx) error { return tx.RestoreAssignment(f.Class.ID, replacement.ID, now) })
	f.Clock.Advance(25 * day)
	f.assertSkills(f.Pupil) // the replacement has ended, and still replaces

	now = f.getSchoolNow()
	f.Write(t, func(tx *models.Tx) error {
		return tx.RescheduleAssignment(f.Class.ID, replacement.ID, "2026-03-28", "2026-03-30", now)
	})
	f.assertSkills(f.Pupil, "primes", "tenths")
	f.Write(t, func(tx *models.Tx) error {
		return tx.RescheduleAssignment(f.Class.ID, replacement.ID, "", "2026-04-03", now)
	})
	f.assertSkills(f.Pupil, "primes")
}

func TestDueDayMayNotPrecedeRelease(t *testing.T) {
	now := time.Date(2026, time.March, 2, 10, 0, 0, 0, time.UTC)
	assert.ErrorContains(t, models.Assignment{ReleaseOn: "2026-03-09", DueOn: friday}.ValidateDays(now), "opens on 9 March 2026")
	assert.ErrorContains(t, models.Assignment{ReleaseOn: "soon", DueOn: friday}.ValidateDays(now), "day on which the work opens")
	assert.NilError(t, models.Assignment{ReleaseOn: friday, DueOn: friday}.ValidateDays(now))
}

func (f fixture) saveHeldTopics(topics ...item.Topic) error {
	now := f.getSchoolNow()
	return f.Store.Write(f.t.Context(), func(tx *models.Tx) error {
		return homework.SaveHeldTopics(tx, curriculum.Builtin(), f.Teacher.Actor(), f.Class, topics, now)
	})
}

func (f fixture) listTopicHolds() []homework.TopicHold {
	holds, err := homework.ListTopicHolds(f.Store.Read(f.t.Context()), curriculum.Builtin(), f.Teacher.Actor(), f.Class, f.getSchoolNow())
	testfixture.Must(f.t, err)
	return holds
}

func (f fixture) listTopics() (topics []item.Topic) {
	for _, hold := range f.listTopicHolds() {
		topics = append(topics, hold.Topic)
	}
	return topics
}

func TestPracticeContinuesWithNearlyEverythingHeldBack(t *testing.T) {
	for _, year := range []int{5, 0} {
		f := newFixture(t)
		f.Class.Year, f.Pupil.Year = year, year
		f.Write(t, func(tx *models.Tx) error { return errors.Join(tx.UpdateClass(f.Class), tx.UpdatePupil(f.Pupil)) })
		topics := f.listTopics()
		if year == 0 {
			assert.ErrorContains(t, f.saveHeldTopics(topics...), "at least one topic")
			topics = slices.DeleteFunc(topics, func(topic item.Topic) bool { return topic == item.Chance })
		}
		testfixture.Must(t, f.saveHeldTopics(topics...))
		purposes := map[learner.Purpose]bool{}
		for _, question := range f.CompleteTasks(t, f.Pupil, "", 20, testfixture.AnswerCorrectly) {
			skill := curriculum.Builtin().Skill(question.SkillID)
			assert.Assert(t, skill.Year < year || !slices.Contains(topics, skill.Topic), "year %d: %s is held back", year, skill.ID)
			purposes[question.Purpose] = true
		}
		assert.Assert(t, purposes[learner.Placement] && purposes[learner.Practice], "year %d: purposes = %v", year, purposes)
	}
}

func TestReleasedWorkOpensItsTopic(t *testing.T) {
	f := newFixture(t)
	skill := curriculum.Builtin().Skill("order-decimals")
	assertHeld := func(pupil models.Pupil, expected bool) {
		t.Helper()
		heldBack, err := homework.LoadHeldBack(f.Store.Read(t.Context()), curriculum.Builtin(), pupil, f.Clock.Now())
		testfixture.Must(t, err)
		assert.Equal(t, heldBack.IncludesSkill(skill), expected)
	}
	getHold := func() homework.TopicHold { return f.listTopicHolds()[slices.Index(f.listTopics(), skill.Topic)] }
	assert.ErrorContains(t, f.saveHeldTopics("Astrology"), "not in the list")
	testfixture.Must(t, f.saveHeldTopics(skill.Topic))
	f.createAssignment(models.Assignment{ReleaseOn: "2026-03-03"}, "tenths")
	f.createAssignment(models.Assignment{PupilID: &f.Classmate.ID}, skill.ID)
	assertHeld(f.Pupil, true)
	assertHeld(f.Classmate, false)
	assert.Equal(t, getHold().OpensOn.Format(time.DateOnly), "2026-03-03")
	_, err := f.NewEngine().StartSession(t.Context(), f.Pupil.ID, skill.ID)
	assert.ErrorContains(t, err, "saving that skill for later")

	f.Clock.Advance(30 * day)
	assertHeld(f.Pupil, false)
	assert.Assert(t, !getHold().IsHeld)
	testfixture.Must(t, f.saveHeldTopics(skill.Topic))
	assertHeld(f.Pupil, true)
}

func TestOverlappingAndSeparatePeriodsLoadEachAttemptOnce(t *testing.T) {
	f := newFixture(t)
	var questionIDs []int64
	var days []models.TimeRange
	for range 4 {
		days = append(days, models.TimeRange{From: f.Clock.Now(), Until: f.Clock.Now().Add(day)})
		questionIDs = append(questionIDs, f.CompleteTasks(t, f.Pupil, "tenths", 1, testfixture.AnswerCorrectly)[0].ID)
		f.CompleteTasks(t, f.Classmate, "tenths", 1, testfixture.AnswerCorrectly)
		f.Clock.Advance(day)
	}
	periods := models.PeriodsByPupil{f.Pupil.ID: {days[3], {From: days[0].From, Until: days[1].Until}, days[0], days[1]}}
	attemptsByPupil, err := f.Store.Read(t.Context()).LoadPracticeAttempts(periods, nil)
	testfixture.Must(t, err)
	var actual []int64
	for _, attempt := range attemptsByPupil[f.Pupil.ID] {
		actual = append(actual, attempt.QuestionID)
	}
	assert.DeepEqual(t, actual, slices.Delete(questionIDs, 2, 3))
	assert.Equal(t, len(attemptsByPupil), 1)
}

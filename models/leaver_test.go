package models_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models"
)

const oneDay, oneYear = 24 * time.Hour, 365 * 24 * time.Hour

// leaverSchool is the fixture with the steps that the tests of leavers share.
type leaverSchool struct {
	*testfixture.School
	t *testing.T
}

func newLeaverSchool(t *testing.T) leaverSchool { return leaverSchool{testfixture.New(t), t} }

func (s leaverSchool) setArchived(pupil models.Pupil, isArchived bool) {
	pupil.Archived = !isArchived
	s.Write(s.t, func(tx *models.Tx) error { return tx.ArchivePupil(s.Admin.Actor(), pupil, isArchived) })
}

func (s leaverSchool) setPolicy(monthCount, previewedCount int) {
	s.Write(s.t, func(tx *models.Tx) error { return tx.SetLeaverPolicy(s.Admin.Actor(), monthCount, previewedCount) })
}

// runDailyJob advances the clock by a day and runs the erasure job, dayCount times.
func (s leaverSchool) runDailyJob(dayCount int) {
	for range dayCount {
		s.runJobAfter(oneDay)
	}
}

func (s leaverSchool) runJobAfter(gap time.Duration) {
	s.Clock.Advance(gap)
	testfixture.Must(s.t, s.Store.EraseExpiredLeavers(s.t.Context()))
}

func (s leaverSchool) loadPlan() models.LeaverPlan {
	plan, err := s.Store.Read(s.t.Context()).LoadLeaverPlan()
	testfixture.Must(s.t, err)
	return plan
}

func (s leaverSchool) assertLeavers(expected ...models.Pupil) {
	s.t.Helper()
	var actualIDs []int64
	for _, erasure := range s.loadPlan().Erasures {
		actualIDs = append(actualIDs, erasure.Leaver.PupilID)
	}
	if slices.Sort(actualIDs); !slices.Equal(actualIDs, slices.Sorted(slices.Values(models.ListPupilIDs(expected)))) {
		s.t.Fatalf("leavers = %v, expected %v", actualIDs, models.ListPupilIDs(expected))
	}
}

func (s leaverSchool) assertPupilCount(expected int) {
	s.t.Helper()
	if pupils, err := s.Store.Read(s.t.Context()).ListPupils(s.Admin.Actor(), models.IsTeacher); err != nil || len(pupils) != expected {
		s.t.Fatalf("pupil count at %v = %d, %v, expected %d", s.Clock.Now(), len(pupils), err, expected)
	}
}

func TestLeaversAreArchivedPupilsAndThoseOfArchivedClasses(t *testing.T) {
	s := newLeaverSchool(t)
	actor, leftAt := s.Admin.Actor(), s.Clock.Now()
	s.setArchived(s.Classmate, true)
	s.Clock.Advance(oneDay)
	nextClass := models.Class{Name: "6 Banksia", Year: 6}
	s.Write(t, func(tx *models.Tx) error { return tx.RollOverClass(actor, s.Class, &nextClass, nil) })
	s.assertLeavers(s.Classmate)
	s.Write(t, func(tx *models.Tx) error { return tx.FinishClass(actor, s.OtherClass) })
	s.assertLeavers(s.Classmate, s.Sibling, s.OtherPupil)
	s.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.MovePupil(actor, s.Sibling, nextClass), tx.MovePupil(actor, s.Classmate, nextClass))
	})
	s.assertLeavers(s.Classmate, s.OtherPupil)
	s.Write(t, func(tx *models.Tx) error { return tx.UpdateClass(s.OtherClass) })
	s.assertLeavers(s.Classmate)
	if actual := s.loadPlan().Erasures[0].Leaver.LeftAt; !actual.Equal(leftAt) {
		t.Errorf("LeftAt = %v, expected the time of archiving, %v", actual, leftAt)
	}

	s.Clock.Advance(-10 * oneYear)
	s.OtherClass.Archived = true
	s.Write(t, func(tx *models.Tx) error { return tx.UpdateClass(s.OtherClass) })
	s.assertLeavers(s.Classmate, s.OtherPupil)
	if actual := s.loadPlan().Erasures[0].Leaver.LeftAt; actual.Before(leftAt) {
		t.Errorf("LeftAt with a clock that is behind = %v, expected no earlier than the pupil's creation, %v", actual, leftAt)
	}
}

func TestLeaverIsErasedOnPlannedDateWithExclusiveParent(t *testing.T) {
	s := newLeaverSchool(t)
	s.CompleteTasks(t, s.Pupil, "", 2, testfixture.AnswerCorrectly)
	s.setArchived(s.Pupil, true)
	s.setArchived(s.Sibling, true)
	s.setArchived(s.Classmate, true)
	s.runJobAfter(20 * oneYear)
	s.assertPupilCount(4) // there is no policy
	s.setArchived(s.Classmate, false)
	s.setArchived(s.Classmate, true)

	s.setPolicy(3, 2)
	for index, erasure := range s.loadPlan().Erasures[1:] {
		if index == 0 && erasure.EraseAt.Sub(s.Clock.Now()) < models.LeaverGraceDays*oneDay {
			t.Errorf("EraseAt = %v at %v, expected a whole grace period", erasure.EraseAt, s.Clock.Now())
		}
		s.runDailyJob(int(erasure.EraseAt.Sub(s.Clock.Now()) / oneDay))
		s.assertPupilCount([]int{4, 2}[index])
		s.runDailyJob(1)
		s.assertPupilCount([]int{2, 1}[index])
	}

	tx := s.Store.Read(t.Context())
	_, exclusiveErr := tx.GetUser(s.Parent.ID)
	if _, sharedErr := tx.GetUser(s.OtherParent.ID); !errors.Is(exclusiveErr, apperror.ErrNotFound) || sharedErr != nil {
		t.Errorf("parent lookups = %v and %v, expected only the one with a current pupil to remain", exclusiveErr, sharedErr)
	}
	entries, err := tx.ListAuditEntries(0, 100)
	if log := fmt.Sprint(entries); err != nil || strings.Count(log, "Time limit for leavers Erased a pupil") != 3 || strings.Contains(log, s.Pupil.GivenName) || strings.Contains(log, s.Parent.Name) {
		t.Errorf("audit log = %s, %v, expected 3 erasures and no names", log, err)
	}
}

func TestLeaverIsKeptAfterAnyDoubtInGracePeriod(t *testing.T) {
	for name, test := range map[string]struct {
		interrupt      func(s leaverSchool)
		expectedPaused bool
	}{
		"came back":      {func(s leaverSchool) { s.setArchived(s.Pupil, false) }, false},
		"left again":     {func(s leaverSchool) { s.setArchived(s.Pupil, false); s.setArchived(s.Pupil, true) }, false},
		"longer period":  {func(s leaverSchool) { s.setPolicy(24, 0) }, false},
		"confirmed anew": {func(s leaverSchool) { s.setPolicy(3, 1) }, false},
		"stopped": {func(s leaverSchool) {
			s.Write(s.t, func(tx *models.Tx) error { return tx.DeleteLeaverPolicy(s.Admin.Actor()) })
		}, false},
		"clock ahead":  {func(s leaverSchool) { s.runJobAfter(8 * oneDay) }, true},
		"clock behind": {func(s leaverSchool) { s.runJobAfter(-2 * oneDay) }, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newLeaverSchoolOnEveOfErasure(t)
			test.interrupt(s)
			s.runDailyJob(5)
			s.assertPupilCount(4)
			if actual := s.loadPlan().Policy.IsPaused; actual != test.expectedPaused {
				t.Errorf("IsPaused = %t, expected %t", actual, test.expectedPaused)
			}
		})
	}
}

// newLeaverSchoolOnEveOfErasure returns a school whose Pupil is due to be erased within a day.
func newLeaverSchoolOnEveOfErasure(t *testing.T) leaverSchool {
	s := newLeaverSchool(t)
	s.setArchived(s.Pupil, true)
	s.Clock.Advance(oneYear)
	s.setPolicy(3, 1)
	s.runDailyJob(models.LeaverGraceDays)
	return s
}

func TestErasureIsPostponedAfterDaysOfDowntime(t *testing.T) {
	s := newLeaverSchoolOnEveOfErasure(t)
	s.runJobAfter(3 * oneDay)
	s.runDailyJob(2)
	s.assertPupilCount(4)
	s.runDailyJob(1)
	s.assertPupilCount(3)
}

func TestPupilWithLongestNamesCanBeErased(t *testing.T) {
	s := newLeaverSchool(t)
	pupils := []models.Pupil{{ClassID: s.Class.ID, GivenName: strings.Repeat("a", 60), FamilyName: strings.Repeat("b", 60)}}
	s.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.CreatePupils(pupils), tx.ErasePupil(s.Admin.Actor(), pupils[0].ID, pupils[0].Name()))
	})
	s.assertPupilCount(4)
}

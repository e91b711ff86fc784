package models_test

import (
	"errors"
	"slices"
	"testing"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestGroupIsRestrictedToClassPupilsAndTeachers(t *testing.T) {
	school := testfixture.New(t)
	group := models.Group{ClassID: school.Class.ID, Name: "Otters", PupilIDs: []int64{school.Pupil.ID, school.Classmate.ID, school.OtherPupil.ID}}
	school.Write(t, func(tx *models.Tx) error { return tx.SaveGroup(&group) })
	school.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.SaveGroup(&models.Group{ClassID: school.Class.ID, Name: "Empty"}),
			tx.MovePupil(models.NewOperatorActor(), school.Classmate, school.OtherClass))
	})
	tx := school.Store.Read(t.Context())
	if actual, err := tx.GetGroup(school.Teacher.Actor(), group.ID); err != nil || !slices.Equal(actual.PupilIDs, []int64{school.Pupil.ID}) {
		t.Errorf("GetGroup = %+v, %v, expected only the pupil who is still in the class", actual, err)
	}
	if _, err := tx.GetGroup(school.OtherTeacher.Actor(), group.ID); !errors.Is(err, apperror.ErrNotFound) {
		t.Errorf("GetGroup as another class's teacher = %v, expected ErrNotFound", err)
	}
	err := school.Store.Write(t.Context(), func(tx *models.Tx) error {
		return tx.SaveGroup(&models.Group{ClassID: school.Class.ID, Name: "otters"})
	})
	if !errors.Is(err, apperror.ErrConflict) {
		t.Errorf("SaveGroup with a duplicate name = %v, expected ErrConflict", err)
	}
}

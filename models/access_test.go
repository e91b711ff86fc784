package models_test

import (
	"errors"
	"slices"
	"testing"

	"foothold/internal/apperror"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestGetAndListApplyTheSameAccessRule(t *testing.T) {
	school := testfixture.New(t)
	school.Write(t, func(tx *models.Tx) error { return tx.AddGuardian(school.OtherPupil.ID, school.Teacher.ID) })
	allPupils := []models.Pupil{school.Classmate, school.Pupil, school.Sibling, school.OtherPupil}
	cases := map[string]struct {
		actor                                              models.Actor
		taughtInitials, guardianInitials, viewableInitials string // initials, in name order
		classCount                                         int
	}{
		"anonymous":                  {models.Actor{}, "", "", "", 0},
		"admin":                      {school.Admin.Actor(), "JMQZ", "", "JMQZ", 2},
		"teacher who is a guardian":  {school.Teacher.Actor(), "JM", "Z", "JMZ", 1},
		"teacher of the other class": {school.OtherTeacher.Actor(), "QZ", "", "QZ", 1},
		"parent":                     {school.Parent.Actor(), "", "MQ", "MQ", 0},
		"pupil":                      {school.Pupil.Actor(), "", "", "M", 0},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			tx := school.Store.Read(t.Context())
			for relation, expected := range map[models.Relation]string{models.IsTeacher: c.taughtInitials, models.IsGuardian: c.guardianInitials, models.CanView: c.viewableInitials} {
				listed, err := tx.ListPupils(c.actor, relation)
				testfixture.Must(t, err)
				fetched := slices.DeleteFunc(slices.Clone(allPupils), func(pupil models.Pupil) bool {
					_, err := tx.GetPupil(c.actor, relation, pupil.ID)
					return errors.Is(err, apperror.ErrNotFound)
				})
				if joinInitials(listed) != expected || joinInitials(fetched) != expected {
					t.Errorf("relation %d: ListPupils = %q and GetPupil = %q, expected %q", relation, joinInitials(listed), joinInitials(fetched), expected)
				}
			}
			classes, err := tx.ListClassSummaries(c.actor)
			testfixture.Must(t, err)
			if len(classes) != c.classCount || (c.classCount > 0 && (classes[0].PupilCount != 2 || classes[0].Name == "")) {
				t.Errorf("classes = %+v, expected %d with 2 pupils each", classes, c.classCount)
			}
		})
	}
}

func joinInitials(pupils []models.Pupil) (initials string) {
	for _, pupil := range pupils {
		initials += pupil.GivenName[:1]
	}
	return initials
}

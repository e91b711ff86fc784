package models_test

import (
	"slices"
	"testing"

	"foothold/internal/testfixture"
	"foothold/models"
)

func TestNamesAreListedInCollationOrder(t *testing.T) {
	school := testfixture.New(t)
	names := []string{"Zoë", "Émile", "anna", "Øyvind", "Eve", "Ann"}
	school.AddPupils(t, len(names), func(i int) models.Pupil { return models.Pupil{GivenName: names[i], FamilyName: "Li"} })
	testfixture.AssertPupilNames(t, school.Store, school.Class.ID, "", "Ann Li", "anna Li",
		"Émile Li", "Eve Li", "Jarrah Walker", "Matilda Nguyen", "Øyvind Li", "Zoë Li")

	for _, name := range []string{"Zebras", "10A", "Étoiles", "2B", "10 Gum"} {
		school.Write(t, func(tx *models.Tx) error { return tx.CreateClass(&models.Class{Name: name}) })
	}
	classes, err := school.Store.Read(t.Context()).ListOpenClasses()
	testfixture.Must(t, err)
	var actual []string
	for _, class := range classes {
		actual = append(actual, class.Name)
	}
	if expected := []string{"2B", "4 Waratah", "5 Banksia", "10 Gum", "10A", "Étoiles", "Zebras"}; !slices.Equal(actual, expected) {
		t.Errorf("class names = %q, expected %q", actual, expected)
	}
}

func TestNamesakesAreLabelledOnCreateMoveAndRename(t *testing.T) {
	school := testfixture.New(t)
	addPupil := func(classID int64, externalID string) models.Pupil {
		pupils := []models.Pupil{{ClassID: classID, GivenName: "Sam", FamilyName: "Lee", ExternalID: externalID}}
		school.Write(t, func(tx *models.Tx) error { return tx.CreatePupils(pupils) })
		return pupils[0]
	}
	addPupil(school.Class.ID, "")
	movedPupil := addPupil(school.OtherClass.ID, "S42")
	testfixture.AssertPupilNames(t, school.Store, school.Class.ID, "Sam", "Sam Lee")

	school.Write(t, func(tx *models.Tx) error { return tx.MovePupil(models.NewOperatorActor(), movedPupil, school.Class) })
	addPupil(school.Class.ID, "")
	school.Pupil.GivenName, school.Pupil.FamilyName = "Sam", "LEE"
	school.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(school.Pupil) })
	testfixture.AssertPupilNames(t, school.Store, school.Class.ID, "Sam", "Sam LEE (3)", "Sam Lee (1)", "Sam Lee (id S42)", "Sam Lee (2)")
}

package models_test

import (
	"testing"

	"foothold/models"
)

func TestMatchesAccountName(t *testing.T) {
	for _, test := range []struct {
		given, family, accountName string
		expected                   bool
	}{
		{"Zoë", "O'Dea", "ODEA, Zoe (Year 5)", true},
		{"Mary-Jane", "van der Berg", "Mary Jane van der Berg", true},
		{"Ava", "N", "Ava Ng", true},
		{"Ava", "", "Ava Ng", true},
		{"Ava", "Ng", "Ava Nguyen", false},
		{"Ava", "A", "Ava Ng", false},
		{"Sam", "Lee", "Samuel Lee", false},
		{"Ava", "", "", false},
	} {
		pupil := models.Pupil{GivenName: test.given, FamilyName: test.family}
		if actual := pupil.MatchesAccountName(test.accountName); actual != test.expected {
			t.Errorf("%s: MatchesAccountName(%q) = %t, expected %t", pupil.Name(), test.accountName, actual, test.expected)
		}
	}
}

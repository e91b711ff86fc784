package account

import (
	"errors"
	"testing"

	"foothold/internal/apperror"
	"foothold/internal/sso"
	"foothold/internal/testfixture"
	"foothold/models"
)

// A provider on loopback cannot have Microsoft's issuer, so this starts from the identity that package sso returns.
func TestLegacySubjectLinkSurvivesNewAppRegistration(t *testing.T) {
	const issuer = "https://issuer.example"
	a := testfixture.New(t)
	a.Write(t, func(tx *models.Tx) error {
		_, err := tx.LinkIdentity(issuer, "first-sub", a.Teacher.Email)
		return err
	})
	for _, sub := range []string{"first-sub", "second-sub"} {
		actual, err := findLinkedUser(t.Context(), a.Store, sso.Identity{Issuer: issuer, Subject: "oid:teacher", LegacySubject: sub})
		if err != nil || actual.ID != a.Teacher.ID {
			t.Errorf("sub %q: user id = %d, error = %v, expected %d", sub, actual.ID, err, a.Teacher.ID)
		}
	}
	_, err := findLinkedUser(t.Context(), a.Store, sso.Identity{Issuer: issuer, Subject: "oid:other", LegacySubject: "first-sub"})
	if !errors.Is(err, apperror.ErrNotFound) {
		t.Errorf("another oid with the replaced sub: error = %v, expected ErrNotFound", err)
	}
}

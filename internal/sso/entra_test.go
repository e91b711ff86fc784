package sso

import (
	"testing"

	"foothold/internal/sso/ssotest"
)

func TestOnlyEntraIsIdentifiedByObjectID(t *testing.T) {
	server := ssotest.Start(t)
	provider := newProvider(t, server)
	for _, c := range []struct {
		vendor                 vendor
		sub, oid               string
		subject, legacySubject string
	}{
		{entra, "first-registration", "object", "oid:object", "first-registration"},
		{entra, "second-registration", "object", "oid:object", "second-registration"},
		{entra, "first-registration", "", "first-registration", ""},
		{genericVendor, "first-registration", "object", "first-registration", ""},
	} {
		provider.policy = trustPolicy{vendor: c.vendor, tenant: tenant}
		server.SignInAs(ssotest.Claims{Subject: c.sub, ObjectID: c.oid, Tenant: tenant})
		flow, query := beginSignIn(t, server, provider)
		if actual, err := provider.Finish(t.Context(), flow, query); err != nil || actual.Subject != c.subject || actual.LegacySubject != c.legacySubject {
			t.Errorf("identity = %+v, error = %v, expected %+v", actual, err, c)
		}
	}
}

package sso

import (
	"encoding/json/v2"
	"errors"
	"net/url"
	"testing"
	"time"

	"foothold/internal/sso/ssotest"
)

const (
	tenant    = "aaaabbbb-0000-cccc-1111-dddd2222eeee"
	testEmail = "kim@hill.example"
)

func newProvider(t *testing.T, server *ssotest.Provider) *Provider {
	t.Helper()
	p, err := New(Config{
		Issuer: server.Issuer, ClientID: ssotest.ClientID, ClientSecret: ssotest.ClientSecret, RedirectURL: server.Issuer + "/back",
	}, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func beginSignIn(t *testing.T, server *ssotest.Provider, p *Provider) (Flow, url.Values) {
	t.Helper()
	authURL, flow, err := p.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return flow, server.Authorize(t, authURL).Query()
}

func TestFinishSucceedsOnceOnAnotherServer(t *testing.T) {
	server := ssotest.Start(t)
	server.SignInAs(ssotest.Claims{Subject: "7", Email: "Kim@Hill.example", EmailVerified: true})
	flow, query := beginSignIn(t, server, newProvider(t, server))
	second := newProvider(t, server)
	if identity, err := second.Finish(t.Context(), flow, query); err != nil || identity != (Identity{Issuer: server.Issuer, Subject: "7", Email: testEmail, ClaimedEmail: testEmail}) {
		t.Errorf("Finish = %+v, %v", identity, err)
	}
	if _, err := second.Finish(t.Context(), flow, query); !errors.Is(err, ErrInvalid) {
		t.Errorf("reused code: error = %v, expected ErrInvalid", err)
	}
}

func TestDiscoveryIsLazyAndRetriedAfterOutage(t *testing.T) {
	server := ssotest.Start(t)
	p := newProvider(t, server)
	server.IsDown.Store(true)
	if _, _, err := p.Begin(t.Context()); !errors.Is(err, ErrUnavailable) {
		t.Error(err)
	}
	server.IsDown.Store(false)
	beginSignIn(t, server, p)
	beginSignIn(t, server, p)
	if actual := server.RequestCount.Load(); actual != 2 {
		t.Errorf("request count = %d, expected 2: one failed and one successful discovery", actual)
	}
}

func TestFinishRejectsInvalidTokens(t *testing.T) {
	server := ssotest.Start(t)
	p := newProvider(t, server)
	for name, user := range map[string]ssotest.Claims{
		"nonce":      {Subject: "7", Nonce: "another"},
		"audience":   {Subject: "7", Audience: "another"},
		"party":      {Subject: "7", AuthorizedParty: "another"},
		"issuer":     {Subject: "7", Issuer: server.Issuer + "/another"},
		"expiry":     {Subject: "7", Expiry: time.Now().Add(-time.Minute).Unix()},
		"signature":  {Subject: "7", UseUnpublishedKey: true},
		"no subject": {},
	} {
		server.SignInAs(user)
		flow, query := beginSignIn(t, server, p)
		if identity, err := p.Finish(t.Context(), flow, query); !errors.Is(err, ErrInvalid) || identity != (Identity{}) {
			t.Errorf("%s: Finish = %+v, %v, expected ErrInvalid", name, identity, err)
		}
	}
}

func TestFinishRejectsForeignOrExpiredFlow(t *testing.T) {
	server := ssotest.Start(t)
	p := newProvider(t, server)
	assertFinishError := func(name string, flow Flow, query url.Values, expected error) {
		t.Helper()
		if _, err := p.Finish(t.Context(), flow, query); !errors.Is(err, expected) {
			t.Errorf("%s: error = %v, expected %v", name, err, expected)
		}
	}
	flow, query := beginSignIn(t, server, p)
	assertFinishError("cancelled", flow, query, ErrDeclined)
	server.SignInAs(ssotest.Claims{Subject: "7"})
	ownFlow, ownQuery := beginSignIn(t, server, p)
	_, otherQuery := beginSignIn(t, server, p)
	assertFinishError("no cookie or state", "", url.Values{"code": otherQuery["code"]}, ErrStaleFlow)
	assertFinishError("another's state", ownFlow, otherQuery, ErrStaleFlow)
	assertFinishError("another's code", ownFlow, url.Values{"state": ownQuery["state"], "code": otherQuery["code"]}, ErrInvalid)
	p.now = func() time.Time { return time.Now().Add(FlowLifetime + time.Minute) }
	assertFinishError("expired", ownFlow, ownQuery, ErrStaleFlow)
}

func TestOnlyVerifiedEmailsAreTrusted(t *testing.T) {
	hill := []string{"hill.example"}
	anyGoogle, hillGoogle := trustPolicy{vendor: google}, trustPolicy{vendor: google, domains: hill}
	hillEntra, hillOther := trustPolicy{entra, tenant, hill}, trustPolicy{vendor: genericVendor, domains: hill}
	type user = ssotest.Claims
	server := ssotest.Start(t)
	p := newProvider(t, server)
	for name, c := range map[string]struct {
		policy trustPolicy
		user   user
		email  string
		err    error
	}{
		"Workspace":            {hillGoogle, user{Email: testEmail, EmailVerified: true, HostedDomain: "hill.example"}, testEmail, nil},
		"Workspace unverified": {hillGoogle, user{Email: testEmail, HostedDomain: "hill.example"}, "", nil},
		"other Workspace":      {hillGoogle, user{Email: testEmail, EmailVerified: true, HostedDomain: "dale.example"}, "", ErrForeignDomain},
		"personal, restricted": {hillGoogle, user{Email: testEmail, EmailVerified: true}, "", ErrForeignDomain},
		"personal":             {anyGoogle, user{Email: testEmail, EmailVerified: true}, "", nil},
		"Gmail":                {anyGoogle, user{Email: "kim@gmail.com", EmailVerified: true}, "kim@gmail.com", nil},
		"Gmail, restricted":    {hillGoogle, user{Email: "kim@gmail.com", EmailVerified: true}, "", ErrForeignDomain},
		"Entra":                {hillEntra, user{Email: testEmail, Tenant: tenant, DomainVerified: true}, testEmail, nil},
		"Entra, no xms_edov":   {hillEntra, user{Email: testEmail, Username: testEmail, Tenant: tenant, EmailVerified: true}, "", nil},
		"Entra, username only": {hillEntra, user{Username: testEmail, Tenant: tenant, DomainVerified: true}, "", nil},
		"Entra guest":          {hillEntra, user{Email: "kim@dale.example", Tenant: tenant, DomainVerified: true}, "", ErrForeignDomain},
		"other tenant":         {hillEntra, user{Email: testEmail, Tenant: personalTenant, DomainVerified: true}, "", ErrForeignDomain},
		"unverified":           {hillOther, user{Email: testEmail, DomainVerified: true}, "", nil},
		"longer domain":        {hillOther, user{Email: "kim@uphill.example", EmailVerified: true}, "", ErrForeignDomain},
		"kelvin sign":          {hillOther, user{Email: "\u212aim@hill.example", EmailVerified: true}, "", nil},
	} {
		p.policy, c.user.Subject = c.policy, "7"
		server.SignInAs(c.user)
		flow, query := beginSignIn(t, server, p)
		identity, err := p.Finish(t.Context(), flow, query)
		if !errors.Is(err, c.err) || identity.Email != c.email || err == nil && (identity.Subject != "7" || (identity.Email == "") == (identity.NoEmailReason == "")) {
			t.Errorf("%s: Finish = %+v, %v", name, identity, err)
		}
	}
}

func TestLenientBoolAcceptsStrings(t *testing.T) {
	for text, expected := range map[string]lenientBool{`true`: true, `"True"`: true, `"1"`: true, `"false"`: false, `"0"`: false, `null`: false} {
		var actual lenientBool
		if err := json.Unmarshal([]byte(text), &actual); err != nil || actual != expected {
			t.Errorf("Unmarshal(%s) = %v, %v", text, actual, err)
		}
	}
}

func TestNewTrustPolicyValidatesIssuer(t *testing.T) {
	const microsoft = "https://login.microsoftonline.com/"
	for issuer, expected := range map[string]vendor{
		"https://accounts.google.com":        google,
		microsoft + tenant + "/v2.0":         entra,
		"https://id.hill.example/staff":      genericVendor,
		microsoft + "common/v2.0":            "",
		microsoft + "organizations/v2.0":     "",
		microsoft + "consumers/v2.0":         "",
		microsoft + "{tenantid}/v2.0":        "",
		microsoft + personalTenant + "/v2.0": "",
		"https://sts.windows.net/common/":    "",
		"http://id.hill.example":             "",
		"":                                   "",
	} {
		actual, err := newTrustPolicy(issuer, []string{" @Hill.example", ""})
		if actual.vendor != expected || (err != nil) != (expected == "") || err == nil && (!actual.isDomainAllowed("hill.example") || actual.isDomainAllowed("")) {
			t.Errorf("newTrustPolicy(%q) = %+v, %v", issuer, actual, err)
		}
	}
}

func TestPupilsNeedDomainsWithGoogle(t *testing.T) {
	config := Config{Issuer: "https://accounts.google.com", ClientID: "id", ClientSecret: "secret", RedirectURL: "https://school.test/back", AllowsPupils: true}
	if _, err := New(config, time.Now); err == nil {
		t.Error("New with no Domains: error = nil, expected an error")
	}
	config.Domains = []string{"hill.example"}
	if p, err := New(config, time.Now); err != nil || p.policy.getPromptParameter() != "select_account" {
		t.Errorf("New = %+v, %v; expected a provider that prompts with select_account", p, err)
	}
}

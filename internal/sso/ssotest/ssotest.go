// Package ssotest is an OpenID Connect provider on loopback, for tests.
package ssotest

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json/v2"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"golang.org/x/oauth2"
)

// The credentials of the only registered client.
const (
	ClientID     = "foothold"
	ClientSecret = "client-secret"
)

// Claims are the claims of the ID token. Issuer, Audience, Nonce and Expiry default to valid values.
type Claims struct {
	Subject         string `json:"sub"`
	Name            string `json:"name,omitempty"`
	Email           string `json:"email,omitempty"`
	EmailVerified   bool   `json:"email_verified,omitzero"`
	HostedDomain    string `json:"hd,omitempty"`
	Tenant          string `json:"tid,omitempty"`
	ObjectID        string `json:"oid,omitempty"`
	DomainVerified  bool   `json:"xms_edov,omitzero"`
	Username        string `json:"preferred_username,omitempty"`
	Issuer          string `json:"iss"`
	Audience        string `json:"aud"`
	AuthorizedParty string `json:"azp,omitempty"`
	Nonce           string `json:"nonce"`
	Expiry          int64  `json:"exp"`
	// UseUnpublishedKey signs the token with a key that is not in the provider's key set.
	UseUnpublishedKey bool `json:"-"`
}

// Provider authenticates, without a page, the user last passed to SignInAs. Until then it returns access_denied.
type Provider struct {
	Issuer string
	// IsDown makes every request fail. RequestCount includes failed requests.
	IsDown       atomic.Bool
	RequestCount atomic.Int64

	key, unpublishedKey *ecdsa.PrivateKey
	mu                  sync.Mutex
	user                *Claims
	grants              map[string]grant
}

type grant struct {
	claims                 Claims
	challenge, redirectURI string
}

// Start runs a provider until the test ends.
func Start(t testing.TB) *Provider {
	t.Helper()
	p := &Provider{key: newKey(t), unpublishedKey: newKey(t), grants: map[string]grant{}}
	discovery := &oidctest.Server{
		PublicKeys: []oidctest.PublicKey{{PublicKey: p.key.Public(), KeyID: "key", Algorithm: oidc.ES256}},
		Algorithms: []string{oidc.ES256},
	}
	mux := http.NewServeMux()
	mux.Handle("/", discovery)
	mux.HandleFunc("GET /auth", p.handleAuthorize)
	mux.HandleFunc("POST /token", p.handleToken)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.RequestCount.Add(1)
		if p.IsDown.Load() {
			http.Error(w, "down", http.StatusServiceUnavailable)
			return
		}
		mux.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	p.Issuer = server.URL
	discovery.SetIssuer(server.URL)
	return p
}

func newKey(t testing.TB) *ecdsa.PrivateKey {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	return key
}

// SignInAs sets the user of subsequent sign-ins.
func (p *Provider) SignInAs(user Claims) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.user = &user
}

// Authorize requests authURL, which Begin returned, and returns the URL of the redirect.
func (p *Provider) Authorize(t testing.TB, authURL string) *url.URL {
	t.Helper()
	recorder := httptest.NewRecorder()
	p.handleAuthorize(recorder, httptest.NewRequest(http.MethodGet, authURL, nil))
	redirectURL, err := url.Parse(recorder.Header().Get("Location"))
	if err != nil || recorder.Code != http.StatusFound {
		t.Fatalf("authorisation request %s was rejected: %s", authURL, recorder.Body)
	}
	return redirectURL
}

func (p *Provider) handleAuthorize(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if query.Get("client_id") != ClientID || query.Get("code_challenge_method") != "S256" || query.Get("nonce") == "" {
		http.Error(w, "the client ID, PKCE and a nonce are required", http.StatusBadRequest)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	callbackQuery := url.Values{"state": {query.Get("state")}}
	if p.user == nil {
		callbackQuery.Set("error", "access_denied")
	} else {
		claims := *p.user
		claims.Issuer, claims.Audience = cmp.Or(claims.Issuer, p.Issuer), cmp.Or(claims.Audience, ClientID)
		claims.Nonce = cmp.Or(claims.Nonce, query.Get("nonce"))
		// The expiry is far in the future, so that it is valid under a test's fake clock.
		claims.Expiry = cmp.Or(claims.Expiry, time.Now().AddDate(50, 0, 0).Unix())
		callbackQuery.Set("code", rand.Text())
		p.grants[callbackQuery.Get("code")] = grant{claims, query.Get("code_challenge"), query.Get("redirect_uri")}
	}
	http.Redirect(w, r, query.Get("redirect_uri")+"?"+callbackQuery.Encode(), http.StatusFound)
}

func (p *Provider) handleToken(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	granted, found := p.grants[r.FormValue("code")]
	delete(p.grants, r.FormValue("code"))
	id, secret, _ := r.BasicAuth()
	payload, err := json.Marshal(granted.claims)
	w.Header().Set("Content-Type", "application/json")
	if err != nil || !found || id != ClientID || secret != ClientSecret || r.FormValue("redirect_uri") != granted.redirectURI ||
		oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) != granted.challenge {
		w.WriteHeader(http.StatusBadRequest)
		_, _ = fmt.Fprint(w, `{"error":"invalid_grant"}`)
		return
	}
	key := p.key
	if granted.claims.UseUnpublishedKey {
		key = p.unpublishedKey
	}
	_, _ = fmt.Fprintf(w, `{"access_token":"unused","token_type":"Bearer","id_token":%q}`,
		oidctest.SignIDToken(key, "key", oidc.ES256, string(payload)))
}

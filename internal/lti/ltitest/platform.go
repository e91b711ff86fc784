// Package ltitest is a scripted LTI 1.3 platform on loopback, for tests. It shares no code with package lti.
package ltitest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json/v2"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
)

// The registration of the only tool.
const (
	ClientID     = "foothold"
	DeploymentID = "deployment-1"
)

const keyID = "platform-key"

// Each key is generated once in a process, since that is slow.
var getPlatformKey, getToolKey = sync.OnceValue(generateKey), sync.OnceValue(generateKey)

func generateKey() *rsa.PrivateKey {
	key, _ := rsa.GenerateKey(rand.Reader, 2048) // rand.Reader never fails
	return key
}

// GetToolKey returns a private key in PKCS #8, which saves each test's tool from generating one.
func GetToolKey() []byte {
	encoded, _ := x509.MarshalPKCS8PrivateKey(getToolKey()) // an RSA key always encodes
	return encoded
}

// Platform has one course, with one line item.
type Platform struct {
	// URL is its origin and its issuer.
	URL string

	t   testing.TB
	now func() time.Time

	mutex          sync.Mutex
	toolURL        string
	toolKeySet     jose.JSONWebKeySet
	messagesByHint map[string]Message
	scopesByToken  map[string]string
	script         Script
	requestCount   int
	scores         []Score
	items          []ContentItem
}

// Script is the state of the course, and the faults of its services.
type Script struct {
	Members []Member
	// ResourceID is that of the line item. Deep linking sets it.
	ResourceID string
	// FailureStatus, if not 0, is the response to every service request. A redirect is to NextPageURL.
	FailureStatus int
	// NextPageURL, if not empty, replaces the link from each page of members to the next.
	NextPageURL string
}

// Start runs a platform with the clock now until the test ends. The tool is at the origin toolURL, and toolKeySet is its
// JSON Web Key Set.
func Start(t testing.TB, now func() time.Time, toolURL string, toolKeySet []byte) *Platform {
	t.Helper()
	p := &Platform{t: t, now: now, toolURL: toolURL, messagesByHint: map[string]Message{}, scopesByToken: map[string]string{}}
	if err := json.Unmarshal(toolKeySet, &p.toolKeySet); err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /jwks", func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, jose.JSONWebKeySet{Keys: []jose.JSONWebKey{{Key: getPlatformKey().Public(), KeyID: keyID}}})
	})
	mux.HandleFunc("GET /auth", p.handleAuthorize)
	mux.HandleFunc("GET /course", p.handleCoursePage)
	mux.HandleFunc("GET /cookie-probe", handleCookieProbe)
	mux.HandleFunc("POST /return", p.handleReturn)
	mux.HandleFunc("POST /token", p.handleToken)
	mux.HandleFunc("GET /members", p.requireScope(membershipScope, p.handleMembers))
	mux.HandleFunc("GET /lineitems", p.requireScope(lineItemReadScope, p.handleLineItems))
	mux.HandleFunc("POST /lineitems/1/scores", p.requireScope(scoreScope, p.handleScore))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.requestCount++
		mux.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	p.URL = server.URL
	return p
}

// UpdateScript calls change with the platform's script.
func (p *Platform) UpdateScript(change func(*Script)) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	change(&p.script)
}

// CountRequests counts the HTTP requests so far.
func (p *Platform) CountRequests() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.requestCount
}

func writeJSON[Value any](w http.ResponseWriter, value Value) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.MarshalWrite(w, value) // the client reports a truncated body
}

// registeredClaims are those of every JWT that the tool signs.
type registeredClaims struct {
	Issuer    string `json:"iss"`
	Audience  string `json:"aud"`
	IssuedAt  int64  `json:"iat"`
	ExpiresAt int64  `json:"exp"`
}

// verifyToolToken verifies a JWT from the tool for audience, with no clock leeway, and decodes it into claims.
func (p *Platform) verifyToolToken[Claims any](token, audience string, claims *Claims) error {
	signature, err := jose.ParseSignedCompact(token, []jose.SignatureAlgorithm{jose.RS256})
	if err != nil {
		return err
	}
	payload, err := signature.Verify(p.toolKeySet)
	var registered registeredClaims
	if err := errors.Join(err, json.Unmarshal(payload, &registered), json.Unmarshal(payload, claims)); err != nil {
		return err
	}
	if now := p.now().Unix(); registered.Issuer != ClientID || registered.Audience != audience || registered.IssuedAt > now || registered.ExpiresAt <= now {
		return fmt.Errorf("invalid registered claims %+v: expected aud=%s at %d", registered, audience, now)
	}
	return nil
}

// Settings returns the values of Foothold's form that registers p.
func (p *Platform) Settings() url.Values {
	return url.Values{
		"name": {"Moodle"}, "issuer": {p.URL}, "client_id": {ClientID}, "deployment_id": {DeploymentID},
		"auth_url": {p.URL + "/auth"}, "token_url": {p.URL + "/token"}, "jwks_url": {p.URL + "/jwks"}, "creates_teachers": {"on"},
	}
}

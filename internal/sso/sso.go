// Package sso signs users in with the school's OpenID Connect provider.
//
// Begin and Finish may run on different servers: the only state that they share is a Flow.
package sso

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

// FlowLifetime is the maximum time between Begin and Finish.
const FlowLifetime = 15 * time.Minute

const requestTimeout = 10 * time.Second

// Every error from Begin and Finish is one of these, by errors.Is. A sentinel's text is for display to the user; the
// wrapping error is for the log.
var (
	ErrUnavailable   = errors.New("the school's sign-in service could not be reached")
	ErrStaleFlow     = errors.New("that sign-in took too long or began in another browser")
	ErrDeclined      = errors.New("the sign-in was cancelled or not allowed")
	ErrInvalid       = errors.New("the reply from the school's sign-in service could not be checked")
	ErrForeignDomain = errors.New("that is not one of this school's accounts")
)

// Config is the school's registration with its provider.
type Config struct {
	// Issuer is https://accounts.google.com, https://login.microsoftonline.com/TENANT-ID/v2.0,
	// or that of another provider that the school runs.
	Issuer                 string
	ClientID, ClientSecret string
	// RedirectURL is the callback to which the provider redirects the browser, with a GET.
	RedirectURL string
	// Domains, if any, are the only email domains that may sign in.
	Domains []string
	// AllowsPupils lets pupils sign in, as well as staff.
	AllowsPupils bool
}

// Flow is the encoded state, nonce, PKCE verifier and expiry of one sign-in. Store it in a signed, HttpOnly,
// SameSite=Lax cookie (a Strict cookie is not sent on the provider's redirect), and delete it in the callback.
type Flow string

// Identity is the authenticated user. Store and find accounts by Issuer and Subject together.
type Identity struct {
	Issuer, Subject string
	// LegacySubject, if set, is the Subject under which an earlier release linked this account.
	LegacySubject string
	// Email is in lower case, and empty unless the provider has verified it. Use it only to link an existing account
	// that has no Subject yet: an address can be reassigned.
	Email string
	// NoEmailReason explains to the school's admin why Email is empty.
	NoEmailReason string
	// Name and ClaimedEmail are unverified, and may be empty. Display them or deny access by them, but never grant it.
	Name, ClaimedEmail string
}

// Provider is one configured provider. It is safe for concurrent use.
type Provider struct {
	config     Config
	policy     trustPolicy
	now        func() time.Time
	client     *http.Client
	discovered atomic.Pointer[oidc.Provider]
}

// New validates config without any network access.
func New(config Config, now func() time.Time) (*Provider, error) {
	policy, err := newTrustPolicy(config.Issuer, config.Domains)
	if err != nil {
		return nil, err
	}
	if config.ClientID == "" || config.ClientSecret == "" {
		return nil, errors.New("school sign-in needs a client ID and a client secret")
	}
	if config.AllowsPupils && policy.vendor == google && len(policy.domains) == 0 {
		return nil, errors.New("pupils' sign-in with Google needs the school's email domains, or anyone's Google account could be linked to a pupil")
	}
	if redirectURL, err := url.Parse(config.RedirectURL); err != nil || redirectURL.Host == "" {
		return nil, errors.New("school sign-in needs the base URL, so that the provider can send people back")
	}
	return &Provider{config: config, policy: policy, now: now, client: &http.Client{Timeout: requestTimeout}}, nil
}

// Name returns the provider's name for the text "Sign in with ...".
func (p *Provider) Name() string { return string(p.policy.vendor) }

// Label returns the provider's name for the text "... account".
func (p *Provider) Label() string {
	if p.policy.vendor == genericVendor {
		return "School"
	}
	return p.Name()
}

// AllowsPupils reports whether pupils may sign in with p, which is nil if there is no provider.
func (p *Provider) AllowsPupils() bool { return p != nil && p.config.AllowsPupils }

// IsInAllowedDomain reports whether Config.Domains allows identity.ClaimedEmail. Finish checks only a verified address.
func (p *Provider) IsInAllowedDomain(identity Identity) bool {
	_, domain, _ := strings.Cut(identity.ClaimedEmail, "@")
	return p.policy.isDomainAllowed(domain)
}

// Begin returns the authorisation URL to redirect the browser to, and the Flow to pass to Finish.
func (p *Provider) Begin(ctx context.Context) (string, Flow, error) {
	provider, err := p.discoverProvider(ctx)
	if err != nil {
		return "", "", err
	}
	s := flowSecrets{rand.Text(), rand.Text(), oauth2.GenerateVerifier(), p.now().Add(FlowLifetime).Unix()}
	// School devices are shared, so the provider must ask whose account to use.
	authURL := p.buildOAuthConfig(provider).AuthCodeURL(s.state, oidc.Nonce(s.nonce), oauth2.S256ChallengeOption(s.verifier),
		oauth2.SetAuthURLParam("prompt", p.policy.getPromptParameter()))
	return authURL, s.encode(), nil
}

// Finish validates query, the callback's parameters, against flow, and returns the authenticated identity.
func (p *Provider) Finish(ctx context.Context, flow Flow, query url.Values) (Identity, error) {
	s, err := flow.decode()
	if err != nil || !equalConstantTime(s.state, query.Get("state")) || p.now().Unix() > s.expiresAt {
		return Identity{}, ErrStaleFlow
	}
	if query.Has("error") {
		return Identity{}, fmt.Errorf("%w: %.60q", ErrDeclined, query.Get("error"))
	}
	token, err := p.exchangeCode(ctx, query.Get("code"), s.verifier)
	if err != nil {
		return Identity{}, err
	}
	var tokenClaims claims
	switch err := token.Claims(&tokenClaims); {
	case err != nil:
		return Identity{}, fmt.Errorf("%w: %w", ErrInvalid, err)
	case !equalConstantTime(s.nonce, token.Nonce):
		return Identity{}, fmt.Errorf("%w: the token's nonce does not match the flow's", ErrInvalid)
	case token.Subject == "":
		return Identity{}, fmt.Errorf("%w: the token has no subject", ErrInvalid)
	case cmp.Or(tokenClaims.AuthorizedParty, token.Audience[0]) != p.config.ClientID:
		return Identity{}, fmt.Errorf("%w: the token's azp or aud is not the client ID", ErrInvalid)
	}
	// Google's tokens spell the issuer in two ways, so the configured spelling is stored.
	identity := Identity{Issuer: p.config.Issuer, Subject: token.Subject,
		Name: tokenClaims.Name, ClaimedEmail: strings.ToLower(cmp.Or(tokenClaims.Email, tokenClaims.Username))}
	if p.policy.vendor == entra && tokenClaims.ObjectID != "" {
		identity.Subject, identity.LegacySubject = objectIDPrefix+tokenClaims.ObjectID, token.Subject
	}
	return p.policy.validateIdentity(identity, tokenClaims)
}

// exchangeCode exchanges code for an ID token, and verifies its signature, issuer, audience and expiry.
func (p *Provider) exchangeCode(ctx context.Context, code, verifier string) (*oidc.IDToken, error) {
	provider, err := p.discoverProvider(ctx)
	if err != nil {
		return nil, err
	}
	ctx = oidc.ClientContext(ctx, p.client)
	tokens, err := p.buildOAuthConfig(provider).Exchange(ctx, code, oauth2.VerifierOption(verifier))
	if retrieveErr, ok := errors.AsType[*oauth2.RetrieveError](err); ok && retrieveErr.Response.StatusCode < http.StatusInternalServerError {
		return nil, fmt.Errorf("%w: the token endpoint returned %.60q", ErrInvalid, cmp.Or(retrieveErr.ErrorCode, retrieveErr.Response.Status))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	rawIDToken, _ := tokens.Extra("id_token").(string)
	token, err := provider.Verifier(&oidc.Config{ClientID: p.config.ClientID, Now: p.now}).Verify(ctx, rawIDToken)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return token, nil
}

// discoverProvider caches only a successful discovery, so that it is retried after an outage.
func (p *Provider) discoverProvider(ctx context.Context) (*oidc.Provider, error) {
	if provider := p.discovered.Load(); provider != nil {
		return provider, nil
	}
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.config.Issuer)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	p.discovered.Store(provider)
	return provider, nil
}

func (p *Provider) buildOAuthConfig(provider *oidc.Provider) *oauth2.Config {
	return &oauth2.Config{
		ClientID: p.config.ClientID, ClientSecret: p.config.ClientSecret, RedirectURL: p.config.RedirectURL,
		Endpoint: provider.Endpoint(), Scopes: []string{oidc.ScopeOpenID, "email", "profile"},
	}
}

type flowSecrets struct {
	state, nonce, verifier string
	expiresAt              int64
}

func (s flowSecrets) encode() Flow {
	return Flow(fmt.Sprintf("%s|%s|%s|%d", s.state, s.nonce, s.verifier, s.expiresAt))
}

func (f Flow) decode() (s flowSecrets, err error) {
	_, err = fmt.Sscan(strings.ReplaceAll(string(f), "|", " "), &s.state, &s.nonce, &s.verifier, &s.expiresAt)
	return s, err
}

func equalConstantTime(a, b string) bool {
	return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1
}

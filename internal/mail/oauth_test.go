package mail

import (
	"cmp"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/internal/mail/mailtest"
)

// newOAuthSender returns a sender from mailtest.Mailbox to server. Empty fields of config get the valid client's values.
func newOAuthSender(t *testing.T, server *mailtest.Server, config OAuthConfig) *Sender {
	t.Helper()
	_, address, _ := strings.Cut(server.URL, "@")
	sender, err := New("smtp://"+address, "Hill School <"+mailtest.Mailbox+">")
	assert.NilError(t, err)
	config.ClientID, config.ClientSecret = mailtest.ClientID, cmp.Or(config.ClientSecret, mailtest.ClientSecret)
	assert.NilError(t, sender.EnableOAuth(config))
	return sender
}

// assertRetryableFailure checks that the queue would retry after err, and that err has expected and not secret.
func assertRetryableFailure(t *testing.T, err error, expected, secret string) {
	t.Helper()
	if !errors.Is(err, ErrNotSent) || errors.Is(err, ErrRejected) || !strings.Contains(err.Error(), expected) || strings.Contains(err.Error(), secret) {
		t.Errorf("error = %v, expected ErrNotSent with %q and without %q", err, expected, secret)
	}
}

func TestClientCredentialsTokenIsSharedBySends(t *testing.T) {
	server := mailtest.Start(t)
	tokens := server.StartTokenServer(t, time.Hour)
	sender := newOAuthSender(t, server, OAuthConfig{TokenURL: tokens.URL})
	var sends sync.WaitGroup
	for range 3 {
		sends.Go(func() { assert.Check(t, sender.Send(t.Context(), newMessage())) })
	}
	sends.Wait()
	assert.Equal(t, len(server.Emails()), 3)
	assert.Assert(t, server.Emails()[0].IsAuthenticated)
	assert.Equal(t, len(tokens.Requests()), 1)
	assert.Equal(t, tokens.Requests()[0].Get("scope"), "https://outlook.office365.com/.default")
}

func TestExpiringTokenIsReplacedUsingLatestRefreshToken(t *testing.T) {
	server := mailtest.Start(t)
	tokens := server.StartTokenServer(t, tokenExpiryMargin)
	sender := newOAuthSender(t, server, OAuthConfig{TokenURL: tokens.URL, RefreshToken: mailtest.RefreshToken})
	for range 2 {
		assert.NilError(t, sender.Send(t.Context(), newMessage()))
	}
	assert.Equal(t, len(tokens.Requests()), 2)
	assert.Equal(t, tokens.Requests()[1].Get("refresh_token"), "refresh-1")
}

func TestRejectedAccessTokenIsReplacedOnRetry(t *testing.T) {
	server := mailtest.Start(t)
	tokens := server.StartTokenServer(t, time.Hour)
	sender := newOAuthSender(t, server, OAuthConfig{TokenURL: tokens.URL})
	assert.NilError(t, sender.Send(t.Context(), newMessage()))
	tokens.RevokeAccessToken()
	assertRetryableFailure(t, sender.Send(t.Context(), newMessage()), "access token was rejected", "access-1")
	assert.NilError(t, sender.Send(t.Context(), newMessage()))
	assert.Equal(t, len(server.Emails()), 2)
}

func TestTokenFailureNamesSettingAndOmitsSecret(t *testing.T) {
	server := mailtest.Start(t)
	tokens := server.StartTokenServer(t, time.Hour)
	redirector := httptest.NewServer(http.RedirectHandler(tokens.URL, http.StatusTemporaryRedirect))
	defer redirector.Close()
	for expected, config := range map[string]OAuthConfig{
		"--smtp-oauth-client-secret is correct": {TokenURL: tokens.URL, ClientSecret: "s3cret"},
		"replace --smtp-oauth-refresh-token":    {TokenURL: tokens.URL, RefreshToken: "s3cret"},
		"--smtp-oauth-token-url: status 307":    {TokenURL: redirector.URL},
		"dial tcp":                              {TokenURL: "http://127.0.0.1:0", ClientSecret: "s3cret"},
	} {
		assertRetryableFailure(t, newOAuthSender(t, server, config).Send(t.Context(), newMessage()), expected, "s3cret")
	}
	assert.Equal(t, server.CountConnections(), 0)
}

func TestAccessTokenIsNeverSentAsPassword(t *testing.T) {
	tokens, passwordOnlyServer := mailtest.Start(t).StartTokenServer(t, time.Hour), mailtest.Start(t)
	err := newOAuthSender(t, passwordOnlyServer, OAuthConfig{TokenURL: tokens.URL}).Send(t.Context(), newMessage())
	assertRetryableFailure(t, err, "XOAUTH2", "access-1")
}

func TestOAuthConfigIsValidated(t *testing.T) {
	const smtpURL, tokenURL = "smtp://smtp.school.test", "https://login.school.test/token"
	for _, c := range []struct {
		smtpURL  string
		config   OAuthConfig
		expected string
	}{
		{smtpURL, OAuthConfig{ClientID: "id", ClientSecret: "secret"}, "--smtp-oauth-token-url"},
		{smtpURL, OAuthConfig{TokenURL: "http://login.school.test", ClientID: "id", ClientSecret: "secret"}, "must be an https URL"},
		{smtpURL, OAuthConfig{TokenURL: tokenURL, ClientSecret: "secret"}, "--smtp-oauth-client-id"},
		{smtpURL, OAuthConfig{TokenURL: tokenURL, ClientID: "id"}, "--smtp-oauth-client-secret"},
		{smtpURL, OAuthConfig{TokenURL: tokenURL, ClientID: "id", RefreshToken: "token", Scope: "mail"}, "--smtp-oauth-scope"},
		{"smtp://user:password@smtp.school.test", OAuthConfig{TokenURL: tokenURL, ClientID: "id", ClientSecret: "secret"}, "replaces the password"},
		{smtpURL + "?tls=off", OAuthConfig{TokenURL: tokenURL, ClientID: "id", ClientSecret: "secret"}, "unencrypted"},
	} {
		assert.ErrorContains(t, newSender(t, c.smtpURL).EnableOAuth(c.config), c.expected)
	}
}

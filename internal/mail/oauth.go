package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"foothold/internal/loopback"
)

// microsoftScope is the scope that Exchange Online requires of the client credentials grant.
const microsoftScope = "https://outlook.office365.com/.default"

// tokenExpiryMargin is how long before its expiry an access token is replaced, so that it outlasts a Send.
const tokenExpiryMargin = 2 * sendTimeout

// OAuthConfig is an OAuth 2 client whose access tokens authenticate to the SMTP server.
type OAuthConfig struct {
	TokenURL, ClientID, ClientSecret string
	// RefreshToken selects the refresh token grant. Empty selects the client credentials grant.
	RefreshToken string
	// Scope is that of the client credentials grant. Empty means Microsoft 365's.
	Scope string
}

func (c OAuthConfig) validate() error {
	tokenURL, err := url.Parse(c.TokenURL)
	switch {
	case err != nil || tokenURL.Host == "" || tokenURL.User != nil || tokenURL.Scheme != "https" && (tokenURL.Scheme != "http" || !loopback.IsHost(tokenURL.Hostname())):
		return errors.New("--smtp-oauth-token-url must be an https URL, like https://login.microsoftonline.com/TENANT/oauth2/v2.0/token")
	case c.ClientID == "":
		return errors.New("OAuth for email needs --smtp-oauth-client-id")
	case c.ClientSecret == "" && c.RefreshToken == "":
		return errors.New("OAuth for email needs --smtp-oauth-client-secret")
	case c.Scope != "" && c.RefreshToken != "":
		return errors.New("--smtp-oauth-scope cannot be used with --smtp-oauth-refresh-token, which has its own scope")
	}
	return nil
}

// EnableOAuth makes s authenticate with XOAUTH2, as the SMTP URL's user or else as the from address. It validates config
// without any network access. Call it before the first Send.
func (s *Sender) EnableOAuth(config OAuthConfig) error {
	switch err := config.validate(); {
	case err != nil:
		return err
	case s.server.password != "":
		return errors.New("OAuth replaces the password: remove it from --smtp-url")
	case s.server.security == plainText && !loopback.IsHost(s.server.host):
		return errors.New("--smtp-url has tls=off, which would send the OAuth access token unencrypted")
	}
	s.server.user, s.tokens = cmp.Or(s.server.user, s.from.Address), &tokenCache{config: config}
	return nil
}

// tokenCache holds the current access token in memory. It is safe for concurrent use.
type tokenCache struct {
	mutex sync.Mutex
	// config has the latest refresh token, since a provider may replace it in each response.
	config OAuthConfig
	token  *oauth2.Token
}

// getAccessToken returns the cached token, or requests one if there is none or it is about to expire. Its error holds
// no secret.
func (c *tokenCache) getAccessToken(ctx context.Context) (string, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.token != nil && (c.token.Expiry.IsZero() || time.Until(c.token.Expiry) > tokenExpiryMargin) {
		return c.token.AccessToken, nil
	}
	token, err := c.config.requestToken(ctx)
	if err != nil {
		return "", errors.New("OAuth token request: " + redactFailure(explainTokenFailure(err), c.config.ClientSecret, c.config.RefreshToken))
	}
	if c.config.RefreshToken != "" {
		c.config.RefreshToken = cmp.Or(token.RefreshToken, c.config.RefreshToken)
	}
	c.token = token
	return token.AccessToken, nil
}

func (c *tokenCache) invalidateToken() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.token = nil
}

func (c OAuthConfig) requestToken(ctx context.Context) (*oauth2.Token, error) {
	// Following a redirect could post the secrets to another host.
	client := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	ctx = context.WithValue(ctx, oauth2.HTTPClient, client)
	if c.RefreshToken == "" {
		grant := clientcredentials.Config{
			ClientID: c.ClientID, ClientSecret: c.ClientSecret, TokenURL: c.TokenURL, AuthStyle: oauth2.AuthStyleInParams,
			Scopes: []string{cmp.Or(c.Scope, microsoftScope)},
		}
		return grant.Token(ctx)
	}
	grant := oauth2.Config{ClientID: c.ClientID, ClientSecret: c.ClientSecret, Endpoint: oauth2.Endpoint{TokenURL: c.TokenURL, AuthStyle: oauth2.AuthStyleInParams}}
	return grant.TokenSource(ctx, &oauth2.Token{RefreshToken: c.RefreshToken}).Token()
}

// explainTokenFailure adds the setting to check to an error response (RFC 6749, 5.2), and drops the response's body.
func explainTokenFailure(err error) error {
	failure, isResponse := errors.AsType[*oauth2.RetrieveError](err)
	if !isResponse {
		return err
	}
	advice := "check --smtp-oauth-token-url"
	switch failure.ErrorCode {
	case "":
		return fmt.Errorf("%s: status %s", advice, failure.Response.Status)
	case "invalid_client", "unauthorized_client":
		advice = "check --smtp-oauth-client-id, and that --smtp-oauth-client-secret is correct and has not expired"
	case "invalid_grant":
		advice = "the grant has expired or been revoked: replace --smtp-oauth-refresh-token"
	case "invalid_scope":
		advice = "check --smtp-oauth-scope"
	}
	description, _, _ := strings.Cut(failure.ErrorDescription, "\r\n") // Microsoft appends trace identifiers
	return fmt.Errorf("%s: %s: %s", advice, failure.ErrorCode, description)
}

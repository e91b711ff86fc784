package lti

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
)

// The limits on each request to a platform.
const (
	requestTimeout   = 15 * time.Second
	maxResponseBytes = 8 << 20
	maxRedirectCount = 3
)

// maxClockSkew is how far a platform's clock may differ from the tool's. A JWT that the tool signs lasts this long.
const maxClockSkew = 5 * time.Minute

// issueBackdating is subtracted from the iat of a JWT that the tool signs. Moodle rejects an iat in its future.
const issueBackdating = time.Minute

// ErrUnavailable marks a failure that any other request to the platform would probably have too.
var ErrUnavailable = errors.New("the platform is unavailable")

// Client verifies the messages of one platform and calls its services. It is safe for concurrent use.
type Client struct {
	Registration
	key        *Key
	now        func() time.Time
	httpClient *http.Client
	verifier   *oidc.IDTokenVerifier
	// tokensByScope caches an *oauth2.Token for each scope.
	tokensByScope sync.Map
}

// NewClient returns a client that signs with key. It makes no request.
func NewClient(registration Registration, key *Key, now func() time.Time) *Client {
	httpClient := &http.Client{Timeout: requestTimeout, Transport: restrictedTransport{registration}, CheckRedirect: validateRedirect}
	keySet := oidc.NewRemoteKeySet(oidc.ClientContext(context.Background(), httpClient), registration.KeySetURL)
	verifier := oidc.NewVerifier(registration.Issuer, keySet, &oidc.Config{ClientID: registration.ClientID, SupportedSigningAlgs: []string{oidc.RS256}, Now: now})
	return &Client{Registration: registration, key: key, now: now, httpClient: httpClient, verifier: verifier}
}

// restrictedTransport sends every request of a Client, redirects included, so that none leaves the registered origins.
type restrictedTransport struct{ registration Registration }

func (t restrictedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := t.registration.ValidateURL(request.URL.String()); err != nil {
		return nil, err
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxResponseBytes)
	return response, nil
}

// validateRedirect follows only a GET. A redirected POST becomes a GET, whose success would hide a lost score.
func validateRedirect(_ *http.Request, previous []*http.Request) error {
	if previous[0].Method != http.MethodGet || len(previous) > maxRedirectCount {
		return http.ErrUseLastResponse
	}
	return nil
}

// assertionClaims are those of a client assertion (Security Framework, 4.1.1).
type assertionClaims struct {
	Issuer    string `json:"iss"`
	Subject   string `json:"sub"`
	Audience  string `json:"aud"`
	IssuedAt  int64  `json:"iat"`
	ExpiresAt int64  `json:"exp"`
	ID        string `json:"jti"`
}

// getAccessToken returns a cached or new token for scope.
func (c *Client) getAccessToken(ctx context.Context, scope string) (*oauth2.Token, error) {
	if cached, isCached := c.tokensByScope.Load(scope); isCached && cached.(*oauth2.Token).Valid() {
		return cached.(*oauth2.Token), nil
	}
	now := c.now()
	assertion, err := c.key.signClaims(assertionClaims{
		Issuer: c.ClientID, Subject: c.ClientID, Audience: cmp.Or(c.TokenAudience, c.TokenURL),
		IssuedAt: now.Add(-issueBackdating).Unix(), ExpiresAt: now.Add(maxClockSkew).Unix(), ID: rand.Text(),
	})
	if err != nil {
		return nil, err
	}
	config := clientcredentials.Config{
		TokenURL: c.TokenURL, Scopes: []string{scope}, AuthStyle: oauth2.AuthStyleInParams,
		EndpointParams: url.Values{"client_assertion_type": {"urn:ietf:params:oauth:client-assertion-type:jwt-bearer"}, "client_assertion": {assertion}},
	}
	token, err := config.Token(oidc.ClientContext(ctx, c.httpClient))
	if retrieveErr, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		return nil, fmt.Errorf("%w: it refused an access token with status %d %.60q", ErrUnavailable, retrieveErr.Response.StatusCode, retrieveErr.ErrorCode)
	}
	if err != nil {
		return nil, err
	}
	c.tokensByScope.Store(scope, token)
	return token, nil
}

// serviceRequest is a call to NRPS or AGS. It is a POST if body is not nil, and mediaType is then that of body.
type serviceRequest struct {
	url, scope, mediaType string
	body                  []byte
}

var outageStatuses = []int{http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout}

// sendRequest returns the body and header of a successful response. Its errors omit the body, which may name a user.
func (c *Client) sendRequest(ctx context.Context, call serviceRequest) ([]byte, http.Header, error) {
	if err := c.ValidateURL(call.url); err != nil {
		return nil, nil, err
	}
	token, err := c.getAccessToken(ctx, call.scope)
	if err != nil {
		return nil, nil, err
	}
	method, mediaTypeHeader := http.MethodGet, "Accept"
	if call.body != nil {
		method, mediaTypeHeader = http.MethodPost, "Content-Type"
	}
	request, err := http.NewRequestWithContext(ctx, method, call.url, bytes.NewReader(call.body))
	if err != nil {
		return nil, nil, err
	}
	token.SetAuthHeader(request)
	request.Header.Set(mediaTypeHeader, call.mediaType)
	response, err := c.httpClient.Do(request)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case slices.Contains(outageStatuses, status):
		return nil, nil, fmt.Errorf("%w: it responded with status %d", ErrUnavailable, status)
	case status >= http.StatusMultipleChoices:
		if status == http.StatusUnauthorized {
			c.tokensByScope.Delete(call.scope)
		}
		return nil, nil, fmt.Errorf("the platform refused the request with status %d (%s)", status, http.StatusText(status))
	}
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, nil, fmt.Errorf("read the platform’s response, of at most %d MB: %w", maxResponseBytes>>20, err)
	}
	return body, response.Header, nil
}

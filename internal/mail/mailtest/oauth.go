package mailtest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-smtp"
)

// The only credentials that a TokenServer accepts at first, and the only mailbox that its tokens open.
const (
	ClientID     = "foothold"
	ClientSecret = "client-secret"
	RefreshToken = "refresh-0"
	Mailbox      = "maths@example.org"
)

const xoauth2Mechanism = "XOAUTH2"

// TokenServer is an OAuth 2 token endpoint. Each token that it issues replaces the previous access token and refresh token.
type TokenServer struct {
	URL string

	mu                        sync.Mutex
	lifetime                  time.Duration
	accessToken, refreshToken string
	requests                  []url.Values
}

// StartTokenServer runs a token endpoint until the test ends, and makes s accept its tokens, which last for lifetime.
func (s *Server) StartTokenServer(t testing.TB, lifetime time.Duration) *TokenServer {
	tokenServer := &TokenServer{lifetime: lifetime, refreshToken: RefreshToken}
	server := httptest.NewServer(http.HandlerFunc(tokenServer.issueToken))
	t.Cleanup(server.Close)
	s.mu.Lock()
	defer s.mu.Unlock()
	tokenServer.URL, s.tokenServer = server.URL, tokenServer
	return tokenServer
}

func (s *Server) getTokenServer() *TokenServer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tokenServer
}

// issueToken echoes an incorrect secret in its error, so that tests can verify redaction.
func (s *TokenServer) issueToken(w http.ResponseWriter, request *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	w.Header().Set("Content-Type", "application/json")
	reject := func(code, value string) {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprintf(w, `{"error":%q,"error_description":%q}`, code, "rejected "+value)
	}
	switch get := request.PostFormValue; {
	case get("client_id") != ClientID || get("client_secret") != ClientSecret:
		reject("invalid_client", get("client_secret"))
	case get("grant_type") != "client_credentials" && get("refresh_token") != s.refreshToken:
		reject("invalid_grant", get("refresh_token"))
	default:
		s.requests = append(s.requests, request.PostForm)
		s.accessToken, s.refreshToken = fmt.Sprint("access-", len(s.requests)), fmt.Sprint("refresh-", len(s.requests))
		fmt.Fprintf(w, `{"token_type":"Bearer","access_token":%q,"refresh_token":%q,"expires_in":%.0f}`, s.accessToken, s.refreshToken, s.lifetime.Seconds())
	}
}

// Requests returns the form of each request that was granted.
func (s *TokenServer) Requests() []url.Values {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// RevokeAccessToken makes the SMTP server reject the current access token.
func (s *TokenServer) RevokeAccessToken() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.accessToken = "revoked"
}

func (s *TokenServer) isValidResponse(response []byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return string(response) == "user="+Mailbox+"\x01auth=Bearer "+s.accessToken+"\x01\x01"
}

// xoauth2Exchange is the server's side of XOAUTH2. Like Gmail, it sends an error challenge before it rejects a token.
type xoauth2Exchange struct {
	session          *smtpSession
	rejectedResponse []byte
}

// Next echoes a rejected response in its error, so that tests can verify redaction.
func (e *xoauth2Exchange) Next(response []byte) (challenge []byte, isDone bool, err error) {
	switch {
	case e.rejectedResponse != nil:
		return nil, true, &smtp.SMTPError{Code: 535, Message: fmt.Sprintf("rejected %q", e.rejectedResponse)}
	case !e.session.server.getTokenServer().isValidResponse(response):
		e.rejectedResponse = response
		return []byte(`{"status":"401"}`), false, nil
	}
	e.session.isAuthenticated = true
	return nil, true, nil
}

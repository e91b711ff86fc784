package lti

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"
)

// LoginLifetime is the maximum time between a login initiation and its launch.
const LoginLifetime = 10 * time.Minute

// State is the state parameter of one login. It is not stored, so that an anonymous request writes nothing. Its nonce is
// its HMAC, so a token that the platform signs with that nonce authenticates it.
type State struct {
	PlatformID int64
	ExpiresAt  int64 // in Unix seconds
	// BrowserDigest is the digest of a random cookie that the login set.
	BrowserDigest string
	// FrameDigest identifies the platform's iframe that opened this browser window. It is empty if none did.
	FrameDigest string
}

func (s State) encode() string {
	return fmt.Sprintf("%d.%d.%s.%s", s.PlatformID, s.ExpiresAt, s.BrowserDigest, s.FrameDigest)
}

// ParseState parses a launch's state parameter. Only VerifyLaunch shows that it is authentic.
func ParseState(text string) (s State, err error) {
	if parts := strings.Split(text, "."); len(parts) == 4 {
		s.BrowserDigest, s.FrameDigest = parts[2], parts[3]
		if _, err := fmt.Sscan(parts[0]+" "+parts[1], &s.PlatformID, &s.ExpiresAt); err == nil {
			return s, nil
		}
	}
	return State{}, errors.New("the state parameter is missing, or is not one that Foothold issued")
}

// ComputeNonce returns the nonce of s under secretKey, which every server shares.
func (s State) ComputeNonce(secretKey []byte) string {
	mac := hmac.New(sha256.New, secretKey)
	mac.Write([]byte("LTI nonce " + s.encode()))
	return hex.EncodeToString(mac.Sum(nil))
}

// BuildAuthURL returns the authentication request (Security Framework, 5.1.1.2) that answers initiation, the parameters
// of a third-party login initiation.
func (r Registration) BuildAuthURL(initiation url.Values, redirectURL string, state State, secretKey []byte) (string, error) {
	authURL, err := url.Parse(r.AuthURL)
	if err != nil {
		return "", err
	}
	query := authURL.Query()
	for name, value := range map[string]string{
		"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none",
		"client_id": r.ClientID, "redirect_uri": redirectURL, "state": state.encode(), "nonce": state.ComputeNonce(secretKey),
		"login_hint": initiation.Get("login_hint"), "lti_message_hint": initiation.Get("lti_message_hint"),
	} {
		if value != "" {
			query.Set(name, value)
		}
	}
	authURL.RawQuery = query.Encode()
	return authURL.String(), nil
}

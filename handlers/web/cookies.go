package web

import (
	"crypto/sha256"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
)

// Cookie names. Each cookie holds one string.
const (
	sessionCookie   = "foothold"           // the login session's token
	flashCookie     = "foothold-message"   // shown once, on the next page
	pupilLinkCookie = "foothold-link"      // the path at which the next pupil to sign in starts
	cardLinkCookie  = "foothold-card-link" // a CardLink, until the next SignIn or SignOut
	CardCookie      = "foothold-card"      // a scanned card's token, until the next SignIn or SignOut
)

// Cookie lifetimes.
const (
	untilBrowserCloses time.Duration = 0
	expiredLifetime                  = -time.Second
)

const valueKey = "value"

// cookieStore signs and encrypts cookies with the school's key.
type cookieStore struct{ store *sessions.CookieStore }

func newCookieStore(key []byte, isSecure bool) cookieStore {
	encryptionKey := sha256.Sum256(append([]byte("cookie encryption"), key...))
	// The login session's row holds its expiry, so the codec enforces no maximum age.
	codec := securecookie.New(key, encryptionKey[:]).MaxAge(0).SetSerializer(stringSerializer{})
	return cookieStore{&sessions.CookieStore{
		Codecs: []securecookie.Codec{codec},
		// gorilla's defaults, Secure and SameSite=None, would break sign-in on a plain-http network.
		Options: &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: isSecure},
	}}
}

// stringSerializer replaces gorilla's gob encoding, which compiles a decoder on every request.
type stringSerializer struct{}

func (stringSerializer) Serialize(values any) ([]byte, error) {
	// securecookie cannot decrypt an empty value.
	return []byte("=" + values.(map[any]any)[valueKey].(string)), nil
}

func (stringSerializer) Deserialize(encoded []byte, values any) error {
	(*values.(*map[any]any))[valueKey] = string(encoded[1:])
	return nil
}

// GetCookie returns a cookie's value, or "" if it is missing or has been tampered with.
func (c *RequestContext) GetCookie(name string) string {
	session, _ := c.server.cookies.store.New(c.Request(), name)
	value, _ := session.Values[valueKey].(string)
	return value
}

// SetCookie sets an encrypted cookie. A lifetime of 0 lasts until the browser closes.
func (c *RequestContext) SetCookie(name, value string, lifetime time.Duration) error {
	store := c.server.cookies.store
	options := *store.Options
	options.MaxAge = int(lifetime.Seconds())
	session := sessions.NewSession(store, name)
	session.Options, session.Values[valueKey] = &options, value
	return session.Save(c.Request(), c.Response())
}

// DeleteCookie expires a cookie, if the request has it.
func (c *RequestContext) DeleteCookie(name string) error {
	if c.GetCookie(name) == "" {
		return nil
	}
	return c.SetCookie(name, "", expiredLifetime)
}

// maxFlashBytes keeps a message within a cookie's 4 kB once it is encrypted and encoded.
const maxFlashBytes = 1500

func (c *RequestContext) setFlash(message string) error {
	if len(message) > maxFlashBytes {
		message = strings.ToValidUTF8(message[:maxFlashBytes], "") + "…"
	}
	return c.SetCookie(flashCookie, message, time.Minute)
}

func (c *RequestContext) popFlash() string {
	message := c.GetCookie(flashCookie)
	if message != "" {
		_ = c.SetCookie(flashCookie, "", expiredLifetime) // at worst, the message shows twice
	}
	return message
}

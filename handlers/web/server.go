// Package web dispatches requests: routes, authorizers, login sessions, forms, rendering and errors.
// It is the only importer of Echo and gorilla/sessions.
package web

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"

	"foothold/models"
)

// Config is the part of the app's settings that request handling needs.
type Config struct {
	Store *models.Store
	Log   *slog.Logger
	Now   func() time.Time
	// BaseURL is the configured public URL, with no path. It decides links and cookie security.
	BaseURL string
	// NetworkURL is this machine's URL on the local network, if the server listens there.
	NetworkURL string
	// Demo lets anyone sign in as a user of a simulated school. It has no effect on a real school.
	Demo bool
	// PupilTimeout is how long a practice request waits for the database before a retry is offered.
	// Zero means DefaultPupilTimeout.
	PupilTimeout time.Duration
	// Observe, if not nil, is called after each request with its route's pattern.
	Observe func(method, route string, status int, duration time.Duration)
}

// Features is what layouts and authorizers need from services that this package does not import.
type Features struct {
	HasChat, HasEmail bool
	// SSOName is the single sign-on provider's name, or "" if there is none.
	SSOName string
	// IsBackupOverdue reports whether the daily backup is overdue.
	IsBackupOverdue func(models.School) bool
	// CountStalePupils counts the actor's pupils whose replay has not finished.
	CountStalePupils func(context.Context, models.Actor) (int, error)
}

// Server dispatches requests to routes.
type Server struct {
	config   Config
	features Features
	router   *echo.Echo
	cookies  cookieStore
	origins  *http.CrossOriginProtection
	// hasRecentFailure is set if a request has failed since the last health check.
	hasRecentFailure atomic.Bool
}

// NewServer returns a server for routes. It reads the school's cookie key.
func NewServer(ctx context.Context, config Config, features Features, routes []Route) (*Server, error) {
	school, err := config.Store.Read(ctx).GetSchool()
	if err != nil {
		return nil, err
	}
	config.PupilTimeout = cmp.Or(config.PupilTimeout, DefaultPupilTimeout)
	s := &Server{config: config, features: features, router: echo.New(), origins: http.NewCrossOriginProtection()}
	s.cookies = newCookieStore(school.CookieKey, s.isHTTPS())
	if config.BaseURL != "" {
		// A proxy may rewrite the Host header that the check would otherwise compare with.
		if err := s.origins.AddTrustedOrigin(config.BaseURL); err != nil {
			return nil, err
		}
	}
	s.registerRoutes(routes)
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.router.ServeHTTP(w, r) }

func (s *Server) isHTTPS() bool { return strings.HasPrefix(s.config.BaseURL, "https://") }

package web

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"

	"foothold/internal/apperror"
	"foothold/views/ui"
)

// contentSecurityPolicy allows no inline script or style, and nothing from another site.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; manifest-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// unmatchedPath is the pattern of a request that matches no route.
const unmatchedPath = "/*"

const slowRequestThreshold = 2 * time.Second

func (s *Server) registerRoutes(routes []Route) {
	for _, r := range routes {
		s.router.Add(r.Method, r.Path, s.buildHandler(r))
		if r.Method == http.MethodGet {
			s.router.HEAD(r.Path, s.buildHandler(r))
		}
	}
	notFound := Route{Path: unmatchedPath, authorize: AllowAnyActor, handle: func(*RequestContext) error { return apperror.ErrNotFound }}
	s.router.RouteNotFound(unmatchedPath, s.buildHandler(notFound.Translated()))
}

// buildHandler wraps r in the steps of every request: security headers, cross-origin check, authorizer, handler, error
// page and log entry.
func (s *Server) buildHandler(r Route) echo.HandlerFunc {
	return func(echoContext echo.Context) error {
		startedAt := time.Now()
		c := &RequestContext{echo: echoContext, server: s, Status: http.StatusOK}
		s.setSecurityHeaders(c.Response().Header())
		err := s.runWithTimeout(r, c)
		if err != nil && !c.Response().Committed {
			c.renderError(err)
		}
		s.logRequest(c, time.Since(startedAt), err)
		return nil
	}
}

func (s *Server) runRoute(r Route, c *RequestContext) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if !r.allowsCrossOrigin && s.origins.Check(c.Request()) != nil {
		if r.isTranslated {
			c.selectLanguage()
		}
		return errCrossOrigin
	}
	authorizationErr := r.authorize(c)
	if c.isRouteTranslated(r, authorizationErr) {
		c.selectLanguage()
	}
	if r.Method == http.MethodPost {
		return c.handleForm(r, authorizationErr)
	}
	if authorizationErr != nil {
		return authorizationErr
	}
	return r.handle(c)
}

// handleForm runs a POST. It looks for an earlier submit before it returns authorizationErr, because a form's success
// can make its own repeat fail authorization: it may end the login session, or delete the row that the path names.
func (c *RequestContext) handleForm(r Route, authorizationErr error) error {
	if authorizationErr != nil {
		r.maxBodyBytes = MaxFormBytes
	}
	formErr := c.readForm(r.maxBodyBytes)
	handle := func() error {
		if r.keepsValues && errors.Is(authorizationErr, errAdultSignedOut) && c.FormText(ui.OwnerField) != "" && !c.IsFragmentRequest() {
			return c.renderSignedOutForm()
		}
		if authorizationErr != nil {
			return authorizationErr
		}
		err := cmp.Or(formErr, c.validateFormOwner())
		if err == nil {
			err = r.handle(c)
		}
		if validationErr, isRejected := errors.AsType[*apperror.Error](err); isRejected && r.errorPage != nil {
			c.SetValidationError(validationErr)
			return r.errorPage(c)
		}
		return err
	}
	if r.isIdempotent || formErr != nil {
		return handle()
	}
	return c.handleOnce(handle)
}

func (s *Server) setSecurityHeaders(header http.Header) {
	header.Set("Content-Security-Policy", contentSecurityPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	// With no-referrer, browsers send "Origin: null" and forms fail the cross-site check on plain http.
	header.Set("Referrer-Policy", "same-origin")
	// On a shared tablet, Back must not show the last person's page.
	header.Set("Cache-Control", "no-store")
	// The script swaps in no response that lacks this, such as a proxy's error or sign-in page.
	header.Set("Foothold-Response", "true")
	if s.isHTTPS() {
		header.Set("Strict-Transport-Security", "max-age=31536000")
	}
}

// logRequest logs the route's pattern and never the URL, which may hold a token.
func (s *Server) logRequest(c *RequestContext, duration time.Duration, err error) {
	level, status, cause := slog.LevelDebug, c.Response().Status, slog.Attr{}
	switch {
	case status >= http.StatusInternalServerError && c.Context().Err() == nil:
		level, cause = slog.LevelError, slog.Any("error", err)
		s.hasRecentFailure.Store(true)
	case duration > slowRequestThreshold || status == http.StatusTooManyRequests:
		level = slog.LevelWarn
	}
	s.config.Log.LogAttrs(c.Context(), level, "request", slog.String("method", c.Request().Method), slog.String("route", c.echo.Path()),
		slog.Int("status", status), slog.Duration("took", duration), cause)
	if s.config.Observe != nil {
		s.config.Observe(c.Request().Method, c.echo.Path(), status, duration)
	}
}

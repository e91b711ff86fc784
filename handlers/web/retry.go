package web

import (
	"context"
	"net/http"
	"strings"
	"time"

	"foothold/views/ui"
)

// DefaultPupilTimeout is the default for Config.PupilTimeout.
const DefaultPupilTimeout = 20 * time.Second

// isPracticeRoute reports whether route is one of a pupil's own, all of which are safe to repeat.
func isPracticeRoute(route string) bool { return strings.HasPrefix(route, "/practice") }

// runWithTimeout is runRoute, with a deadline of PupilTimeout on practice routes.
func (s *Server) runWithTimeout(r Route, c *RequestContext) error {
	if isPracticeRoute(r.Path) {
		request := c.Request()
		ctx, cancel := context.WithTimeout(request.Context(), s.config.PupilTimeout)
		defer cancel()
		c.echo.SetRequest(request.WithContext(ctx))
		// The retry page is rendered after the deadline, from the form that has been parsed by then.
		defer func() { c.echo.SetRequest(c.Request().WithContext(request.Context())) }()
	}
	return s.runRoute(r, c)
}

// renderRetryPage renders a page that repeats the request. It reads nothing from the database, not even the login
// session: the repeated request is authorized as usual.
func (c *RequestContext) renderRetryPage() error {
	c.Status, c.validationError = http.StatusServiceUnavailable, nil
	request := c.Request()
	if request.Method != http.MethodPost {
		return c.Render(ui.RetryLink(request.URL.RequestURI()))
	}
	return c.Render(ui.RetryForm(request.URL.RequestURI(), request.PostForm))
}

// renderSignedOutForm renders a page that repeats a POST once the adult has signed in again.
func (c *RequestContext) renderSignedOutForm() error {
	c.Status = http.StatusUnauthorized
	c.Response().Header().Set("WWW-Authenticate", "Cookie")
	return c.Render(ui.SignedOutForm(c.Request().URL.RequestURI(), c.Request().PostForm))
}

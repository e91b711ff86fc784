package web

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"foothold/internal/apperror"
	"foothold/models"
)

// RequestContext is one request, with the actor and rows that its Authorizer has loaded.
type RequestContext struct {
	echo   echo.Context
	server *Server

	School models.School
	Actor  models.Actor
	// sessionToken is the cookie's value, even if its login session has ended. loginSession is zero in that case.
	sessionToken string
	loginSession models.LoginSession
	Class        models.Class // set by the authorizers for :class
	Pupil        models.Pupil // set by the authorizers for :pupil

	Status          int             // the status that Render and Send use
	validationError *apperror.Error // set when a rejected form is rendered again
	omitsSchool     bool            // set by RequirePupilAtTask
	isTranslated    bool            // set by selectLanguage
	returnPath      string          // set by SetReturnPath
}

// Request returns the HTTP request.
func (c *RequestContext) Request() *http.Request { return c.echo.Request() }

// Response returns the response writer.
func (c *RequestContext) Response() *echo.Response { return c.echo.Response() }

// Param returns the path parameter called name.
func (c *RequestContext) Param(name string) string { return sanitizeText(c.echo.Param(name)) }

// QueryParam returns the first query parameter called name.
func (c *RequestContext) QueryParam(name string) string { return c.echo.QueryParam(name) }

// QueryParams returns the parsed query string.
func (c *RequestContext) QueryParams() url.Values { return c.echo.QueryParams() }

// Context returns the request's context.
func (c *RequestContext) Context() context.Context { return c.Request().Context() }

// Read returns a handle for queries outside a transaction.
func (c *RequestContext) Read() *models.Tx { return c.server.config.Store.Read(c.Context()) }

// Write runs change in a transaction, and returns after the commit.
func (c *RequestContext) Write(change func(*models.Tx) error) error {
	return c.server.config.Store.Write(c.Context(), change)
}

// WriteReturning is Write for a change that has a result. The result is valid only if the error is nil.
func (c *RequestContext) WriteReturning[T any](change func(*models.Tx) (T, error)) (result T, err error) {
	err = c.Write(func(tx *models.Tx) (err error) {
		result, err = change(tx)
		return err
	})
	return result, err
}

// TeachesPupil reports whether the actor is a teacher of c.Pupil, and not only a guardian.
func (c *RequestContext) TeachesPupil() (bool, error) {
	_, err := c.Read().GetPupil(c.Actor, models.IsTeacher, c.Pupil.ID)
	if errors.Is(err, apperror.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

// WriteAndAudit commits change together with an audit entry for action. The entry refers to c.Pupil if that is set.
func (c *RequestContext) WriteAndAudit(action string, change func(*models.Tx) error) error {
	return c.Write(func(tx *models.Tx) error {
		if err := change(tx); err != nil {
			return err
		}
		return tx.RecordPupilAudit(c.Actor, c.Pupil.ID, "%s", action)
	})
}

// SchoolNow returns the current time, in whole seconds, in the school's time zone.
func (c *RequestContext) SchoolNow() time.Time {
	return c.server.config.Now().Truncate(time.Second).In(c.School.Location())
}

// Audit logs an action that changes nothing, such as a download.
func (c *RequestContext) Audit(action string) error {
	return c.WriteAndAudit(action, func(*models.Tx) error { return nil })
}

// NewSeed returns a seed for question generation. It changes every second, and is short enough to print.
func (c *RequestContext) NewSeed() uint64 { return uint64(c.server.config.Now().Unix() % 1_000_000) }

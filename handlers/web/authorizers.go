package web

import (
	"cmp"
	"errors"

	"foothold/internal/apperror"
	"foothold/models"
)

// Authorizer returns an error if a request may not reach its handler. All but AllowAnonymous load the school and the
// actor into the RequestContext; those for a :class or :pupil path parameter also load that row.
type Authorizer func(*RequestContext) error

// These errors mean that there is no login session. They select which sign-in page the request is redirected to.
var (
	errAdultSignedOut = errors.New("no adult is signed in")
	errPupilSignedOut = errors.New("no pupil is signed in")
)

// AllowAnonymous reads no cookie and no row. It is for static assets and the health check.
func AllowAnonymous(*RequestContext) error { return nil }

// AllowAnyActor allows every request, and loads the actor if there is one.
func AllowAnyActor(c *RequestContext) error { return c.loadActor() }

// RequireSignedIn allows pupils and adults.
func RequireSignedIn(c *RequestContext) error {
	return c.requireActor(errAdultSignedOut, func(models.Actor) bool { return true })
}

// RequirePupil allows pupils.
func RequirePupil(c *RequestContext) error {
	return c.requireActor(errPupilSignedOut, func(actor models.Actor) bool { return actor.Role == models.RolePupil })
}

// RequirePupilAtTask is RequirePupil for a route whose fragment is a task's screen. That does not depend on the school, so
// a request from htmx leaves c.School zero, and saves a query.
func RequirePupilAtTask(c *RequestContext) error {
	c.omitsSchool = c.IsFragmentRequest()
	return RequirePupil(c)
}

// RequireSignedInPupilLink is RequireSignedIn for a link that is given to pupils. Someone who is signed out gets the pupil
// sign-in page, which leads back to the link.
func RequireSignedInPupilLink(c *RequestContext) error {
	return c.rememberLinkIfSignedOut(c.requireActor(errPupilSignedOut, func(models.Actor) bool { return true }))
}

// RequirePupilAtLink is RequirePupil for the form on that link's page, which may outlast the login session.
func RequirePupilAtLink(c *RequestContext) error { return c.rememberLinkIfSignedOut(RequirePupil(c)) }

func (c *RequestContext) rememberLinkIfSignedOut(err error) error {
	if errors.Is(err, errPupilSignedOut) {
		return cmp.Or(c.RememberPupilLink(), err)
	}
	return err
}

// RequireAdult allows parents, teachers and admins.
func RequireAdult(c *RequestContext) error {
	return c.requireActor(errAdultSignedOut, models.Actor.IsAdult)
}

// RequireStaff allows teachers and admins.
func RequireStaff(c *RequestContext) error {
	return c.requireActor(errAdultSignedOut, models.Actor.IsStaff)
}

// RequireAdmin allows admins.
func RequireAdmin(c *RequestContext) error {
	return c.requireActor(errAdultSignedOut, func(actor models.Actor) bool { return actor.Role == models.RoleAdmin })
}

// RequireOpenClass is RequireClassTeacher for a class that is not archived. Every POST that changes a class's
// record uses it.
func RequireOpenClass(c *RequestContext) error {
	if err := RequireClassTeacher(c); err != nil {
		return err
	}
	return c.Class.RequireOpen()
}

// RequireClassTeacher allows the teachers of :class, and admins, even if the class is archived.
func RequireClassTeacher(c *RequestContext) (err error) {
	if err = RequireStaff(c); err == nil {
		c.Class, err = c.Read().GetClass(c.Actor, c.PathID("class"))
	}
	return err
}

// RequirePupilTeacher allows the teachers of :pupil, and admins.
func RequirePupilTeacher(c *RequestContext) error { return c.loadAuthorizedPupil(models.IsTeacher) }

// RequireGuardian allows the guardians of :pupil.
func RequireGuardian(c *RequestContext) error { return c.loadAuthorizedPupil(models.IsGuardian) }

// RequireGuardianOrTeacher allows the guardians and teachers of :pupil, and admins.
func RequireGuardianOrTeacher(c *RequestContext) error { return c.loadAuthorizedPupil(models.CanView) }

func (c *RequestContext) loadAuthorizedPupil(relation models.Relation) (err error) {
	if err = RequireAdult(c); err == nil {
		c.Pupil, err = c.Read().GetPupil(c.Actor, relation, c.PathID("pupil"))
	}
	return err
}

func (c *RequestContext) requireActor(signedOutErr error, isAllowed func(models.Actor) bool) error {
	switch err := c.loadActor(); {
	case err != nil:
		return err
	case c.Actor.Role == "":
		return signedOutErr
	case !isAllowed(c.Actor):
		return apperror.ErrForbidden
	}
	return nil
}

// RequireGuardianOrAdmin allows the guardians of :pupil, and admins.
func RequireGuardianOrAdmin(c *RequestContext) error {
	if err := RequireGuardianOrTeacher(c); err != nil {
		return err
	}
	return c.AuthorizeGuardianOrAdmin()
}

// AuthorizeGuardianOrAdmin returns ErrNotFound unless the actor is an admin or a guardian of c.Pupil.
func (c *RequestContext) AuthorizeGuardianOrAdmin() (err error) {
	if c.Actor.Role != models.RoleAdmin {
		_, err = c.Read().GetPupil(c.Actor, models.IsGuardian, c.Pupil.ID)
	}
	return err
}

// RequirePupilAdmin allows admins, and loads :pupil.
func RequirePupilAdmin(c *RequestContext) error {
	if err := RequireAdmin(c); err != nil {
		return err
	}
	return RequireGuardianOrTeacher(c)
}

// WithEmail returns an Authorizer that runs authorize, and then returns ErrNotFound unless email is configured.
func WithEmail(authorize Authorizer) Authorizer {
	return func(c *RequestContext) error {
		if err := authorize(c); err != nil || c.server.features.HasEmail {
			return err
		}
		return apperror.ErrNotFound
	}
}

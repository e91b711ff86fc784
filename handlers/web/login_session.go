package web

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/models"
	"foothold/views/ui"
)

// Maximum lifetimes of a login session.
const (
	SchoolDayLifetime  = 12 * time.Hour // or until the browser closes, or the idle timeout
	RememberedLifetime = 30 * 24 * time.Hour
)

// A browser that restores its tabs restores their cookies too, so a login session that is not remembered also ends when
// it is idle. Its expiry is written at most once per sessionRenewalInterval.
const (
	pupilIdleTimeout       = 30 * time.Minute
	adultIdleTimeout       = 2 * time.Hour
	sessionRenewalInterval = 5 * time.Minute
)

func getIdleTimeout(actor models.Actor) time.Duration {
	if actor.Role == models.RolePupil {
		return pupilIdleTimeout
	}
	return adultIdleTimeout
}

// GetLoginSessionLifetime returns the lifetime with which the actor signed in.
func (c *RequestContext) GetLoginSessionLifetime() time.Duration {
	if c.loginSession.ExpiresAt.Sub(c.loginSession.CreatedAt) > 2*SchoolDayLifetime {
		return RememberedLifetime
	}
	return SchoolDayLifetime
}

// renewLoginSession postpones the idle timeout, up to SchoolDayLifetime after the sign-in.
func (c *RequestContext) renewLoginSession() {
	expiry := slices.MinFunc([]time.Time{c.server.config.Now().Add(getIdleTimeout(c.Actor)), c.loginSession.CreatedAt.Add(SchoolDayLifetime)}, time.Time.Compare)
	if expiry.Sub(c.loginSession.ExpiresAt) < sessionRenewalInterval {
		return
	}
	// Pages must stay readable when the disk is full, so a failure does not fail the request.
	if err := c.Write(func(tx *models.Tx) error { return tx.ExtendLoginSession(c.loginSession.ID, expiry) }); err != nil {
		c.server.config.Log.Warn("extending a session failed", "error", err)
	}
}

// loadActor loads the school, and the actor if the session cookie names a live login session.
func (c *RequestContext) loadActor() (err error) {
	if !c.omitsSchool {
		if c.School, err = c.Read().GetSchool(); err != nil {
			return err
		}
	}
	if c.sessionToken = c.GetCookie(sessionCookie); c.sessionToken == "" {
		return nil
	}
	if c.Actor, c.loginSession, err = c.Read().GetActor(c.sessionToken); errors.Is(err, apperror.ErrNotFound) {
		return nil
	}
	if err == nil {
		c.renewLoginSession()
	}
	return err
}

// SignIn starts a login session for actor in this browser, and ends the browser's previous one.
func (c *RequestContext) SignIn(actor models.Actor, lifetime time.Duration) error {
	cookieLifetime := lifetime
	if lifetime == SchoolDayLifetime {
		lifetime, cookieLifetime = getIdleTimeout(actor), untilBrowserCloses
	}
	var token string
	err := c.Write(func(tx *models.Tx) (err error) {
		if err = tx.DeleteLoginSession(c.Actor, c.Actor.LoginSessionID); err != nil {
			return err
		}
		if token, err = tx.CreateLoginSession(actor, describeDevice(c.Request().UserAgent()), lifetime); err != nil {
			return err
		}
		return c.savePendingLanguage(tx, actor)
	})
	if err != nil {
		return err
	}
	c.Actor, c.sessionToken = actor, token
	return errors.Join(c.SetCookie(sessionCookie, token, cookieLifetime), c.DeleteCookie(CardCookie), c.DeleteCookie(cardLinkCookie), c.DeleteCookie(pendingLanguageCookie))
}

// SignOut ends this browser's login session, and discards any scanned card or CardLink.
func (c *RequestContext) SignOut() error {
	if err := c.Write(func(tx *models.Tx) error { return tx.DeleteLoginSession(c.Actor, c.Actor.LoginSessionID) }); err != nil {
		return err
	}
	c.sessionToken = ""
	return errors.Join(c.DeleteCookie(sessionCookie), c.DeleteCookie(CardCookie), c.DeleteCookie(cardLinkCookie))
}

// HomePath returns the path of the actor's home page.
func (c *RequestContext) HomePath() string {
	switch {
	case c.Actor.Role == models.RolePupil:
		return "/practice"
	case c.Actor.Role == models.RoleParent, c.Actor.IsGuardian && c.School.IsFamily():
		return "/parent"
	default:
		return "/teacher"
	}
}

// describeDevice returns a coarse device name for userAgent, by which a user can recognise their login sessions.
func describeDevice(userAgent string) string {
	for _, device := range [][2]string{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", locale.Mark("Android device")}, {"CrOS", "Chromebook"},
		{"Windows", locale.Mark("Windows computer")}, {"Macintosh", locale.Mark("Mac or iPad")}, {"Linux", locale.Mark("Linux computer")},
	} {
		if strings.Contains(userAgent, device[0]) {
			return device[1]
		}
	}
	return locale.Mark("Another device")
}

// SignInPupil is SignInPupilAt with no nextPath.
func (c *RequestContext) SignInPupil(pupil models.Pupil) error { return c.SignInPupilAt(pupil, "") }

// SignInPupilAt signs pupil in. It redirects to nextPath if that is local, or else to the link that RememberPupilLink
// stored, or else to their home page. Only a family's login session is remembered, because a school's devices are shared.
func (c *RequestContext) SignInPupilAt(pupil models.Pupil, nextPath string) error {
	lifetime := SchoolDayLifetime
	if c.School.IsFamily() {
		lifetime = RememberedLifetime
	}
	linkPath := c.GetPupilLink()
	if err := errors.Join(c.SignIn(pupil.Actor(), lifetime), c.DeleteCookie(pupilLinkCookie)); err != nil {
		return err
	}
	return c.Redirect(cmp.Or(FilterLocalPath(nextPath), linkPath, c.HomePath()))
}

// localPathPattern matches a path on this origin. It excludes "//host" and "/\host", which browsers resolve to another.
var localPathPattern = regexp.MustCompile(`^/[a-z][\w\-./?=&%+]*$`)

// maxLocalPathBytes keeps a path within a cookie's 4 kB, beside other values.
const maxLocalPathBytes = 1000

// FilterLocalPath returns path if it is on this origin and has at most maxLocalPathBytes, and otherwise "".
func FilterLocalPath(path string) string {
	if len(path) > maxLocalPathBytes {
		return ""
	}
	return localPathPattern.FindString(path)
}

// pupilLinkLifetime is long enough for a pupil to find their card.
const pupilLinkLifetime = 20 * time.Minute

// RememberPupilLink makes the next SignInPupil in this browser redirect to the link of :assignment. A cookie, unlike a
// form field, also survives scanning a card.
func (c *RequestContext) RememberPupilLink() error {
	return c.SetCookie(pupilLinkCookie, ui.WorkLinkPath(c.PathID("assignment")), pupilLinkLifetime)
}

// GetPupilLink returns the path that RememberPupilLink stored in this browser, or "".
func (c *RequestContext) GetPupilLink() string { return c.GetCookie(pupilLinkCookie) }

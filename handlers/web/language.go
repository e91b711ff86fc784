package web

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/models"
	"foothold/views/ui"
)

// Both cookies hold a language's tag.
const (
	languageCookie = "foothold-language"
	// pendingLanguageCookie holds a choice made while signed out, until SignIn saves it to an account. It is separate
	// from languageCookie, so that one adult's choice on a shared device is not saved to the next adult's account.
	pendingLanguageCookie = "foothold-pending-language"

	languageCookieLifetime        = 365 * 24 * time.Hour
	pendingLanguageCookieLifetime = time.Hour
)

// selectLanguage sets the language of the request's context, if the actor reads this page in their own language.
func (c *RequestContext) selectLanguage() {
	if !c.isFamilyReader() {
		return
	}
	browserLanguage := c.recordBrowserLanguage()
	linkLanguage := locale.FindLanguage(c.QueryParam(ui.LanguageParameter))
	if linkLanguage != nil && !c.Actor.IsAdult() {
		_ = c.ChooseLanguage(linkLanguage) // at worst, only this page is in linkLanguage
	}
	language := cmp.Or(linkLanguage, locale.FindLanguage(c.Actor.Language.Chosen), locale.FindLanguage(c.GetCookie(languageCookie)), browserLanguage)
	c.isTranslated = true
	c.echo.SetRequest(c.Request().WithContext(locale.WithLanguage(c.Context(), language)))
}

// isFamilyReader reports whether the reader may be a parent. Staff count only if they are a guardian: of c.Pupil, if
// that is set.
func (c *RequestContext) isFamilyReader() bool {
	switch {
	case !c.Actor.IsStaff():
		return true
	case !c.Actor.IsGuardian || c.Pupil.ID == 0:
		return c.Actor.IsGuardian
	}
	_, err := c.Read().GetPupil(c.Actor, models.IsGuardian, c.Pupil.ID)
	return err == nil
}

// recordBrowserLanguage returns the best match for the Accept-Language header, and saves it if it would change the
// language of the actor's emails.
func (c *RequestContext) recordBrowserLanguage() *locale.Language {
	header := c.Request().Header.Get("Accept-Language")
	language, preference := locale.MatchLanguage(header), c.Actor.Language
	if header == "" || !c.Actor.IsAdult() || preference.Chosen != "" || preference.GetEmailLanguage() == language {
		return language
	}
	// Pages must stay readable when the disk is full, so a failure does not fail the request.
	if err := c.Write(func(tx *models.Tx) error { return tx.SetBrowserLanguage(c.Actor.UserID, language) }); err != nil {
		c.server.config.Log.Warn("saving a browser language failed", "error", err)
	}
	return language
}

// ChooseLanguage remembers language on this device, and on the account of the adult who is signed in or signs in next.
func (c *RequestContext) ChooseLanguage(language *locale.Language) error {
	if err := c.SetCookie(languageCookie, language.Tag(), languageCookieLifetime); err != nil {
		return err
	}
	if !c.Actor.IsAdult() {
		return c.SetCookie(pendingLanguageCookie, language.Tag(), pendingLanguageCookieLifetime)
	}
	return c.Write(func(tx *models.Tx) error { return tx.SetChosenLanguage(c.Actor.UserID, language) })
}

// savePendingLanguage saves a choice made while signed out to the account of actor, unless it already has one.
// It skips a school's staff, since a pupil may have made the choice on a classroom device.
func (c *RequestContext) savePendingLanguage(tx *models.Tx, actor models.Actor) error {
	language := locale.FindLanguage(c.GetCookie(pendingLanguageCookie))
	if language == nil || !actor.IsAdult() || actor.IsStaff() && !c.School.IsFamily() {
		return nil
	}
	return tx.SetChosenLanguageIfUnset(actor.UserID, language)
}

// isRouteTranslated reports whether selectLanguage applies to r. It also applies to the error page that a parent gets
// for a staff page. While a pupil is signed in, it applies only to the public pages for adults, such as sign-in.
func (c *RequestContext) isRouteTranslated(r Route, authorizationErr error) bool {
	if c.Actor.Role == models.RolePupil {
		return r.isTranslated && authorizationErr == nil && r.Path != unmatchedPath
	}
	return r.isTranslated || c.Actor.Role == models.RoleParent && errors.Is(authorizationErr, apperror.ErrForbidden)
}

// SetReturnPath sets the page to which the language switch returns. The default is the request's URL for a GET, and
// the referring page for a POST.
func (c *RequestContext) SetReturnPath(path string) { c.returnPath = path }

// getReturnPath returns the page to which the language switch returns, or "" if the page has no switch.
func (c *RequestContext) getReturnPath() string {
	if !c.isTranslated {
		return ""
	}
	request := c.Request()
	page := *request.URL
	if request.Method == http.MethodPost {
		// The path of a rejected form may have no GET route.
		referrer, err := page.Parse(cmp.Or(request.Referer(), "/"))
		if err != nil {
			return "/"
		}
		page = *referrer
	}
	query := page.Query()
	query.Del(ui.LanguageParameter)
	page.RawQuery = query.Encode()
	return cmp.Or(c.returnPath, page.RequestURI())
}

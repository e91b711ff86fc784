package account

import (
	"cmp"
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/models"
	accountview "foothold/views/account"
)

// ShowAdultSignIn renders the email and password form.
func (h *Handler) ShowAdultSignIn(c *web.RequestContext) error {
	nextPath := c.Request().FormValue("next")
	c.SetReturnPath(accountview.FormatSignInPath(nextPath))
	return c.Render(accountview.AdultSignInPage(nextPath, h.Outbox != nil))
}

// SignInAdult verifies the posted email and password, and redirects to the posted next path if that is local.
func (h *Handler) SignInAdult(c *web.RequestContext) error {
	user, err := h.authenticateAdult(c, c.FormText("email"), c.FormText("password"),
		apperror.Invalid("", "%s", locale.Mark("That email and password don’t match. Check both and try again.")))
	if err != nil {
		return err
	}
	lifetime := web.SchoolDayLifetime
	if c.FormText("remember") != "" {
		lifetime = web.RememberedLifetime
	}
	if err := c.SignIn(user.Actor(), lifetime); err != nil {
		return err
	}
	return redirectToNext(c)
}

// redirectToNext redirects to the posted next path if that is local, and otherwise to the landing page.
func redirectToNext(c *web.RequestContext) error {
	return c.Redirect(cmp.Or(web.FilterLocalPath(c.FormText("next")), "/"))
}

// authenticateAdult returns the adult with email and password, or mismatchErr if there is none. Attempts are throttled.
func (h *Handler) authenticateAdult(c *web.RequestContext, email, password string, mismatchErr error) (user models.User, err error) {
	err = throttleCredentialCheck(c, models.FormatAdultThrottleSubject(email), func() (err error) {
		if user, err = c.Read().GetUserByEmail(email); err != nil && !errors.Is(err, apperror.ErrNotFound) {
			return err
		}
		isMatch, err := h.Passwords.Verify(c.Context(), user.PasswordHash, password)
		if err == nil && !isMatch {
			return mismatchErr
		}
		return err
	})
	return user, err
}

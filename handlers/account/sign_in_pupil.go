package account

import (
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/secret"
	"foothold/models"
	accountview "foothold/views/account"
)

// ShowLandingPage redirects a signed-in actor to their home page, and otherwise renders the pupil sign-in form.
func (h *Handler) ShowLandingPage(c *web.RequestContext) error {
	switch {
	case !c.School.IsSetUp():
		return c.Render(accountview.SetupPendingPage())
	case c.Actor.Role != "":
		return c.Redirect(c.HomePath())
	default:
		return h.ShowPupilSignIn(c)
	}
}

// ShowPupilSignIn renders the class code, name and secret form.
func (h *Handler) ShowPupilSignIn(c *web.RequestContext) error {
	page := accountview.PupilSignIn{ClassCode: c.GetCookie(classCookie), WorkLinkPath: c.GetPupilLink()}
	if h.SSO.AllowsPupils() {
		page.SSOName = h.SSO.Name()
	}
	return c.Render(accountview.PupilSignInPage(page))
}

// SignInPupil signs in the pupil whose card was typed. It never links an account.
func (h *Handler) SignInPupil(c *web.RequestContext) error {
	pupil, err := authenticateTypedCard(c)
	if err != nil {
		return err
	}
	return c.SignInPupil(pupil)
}

// authenticateTypedCard verifies the posted class code, name and secret, and stores the class code in a cookie.
func authenticateTypedCard(c *web.RequestContext) (models.Pupil, error) {
	code := c.FormText("code")
	pupil, err := authenticatePupil(c, code, c.FormText("name"), c.FormText("secret"))
	switch {
	case errors.Is(err, apperror.ErrNotFound):
		// Naming the incorrect field would let an attacker enumerate class codes, and then names.
		return pupil, apperror.Invalid("", "Those don’t match yet. Check each one against your card.")
	case errors.Is(err, apperror.ErrThrottled):
		return pupil, &apperror.Error{Kind: apperror.ErrThrottled, Message: err.Error() + " Or scan your card, or ask for a new secret. " +
			"If a classmate has your first name, type the whole name from the top of your card."}
	case err != nil:
		return pupil, err
	}
	return pupil, c.SetCookie(classCookie, secret.Normalize(code), persistentCookieLifetime)
}

// authenticatePupil returns the pupil with classCode, name and typedSecret. It returns ErrNotFound whichever is
// incorrect, and ErrThrottled after too many attempts.
func authenticatePupil(c *web.RequestContext, classCode, name, typedSecret string) (pupil models.Pupil, err error) {
	account, err := c.Read().GetSignInAccount(classCode, name)
	if err != nil {
		return pupil, err
	}
	matchSecret := func() (err error) {
		pupil, err = account.MatchSecret(typedSecret)
		return err
	}
	err = throttleCredentialCheck(c, account.ThrottleSubject, matchSecret)
	if !errors.Is(err, apperror.ErrThrottled) || !account.IsShared() {
		return pupil, err
	}
	// A namesake may have exhausted BrowserAttemptLimit, so only AccountAttemptLimit can reject a correct secret.
	accountErr := c.Write(func(tx *models.Tx) error { return tx.Throttle(account.ThrottleSubject, "", AccountAttemptLimit) })
	if accountErr != nil {
		return pupil, accountErr
	}
	if matchSecret() != nil {
		return pupil, err
	}
	return pupil, c.Write(func(tx *models.Tx) error { return tx.RefundThrottleAttempt(account.ThrottleSubject, "") })
}

package account

import (
	"errors"
	"net/http"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/models"
	accountview "foothold/views/account"
)

// readNewAccountForm returns an unsaved user with the posted name, email and password.
func (h *Handler) readNewAccountForm(c *web.RequestContext) (models.User, error) {
	hash, err := h.hashNewPassword(c)
	return models.User{Name: c.FormText("name"), Email: c.FormText("email"), PasswordHash: hash}, err
}

func (h *Handler) hashNewPassword(c *web.RequestContext) (string, error) {
	if err := models.ValidatePassword(c.FormText("password")); err != nil {
		return "", err
	}
	return h.Passwords.Hash(c.Context(), c.FormText("password"))
}

// renderStalePasswordLink renders the page for a used or expired link if err is ErrNotFound, and otherwise returns err.
func (h *Handler) renderStalePasswordLink(c *web.RequestContext, err error) error {
	if !errors.Is(err, apperror.ErrNotFound) {
		return err
	}
	c.Status = http.StatusNotFound
	return c.Render(accountview.StalePasswordLinkPage(h.Outbox != nil))
}

// ShowPasswordForm renders the form of an invitation or reset :token.
func (h *Handler) ShowPasswordForm(c *web.RequestContext) error {
	user, err := c.Read().GetUserByPasswordToken(c.Param("token"))
	if err != nil {
		return h.renderStalePasswordLink(c, err)
	}
	return c.Render(accountview.SetPasswordPage(user))
}

// SetPassword consumes an invitation or reset :token, saves the posted password, and signs its user in.
func (h *Handler) SetPassword(c *web.RequestContext) error {
	user, err := c.Read().GetUserByPasswordToken(c.Param("token"))
	if err != nil {
		return h.renderStalePasswordLink(c, err)
	}
	hash, err := h.hashNewPassword(c)
	if err != nil {
		return err
	}
	err = c.Write(func(tx *models.Tx) error { return tx.RedeemPasswordToken(c.Param("token"), user, hash) })
	if err != nil {
		return h.renderStalePasswordLink(c, err)
	}
	if err := c.SignIn(user.Actor(), web.SchoolDayLifetime); err != nil {
		return err
	}
	return c.RedirectWithMessage("/", locale.Mark("Your password is saved, and you are signed in."))
}

// ShowPasswordResetForm renders the form that requests a reset link.
func (h *Handler) ShowPasswordResetForm(c *web.RequestContext) error {
	return c.Render(accountview.PasswordResetPage())
}

// RequestPasswordReset queues a reset email. Its response is the same for every address, and the email is sent in the
// background, so that neither content nor timing reveals which addresses have accounts.
func (h *Handler) RequestPasswordReset(c *web.RequestContext) error {
	email, err := models.NormalizeEmail(c.FormText("email"))
	if err != nil {
		return err
	}
	err = c.Write(func(tx *models.Tx) error { return tx.RequestResetEmail(email, h.Now(), emailLinkLimit) })
	if err != nil {
		return err
	}
	h.Outbox.TriggerSendLinks()
	return c.RedirectWithMessage("/password", locale.Mark("If that is a confirmed address here, a link is on its way. It works for an hour."))
}

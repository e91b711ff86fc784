package account

import (
	"foothold/handlers/web"
	"foothold/internal/locale"
	"foothold/models"
	accountview "foothold/views/account"
)

var (
	staleConfirmationLinkMessage = locale.Mark("This link has been used, is too old, or is for another account. You can ask for a new one on your account page.")
	staleUnsubscribeLinkMessage  = locale.Mark("This link no longer works. Sign in to turn the weekly email off on your account page.")
)

// SendEmailConfirmation queues the email that confirms the actor's address.
func (h *Handler) SendEmailConfirmation(c *web.RequestContext) error {
	user, err := c.Read().GetUser(c.Actor.UserID)
	if err != nil {
		return err
	}
	err = c.Write(func(tx *models.Tx) error { return tx.RequestConfirmationEmail(user, emailLinkLimit) })
	if err != nil {
		return err
	}
	h.Outbox.TriggerSendLinks()
	return c.RedirectWithMessage("/account", locale.Format(c.Context(), "A link is on its way to {{.Address}}.", locale.Args{Address: user.Email}))
}

// ShowEmailConfirmation renders the form that consumes the actor's confirmation :token.
func (h *Handler) ShowEmailConfirmation(c *web.RequestContext) error {
	if err := c.Read().ValidateConfirmationToken(c.Actor, c.Param("token")); err != nil {
		return web.WithNotFoundMessage(err, staleConfirmationLinkMessage)
	}
	user, err := c.Read().GetUser(c.Actor.UserID)
	if err != nil {
		return err
	}
	return c.Render(accountview.ConfirmEmailPage(user))
}

// ConfirmEmailAddress consumes the actor's confirmation :token.
func (h *Handler) ConfirmEmailAddress(c *web.RequestContext) error {
	err := c.WriteAndAudit("Confirmed their email address", func(tx *models.Tx) error { return tx.ConfirmAddress(c.Actor, c.Param("token")) })
	if err != nil {
		return web.WithNotFoundMessage(err, staleConfirmationLinkMessage)
	}
	return c.RedirectWithMessage(c.HomePath(), locale.Mark("Your address is confirmed."))
}

// SetWeeklyEmail enables or disables the actor's weekly email.
func (h *Handler) SetWeeklyEmail(c *web.RequestContext) error {
	isEnabled, state := c.FormCheckbox("weekly")
	err := c.WriteAndAudit("Turned their weekly email "+state, func(tx *models.Tx) error { return tx.SetWeeklyEmailEnabled(c.Actor.UserID, isEnabled) })
	if err != nil {
		return web.WithNotFoundMessage(err, locale.Mark("Confirm your email address first."))
	}
	if isEnabled {
		return c.RedirectWithMessage("/account", locale.Mark("The weekly email is on."))
	}
	return c.RedirectWithMessage("/account", locale.Mark("The weekly email is off."))
}

// ShowUnsubscribeForm renders the form that disables the weekly email of :token.
func (h *Handler) ShowUnsubscribeForm(c *web.RequestContext) error {
	if _, err := c.Read().GetUserByUnsubscribeToken(c.Param("token")); err != nil {
		return web.WithNotFoundMessage(err, staleUnsubscribeLinkMessage)
	}
	return c.Render(accountview.UnsubscribePage())
}

// Unsubscribe disables the weekly email of :token. It also serves RFC 8058's one-click POST, which has no cookies and
// must not be redirected.
func (h *Handler) Unsubscribe(c *web.RequestContext) error {
	err := c.Write(func(tx *models.Tx) error { return tx.Unsubscribe(c.Param("token")) })
	if err != nil {
		return web.WithNotFoundMessage(err, staleUnsubscribeLinkMessage)
	}
	return c.Render(accountview.UnsubscribedPage())
}

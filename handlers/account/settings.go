package account

import (
	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/models"
	accountview "foothold/views/account"
)

// ShowAccount renders the actor's account settings.
func (h *Handler) ShowAccount(c *web.RequestContext) error {
	c.SetReturnPath("/account")
	account, err := c.Read().LoadAccount(c.Actor)
	if err != nil {
		return err
	}
	if h.Outbox == nil {
		return c.Render(accountview.SettingsPage(account, nil))
	}
	mailbox, err := h.Outbox.LoadMailbox(c.Context(), c.Actor.UserID)
	if err != nil {
		return err
	}
	return c.Render(accountview.SettingsPage(account, &mailbox))
}

// RenameAccount saves the actor's name. Only an admin can change an email, so that nobody can take an address that the
// school is about to invite.
func (h *Handler) RenameAccount(c *web.RequestContext) error {
	err := c.WriteAndAudit("Changed their own name", func(tx *models.Tx) error { return tx.RenameUser(c.Actor.UserID, c.FormText("name")) })
	if err != nil {
		return err
	}
	return c.RedirectWithMessage("/account", locale.Mark("Your name is saved."))
}

// ChangePassword verifies the current password, saves the new one, and replaces all the actor's login sessions with a
// new one.
func (h *Handler) ChangePassword(c *web.RequestContext) error {
	user, err := c.Read().GetUser(c.Actor.UserID)
	if err != nil {
		return err
	}
	if _, err := h.authenticateAdult(c, user.Email, c.FormText("current"), apperror.Invalid("current", "%s", locale.Mark("That is not your current password."))); err != nil {
		return err
	}
	hash, err := h.hashNewPassword(c)
	if err != nil {
		return err
	}
	if err := c.WriteAndAudit("Changed their password", func(tx *models.Tx) error { return tx.SetPassword(user, hash) }); err != nil {
		return err
	}
	if err := c.SignIn(user.Actor(), c.GetLoginSessionLifetime()); err != nil {
		return err
	}
	return c.RedirectWithMessage("/account", locale.Mark("Your password is changed, and you are signed out everywhere else."))
}

// EndLoginSessions deletes the posted login session, or all the actor's others if none is posted.
func (h *Handler) EndLoginSessions(c *web.RequestContext) error {
	err := c.Write(func(tx *models.Tx) error {
		if c.FormText("session") != "" {
			return tx.DeleteLoginSession(c.Actor, c.FormID("session"))
		}
		return tx.DeleteOtherLoginSessions(c.Actor)
	})
	if err != nil {
		return err
	}
	return c.RedirectWithMessage("/account", locale.Mark("Signed out there."))
}

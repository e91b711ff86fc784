package account

import (
	"foothold/handlers/web"
	"foothold/models"
	accountview "foothold/views/account"
)

const staleSetupLinkMessage = "This set-up link has been used, or is too old. If Foothold is not set up yet, start it again for a new one."

// ShowSetupForm renders the form of a set-up :token.
func (h *Handler) ShowSetupForm(c *web.RequestContext) error {
	if _, err := c.Read().GetToken(models.SetUpToken, c.Param("token")); err != nil {
		return web.WithNotFoundMessage(err, staleSetupLinkMessage)
	}
	return c.Render(accountview.SetupPage())
}

// SetUpSchool saves the school and its first admin, and signs that admin in.
func (h *Handler) SetUpSchool(c *web.RequestContext) error {
	if _, err := c.Read().GetToken(models.SetUpToken, c.Param("token")); err != nil {
		return web.WithNotFoundMessage(err, staleSetupLinkMessage)
	}
	admin, err := h.readNewAccountForm(c)
	if err != nil {
		return err
	}
	err = c.Write(func(tx *models.Tx) error {
		if err := tx.SetUpSchool(c.ReadSchoolForm(), &admin); err != nil {
			return err
		}
		return tx.RecordAudit(admin.Actor(), "Set up Foothold")
	})
	if err != nil {
		return err
	}
	if err := c.SignIn(admin.Actor(), web.SchoolDayLifetime); err != nil {
		return err
	}
	return c.RedirectWithFlash("/teacher", "Foothold is set up.")
}

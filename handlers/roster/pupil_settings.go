package roster

import (
	"foothold/handlers/web"
	"foothold/internal/locale"
	"foothold/internal/roster"
	"foothold/models"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

// ShowPupilSettings renders a pupil's sign-in card, guardians and details.
func (h *Handler) ShowPupilSettings(c *web.RequestContext) error {
	settings, err := roster.LoadPupilSettings(c.Read(), c.Actor, c.Pupil)
	if err != nil {
		return err
	}
	return c.Render(rosterview.PupilSettingsPage(settings, c.GetLinkAddress(), h.HasPupilSSO))
}

// UpdatePupil saves a pupil's names, label, year level and home language. It keeps the language if that field is absent.
func (h *Handler) UpdatePupil(c *web.RequestContext) error {
	details := models.Pupil{GivenName: c.FormText("given_name"), FamilyName: c.FormText("family_name"), Label: c.FormText("label"), Year: readYear(c)}
	err := c.WriteAndAudit("Changed a pupil’s details", func(tx *models.Tx) error {
		if err := roster.UpdatePupilDetails(tx, c.Pupil.ID, details); err != nil || !c.Request().PostForm.Has("home_language") {
			return err
		}
		return tx.SetHomeLanguage(c.Actor, []int64{c.Pupil.ID}, c.FormText("home_language"))
	})
	if err != nil {
		return err
	}
	return redirectToPupilSettings(c, "Saved.")
}

// ResetPupilSecret replaces a pupil's secret and sign-in card.
func (h *Handler) ResetPupilSecret(c *web.RequestContext) error {
	if err := c.WriteAndAudit("Gave a pupil a new secret", func(tx *models.Tx) error { return tx.ResetSecret(&c.Pupil) }); err != nil {
		return err
	}
	return redirectToPupilSettings(c, "%s has a new secret, shown below. The old card no longer works.", c.Pupil.GivenName)
}

// SetSchoolEmail saves a pupil's own address, or deletes it if the field is empty.
func (h *Handler) SetSchoolEmail(c *web.RequestContext) error {
	err := c.WriteAndAudit("Changed a pupil’s school email", func(tx *models.Tx) error {
		return roster.SetSchoolEmail(tx, c.Pupil.ID, c.FormText("school_email"))
	})
	if err != nil {
		return err
	}
	return redirectToPupilSettings(c, "Saved. An account that is already linked stays linked.")
}

// UnlinkAccount deletes a pupil's link to the posted outside account.
func (h *Handler) UnlinkAccount(c *web.RequestContext) error {
	err := c.Write(func(tx *models.Tx) error {
		return tx.UnlinkPupilIdentity(c.Actor, c.Pupil.ID, c.FormText("issuer"), c.FormText("subject"))
	})
	if err != nil {
		return err
	}
	return redirectToPupilSettings(c, "That account no longer signs %s in.", c.Pupil.GivenName)
}

// MovePupil moves a pupil to another class.
func (h *Handler) MovePupil(c *web.RequestContext) error {
	target, err := c.WriteReturning(func(tx *models.Tx) (models.Class, error) {
		return roster.MovePupil(tx, c.Actor, c.Pupil, c.FormID("to"))
	})
	if err != nil {
		return err
	}
	message := "%s is now in %s, and signs in with that class’s code."
	if c.Pupil.Archived {
		message = "%s is now in %s, but is still archived and cannot sign in. Its teacher can restore them under Pupils."
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Pupil.ClassID, "/pupils"), message, c.Pupil.ShortName(), target.Name)
}

// SetPupilArchived archives or restores a pupil.
func (h *Handler) SetPupilArchived(c *web.RequestContext) error {
	isArchived := c.FormText("archived") == "yes"
	err := c.Write(func(tx *models.Tx) error { return tx.ArchivePupil(c.Actor, c.Pupil, isArchived) })
	switch {
	case err != nil:
		return err
	case isArchived:
		return redirectToPupilSettings(c, "%s is archived. Their history is kept.", c.Pupil.GivenName)
	default:
		return redirectToPupilSettings(c, "%s is back in the class.", c.Pupil.GivenName)
	}
}

// RevokeGuardian ends a guardian's access to a pupil.
func (h *Handler) RevokeGuardian(c *web.RequestContext) error {
	guardian, err := c.WriteReturning(func(tx *models.Tx) (models.User, error) {
		return roster.RevokeGuardian(tx, c.Actor, c.Pupil.ID, c.PathID("user"))
	})
	if err != nil {
		return err
	}
	return redirectToPupilSettings(c, "%s is no longer a guardian of %s here. Unused letters are cancelled too.", guardian.Name, c.Pupil.GivenName)
}

// SwitchToPupil signs the guardian out and the pupil in, so that the pupil cannot return to the guardian's pages.
func (h *Handler) SwitchToPupil(c *web.RequestContext) error {
	pupil, err := c.Read().GetPupilByCard(c.Pupil.Card)
	if err != nil {
		return web.WithNotFoundMessage(err, locale.Format(c.Context(), "{{.Name}} is not in a current class, so cannot practise.", locale.Args{Name: c.Pupil.GivenName}))
	}
	return c.SignInPupil(pupil)
}

func redirectToPupilSettings(c *web.RequestContext, format string, args ...any) error {
	return c.RedirectWithFlash(ui.PupilPath(c.Pupil.ID, "/settings"), format, args...)
}

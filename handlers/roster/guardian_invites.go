package roster

import (
	"strings"

	"foothold/handlers/web"
	"foothold/internal/english"
	"foothold/internal/locale"
	"foothold/internal/roster"
	"foothold/models"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

// ShowGuardianInviteForm renders the forms that print and email guardian invites.
func (h *Handler) ShowGuardianInviteForm(c *web.RequestContext) error {
	recipients, err := roster.LoadInviteRecipients(c.Read(), c.Actor, c.Class, h.Outbox != nil)
	if err != nil {
		return err
	}
	return c.Render(rosterview.GuardianInviteFormPage(recipients))
}

// PrintGuardianInvites issues guardian invites. It renders them itself, because only the codes' hashes are stored.
func (h *Handler) PrintGuardianInvites(c *web.RequestContext) error {
	choices, err := readLanguageChoices(c)
	if err != nil {
		return err
	}
	batch, err := c.WriteReturning(func(tx *models.Tx) (roster.InviteBatch, error) {
		return roster.IssueInvites(tx, c.Actor, c.Class, c.FormIDs("pupil"), choices)
	})
	if err != nil {
		return err
	}
	return c.Render(rosterview.GuardianInvitesPage(batch, c.GetLinkAddress(), c.SchoolNow().Add(models.GuardianInviteLifetime)))
}

// EmailGuardianInvites queues the selected guardian invites for sending.
func (h *Handler) EmailGuardianInvites(c *web.RequestContext) error {
	choices, err := readLanguageChoices(c)
	if err != nil {
		return err
	}
	inviteCount, err := c.WriteReturning(func(tx *models.Tx) (int, error) {
		return roster.EnqueueInvites(tx, c.Actor, c.Class, c.FormList("letter"), choices)
	})
	if err != nil {
		return err
	}
	h.Outbox.TriggerSendLinks()
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/pupils/letters"), "Sending %s now.", english.FormatCount(inviteCount, "parent letter"))
}

// readLanguageChoices returns the posted languages, or ErrInvalid if one has no catalogue.
func readLanguageChoices(c *web.RequestContext) (roster.LanguageChoices, error) {
	choices := roster.LanguageChoices{ByPupil: map[int64]*locale.Language{}}
	for field := range c.Request().PostForm {
		pupilID, isForPupil := strings.CutPrefix(field, rosterview.PupilLanguageFieldPrefix)
		tag := c.FormText(field)
		switch language := locale.FindLanguage(tag); {
		case tag == "" || !isForPupil && field != "language":
		case language == nil:
			return choices, models.NewUnknownLanguageError(field)
		case isForPupil:
			choices.ByPupil[web.ParseID(pupilID)] = language
		default:
			choices.ForBatch = language
		}
	}
	return choices, nil
}

// CancelGuardianInvites invalidates a pupil's unused guardian invites.
func (h *Handler) CancelGuardianInvites(c *web.RequestContext) error {
	if err := c.WriteAndAudit("Cancelled unused parent letters", func(tx *models.Tx) error { return tx.CancelGuardianCodes(c.Pupil.ID) }); err != nil {
		return err
	}
	return redirectToPupilSettings(c, "Unused letters no longer work.")
}

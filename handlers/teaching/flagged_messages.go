package teaching

import (
	"foothold/handlers/web"
	"foothold/models"
	teachingview "foothold/views/teaching"
)

// maxFlagsPerPage bounds the page. Later messages appear as these are cleared.
const maxFlagsPerPage = 200

// ListFlaggedMessages renders the flagged chat messages of every pupil whom the actor teaches.
func (h *Handler) ListFlaggedMessages(c *web.RequestContext) error {
	messages, err := c.Read().ListFlaggedChat(c.Actor, maxFlagsPerPage)
	if err != nil {
		return err
	}
	return c.Render(teachingview.FlaggedMessagesPage(messages))
}

// ClearFlaggedMessages clears the flags of the messages that the page listed, and not of any that arrived later.
func (h *Handler) ClearFlaggedMessages(c *web.RequestContext) error {
	ids := append(c.FormIDs("listed"), c.PathID("message"))
	err := c.WriteAndAudit("Followed up a flagged message", func(tx *models.Tx) error { return tx.ClearChatFlags(c.Pupil.ID, ids) })
	if err != nil {
		return err
	}
	return c.RedirectWithFlash("/teacher/flags", "Marked as followed up.")
}

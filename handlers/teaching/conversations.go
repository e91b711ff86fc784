package teaching

import (
	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/models"
	teachingview "foothold/views/teaching"
	"foothold/views/ui"
)

const messagesPerPage = 50

// ListConversations renders one page of the class's chat messages.
func (h *Handler) ListConversations(c *web.RequestContext) error {
	isEnabled, err := c.Read().IsChatEnabled(c.Class.ID)
	if err != nil {
		return err
	}
	messages, err := c.Read().ListClassChat(c.Actor, c.Class.ID, c.PageCursor(), messagesPerPage+1)
	if err != nil {
		return err
	}
	messages, hasNextPage := web.TrimPage(messages, messagesPerPage)
	return c.Render(teachingview.ConversationsPage(c.Class, isEnabled, messages, hasNextPage))
}

// SetConversationsEnabled enables or disables chat for the class.
func (h *Handler) SetConversationsEnabled(c *web.RequestContext) error {
	isEnabled, state := c.FormCheckbox("on")
	if isEnabled && !h.HasChat {
		return apperror.Invalid("", "No model is set up on this server, so conversations cannot be turned on.")
	}
	err := c.WriteAndAudit("Turned conversations "+state+" for "+c.Class.Name, func(tx *models.Tx) error { return tx.SetChatEnabled(c.Class.ID, isEnabled) })
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/conversations"), "Conversations are %s.", state)
}

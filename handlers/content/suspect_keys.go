package content

import (
	"foothold/handlers/web"
	"foothold/mastery/content"
	contentview "foothold/views/content"
)

// ListSuspectKeys renders the custom questions whose key is suspect.
func (h *Handler) ListSuspectKeys(c *web.RequestContext) error {
	keys, err := h.Training.ListSuspectCustomKeys(c.Context())
	if err != nil {
		return err
	}
	library, err := content.LoadLibrary(c.Read())
	if err != nil {
		return err
	}
	return c.Render(contentview.SuspectKeysPage(keys, library))
}

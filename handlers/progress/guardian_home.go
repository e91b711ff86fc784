package progress

import (
	"foothold/handlers/web"
	progressview "foothold/views/progress"
)

// ShowGuardianHome records the actor's visit, and renders a summary of each of their children.
func (h *Handler) ShowGuardianHome(c *web.RequestContext) (err error) {
	var page progressview.GuardianHomeData
	if !c.Actor.IsGuardian {
		return c.Render(progressview.GuardianHomePage(page))
	}
	if _, err = h.Store.RecordParentVisit(c.Context(), c.Actor.UserID); err != nil {
		return err
	}
	if page.Children, err = h.Progress.ListChildSummaries(c.Context(), c.Actor, c.School); err != nil {
		return err
	}
	if h.Outbox != nil {
		mailbox, err := h.Outbox.LoadMailbox(c.Context(), c.Actor.UserID)
		if err != nil {
			return err
		}
		page.Mailbox = &mailbox
	}
	return c.Render(progressview.GuardianHomePage(page))
}

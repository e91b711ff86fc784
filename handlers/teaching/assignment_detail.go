package teaching

import (
	"foothold/handlers/web"
	teachingview "foothold/views/teaching"
)

// ShowAssignment renders :assignment with its link and each pupil's result.
func (h *Handler) ShowAssignment(c *web.RequestContext) error {
	now := c.SchoolNow()
	detail, err := h.Progress.LoadAssignmentDetail(c.Context(), c.Actor, c.Class.ID, c.PathID("assignment"), now)
	if err != nil {
		return err
	}
	return c.Render(teachingview.AssignmentPage(c.Class, detail, c.GetLinkAddress(), now))
}

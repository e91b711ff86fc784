package teaching

import (
	"foothold/handlers/web"
	"foothold/models"
	teachingview "foothold/views/teaching"
	"foothold/views/ui"
)

// ShowProjector renders the class's current activity without pupils' names, as a page or as a polled fragment.
func (h *Handler) ShowProjector(c *web.RequestContext) error {
	activity, err := h.Progress.LoadClassActivity(c.Context(), c.Actor, c.Class.ID, c.SchoolNow())
	if err != nil {
		return err
	}
	summary := activity.BuildProjectorSummary()
	return c.RenderPageOrFragment(teachingview.ProjectorPage(c.Class, summary), teachingview.ProjectorBoard(summary))
}

// SaveSuggestedGroup stores a group that the class's first tab suggested.
func (h *Handler) SaveSuggestedGroup(c *web.RequestContext) error {
	group := models.Group{ClassID: c.Class.ID, Name: c.FormText("name"), PupilIDs: c.FormIDs("pupils")}
	if err := c.WriteAndAudit("Saved a suggested group in "+c.Class.Name, func(tx *models.Tx) error {
		return tx.SaveSuggestedGroup(c.Actor, &group, c.SchoolNow())
	}); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, ""), "Saved as the group “%s”. You can now set work for it.", group.Name)
}

package fluency

import (
	"foothold/handlers/web"
	fluencyview "foothold/views/fluency"
)

// ShowOwnHeatmap renders the pupil's own heatmap, from which they start a drill.
func (h *Handler) ShowOwnHeatmap(c *web.RequestContext) error {
	heatmap, err := h.Fluency.LoadOwnHeatmap(c.Context(), c.Actor.PupilID)
	if err != nil {
		return handleDrillError(c, err)
	}
	return c.Render(fluencyview.OwnHeatmapPage(heatmap))
}

// ShowPupilHeatmap renders the heatmap of :pupil for an adult.
func (h *Handler) ShowPupilHeatmap(c *web.RequestContext) error {
	isTeacher, err := c.TeachesPupil()
	if err != nil {
		return err
	}
	heatmap, err := h.Fluency.LoadPupilHeatmap(c.Context(), c.Pupil)
	if err != nil {
		return err
	}
	return c.Render(fluencyview.PupilHeatmapPage(c.Pupil, heatmap, isTeacher))
}

// ShowClassHeatmap renders the heatmap of :class, with the details of the fact in the query parameter "fact", if any.
func (h *Handler) ShowClassHeatmap(c *web.RequestContext) error {
	heatmap, err := h.Fluency.LoadClassHeatmap(c.Context(), c.Actor, c.Class.ID)
	if err != nil {
		return err
	}
	return c.Render(fluencyview.ClassHeatmapPage(c.Class, heatmap, c.QueryParam("fact")))
}

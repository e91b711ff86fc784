package teaching

import (
	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	teachingview "foothold/views/teaching"
	"foothold/views/ui"
)

// ShowToday renders the class's first tab, or the fragment that it polls.
func (h *Handler) ShowToday(c *web.RequestContext) error { return h.renderToday(c, false) }

// ShowLiveBoard is ShowToday with every pupil's activity listed.
func (h *Handler) ShowLiveBoard(c *web.RequestContext) error { return h.renderToday(c, true) }

func (h *Handler) renderToday(c *web.RequestContext, isLive bool) error {
	if c.IsFragmentRequest() && !c.Class.Archived {
		activity, err := h.Progress.LoadClassActivity(c.Context(), c.Actor, c.Class.ID, c.SchoolNow())
		if err != nil {
			return err
		}
		return c.Render(teachingview.LiveBoard(c.Class, activity, isLive))
	}
	if c.IsFragmentRequest() {
		return c.Redirect(ui.ClassPath(c.Class.ID, "")) // the class was archived while the page was open
	}
	overview, err := h.Progress.LoadClassOverview(c.Context(), c.Actor, c.Class, c.SchoolNow())
	if err != nil {
		return err
	}
	options := teachingview.TodayOptions{Topic: item.Topic(c.QueryParam("topic")), IsLive: isLive, Address: c.GetLinkAddress()}
	return c.Render(teachingview.TodayPage(c.Class, overview, options))
}

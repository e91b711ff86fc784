package admin

import (
	"foothold/handlers/web"
	"foothold/mastery/content"
	"foothold/models"
	adminview "foothold/views/admin"
)

// ShowAccuracy renders the accuracy of the school's predictions, its refits and its suspect keys.
func (h *Handler) ShowAccuracy(c *web.RequestContext) error {
	refits, accuracy, err := h.Training.LoadAccuracyReport(c.Context())
	if err != nil {
		return err
	}
	library, err := content.LoadLibrary(c.Read())
	if err != nil {
		return err
	}
	return c.Render(adminview.AccuracyPage(accuracy, refits, library))
}

// ShowRefitProgress is polled. It renders the progress bar while a refit is open, and then redirects to the accuracy
// page. With the query parameter replay, it waits for the replay instead.
func (h *Handler) ShowRefitProgress(c *web.RequestContext) error {
	if c.IsFragmentRequest() && c.QueryParams().Has("replay") && c.CountStalePupils() > 0 {
		return c.NoContent()
	}
	refits, err := h.Training.LoadRefitStatus(c.Context())
	if err != nil {
		return err
	}
	if c.IsFragmentRequest() && !c.QueryParams().Has("replay") && refits.Latest.State == models.RefitOpen {
		return c.Render(adminview.RefitProgress(refits.Latest))
	}
	return c.Redirect(adminview.AccuracyPath)
}

// RequestRefit queues a refit.
func (h *Handler) RequestRefit(c *web.RequestContext) error {
	if err := h.Training.RequestRefit(c.Context(), c.Actor); err != nil {
		return err
	}
	return c.Redirect(adminview.AccuracyPath)
}

// UndoRefit reverts the posted refit.
func (h *Handler) UndoRefit(c *web.RequestContext) error {
	if err := h.Training.UndoRefit(c.Context(), c.Actor, c.FormID("refit")); err != nil {
		return err
	}
	return c.RedirectWithFlash(adminview.AccuracyPath, "Undone. %s", adminview.StatusChangeNotice)
}

package admin

import (
	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/models"
	adminview "foothold/views/admin"
)

// ShowLeavers renders the leavers with the dates of their erasure: under the stored policy or, for confirmation, under
// the number of months in the query parameter "months".
func (h *Handler) ShowLeavers(c *web.RequestContext) error {
	stored, err := c.Read().LoadLeaverPlan()
	if err != nil {
		return err
	}
	if c.QueryParam("months") == "" {
		return c.Render(adminview.LeaversPage(stored))
	}
	preview, err := c.Read().PreviewLeaverPlan(int(web.ParseID(c.QueryParam("months"))))
	if c.RecordQueryError(err) {
		return c.Render(adminview.LeaversPage(stored))
	}
	if err != nil {
		return err
	}
	return c.Render(adminview.LeaverPreviewPage(preview))
}

// SetLeaverPolicy confirms the preview of the query parameter "months".
func (h *Handler) SetLeaverPolicy(c *web.RequestContext) error {
	if c.FormText("confirmed") == "" {
		return apperror.Invalid("confirmed", "Nothing was changed. Tick the box to confirm that leavers are to be erased.")
	}
	monthCount, previewedCount := int(web.ParseID(c.QueryParam("months"))), int(c.FormID("previewed_count"))
	if err := c.Write(func(tx *models.Tx) error { return tx.SetLeaverPolicy(c.Actor, monthCount, previewedCount) }); err != nil {
		return err
	}
	return c.RedirectWithFlash(adminview.LeaversPath, "Saved. Nobody is erased in the next %d days, and you can stop it here until then.", models.LeaverGraceDays)
}

// DeleteLeaverPolicy stops erasing leavers.
func (h *Handler) DeleteLeaverPolicy(c *web.RequestContext) error {
	if err := c.Write(func(tx *models.Tx) error { return tx.DeleteLeaverPolicy(c.Actor) }); err != nil {
		return err
	}
	return c.RedirectWithFlash(adminview.LeaversPath, "Stopped. No more leavers will be erased.")
}

package roster

import (
	"foothold/handlers/web"
	"foothold/internal/locale"
	"foothold/models"
	"foothold/views/ui"
)

// UpdateReadingSettings saves the reading settings of :pupil, and returns to the page that the form was on.
func (h *Handler) UpdateReadingSettings(c *web.RequestContext) error {
	var settings models.ReadingSettings
	settings.IsReadAloud, _ = c.FormCheckbox("read_aloud")
	settings.HasLargerText, _ = c.FormCheckbox("larger_text")
	settings.HasFewerWords, _ = c.FormCheckbox("fewer_words")
	err := c.WriteAndAudit("Changed a pupil’s reading settings: "+settings.Describe(locale.WithLanguage(c.Context(), locale.English)), func(tx *models.Tx) error {
		return tx.UpdateReadingSettings(c.Pupil.ID, settings)
	})
	if err != nil {
		return err
	}
	page := ""
	if c.FormText("from") == "settings" {
		page = "/settings"
	}
	return c.RedirectWithMessage(ui.PupilPath(c.Pupil.ID, page), locale.Mark("The reading settings are saved."))
}

package account

import (
	"foothold/handlers/web"
	"foothold/internal/locale"
	"foothold/models"
)

// ChooseLanguage handles the language switch, and returns to the page that it was on.
func (h *Handler) ChooseLanguage(c *web.RequestContext) error {
	language := locale.FindLanguage(c.FormText("language"))
	if language == nil {
		return models.NewUnknownLanguageError("language")
	}
	if err := c.ChooseLanguage(language); err != nil {
		return err
	}
	return redirectToNext(c)
}

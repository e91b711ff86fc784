package content

import (
	"strings"

	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/mastery/content"
	"foothold/models"
	contentview "foothold/views/content"
	"foothold/views/ui"
)

const misconceptionListPath = "/skills#misconceptions"

// ShowMisconceptionForm renders the form that creates or edits a custom misconception.
func (h *Handler) ShowMisconceptionForm(c *web.RequestContext) error {
	draft, err := content.LoadMisconceptionDraft(c.Read(), c.Actor, readMisconceptionID(c), readOptionalPattern(c))
	if err != nil {
		return err
	}
	return c.Render(contentview.MisconceptionFormPage(draft))
}

// SaveMisconception creates or updates a custom misconception.
func (h *Handler) SaveMisconception(c *web.RequestContext) error {
	misconception := models.CustomMisconception{
		Name: c.FormText("name"), ParentDescription: strings.TrimPrefix(c.FormMultilineText("may_think"), "that "),
		DefaultFeedback: c.FormMultilineText("nudge"), ReteachSteps: c.FormLines("reteach"),
	}
	if pattern := readOptionalPattern(c); pattern != nil && readMisconceptionID(c) == "" {
		if err := content.NamePattern(c.Context(), h.Engine, c.Actor, *pattern, misconception); err != nil {
			return err
		}
		return c.RedirectWithFlash(ui.UnexplainedPath, patternNamedMessage)
	}
	if err := content.SaveMisconception(c.Context(), h.Engine, c.Actor, readMisconceptionID(c), misconception); err != nil {
		return err
	}
	return c.RedirectWithFlash(misconceptionListPath, "Misconception saved. Choose it beside a wrong answer in any of your questions.")
}

// DeleteMisconception deletes a custom misconception that no question uses.
func (h *Handler) DeleteMisconception(c *web.RequestContext) error {
	if err := content.DeleteMisconception(c.Context(), h.Engine, c.Actor, readMisconceptionID(c)); err != nil {
		return err
	}
	return c.RedirectWithFlash(misconceptionListPath, "Misconception deleted.")
}

func readMisconceptionID(c *web.RequestContext) item.MisconceptionID {
	return item.MisconceptionID(readSavedID(c, "misconception"))
}

package content

import (
	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/mastery/content"
	contentview "foothold/views/content"
	"foothold/views/ui"
)

const patternNamedMessage = "Saved. Foothold now looks for this answer, and is counting past answers too."

// ListUnexplainedAnswers renders the school's frequent incorrect answers that nothing explains.
func (h *Handler) ListUnexplainedAnswers(c *web.RequestContext) error {
	list, err := h.Mistakes.ListUnexplainedAnswers(c.Context(), c.Actor)
	if err != nil {
		return err
	}
	return c.Render(contentview.UnexplainedPage(list))
}

// DismissPattern takes the pattern in the query string off the list.
func (h *Handler) DismissPattern(c *web.RequestContext) error {
	if err := content.DismissPattern(c.Context(), h.Engine, c.Actor, contentview.ParsePattern(c.QueryParams())); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.UnexplainedPath, "Dismissed. You can undo that at the foot of this page.")
}

// AttachPattern puts the pattern in the query string down to an existing misconception.
func (h *Handler) AttachPattern(c *web.RequestContext) error {
	id := item.MisconceptionID(c.FormText("misconception"))
	if err := content.AttachPattern(c.Context(), h.Engine, c.Actor, contentview.ParsePattern(c.QueryParams()), id); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.UnexplainedPath, patternNamedMessage)
}

// UndoPatternDecision deletes :decision.
func (h *Handler) UndoPatternDecision(c *web.RequestContext) error {
	if err := content.UndoPatternDecision(c.Context(), h.Engine, c.Actor, c.PathID("decision")); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.UnexplainedPath, "Undone. That answer is unexplained again.")
}

// readOptionalPattern returns the pattern in the query string, or nil if there is none.
func readOptionalPattern(c *web.RequestContext) *item.AnswerPattern {
	if pattern := contentview.ParsePattern(c.QueryParams()); pattern.Skill != "" {
		return &pattern
	}
	return nil
}

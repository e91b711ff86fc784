package planner

import (
	"cmp"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/english"
	"foothold/mastery/planner"
	plannerview "foothold/views/planner"
)

// ShowSequence renders what a year's sequence would add to a term.
func (h *Handler) ShowSequence(c *web.RequestContext) error {
	scope := buildScope(c)
	term, errTerm := h.readTerm(c, scope)
	options, errOptions := h.Progress.LoadAssignmentOptions(c.Context(), c.Actor, c.Class.ID)
	if err := cmp.Or(errTerm, errOptions); err != nil {
		return err
	}
	input := planner.SequenceInput{Term: term, YearLevel: int(web.ParseID(c.QueryParam("year"))), AssigneeKey: c.QueryParam("for")}
	preview, err := h.Planner.PreviewSequence(c.Context(), scope, input)
	if c.RecordQueryError(err) {
		preview, err = h.Planner.PreviewSequence(c.Context(), scope, planner.SequenceInput{Term: term})
	}
	if err != nil {
		return err
	}
	return c.Render(plannerview.SequencePage(scope, preview, options))
}

// FillTerm puts a year's sequence in a term's remaining empty weeks.
func (h *Handler) FillTerm(c *web.RequestContext) error {
	scope := buildScope(c)
	term, err := h.readTerm(c, scope)
	if err != nil {
		return err
	}
	input := planner.SequenceInput{Term: term, YearLevel: int(c.FormID("year")), AssigneeKey: c.FormText("for")}
	if input.YearLevel == 0 && c.FormText("year") != "" {
		return apperror.Invalid("year", "Choose a year from the list.")
	}
	weekCount, err := h.Planner.FillTerm(c.Context(), scope, input)
	if err != nil {
		return err
	}
	if weekCount == 0 {
		return redirectToPlan(c, scope, term, "Nothing was added: the remaining weeks, or the term’s skills, are already planned.")
	}
	return redirectToPlan(c, scope, term, english.FormatCount(weekCount, "week is|weeks are")+" planned. Each piece of work opens by itself.")
}

// ClearPrefilled deletes a term's unreleased work from a sequence or a copy.
func (h *Handler) ClearPrefilled(c *web.RequestContext) error {
	scope := buildScope(c)
	term, err := h.readTerm(c, scope)
	if err != nil {
		return err
	}
	deletedCount, err := h.Planner.ClearPrefilled(c.Context(), scope, term)
	if err != nil {
		return err
	}
	return redirectToPlan(c, scope, term, english.FormatCount(deletedCount, "piece of work is|pieces of work are")+" cleared.")
}

// ShowCopy renders what another class's plan would add to a term.
func (h *Handler) ShowCopy(c *web.RequestContext) error {
	scope := buildScope(c)
	term, err := h.readTerm(c, scope)
	if err != nil {
		return err
	}
	preview, errPreview := h.Planner.PreviewCopy(c.Context(), scope, term, c.QueryParam("from"))
	targets, errTargets := h.Planner.ListCopyTargets(c.Context(), scope, term)
	if err := cmp.Or(errPreview, errTargets); err != nil {
		return err
	}
	return c.Render(plannerview.CopyPage(scope, preview, targets))
}

// CopyPlan adds another class's plan to a term.
func (h *Handler) CopyPlan(c *web.RequestContext) error {
	scope := buildScope(c)
	term, err := h.readTerm(c, scope)
	if err != nil {
		return err
	}
	result, err := h.Planner.CopyPlan(c.Context(), scope, term, c.FormText("from"), c.FormText("topics") != "")
	if err != nil {
		return err
	}
	return redirectToPlan(c, scope, term, plannerview.FormatCopyResult(result))
}

package planner

import (
	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	plannerview "foothold/views/planner"
)

// ShowPlan renders one term of the class's plan.
func (h *Handler) ShowPlan(c *web.RequestContext) error {
	scope := buildScope(c)
	term, err := h.readTerm(c, scope)
	if err != nil {
		return err
	}
	plan, err := h.Planner.LoadPlan(c.Context(), scope, term)
	if err != nil {
		return err
	}
	return c.Render(plannerview.PlanPage(plan))
}

// ShiftWeeks moves the rest of a term's unreleased work a week later or earlier.
func (h *Handler) ShiftWeeks(c *web.RequestContext) error {
	scope, isEarlier := buildScope(c), c.FormText("direction") == "earlier"
	start, err := parseWeek(scope, c.FormText("week"))
	if err != nil {
		return err
	}
	result, err := h.Planner.ShiftWeeks(c.Context(), scope, start, isEarlier)
	if err != nil {
		return err
	}
	return redirectToPlan(c, scope, start.Term, plannerview.FormatShiftResult(scope, start, result, isEarlier))
}

// ShowHeldTopics renders the form that holds topics back.
func (h *Handler) ShowHeldTopics(c *web.RequestContext) error {
	choices, err := h.Planner.ListTopicChoices(c.Context(), buildScope(c))
	if err != nil {
		return err
	}
	return c.Render(plannerview.HeldTopicsPage(c.Class, choices))
}

// SaveHeldTopics replaces the class's held-back topics.
func (h *Handler) SaveHeldTopics(c *web.RequestContext) error {
	var topics []item.Topic
	for _, topic := range c.FormList("topics") {
		topics = append(topics, item.Topic(topic))
	}
	scope := buildScope(c)
	heldCount, err := h.Planner.SaveHeldTopics(c.Context(), scope, topics, c.FormText("unreached") != "")
	if err != nil {
		return err
	}
	message := "No topic is held back."
	if heldCount > 0 {
		message = english.FormatCount(heldCount, "topic is|topics are") + " held back. A topic opens when work on it does."
	}
	return redirectToPlan(c, scope, scope.Calendar.GetUpcomingTerm(scope.Now), message)
}

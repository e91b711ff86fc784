package fluency

import (
	"errors"

	"foothold/handlers/web"
	"foothold/mastery/facts"
	"foothold/mastery/fluency"
	"foothold/mastery/tutor"
	fluencyview "foothold/views/fluency"
	"foothold/views/ui"
)

// StartDrill starts or resumes a drill, on the posted operation if there is one.
func (h *Handler) StartDrill(c *web.RequestContext) error {
	drillID, err := h.Fluency.StartDrill(c.Context(), c.Actor.PupilID, facts.Operation(c.FormText("operation")))
	if err != nil {
		return handleDrillError(c, err)
	}
	return c.Redirect(ui.DrillPath(drillID, ""))
}

// ShowDrill renders the current screen of :drill, or its recap.
func (h *Handler) ShowDrill(c *web.RequestContext) error {
	screen, err := h.Fluency.LoadScreen(c.Context(), c.Actor.PupilID, c.PathID("drill"))
	if err != nil {
		return handleDrillError(c, err)
	}
	if screen.Recap != nil {
		return c.Render(fluencyview.RecapPage(screen))
	}
	return c.Render(fluencyview.DrillPage(screen))
}

// SubmitAnswer applies the posted answer, or "I don't know", to :drill.
func (h *Handler) SubmitAnswer(c *web.RequestContext) error {
	screen, err := h.Fluency.SubmitAnswer(c.Context(), fluency.Submission{
		PupilID: c.Actor.PupilID, DrillID: c.PathID("drill"), Position: int(c.FormID("position")),
		Answer: c.FormText("answer"), IsDontKnow: tutor.Action(c.FormText("action")) == tutor.DontKnow, BrowserElapsed: c.FormElapsed(),
	})
	if err != nil {
		return handleDrillError(c, err)
	}
	if screen.IsSuperseded {
		return c.RedirectWithFlash(ui.DrillPath(screen.DrillID, ""), "That one was already done on another screen. Here is where you’re up to.")
	}
	return respondWithScreen(c, screen)
}

// AdvanceDrill leaves the feedback on a missed fact of :drill.
func (h *Handler) AdvanceDrill(c *web.RequestContext) error {
	screen, err := h.Fluency.AdvanceDrill(c.Context(), c.Actor.PupilID, c.PathID("drill"), int(c.FormID("position")))
	if err != nil {
		return handleDrillError(c, err)
	}
	return respondWithScreen(c, screen)
}

// respondWithScreen responds to a POST. htmx receives the fragment. A plain form is redirected, so that a reload posts
// nothing, unless its answer was unreadable, which is not stored.
func respondWithScreen(c *web.RequestContext, screen fluency.Screen) error {
	if screen.Recap != nil || !c.IsFragmentRequest() && !screen.IsAnswerUnreadable {
		return c.Redirect(ui.DrillPath(screen.DrillID, ""))
	}
	return c.RenderPageOrFragment(fluencyview.DrillPage(screen), fluencyview.DrillFragment(screen))
}

// handleDrillError sends a pupil with an unfinished assessment to their home page, and words the other errors for a child.
func handleDrillError(c *web.RequestContext, err error) error {
	if errors.Is(err, fluency.ErrAssessmentInProgress) {
		return c.RedirectWithFlash("/practice/home", "Finish your check first. Your number facts will be here after that.")
	}
	return web.WithNotFoundMessage(err, web.OtherPupilMessage)
}

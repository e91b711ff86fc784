package practice

import (
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/mastery/homework"
	practiceview "foothold/views/practice"
	"foothold/views/ui"
)

// OpenWork handles the link of :assignment. A pupil gets the work or why there is none, and is redirected to its
// replacement if they have one. An adult is redirected.
func (h *Handler) OpenWork(c *web.RequestContext) error {
	if c.Actor.IsAdult() {
		return redirectAdultFromWork(c)
	}
	link, isRedacted, err := h.Progress.ResolveWorkLink(c.Context(), c.Actor, c.PathID("assignment"))
	if err != nil {
		return web.WithNotFoundMessage(err, "That link is for someone else’s work. Your own maths is ready for you.")
	}
	if link.State == homework.LinkReplaced {
		return c.Redirect(ui.WorkLinkPath(link.ReplacementID))
	}
	return c.Render(practiceview.WorkPage(link, isRedacted))
}

// redirectAdultFromWork redirects a teacher of the class of :assignment to its results, and another adult to the page
// that shows what their own children have due, or else home. A guardian who then hands over to a child returns to the link.
func redirectAdultFromWork(c *web.RequestContext) error {
	if c.Actor.IsGuardian {
		if err := c.RememberPupilLink(); err != nil {
			return err
		}
	}
	assignment, err := c.Read().GetAssignment(c.PathID("assignment"))
	if err == nil {
		_, err = c.Read().GetClass(c.Actor, assignment.ClassID)
	}
	switch {
	case err == nil:
		return c.Redirect(ui.AssignmentPath(assignment, ""))
	case !errors.Is(err, apperror.ErrNotFound):
		return err
	case c.Actor.IsGuardian || !c.Actor.IsStaff():
		return c.Redirect("/parent")
	}
	return c.RedirectWithFlash(c.HomePath(), "That link is not for work in one of your classes.")
}

// StartWork starts or resumes a practice session on :assignment. If that is no longer open for the pupil, it redirects to
// the link, which says why.
func (h *Handler) StartWork(c *web.RequestContext) error {
	assignmentID := c.PathID("assignment")
	link, _, err := h.Progress.ResolveWorkLink(c.Context(), c.Actor, assignmentID)
	if err != nil {
		return web.WithNotFoundMessage(err, web.OtherPupilMessage)
	}
	if link.State != homework.LinkOpen {
		return c.Redirect(ui.WorkLinkPath(assignmentID))
	}
	screen, err := h.Engine.StartAssignment(c.Context(), c.Actor.PupilID, assignmentID)
	if err != nil {
		return err
	}
	return c.Redirect(ui.StudySessionPath(screen.StudySession.ID, ""))
}

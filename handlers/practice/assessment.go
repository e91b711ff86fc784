package practice

import (
	"errors"

	"foothold/handlers/web"
	"foothold/mastery"
	"foothold/models"
	practiceview "foothold/views/practice"
	"foothold/views/ui"
)

// StartAssessment starts or resumes the open round of the assessment :check.
func (h *Handler) StartAssessment(c *web.RequestContext) error {
	screen, err := h.Engine.StartAssessment(c.Context(), c.Actor.PupilID, c.PathID("check"))
	if errors.Is(err, mastery.ErrAssessmentClosed) {
		return c.RedirectWithFlash("/practice", "That check isn’t open now. You can practise instead.")
	}
	if err != nil {
		return err
	}
	return c.Redirect(ui.StudySessionPath(screen.StudySession.ID, ""))
}

// renderAssessmentEnd renders the page after studySession, a round of an assessment that is over.
func (h *Handler) renderAssessmentEnd(c *web.RequestContext, studySession models.StudySession) error {
	isComplete, err := h.Assessments.IsComplete(c.Context(), studySession)
	if err != nil {
		return err
	}
	return c.Render(practiceview.AssessmentEndPage(studySession, isComplete))
}

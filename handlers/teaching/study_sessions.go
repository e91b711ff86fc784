package teaching

import (
	"errors"

	"foothold/handlers/web"
	teachingview "foothold/views/teaching"
	"foothold/views/ui"
)

const studySessionsPerPage = 30

// ListStudySessions renders one page of the pupil's study sessions.
func (h *Handler) ListStudySessions(c *web.RequestContext) error {
	domain, errDomain := h.Engine.GetDomainModel(c.Context())
	studySessions, errSessions := c.Read().ListStudySessionSummaries(c.Pupil.ID, c.PageCursor(), studySessionsPerPage+1)
	if err := errors.Join(errDomain, errSessions); err != nil {
		return err
	}
	studySessions, hasNextPage := web.TrimPage(studySessions, studySessionsPerPage)
	return c.Render(teachingview.StudySessionsPage(c.Pupil, domain.SkillGraph, studySessions, hasNextPage))
}

// VoidStudySession voids a study session or, if the form has the field "restore", restores it.
func (h *Handler) VoidStudySession(c *web.RequestContext) error {
	isVoided, message := true, "That sitting no longer counts"
	if c.FormText("restore") != "" {
		isVoided, message = false, "That sitting counts again"
	}
	if err := h.Engine.SetSessionVoided(c.Context(), c.Actor, c.Pupil.ID, c.PathID("sitting"), isVoided); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.PupilPath(c.Pupil.ID, "/sittings"), "%s, and the estimates have been worked out afresh.", message)
}

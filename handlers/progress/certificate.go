package progress

import (
	"foothold/handlers/web"
	progressview "foothold/views/progress"
)

// ShowCertificate renders the certificate of :pupil, for printing.
func (h *Handler) ShowCertificate(c *web.RequestContext) error {
	isTeacher, err := c.TeachesPupil()
	if err != nil {
		return err
	}
	achievements, err := h.Progress.ListAchievements(c.Context(), c.Pupil)
	if err != nil {
		return err
	}
	return c.Render(progressview.CertificatePage(achievements[0], isTeacher))
}

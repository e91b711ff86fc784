package practice

import (
	"foothold/handlers/web"
	practiceview "foothold/views/practice"
)

// ShowPractice renders the pupil's unfinished question or, if there is none or an assessment is pending, their home page.
func (h *Handler) ShowPractice(c *web.RequestContext) error {
	screen, err := h.Progress.FindScreenToResume(c.Context(), c.Actor)
	if err != nil {
		return err
	}
	if screen != nil {
		return h.renderScreen(c, *screen)
	}
	return h.ShowHome(c)
}

// ShowHome renders the pupil's home page, even if they have an unfinished question.
func (h *Handler) ShowHome(c *web.RequestContext) error {
	home, err := h.Progress.LoadPupilHome(c.Context(), c.Actor)
	if err != nil {
		return err
	}
	return c.Render(practiceview.HomePage(home))
}

// ShowSkillPicker renders the skills by topic, from which they start a study session.
func (h *Handler) ShowSkillPicker(c *web.RequestContext) error {
	pupilProgress, err := h.Progress.LoadRedactedProgress(c.Context(), c.Actor)
	if err != nil {
		return err
	}
	heldBack, err := h.Progress.LoadHeldBack(c.Context(), pupilProgress)
	if err != nil {
		return err
	}
	return c.Render(practiceview.SkillPickerPage(pupilProgress, heldBack))
}

// ShowCollection renders the pupil's collectibles and footholds.
func (h *Handler) ShowCollection(c *web.RequestContext) error {
	achievements, err := h.Progress.LoadOwnAchievements(c.Context(), c.Actor)
	if err != nil {
		return err
	}
	return c.Render(practiceview.CollectionPage(achievements))
}

// ShowCertificate renders the pupil's certificate, for printing.
func (h *Handler) ShowCertificate(c *web.RequestContext) error {
	achievements, err := h.Progress.LoadOwnAchievements(c.Context(), c.Actor)
	if err != nil {
		return err
	}
	return c.Render(practiceview.CertificatePage(achievements))
}

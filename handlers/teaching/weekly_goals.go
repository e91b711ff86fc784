package teaching

import (
	"foothold/handlers/web"
	"foothold/mastery/rewards"
	"foothold/models"
	teachingview "foothold/views/teaching"
	"foothold/views/ui"
)

// ShowGoals renders this week's effort of the class and its pupils, with the form for their goals.
func (h *Handler) ShowGoals(c *web.RequestContext) error {
	pupils, err := c.Read().ListClassPupils(c.Actor, c.Class.ID)
	if err != nil {
		return err
	}
	week, err := rewards.LoadWeek(c.Read(), c.Class.ID, models.ListPupilIDs(pupils), c.SchoolNow())
	if err != nil {
		return err
	}
	return c.Render(teachingview.GoalsPage(c.Class, pupils, week))
}

// SaveGoals replaces the weekly goals of the class and its pupils.
func (h *Handler) SaveGoals(c *web.RequestContext) error {
	input := rewards.GoalsInput{
		PupilPoints: c.FormText(rewards.PupilPointsField), SharedPoints: c.FormText(rewards.SharedPointsField),
		IsShared:     c.FormText(rewards.IsSharedField) != "",
		GetOwnPoints: func(pupilID int64) string { return c.FormText(rewards.FormatOwnPointsField(pupilID)) },
	}
	if err := c.WriteAndAudit("Changed the weekly goals of "+c.Class.Name, func(tx *models.Tx) error {
		return rewards.SaveGoals(tx, c.Actor, c.Class.ID, input)
	}); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/goals"), "The goals are saved. They apply from this week.")
}

// ShowCertificates renders the certificate of each current pupil of the class, for printing.
func (h *Handler) ShowCertificates(c *web.RequestContext) error {
	achievements, err := h.Progress.ListClassAchievements(c.Context(), c.Actor, c.Class.ID)
	if err != nil {
		return err
	}
	return c.Render(teachingview.CertificatesPage(c.Class, achievements))
}

package lti

import (
	"foothold/handlers/web"
	"foothold/internal/lms"
	"foothold/models"
	ltiview "foothold/views/lti"
	"foothold/views/ui"
)

// ShowCourse renders :course, with its learners as the platform lists them now.
func (h *Handler) ShowCourse(c *web.RequestContext) error {
	course, err := h.LMS.LoadCourseRoster(c.Context(), c.Actor, c.Class.ID, c.PathID("course"))
	if err != nil {
		return err
	}
	return c.Render(ltiview.CoursePage(c.Class, course))
}

// ApplyReview adds, links and archives the pupils of :course as the teacher has chosen.
func (h *Handler) ApplyReview(c *web.RequestContext) error {
	review := lms.RosterReview{
		ChoicesByKey: map[lms.MemberKey]lms.Choice{}, ArchivedPupilIDs: c.FormIDs("archive"),
		AcceptsNameMatches: c.FormText("same_names") != "", AddsUnknown: c.FormText("add_unknown") != "",
	}
	for _, member := range c.FormList("members") {
		key := lms.MemberKey(member)
		review.ChoicesByKey[key] = lms.Choice(c.FormText(lms.FormatChoiceField(key)))
	}
	changes, err := h.LMS.ApplyReview(c.Context(), c.Actor, c.Class.ID, c.PathID("course"), review)
	if err != nil {
		return err
	}
	pupilsPath := ui.ClassPath(c.Class.ID, "/pupils")
	if changes == (lms.RosterChanges{}) {
		return c.RedirectWithFlash(pupilsPath, "No pupil was changed.")
	}
	return c.RedirectWithFlash(pupilsPath, "The class is updated: %s.", changes)
}

// DisconnectCourse stops the roster sync and the grades of :course.
func (h *Handler) DisconnectCourse(c *web.RequestContext) error {
	err := c.WriteAndAudit("Disconnected a course from "+c.Class.Name, func(tx *models.Tx) error { return tx.DeleteLTICourse(c.Class.ID, c.PathID("course")) })
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/pupils"), "The course is disconnected.")
}

package paper

import (
	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/paper"
	paperview "foothold/views/paper"
	"foothold/views/ui"
)

// ShowResults renders a quiz's marks and diagnoses, with the forms that record and void it.
func (h *Handler) ShowResults(c *web.RequestContext) error {
	results, err := h.Paper.LoadResults(c.Context(), c.Actor, c.Class.ID, c.PathID("quiz"), web.ParseID(c.QueryParam("pupil")))
	if err != nil {
		return err
	}
	return c.Render(paperview.ResultsPage(c.Class, results, c.SchoolNow()))
}

// UpdateSkills sets the skill of each of a quiz's own sums.
func (h *Handler) UpdateSkills(c *web.RequestContext) error {
	var skillIDs []item.SkillID
	for index := 0; c.Request().PostForm.Has(paperview.FormatSkillField(index)); index++ {
		skillIDs = append(skillIDs, item.SkillID(c.FormText(paperview.FormatSkillField(index))))
	}
	if err := h.Paper.UpdateSkills(c.Context(), c.Actor, c.Class.ID, c.PathID("quiz"), skillIDs); err != nil {
		return err
	}
	return c.RedirectWithFlash(buildQuizPath(c, ""), "The skills are saved.")
}

// RecordQuiz makes the drafts of the posted pupils evidence.
func (h *Handler) RecordQuiz(c *web.RequestContext) error {
	sheetCount, err := h.Paper.RecordSheets(c.Context(), c.Actor, c.Class.ID, c.PathID("quiz"), paper.RecordInput{
		Day: c.FormText("day"), PupilIDs: c.FormIDs("pupils"), Now: c.SchoolNow(),
	})
	if err != nil {
		return err
	}
	if sheetCount == 0 {
		return c.RedirectWithFlash(buildQuizPath(c, ""), "There was nothing new to record.")
	}
	return c.RedirectWithFlash(buildQuizPath(c, ""), "Recorded for %s. Their estimates now include it.", ui.RewordForSchool(c.School, english.FormatCount(sheetCount, "pupil")))
}

// VoidQuiz voids the posted pupil's sheet or, if there is none, every sheet.
func (h *Handler) VoidQuiz(c *web.RequestContext) (err error) {
	if c.FormText("pupil") == "" {
		err = h.Paper.VoidQuiz(c.Context(), c.Actor, c.Class.ID, c.PathID("quiz"))
	} else {
		err = h.Paper.VoidSheet(c.Context(), c.Actor, c.Class.ID, c.PathID("quiz"), c.FormID("pupil"))
	}
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(buildQuizPath(c, ""), "Voided. The estimates have been worked out afresh without it, and the answers are kept.")
}

// DeleteQuiz deletes a quiz that does not count.
func (h *Handler) DeleteQuiz(c *web.RequestContext) error {
	if err := h.Paper.DeleteQuiz(c.Context(), c.Actor, c.Class.ID, c.PathID("quiz")); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/checks"), "The quiz is deleted.")
}

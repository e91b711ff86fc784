package teaching

import (
	"io"

	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/reteach"
	teachingview "foothold/views/teaching"
	"foothold/views/ui"
)

// ListMisconceptions renders the class's groups to reteach, and the follow-up of those that have been.
func (h *Handler) ListMisconceptions(c *web.RequestContext) error {
	summary, err := h.Reteach.LoadClassSummary(c.Context(), c.Actor, c.Class.ID)
	if err != nil {
		return err
	}
	return c.Render(teachingview.MisconceptionsPage(c.Class, summary))
}

// RecordReteach records that the posted pupils were retaught today, and leads to their exit slips.
func (h *Handler) RecordReteach(c *web.RequestContext) error {
	input := reteach.Input{Misconception: item.MisconceptionID(c.FormText("misconception")), PupilIDs: c.FormIDs("pupils"), Now: c.SchoolNow()}
	recorded, err := h.Reteach.RecordReteach(c.Context(), c.Actor, c.Class, input)
	if err != nil {
		return err
	}
	if recorded.QuizID == nil {
		return c.RedirectWithFlash(ui.ReteachPath(c.Class.ID, recorded.ID, ""), "Recorded as taught today.")
	}
	return c.RedirectWithFlash(ui.ExitSlipsPath(recorded, "/print"),
		"Recorded as taught today. Print these exit slips, then enter the answers. Practice will re-check after one week and after four.")
}

// ShowReteach renders the follow-up of :reteach, with the key to its exit slips.
func (h *Handler) ShowReteach(c *web.RequestContext) error {
	detail, err := h.Reteach.LoadGroup(c.Context(), c.Actor, c.Class.ID, c.PathID("reteach"))
	if err != nil {
		return err
	}
	return c.Render(teachingview.ReteachPage(c.Class, detail))
}

// UndoReteach deletes :reteach.
func (h *Handler) UndoReteach(c *web.RequestContext) error {
	if err := h.Reteach.UndoReteach(c.Context(), c.Actor, c.Class, c.PathID("reteach")); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.MisconceptionsPath(c.Class.ID), "Undone. There will be no re-checks, and answers already recorded still count.")
}

// RemoveReteachPupil takes :pupil out of :reteach.
func (h *Handler) RemoveReteachPupil(c *web.RequestContext) error {
	hasPupils, err := h.Reteach.RemovePupil(c.Context(), c.Actor, c.Class, c.PathID("reteach"), c.PathID("pupil"))
	if err != nil {
		return err
	}
	path := ui.MisconceptionsPath(c.Class.ID)
	if hasPupils {
		path = ui.ReteachPath(c.Class.ID, c.PathID("reteach"), "")
	}
	return c.RedirectWithFlash(path, "Left out of that reteach.")
}

// ShowReteachEvidence renders the answers behind the verdict on :pupil after :reteach.
func (h *Handler) ShowReteachEvidence(c *web.RequestContext) error {
	evidence, err := h.Reteach.LoadEvidence(c.Context(), c.Pupil, c.PathID("reteach"))
	if err != nil {
		return err
	}
	return c.Render(teachingview.ReteachEvidencePage(evidence))
}

// ShowReteachReport renders the outcomes of reteaching for the actor's pupils, by misconception.
func (h *Handler) ShowReteachReport(c *web.RequestContext) error {
	report, err := h.loadReteachReport(c)
	if err != nil {
		return err
	}
	return c.Render(teachingview.ReteachReportPage(report))
}

// ExportReteachReport downloads ShowReteachReport as a spreadsheet or, with by=pupil, the verdicts behind it.
func (h *Handler) ExportReteachReport(c *web.RequestContext) error {
	report, err := h.loadReteachReport(c)
	if err != nil {
		return err
	}
	name, write := "Reteaching by misconception", reteach.WriteOutcomes
	if c.QueryParam("by") == "pupil" {
		name, write = "Reteaching by child", reteach.WritePupils
	}
	return c.DownloadSpreadsheet(name, "Exported “"+name+"”", func(file io.Writer, format spreadsheet.Format) error { return write(file, format, report) })
}

func (h *Handler) loadReteachReport(c *web.RequestContext) (reteach.SchoolReport, error) {
	return h.Reteach.LoadSchoolReport(c.Context(), c.Actor, c.QueryParam("period") == "all")
}

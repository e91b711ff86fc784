package teaching

import (
	"strings"

	"foothold/handlers/web"
	"foothold/internal/english"
	"foothold/mastery/content"
	teachingview "foothold/views/teaching"
	"foothold/views/ui"
)

// ListReportedQuestions renders the class's open question reports.
func (h *Handler) ListReportedQuestions(c *web.RequestContext) error {
	reported, err := content.LoadReportedQuestions(c.Read(), c.Actor, c.Class.ID)
	if err != nil {
		return err
	}
	return c.Render(teachingview.ReportedQuestionsPage(c.Class, reported))
}

// ResolveQuestionReports closes reports as dismissed or, if the form has the field "upheld", as upheld.
func (h *Handler) ResolveQuestionReports(c *web.RequestContext) error {
	resolution := content.ReportDismissed
	if c.FormText("upheld") != "" {
		resolution = content.ReportUpheld
	}
	closedCount, err := content.ResolveReports(c.Context(), h.Engine, c.Actor, c.Class, c.FormIDs("questions"), resolution)
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/reported"), "%s %s.", english.FormatCount(closedCount, "report"), strings.ToLower(string(resolution)))
}

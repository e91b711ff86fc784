package assessment

import (
	"errors"
	"io"

	"foothold/handlers/web"
	"foothold/internal/spreadsheet"
	"foothold/mastery/assessment"
	"foothold/mastery/diagnosis"
	assessmentview "foothold/views/assessment"
)

// ShowAssessment renders the class's results in one assessment.
func (h *Handler) ShowAssessment(c *web.RequestContext) error {
	report, err := h.Assessments.LoadReport(c.Context(), c.Actor, c.Class.ID, c.PathID("check"))
	if err != nil {
		return err
	}
	return c.Render(assessmentview.ReportPage(c.Class, report))
}

// ExportAssessment downloads each pupil's results in an assessment as a spreadsheet.
func (h *Handler) ExportAssessment(c *web.RequestContext) error {
	return h.downloadReport(c, " check", assessment.WriteSpreadsheet)
}

// ExportAssessmentSummary downloads the class's results by skill and by misconception as a spreadsheet.
func (h *Handler) ExportAssessmentSummary(c *web.RequestContext) error {
	return h.downloadReport(c, " check summary", assessment.WriteSummarySpreadsheet)
}

func (h *Handler) downloadReport(c *web.RequestContext, nameSuffix string, write func(io.Writer, spreadsheet.Format, assessment.Report) error) error {
	report, err := h.Assessments.LoadReport(c.Context(), c.Actor, c.Class.ID, c.PathID("check"))
	if err != nil {
		return err
	}
	return c.DownloadSpreadsheet(c.Class.Name+nameSuffix, "Exported a check of "+c.Class.Name, func(file io.Writer, format spreadsheet.Format) error {
		return write(file, format, report)
	})
}

// ShowAssessmentQuestions renders an assessment's questions with their keys.
func (h *Handler) ShowAssessmentQuestions(c *web.RequestContext) error {
	stored, err := h.Assessments.LoadSets(c.Context(), c.Actor, c.Class.ID, c.PathID("check"))
	if err != nil {
		return err
	}
	return c.Render(assessmentview.QuestionsPage(c.Class, stored))
}

// ShowEvaluation renders the accuracy of diagnosis on the decimal studies of the actor's pupils.
func (h *Handler) ShowEvaluation(c *web.RequestContext) error {
	evaluation, err := h.Assessments.Evaluate(c.Context(), c.Actor)
	if err != nil && !errors.Is(err, diagnosis.ErrTooFewPupils) {
		return err
	}
	return c.Render(assessmentview.EvaluationPage(c.Class, evaluation))
}

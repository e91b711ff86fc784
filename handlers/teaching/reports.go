package teaching

import (
	"io"

	"foothold/handlers/web"
	"foothold/internal/report"
	"foothold/internal/spreadsheet"
	teachingview "foothold/views/teaching"
	"foothold/views/ui"
)

// ShowReport renders the report that the query string selects.
func (h *Handler) ShowReport(c *web.RequestContext) error {
	result, err := report.Load(c.Context(), h.Engine, c.Actor, c.Class, readReportFilter(c), c.SchoolNow())
	if err != nil && !c.RecordQueryError(err) {
		return err
	}
	return c.Render(teachingview.ReportPage(result))
}

// ExportReport downloads the table that the query string selects, as a spreadsheet.
func (h *Handler) ExportReport(c *web.RequestContext) error {
	filter := readReportFilter(c)
	filter.IsExport = true
	result, err := report.Load(c.Context(), h.Engine, c.Actor, c.Class, filter, c.SchoolNow())
	if err != nil {
		return err
	}
	c.Pupil = result.Pupil // so that the audit entry refers to the pupil
	action := "Exported the report “" + result.Definition.Title + "” of " + c.Class.Name
	return c.DownloadSpreadsheet(result.FormatFileName(), action, func(file io.Writer, format spreadsheet.Format) error {
		return report.WriteSpreadsheet(file, format, result.Tables[0], ui.FormatStatus)
	})
}

func readReportFilter(c *web.RequestContext) report.Filter {
	filter := report.Filter{Name: c.QueryParam("report"), From: c.QueryParam("from"), To: c.QueryParam("to")}
	if pupilID := c.QueryParam("pupil"); pupilID != "" {
		filter.PupilID = new(web.ParseID(pupilID))
	}
	return filter
}

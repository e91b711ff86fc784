package teaching

import (
	"math"
	"net/url"
	"slices"

	"foothold/internal/report"
	"foothold/internal/spreadsheet"
	"foothold/models"
	"foothold/views/ui"
)

func formatPupilFilter(page report.Report) string {
	if page.Pupil.ID == 0 {
		return ""
	}
	return ui.FormatID(page.Pupil.ID)
}

// buildReportPath returns the URL of the report, with suffix after its path.
func buildReportPath(page report.Report, suffix string) string {
	query := url.Values{"report": {page.Definition.Name}, "from": {ui.FormatDateInput(page.Period.First)}, "to": {ui.FormatDateInput(page.Period.Last)}}
	if page.Pupil.ID != 0 {
		query.Set("pupil", formatPupilFilter(page))
	}
	return ui.ClassPath(page.Class.ID, "/reports"+suffix+"?"+query.Encode())
}

func buildDefinitionPath(page report.Report, definition report.Definition) string {
	page.Definition = definition
	return buildReportPath(page, "")
}

func buildExportPath(page report.Report, definition report.Definition, format spreadsheet.Format) string {
	page.Definition = definition
	return buildReportPath(page, "/export/"+string(format))
}

// hasCustomFilter reports whether page is of one pupil, or of a period that is not one of the presets.
func hasCustomFilter(page report.Report) bool {
	return page.Pupil.ID != 0 || !slices.ContainsFunc(report.ListPresets(page.Now), func(preset report.Preset) bool { return preset.Equal(page.Period) })
}

func buildPeriodPath(page report.Report, period report.Period) string {
	page.Period = period
	return buildReportPath(page, "")
}

// buildCellPath returns the URL that cell links to, or "". A pupil's name links to their report by skill.
func buildCellPath(page report.Report, cell report.Cell) string {
	switch {
	case cell.PupilID != 0 && cell.SkillID != "" && !isFormerPupil(page, cell.PupilID):
		return ui.EstimatePath(cell.PupilID, cell.SkillID)
	case cell.SkillID != "":
		return ui.LibraryPath(cell.SkillID, "")
	case cell.PupilID != 0:
		page.Pupil.ID, page.Definition.Name = cell.PupilID, report.SkillsName
		return buildReportPath(page, "")
	}
	return ""
}

func isFormerPupil(page report.Report, pupilID int64) bool {
	return slices.ContainsFunc(page.Pupils, func(pupil models.Pupil) bool { return pupil.ID == pupilID && pupil.HasDeparture() })
}

func formatNumberCell(cell report.Cell) string {
	switch {
	case cell.Kind == report.MeanCell:
		return ui.FormatMetric("%.1f", math.Round(10*cell.Number)/10)
	case cell.Kind == report.ChangeCell && cell.Number > 0:
		return ui.FormatMetric("+%.0f", cell.Number)
	case cell.Kind == report.ChangeCell && cell.Number < 0:
		return ui.FormatMetric("−%.0f", -cell.Number)
	}
	return ui.FormatMetric("%.0f", cell.Number)
}

// Package termreport serves pupils' term reports, and the page on which a teacher approves their comments.
package termreport

import (
	"foothold/handlers/web"
	"foothold/internal/report"
	"foothold/mastery/termreport"
	views "foothold/views/termreport"
)

// Handler serves the term report pages.
type Handler struct{ Reports *termreport.Service }

// selectPeriod returns the periods of the class with classID, and the one that the query parameter term names. If that is
// invalid it returns the default, and the next Render shows the error.
func (h *Handler) selectPeriod(c *web.RequestContext, classID int64) (views.PeriodSelection, error) {
	choices, err := h.Reports.LoadPeriodChoices(c.Context(), c.School, classID)
	selection := views.PeriodSelection{Periods: choices.Periods, Period: choices.Default}
	if id := c.QueryParam(views.TermParameter); err == nil && id != "" {
		if period, err := termreport.ParsePeriod(c.School, id, c.SchoolNow()); !c.RecordQueryError(err) {
			selection.Period = period
		}
	}
	return selection, err
}

// ShowReport renders the report on :pupil for the query's term, or for its days from and to.
func (h *Handler) ShowReport(c *web.RequestContext) (err error) {
	page := views.PupilPageData{Pupil: c.Pupil}
	if page.IsTeacher, err = c.TeachesPupil(); err != nil {
		return err
	}
	if page.PeriodSelection, err = h.selectPeriod(c, c.Pupil.ClassID); err != nil {
		return err
	}
	if from, to := c.QueryParam("from"), c.QueryParam("to"); from != "" || to != "" {
		days, err := report.ParsePeriod(from, to, c.SchoolNow())
		if c.RecordQueryError(err) {
			return c.Render(views.PupilPage(page))
		}
		page.Period = termreport.NewCustomPeriod(c.School, days.First, days.Last)
	}
	if page.Report, err = h.Reports.LoadReport(c.Context(), c.School, c.Pupil, page.Period); err != nil {
		return err
	}
	return c.Render(views.PupilPage(page))
}

// loadClassPage loads the reports of :class or, if onlyPupilID is not 0, that pupil's.
func (h *Handler) loadClassPage(c *web.RequestContext, onlyPupilID int64) (page views.ClassPageData, err error) {
	page.Class = c.Class
	if page.PeriodSelection, err = h.selectPeriod(c, c.Class.ID); err != nil {
		return page, err
	}
	page.Reports, err = h.Reports.ListClassReports(c.Context(), c.Actor, c.School, c.Class, page.Period, onlyPupilID)
	return page, err
}

// PrintReports renders the reports of :class, or of the query's pupil, a page each.
func (h *Handler) PrintReports(c *web.RequestContext) error {
	options := views.PrintOptions{PupilID: web.ParseID(c.QueryParam("pupil")), IsAllEnglish: c.QueryParam("english") != ""}
	page, err := h.loadClassPage(c, options.PupilID)
	if err != nil {
		return err
	}
	return c.Render(views.PrintPage(page, options))
}

package admin

import (
	"fmt"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/models"
	adminview "foothold/views/admin"
)

// ShowSchoolSettings renders the form for the school's name, time zone and curriculum, and that for the terms of
// the school year in the parameter "year", which defaults to the upcoming term's.
func (h *Handler) ShowSchoolSettings(c *web.RequestContext) error {
	currentYear := c.School.Calendar().GetUpcomingTerm(c.SchoolNow()).Year
	year, isValid := readSchoolYear(c)
	if !isValid {
		year = currentYear
	}
	policy, err := c.Read().GetLeaverPolicy()
	if err != nil {
		return err
	}
	return c.Render(adminview.SchoolSettingsPage(c.School, policy, c.School.Calendar().GetYear(year), currentYear))
}

func readSchoolYear(c *web.RequestContext) (year int, isValid bool) {
	parsed := web.ParseID(c.QueryParam("year"))
	return int(parsed), parsed >= calendar.MinYear && parsed <= calendar.MaxYear
}

// UpdateTermDates saves the terms of one school year.
func (h *Handler) UpdateTermDates(c *web.RequestContext) error {
	year, isValid := readSchoolYear(c)
	if !isValid {
		return apperror.Invalid("", "Choose a school year from %d to %d.", calendar.MinYear, calendar.MaxYear)
	}
	var dates [calendar.TermsPerYear]calendar.TermDates
	for i := range dates {
		dates[i].FirstDay, dates[i].LastDay = c.FormText(models.FormatTermDateField(i+1, false)), c.FormText(models.FormatTermDateField(i+1, true))
	}
	if err := c.WriteAndAudit(fmt.Sprint("Changed the term dates of ", year), func(tx *models.Tx) error { return tx.UpdateTermDates(year, dates) }); err != nil {
		return err
	}
	return c.RedirectWithFlash(fmt.Sprint("/admin/school?year=", year), "The term dates are saved. Work that is already planned keeps its dates.")
}

// UpdateSchoolSettings saves the school's name, time zone and curriculum.
func (h *Handler) UpdateSchoolSettings(c *web.RequestContext) error {
	if err := c.WriteAndAudit("Changed the name, time zone or curriculum", func(tx *models.Tx) error { return tx.UpdateSchool(c.ReadSchoolForm()) }); err != nil {
		return err
	}
	return c.RedirectWithFlash("/admin/school", "Saved.")
}

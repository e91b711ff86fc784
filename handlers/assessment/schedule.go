package assessment

import (
	"errors"

	"foothold/handlers/web"
	"foothold/mastery/assessment"
	"foothold/models"
	assessmentview "foothold/views/assessment"
	"foothold/views/ui"
)

const (
	openedMessage    = "The quick check is on each child’s home page now."
	scheduledMessage = "The checks are scheduled. Each appears on the children’s home pages on its day."
)

// ListAssessments renders the class's assessments.
func (h *Handler) ListAssessments(c *web.RequestContext) error {
	assessments, err := c.Read().ListAssessments(c.Actor, c.Class.ID)
	topics, errTopics := h.Assessments.ListTopics(c.Context())
	quizzes, errQuizzes := c.Read().ListPaperQuizSummaries(c.Actor, c.Class.ID)
	if err := errors.Join(err, errTopics, errQuizzes); err != nil {
		return err
	}
	return c.Render(assessmentview.ListPage(c.Class, assessments, topics, quizzes, c.SchoolNow()))
}

// CreateAdaptiveAssessment opens the decimal study's adaptive assessment.
func (h *Handler) CreateAdaptiveAssessment(c *web.RequestContext) error {
	return saveAndRedirect(c, openedMessage, func(tx *models.Tx) (models.Assessment, error) {
		return assessment.OpenAdaptive(tx, models.Assessment{ClassID: c.Class.ID}, c.SchoolNow())
	})
}

// ScheduleAssessment creates the decimal study's pretest, posttest and delayed posttest on the posted dates.
func (h *Handler) ScheduleAssessment(c *web.RequestContext) error {
	return saveAndRedirect(c, scheduledMessage, func(tx *models.Tx) (models.Assessment, error) {
		return assessment.Schedule(tx, models.Assessment{ClassID: c.Class.ID}, readRoundDates(c), c.SchoolNow())
	})
}

// RescheduleAssessment changes the dates of the rounds that have not opened.
func (h *Handler) RescheduleAssessment(c *web.RequestContext) error {
	return saveAndRedirect(c, "The days are changed.", func(tx *models.Tx) (models.Assessment, error) {
		return assessment.Reschedule(tx, c.Actor, c.Class.ID, c.PathID("check"), readRoundDates(c), c.SchoolNow())
	})
}

// EndAssessment closes an assessment early.
func (h *Handler) EndAssessment(c *web.RequestContext) error {
	if err := c.WriteAndAudit("Ended a check for "+c.Class.Name, func(tx *models.Tx) error {
		return tx.EndAssessment(c.Class.ID, c.PathID("check"), c.SchoolNow().UTC())
	}); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/checks"), "The check has ended. Any answers are kept.")
}

func readRoundDates(c *web.RequestContext) (dates assessment.RoundDates) {
	for round, field := range assessment.RoundDateFields {
		dates[round] = c.FormText(field)
	}
	return dates
}

// saveAndRedirect commits save with an audit entry, and redirects to the saved assessment's page with flashMessage.
func saveAndRedirect(c *web.RequestContext, flashMessage string, save func(*models.Tx) (models.Assessment, error)) error {
	var saved models.Assessment
	if err := c.WriteAndAudit("Set a check for "+c.Class.Name, func(tx *models.Tx) (err error) {
		saved, err = save(tx)
		return err
	}); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.AssessmentPath(saved, ""), "%s", flashMessage)
}

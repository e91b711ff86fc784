package assessment

import (
	"errors"
	"net/url"
	"strconv"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/assessment"
	"foothold/models"
	assessmentview "foothold/views/assessment"
)

// ShowPlan previews the assessment that the query string describes, or only offers the skills if it is empty.
func (h *Handler) ShowPlan(c *web.RequestContext) error {
	plan, err := h.Assessments.LoadPlan(c.Context(), c.Actor, c.Class, parsePlanInput(c, c.QueryParams()))
	isBlank := len(c.QueryParams()) == 0 && errors.Is(err, apperror.ErrInvalid)
	if err != nil && !isBlank && !c.RecordQueryError(err) {
		return err
	}
	return c.Render(assessmentview.PlanPage(c.Class, plan, c.SchoolNow()))
}

// ShowRejectedPlan is ShowPlan for the form that CreateAssessment has rejected.
func (h *Handler) ShowRejectedPlan(c *web.RequestContext) error {
	plan, err := h.Assessments.LoadPlan(c.Context(), c.Actor, c.Class, parsePlanInput(c, c.Request().PostForm))
	if err != nil && !errors.Is(err, apperror.ErrInvalid) {
		return err
	}
	return c.Render(assessmentview.PlanPage(c.Class, plan, c.SchoolNow()))
}

// CreateAssessment stores the assessment that ShowPlan previewed.
func (h *Handler) CreateAssessment(c *web.RequestContext) error {
	plan, err := h.Assessments.LoadPlan(c.Context(), c.Actor, c.Class, parsePlanInput(c, c.Request().PostForm))
	if err != nil {
		return err
	}
	message := scheduledMessage
	if plan.IsAdaptive {
		message = openedMessage
	}
	return saveAndRedirect(c, message, func(tx *models.Tx) (models.Assessment, error) {
		return assessment.Create(tx, c.Class.ID, plan, c.FormText("title"), readRoundDates(c), c.SchoolNow())
	})
}

// parsePlanInput reads values, which are a query string or a posted form. A missing seed is replaced with a new one.
func parsePlanInput(c *web.RequestContext, values url.Values) assessment.PlanInput {
	input := assessment.PlanInput{
		Topic: item.Topic(values.Get("topic")), IsAdaptive: values.Get("kind") == assessmentview.AdaptiveKind,
		QuestionCount: int(web.ParseID(values.Get("length"))), Seed: c.NewSeed(),
	}
	for _, id := range values["skills"] {
		input.SkillIDs = append(input.SkillIDs, item.SkillID(id))
	}
	if seed, err := strconv.ParseUint(values.Get("seed"), 10, 64); err == nil {
		input.Seed = seed
	}
	return input
}

package teaching

import (
	"strings"

	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/mastery/progress"
	teachingview "foothold/views/teaching"
)

// ShowWorksheetForm renders the form that posts to CreateWorksheet.
func (h *Handler) ShowWorksheetForm(c *web.RequestContext) error {
	options, err := h.Progress.LoadAssignmentOptions(c.Context(), c.Actor, c.Class.ID)
	if err != nil {
		return err
	}
	return c.Render(teachingview.WorksheetFormPage(c.Class, options))
}

// CreateWorksheet redirects to a URL that holds the whole plan, so that the worksheet does not change with the pupils'
// statuses.
func (h *Handler) CreateWorksheet(c *web.RequestContext) error {
	plan, err := h.Progress.PlanWorksheet(c.Context(), c.Actor, c.Class, progress.WorksheetInput{
		AssigneeKey: c.FormText("for"), PupilIDs: c.FormIDs("pupils"), SkillIDs: c.FormSkillIDs(),
		Misconception: item.MisconceptionID(c.FormText("misconception")), Seed: c.NewSeed(),
	})
	if err != nil {
		return err
	}
	return c.Redirect(teachingview.BuildWorksheetPath(c.Class, plan))
}

// ShowWorksheet renders the worksheet whose plan is in the query string.
func (h *Handler) ShowWorksheet(c *web.RequestContext) error {
	worksheet, err := h.Progress.GenerateWorksheet(c.Context(), c.Actor, c.Class, readWorksheetPlan(c))
	if err != nil {
		return err
	}
	return c.Render(teachingview.WorksheetPage(c.Class, worksheet))
}

// readWorksheetPlan is the inverse of teachingview.BuildWorksheetPath.
func readWorksheetPlan(c *web.RequestContext) progress.WorksheetPlan {
	plan := progress.WorksheetPlan{
		AssigneeKey: c.QueryParam("for"), Misconception: item.MisconceptionID(c.QueryParam("misconception")),
		QuestionCount: int(web.ParseID(c.QueryParam("questions"))), Seed: uint64(web.ParseID(c.QueryParam("seed"))),
	}
	for _, part := range c.QueryParams()["skill"] {
		level, id, _ := strings.Cut(part, ".")
		plan.Parts = append(plan.Parts, progress.WorksheetPart{SkillID: item.SkillID(id), Level: web.ParseLevel(level)})
	}
	return plan
}

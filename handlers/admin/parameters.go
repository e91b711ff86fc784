package admin

import (
	"foothold/handlers/web"
	"foothold/internal/answer"
	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	adminview "foothold/views/admin"
)

// ListParameters renders the BKT parameters of every skill.
func (h *Handler) ListParameters(c *web.RequestContext) error {
	domain, err := h.Engine.GetDomainModel(c.Context())
	if err != nil {
		return err
	}
	return c.Render(adminview.ParameterListPage(domain))
}

// ShowParametersForm renders the form for the BKT parameters of :skill.
func (h *Handler) ShowParametersForm(c *web.RequestContext) error {
	domain, err := h.Engine.GetDomainModel(c.Context())
	if err != nil {
		return err
	}
	skill := domain.SkillGraph.Skill(item.SkillID(c.Param("skill")))
	if skill == nil {
		return apperror.ErrNotFound
	}
	return c.Render(adminview.ParametersFormPage(skill, domain.BKT.GetParams(string(skill.ID))))
}

// SaveParameters overrides the BKT parameters of :skill.
func (h *Handler) SaveParameters(c *web.RequestContext) error {
	params := bkt.Params{LessonLearn: bkt.DefaultLessonLearn}
	for _, field := range adminview.BindParameterFields(&params) {
		if field.IsOptional && c.FormText(field.Name) == "" {
			continue
		}
		value, err := answer.Parse(c.FormText(field.Name))
		if err != nil || value.Rat() == nil {
			return apperror.Invalid(field.Name, "%s must be a number such as 0.2.", field.Label)
		}
		*field.Probability, _ = value.Rat().Float64()
	}
	if err := h.Training.SetSkillParams(c.Context(), c.Actor, item.SkillID(c.Param("skill")), params); err != nil {
		return err
	}
	return c.RedirectWithFlash("/admin/model", "Saved. %s", adminview.StatusChangeNotice)
}

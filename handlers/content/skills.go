package content

import (
	"strconv"
	"strings"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/content"
	"foothold/models"
	contentview "foothold/views/content"
	"foothold/views/ui"
)

// ListSkills renders the library of custom and built-in skills.
func (h *Handler) ListSkills(c *web.RequestContext) error {
	library, err := content.LoadLibrary(c.Read())
	if err != nil {
		return err
	}
	return c.Render(contentview.SkillListPage(library))
}

// ShowSkill renders a built-in skill with sample questions, or a custom skill with its questions.
func (h *Handler) ShowSkill(c *web.RequestContext) error {
	library, err := content.LoadLibrary(c.Read())
	if err != nil {
		return err
	}
	skill := library.SkillGraph.Skill(readSkillID(c))
	if skill == nil {
		return apperror.ErrNotFound
	}
	if custom, err := library.FindSkill(skill.ID); err == nil {
		keys, err := h.Training.ListSuspectKeysBySkill(c.Context(), skill.ID)
		if err != nil {
			return err
		}
		return c.Render(contentview.CustomSkillPage(library, skill, custom, keys))
	}
	return c.Render(contentview.BuiltinSkillPage(library, skill))
}

// ShowSkillForm renders the form that creates or edits a custom skill.
func (h *Handler) ShowSkillForm(c *web.RequestContext) error {
	library, skill, err := content.LoadEditableSkill(c.Read(), c.Actor, readSkillID(c))
	if err != nil {
		return err
	}
	return c.Render(contentview.SkillFormPage(library, skill))
}

// SaveSkill creates or updates a custom skill.
func (h *Handler) SaveSkill(c *web.RequestContext) error {
	skillID, err := content.SaveSkill(c.Context(), h.Engine, c.Actor, readSkillID(c), readSkillForm(c))
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.LibraryPath(skillID, ""), "Skill saved.")
}

// RetireSkill retires or restores a custom skill.
func (h *Handler) RetireSkill(c *web.RequestContext) error {
	action := readRetirementAction(c)
	if err := content.SetSkillRetirement(c.Context(), h.Engine, c.Actor, readSkillID(c), action); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.LibraryPath(readSkillID(c), ""), "%s the skill.", action)
}

// readSkillID returns the :skill path parameter, which is empty on the routes for a new skill.
func readSkillID(c *web.RequestContext) item.SkillID { return item.SkillID(c.Param("skill")) }

func readSkillForm(c *web.RequestContext) models.CustomSkill {
	skill := models.CustomSkill{
		Name: c.FormText("name"), Description: c.FormMultilineText("about"), HomeActivity: c.FormMultilineText("home"),
		Topic: item.Topic(c.FormText("topic")), Codes: strings.Fields(strings.NewReplacer(",", " ", ";", " ").Replace(c.FormText("codes"))),
	}
	skill.Year, _ = strconv.Atoi(c.FormText("year")) // 0 fails validation
	for _, id := range c.FormList("needs") {
		skill.Prerequisites = append(skill.Prerequisites, item.SkillID(id))
	}
	return skill
}

func readRetirementAction(c *web.RequestContext) content.RetirementAction {
	if c.FormText("restore") != "" {
		return content.Restore
	}
	return content.Retire
}

// readSavedID returns the path parameter name, or "" if it is ui.UnsavedID.
func readSavedID(c *web.RequestContext, name string) string {
	if id := c.Param(name); id != ui.UnsavedID {
		return id
	}
	return ""
}

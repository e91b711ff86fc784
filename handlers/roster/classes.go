package roster

import (
	"cmp"
	"strconv"

	"foothold/handlers/web"
	"foothold/internal/roster"
	"foothold/models"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

// ListClasses renders a teacher's home page. A family with one class is redirected to its children.
func (h *Handler) ListClasses(c *web.RequestContext) error {
	classes, err := c.Read().ListClassSummaries(c.Actor)
	if err != nil {
		return err
	}
	if c.School.IsFamily() && len(classes) == 1 {
		return c.Redirect(ui.ClassPath(classes[0].ID, "/pupils"))
	}
	attentionByClass, err := h.Progress.LoadAttentionByClass(c.Context(), c.Actor, classes)
	if err != nil {
		return err
	}
	return c.Render(rosterview.ClassListPage(classes, attentionByClass))
}

// CreateClass creates a class that the actor teaches.
func (h *Handler) CreateClass(c *web.RequestContext) error {
	class := models.Class{Name: c.FormText("name"), Year: readYear(c)}
	if err := c.Write(func(tx *models.Tx) error { return roster.CreateClass(tx, c.Actor, &class, c.Actor.UserID) }); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(class.ID, ""), "%s is ready. Now add its pupils.", class.Name)
}

// readYear returns the posted year level: 0 if it is empty, and -1, which fails validation, if it is not an integer.
func readYear(c *web.RequestContext) int {
	year, err := strconv.Atoi(cmp.Or(c.FormText("year"), "0"))
	if err != nil {
		return -1
	}
	return year
}

// ShowClassSettings is ListPupils with the class's name, year and teachers expanded.
func (h *Handler) ShowClassSettings(c *web.RequestContext) error {
	return h.renderPupilList(c, rosterview.SettingsSection)
}

// UpdateClass saves a class's name and year, and archives or reopens it.
func (h *Handler) UpdateClass(c *web.RequestContext) error {
	class := c.Class
	class.Name, class.Year, class.Archived = c.FormText("name"), readYear(c), c.FormText("archived") != ""
	if err := c.Write(func(tx *models.Tx) error { return roster.UpdateClass(tx, c.Actor, c.Class, class) }); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(class.ID, "/settings"), "Saved.")
}

// AddClassTeacher adds a co-teacher to a class.
func (h *Handler) AddClassTeacher(c *web.RequestContext) error {
	teacher, err := c.WriteReturning(func(tx *models.Tx) (models.User, error) {
		return roster.AddTeacher(tx, c.Actor, c.Class, c.FormID("teacher"))
	})
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/settings"), "%s now teaches %s.", teacher.Name, c.Class.Name)
}

// RemoveClassTeacher removes a teacher, who may be the actor, from a class.
func (h *Handler) RemoveClassTeacher(c *web.RequestContext) error {
	teacher, err := c.WriteReturning(func(tx *models.Tx) (models.User, error) {
		return roster.RemoveTeacher(tx, c.Actor, c.Class, c.PathID("user"))
	})
	if err != nil {
		return err
	}
	if teacher.ID == c.Actor.UserID {
		return c.RedirectWithFlash("/teacher", "You no longer teach %s.", c.Class.Name)
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/settings"), "%s no longer teaches %s.", teacher.Name, c.Class.Name)
}

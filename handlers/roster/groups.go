package roster

import (
	"foothold/handlers/web"
	"foothold/internal/roster"
	"foothold/models"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

// ListGroups is ListPupils with the form that creates a group expanded.
func (h *Handler) ListGroups(c *web.RequestContext) error {
	return h.renderPupilList(c, rosterview.GroupsSection)
}

// ShowGroup renders the form that edits a group.
func (h *Handler) ShowGroup(c *web.RequestContext) error {
	group, pupils, err := roster.LoadGroup(c.Read(), c.Actor, c.Class.ID, c.PathID("group"))
	if err != nil {
		return err
	}
	return c.Render(rosterview.GroupPage(c.Class, group, pupils))
}

// CreateGroup adds a group to a class.
func (h *Handler) CreateGroup(c *web.RequestContext) error {
	return writeGroup(c, "Created", "Group added.", func(tx *models.Tx) error { return tx.SaveGroup(new(readGroupForm(c))) })
}

// UpdateGroup saves a group's name and members.
func (h *Handler) UpdateGroup(c *web.RequestContext) error {
	return writeGroup(c, "Changed", "Group saved.", func(tx *models.Tx) error { return roster.UpdateGroup(tx, c.Actor, readGroupForm(c)) })
}

// DeleteGroup deletes a group and its assignments.
func (h *Handler) DeleteGroup(c *web.RequestContext) error {
	return writeGroup(c, "Deleted", "Group deleted. Its pupils are still in the class.", func(tx *models.Tx) error {
		return roster.DeleteGroup(tx, c.Actor, c.Class.ID, c.PathID("group"))
	})
}

// readGroupForm returns the posted group. Its ID is 0 on a route that has no :group.
func readGroupForm(c *web.RequestContext) models.Group {
	return models.Group{ID: c.PathID("group"), ClassID: c.Class.ID, Name: c.FormText("name"), PupilIDs: c.FormIDs("pupils")}
}

// writeGroup commits change and redirects to the class's groups. The audit entry omits the group's name, which may be a
// pupil's.
func writeGroup(c *web.RequestContext, auditVerb, flash string, change func(*models.Tx) error) error {
	if err := c.WriteAndAudit(auditVerb+" a group in "+c.Class.Name, change); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/groups"), "%s", flash)
}

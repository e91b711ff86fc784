package admin

import (
	"foothold/handlers/web"
	"foothold/models"
	adminview "foothold/views/admin"
	"foothold/views/ui"
)

// ListUsers renders the staff, and the parents who match the query parameter find.
func (h *Handler) ListUsers(c *web.RequestContext) error {
	staff, err := c.Read().ListUsers(models.RoleAdmin, models.RoleTeacher)
	if err != nil {
		return err
	}
	parents, err := c.Read().SearchParents(c.QueryParam("find"), adminview.MaxListedParents+1)
	if err != nil {
		return err
	}
	return c.Render(adminview.UserListPage(staff, parents, c.QueryParam("find")))
}

func readUserForm(c *web.RequestContext) models.User {
	user := models.User{ID: c.PathID("user"), Name: c.FormText("name"), Email: c.FormText("email")}
	user.SetRoleName(c.FormText("role"))
	return user
}

// InviteUser creates an account, and renders its invitation link.
func (h *Handler) InviteUser(c *web.RequestContext) error {
	user := readUserForm(c)
	token, err := c.WriteReturning(func(tx *models.Tx) (string, error) { return tx.InviteUser(c.Actor, &user) })
	if err != nil {
		return err
	}
	return c.Render(adminview.PasswordLinkPage(user, c.GetLinkAddress(), token))
}

// ShowUser renders the account of :user.
func (h *Handler) ShowUser(c *web.RequestContext) error {
	details, err := c.Read().LoadUserDetails(c.PathID("user"))
	if err != nil {
		return err
	}
	return c.Render(adminview.UserPage(details))
}

// UpdateUser saves the name, email and role of :user.
func (h *Handler) UpdateUser(c *web.RequestContext) error {
	user := readUserForm(c)
	if err := c.Write(func(tx *models.Tx) error { return tx.UpdateUserAndAudit(c.Actor, user) }); err != nil {
		return err
	}
	if user.ID == c.Actor.UserID && user.Role != models.RoleAdmin {
		return c.RedirectWithFlash("/", "You are no longer an admin.")
	}
	return c.RedirectWithFlash(ui.UserPath(user.ID, ""), "Saved.")
}

// CreatePasswordLink renders a new link that sets the password of :user.
func (h *Handler) CreatePasswordLink(c *web.RequestContext) error {
	user, err := c.Read().GetUser(c.PathID("user"))
	if err != nil {
		return err
	}
	var token string
	err = c.WriteAndAudit("Made a password link for "+user.Name, func(tx *models.Tx) (err error) {
		token, err = tx.IssuePasswordToken(user)
		return err
	})
	if err != nil {
		return err
	}
	return c.Render(adminview.PasswordLinkPage(user, c.GetLinkAddress(), token))
}

// RemoveUser deletes the account of :user.
func (h *Handler) RemoveUser(c *web.RequestContext) error {
	user, err := c.Read().GetUser(c.PathID("user"))
	if err != nil {
		return err
	}
	if err := c.WriteAndAudit("Removed the account of "+user.Name, func(tx *models.Tx) error { return tx.DeleteUser(user.ID) }); err != nil {
		return err
	}
	return c.RedirectWithFlash("/admin", "%s’s account is removed.", user.Name)
}

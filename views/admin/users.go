package admin

import (
	"context"

	"foothold/models"
	"foothold/views/ui"
)

// MaxListedParents is the maximum number of parents on UserListPage.
const MaxListedParents = 50

// listRoleOptions returns the default role for an invitation first, and RoleParent last.
func listRoleOptions(ctx context.Context) []ui.Option {
	teacher := ui.Option{Value: string(models.RoleTeacher), Label: "Teacher", Hint: "Sees and manages their own classes."}
	admin := ui.Option{Value: string(models.RoleAdmin), Label: "Admin", Hint: "Sees every class, and manages people and settings."}
	parent := ui.Option{Value: string(models.RoleParent), Label: "Parent", Hint: "Sees only their own children."}
	if ui.GetLayoutData(ctx).School.IsFamily() {
		admin.Hint, teacher.Label, teacher.Hint = "Can do all that you can.", "Tutor", "Once they join, add them under Children, in “Adults who set work”."
		return []ui.Option{admin, teacher, parent}
	}
	leader := ui.Option{Value: models.LeaderRoleName, Label: "Leader", Hint: "A teacher who sees and manages every class, such as a head of maths. No admin pages."}
	return []ui.Option{teacher, leader, admin, parent}
}

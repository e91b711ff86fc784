package planner

import (
	"foothold/handlers/web"
	"foothold/mastery"
	"foothold/mastery/planner"
	"foothold/models"
	plannerview "foothold/views/planner"
)

func readAssignmentInput(c *web.RequestContext) mastery.AssignmentInput {
	return mastery.AssignmentInput{
		AssigneeKey: c.FormText("for"), SkillIDs: c.FormSkillIDs(), ReleaseOn: c.FormText("release"), DueOn: c.FormText("due"),
		IsReplacement: c.FormText("instead") != "",
	}
}

// renderDraft renders the form of draft, unless err is set.
func renderDraft(c *web.RequestContext, draft planner.Draft, err error) error {
	if err != nil {
		return err
	}
	return c.Render(plannerview.WorkPage(draft))
}

// ShowNewWork renders the form that adds work to the week in the query parameter "week", or else to the next week.
func (h *Handler) ShowNewWork(c *web.RequestContext) error {
	scope := buildScope(c)
	position, err := parseWeek(scope, c.QueryParam("week"))
	if err != nil {
		position.Term, position.Week = scope.Calendar.GetNextWeek(scope.Now)
	}
	draft, err := h.Planner.DraftWeek(c.Context(), scope, position, int(web.ParseID(c.QueryParam("year"))))
	return renderDraft(c, draft, err)
}

// ShowNextWork renders next week's work, as the sequence suggests it or as it is already planned.
func (h *Handler) ShowNextWork(c *web.RequestContext) error {
	draft, err := h.Planner.DraftNextWeek(c.Context(), buildScope(c))
	return renderDraft(c, draft, err)
}

// ShowWork renders the form that edits an assignment.
func (h *Handler) ShowWork(c *web.RequestContext) error {
	draft, err := h.Planner.LoadDraft(c.Context(), buildScope(c), c.PathID("assignment"))
	return renderDraft(c, draft, err)
}

// CreateAssignment assigns skills to the class, a group or a pupil.
func (h *Handler) CreateAssignment(c *web.RequestContext) error {
	scope := buildScope(c)
	created, err := h.Engine.CreateAssignment(c.Context(), c.Actor, c.Class, readAssignmentInput(c), scope.Now)
	if err != nil {
		return err
	}
	return redirectToWork(c, scope, created)
}

// UpdateAssignment replaces an assignment's skills, assignee and days.
func (h *Handler) UpdateAssignment(c *web.RequestContext) error {
	scope := buildScope(c)
	updated, err := h.Planner.UpdateAssignment(c.Context(), scope, c.PathID("assignment"), readAssignmentInput(c))
	if err != nil {
		return err
	}
	return redirectToWork(c, scope, updated)
}

func redirectToWork(c *web.RequestContext, scope planner.Scope, assignment models.Assignment) error {
	message := "The work is set. It comes first in their practice from now on."
	if !assignment.IsReleased(scope.Now) {
		message = "The work is set. It opens on " + assignment.ReleaseDate().Format("Monday 2 January") + "."
	}
	return redirectToPlan(c, scope, scope.SelectDisplayTerm(assignment), message)
}

// MoveAssignment moves an assignment to another week.
func (h *Handler) MoveAssignment(c *web.RequestContext) error {
	scope := buildScope(c)
	target, err := parseWeek(scope, c.FormText("week"))
	if err != nil {
		return err
	}
	if err := h.Planner.MoveAssignment(c.Context(), scope, c.PathID("assignment"), target.Week); err != nil {
		return err
	}
	return redirectToPlan(c, scope, target.Term, "The work is moved.")
}

// RescheduleAssignment changes an assignment's days.
func (h *Handler) RescheduleAssignment(c *web.RequestContext) error {
	return changeAssignment(c, "Changed the due day of work in ", "The days are changed.", func(tx *models.Tx, id int64) error {
		return tx.RescheduleAssignment(c.Class.ID, id, c.FormText("release"), c.FormText("due"), c.SchoolNow())
	})
}

// RemoveAssignment takes an assignment out of the plan and out of practice.
func (h *Handler) RemoveAssignment(c *web.RequestContext) error {
	return changeAssignment(c, "Removed work from ", "The work is removed. Any answers are kept.", func(tx *models.Tx, id int64) error {
		return tx.RemoveAssignment(c.Class.ID, id)
	})
}

// RestoreAssignment undoes RemoveAssignment.
func (h *Handler) RestoreAssignment(c *web.RequestContext) error {
	return changeAssignment(c, "Restored work to ", "The work is back.", func(tx *models.Tx, id int64) error {
		return tx.RestoreAssignment(c.Class.ID, id, c.SchoolNow())
	})
}

// changeAssignment commits change to the assignment in the path, with an audit entry of auditPrefix and the class's name.
// It then redirects to the assignment's term with message.
func changeAssignment(c *web.RequestContext, auditPrefix, message string, change func(tx *models.Tx, id int64) error) error {
	var changed models.Assignment
	if err := c.WriteAndAudit(auditPrefix+c.Class.Name, func(tx *models.Tx) (err error) {
		if err := change(tx, c.PathID("assignment")); err != nil {
			return err
		}
		changed, err = tx.GetClassAssignment(c.Class.ID, c.PathID("assignment"))
		return err
	}); err != nil {
		return err
	}
	scope := buildScope(c)
	return redirectToPlan(c, scope, scope.SelectDisplayTerm(changed), message)
}

package teaching

import (
	"cmp"
	"context"
	"time"

	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/ui"
)

// maxListedAssignmentCount is how many open assignments TodayPage lists.
const maxListedAssignmentCount = 4

// formatAssignmentTerms returns the assignee and the due day of work.
func formatAssignmentTerms(ctx context.Context, work progress.AssignmentSummary, now time.Time) string {
	assignee, dueDate := cmp.Or(work.AssigneeName, ui.Reword(ctx, "The whole class")), work.Assignment.DueDate()
	if daysLeft := work.Assignment.CountDaysUntilDue(now); daysLeft >= 0 {
		return assignee + " · due " + ui.FormatDueDay(dueDate, daysLeft)
	}
	return assignee + " · was due " + dueDate.Format("2 Jan")
}

func formatGroupElementID(group progress.SuggestedGroup) string {
	if group.Skill != nil {
		return "skill-" + string(group.Skill.ID)
	}
	return "misconception-" + string(group.Misconception.ID)
}

// buildGroupPlanPath returns the path of the material for teaching group: a reteach plan, a lesson or a skill's page.
func buildGroupPlanPath(class models.Class, group progress.SuggestedGroup) string {
	switch {
	case group.Skill == nil:
		return ui.ReteachPlanPath(class.ID, group.Misconception.ID)
	case group.Skill.HasLesson():
		return ui.LessonPath(group.Skill.ID)
	default:
		return ui.LibraryPath(group.Skill.ID, "")
	}
}

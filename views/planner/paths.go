// Package planner renders a class's Plan tab.
package planner

import (
	"fmt"
	"net/url"

	"foothold/internal/calendar"
	"foothold/mastery/planner"
	"foothold/models"
	"foothold/views/ui"
)

// BuildPlanPath returns the path of the plan of term.
func BuildPlanPath(scope planner.Scope, term calendar.Term) string {
	if term == scope.Calendar.GetUpcomingTerm(scope.Now) && !scope.Class.Archived {
		return ui.ClassPath(scope.Class.ID, "/work")
	}
	return buildTermPath(scope.Class, "", term)
}

// buildTermPath returns the path of page, below the Plan tab, for term.
func buildTermPath(class models.Class, page string, term calendar.Term) string {
	return ui.ClassPath(class.ID, "/work"+page+"?term="+term.ID())
}

func buildNewWorkPath(class models.Class, week calendar.Week) string {
	return ui.ClassPath(class.ID, "/work/new?week="+ui.FormatDateInput(week.Monday))
}

func buildSequencePath(class models.Class, input planner.SequenceInput, yearLevel int) string {
	path := fmt.Sprint(buildTermPath(class, "/sequence", input.Term), "&year=", yearLevel)
	if input.AssigneeKey != models.ClassAssigneeKey {
		path += "&for=" + url.QueryEscape(input.AssigneeKey)
	}
	return path
}

// buildWorkAction returns the action of the form of draft. Its query lets a rejected form be rendered for the same week.
func buildWorkAction(draft planner.Draft) string {
	if draft.Assignment.ID != 0 {
		return ui.AssignmentPath(draft.Assignment, "/edit")
	}
	return fmt.Sprintf("%s?week=%s&year=%d", ui.ClassPath(draft.Class.ID, "/work"), ui.FormatDateInput(draft.Week.Monday), draft.YearLevel)
}

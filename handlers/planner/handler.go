// Package planner handles a class's Plan tab: its work by term and week.
package planner

import (
	"time"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/mastery"
	"foothold/mastery/planner"
	"foothold/mastery/progress"
	plannerview "foothold/views/planner"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Planner  *planner.Service
	Progress *progress.Service
	Engine   *mastery.Engine
}

func buildScope(c *web.RequestContext) planner.Scope {
	return planner.Scope{Teacher: c.Actor, Class: c.Class, Calendar: c.School.Calendar(), Now: c.SchoolNow()}
}

// readTerm returns the term in the query parameter "term" or, without one, the default term. It returns ErrNotFound for
// an unknown term.
func (h *Handler) readTerm(c *web.RequestContext, scope planner.Scope) (calendar.Term, error) {
	id := c.QueryParam("term")
	if id == "" {
		return h.Planner.GetDefaultTerm(c.Context(), scope)
	}
	term, isFound := scope.Calendar.ParseTerm(id)
	if !isFound {
		return term, apperror.ErrNotFound
	}
	return term, nil
}

// parseWeek returns the position of the week that contains day, which is as time.DateOnly.
func parseWeek(scope planner.Scope, day string) (planner.Position, error) {
	parsed, err := time.Parse(time.DateOnly, day)
	if err != nil || parsed.Year() < calendar.MinYear || parsed.Year() > calendar.MaxYear {
		return planner.Position{}, apperror.Invalid("week", "Choose a week from the list.")
	}
	return scope.LocateDay(parsed), nil
}

func redirectToPlan(c *web.RequestContext, scope planner.Scope, term calendar.Term, message string) error {
	return c.RedirectWithMessage(plannerview.BuildPlanPath(scope, term), message)
}

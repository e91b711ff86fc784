package web

import (
	"slices"

	"foothold/models"
)

// IsDemo reports whether the demo command is serving a demo school. Both are required, because real pupils may have
// been added to a demo school that is now run by the serve command.
func (c *RequestContext) IsDemo() bool { return c.server.config.Demo && c.School.IsDemo }

// countFlags counts flagged messages for the notice on staff pages. It ignores errors, so that the page still renders.
func (c *RequestContext) countFlags() (counts models.FlagCounts) {
	if c.Actor.IsStaff() {
		counts, _ = c.Read().CountFlaggedChat(c.Actor)
	}
	return counts
}

// getLeaverNotice returns the notice for an admin's home pages: it can stand for weeks, so other pages omit it. It
// ignores errors, so that the page still renders.
func (c *RequestContext) getLeaverNotice() (notice models.LeaverNotice) {
	if c.Actor.Role == models.RoleAdmin && slices.Contains([]string{"/teacher", "/parent", "/admin"}, c.Request().URL.Path) {
		notice, _ = c.Read().GetLeaverNotice()
	}
	return notice
}

// CountStalePupils counts the actor's pupils who await a replay, for the notice on adults' pages. It ignores errors, so
// that the page still renders.
func (c *RequestContext) CountStalePupils() int {
	if !c.Actor.IsAdult() {
		return 0
	}
	stalePupilCount, _ := c.server.features.CountStalePupils(c.Context(), c.Actor)
	return stalePupilCount
}

package roster

import (
	"foothold/handlers/web"
	"foothold/internal/english"
	"foothold/internal/roster"
	"foothold/models"
	rosterview "foothold/views/roster"
)

// ShowRolloverForm renders the form that starts a new school year.
func (h *Handler) ShowRolloverForm(c *web.RequestContext) error {
	classes, staff, err := roster.LoadRolloverOptions(c.Read(), c.Actor)
	if err != nil {
		return err
	}
	return c.Render(rosterview.RolloverPage(classes, staff))
}

// ApplyRollover applies the posted rollover action to each of the actor's classes.
func (h *Handler) ApplyRollover(c *web.RequestContext) error {
	counts, err := c.WriteReturning(func(tx *models.Tx) (roster.RolloverCounts, error) {
		return roster.RollOver(tx, c.Actor, func(classID int64) roster.RolloverChoice { return readRolloverChoice(c, classID) })
	})
	if err != nil {
		return err
	}
	return c.RedirectWithFlash("/teacher/new-year", "%s moved up, and %d left the school.", english.FormatCount(counts.Promoted, "class|classes"), counts.Finished)
}

func readRolloverChoice(c *web.RequestContext, classID int64) roster.RolloverChoice {
	return roster.RolloverChoice{
		Action:    roster.RolloverAction(c.FormText(roster.FormatRolloverField("do", classID))),
		Name:      c.FormText(roster.FormatRolloverField("name", classID)),
		TeacherID: c.FormID(roster.FormatRolloverField("teacher", classID)),
	}
}

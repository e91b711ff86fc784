package roster

import (
	"io"

	"foothold/handlers/web"
	"foothold/internal/english"
	"foothold/internal/roster"
	"foothold/internal/spreadsheet"
	"foothold/models"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

// ShowMembership renders the forms that move, archive and restore a class's pupils.
func (h *Handler) ShowMembership(c *web.RequestContext) error {
	membership, err := roster.LoadMembership(c.Read(), c.Actor, c.Class)
	if err != nil {
		return err
	}
	return c.Render(rosterview.MembershipPage(membership))
}

// UpdateMembership archives the selected pupils, or moves them to another class.
func (h *Handler) UpdateMembership(c *web.RequestContext) error {
	pupilIDs := c.FormIDs("pupils")
	if c.FormText("do") == "archive" {
		if err := c.Write(func(tx *models.Tx) error { return roster.ArchivePupils(tx, c.Actor, c.Class.ID, pupilIDs) }); err != nil {
			return err
		}
		return redirectToMembership(c, len(pupilIDs), "archived. Their history is kept.")
	}
	target, err := c.WriteReturning(func(tx *models.Tx) (models.Class, error) {
		return roster.MovePupils(tx, c.Actor, c.Class.ID, pupilIDs, c.FormID("to"))
	})
	if err != nil {
		return err
	}
	return redirectToMembership(c, len(pupilIDs), "moved to "+target.Name+", with their history. They now sign in with that class’s code, or their card.")
}

// RestorePupils restores the selected archived pupils.
func (h *Handler) RestorePupils(c *web.RequestContext) error {
	pupilIDs := c.FormIDs("pupils")
	if err := c.Write(func(tx *models.Tx) error { return roster.RestorePupils(tx, c.Actor, c.Class.ID, pupilIDs) }); err != nil {
		return err
	}
	return redirectToMembership(c, len(pupilIDs), "restored.")
}

// ExportRoster downloads a class's current pupils as a spreadsheet.
func (h *Handler) ExportRoster(c *web.RequestContext) error {
	pupils, err := roster.ListForExport(c.Read(), c.Actor, c.Class)
	if err != nil {
		return err
	}
	return c.DownloadSpreadsheet(c.Class.Name+" roster", "Exported the roster of "+c.Class.Name, func(file io.Writer, format spreadsheet.Format) error {
		return roster.Write(file, format, pupils)
	})
}

func redirectToMembership(c *web.RequestContext, pupilCount int, outcome string) error {
	return c.RedirectWithFlash(ui.ClassPath(c.Class.ID, "/roster"), "%s %s", english.FormatCount(pupilCount, "pupil"), outcome)
}

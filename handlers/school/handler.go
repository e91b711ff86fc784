// Package school handles the pages that summarise all the classes that an actor may open.
package school

import (
	"io"

	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/schoolwide"
	schoolview "foothold/views/school"
)

// Handler has the services that the school's pages call.
type Handler struct{ Schoolwide *schoolwide.Service }

// ShowOverview renders the school page.
func (h *Handler) ShowOverview(c *web.RequestContext) error {
	overview, err := h.Schoolwide.LoadOverview(c.Context(), c.Actor, c.School)
	if err != nil {
		return err
	}
	return c.Render(schoolview.OverviewPage(overview))
}

// ListCellPupils renders the pupils of the cell that the query parameters year and strand select.
func (h *Handler) ListCellPupils(c *web.RequestContext) error {
	census, err := h.Schoolwide.LoadCensus(c.Context(), c.Actor, c.School)
	if err != nil {
		return err
	}
	cell, err := census.ParseLevelCell(c.QueryParam("year"), c.QueryParam("strand"))
	if err != nil {
		return err
	}
	page, err := census.LoadPupilPage(census.ListCellPupils(cell), readPageNumber(c))
	if err != nil {
		return err
	}
	return c.Render(schoolview.CellPage(cell, census.ListStrands(), page))
}

// ListFallingBehind renders a page of the pupils who are falling behind.
func (h *Handler) ListFallingBehind(c *web.RequestContext) error {
	census, err := h.Schoolwide.LoadCensus(c.Context(), c.Actor, c.School)
	if err != nil {
		return err
	}
	page, err := census.LoadPupilPage(census.ListFallingBehind(), readPageNumber(c))
	if err != nil {
		return err
	}
	return c.Render(schoolview.FallingBehindPage(page))
}

func readPageNumber(c *web.RequestContext) int { return int(web.ParseID(c.QueryParam("page"))) }

// ShowMisconception renders the classes and pupils that hold :misconception.
func (h *Handler) ShowMisconception(c *web.RequestContext) error {
	census, err := h.Schoolwide.LoadCensus(c.Context(), c.Actor, c.School)
	if err != nil {
		return err
	}
	detail, err := census.LoadMisconceptionDetail(item.MisconceptionID(c.Param("misconception")))
	if err != nil {
		return err
	}
	return c.Render(schoolview.MisconceptionPage(detail, census.Domain.SkillGraph))
}

// ExportTable downloads the spreadsheet that the query parameter table names.
func (h *Handler) ExportTable(c *web.RequestContext) error {
	export, err := schoolview.FindExport(c.QueryParam("table"))
	if err != nil {
		return err
	}
	census, err := h.Schoolwide.LoadCensus(c.Context(), c.Actor, c.School)
	if err != nil {
		return err
	}
	action := "Exported “" + export.Title + "” from the school page"
	return c.DownloadSpreadsheet(export.FormatFileName(census.Now), action, func(file io.Writer, format spreadsheet.Format) error {
		return export.Write(c.Context(), file, format, census)
	})
}

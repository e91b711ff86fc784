package roster

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/roster"
	"foothold/internal/spreadsheet"
	"foothold/models"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

// The server stores no upload. Between requests a roster is held in a hidden field of the teacher's form. Once it has
// been parsed, that field holds only its pupils and notes.

// ShowImportForm renders the form that uploads a roster.
func (h *Handler) ShowImportForm(c *web.RequestContext) error {
	classes, err := roster.ListOpenTaughtClasses(c.Read(), c.Actor)
	if err != nil {
		return err
	}
	return c.Render(rosterview.ImportFormPage(classes, roster.ImportOptions{ClassID: web.ParseID(c.QueryParam("class"))}))
}

// PreviewImport renders the plan for a roster, or the column mapping form if its columns are ambiguous.
func (h *Handler) PreviewImport(c *web.RequestContext) error {
	source, err := c.ReadImportSource()
	if err != nil {
		return err
	}
	mapping := readColumnMapping(c)
	parsed, err := parseRoster(c, source, mapping)
	switch headerErr, isHeaderErr := errors.AsType[*spreadsheet.HeaderError](err); {
	case isHeaderErr:
		return renderColumnMapping(c, source, headerErr.Preview, mapping, err)
	case parsed.Preview != nil && (err != nil && mapping != nil || c.FormText("choose_columns") != ""):
		return renderColumnMapping(c, source, *parsed.Preview, mapping, err)
	case err != nil:
		return apperror.Invalid("", "%s", web.FormatImportError(err))
	}
	return renderImportPreview(c, parsed)
}

// parseRoster reads source as an upload or, when a preview posts it back, as an encoded roster.
func parseRoster(c *web.RequestContext, source []byte, mapping *spreadsheet.Mapping) (roster.Roster, error) {
	if c.FormText("encoded") != "" {
		return roster.Decode(source)
	}
	return roster.Read(bytes.NewReader(source), mapping)
}

func renderColumnMapping(c *web.RequestContext, source []byte, preview spreadsheet.Preview, submittedMapping *spreadsheet.Mapping, cause error) error {
	page := rosterview.ColumnMappingData{Source: web.EncodeImportSource(source), Preview: preview, Options: readImportOptions(c)}
	if submittedMapping != nil {
		page.Preview.DetectedMapping = *submittedMapping
	}
	if cause != nil {
		page.ErrorMessage = web.FormatImportError(cause)
	}
	return c.Render(rosterview.ColumnMappingPage(page))
}

func renderImportPreview(c *web.RequestContext, parsed roster.Roster) error {
	encoded, err := roster.Encode(parsed)
	if err != nil {
		return err
	}
	preview, err := roster.LoadImportPreview(c.Read(), c.Actor, parsed, readImportOptions(c))
	if validationErr, isRejected := errors.AsType[*apperror.Error](err); isRejected && validationErr.Field != "" {
		// The preview keeps the roster, so that the teacher can choose a class without a second upload.
		c.SetValidationError(validationErr)
	} else if err != nil {
		return err
	}
	return c.Render(rosterview.ImportPreviewPage(preview, web.EncodeImportSource(encoded)))
}

// ApplyImport imports the roster that a preview has posted back.
func (h *Handler) ApplyImport(c *web.RequestContext) error {
	source, err := c.ReadImportSource()
	if err != nil {
		return err
	}
	parsed, err := parseRoster(c, source, nil)
	if err != nil {
		return apperror.Invalid("", "%s", web.FormatImportError(err))
	}
	plan, err := c.WriteReturning(func(tx *models.Tx) (roster.Plan, error) {
		return roster.Apply(tx, c.Actor, parsed.Pupils, readImportOptions(c))
	})
	if err != nil {
		return err
	}
	nextPath := "/teacher"
	if id := plan.FindSingleClassID(); id != 0 {
		nextPath = ui.ClassPath(id, "/roster")
	}
	return c.RedirectWithFlash(nextPath, "Roster imported: %s.", plan.CountOutcomes().FormatApplied())
}

// readColumnMapping returns nil unless the column mapping form was posted.
func readColumnMapping(c *web.RequestContext) *spreadsheet.Mapping {
	row, err := strconv.Atoi(c.FormText("header_row"))
	if err != nil {
		return nil
	}
	mapping := &spreadsheet.Mapping{HeaderRow: row}
	for column := range roster.ColumnCount {
		index, _ := strconv.Atoi(cmp.Or(c.FormText(rosterview.FormatColumnField(column)), strconv.Itoa(spreadsheet.AbsentColumn)))
		mapping.ColumnIndexes = append(mapping.ColumnIndexes, index)
	}
	return mapping
}

func readImportOptions(c *web.RequestContext) roster.ImportOptions {
	return roster.ImportOptions{
		ClassID: c.FormID("class"), OverridesRowClass: c.FormText("everyone") != "",
		MoveByName: c.FormText("move_by_name") != "", RenameByID: c.FormText("rename_by_id") != "",
	}
}

package content

import (
	"bytes"
	"cmp"
	"io"
	"strconv"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/questionbank"
	"foothold/internal/spreadsheet"
	contentview "foothold/views/content"
)

// ShowBankImportForm renders the form that uploads a question bank, for the skill in the query string if any.
func (h *Handler) ShowBankImportForm(c *web.RequestContext) error {
	customContent, err := c.Read().LoadCustomContent()
	if err != nil {
		return err
	}
	skill, _ := customContent.FindSkill(item.SkillID(c.QueryParam("skill"))) // an unknown skill leaves the form empty
	return c.Render(contentview.BankImportFormPage(questionbank.ImportOptions{SkillName: skill.Name, Year: skill.Year}))
}

// PreviewBankImport renders the plan for a question bank.
func (h *Handler) PreviewBankImport(c *web.RequestContext) error {
	source, bank, err := readBankForm(c)
	if err != nil {
		return err
	}
	customContent, err := c.Read().LoadCustomContent()
	if err != nil {
		return err
	}
	page := contentview.BankPreviewData{Source: web.EncodeImportSource(source), Notes: bank.Notes, Options: readImportOptions(c)}
	if page.Plan, err = questionbank.BuildPlan(customContent, c.Actor, bank, page.Options); err != nil {
		return err
	}
	return c.Render(contentview.BankPreviewPage(page))
}

// ApplyBankImport imports the question bank that a preview has posted back.
func (h *Handler) ApplyBankImport(c *web.RequestContext) error {
	_, bank, err := readBankForm(c)
	if err != nil {
		return err
	}
	plan, remarkedCount, err := questionbank.Import(c.Context(), h.Engine, c.Actor, bank, readImportOptions(c))
	if err != nil {
		return err
	}
	return c.RedirectWithFlash("/skills", "Questions imported: %s.%s", plan.CountOutcomes().FormatApplied(), formatRemarkedCount(remarkedCount))
}

// readBankForm returns the posted file and its parsed questions. It also validates the import options.
func readBankForm(c *web.RequestContext) ([]byte, questionbank.Bank, error) {
	source, err := c.ReadImportSource()
	if err != nil {
		return nil, questionbank.Bank{}, err
	}
	bank, err := questionbank.Read(bytes.NewReader(source))
	if err != nil {
		return nil, bank, apperror.Invalid("", "%s", web.FormatImportError(err))
	}
	return source, bank, readImportOptions(c).Validate()
}

func readImportOptions(c *web.RequestContext) questionbank.ImportOptions {
	year, _ := strconv.Atoi(c.FormText("year")) // 0 fails validation
	return questionbank.ImportOptions{SkillName: cmp.Or(c.FormMultilineText("skill"), questionbank.DefaultSkillName), Year: year}
}

// ExportBank downloads the school's custom questions as a spreadsheet.
func (h *Handler) ExportBank(c *web.RequestContext) error {
	customContent, err := c.Read().LoadCustomContent()
	if err != nil {
		return err
	}
	return c.DownloadSpreadsheet("Our questions", "Exported the school’s questions", func(file io.Writer, format spreadsheet.Format) error {
		return questionbank.Write(file, format, questionbank.ListForExport(customContent))
	})
}

package paper

import (
	"io"
	"strings"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/quizimport"
	"foothold/internal/spreadsheet"
	paperview "foothold/views/paper"
	"foothold/views/ui"
)

// ShowUploadForm renders the form that posts to UploadAnswers.
func (h *Handler) ShowUploadForm(c *web.RequestContext) error {
	quiz, err := h.loadQuiz(c)
	if err != nil {
		return err
	}
	return c.Render(paperview.UploadPage(c.Class, quiz))
}

// UploadAnswers previews a file of answers. Once the preview is confirmed, with a pupil for each row, it saves the drafts.
func (h *Handler) UploadAnswers(c *web.RequestContext) error {
	quiz, err := h.loadQuiz(c)
	if err != nil {
		return err
	}
	source, err := c.ReadImportSource()
	if err != nil {
		return err
	}
	plan, err := quizimport.PlanUpload(source, quiz, readChoices(c))
	if err != nil {
		return apperror.Invalid("", "%s", web.FormatImportError(err))
	}
	if c.FormText("confirmed") == "" || !plan.IsComplete() {
		return c.Render(paperview.PreviewPage(c.Class, buildQuizPath(c, "/upload"), plan, web.EncodeImportSource(source)))
	}
	if _, _, err := h.Paper.SaveAnswers(c.Context(), c.Actor, c.Class.ID, quiz.ID, plan.ListEdits()); err != nil {
		return err
	}
	return c.RedirectWithFlash(buildQuizPath(c, ""), "%s", savedMessage)
}

const savedMessage = "The answers are saved. Nothing counts until you record them."

// KeepQuiz stores a quiz that was diagnosed without being saved. It first asks for the pupil of any name that it cannot
// match.
func (h *Handler) KeepQuiz(c *web.RequestContext) error {
	source, err := c.ReadImportSource()
	if err != nil {
		return err
	}
	pupils, err := c.Read().ListClassPupils(c.Actor, c.Class.ID)
	if err != nil {
		return err
	}
	plan, questions, err := quizimport.PlanNewQuiz(source, pupils, readChoices(c))
	if err != nil {
		return apperror.Invalid("", "%s", web.FormatImportError(err))
	}
	if !plan.IsComplete() {
		return c.Render(paperview.PreviewPage(c.Class, ui.PaperQuizzesPath(c.Class, "/keep"), plan, web.EncodeImportSource(source)))
	}
	quiz, err := h.Paper.CreateSumsQuiz(c.Context(), c.Actor, c.Class.ID, "", questions, plan.ListEdits())
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.PaperQuizPath(quiz, ""), "%s", savedMessage)
}

// readChoices returns the pupils that were chosen on paperview.PreviewPage.
func readChoices(c *web.RequestContext) quizimport.Choices {
	choices := quizimport.Choices{}
	for name := range c.Request().PostForm {
		if index, isChoice := strings.CutPrefix(name, paperview.ChoiceFieldPrefix); isChoice {
			choices[int(web.ParseID(index))] = c.FormID(name)
		}
	}
	return choices
}

// ExportAnswers downloads the drafts, in the layout that UploadAnswers reads.
func (h *Handler) ExportAnswers(c *web.RequestContext) error {
	quiz, err := h.loadQuiz(c)
	if err != nil {
		return err
	}
	return c.DownloadSpreadsheet("paper-quiz-"+quiz.Code, "Downloaded the answers to paper quiz "+quiz.Code, func(file io.Writer, format spreadsheet.Format) error {
		return quizimport.WriteAnswers(file, format, quiz)
	})
}

package assessment

import (
	"foothold/handlers/web"
	"foothold/internal/answerlog"
	"foothold/internal/apperror"
	assessmentview "foothold/views/assessment"
)

// ShowQuizForm renders the form that posts to MarkQuiz.
func (h *Handler) ShowQuizForm(c *web.RequestContext) error {
	return c.Render(assessmentview.QuizFormPage(c.Class))
}

// MarkQuiz renders the results of a paper quiz. It stores nothing, because its names need not be pupils of the class.
func (h *Handler) MarkQuiz(c *web.RequestContext) error {
	source, err := c.ReadImportSource()
	if err != nil {
		return err
	}
	quiz, err := answerlog.ReadQuiz(source)
	if err != nil {
		return apperror.Invalid("", "The quiz could not be read: %v.", err)
	}
	results, err := h.Assessments.MarkQuiz(c.Context(), quiz.Pupils)
	if err != nil {
		return err
	}
	return c.Render(assessmentview.QuizResultsPage(c.Class, results, quiz.Notes, web.EncodeImportSource(source)))
}

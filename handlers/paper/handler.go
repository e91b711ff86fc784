// Package paper handles a class's stored paper quizzes: making, printing, entering, recording and voiding one.
package paper

import (
	"foothold/handlers/web"
	"foothold/mastery/paper"
	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/ui"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Paper    *paper.Service
	Progress *progress.Service
}

func (h *Handler) loadQuiz(c *web.RequestContext) (paper.Quiz, error) {
	return h.Paper.LoadQuiz(c.Context(), c.Actor, c.Class.ID, c.PathID("quiz"))
}

// buildQuizPath is ui.PaperQuizPath for the quiz of the request.
func buildQuizPath(c *web.RequestContext, page string) string {
	return ui.PaperQuizPath(models.PaperQuiz{ID: c.PathID("quiz"), ClassID: c.Class.ID}, page)
}

package paper

import (
	"errors"
	"math/rand/v2"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery/paper"
	paperview "foothold/views/paper"
	"foothold/views/ui"
)

// ShowQuizForm renders the forms that post to CreateSkillQuiz and CreateSumsQuiz.
func (h *Handler) ShowQuizForm(c *web.RequestContext) error {
	options, err := h.Progress.LoadAssignmentOptions(c.Context(), c.Actor, c.Class.ID)
	if err != nil {
		return err
	}
	return c.Render(paperview.FormPage(c.Class, options))
}

// CreateSkillQuiz stores a quiz on the posted skills or topic.
func (h *Handler) CreateSkillQuiz(c *web.RequestContext) error {
	quiz, missing, err := h.Paper.CreateSkillQuiz(c.Context(), c.Actor, c.Class.ID, paper.SkillQuizInput{
		Title: c.FormText("title"), SkillIDs: c.FormSkillIDs(), Topic: item.Topic(c.FormText("topic")), Year: int(c.FormID("year")),
		QuestionCount: int(c.FormID("questions")), Seed: rand.Uint64(),
	})
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.PaperQuizPath(quiz, "/print"), "%s", paperview.FormatCreated(quiz, missing))
}

// CreateSumsQuiz stores a quiz of the posted sums.
func (h *Handler) CreateSumsQuiz(c *web.RequestContext) error {
	questions, err := paper.ParseSums(c.FormText("sums"))
	if err != nil {
		return err
	}
	quiz, err := h.Paper.CreateSumsQuiz(c.Context(), c.Actor, c.Class.ID, c.FormText("title"), questions, nil)
	if err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.PaperQuizPath(quiz, ""), "%s", paperview.FormatCreated(quiz, nil))
}

// FindQuiz redirects to the quiz whose code is in the query string, in any class that the actor teaches.
func (h *Handler) FindQuiz(c *web.RequestContext) error {
	quiz, err := c.Read().GetPaperQuizByCode(c.Actor, c.QueryParam("code"))
	if errors.Is(err, apperror.ErrNotFound) {
		c.RecordQueryError(apperror.Invalid("code", "None of your quizzes has that code. It is at the top of each sheet."))
		return c.Render(paperview.FindPage(c.Class))
	}
	if err != nil {
		return err
	}
	return c.Redirect(ui.PaperQuizPath(quiz, ""))
}

// ShowSheets renders a sheet for each pupil, to print.
func (h *Handler) ShowSheets(c *web.RequestContext) error {
	quiz, err := h.loadQuiz(c)
	if err != nil {
		return err
	}
	return c.Render(paperview.SheetsPage(c.Class, quiz))
}

// ShowKey renders the answers, to print separately.
func (h *Handler) ShowKey(c *web.RequestContext) error {
	quiz, err := h.loadQuiz(c)
	if err != nil {
		return err
	}
	return c.Render(paperview.KeyPage(c.Class, quiz))
}

package content

import (
	"net/http"

	"foothold/handlers/web"
	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/content"
	contentview "foothold/views/content"
	"foothold/views/ui"
)

// ShowQuestionForm renders the form and preview of a custom question: as stored for a GET, and as submitted for a POST.
func (h *Handler) ShowQuestionForm(c *web.RequestContext) error {
	var input *content.QuestionInput
	if c.Request().Method == http.MethodPost {
		input = new(readQuestionForm(c))
	}
	preview, err := content.LoadQuestionPreview(c.Read(), c.Actor, readQuestionRef(c), input)
	if err != nil {
		return err
	}
	return c.Render(contentview.QuestionFormPage(preview))
}

// SaveQuestion creates or updates a custom question, or only previews it, according to the button that was pressed.
func (h *Handler) SaveQuestion(c *web.RequestContext) error {
	if err := storeUploadedImage(c); err != nil {
		return err
	}
	if action := c.FormText("do"); action == "preview" || action == "suggest" {
		return h.ShowQuestionForm(c)
	}
	notes, remarkedCount, err := content.SaveQuestion(c.Context(), h.Engine, c.Actor, readQuestionRef(c), readQuestionForm(c))
	if err != nil {
		return err
	}
	flash := "Question saved." + formatRemarkedCount(remarkedCount)
	if len(notes) > 0 {
		flash += " Check this: " + notes[0] + "."
	}
	return c.RedirectWithFlash(ui.LibraryPath(readSkillID(c), ""), "%s", flash)
}

// RetireQuestion retires or restores a custom question.
func (h *Handler) RetireQuestion(c *web.RequestContext) error {
	action := readRetirementAction(c)
	if err := content.SetQuestionRetirement(c.Context(), h.Engine, c.Actor, readQuestionRef(c), action); err != nil {
		return err
	}
	return c.RedirectWithFlash(ui.LibraryPath(readSkillID(c), ""), "%s the question.", action)
}

func readQuestionRef(c *web.RequestContext) content.QuestionRef {
	return content.QuestionRef{SkillID: readSkillID(c), ItemTemplate: readSavedID(c, "shape")}
}

func readQuestionForm(c *web.RequestContext) content.QuestionInput {
	q := item.Question{
		Body: item.ItemBody{Kind: item.KindTyped, Prompt: c.FormMultilineText("prompt"), Options: c.FormLines("options")},
		Key:  c.FormMultilineText("key"), AlternativeKeys: c.FormLines("also"), AnswerFormat: answer.Format(c.FormText("form")),
		Hint: c.FormMultilineText("hint"), WorkedSolution: c.FormLines("working"), Level: web.ParseLevel(c.FormText("level")),
	}
	if len(q.Body.Options) > 0 {
		q.Body.Kind = item.KindChoice
	}
	if low, high := c.FormMultilineText("low"), c.FormMultilineText("high"); low+high != "" {
		q.AcceptedRange = &item.Range{Low: low, High: high}
	}
	for i := range content.MaxOptions {
		readField := func(name string) string { return c.FormMultilineText(contentview.FormatBuggyAnswerField(name, i)) }
		if readField("wrong") != "" {
			q.BuggyAnswers = append(q.BuggyAnswers, item.BuggyAnswer{
				Answer: readField("wrong"), Misconception: item.MisconceptionID(readField("misconception")), FeedbackText: readField("says"),
			})
		}
	}
	input := content.QuestionInput{Question: q, IsSameQuestion: c.FormText("reworded") != "", AcceptsSuggestions: c.FormText("do") == "suggest"}
	if c.FormText(contentview.RemoveImageField) == "" {
		input.ImageID, input.ImageDescription = c.FormText(contentview.ImageIDField), c.FormMultilineText(contentview.ImageDescriptionField)
	}
	return input
}

// formatRemarkedCount returns a sentence to append to a flash message, or "" if remarkedCount is 0.
func formatRemarkedCount(remarkedCount int) string {
	if remarkedCount == 0 {
		return ""
	}
	return " " + english.FormatCount(remarkedCount, "earlier answer is|earlier answers are") + " now marked differently."
}

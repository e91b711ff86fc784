package practice

import (
	"cmp"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/tutor"
	practiceview "foothold/views/practice"
)

// ShowSkillPreview renders a question of :skill, at the level and seed in the query string.
func (h *Handler) ShowSkillPreview(c *web.RequestContext) error {
	preview, err := h.loadSkillPreview(c, c.QueryParam)
	if err != nil {
		return err
	}
	return c.Render(practiceview.SkillPreviewPage(preview))
}

// SubmitPreviewAnswer applies the posted input to a preview. It needs no redirect, because a repeated POST changes
// nothing.
func (h *Handler) SubmitPreviewAnswer(c *web.RequestContext) error {
	preview, err := h.loadSkillPreview(c, c.FormText)
	if err != nil {
		return err
	}
	preview.Tutor, preview.SubmittedAnswer = tutor.State{Stage: tutor.Stage(c.FormText("stage")), FeedbackText: c.FormText("says"), Entries: c.FormText("entries")}, c.FormText("given")
	return renderPreview(c, preview.ApplyInput(readTutorInput(c)))
}

// ShowNextPreviewQuestion renders the question that follows the posted one.
func (h *Handler) ShowNextPreviewQuestion(c *web.RequestContext) error {
	preview, err := h.loadSkillPreview(c, c.FormText)
	if err != nil {
		return err
	}
	return renderPreview(c, preview.AdvanceQuestion())
}

func renderPreview(c *web.RequestContext, preview mastery.SkillPreview) error {
	return c.RenderPageOrFragment(practiceview.SkillPreviewPage(preview), practiceview.SkillPreviewFragment(preview))
}

// loadSkillPreview identifies the previewed question by getField, which reads the query string or the posted form.
func (h *Handler) loadSkillPreview(c *web.RequestContext, getField func(string) string) (mastery.SkillPreview, error) {
	domain, err := h.Engine.GetDomainModel(c.Context())
	if err != nil {
		return mastery.SkillPreview{}, err
	}
	preview := mastery.SkillPreview{
		Domain: domain, Skill: domain.SkillGraph.Skill(item.SkillID(c.Param("skill"))),
		Level: web.ParseLevel(cmp.Or(getField("level"), "2")), Position: int(max(1, web.ParseID(getField("position")))), Seed: parseSeed(c, getField("seed")),
	}
	if preview.Skill == nil {
		err = web.WithNotFoundMessage(apperror.ErrNotFound, "Pupils can’t practise that skill. It may be retired, or have no questions yet.")
	}
	return preview, err
}

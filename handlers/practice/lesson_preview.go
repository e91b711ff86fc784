package practice

import (
	"cmp"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery"
	"foothold/mastery/tutor"
	"foothold/views/lesson"
)

// ShowLessonPreview renders the lesson of :skill at the seed and 1-based screen in the query string. If the query
// string has "misses", it comes from the page's form, and its action and answer are applied first. "restart"
// starts the lesson of the next seed instead.
func (h *Handler) ShowLessonPreview(c *web.RequestContext) error {
	domain, err := h.Engine.GetDomainModel(c.Context())
	if err != nil {
		return err
	}
	query := c.QueryParams()
	preview := mastery.LessonPreview{
		Skill: domain.SkillGraph.Skill(item.SkillID(c.Param("skill"))), Seed: parseSeed(c, query.Get("seed")),
		ScreenIndex: int(web.ParseID(query.Get("screen"))) - 1, FailureCount: int(web.ParseID(query.Get("misses"))),
	}
	if !preview.Skill.HasLesson() {
		return web.WithNotFoundMessage(apperror.ErrNotFound, locale.Mark("There is no lesson for that skill. Only built-in skills have one."))
	}
	var input *tutor.TutorInput
	if query.Has("restart") {
		preview.Seed, preview.ScreenIndex = preview.Seed+1, 0
	} else if query.Has("misses") {
		input = &tutor.TutorInput{Action: cmp.Or(tutor.Action(query.Get("action")), tutor.Answer), Fields: query["answer"]}
	}
	screen := preview.BuildScreen(input)
	return c.RenderPageOrFragment(lesson.PreviewPage(preview, screen), lesson.PreviewFragment(preview, screen))
}

// parseSeed returns the seed in text, or a new one if text is empty.
func parseSeed(c *web.RequestContext, text string) uint64 {
	if text == "" {
		return c.NewSeed()
	}
	return uint64(web.ParseID(text))
}

package practice

import (
	"cmp"

	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/tutor"
	"foothold/models"
	practiceview "foothold/views/practice"
	"foothold/views/ui"
)

// StartStudySession starts or resumes a practice session, on the posted skill if there is one. A skill that is
// posted as "lesson" starts with its lesson.
func (h *Handler) StartStudySession(c *web.RequestContext) error {
	start, skill := h.Engine.StartSession, c.FormText("skill")
	if lessonSkill := c.FormText("lesson"); lessonSkill != "" {
		start, skill = h.Engine.StartLesson, lessonSkill
	}
	screen, err := start(c.Context(), c.Actor.PupilID, item.SkillID(skill))
	if err != nil {
		return err
	}
	return c.Redirect(ui.StudySessionPath(screen.StudySession.ID, ""))
}

// ShowStudySession renders the latest screen of the study session :sitting, or its end page.
func (h *Handler) ShowStudySession(c *web.RequestContext) error {
	screen, err := h.Engine.ResumeSession(c.Context(), c.Actor.PupilID, c.PathID("sitting"))
	if err != nil {
		return web.WithNotFoundMessage(err, web.OtherPupilMessage)
	}
	if !screen.StudySession.IsOver() {
		return h.renderScreen(c, screen)
	}
	if screen.StudySession.Kind == models.StudySessionAssessment {
		return h.renderAssessmentEnd(c, screen.StudySession)
	}
	recap, err := h.Progress.LoadSessionRecap(c.Context(), c.Actor, screen.StudySession)
	if err != nil {
		return err
	}
	return c.Render(practiceview.RecapPage(recap))
}

// IssueNextQuestion advances the study session :sitting.
func (h *Handler) IssueNextQuestion(c *web.RequestContext) error {
	screen, err := h.Engine.IssueNextQuestion(c.Context(), c.Actor.PupilID, c.PathID("sitting"))
	if err != nil {
		return err
	}
	return h.respondWithScreen(c, screen)
}

// SubmitAnswer applies the posted answer or action to :question.
func (h *Handler) SubmitAnswer(c *web.RequestContext) error {
	screen, err := h.Engine.SubmitAndAdvance(c.Context(), mastery.Submission{
		PupilID: c.Actor.PupilID, QuestionID: c.PathID("question"), AttemptNumber: int(c.FormID("try")), Input: readTutorInput(c),
		BrowserElapsed: c.FormElapsed(),
	})
	if err != nil {
		return err
	}
	if screen.IsSuperseded {
		return c.RedirectWithFlash(ui.StudySessionPath(screen.StudySession.ID, ""),
			"That question had already been tried on another screen, so this try didn’t count. Here is where you’re up to.")
	}
	return h.respondWithScreen(c, screen)
}

func readTutorInput(c *web.RequestContext) tutor.TutorInput {
	return tutor.TutorInput{Action: cmp.Or(tutor.Action(c.FormText("action")), tutor.Answer), Fields: c.FormList("answer")}
}

// respondWithScreen responds to a POST. htmx receives the fragment. A plain form is redirected, so that a reload posts
// nothing, unless screen has a ValidationMessage, which is not stored.
func (h *Handler) respondWithScreen(c *web.RequestContext, screen mastery.PracticeScreen) error {
	if screen.StudySession.IsOver() || !c.IsFragmentRequest() && screen.ValidationMessage == "" {
		return c.Redirect(ui.StudySessionPath(screen.StudySession.ID, ""))
	}
	return h.renderScreen(c, screen)
}

func (h *Handler) renderScreen(c *web.RequestContext, screen mastery.PracticeScreen) error {
	thread, err := h.Conversations.LoadThread(c.Context(), c.Actor, screen)
	if err != nil {
		return err
	}
	return c.RenderPageOrFragment(practiceview.ScreenPage(screen, thread), practiceview.ScreenFragment(screen, thread))
}

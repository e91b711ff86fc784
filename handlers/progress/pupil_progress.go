package progress

import (
	"foothold/handlers/web"
	"foothold/internal/curriculum/item"
	"foothold/mastery/progress"
	progressview "foothold/views/progress"
)

// ShowSummary renders the summary of :pupil.
func (h *Handler) ShowSummary(c *web.RequestContext) error {
	isTeacher, err := c.TeachesPupil()
	if err != nil {
		return err
	}
	page := progressview.SummaryData{IsTeacher: isTeacher}
	if page.Child, err = h.Progress.LoadChildSummary(c.Context(), c.Pupil, selectAudience(isTeacher), c.School); err != nil {
		return err
	}
	if isTeacher {
		if page.FollowUps, err = h.Reteach.ListPupilFollowUps(c.Context(), c.Pupil); err != nil {
			return err
		}
	}
	if !isTeacher || c.School.IsFamily() {
		if page.PreviousVisitAt, err = h.Store.RecordParentVisit(c.Context(), c.Actor.UserID); err != nil {
			return err
		}
		changes, err := h.Progress.LoadChangesSinceVisit(c.Context(), page.Child.PupilProgress, page.PreviousVisitAt, c.School.Location())
		if err != nil {
			return err
		}
		page.Changes = &changes
	}
	return c.Render(progressview.SummaryPage(page))
}

// ShowSkills renders the working level and skill map of :pupil.
func (h *Handler) ShowSkills(c *web.RequestContext) error {
	isTeacher, err := c.TeachesPupil()
	if err != nil {
		return err
	}
	history, err := h.Progress.LoadLevelHistory(c.Context(), c.Pupil)
	if err != nil {
		return err
	}
	return c.Render(progressview.SkillMapPage(history, isTeacher))
}

// ListAnswers renders the latest answers of :pupil.
func (h *Handler) ListAnswers(c *web.RequestContext) error {
	isTeacher, err := c.TeachesPupil()
	if err != nil {
		return err
	}
	history, err := h.Progress.LoadAnswerHistory(c.Context(), c.Pupil, selectAudience(isTeacher))
	if err != nil {
		return err
	}
	return c.Render(progressview.AnswersPage(history, isTeacher))
}

// ShowLikelyWorking renders the likely working of the first attempt of :pupil at :question.
func (h *Handler) ShowLikelyWorking(c *web.RequestContext) error {
	working, err := h.Mistakes.LoadLikelyWorking(c.Context(), c.Pupil, c.PathID("question"))
	if err != nil {
		return err
	}
	return c.Render(progressview.LikelyWorkingPage(working))
}

// ShowEstimate renders the estimate of :pupil on :skill, with one page of the answers behind it.
func (h *Handler) ShowEstimate(c *web.RequestContext) error {
	isTeacher, err := c.TeachesPupil()
	if err != nil {
		return err
	}
	history, err := h.Progress.LoadSkillHistory(c.Context(), c.Pupil, selectAudience(isTeacher), item.SkillID(c.Param("skill")), c.PageCursor())
	if err != nil {
		return err
	}
	return c.Render(progressview.EstimatePage(history, isTeacher))
}

// selectAudience returns the audience of a page on one pupil. Unless isTeacher, the actor is only their guardian.
func selectAudience(isTeacher bool) progress.Audience {
	if isTeacher {
		return progress.TeacherAudience
	}
	return progress.FamilyAudience
}

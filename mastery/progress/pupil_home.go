package progress

import (
	"context"
	"errors"

	"foothold/internal/apperror"
	"foothold/mastery"
	"foothold/mastery/homework"
	"foothold/mastery/learner"
	"foothold/mastery/rewards"
	"foothold/mastery/selection"
	"foothold/models"
)

// suggestionCount is how many skills a pupil is offered.
const suggestionCount = 3

// PupilHome is what a pupil's home page shows.
type PupilHome struct {
	PupilAchievements
	Goals              rewards.PupilGoals
	PendingAssessments []mastery.PendingAssessment
	// Work is that of ListDueWork.
	Work []homework.Work
	// Suggestions are the skills to offer next. They are empty if IsRedacted.
	Suggestions []SkillMastery
	// IsInPlacement is set if a study session with no picked skill would begin with placement in the first strand.
	IsInPlacement bool
	// CurrentScreen is that of the pupil's active practice session, or nil if there is none.
	CurrentScreen *mastery.PracticeScreen

	heldBack *learner.HeldBack
}

// LoadPupilHome returns the home page data of actor, who is a pupil.
func (s *Service) LoadPupilHome(ctx context.Context, actor models.Actor) (home PupilHome, err error) {
	if home.PupilAchievements, err = s.LoadOwnAchievements(ctx, actor); err != nil {
		return home, err
	}
	var errGoals, errAssessments, errHeldBack, errScreen error
	home.Goals, errGoals = rewards.LoadPupilGoals(s.store.Read(ctx), home.Pupil, home.Now)
	home.PendingAssessments, errAssessments = s.engine.ListPendingAssessments(ctx, actor.PupilID, actor.ClassID)
	workByPupil, errWork := s.ListDueWork(ctx, home.Pupil)
	home.Work = workByPupil[actor.PupilID]
	home.heldBack, errHeldBack = s.LoadHeldBack(ctx, home.PupilProgress)
	home.CurrentScreen, errScreen = s.findCurrentScreen(ctx, actor.PupilID)
	if err := errors.Join(errGoals, errAssessments, errWork, errHeldBack, errScreen); err != nil || home.IsRedacted {
		return home, err
	}
	// Assigned skills precede placement.
	home.IsInPlacement = home.isPlacementUnfinished() && len(homework.ListUnfinishedSkills(home.Work)) == 0
	home.Suggestions, err = s.listSuggestions(ctx, home)
	return home, err
}

// FindScreenToResume returns the screen of the active practice session of actor, who is a pupil. It returns nil if there
// is none, or if an assessment is pending.
func (s *Service) FindScreenToResume(ctx context.Context, actor models.Actor) (*mastery.PracticeScreen, error) {
	pending, err := s.engine.ListPendingAssessments(ctx, actor.PupilID, actor.ClassID)
	if err != nil || len(pending) > 0 {
		return nil, err
	}
	return s.findCurrentScreen(ctx, actor.PupilID)
}

func (s *Service) findCurrentScreen(ctx context.Context, pupilID int64) (*mastery.PracticeScreen, error) {
	screen, err := s.engine.GetCurrentScreen(ctx, pupilID)
	if errors.Is(err, apperror.ErrNotFound) {
		return nil, nil
	}
	return &screen, err
}

func (h PupilHome) isPlacementUnfinished() bool {
	domain := h.Domain.DomainModel
	return selection.IsInFirstPlacement(domain, h.LearnerState, h.Pupil.Year) && !selection.IsPlacementHeldBack(domain, h.LearnerState, h.heldBack, domain.Scales[0])
}

// listSuggestions returns the skills that selection suggests for a new study session.
func (s *Service) listSuggestions(ctx context.Context, home PupilHome) (suggestions []SkillMastery, err error) {
	progress := home.PupilProgress
	input := selection.SelectionInput{Year: progress.Pupil.Year, Now: progress.Now, Assigned: homework.ListUnfinishedSkills(home.Work), HeldBack: home.heldBack}
	recent, err := s.store.Read(ctx).ListRecentQuestions(progress.Pupil.ID, selection.RecentTaskCount)
	input.Recent = mastery.ToPastTasks(recent...)
	for _, skill := range selection.SuggestSkills(progress.Domain.DomainModel, progress.LearnerState, input, suggestionCount) {
		suggestions = append(suggestions, progress.GetSkillMastery(skill))
	}
	return suggestions, err
}

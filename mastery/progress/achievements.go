package progress

import (
	"context"

	"foothold/mastery/rewards"
	"foothold/models"
)

// PupilAchievements is a pupil's progress with what they have earned. Achievements is zero if IsRedacted, because a new
// foothold would reveal a mark in the assessment.
type PupilAchievements struct {
	PupilProgress
	rewards.Achievements
}

// ListFootholds returns the pupil's mastery of each of FootholdSkills that is not retired.
func (a PupilAchievements) ListFootholds() (footholds []SkillMastery) {
	for _, skill := range a.Domain.ListServedSkills(a.FootholdSkills) {
		footholds = append(footholds, a.GetSkillMastery(skill))
	}
	return footholds
}

// LoadOwnAchievements returns the achievements of actor, who is a pupil, for their own pages.
func (s *Service) LoadOwnAchievements(ctx context.Context, actor models.Actor) (PupilAchievements, error) {
	progress, err := s.LoadRedactedProgress(ctx, actor)
	if err != nil || progress.IsRedacted {
		return PupilAchievements{PupilProgress: progress}, err
	}
	achievements, err := rewards.LoadAchievements(s.store.Read(ctx), actor.PupilID)
	return PupilAchievements{progress, achievements[actor.PupilID]}, err
}

// ListAchievements returns the achievements of pupils, in a fixed number of queries. The caller must have authorised
// access to them.
func (s *Service) ListAchievements(ctx context.Context, pupils ...models.Pupil) ([]PupilAchievements, error) {
	allProgress, err := s.ListPupilProgress(ctx, pupils...)
	if err != nil {
		return nil, err
	}
	achievementsByPupil, err := rewards.LoadAchievements(s.store.Read(ctx), models.ListPupilIDs(pupils)...)
	listed := make([]PupilAchievements, len(pupils))
	for i, progress := range allProgress {
		listed[i] = PupilAchievements{progress, achievementsByPupil[progress.Pupil.ID]}
	}
	return listed, err
}

// ListClassAchievements is ListAchievements for the current pupils of a class that teacher teaches, by name.
func (s *Service) ListClassAchievements(ctx context.Context, teacher models.Actor, classID int64) ([]PupilAchievements, error) {
	pupils, err := s.store.Read(ctx).ListClassPupils(teacher, classID)
	if err != nil {
		return nil, err
	}
	return s.ListAchievements(ctx, pupils...)
}

// HasCertificate reports whether the pupil has earned anything that a certificate can state.
func (a PupilAchievements) HasCertificate() bool { return a.Totals != rewards.Totals{} }

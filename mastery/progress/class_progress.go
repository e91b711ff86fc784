package progress

import (
	"context"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/models"
)

// By default the grid shows the maxGridColumns skills that most pupils have practised within recentWindow.
const (
	recentWindow   = 14 * 24 * time.Hour
	maxGridColumns = 20
)

// ClassProgress is the progress of each pupil of a class.
type ClassProgress struct {
	Domain *mastery.VersionedDomainModel
	Pupils []PupilProgress
}

// loadClassProgress returns the progress of a class that teacher teaches.
func (s *Service) loadClassProgress(ctx context.Context, teacher models.Actor, classID int64) (ClassProgress, error) {
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return ClassProgress{}, err
	}
	pupils, err := s.store.Read(ctx).ListClassMembers(teacher, classID)
	if err != nil {
		return ClassProgress{}, err
	}
	progress, err := s.ListPupilProgress(ctx, pupils...)
	return ClassProgress{Domain: domain, Pupils: progress}, err
}

func (c ClassProgress) listPupils() []models.Pupil {
	pupils := make([]models.Pupil, len(c.Pupils))
	for i, progress := range c.Pupils {
		pupils[i] = progress.Pupil
	}
	return pupils
}

// SelectGridSkills returns the skills of topic or, if topic is empty, those most practised recently.
func (c ClassProgress) SelectGridSkills(topic item.Topic) []*item.Skill {
	if topic != "" {
		return slices.DeleteFunc(slices.Clone(c.Domain.SkillGraph.Skills()), func(skill *item.Skill) bool { return skill.Topic != topic })
	}
	// A recent pupil outweighs any number of earlier ones, who fill the grid after a holiday.
	weights := map[item.SkillID]int{}
	for _, progress := range c.Pupils {
		for id, state := range progress.LearnerState.Skills.All() {
			weights[id]++
			if progress.Now.Sub(time.Unix(state.LastAnsweredAt, 0)) < recentWindow {
				weights[id] += len(c.Pupils)
			}
		}
	}
	return selectTopSkills(c.Domain, maxGridColumns, weights)
}

// selectTopSkills returns, in teaching order, up to maxCount skills with the greatest positive weights.
func selectTopSkills(domain *mastery.VersionedDomainModel, maxCount int, weights map[item.SkillID]int) []*item.Skill {
	skills := slices.DeleteFunc(slices.Clone(domain.SkillGraph.Skills()), func(skill *item.Skill) bool { return weights[skill.ID] == 0 })
	kept := slices.SortedStableFunc(slices.Values(skills), func(a, b *item.Skill) int { return weights[b.ID] - weights[a.ID] })
	kept = kept[:min(maxCount, len(kept))]
	return slices.DeleteFunc(skills, func(skill *item.Skill) bool { return !slices.Contains(kept, skill) })
}

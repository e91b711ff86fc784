package progress

import (
	"context"
	"iter"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/attention"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/models"
)

// PupilProgress is one pupil's learner state, evaluated at Now.
type PupilProgress struct {
	Pupil        models.Pupil
	Domain       *mastery.VersionedDomainModel
	LearnerState *learner.LearnerState
	Now          time.Time
	// IsRedacted is set on a pupil's own pages during an assessment. They then show no skill names or statuses.
	IsRedacted bool
}

// SkillMastery is a pupil's status on one skill.
type SkillMastery struct {
	Skill  *item.Skill
	Status bkt.Status
	State  bkt.SkillState
}

// ListPupilProgress returns the progress of pupils in a fixed number of queries. The caller must have authorised access
// to them. A former pupil has the estimates and working levels of their departure, and no beliefs.
func (s *Service) ListPupilProgress(ctx context.Context, pupils ...models.Pupil) ([]PupilProgress, error) {
	tx := s.store.Read(ctx)
	domain, err := s.engine.LoadDomainModel(tx)
	if err != nil {
		return nil, err
	}
	states, err := mastery.LoadLearnerStates(tx, models.ListPupilIDs(pupils)...)
	if err != nil {
		return nil, err
	}
	progress := make([]PupilProgress, len(pupils))
	for i, pupil := range pupils {
		progress[i] = PupilProgress{Pupil: pupil, Domain: domain, LearnerState: states[pupil.ID], Now: s.engine.Now()}
		if pupil.HasDeparture() {
			progress[i].LearnerState, progress[i].Now = learner.New(), pupil.Departure.LeftAt
			if progress[i].LearnerState.Estimates, err = pupil.Departure.UnpackEstimates(); err != nil {
				return nil, err
			}
			progress[i].LearnerState.SelectionState.WorkingLevels = pupil.Departure.UnpackWorkingLevels()
		}
	}
	return progress, nil
}

// LoadPupilProgress is ListPupilProgress for one pupil.
func (s *Service) LoadPupilProgress(ctx context.Context, pupil models.Pupil) (PupilProgress, error) {
	progress, err := s.ListPupilProgress(ctx, pupil)
	if err != nil {
		return PupilProgress{}, err
	}
	return progress[0], nil
}

// GetSkillMastery returns the pupil's status and state on skill.
func (p PupilProgress) GetSkillMastery(skill *item.Skill) SkillMastery {
	state := p.LearnerState.Skills.Get(skill.ID)
	return SkillMastery{Skill: skill, Status: state.ComputeStatus(p.Now), State: state}
}

// ListByStatus lists the started skills that have one of the statuses, in teaching order.
func (p PupilProgress) ListByStatus(statuses ...bkt.Status) []SkillMastery {
	return slices.SortedFunc(p.iterateByStatus(statuses...), func(a, b SkillMastery) int { return p.Domain.SkillGraph.Compare(a.Skill, b.Skill) })
}

// iterateByStatus yields the elements of ListByStatus, unsorted.
func (p PupilProgress) iterateByStatus(statuses ...bkt.Status) iter.Seq[SkillMastery] {
	return func(yield func(SkillMastery) bool) {
		for id, state := range p.LearnerState.Skills.All() {
			if status := state.ComputeStatus(p.Now); slices.Contains(statuses, status) {
				if skill := p.Domain.SkillGraph.Skill(id); skill != nil && !yield(SkillMastery{skill, status, state}) {
					return
				}
			}
		}
	}
}

// CountMastered counts the secure skills, including those due a refresher.
func (p PupilProgress) CountMastered() (count int) {
	for range p.iterateByStatus(bkt.Secure, bkt.DueRefresher) {
		count++
	}
	return count
}

// HasStarted reports whether the pupil has any scored answer.
func (p PupilProgress) HasStarted() bool { return len(p.LearnerState.Skills) > 0 }

// ListMisconceptions is attention.ListMisconceptions for the pupil.
func (p PupilProgress) ListMisconceptions() []*item.Misconception {
	return attention.ListMisconceptions(p.Domain.DomainModel, p.LearnerState, p.Now)
}

// LoadRedactedProgress returns the progress of actor, who is a pupil, for their own pages. During an assessment it sets
// IsRedacted.
func (s *Service) LoadRedactedProgress(ctx context.Context, actor models.Actor) (PupilProgress, error) {
	pupil, err := s.store.Read(ctx).GetPupil(actor, models.CanView, actor.PupilID)
	if err != nil {
		return PupilProgress{}, err
	}
	progress, err := s.LoadPupilProgress(ctx, pupil)
	if err != nil {
		return PupilProgress{}, err
	}
	progress.IsRedacted, err = mastery.IsAssessmentInProgress(s.store.Read(ctx), progress.Now, pupil.ClassID, pupil.ID)
	return progress, err
}

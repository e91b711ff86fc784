package progress

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"foothold/mastery"
	"foothold/mastery/homework"
	"foothold/mastery/learner"
	"foothold/models"
)

// ListDueWork returns, by pupil ID, the open assignments of pupils with their results, in the order in which practice
// takes them. It omits overdue work that was finished before today, and has nothing for a pupil who has left or whose class
// is archived. It makes a fixed number of queries. The caller must have authorised access to the pupils.
func (s *Service) ListDueWork(ctx context.Context, pupils ...models.Pupil) (map[int64][]homework.Work, error) {
	tx, now := s.store.Read(ctx), s.engine.Now()
	var classIDs []int64
	for _, pupil := range pupils {
		classIDs = append(classIDs, pupil.ClassID)
	}
	domain, errDomain := s.engine.LoadDomainModel(tx)
	classIDs, errClasses := tx.ListOpenClassIDs(slices.Compact(slices.Sorted(slices.Values(classIDs))))
	if err := errors.Join(errDomain, errClasses); err != nil {
		return nil, err
	}
	pupils = slices.DeleteFunc(slices.Clone(pupils), func(p models.Pupil) bool {
		return p.Archived || p.HasDeparture() || !slices.Contains(classIDs, p.ClassID)
	})
	workByPupil, err := homework.ListWork(tx, domain.SkillGraph, models.ListPupilIDs(pupils), now)
	for pupilID, work := range workByPupil {
		workByPupil[pupilID] = slices.DeleteFunc(work, func(piece homework.Work) bool {
			return piece.DaysLeft < 0 && piece.IsDone() && countDaysAgo(piece.CompletedAt, now.In(piece.CompletedAt.Location())) > 0
		})
	}
	return workByPupil, err
}

// ResolveWorkLink is homework.ResolveLink for actor, who is a pupil. isRedacted is as in PupilProgress.
func (s *Service) ResolveWorkLink(ctx context.Context, actor models.Actor, assignmentID int64) (link homework.Link, isRedacted bool, err error) {
	tx, now := s.store.Read(ctx), s.engine.Now()
	pupil, errPupil := tx.GetPupil(actor, models.CanView, actor.PupilID)
	domain, errDomain := s.engine.LoadDomainModel(tx)
	isRedacted, errRedacted := mastery.IsAssessmentInProgress(tx, now, pupil.ClassID, pupil.ID)
	if err := cmp.Or(errPupil, errDomain, errRedacted); err != nil {
		return link, false, err
	}
	link, err = homework.ResolveLink(tx, domain.SkillGraph, pupil, assignmentID, now)
	return link, isRedacted, err
}

// LoadHeldBack is homework.LoadHeldBack for the pupil of progress.
func (s *Service) LoadHeldBack(ctx context.Context, progress PupilProgress) (*learner.HeldBack, error) {
	return homework.LoadHeldBack(s.store.Read(ctx), progress.Domain.SkillGraph, progress.Pupil, progress.Now)
}

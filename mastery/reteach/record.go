package reteach

import (
	"context"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery"
	"foothold/mastery/paper"
	"foothold/mastery/retention"
	"foothold/models"
)

// exitSlipTitle is printed on each slip, so it does not name the misconception.
const exitSlipTitle = "Exit slip"

// Input is a teacher's unvalidated statement that pupils were retaught a misconception today.
type Input struct {
	Misconception item.MisconceptionID
	PupilIDs      []int64
	// Now is in the school's time zone.
	Now time.Time
}

// RecordReteach stores input in class, with an exit slip for each pupil for whom questions can be printed. If the class has had the
// misconception retaught today, it adds to that reteach any pupil who is not in it.
func (s *Service) RecordReteach(ctx context.Context, teacher models.Actor, class models.Class, input Input) (models.Reteach, error) {
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return models.Reteach{}, err
	}
	misconception := domain.SkillGraph.Misconception(input.Misconception)
	if misconception == nil {
		return models.Reteach{}, apperror.Invalid("", "That misconception has been deleted, so nothing was recorded.")
	}
	if err := validatePupils(s.store.Read(ctx), teacher, class.ID, input.PupilIDs); err != nil {
		return models.Reteach{}, err
	}
	slips, err := sampleExitSlips(s.store.Read(ctx), domain, input)
	if err != nil {
		return models.Reteach{}, err
	}
	reteach := models.Reteach{
		ClassID: class.ID, MisconceptionID: input.Misconception, TaughtOn: input.Now.Format(time.DateOnly),
		TaughtAt: input.Now.UTC(), EndsAt: input.Now.AddDate(0, 0, retention.FollowUpDayCount).UTC(),
	}
	err = s.store.Write(ctx, func(tx *models.Tx) error {
		if err := tx.GetOrCreateReteach(&reteach); err != nil {
			return err
		}
		// A pupil may have left since the first validation. The roster is now locked.
		if err := validatePupils(tx, teacher, class.ID, input.PupilIDs); err != nil {
			return err
		}
		addedCount, err := tx.AddReteachPupils(reteach.ID, input.PupilIDs)
		if err == nil {
			err = saveExitSlips(tx, &reteach, slips)
		}
		if err != nil || addedCount == 0 {
			return err
		}
		return tx.RecordAudit(teacher, "Retaught “%s” to %s in %s", misconception.Name, english.FormatCount(addedCount, "child|children"), class.Name)
	})
	return reteach, err
}

func validatePupils(tx *models.Tx, teacher models.Actor, classID int64, pupilIDs []int64) error {
	pupils, err := tx.ListClassPupils(teacher, classID)
	memberIDs := models.ListPupilIDs(pupils)
	switch {
	case err != nil:
		return err
	case len(pupilIDs) == 0:
		return apperror.Invalid("", "Nothing was recorded. Tick each child who was there.")
	case slices.ContainsFunc(pupilIDs, func(id int64) bool { return !slices.Contains(memberIDs, id) }):
		return apperror.Invalid("", "Nothing was recorded, because one of those children is no longer in this class. Check the ticks and try again.")
	}
	return nil
}

// sampleExitSlips returns the questions of each pupil of input for whom there are any.
func sampleExitSlips(tx *models.Tx, domain *mastery.VersionedDomainModel, input Input) (slips []paper.PupilQuestions, err error) {
	scopes, err := domain.LoadScopes(tx, input.Misconception, input.PupilIDs...)
	if err != nil {
		return nil, err
	}
	// A slip takes hundreds of generated questions, most of which cannot show the misconception.
	slips = make([]paper.PupilQuestions, len(input.PupilIDs))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, pupilID := range input.PupilIDs {
		workers.Go(func() error {
			seed := uint64(input.Now.Unix())<<20 + uint64(pupilID)
			sampler := retention.Sampler{Graph: domain.SkillGraph, Target: input.Misconception, Seed: seed, Filter: paper.CanEnter}
			slips[i] = paper.PupilQuestions{PupilID: pupilID, Questions: sampler.SampleQuestions(scopes[pupilID], retention.ExitSlipQuestionCount)}
			return nil
		})
	}
	_ = workers.Wait() // none fails
	return slices.DeleteFunc(slips, func(slip paper.PupilQuestions) bool { return len(slip.Questions) == 0 }), nil
}

// saveExitSlips adds slips to the quiz of reteach, which it creates if there is none. A pupil who has a slip keeps it.
func saveExitSlips(tx *models.Tx, reteach *models.Reteach, slips []paper.PupilQuestions) error {
	if len(slips) == 0 {
		return nil
	}
	if reteach.QuizID != nil {
		return paper.AddSheets(tx, *reteach.QuizID, slips)
	}
	quiz, err := paper.CreateIndividualQuiz(tx, reteach.ClassID, exitSlipTitle, slips)
	if err != nil {
		return err
	}
	reteach.QuizID = &quiz.ID
	return tx.UpdateReteachQuiz(*reteach)
}

// UndoReteach deletes the reteach reteachID of class. Recorded exit slips stay, as an ordinary paper quiz.
func (s *Service) UndoReteach(ctx context.Context, teacher models.Actor, class models.Class, reteachID int64) error {
	return s.changeReteach(ctx, class.ID, reteachID, func(tx *models.Tx, reteach models.Reteach, pupilIDs []int64) error {
		if err := tx.RemoveReteachPupils(reteach, pupilIDs); err != nil {
			return err
		}
		return tx.RecordAudit(teacher, "Undid the reteach of %s in %s", reteach.TaughtOn, class.Name)
	})
}

// RemovePupil takes pupilID, who is in class, out of its reteach reteachID. It reports whether any pupil of class is still in it.
func (s *Service) RemovePupil(ctx context.Context, teacher models.Actor, class models.Class, reteachID, pupilID int64) (hasPupils bool, err error) {
	err = s.changeReteach(ctx, class.ID, reteachID, func(tx *models.Tx, reteach models.Reteach, pupilIDs []int64) error {
		pupils, err := tx.ListClassPupils(teacher, class.ID)
		if err != nil {
			return err
		}
		memberIDs := slices.DeleteFunc(models.ListPupilIDs(pupils), func(id int64) bool { return !slices.Contains(pupilIDs, id) })
		if !slices.Contains(memberIDs, pupilID) {
			return apperror.ErrNotFound
		}
		hasPupils = len(memberIDs) > 1
		if err := tx.RemoveReteachPupils(reteach, []int64{pupilID}); err != nil {
			return err
		}
		return tx.RecordPupilAudit(teacher, pupilID, "Left a child out of the reteach of %s in %s", reteach.TaughtOn, class.Name)
	})
	return hasPupils, err
}

// changeReteach calls change, with the roster locked, on the reteach reteachID of classID and all its pupils.
func (s *Service) changeReteach(ctx context.Context, classID, reteachID int64, change func(*models.Tx, models.Reteach, []int64) error) error {
	return s.store.Write(ctx, func(tx *models.Tx) error {
		if err := tx.LockRoster(); err != nil {
			return err
		}
		reteach, err := tx.GetReteach(classID, reteachID)
		if err != nil {
			return err
		}
		pupilIDs, err := tx.ListReteachPupilIDs(reteachID)
		if err != nil {
			return err
		}
		return change(tx, reteach, pupilIDs)
	})
}

package training

import (
	"context"
	"encoding/json/v2"
	"errors"

	"foothold/internal/apperror"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/models"
)

// maxHistoryLength bounds RefitStatus.History.
const maxHistoryLength = 30

// RefitStatus is the school's latest refits and parameter sets.
type RefitStatus struct {
	// Latest is the last refit requested, and InUse the last one adopted and not undone. Either may be zero.
	Latest, InUse models.Refit
	// History is the latest parameter sets, newest first. The first is in use.
	History []models.ParameterSet
}

// LoadRefitStatus returns the school's RefitStatus.
func (s *Service) LoadRefitStatus(ctx context.Context) (status RefitStatus, err error) {
	tx := s.store.Read(ctx)
	if status.Latest, err = tx.GetLatestRefit(); err != nil && !errors.Is(err, apperror.ErrNotFound) {
		return status, err
	}
	if status.InUse, err = tx.GetLatestRefit(models.RefitAdopted); err != nil && !errors.Is(err, apperror.ErrNotFound) {
		return status, err
	}
	status.History, err = tx.ListParameterSets(maxHistoryLength)
	return status, err
}

// UndoRefit restores the parameters from before refitID, which must be the refit in use. It keeps manual overrides.
func (s *Service) UndoRefit(ctx context.Context, admin models.Actor, refitID int64) error {
	return s.runWithDomainLock(ctx, func(tx *models.Tx, domain *mastery.VersionedDomainModel) error {
		refit, err := tx.GetLatestRefit(models.RefitAdopted)
		if err != nil && !errors.Is(err, apperror.ErrNotFound) {
			return err
		}
		if err != nil || refit.ID != refitID {
			return apperror.Conflict("", "That refit is no longer the one in use, so nothing was changed.")
		}
		adopted, err := tx.GetParameterSet(refit.ParameterSetID)
		if err != nil {
			return err
		}
		earlier, err := tx.GetParameterSet(adopted.PreviousID)
		if err != nil {
			return err
		}
		set := models.ParameterSet{Note: "Undid a refit", NetworksJSON: earlier.NetworksJSON}
		if set.BKTModelJSON, err = mergeManualParams(earlier.BKTModelJSON, domain.BKT); err != nil {
			return err
		}
		if err := activateParameterSet(tx, domain, admin, &set); err != nil {
			return err
		}
		refit.State = models.RefitUndone
		return tx.SaveRefit(refit)
	})
}

// mergeManualParams returns the JSON model stored with the manual parameters of current. If there are none it returns
// stored unchanged, so that an empty string still means the default model.
func mergeManualParams(stored string, current *bkt.Model) (_ string, err error) {
	model := bkt.NewDefaultModel()
	if stored != "" {
		if model, err = bkt.Parse([]byte(stored)); err != nil {
			return "", err
		}
	}
	unedited := model
	for name, skill := range current.Skills {
		if skill.Origin == bkt.OriginManual {
			if model, err = model.WithParams(name, skill.Params); err != nil {
				return "", err
			}
		}
	}
	if model == unedited {
		return stored, nil
	}
	encoded, err := json.Marshal(model)
	return string(encoded), err
}

package training

import (
	"context"
	"encoding/json/v2"
	"errors"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/mastery"
	"foothold/models"
)

const (
	// refitPollInterval is how often each server looks for an open refit, whichever server received the request.
	refitPollInterval = 2 * time.Second
	// maxStartCount fails a refit that is repeatedly interrupted, in case it is what crashes the server.
	maxStartCount = 5
	progressStep  = 5
)

var errParametersChanged = errors.New("parameter set changed during the refit")

// RequestRefit queues a fit of the parameters to the school's answers. It does nothing if a refit is open.
func (s *Service) RequestRefit(ctx context.Context, admin models.Actor) error {
	sample, err := samplePupils(s.store.Read(ctx), bktSampleSize)
	if err != nil {
		return err
	}
	if err := sample.validateSize(); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx *models.Tx) error {
		if _, err := tx.LockDomainRevision(); err != nil {
			return err
		}
		if _, err := tx.GetLatestRefit(models.RefitOpen); !errors.Is(err, apperror.ErrNotFound) {
			return err
		}
		if err := tx.CreateRefit(&models.Refit{RequesterID: admin.UserID, RequesterName: admin.Name, State: models.RefitOpen}); err != nil {
			return err
		}
		return tx.RecordAudit(admin, "Asked for a refit")
	})
}

// RunRefit runs the open refit, if there is one and no other server is running it. If ctx ends
// first, the refit stays open and begins again later.
func (s *Service) RunRefit(ctx context.Context) error {
	_, err := s.store.Read(ctx).GetLatestRefit(models.RefitOpen)
	if err == nil {
		_, err = s.store.RunWithLease(ctx, "refit", 0, s.runOpenRefit)
	}
	if errors.Is(err, apperror.ErrNotFound) {
		return nil
	}
	return err
}

func (s *Service) runOpenRefit(ctx context.Context) error {
	refit, err := s.store.Read(ctx).GetLatestRefit(models.RefitOpen)
	if err != nil {
		return err
	}
	refit.StartCount++
	err = apperror.Conflict("", "It was interrupted %d times. Check that the server is staying up, then try again.", maxStartCount)
	if refit.StartCount <= maxStartCount {
		err = s.fitAndAdopt(ctx, refit)
	}
	// The comparison was with parameters that are no longer active, and the fit lacks the admin's edit.
	for errors.Is(err, errParametersChanged) {
		err = s.fitAndAdopt(ctx, refit)
	}
	if err == nil || ctx.Err() != nil {
		return err
	}
	refit.State, refit.FailureMessage = models.RefitFailed, "Something went wrong. The server’s log has the details."
	if userError, isUserError := errors.AsType[*apperror.Error](err); isUserError {
		refit.FailureMessage, err = userError.Message, nil
	}
	return errors.Join(err, s.saveRefit(ctx, refit))
}

func (s *Service) saveRefit(ctx context.Context, refit models.Refit) error {
	return s.store.Write(ctx, func(tx *models.Tx) error { return tx.SaveRefit(refit) })
}

func (s *Service) fitAndAdopt(ctx context.Context, refit models.Refit) error {
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return err
	}
	refit.PercentComplete = 0
	if err := s.saveRefit(ctx, refit); err != nil {
		return err
	}
	run := refitRun{domain: domain, reportProgress: func(percent int) {
		if percent >= refit.PercentComplete+progressStep {
			refit.PercentComplete = percent
			_ = s.saveRefit(ctx, refit) // a failure affects only the progress bar, and a persistent one fails the final write
		}
	}}
	if err := run.run(ctx, s.store.Read(ctx)); err != nil {
		return err
	}
	set, err := run.buildImprovedSet()
	if err != nil {
		return err
	}
	refit.State, refit.PercentComplete, refit.Result = models.RefitNotAdopted, 100, &run.result
	return s.runWithDomainLock(ctx, func(tx *models.Tx, current *mastery.VersionedDomainModel) error {
		if current.Parameters.ID != domain.Parameters.ID {
			return errParametersChanged
		}
		if set != nil {
			if err := activateParameterSet(tx, current, refit.Requester(), set); err != nil {
				return err
			}
			refit.State, refit.ParameterSetID = models.RefitAdopted, set.ID
		}
		return tx.SaveRefit(refit)
	})
}

// buildImprovedSet returns the current parameters with each improved part replaced, or nil if neither improved.
func (r *refitRun) buildImprovedSet() (*models.ParameterSet, error) {
	set := models.ParameterSet{BKTModelJSON: r.domain.Parameters.BKTModelJSON, NetworksJSON: r.domain.Parameters.NetworksJSON}
	modelJSON, errModel := json.Marshal(r.model)
	networksJSON, errNetworks := json.Marshal(r.tables, json.Deterministic(true))
	var parts []string
	if r.result.BKT.IsImprovement {
		set.BKTModelJSON, parts = string(modelJSON), append(parts, "the skill estimates")
	}
	if r.result.Networks.IsImprovement {
		set.NetworksJSON, parts = string(networksJSON), append(parts, "the misconception tables")
	}
	if len(parts) == 0 {
		return nil, nil
	}
	set.Note = "Refitted " + strings.Join(parts, " and ")
	return &set, errors.Join(errModel, errNetworks)
}

package training_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/training"
	"foothold/models"
)

var manualParams = bkt.Params{Prior: 0.11, Learn: 0.22, Slip: 0.05, Guess: 0.15}

const comparisonSkill, otherSkill = "compare-decimals", "add-decimals"

// refitFixture is a simulated school with an open refit.
type refitFixture struct {
	*testfixture.School
	t      *testing.T
	engine *mastery.Engine
	pupils []models.Pupil
}

func newRefitFixture(t *testing.T) *refitFixture {
	t.Parallel()
	f := &refitFixture{School: testfixture.New(t), t: t}
	f.engine, f.pupils = f.NewEngine(), f.AddSimulatedPupils(t, 22, 110)
	f.UsePoorParameters(t)
	testfixture.Must(t, f.NewTrainingService().RequestRefit(t.Context(), models.NewOperatorActor()))
	return f
}

func (f *refitFixture) loadStatus() training.RefitStatus {
	refits, err := f.NewTrainingService().LoadRefitStatus(f.t.Context())
	testfixture.Must(f.t, err)
	return refits
}

func (f *refitFixture) getDomain() *mastery.VersionedDomainModel {
	domain, err := f.engine.GetDomainModel(f.t.Context())
	testfixture.Must(f.t, err)
	return domain
}

// runInterrupted runs the refit, and calls during once while its first fit is in progress.
func (f *refitFixture) runInterrupted(ctx context.Context, during func()) error {
	finished := make(chan error, 1)
	go func() { finished <- f.NewTrainingService().RunRefit(ctx) }()
	for f.loadStatus().Latest.PercentComplete == 0 {
		time.Sleep(time.Millisecond)
	}
	during()
	return <-finished
}

func TestRefitRunsOnceAndKeepsConcurrentAnswers(t *testing.T) {
	f := newRefitFixture(t)
	testfixture.Must(t, f.NewTrainingService().RequestRefit(t.Context(), models.NewOperatorActor()))
	var servers sync.WaitGroup
	for range 3 {
		servers.Go(func() {
			engine := f.NewEngine()
			if err := errors.Join(training.NewService(engine).RunRefit(t.Context()), engine.ReplayStaleLearners(t.Context())); err != nil {
				t.Error(err)
			}
		})
	}
	finished := make(chan struct{})
	go func() { servers.Wait(); close(finished) }()
	pupil, scoredCount := f.Pupil, 0
	for isRunning := true; isRunning; {
		select {
		case <-finished:
			isRunning = false
		case <-time.After(10 * time.Millisecond):
		}
		// The fixture's clock advances a minute with each answer, which would expire the lease.
		if f.CompleteTasks(t, pupil, "", 1, testfixture.AnswerCorrectly)[0].Outcome.IsScored() {
			scoredCount++
		}
		f.Clock.Advance(-time.Minute)
	}

	refits := f.loadStatus()
	if refit := refits.Latest; refit.ID != 1 || refit.StartCount != 1 || refit.State != models.RefitAdopted || len(refits.History) != 2 {
		t.Fatalf("status = %+v, expected one adopted refit, started once", refits)
	}
	result, parameters := refits.Latest.Result, f.getDomain().Parameters
	if !result.BKT.IsImprovement || len(f.getDomain().BKT.Items) == 0 || result.Networks.IsImprovement != (parameters.NetworksJSON != "") {
		t.Errorf("result = %+v, expected exactly the improved parts to be adopted", result)
	}
	pupilProgress, err := f.NewProgressService().LoadPupilProgress(t.Context(), pupil)
	testfixture.Must(t, err)
	for _, state := range pupilProgress.LearnerState.Skills.All() {
		scoredCount -= state.OpportunityCount
	}
	if scoredCount != 0 {
		t.Errorf("%d answers are missing from the estimates", scoredCount)
	}
	testfixture.AssertReplayEqualsLive(t, f.School, pupil)
	testfixture.AssertReplayEqualsLive(t, f.School, f.pupils[0])
}

func TestRefitAndUndoKeepManualParams(t *testing.T) {
	f := newRefitFixture(t)
	before := f.getDomain().BKT.Pooled.Params
	testfixture.Must(t, f.runInterrupted(t.Context(), func() {
		testfixture.Must(t, f.NewTrainingService().SetSkillParams(t.Context(), models.NewOperatorActor(), comparisonSkill, manualParams))
	}))
	refits := f.loadStatus()
	if actual := f.getDomain().BKT.GetParams(comparisonSkill); actual != manualParams || refits.InUse.ID == 0 {
		t.Fatalf("refit = %+v, skill parameters = %+v; expected an adopted refit and manualParams", refits.Latest, actual)
	}
	testfixture.Must(t, f.NewTrainingService().SetSkillParams(t.Context(), models.NewOperatorActor(), otherSkill, manualParams))
	testfixture.Must(t, f.NewTrainingService().UndoRefit(t.Context(), models.NewOperatorActor(), refits.InUse.ID))
	domain := f.getDomain()
	if model := domain.BKT; model.Pooled.Params != before || len(model.Items) > 0 || domain.Parameters.NetworksJSON != "" {
		t.Error("fitted parameters remain after UndoRefit")
	}
	if domain.BKT.GetParams(comparisonSkill) != manualParams || domain.BKT.GetParams(otherSkill) != manualParams {
		t.Error("UndoRefit discarded manual parameters")
	}
}

func TestRefitResumesAfterRestartAndIsAdoptedOnlyIfBetter(t *testing.T) {
	f := newRefitFixture(t)
	ctx, stop := context.WithCancel(t.Context())
	if err := f.runInterrupted(ctx, stop); !errors.Is(err, context.Canceled) || f.loadStatus().Latest.State != models.RefitOpen {
		t.Fatalf("error = %v, refit = %+v; expected context.Canceled and an open refit", err, f.loadStatus().Latest)
	}
	testfixture.Must(t, f.NewTrainingService().RunRefit(t.Context()))
	if refit := f.loadStatus().Latest; refit.State != models.RefitAdopted || refit.StartCount != 2 {
		t.Fatalf("refit after the restart = %+v, expected adopted with 2 starts", refit)
	}
	// With no new answers, refits soon have nothing left to gain.
	for range 8 {
		before := f.getDomain().Parameters.ID
		testfixture.Must(t, f.NewTrainingService().RequestRefit(t.Context(), models.NewOperatorActor()))
		testfixture.Must(t, f.NewTrainingService().RunRefit(t.Context()))
		if f.loadStatus().Latest.State == models.RefitNotAdopted {
			if f.getDomain().Parameters.ID != before {
				t.Error("a refit with no improvement changed the parameter set")
			}
			return
		}
	}
	t.Error("every refit of the same answers was adopted")
}

func TestRefitFailsAfterMaxStartCount(t *testing.T) {
	school := testfixture.New(t)
	school.Write(t, func(tx *models.Tx) error {
		return tx.CreateRefit(&models.Refit{State: models.RefitOpen, StartCount: 5})
	})
	testfixture.Must(t, school.NewTrainingService().RunRefit(t.Context()))
	if refit, err := school.Store.Read(t.Context()).GetLatestRefit(models.RefitFailed); err != nil || refit.FailureMessage[:18] != "It was interrupted" {
		t.Errorf("refit = %+v, error %v; expected a failure for repeated interruption", refit, err)
	}
}

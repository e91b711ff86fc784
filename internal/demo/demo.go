// Package demo fills an empty database with a simulated school. Its history comes from running simulated pupils through
// the production selector, tutor and learner models.
package demo

import (
	"context"
	"math/rand/v2"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"foothold/internal/demo/history"
	"foothold/mastery"
	"foothold/models"
)

const seed = 2026

// Build creates the school in store, with a practice history that ends at now.
func Build(ctx context.Context, store *models.Store, now time.Time) error {
	var enrolled []enrolment
	engine := mastery.New(store, func() time.Time { return now }, seed)
	err := store.Write(ctx, func(tx *models.Tx) error {
		domain, err := engine.LoadDomainModel(tx)
		if err == nil {
			enrolled, err = createSchool(tx, domain, now)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := importCustomSkill(ctx, engine); err != nil {
		return err
	}
	domain, err := engine.GetDomainModel(ctx)
	if err != nil {
		return err
	}
	if err := createPaperQuiz(ctx, engine, enrolled); err != nil {
		return err
	}
	if err := createPlan(ctx, engine, enrolled[0], now); err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for _, enrolment := range enrolled {
		group.Go(func() error {
			if err := seedFactDrills(ctx, store, enrolment.pupil, now); err != nil {
				return err
			}
			random := rand.New(rand.NewPCG(seed, uint64(enrolment.pupil.ID)))
			simulatedPupil := enrolment.sampleSimulatedPupil(domain.SkillGraph, random)
			sessions, sampleInput := enrolment.scriptReteach(enrolment.sampleSessions(now, random), enrolment.buildInputFunc(simulatedPupil), now)
			return history.Seed(ctx, engine, seed, enrolment.pupil, sessions, sampleInput)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if err := createReteaches(ctx, engine, enrolled, now); err != nil {
		return err
	}
	return approveComments(ctx, engine, enrolled[0].pupil)
}

package testfixture

import (
	"encoding/json/v2"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"foothold/internal/curriculum"
	"foothold/internal/demo/history"
	"foothold/internal/simulate"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/selection"
	"foothold/models"
)

// AddSimulatedPupils adds pupilCount pupils to Class, each with a history of about answerCount answers.
func (s *School) AddSimulatedPupils(t testing.TB, pupilCount, answerCount int) []models.Pupil {
	t.Helper()
	added := s.AddPupils(t, pupilCount, func(i int) models.Pupil {
		return models.Pupil{GivenName: fmt.Sprintf("Sim%02d", i+1), FamilyName: "Walker", Year: s.Class.Year}
	})
	SeedHistory(t, s.NewEngine(), added, answerCount)
	return added
}

// UsePoorParameters activates BKT parameters that greatly underestimate pupils, so that a refit always improves on
// them.
func (s *School) UsePoorParameters(t testing.TB) {
	t.Helper()
	modelJSON, err := json.Marshal(bkt.Model{Kind: bkt.Full, Pooled: bkt.SkillModel{Params: bkt.Params{Prior: 0.05, Learn: 0.05, Slip: 0.1, Guess: 0.05}}})
	Must(t, err)
	set := models.ParameterSet{Note: "Poor numbers", BKTModelJSON: string(modelJSON)}
	s.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.CreateParameterSet(&set), tx.ActivateParameterSet(set.ID))
	})
}

// SeedHistory simulates about answerCount answers for each of pupils, ten per day, ending yesterday.
func SeedHistory(t testing.TB, engine *mastery.Engine, pupils []models.Pupil, answerCount int) {
	t.Helper()
	SeedSessions(t, engine, pupils, ListDailySessions(engine.Now(), answerCount))
}

// ListDailySessions returns one session a day, up to the day before now, for about answerCount answers.
func ListDailySessions(now time.Time, answerCount int) (simulatedSessions []history.SimulatedSession) {
	for daysAgo := answerCount / selection.SessionLength; daysAgo > 0; daysAgo-- {
		simulatedSessions = append(simulatedSessions, history.SimulatedSession{StartedAt: now.AddDate(0, 0, -daysAgo)})
	}
	return simulatedSessions
}

// SeedSessions simulates simulatedSessions for each of pupils, who must have no answers yet.
func SeedSessions(t testing.TB, engine *mastery.Engine, pupils []models.Pupil, simulatedSessions []history.SimulatedSession) {
	t.Helper()
	var group errgroup.Group
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for _, pupil := range pupils {
		group.Go(func() error {
			random, skills := rand.New(rand.NewPCG(1, uint64(pupil.ID))), curriculum.Builtin()
			simulatedPupil := simulate.NewPupil(skills, simulate.SampleProfile(skills, pupil.Year, random), random)
			return history.Seed(t.Context(), engine, 1, pupil, simulatedSessions, simulatedPupil.SampleInput)
		})
	}
	Must(t, group.Wait())
}

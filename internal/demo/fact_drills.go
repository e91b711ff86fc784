package demo

import (
	"context"
	"math/rand/v2"
	"strconv"
	"time"

	"foothold/mastery/facts"
	"foothold/mastery/rewards"
	"foothold/models"
)

const (
	drillCount, drillInterval = 12, 2 * day
	// latestDrillAge puts the last drill before the last study session.
	latestDrillAge = day
	// maxFactRank is above every facts.Fact.RankDifficulty.
	maxFactRank = 90.0
)

// drillSimulation generates one pupil's drills in memory, with the production schedule.
type drillSimulation struct {
	pupil  facts.Pupil
	random *rand.Rand
	// weakness scales the probability that a hard fact is missed or slow, from 0 to 1.
	weakness float64
	drills   []models.FactDrill
	answers  [][]models.FactAnswer // by index in drills
}

// seedFactDrills simulates and stores the number facts drills of pupil, up to now.
func seedFactDrills(ctx context.Context, store *models.Store, pupil models.Pupil, now time.Time) error {
	random := rand.New(rand.NewPCG(seed+1, uint64(pupil.ID)))
	s := drillSimulation{pupil: facts.Pupil{Year: pupil.Year}, random: random, weakness: 0.3 + 0.7*random.Float64()}
	for index := range drillCount {
		// Every other drill is on times tables, as a teacher might ask.
		operation := []facts.Operation{"", facts.Multiplication}[index%2]
		s.runDrill(pupil.ID, operation, now.Add(-latestDrillAge-time.Duration(drillCount-1-index)*drillInterval).UTC().Truncate(time.Second))
	}
	return store.Write(ctx, func(tx *models.Tx) error {
		var rows []models.FactAnswer
		for index, drill := range s.drills {
			if err := tx.CreateFactDrill(&drill); err != nil {
				return err
			}
			for _, row := range s.answers[index] {
				row.DrillID = drill.ID
				rows = append(rows, row)
			}
		}
		return tx.AppendFactAnswers(pupil.ID, s.pupil.Drill, rows...)
	})
}

func (s *drillSimulation) runDrill(pupilID int64, operation facts.Operation, now time.Time) {
	row := models.FactDrill{PupilID: pupilID, Operation: operation, Length: s.pupil.PlanLength(), StartedAt: now, Finished: true}
	drill := facts.Drill{Operation: operation}
	var answerRows []models.FactAnswer
	for row.Position < row.Length {
		fact := facts.SelectNextFact(s.pupil, drill, now, s.random)
		row.Position, row.Fact, row.IssuedAtMillis = row.Position+1, fact.String(), now.UnixMilli()
		answer, submitted := s.sampleAnswer(fact, now)
		now, s.pupil.Drill, drill.Answers = answer.At, s.pupil.Drill.Add(fact, answer.Observation), append(drill.Answers, answer)
		answerRows = append(answerRows, models.NewFactAnswer(0, row.Position, answer, strconv.Itoa(submitted)))
	}
	row.EffortPoints = rewards.ComputeDrillPoints(answerRows)
	s.drills, s.answers = append(s.drills, row), append(s.answers, answerRows)
}

// sampleAnswer is slower and less often correct on a harder fact. A miss is off by one term.
func (s *drillSimulation) sampleAnswer(fact facts.Fact, issuedAt time.Time) (answer facts.Answer, submitted int) {
	rank := float64(fact.RankDifficulty()) / maxFactRank
	difficulty := s.weakness * rank * rank
	elapsed := time.Duration((1.3 + s.random.Float64() + 6*difficulty*(0.5+s.random.Float64())) * float64(time.Second))
	answer = facts.Answer{Fact: fact, Observation: facts.Observation{
		At: issuedAt.Add(elapsed), IsCorrect: s.random.Float64() > 0.01+0.8*difficulty, Recall: facts.Timing{ServerInterval: elapsed}.ComputeRecall(),
	}}
	if answer.IsCorrect {
		return answer, fact.Key()
	}
	return answer, facts.Fact{Operation: fact.Operation, Row: fact.Row, Column: fact.Column - 1}.Key()
}

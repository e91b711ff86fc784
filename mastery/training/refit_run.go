package training

import (
	"context"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/evaluate"
	"foothold/models"
)

// The sample sizes bound a refit's memory. The networks need whole questions, so their sample is smaller.
const (
	bktSampleSize             = 120_000
	networkSampleSize         = 12_000
	maxNetworkAnswersPerPupil = 300
)

// The minimum data for a refit. A quarter of pupils are held out, and with fewer an improvement is not reliable.
const (
	MinRefitPupils  = 20
	MinRefitAnswers = 2000
)

// The progress reported at the end of each phase.
const loadedPercent, fittedPercent, trainedPercent = 50, 65, 85

func (s answerSample) validateSize() error {
	if len(s.pupils) >= MinRefitPupils && s.answerCount >= MinRefitAnswers {
		return nil
	}
	return apperror.Conflict("", "There is too little to refit from. It needs at least %d pupils and %d counted answers. Pupils so far: %d. Answers so far: %d.",
		MinRefitPupils, MinRefitAnswers, len(s.pupils), s.schoolAnswerCount)
}

// refitRun is one run of a refit. It does not write to the store.
type refitRun struct {
	domain         *mastery.VersionedDomainModel
	reportProgress func(percent int)

	log              bkt.Log
	histories        []diagnosis.PupilHistory
	observationCount int // over all histories

	model  *bkt.Model
	tables diagnosis.Tables
	result models.RefitResult
}

func (r *refitRun) run(ctx context.Context, tx *models.Tx) error {
	if err := r.loadSample(ctx, tx); err != nil {
		return err
	}
	fitted, heldOut := splitForRefit(&r.log)
	r.log = bkt.Log{}
	if err := r.fitBKT(ctx, fitted, heldOut); err != nil {
		return err
	}
	return r.trainNetworks(ctx, heldOut.Pupils())
}

func (r *refitRun) loadSample(ctx context.Context, tx *models.Tx) error {
	sample, err := samplePupils(tx, bktSampleSize)
	if err != nil {
		return err
	}
	if err := sample.validateSize(); err != nil {
		return err
	}
	r.result.SchoolAnswerCount = sample.schoolAnswerCount
	r.log.Grow(sample.answerCount)
	r.log.Prerequisites = map[string][]string{}
	for _, skill := range r.domain.SkillGraph.Skills() {
		for _, prerequisite := range skill.Prerequisites {
			r.log.Prerequisites[string(skill.ID)] = append(r.log.Prerequisites[string(skill.ID)], string(prerequisite))
		}
	}
	for index, pupil := range sample.pupils {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := r.loadPupil(tx, pupil); err != nil {
			return err
		}
		r.reportProgress(loadedPercent * index / len(sample.pupils))
	}
	return nil
}

func (r *refitRun) loadPupil(tx *models.Tx, pupil models.PupilAnswerCount) error {
	history := diagnosis.PupilHistory{Name: formatPupilID(pupil.PupilID)}
	err := tx.ForEachPupilScoredAnswer(pupil.PupilID, pupil.AnswerCount, func(a models.ScoredAnswer) error {
		q := a.Task.Question
		if r.domain.SkillGraph.Skill(q.Skill) == nil {
			return nil
		}
		r.log.Add(a.BuildTrainingRow(history.Name))
		if r.observationCount < networkSampleSize && len(history.Observations) < maxNetworkAnswersPerPupil {
			observation := diagnosis.AnswerObservation{Question: stripTutorText(q), SubmittedAnswer: a.SubmittedAnswer, At: a.AnsweredAt}
			history.Observations = append(history.Observations, observation)
			r.observationCount++
		}
		return nil
	})
	if len(history.Observations) > 0 {
		r.histories = append(r.histories, history)
	}
	return err
}

// stripTutorText returns q without its hint, scaffold, solution and feedback, which are most of its memory.
func stripTutorText(q item.Question) *item.Question {
	q.Hint, q.Scaffold, q.WorkedSolution = "", nil, nil
	for i := range q.BuggyAnswers {
		q.BuggyAnswers[i].FeedbackText = ""
	}
	return &q
}

func (r *refitRun) fitBKT(ctx context.Context, fitted, heldOut *bkt.Log) (err error) {
	if len(heldOut.Pupils()) < 2 {
		return apperror.Conflict("", "Too few pupils could be set aside to test a refit on. Try again when more pupils have practised.")
	}
	r.model, err = bkt.Fit(ctx, fitted, bkt.FitOptions{InitialModel: r.domain.BKT, Progress: func(fraction float64) {
		r.reportProgress(loadedPercent + int(fraction*(fittedPercent-loadedPercent)))
	}})
	if err != nil {
		return err
	}
	comparison := evaluate.Compare(r.domain.BKT, r.model, heldOut)
	r.result.BKT = models.HeldOutComparison{
		TrainingPupilCount: len(fitted.Pupils()), TrainingAnswerCount: fitted.Len(), HeldOutPupilCount: comparison.PupilCount, HeldOutAnswerCount: heldOut.Len(),
		OldLoss: comparison.Old.LogLoss, NewLoss: comparison.New.LogLoss, IsImprovement: comparison.IsImprovement,
	}
	return nil
}

func (r *refitRun) trainNetworks(ctx context.Context, heldOutNames []string) error {
	isHeldOut := map[string]bool{}
	for _, name := range heldOutNames {
		isHeldOut[name] = true
	}
	comparison := &r.result.Networks
	var fitted, heldOut []diagnosis.PupilHistory
	for _, pupil := range r.histories {
		if isHeldOut[pupil.Name] {
			heldOut = append(heldOut, pupil)
		} else {
			fitted, comparison.TrainingAnswerCount = append(fitted, pupil), comparison.TrainingAnswerCount+len(pupil.Observations)
		}
	}
	// Training cannot be interrupted, and a server that is stopping should not wait for it.
	trained := make(chan diagnosis.Tables, 1)
	go func() { trained <- r.domain.Network.Train(fitted) }()
	select {
	case r.tables = <-trained:
		r.reportProgress(trainedPercent)
	case <-ctx.Done():
		return ctx.Err()
	}
	network := diagnosis.New(r.domain.SkillGraph.Misconceptions(), r.tables)
	var losses evaluate.LossComparison
	for _, pupil := range heldOut {
		oldLoss, answerCount := r.domain.Network.ComputeLogLoss(pupil)
		newLoss, _ := network.ComputeLogLoss(pupil)
		losses.Add(answerCount, oldLoss, newLoss)
	}
	comparison.TrainingPupilCount, comparison.HeldOutPupilCount = len(fitted), len(heldOut)
	comparison.HeldOutAnswerCount, comparison.IsImprovement = losses.AnswerCount, losses.IsImprovement()
	comparison.OldLoss, comparison.NewLoss = losses.MeanLosses()
	return ctx.Err()
}

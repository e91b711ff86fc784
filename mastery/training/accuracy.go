package training

import (
	"context"
	"errors"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/evaluate"
	"foothold/mastery/learner"
	"foothold/models"
)

// accuracySampleSize estimates an AUC to about 0.005, and bounds the page's time and memory.
const accuracySampleSize = 40_000

// Accuracy is the quality of the predictions stored with the school's answers.
type Accuracy struct {
	// Methods are Foothold's predictions, then percent correct and three in a row on the same answers.
	Methods           []evaluate.MethodResult
	PupilCount        int
	SchoolAnswerCount int
	// IsSampled is set if not every answer was read, and IsRefitted if a refit's training answers were excluded.
	IsSampled, IsRefitted bool
	SuspectKeys           []SuspectAnswerKey
	// IsReplaying is set if the stored predictions mix two parameter sets. The fields above are then unset.
	IsReplaying bool
	Unreadable  []models.UnreadableQuestion
}

type storedPrediction struct {
	evaluate.LabeledPrediction
	pupil         string
	isBeforeRefit bool // answered before the refit in use was adopted
}

// computeAccuracy scores the stored predictions, on a sample of pupils if there are many answers, unless a replay is
// rewriting them.
func (s *Service) computeAccuracy(ctx context.Context) (accuracy Accuracy, err error) {
	tx := s.store.Read(ctx)
	domain, err := s.engine.LoadDomainModel(tx)
	if err != nil {
		return accuracy, err
	}
	staleCount, err := tx.CountStaleLearners(models.NewOperatorActor(), domain.Fingerprint)
	if err == nil && staleCount == 0 {
		accuracy, err = scorePredictions(tx)
	}
	if err != nil {
		return accuracy, err
	}
	// A revision during the scoring may have started a replay.
	current, err := tx.GetDomainRevision()
	if err != nil {
		return accuracy, err
	}
	if staleCount > 0 || current.Revision != domain.Revision {
		accuracy = Accuracy{IsReplaying: true}
	}
	accuracy.Unreadable, err = tx.ListUnreadableQuestions(mastery.MaxUnreadableListed)
	return accuracy, err
}

func scorePredictions(tx *models.Tx) (Accuracy, error) {
	sample, err := samplePupils(tx, accuracySampleSize)
	if err != nil {
		return Accuracy{}, err
	}
	refittedAt, err := getRefitTime(tx)
	if err != nil {
		return Accuracy{}, err
	}
	var log bkt.Log
	stored, observations := make([]storedPrediction, 0, sample.answerCount), keyObservations{}
	var (
		pupilID int64
		name    string
		secure  map[item.SkillID]bool
	)
	err = tx.ForEachPrediction(sample.pupils, func(p models.Prediction) {
		if p.PupilID != pupilID {
			pupilID, name, secure = p.PupilID, formatPupilID(p.PupilID), map[item.SkillID]bool{}
		}
		prediction := evaluate.LabeledPrediction{PredictedCorrect: p.PredictedCorrect, Correct: p.Outcome == learner.Correct, IsSecure: secure[p.SkillID]}
		stored, secure[p.SkillID] = append(stored, storedPrediction{prediction, name, !p.AnsweredAt.After(refittedAt)}), p.Status.IsMastered()
		log.Add(bkt.Answer{Pupil: name, Skill: string(p.SkillID), Correct: prediction.Correct})
		if !p.SkillID.IsCustom() {
			observations.add(p)
		}
	})
	if err != nil {
		return Accuracy{}, err
	}
	accuracy := Accuracy{SchoolAnswerCount: sample.schoolAnswerCount, IsSampled: sample.answerCount < sample.schoolAnswerCount, IsRefitted: !refittedAt.IsZero()}
	accuracy.Methods, accuracy.PupilCount = scoreOutOfSample(&log, stored)
	accuracy.SuspectKeys, err = listSuspectKeys(tx, observations)
	return accuracy, err
}

// getRefitTime returns when the refit in use was adopted, or the zero time.
func getRefitTime(tx *models.Tx) (time.Time, error) {
	refit, err := tx.GetLatestRefit(models.RefitAdopted)
	if err != nil && !errors.Is(err, apperror.ErrNotFound) {
		return time.Time{}, err
	}
	set, err := tx.GetParameterSet(refit.ParameterSetID)
	return set.CreatedAt, err
}

// scoreOutOfSample excludes the answers that a refit may have trained on, because replay has recomputed their predictions
// with the fitted parameters.
func scoreOutOfSample(log *bkt.Log, stored []storedPrediction) (methods []evaluate.MethodResult, pupilCount int) {
	_, heldOut := splitForRefit(log)
	isHeldOut, scored := map[string]bool{}, map[string]bool{}
	for _, name := range heldOut.Pupils() {
		isHeldOut[name] = true
	}
	methods = evaluate.ScoreRecordedPredictions("Foothold", log, func(row int) (evaluate.LabeledPrediction, bool) {
		p := stored[row]
		isUnseen := !p.isBeforeRefit || isHeldOut[p.pupil]
		if isUnseen {
			scored[p.pupil] = true
		}
		return p.LabeledPrediction, isUnseen
	})
	return methods, len(scored)
}

// LoadAccuracyReport returns the results of LoadRefitStatus and computeAccuracy. It calls them in that order, so that a
// refit reported as adopted is never paired with metrics from before it.
func (s *Service) LoadAccuracyReport(ctx context.Context) (refits RefitStatus, accuracy Accuracy, err error) {
	if refits, err = s.LoadRefitStatus(ctx); err == nil {
		accuracy, err = s.computeAccuracy(ctx)
	}
	return refits, accuracy, err
}

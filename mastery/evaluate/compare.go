package evaluate

import (
	"gonum.org/v1/gonum/mathext"

	"foothold/mastery/bkt"
)

// Comparison holds two models' metrics on the same answers.
type Comparison struct {
	Old, New   Metrics
	PupilCount int
	// LossReduction is the old model's log loss minus the new one's.
	LossReduction float64
	// IsImprovement is whether LossReduction is positive and statistically significant over the held-out pupils.
	IsImprovement bool
}

// significanceLevel is the one-sided p-value below which a loss reduction is significant.
const significanceLevel = 0.1

// Compare scores two models on heldOut, which neither was fitted to. With fewer than two pupils, IsImprovement is
// false.
func Compare(oldModel, newModel *bkt.Model, heldOut *bkt.Log) Comparison {
	oldPredictions := collectPredictions(oldModel, heldOut)
	newPredictions := make([]LabeledPrediction, 0, len(oldPredictions))
	var pupils []pupilLossReduction
	for p := range newModel.Replay(heldOut) {
		if !p.IsScored {
			continue
		}
		if len(pupils) == 0 || pupils[len(pupils)-1].name != p.Pupil {
			pupils = append(pupils, pupilLossReduction{name: p.Pupil})
		}
		pupil, prediction := &pupils[len(pupils)-1], newLabeledPrediction(&p)
		pupil.answerCount++
		pupil.lossReduction += oldPredictions[len(newPredictions)].logLoss() - prediction.logLoss()
		newPredictions = append(newPredictions, prediction)
	}
	c := Comparison{Old: computeMetrics(oldPredictions), New: computeMetrics(newPredictions), PupilCount: len(pupils)}
	c.LossReduction = c.Old.LogLoss - c.New.LogLoss
	c.IsImprovement = c.LossReduction > 0 && len(pupils) > 1 && computePValue(pupils, c.LossReduction) < significanceLevel
	return c
}

type pupilLossReduction struct {
	name                       string
	answerCount, lossReduction float64
}

// computePValue returns the p-value of a one-sided t-test that mean is positive. Standard errors are clustered by
// pupil, as a pupil's answers are not independent.
func computePValue(pupils []pupilLossReduction, mean float64) float64 {
	var answerCount, squaredResidualSum float64
	for _, pupil := range pupils {
		answerCount += pupil.answerCount
		residual := pupil.lossReduction - mean*pupil.answerCount
		squaredResidualSum += residual * residual
	}
	degreesOfFreedom := float64(len(pupils) - 1)
	variance := squaredResidualSum * (degreesOfFreedom + 1) / degreesOfFreedom / (answerCount * answerCount)
	return mathext.RegIncBeta(degreesOfFreedom/2, 0.5, degreesOfFreedom/(degreesOfFreedom+mean*mean/variance)) / 2
}

// Package evaluate scores predictions of correctness: splits by pupil, metrics, baselines and comparisons. It does no
// I/O.
package evaluate

import (
	"math"
	"slices"

	"foothold/mastery/bkt"
)

// LabeledPrediction is one prediction with its observed outcome.
type LabeledPrediction struct {
	PredictedCorrect float64 // the predicted probability of a correct answer
	Correct          bool
	IsSecure         bool // the skill was called secure before the answer
}

// Metrics summarise a set of predictions. An undefined metric, such as the AUC of answers that were all correct, is
// NaN.
type Metrics struct {
	AnswerCount      int
	AUC              float64 // the probability that a correct answer had a higher prediction than an incorrect one
	RMSE, LogLoss    float64
	CalibrationError float64 // expected calibration error: the mean of |MeanPrediction - CorrectRate| over bins, weighted by size
	SecureFraction   float64 // of answers given while secure
	SecureErrorRate  float64
}

// Bin aggregates predictions: those in one tenth of the range, or at one opportunity of a learning curve.
type Bin struct {
	AnswerCount                 int
	MeanPrediction, CorrectRate float64
}

const (
	binCount = 10
	// minLikelihood keeps one confident error from making the log loss infinite.
	minLikelihood = 1e-9
)

// collectPredictions replays log under model, and returns the prediction for each scored answer.
func collectPredictions(model *bkt.Model, log *bkt.Log) []LabeledPrediction {
	predictions := make([]LabeledPrediction, 0, log.Len())
	for p := range model.Replay(log) {
		if p.IsScored {
			predictions = append(predictions, newLabeledPrediction(&p))
		}
	}
	return predictions
}

func newLabeledPrediction(p *bkt.ReplayPrediction) LabeledPrediction {
	return LabeledPrediction{PredictedCorrect: p.PredictedCorrect, Correct: p.Correct, IsSecure: p.IsSecure}
}

func computeMetrics(predictions []LabeledPrediction) Metrics {
	var squaredErrorSum, lossSum, secureCount, secureErrorCount, calibrationErrorSum float64
	for _, p := range predictions {
		residual := p.label() - p.PredictedCorrect
		squaredErrorSum += residual * residual
		lossSum += p.logLoss()
		if p.IsSecure {
			secureCount++
			secureErrorCount += 1 - p.label()
		}
	}
	for _, bin := range computeCalibration(predictions) {
		calibrationErrorSum += float64(bin.AnswerCount) * math.Abs(bin.MeanPrediction-bin.CorrectRate)
	}
	count := float64(len(predictions))
	return Metrics{
		AnswerCount: len(predictions), AUC: computeAUC(predictions), RMSE: math.Sqrt(squaredErrorSum / count), LogLoss: lossSum / count,
		CalibrationError: calibrationErrorSum / count, SecureFraction: secureCount / count, SecureErrorRate: secureErrorCount / secureCount,
	}
}

// computeCalibration groups predictions into binCount equal-width bins, and returns those that are not empty, lowest
// first.
func computeCalibration(predictions []LabeledPrediction) []Bin {
	bins := make([]Bin, binCount)
	for _, p := range predictions {
		bins[min(max(int(p.PredictedCorrect*binCount), 0), binCount-1)].add(p)
	}
	return slices.DeleteFunc(bins, func(bin Bin) bool { return bin.AnswerCount == 0 })
}

func (b *Bin) add(p LabeledPrediction) {
	b.AnswerCount++
	b.MeanPrediction += (p.PredictedCorrect - b.MeanPrediction) / float64(b.AnswerCount)
	b.CorrectRate += (p.label() - b.CorrectRate) / float64(b.AnswerCount)
}

func (p LabeledPrediction) label() float64 {
	if p.Correct {
		return 1
	}
	return 0
}

func (p LabeledPrediction) logLoss() float64 {
	return -math.Log(max(minLikelihood, 1-math.Abs(p.label()-p.PredictedCorrect)))
}

// computeAUC counts, for each correct answer, the incorrect ones with a lower prediction; a tie counts as half.
func computeAUC(predictions []LabeledPrediction) float64 {
	var positives, negatives []float64
	for _, p := range predictions {
		if p.Correct {
			positives = append(positives, p.PredictedCorrect)
		} else {
			negatives = append(negatives, p.PredictedCorrect)
		}
	}
	slices.Sort(positives)
	slices.Sort(negatives)
	lowerCount, lowerOrEqualCount, area := 0, 0, 0.0
	for _, positive := range positives {
		for lowerCount < len(negatives) && negatives[lowerCount] < positive {
			lowerCount++
		}
		for lowerOrEqualCount < len(negatives) && negatives[lowerOrEqualCount] <= positive {
			lowerOrEqualCount++
		}
		area += float64(lowerCount+lowerOrEqualCount) / 2
	}
	return area / (float64(len(positives)) * float64(len(negatives)))
}

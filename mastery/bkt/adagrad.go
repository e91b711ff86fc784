package bkt

import "math"

// adaGradParameter is one parameter under stochastic gradient ascent with AdaGrad (Duchi, Hazan and Singer, 2011). It
// is stored as an offset from its initial value, which the L2 penalty shrinks toward 0.
type adaGradParameter struct{ offset, squaredGradientSum float64 }

// hyperparameters configure AdaGrad for one class of parameter. Those below were chosen by cross-validation; see
// docs/accuracy.md.
type hyperparameters struct {
	l2Penalty    float64 // the precision of its Gaussian prior
	learningRate float64
}

var (
	pooledProbabilityHyperparameters = hyperparameters{l2Penalty: 3, learningRate: 0.1}
	pooledWeightHyperparameters      = hyperparameters{l2Penalty: 20, learningRate: 0.04}
	skillProbabilityHyperparameters  = hyperparameters{l2Penalty: 0.5, learningRate: 0.2}
	skillWeightHyperparameters       = hyperparameters{l2Penalty: 15, learningRate: 0.1}
	difficultyHyperparameters        = hyperparameters{l2Penalty: 1.3, learningRate: 0.3}
	discriminationHyperparameters    = hyperparameters{l2Penalty: 3.5, learningRate: 0.3}
	itemWeightHyperparameters        = hyperparameters{l2Penalty: 6, learningRate: 0.1}
	transitionHyperparameters        = hyperparameters{l2Penalty: 2.5, learningRate: 0.1}
)

// lessonHyperparameters apply to the pooled LessonLearn, and to each skill's offset from it. They were not
// cross-validated, since no public log has lessons: the prior's standard deviation of 0.5 in log-odds is a judgement.
var lessonHyperparameters = hyperparameters{l2Penalty: 4, learningRate: 0.2}

// initialAccumulator is added to squaredGradientSum, so that the first steps are proportional to the gradient.
const initialAccumulator = 0.3

// applyGradient performs one AdaGrad step. batchFraction is the fraction of this parameter's observations in gradient;
// it scales the L2 penalty so that the penalty is applied once per epoch. learningRateScale decays to 0.
func (p *adaGradParameter) applyGradient(gradient, batchFraction, learningRateScale float64, h hyperparameters) {
	gradient -= h.l2Penalty * batchFraction * p.offset
	p.squaredGradientSum += gradient * gradient
	// The denominator's second term prevents a step from overshooting the penalty's minimum.
	p.offset += learningRateScale * h.learningRate * gradient / (math.Sqrt(p.squaredGradientSum+initialAccumulator) + h.learningRate*h.l2Penalty*batchFraction)
}

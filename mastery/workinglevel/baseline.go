package workinglevel

import (
	"math"
	"time"

	"foothold/mastery/bkt"
)

const (
	// knownSlope is the fall in the log-odds of knowing a skill for each year that it lies above the baseline.
	knownSlope = 1.8
	// The prior mean is priorLag years below the pupil's year level or, if that is unknown, the middle of the scale.
	priorLag = .5
	// priorDeviation applies with a known year level. maxDeviation applies without one, and bounds any later deviation.
	priorDeviation, maxDeviation = 1, 1.6
	// maxScaleDistance bounds the years by which a mean lies beyond the scale, where no answer could correct it quickly.
	maxScaleDistance = 2
	// baselineAnswerCount is how many of a skill's first answers update the baseline. Later ones reflect its practice.
	baselineAnswerCount = 3
	// The probabilities of a correct typed answer: on a known skill, and on an unknown one at its first and later answers.
	knownCorrectProbability, firstUnknownCorrectProbability, laterUnknownCorrectProbability = .9, .2, .5
	// VariancePerDay is the daily growth of the variance, in years squared, since pupils also learn in class.
	VariancePerDay = .001
	// variancePerSkill is its growth with each skill started.
	variancePerSkill = .003
	// The posterior is integrated at 2 × quadratureRadius + 1 points, quadratureStep standard deviations apart.
	quadratureRadius, quadratureStep = 5, .75
	// baselinePrecision is the reciprocal of the unit, in years, to which a Baseline is rounded for storage.
	baselinePrecision = 1e4
)

// Baseline is the normal posterior of the year level at which a pupil knows half the skills before practising them.
type Baseline struct {
	Mean              float64 `json:"mean"`
	StandardDeviation float64 `json:"deviation"`
}

// Observation is a scored first attempt.
type Observation struct {
	SkillYear int
	// StateBefore is the pupil's state on the skill before the attempt.
	StateBefore      bkt.SkillState
	GuessProbability float64
	Correct          bool
	// Elapsed is the time since the previous observation in any strand.
	Elapsed time.Duration
}

// ComputePrior returns the baseline of a pupil in pupilYear, which is 0 if unknown, who has answered nothing.
func (s *Scale) ComputePrior(pupilYear int) Baseline {
	if pupilYear == 0 {
		return Baseline{Mean: float64(s.MinYear+s.MaxYear)/2 - priorLag, StandardDeviation: maxDeviation}
	}
	return Baseline{Mean: float64(min(max(pupilYear, s.MinYear-1), s.MaxYear+1)) - priorLag, StandardDeviation: priorDeviation}
}

func (b Baseline) variance() float64 { return b.StandardDeviation * b.StandardDeviation }

func (b *Baseline) addVariance(variance float64) {
	b.StandardDeviation = math.Sqrt(b.variance() + variance)
}

// normalize returns b within maxScaleDistance of the scale, rounded for storage.
func (s *Scale) normalize(b Baseline) Baseline {
	mean := min(max(b.Mean, float64(s.MinYear-maxScaleDistance)), float64(s.MaxYear+maxScaleDistance))
	return Baseline{roundTo(mean, baselinePrecision), roundTo(b.StandardDeviation, baselinePrecision)}
}

func (b Baseline) computePosterior(o Observation) Baseline {
	ifUnknown := laterUnknownCorrectProbability
	if o.StateBefore.OpportunityCount == 0 {
		ifUnknown = firstUnknownCorrectProbability
	}
	// Conditioning on the skill's earlier answers makes all its answers together worth at most one known or unknown skill.
	likelihoodRatio := computeLikelihoodRatio(o.StateBefore)
	var totalWeight, sum, sumOfSquares float64
	for index := -quadratureRadius; index <= quadratureRadius; index++ {
		z := quadratureStep * float64(index)
		known := multiplyOdds(ComputeKnownProbability(b.Mean+z*b.StandardDeviation, o.SkillYear), likelihoodRatio)
		likelihood := o.GuessProbability + (1-o.GuessProbability)*(known*knownCorrectProbability+(1-known)*ifUnknown)
		if !o.Correct {
			likelihood = 1 - likelihood
		}
		weight := likelihood * math.Exp(-z*z/2)
		totalWeight, sum, sumOfSquares = totalWeight+weight, sum+weight*z, sumOfSquares+weight*z*z
	}
	meanZ := sum / totalWeight
	return Baseline{b.Mean + meanZ*b.StandardDeviation, b.StandardDeviation * math.Sqrt(sumOfSquares/totalWeight-meanZ*meanZ)}
}

// ComputeYearGap returns bkt.Features.YearGap for a skill of year: the years by which Mean exceeds it, shrunk toward
// 0 by the uncertainty.
func (b Baseline) ComputeYearGap(year int) float64 {
	// The probit approximation to a logistic function averaged over a normal distribution.
	shrinkage := math.Sqrt(1 + math.Pi/8*knownSlope*knownSlope*b.StandardDeviation*b.StandardDeviation)
	return (b.Mean - float64(year)) / shrinkage
}

// ComputeKnownProbability returns the probability of knowing an unstarted skill of year, at the baseline baselineYear.
func ComputeKnownProbability(baselineYear float64, year int) float64 {
	return 1 / (1 + math.Exp(knownSlope*(float64(year)-baselineYear)))
}

func multiplyOdds(probability, factor float64) float64 {
	return probability * factor / (1 - probability + probability*factor)
}

// roundTo rounds value to a multiple of 1 ÷ precision.
func roundTo(value, precision float64) float64 { return math.Round(value*precision) / precision }

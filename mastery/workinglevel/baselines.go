package workinglevel

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// strandDeviation is the standard deviation, in years, of one strand's baseline around the pupil's general level.
const strandDeviation = .4

// Baselines is the joint normal posterior of a pupil's baselines, with an entry for each strand. The strands are
// correlated, so an answer in one also moves the others. It is empty before the first answer.
type Baselines []StrandBaseline

// StrandBaseline is the marginal distribution in one strand.
type StrandBaseline struct {
	Strand item.Strand `json:"strand"`
	Baseline
	// Covariances has the covariance with each earlier entry, in years squared.
	Covariances []float64 `json:"covariances,omitempty"`
}

// ComputePriors returns the baselines of a pupil in pupilYear, which is 0 if unknown, who has answered nothing.
func (scales Scales) ComputePriors(pupilYear int) Baselines {
	baselines := make(Baselines, len(scales))
	for index, scale := range scales {
		prior := scale.ComputePrior(pupilYear)
		sharedVariance := roundTo(prior.variance()-strandDeviation*strandDeviation, baselinePrecision)
		baselines[index] = StrandBaseline{scale.Strand, prior, slices.Repeat([]float64{sharedVariance}, index)}
	}
	return baselines
}

// Find returns the baseline in strand, or nil.
func (baselines Baselines) Find(strand item.Strand) *Baseline {
	if index := baselines.findIndex(strand); index >= 0 {
		return &baselines[index].Baseline
	}
	return nil
}

func (baselines Baselines) findIndex(strand item.Strand) int {
	return slices.IndexFunc(baselines, func(entry StrandBaseline) bool { return entry.Strand == strand })
}

// ApplyObservation updates the baselines by o, an answer on scale. Assumed density filtering updates that strand: Bayes'
// rule, then the normal distribution with the posterior's mean and variance. The others follow by linear regression on it.
func (baselines Baselines) ApplyObservation(scales Scales, scale *Scale, o Observation) {
	observedIndex := baselines.findIndex(scale.Strand)
	for index := range baselines {
		addedVariance := VariancePerDay * max(0, o.Elapsed.Hours()/24)
		if index == observedIndex && o.StateBefore.OpportunityCount == 0 {
			addedVariance += variancePerSkill
		}
		baselines[index].addVariance(addedVariance)
		baselines.limitDeviation(index)
	}
	if o.StateBefore.OpportunityCount < baselineAnswerCount {
		baselines.replaceMarginal(observedIndex, baselines[observedIndex].computePosterior(o))
	}
	for index := range baselines {
		baselines[index].Baseline = scales.Find(baselines[index].Strand).normalize(baselines[index].Baseline)
	}
}

// replaceMarginal sets the entry at observedIndex to posterior, and keeps the distribution of the others given it.
func (baselines Baselines) replaceMarginal(observedIndex int, posterior Baseline) {
	prior := baselines[observedIndex].Baseline
	meanChange, varianceChange := posterior.Mean-prior.Mean, posterior.variance()-prior.variance()
	slopes := make([]float64, len(baselines))
	for index := range baselines {
		if slopes[index] = 1; index != observedIndex {
			slopes[index] = *baselines.findCovariance(index, observedIndex) / prior.variance()
		}
	}
	for index, slope := range slopes {
		entry := &baselines[index]
		entry.Mean += slope * meanChange
		entry.addVariance(slope * slope * varianceChange)
		for other, covariance := range entry.Covariances {
			entry.Covariances[other] = roundTo(covariance+slope*slopes[other]*varianceChange, baselinePrecision)
		}
	}
	baselines[observedIndex].Baseline = posterior
}

// limitDeviation keeps the standard deviation at index within maxDeviation. It keeps the correlations, so that the
// covariance matrix stays positive definite.
func (baselines Baselines) limitDeviation(index int) {
	factor := maxDeviation / baselines[index].StandardDeviation
	if factor >= 1 {
		return
	}
	baselines[index].StandardDeviation = maxDeviation
	for other := range baselines {
		if other != index {
			*baselines.findCovariance(index, other) *= factor
		}
	}
}

// findCovariance returns the stored covariance of the entries at two different indexes.
func (baselines Baselines) findCovariance(index, otherIndex int) *float64 {
	return &baselines[max(index, otherIndex)].Covariances[min(index, otherIndex)]
}

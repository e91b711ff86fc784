package workinglevel

import (
	"iter"
	"math"
	"slices"
	"time"

	"foothold/mastery/bkt"
)

const (
	// IntervalProbability is the probability that the true level is from Level.Low to Level.High.
	IntervalProbability = .8
	// IntervalZScore is the standard normal quantile for a central interval of IntervalProbability.
	IntervalZScore = 1.2816
	// baselineMarginScale calibrates the interval. At 1 it covered the simulated truth too often.
	baselineMarginScale = .87
	// residualDeviation is the error, in years, that remains when the baseline is known exactly, on a scale with at least
	// denseSkillCount skills a year. With fewer, each skill moves the level more: by skillDeviation if there is one.
	residualDeviation, denseSkillCount, skillDeviation = .05, 18, .6
	// A skill's latest answer changes the log-odds that it is known by one of these. Each earlier answer has
	// recencyDiscount times the weight of the next.
	correctLogOdds, failureLogOdds, recencyDiscount = 1, -1.8, .8
	// evidenceHalfLifeDays is the age at which the answers on a skill with a recent failure have half their effect.
	evidenceHalfLifeDays = 100
	// MinReportableSkillCount is the number of a strand's own skills that a reportable level needs. Placement asks that many.
	MinReportableSkillCount = 4
	// MaxReportableWidth is the widest reportable interval, in years. Wider ones covered the simulated truth too seldom.
	MaxReportableWidth = 1.25
	// levelPrecision is the reciprocal of the unit, in years, to which a Level is rounded for storage.
	levelPrecision = 100
)

// Level is a working level with its credible interval, in years from Scale.MinLevel to Scale.MaxLevel. At 5, a pupil
// knows half of Year 5's skills.
type Level struct {
	Year float64 `json:"year" gorm:"column:year"`
	Low  float64 `json:"low"  gorm:"column:low"`
	High float64 `json:"high" gorm:"column:high"`
	// SkillCount is the number of started skills in the strand.
	SkillCount int `json:"skills" gorm:"column:skill_count"`
}

// IsReportable reports whether the level has enough evidence to be shown to an adult.
func (l Level) IsReportable() bool {
	return l.SkillCount >= MinReportableSkillCount && l.High-l.Low <= MaxReportableWidth
}

// Margin returns the half-width of the interval. An end of the scale may have shortened one side.
func (l Level) Margin() float64 { return max(l.High-l.Year, l.Year-l.Low) }

// ComputeLevel returns the working level at now, from baseline and the year and state of each started skill of the
// strand. A skill adds at most itself to the known fraction of its year, however often it was answered.
func (s *Scale) ComputeLevel(baseline Baseline, startedSkills iter.Seq2[int, bkt.SkillState], now time.Time) (level Level) {
	margin := baselineMarginScale * IntervalZScore * baseline.StandardDeviation
	curves := [...]knownCurve{s.newKnownCurve(baseline.Mean - margin), s.newKnownCurve(baseline.Mean), s.newKnownCurve(baseline.Mean + margin)}
	for year, state := range startedSkills {
		level.SkillCount++
		index := year - s.MinYear
		likelihoodRatio, weight := computeLikelihoodRatio(state), computeRetention(state, now)/float64(s.skillCounts[index])
		for _, curve := range curves {
			curve.fractions[index] += weight * (multiplyOdds(curve.priors[index], likelihoodRatio) - curve.priors[index])
		}
	}
	low, middle, high := s.ComputeHalfKnownYear(curves[0].fractions), s.ComputeHalfKnownYear(curves[1].fractions), s.ComputeHalfKnownYear(curves[2].fractions)
	halfWidth := math.Hypot((high-low)/2, IntervalZScore*s.computeResidualDeviation())
	level.Year = roundTo(middle, levelPrecision)
	level.Low, level.High = roundTo(s.ClampLevel(middle-halfWidth), levelPrecision), roundTo(s.ClampLevel(middle+halfWidth), levelPrecision)
	return level
}

func (s *Scale) computeResidualDeviation() float64 {
	skillsPerYear := float64(s.CountSkills()) / float64(len(s.skillCounts))
	return math.Hypot(residualDeviation, skillDeviation*math.Sqrt(max(0, 1/skillsPerYear-1.0/denseSkillCount)))
}

// knownCurve is the expected known fraction of each year's skills at one baseline, before and after the started skills'
// answers are applied. Both slices are indexed by year minus Scale.MinYear.
type knownCurve struct{ priors, fractions []float64 }

func (s *Scale) newKnownCurve(baselineYear float64) knownCurve {
	priors := make([]float64, len(s.skillCounts))
	for index := range priors {
		priors[index] = ComputeKnownProbability(baselineYear, s.MinYear+index)
	}
	return knownCurve{priors: priors, fractions: slices.Clone(priors)}
}

// computeLikelihoodRatio returns the factor by which the recent outcomes of state multiply the odds that its skill is
// known. It does not read the BKT estimate, whose prior depends on the baseline, so a refit changes no level.
func computeLikelihoodRatio(state bkt.SkillState) float64 {
	logOdds, weight := 0.0, 1.0
	for recency := range min(state.OpportunityCount, bkt.MaxRecentOutcomes) {
		if state.RecentOutcomes>>recency&1 == 1 {
			logOdds += weight * correctLogOdds
		} else {
			logOdds += weight * failureLogOdds
		}
		weight *= recencyDiscount
	}
	return math.Exp(logOdds)
}

// computeRetention returns the weight at now of the answers of state. With a recent failure it falls over time, because
// a newly learnt skill can be forgotten, and a failed one can be learnt in class.
func computeRetention(state bkt.SkillState, now time.Time) float64 {
	if state.CorrectStreak() == min(state.OpportunityCount, bkt.MaxRecentOutcomes) {
		return 1
	}
	ageDays := max(0, now.Sub(time.Unix(state.LastAnsweredAt, 0)).Hours()/24)
	return 1 / (1 + ageDays/evidenceHalfLifeDays)
}

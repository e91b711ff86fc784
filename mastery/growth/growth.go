// Package growth measures a pupil's progress from their baseline, so that a skill that they knew on arrival is not
// counted. It does no I/O.
package growth

import (
	"math"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/workinglevel"
	"foothold/mastery/yearlevel"
)

const (
	// FirstAnswerCount is how many of a skill's first scored answers decide whether it was known. No skill is secure after
	// fewer, so the decision on a secure skill never changes.
	FirstAnswerCount = 3
	// minFailureCount of those answers show that the skill was not known. One failure is often a slip.
	minFailureCount = 2
	// falseLearntRate is the fraction of known skills that IsLearnt accepts because of slips.
	falseLearntRate = .04
	// residualDeviation is the error, in years, of a gain from any number of skills.
	residualDeviation = .04
	// An unexplained change of level is counted only beyond significanceZScore standard deviations.
	significanceZScore = 1.96
)

// IsLearnt reports whether a secure skill was learnt, given the failures among its first FirstAnswerCount scored answers.
func IsLearnt(failureCount int) bool { return failureCount >= minFailureCount }

// Growth is one pupil's progress in a time span.
type Growth struct {
	// LearntCount and AlreadyKnownCount divide the net change in the number of secure skills. Either may be negative.
	LearntCount, AlreadyKnownCount int
	// HasEstimate is set if the pupil has an overall level from answers in the span. Only then are the fields below set.
	HasEstimate bool
	// StartLevel is the overall level at the start of the span, estimated in hindsight.
	StartLevel float64
	// Years is the change in the overall level that the answers demonstrate. The true change is usually greater. Low and
	// High bound its likely range.
	Years, Low, High float64
}

// IsSignificant reports whether the interval excludes zero. Otherwise it is too early to say.
func (g Growth) IsSignificant() bool { return g.HasEstimate && (g.Low > 0 || g.High < 0) }

// CountMonths converts years to whole months.
func CountMonths(years float64) int { return int(math.Round(12 * years)) }

// SkillGain is one skill's net change to the number of secure skills in a span.
type SkillGain struct {
	// Skill is nil if it is retired.
	Skill *item.Skill
	// Gain is 1, 0 or -1.
	Gain     int
	IsLearnt bool
}

// Evidence is one pupil's record in a span.
type Evidence struct {
	Gains []SkillGain
	// FirstLevels and LastLevels have the first and last reportable level in the span, of the same strands.
	FirstLevels, LastLevels learner.WorkingLevels
}

// AddLevel adds level, which is the latest so far in its strand. It ignores one that is not reportable.
func (e *Evidence) AddLevel(level learner.WorkingLevel) {
	switch last := e.LastLevels.Find(level.Strand); {
	case !level.Level.IsReportable():
	case last == nil:
		e.FirstLevels, e.LastLevels = append(e.FirstLevels, level), append(e.LastLevels, level)
	default:
		*last = level
	}
}

// Compute returns the growth that evidence shows. It is the gain from learnt skills, plus any further change of level
// that is too large to be the first estimate's error, as when a pupil learns in class.
func Compute(scales workinglevel.Scales, evidence Evidence) (result Growth) {
	gain, variance := 0.0, residualDeviation*residualDeviation
	for _, skillGain := range evidence.Gains {
		weight := computeSkillWeight(scales, skillGain.Skill) * float64(skillGain.Gain)
		if skillGain.IsLearnt {
			result.LearntCount, gain = result.LearntCount+skillGain.Gain, gain+weight
		} else {
			result.AlreadyKnownCount += skillGain.Gain
		}
		gain, variance = gain-falseLearntRate*weight, variance+falseLearntRate*weight*weight
	}
	first, last := yearlevel.ComputeOverall(scales, evidence.FirstLevels), yearlevel.ComputeOverall(scales, evidence.LastLevels)
	if !first.HasLevel || !last.HasLevel {
		return result
	}
	if result.LearntCount >= 0 {
		gain = max(0, gain) // the correction for slips alone is not a decline
	}
	drift, driftDeviation := estimateDrift(first, last, gain)
	margin, driftMargin := workinglevel.IntervalZScore*math.Sqrt(variance), workinglevel.IntervalZScore*driftDeviation
	combinedMargin := math.Hypot(margin, driftMargin)
	result.HasEstimate, result.Years, result.Low, result.High = true, gain, gain-margin, gain+max(margin, drift+combinedMargin)
	if math.Abs(drift) > significanceZScore*driftDeviation {
		result.Years += drift
		result.Low, result.High = result.Years-combinedMargin, result.Years+combinedMargin
	}
	result.StartLevel = last.Scale.ClampLevel(last.Level.Year - result.Years)
	return result
}

// computeSkillWeight returns the years of growth that learning skill is worth. All the skills of a year are worth one.
// It is 0 for a custom or retired skill.
func computeSkillWeight(scales workinglevel.Scales, skill *item.Skill) float64 {
	if skill == nil || scales.FindForSkill(skill) == nil {
		return 0
	}
	yearSkillCount := 0
	for _, scale := range scales {
		yearSkillCount += scale.CountYearSkills(skill.Year)
	}
	return 1 / float64(yearSkillCount)
}

// estimateDrift returns the posterior mean and standard deviation of the true change from first to last that gain does not
// explain. As in a Kalman smoother, the observed change is divided between a random walk and the error of first, by their variances.
func estimateDrift(first, last yearlevel.Result, gain float64) (mean, deviation float64) {
	walkVariance := workinglevel.VariancePerDay * last.UpdatedAt.Sub(first.UpdatedAt).Hours() / 24
	if walkVariance <= 0 {
		return 0, 0
	}
	firstDeviation := first.Level.Margin() / workinglevel.IntervalZScore
	walkShare := walkVariance / (walkVariance + firstDeviation*firstDeviation)
	return walkShare * (last.Level.Year - first.Level.Year - gain), firstDeviation * math.Sqrt(walkShare)
}

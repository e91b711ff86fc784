// Package yearlevel compares a pupil's working levels with the level expected of their year at a point in the school
// year. It does no I/O.
package yearlevel

import (
	"math"
	"slices"
	"time"

	"foothold/mastery/learner"
	"foothold/mastery/workinglevel"
)

const (
	day, yearDuration = 24 * time.Hour, 365 * 24 * time.Hour
	// maxLevelAge is the time after a strand's latest answer at which its level expires.
	maxLevelAge = 270 * day
	// From the last week of one school year to the third week of the next, the rollover may or may not have happened.
	rolloverStartFraction, rolloverEndFraction = .975, .075
	// openEndWidth is the width, in years, of each end of a scale within which the true level may be beyond it.
	openEndWidth = 1.0 / 3
	// minOverallShare is the fraction of all skills that the strands with a level must have for an overall level.
	minOverallShare = 1.0 / 3
	// errorCorrelation is the correlation between the errors of two strands' levels.
	errorCorrelation = .3
)

// Result is one working level and its band.
type Result struct {
	// Scale has no Strand in an overall result.
	Scale *workinglevel.Scale
	// Level and UpdatedAt, the time of the latest answer, may be shown only if HasLevel is set. Level.SkillCount is always set.
	Level     workinglevel.Level
	UpdatedAt time.Time
	HasLevel  bool
	// Expected is zero if the pupil has no year. Otherwise it runs from the expected level at UpdatedAt to the current one.
	Expected Interval
	Band     Band
	Reason   UnknownReason
}

// Comparison is one pupil's result in each strand, in the order of the scales, and overall.
type Comparison struct {
	// PupilYear is 0 if unknown.
	PupilYear int
	Overall   Result
	Strands   []Result
}

// HasStrandLevel reports whether any strand has a level.
func (c Comparison) HasStrandLevel() bool {
	return slices.ContainsFunc(c.Strands, func(result Result) bool { return result.HasLevel })
}

// Rule compares working levels at one time. It is read-only, and serves any number of pupils.
type Rule struct {
	scales       workinglevel.Scales
	overallScale *workinglevel.Scale
	yearFraction float64
	now          time.Time
}

// NewRule returns the rule at now, when yearFraction of the school year, from 0 to 1, has elapsed.
func NewRule(scales workinglevel.Scales, yearFraction float64, now time.Time) Rule {
	overallScale := &workinglevel.Scale{MinYear: math.MaxInt}
	for _, scale := range scales {
		overallScale.MinYear, overallScale.MaxYear = min(overallScale.MinYear, scale.MinYear), max(overallScale.MaxYear, scale.MaxYear)
	}
	return Rule{scales: scales, overallScale: overallScale, yearFraction: yearFraction, now: now}
}

// IsRolloverPeriod reports whether a pupil's year may be either the one that ends or the one that starts. Every level
// of that year is then expected.
func (r Rule) IsRolloverPeriod() bool {
	return r.yearFraction >= rolloverStartFraction || r.yearFraction <= rolloverEndFraction
}

// ComputeExpected returns the level expected now in pupilYear. It rises by one over the school year, from pupilYear − 0.5,
// at which a pupil knows the previous year's skills and none of their own.
func (r Rule) ComputeExpected(pupilYear int) Interval {
	start := float64(pupilYear) - .5
	if r.IsRolloverPeriod() {
		return Interval{start, start + 1}
	}
	return Interval{start + r.yearFraction, start + r.yearFraction}
}

// Compare returns the results of a pupil in pupilYear, which is 0 if unknown.
func (r Rule) Compare(levels learner.WorkingLevels, pupilYear int) Comparison {
	comparison := Comparison{PupilYear: pupilYear, Strands: make([]Result, len(r.scales))}
	for index, scale := range r.scales {
		result := &comparison.Strands[index]
		*result = Result{Scale: scale, Reason: TooFewSkills}
		if stored := levels.Find(scale.Strand); stored != nil {
			result.Level, result.UpdatedAt = stored.Level, time.Unix(stored.UpdatedAt, 0).UTC()
		}
		if result.Level.IsReportable() {
			result.HasLevel, result.Reason = r.now.Sub(result.UpdatedAt) <= maxLevelAge, Expired
		}
		r.assignBand(result, pupilYear)
	}
	comparison.Overall = r.combineStrands(comparison.Strands)
	r.assignBand(&comparison.Overall, pupilYear)
	return comparison
}

// ComputeOverall returns the overall level of levels, however old they are. It has no band.
func ComputeOverall(scales workinglevel.Scales, levels learner.WorkingLevels) Result {
	return NewRule(scales, 0, time.Time{}).Compare(levels, 0).Overall
}

// assignBand sets result.Expected and, if result has a level, its Band and Reason.
func (r Rule) assignBand(result *Result, pupilYear int) {
	if pupilYear != 0 {
		result.Expected = r.ComputeExpected(pupilYear)
	}
	if !result.HasLevel {
		return
	}
	if pupilYear == 0 {
		result.Reason = NoYear
		return
	}
	// The pupil may have kept pace since UpdatedAt, or may have learnt nothing.
	result.Expected.Low -= max(0, float64(r.now.Sub(result.UpdatedAt).Truncate(day))/float64(yearDuration))
	level, credible := result.Level.Year, Interval{result.Level.Low, result.Level.High}
	isAtFloor, isAtCeiling := level < result.Scale.MinLevel()+openEndWidth, level >= result.Scale.MaxLevel()-openEndWidth
	if isAtFloor {
		credible.Low = math.Inf(-1)
	}
	if isAtCeiling {
		credible.High = math.Inf(1)
	}
	result.Band, result.Reason = classifyLevel(level, credible, result.Expected), NoReason
	switch {
	// A pupil at the floor has shown no skill of the strand, which is no evidence of being At.
	case isAtFloor && !result.Band.IsBelow(), isAtCeiling && result.Band == Unknown:
		result.Band, result.Reason = Unknown, OutsideScale
	case result.Band == Unknown:
		result.Reason = Inconclusive
	}
}

// combineStrands returns the mean of the strands that have a level, each weighted by its number of skills.
func (r Rule) combineStrands(strands []Result) Result {
	overall := Result{Scale: r.overallScale, Reason: TooFewSkills}
	var curriculumWeight, totalWeight, levelSum, timeSum, marginSum, squaredMarginSum float64
	for _, strand := range strands {
		weight := float64(strand.Scale.CountSkills())
		curriculumWeight += weight
		overall.Level.SkillCount += strand.Level.SkillCount
		if strand.Reason == Expired {
			overall.Reason = Expired
		}
		if strand.HasLevel {
			margin := weight * strand.Level.Margin()
			totalWeight, levelSum, timeSum = totalWeight+weight, levelSum+weight*strand.Level.Year, timeSum+weight*float64(strand.UpdatedAt.Unix())
			marginSum, squaredMarginSum = marginSum+margin, squaredMarginSum+margin*margin
		}
	}
	if totalWeight == 0 || totalWeight < minOverallShare*curriculumWeight {
		return overall
	}
	mean, margin := levelSum/totalWeight, math.Sqrt(errorCorrelation*marginSum*marginSum+(1-errorCorrelation)*squaredMarginSum)/totalWeight
	overall.Level.Year, overall.Level.Low, overall.Level.High = mean, r.overallScale.ClampLevel(mean-margin), r.overallScale.ClampLevel(mean+margin)
	overall.HasLevel, overall.UpdatedAt = true, time.Unix(int64(math.Round(timeSum/totalWeight)), 0).UTC()
	return overall
}

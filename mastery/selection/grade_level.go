package selection

import (
	"cmp"
	"math"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/workinglevel"
)

// maxPrior keeps the odds of knowing an unstarted skill low enough for a failure to matter.
const maxPrior = .97

// gradeLevel is the pupil's baseline in each strand, as selection reads them.
type gradeLevel struct {
	scales  workinglevel.Scales
	learner *learner.LearnerState
	// pupilYear is the pupil's year level, or 0 if unknown.
	pupilYear int
	// mean is the baseline averaged over the strands.
	mean float64
	// year is pupilYear or, if that is unknown, mean, as the nearest year that the curriculum covers.
	year int
}

func newGradeLevel(scales workinglevel.Scales, l *learner.LearnerState, pupilYear int) gradeLevel {
	g := gradeLevel{scales: scales, learner: l, pupilYear: pupilYear, year: pupilYear}
	minYear, maxYear := math.MaxInt, 0
	for _, scale := range scales {
		g.mean += g.getBaseline(scale).Mean / float64(len(scales))
		minYear, maxYear = min(minYear, scale.MinYear), max(maxYear, scale.MaxYear)
	}
	if pupilYear == 0 {
		g.year = int(math.Round(g.mean))
	}
	g.year = min(max(g.year, minYear), maxYear)
	return g
}

func (g gradeLevel) getBaseline(scale *workinglevel.Scale) workinglevel.Baseline {
	return g.learner.GetBaseline(scale, g.pupilYear)
}

// computePrior returns the probability of knowing an unstarted skill of year, in no particular strand. A year of 0
// means the pupil's.
func (g gradeLevel) computePrior(year int) float64 {
	return min(workinglevel.ComputeKnownProbability(g.mean, cmp.Or(year, g.year)), maxPrior)
}

// computeSkillPrior returns the probability of knowing skill if it is unstarted, from the baseline in its strand.
func (g gradeLevel) computeSkillPrior(skill *item.Skill) float64 {
	scale := g.scales.FindForSkill(skill)
	if scale == nil {
		return g.computePrior(skill.Year)
	}
	return min(workinglevel.ComputeKnownProbability(g.getBaseline(scale).Mean, skill.Year), maxPrior)
}

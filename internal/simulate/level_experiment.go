package simulate

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"foothold/internal/curriculum/item"
	"foothold/mastery/workinglevel"
)

const (
	// levelTolerance is the error, in years, within which an estimate counts as accurate.
	levelTolerance = .5
	// levelTargetTaskCount is the checkpoint at which minAccurateFraction of the estimates must be accurate.
	levelTargetTaskCount, minAccurateFraction = 60, .8
	// levelPupilMultiple is this experiment's pupil count for each of Study.PupilCount.
	levelPupilMultiple = 3
)

// levelCheckpoints are the task counts at which the working level is compared with the truth.
var levelCheckpoints = [...]int{15, 30, levelTargetTaskCount, 150}

// levelResults compares estimates with the truth at one checkpoint. Each strand of each pupil is one estimate.
type levelResults struct {
	// accurate, and yearOnlyAccurate for the prior from the pupil's year alone, count errors within levelTolerance.
	accurate, yearOnlyAccurate ratio
	// numberAccurate is accurate in the Number strand alone.
	numberAccurate ratio
	// covered counts the intervals that contain the truth, and reportable the estimates that pages show.
	covered, reportable ratio
	errorSum, widthSum  float64
	comparison          comparisonResults
}

// measureWorkingLevel runs pupils of Years 3 to 7 under the production selector, with one study session every school
// day.
func (s Study) measureWorkingLevel(ctx context.Context) (totals [len(levelCheckpoints)]levelResults, err error) {
	trials, err := runTrials(ctx, s, levelStream, levelPupilMultiple*s.PupilCount, func(i int, r *rand.Rand) (results [len(levelCheckpoints)]levelResults) {
		run := newSimulationRun(s.Domain, NewPupil(s.Domain.SkillGraph, SampleProfile(s.Domain.SkillGraph, 3+i%5, r), r))
		taskCount := 0
		for index, checkpoint := range levelCheckpoints {
			for ; taskCount < checkpoint; taskCount++ {
				run.runSelectedTask()
			}
			results[index].comparison = run.scoreComparison()
			for _, scale := range s.Domain.Scales {
				results[index].merge(run.scoreWorkingLevel(scale))
			}
		}
		return results
	})
	for _, trial := range trials {
		for index, results := range trial {
			totals[index].merge(results)
		}
	}
	return totals, err
}

// scoreWorkingLevel scores the level on scale. A strand with no answers has none, which counts as inaccurate.
func (run *simulationRun) scoreWorkingLevel(scale *workinglevel.Scale) (results levelResults) {
	var level workinglevel.Level
	truth := run.computeTrueLevel(scale)
	if found := run.state.SelectionState.WorkingLevels.Find(scale.Strand); found != nil {
		level, results.errorSum = found.Level, found.Level.Year-truth
	}
	results.widthSum = level.High - level.Low
	results.accurate.add(math.Abs(level.Year-truth) <= levelTolerance)
	if scale.Strand == item.Number {
		results.numberAccurate = results.accurate
	}
	results.yearOnlyAccurate.add(math.Abs(scale.ClampLevel(scale.ComputePrior(run.Year).Mean)-truth) <= levelTolerance)
	results.covered.add(level.Low <= truth && truth <= level.High)
	results.reportable.add(level.IsReportable())
	return results
}

// computeTrueLevel returns the year at which the pupil truly knows half the skills of scale now.
func (run *simulationRun) computeTrueLevel(scale *workinglevel.Scale) float64 {
	knownByYear := make([]ratio, scale.MaxYear-scale.MinYear+1)
	for _, skill := range run.domain.SkillGraph.Skills() {
		if run.domain.Scales.FindForSkill(skill) == scale {
			knownByYear[skill.Year-scale.MinYear].add(run.pupil.isKnown(skill, run.Now))
		}
	}
	knownFractions := make([]float64, len(knownByYear))
	for index, known := range knownByYear {
		knownFractions[index] = known.value()
	}
	return scale.ComputeHalfKnownYear(knownFractions)
}

func (results *levelResults) merge(other levelResults) {
	results.accurate.merge(other.accurate)
	results.numberAccurate.merge(other.numberAccurate)
	results.yearOnlyAccurate.merge(other.yearOnlyAccurate)
	results.comparison.merge(other.comparison)
	results.covered.merge(other.covered)
	results.reportable.merge(other.reportable)
	results.errorSum, results.widthSum = results.errorSum+other.errorSum, results.widthSum+other.widthSum
}

// isCalibrated reports whether the intervals' coverage is within two standard errors of the claimed probability.
func (results *levelResults) isCalibrated() bool {
	const claimed = workinglevel.IntervalProbability
	return math.Abs(results.covered.value()-claimed) <= 2*math.Sqrt(claimed*(1-claimed)/float64(results.covered.total))
}

func (s Study) reportWorkingLevel(ctx context.Context, buffer *reportBuffer) error {
	totals, err := s.measureWorkingLevel(ctx)
	if err != nil {
		return err
	}
	buffer.writeLine("\nWORKING LEVEL: %d simulated children of Years 3 to 7, against the year at which they truly know half the skills\n",
		levelPupilMultiple*s.PupilCount)
	buffer.writeLine("Questions\tWithin half a year\tIn Number\tFrom their year alone\tInterval covers it\tInterval width\tMean error\tShown to adults")
	var target levelResults
	for index, results := range totals {
		estimateCount := float64(results.accurate.total)
		buffer.writeLine("%d\t%.1f%%\t%.1f%%\t%.1f%%\t%.1f%%\t%.2f\t%+.2f\t%.1f%%", levelCheckpoints[index],
			100*results.accurate.value(), 100*results.numberAccurate.value(), 100*results.yearOnlyAccurate.value(), 100*results.covered.value(),
			results.widthSum/estimateCount, results.errorSum/estimateCount, 100*results.reportable.value())
		if levelCheckpoints[index] == levelTargetTaskCount {
			target = results
		}
	}
	buffer.writeComparisons(totals)
	buffer.writeTargetHeader()
	buffer.writeTarget(fmt.Sprintf("Within half a year after %d questions", levelTargetTaskCount), formatPercent(target.accurate),
		fmt.Sprintf("at least %.0f%%", 100*minAccurateFraction), target.accurate.value() >= minAccurateFraction)
	buffer.writeTarget("The interval covers the truth", formatPercent(target.covered),
		fmt.Sprintf("%.0f%%, within 2 standard errors", 100*workinglevel.IntervalProbability), target.isCalibrated())
	return nil
}

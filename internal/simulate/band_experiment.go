package simulate

import (
	"foothold/mastery/workinglevel"
	"foothold/mastery/yearlevel"
)

// comparisonYearFraction is the point of the school year at which levels are compared: the end of Term 1.
const comparisonYearFraction = .25

// bandResults compares bands with those of the true levels. All but given are fractions of the bands given.
type bandResults struct {
	given, correct, adjacent ratio
	// opposite counts the bands other than At whose true level is on the other side of the expected one.
	opposite ratio
	covered  ratio
}

// comparisonResults scores the comparison with year level at one checkpoint.
type comparisonResults struct {
	overall, strands bandResults
	// coveredByEvidence counts the intervals that contain the truth, by the index of evidenceLabels.
	coveredByEvidence [len(evidenceLabels)]ratio
}

var evidenceLabels = [...]string{"Under 4 skills (not shown)", "Range too wide (not shown)", "4 to 7 skills", "8 skills or more"}

func classifyEvidence(level workinglevel.Level) (labelIndex int) {
	switch {
	case level.SkillCount < workinglevel.MinReportableSkillCount:
		return 0
	case !level.IsReportable():
		return 1
	case level.SkillCount < 2*workinglevel.MinReportableSkillCount:
		return 2
	default:
		return 3
	}
}

func (run *simulationRun) scoreComparison() (results comparisonResults) {
	rule := yearlevel.NewRule(run.domain.Scales, comparisonYearFraction, run.Now)
	comparison, expected := rule.Compare(run.state.SelectionState.WorkingLevels, run.Year), rule.ComputeExpected(run.Year)
	results.overall.add(comparison.Overall, run.computeTrueOverallLevel(), expected)
	for _, result := range comparison.Strands {
		truth := run.computeTrueLevel(result.Scale)
		results.strands.add(result, truth, expected)
		if level := result.Level; level.SkillCount > 0 {
			results.coveredByEvidence[classifyEvidence(level)].add(level.Low <= truth && truth <= level.High)
		}
	}
	return results
}

// computeTrueOverallLevel returns the mean of the true levels in all strands, each weighted by its number of skills.
func (run *simulationRun) computeTrueOverallLevel() float64 {
	var levelSum, totalWeight float64
	for _, scale := range run.domain.Scales {
		weight := float64(scale.CountSkills())
		levelSum, totalWeight = levelSum+weight*run.computeTrueLevel(scale), totalWeight+weight
	}
	return levelSum / totalWeight
}

func (results *bandResults) add(result yearlevel.Result, truth float64, expected yearlevel.Interval) {
	if results.given.add(result.Band != yearlevel.Unknown); result.Band == yearlevel.Unknown {
		return
	}
	difference := result.Band - yearlevel.ClassifyExactLevel(truth, expected)
	results.correct.add(difference == 0)
	results.adjacent.add(difference == 1 || difference == -1)
	results.opposite.add(result.Band.IsBelow() && truth >= expected.Low || result.Band == yearlevel.Above && truth <= expected.High)
	results.covered.add(result.Level.Low <= truth && truth <= result.Level.High)
}

func (results *bandResults) merge(other bandResults) {
	results.given.merge(other.given)
	results.correct.merge(other.correct)
	results.adjacent.merge(other.adjacent)
	results.opposite.merge(other.opposite)
	results.covered.merge(other.covered)
}

func (results *comparisonResults) merge(other comparisonResults) {
	results.overall.merge(other.overall)
	results.strands.merge(other.strands)
	for index, covered := range other.coveredByEvidence {
		results.coveredByEvidence[index].merge(covered)
	}
}

func (buffer *reportBuffer) writeComparisons(totals [len(levelCheckpoints)]levelResults) {
	var pooled comparisonResults
	buffer.writeLine("\nAgainst their year\tQuestions\tGiven a band\tRight\tOne band out\tWrong direction\tInterval covers it")
	for index, results := range totals {
		writeRow := func(name string, bands bandResults) {
			buffer.writeLine("%s\t%d\t%.1f%%\t%.1f%%\t%.1f%%\t%.1f%%\t%.1f%%", name, levelCheckpoints[index],
				100*bands.given.value(), 100*bands.correct.value(), 100*bands.adjacent.value(), 100*bands.opposite.value(), 100*bands.covered.value())
		}
		writeRow("Overall", results.comparison.overall)
		writeRow("By strand", results.comparison.strands)
		pooled.merge(results.comparison)
	}
	buffer.writeLine("\nEvidence in the strand\tInterval covers it")
	for index, label := range evidenceLabels {
		buffer.writeLine("%s\t%s", label, formatPercent(pooled.coveredByEvidence[index]))
	}
}

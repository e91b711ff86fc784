package simulate

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

func newStudy(pupilCount int) Study {
	return Study{learner.NewDomainModel(curriculum.Builtin(), bkt.NewDefaultModel(), diagnosis.Tables{}), 1, pupilCount}
}

func TestSelectorPerformsBetweenFixedOrderAndOracle(t *testing.T) {
	c, err := newStudy(5).compareSelectors(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	foothold := c.foothold
	if foothold.falseSecure.total == 0 || 2*foothold.falseSecure.value() > c.fixedOrder.falseSecure.value() ||
		foothold.skillsLearnt.count <= c.fixedOrder.skillsLearnt.count || foothold.tasksToGoal.count <= c.oracle.tasksToGoal.count ||
		foothold.maxPlacementLength > selection.MaxPlacementCount {
		t.Errorf("comparison = %+v, expected Foothold between fixed order and the oracle", c)
	}
}

func TestMisconceptionsAreDetectedAndRarelySecure(t *testing.T) {
	d, err := newStudy(1).measureDiagnosis(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if d.falseSecure.value() >= .05 || d.consistentFalseSecure.value() >= .02 || d.overall.recall.value() < .7 || d.overall.precision.value() < .85 {
		t.Errorf("false secure = %+v and %+v, detection = %+v; expected under 5%% and 2%%, recall 0.7 and precision 0.85",
			d.falseSecure, d.consistentFalseSecure, d.overall)
	}
}

func TestCoverageKeepsPupilsWithAGapFromBeingSecure(t *testing.T) {
	study := newStudy(1)
	var skills []item.Skill
	for _, id := range []item.SkillID{"times-tables", "division-facts", "equals-sign", "add-decimals"} {
		skill := *study.Domain.SkillGraph.Skill(id)
		skill.Prerequisites, skill.Misconceptions = nil, nil
		skills = append(skills, skill)
	}
	graph, err := new(curriculum.SkillGraph).Extend(skills, nil)
	if err != nil {
		t.Fatal(err)
	}
	study.Domain = learner.NewDomainModel(graph, bkt.NewDefaultModel(), diagnosis.Tables{})
	c, err := study.compareCoverage(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if c.with.failingSecure != (ratio{0, 13}) || c.with.noHardFactSecure != (ratio{0, 2}) {
		t.Errorf("with coverage = %+v, expected none of 13 and none of 2 secure", c.with)
	}
	if c.without.failingSecure.count == 0 || c.without.noHardFactSecure.count == 0 {
		t.Errorf("without coverage = %+v, expected some pupils with each gap to be secure", c.without)
	}
}

func TestReportIsDeterministicLabelledAndCancellable(t *testing.T) {
	var first, second strings.Builder
	for _, out := range []io.Writer{&first, &second} {
		if err := newStudy(2).WriteReport(t.Context(), out, []Experiment{AssessmentExperiment}); err != nil {
			t.Fatal(err)
		}
	}
	if first.String() != second.String() || !strings.HasPrefix(first.String(), "All figures are simulated") {
		t.Errorf("expected two identical labelled reports, actual\n%s\nand\n%s", &first, &second)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := newStudy(1000).WriteReport(ctx, io.Discard, []Experiment{SelectorExperiment}); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v, expected context.Canceled", err)
	}
}

func TestReportMarksMissedTarget(t *testing.T) {
	var buffer reportBuffer
	buffer.writeUpperLimit("at the limit", ratio{3, 100}, 3)
	buffer.writeUpperLimit("below it", ratio{2, 100}, 3)
	if lines := strings.Split(buffer.text.String(), "\n"); !strings.HasSuffix(lines[0], "MISSED") || !strings.HasSuffix(lines[1], "met") {
		t.Errorf("lines = %q, expected MISSED and then met", lines)
	}
}

func TestAssessmentThatStopsEarlyKeepsItsLastDiagnosis(t *testing.T) {
	const present, other item.MisconceptionID = "longer-is-larger", "shorter-is-larger"
	countsByLength := make([]detectionCounts, 3)
	scoreAssessment(countsByLength, &ratio{}, []item.MisconceptionID{present}, [][]item.MisconceptionID{nil, {present, other}})
	if countsByLength[0].computeF1() != 0 || countsByLength[2] != (detectionCounts{ratio{1, 2}, ratio{1, 1}}) || countsByLength[2].computeF1() != 2.0/3 {
		t.Errorf("counts = %+v, expected the second diagnosis at index 2", countsByLength)
	}
}

func TestWorkingLevelIsAccurateAndItsIntervalCoversTheTruth(t *testing.T) {
	totals, err := newStudy(20).measureWorkingLevel(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	results := totals[slices.Index(levelCheckpoints[:], levelTargetTaskCount)]
	// The report also holds the smaller strands to minAccurateFraction, and says if they miss it.
	if results.numberAccurate.value() < minAccurateFraction || results.yearOnlyAccurate.value() > .6 || !results.isCalibrated() {
		t.Errorf("results = %+v, expected at least 80%% accurate in Number, at most 60%% from the year alone, and a calibrated interval", results)
	}
}

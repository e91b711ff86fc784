package simulate

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"foothold/internal/curriculum/testforms"
	"foothold/mastery/adaptivetest"
	"foothold/mastery/selection"
)

// Experiment names one section of the report.
type Experiment string

// The experiments.
const (
	SelectorExperiment   Experiment = "selector"
	AssessmentExperiment Experiment = "checks"
	DiagnosisExperiment  Experiment = "diagnosis"
	CoverageExperiment   Experiment = "coverage"
	LevelExperiment      Experiment = "level"
	GrowthExperiment     Experiment = "growth"
	AttentionExperiment  Experiment = "attention"
)

// WriteReport runs experiments in order, and writes the figures and targets of each to out as it finishes.
func (s Study) WriteReport(ctx context.Context, out io.Writer, experiments []Experiment) error {
	sections := map[Experiment]func(context.Context, *reportBuffer) error{
		SelectorExperiment: s.reportSelectors, AssessmentExperiment: s.reportAssessments, DiagnosisExperiment: s.reportDiagnoses,
		CoverageExperiment:  s.reportCoverage,
		LevelExperiment:     s.reportWorkingLevel,
		GrowthExperiment:    s.reportGrowth,
		AttentionExperiment: s.reportAttention,
	}
	var buffer reportBuffer
	buffer.writeLine("All figures are simulated, from seed %d. No real child took part.", s.Seed)
	for _, experiment := range experiments {
		section, isKnown := sections[experiment]
		if !isKnown {
			return fmt.Errorf("unknown experiment %q", experiment)
		}
		if err := section(ctx, &buffer); err != nil {
			return err
		}
		if err := buffer.flushTable(out); err != nil {
			return err
		}
	}
	return nil
}

func (s Study) reportSelectors(ctx context.Context, buffer *reportBuffer) error {
	c, err := s.compareSelectors(ctx)
	if err != nil {
		return err
	}
	belowYear, err := s.measureTasksBelowYear(ctx)
	if err != nil {
		return err
	}
	foothold, fixed := c.foothold, c.fixedOrder
	writeRow := func(name string, formatFigure func(selectorResults) string) {
		buffer.writeLine("%s\t%s\t%s\t%s", name, formatFigure(foothold), formatFigure(fixed), formatFigure(c.oracle))
	}
	buffer.writeLine("\nCHOOSING THE NEXT QUESTION: %d simulated children of Years 3 to 7\n", s.PupilCount)
	buffer.writeLine("\tFoothold\tFixed order, three in a row\tAll-knowing")
	writeRow(fmt.Sprintf("Questions to truly know %.0f%% of their year's skills", 100*goalFraction), func(r selectorResults) string {
		return formatMean(r.tasksToGoal)
	})
	writeRow("Lessons on the way, which teach these children nothing", func(r selectorResults) string { return formatMean(r.lessonsToGoal) })
	writeRow(fmt.Sprintf("Children who got there within %d (the rest count as %[1]d)", maxTaskCount), func(r selectorResults) string {
		return formatPercent(r.reachedGoal)
	})
	writeRow(fmt.Sprintf("Questions, if every child is stopped at %d", truncatedTaskCount), func(r selectorResults) string {
		return formatMean(r.truncatedTasksToGoal)
	})
	writeRow(fmt.Sprintf("More skills truly known after %d questions", minTaskCount), func(r selectorResults) string { return formatMean(r.skillsLearnt) })
	writeRow(fmt.Sprintf(`Skills called "secure" in %d questions`, minTaskCount), func(r selectorResults) string { return formatMean(r.skillsSecured) })
	writeRow(`False "secure" calls`, func(r selectorResults) string { return formatPercent(r.falseSecure) })
	writeRow("First tries right", func(r selectorResults) string { return formatPercent(r.successRate) })
	writeRow("Children with 70% to 85% right", func(r selectorResults) string { return formatPercent(r.inTargetRange) })

	buffer.writeTargetHeader()
	taskCountRatio := foothold.tasksToGoal.value() / fixed.tasksToGoal.value()
	buffer.writeUpperLimit(`False "secure" calls`, foothold.falseSecure, 5)
	buffer.writeTarget("Questions, against fixed order", fmt.Sprintf("%.2f", taskCountRatio), "at most 0.60", taskCountRatio <= .6)
	buffer.writeLine("The same, counting each lesson as a question\t%.2f\t\t", (foothold.tasksToGoal.value()+foothold.lessonsToGoal.value())/fixed.tasksToGoal.value())
	buffer.writeTarget("First tries right", formatPercent(foothold.successRate), "70% to 85%", isInTargetRange(foothold.successRate))
	buffer.writeTarget(fmt.Sprintf("Never wrong: first %d questions below their year, at worst", neverWrongTaskCount), formatPercent(belowYear),
		fmt.Sprintf("at most %d%%", maxBelowYearPercent), 100*belowYear.count <= maxBelowYearPercent*belowYear.total)
	buffer.writeTarget("Longest placement", fmt.Sprintf("%d (mean %s)", foothold.maxPlacementLength, formatMean(foothold.placementLength)),
		fmt.Sprint("at most ", selection.MaxPlacementCount), foothold.maxPlacementLength <= selection.MaxPlacementCount)
	buffer.writeUpperLimit(fmt.Sprintf("No misconception, but given one in %d questions on any skills", minTaskCount), foothold.falsePositives, maxFalsePositivePercent)
	return nil
}

func (s Study) reportAssessments(ctx context.Context, buffer *reportBuffer) error {
	c, err := s.compareAssessments(ctx)
	if err != nil {
		return err
	}
	buffer.writeLine("\nCHOSEN AGAINST FIXED QUESTIONS: %d simulated children, on the decimal misconceptions", c.questionsPerPupil.total)
	buffer.writeTargetHeader()
	for n := adaptivetest.MaxQuestionCount / 3; n <= adaptivetest.MaxQuestionCount; n += adaptivetest.MaxQuestionCount / 3 {
		adaptive, fixed := c.adaptive[n-1].computeF1(), c.fixed[2*n-1].computeF1()
		buffer.writeTarget(fmt.Sprintf("F1 of up to %d chosen questions", n), fmt.Sprintf("%.2f", adaptive),
			fmt.Sprintf("at least %.2f, as %d fixed", fixed, 2*n), adaptive >= fixed)
	}
	finalF1 := c.adaptive[adaptivetest.MaxQuestionCount-1].computeF1()
	buffer.writeTarget("F1 of the whole quick check", fmt.Sprintf("%.2f", finalF1), fmt.Sprintf("at least %.2f", minAdaptiveF1), finalF1 >= minAdaptiveF1)
	buffer.writeUpperLimit("No misconception, but given one by the chosen questions", c.adaptiveFalsePositives, maxFalsePositivePercent)
	buffer.writeUpperLimit("No misconception, but given one by the fixed set", c.fixedFalsePositives, maxFalsePositivePercent)
	if n := c.countQuestionsToMatch(); n > 0 {
		buffer.writeLine("\n%d chosen questions match the fixed %d.", n, testforms.QuestionCount)
	} else {
		buffer.writeLine("\nThe quick check's %d questions do not match the fixed %d.", adaptivetest.MaxQuestionCount, testforms.QuestionCount)
	}
	buffer.writeLine("The quick check asked %s on average.", formatMean(c.questionsPerPupil))
	buffer.writeLimitHeader()
	buffer.writeLimit("Chosen questions", c.adaptive[adaptivetest.MaxQuestionCount-1], c.adaptiveFalsePositives, c.adaptiveLimit)
	buffer.writeLimit("Fixed set", c.fixed[testforms.QuestionCount-1], c.fixedFalsePositives, c.fixedLimit)
	return nil
}

func (s Study) reportDiagnoses(ctx context.Context, buffer *reportBuffer) error {
	d, err := s.measureDiagnosis(ctx)
	if err != nil {
		return err
	}
	result, err := s.measureTasksToSecure(ctx)
	if err != nil {
		return err
	}
	buffer.writeLine("\nMISCONCEPTIONS IN PRACTICE: simulated children do %d questions on one skill", tasksPerSkill)
	buffer.writeTargetHeader()
	buffer.writeUpperLimit("No misconception, but given one", d.falsePositives, maxFalsePositivePercent)
	buffer.writeUpperLimit(fmt.Sprintf("Follow one %.0f%% of the time, but called secure", 100*defaultConsistency), d.falseSecure, 5)
	buffer.writeUpperLimit("Always follow one, but called secure", d.consistentFalseSecure, 1)
	lowestID := d.listByRecall()[0]
	lowest := d.byMisconception[lowestID].recall
	buffer.writeTarget(fmt.Sprintf("Lowest recall (%s)", lowestID), formatPercent(lowest), fmt.Sprintf("at least %d%%", minRecallPercent),
		100*lowest.count >= minRecallPercent*lowest.total)
	buffer.writeLimitHeader()
	buffer.writeLimit("Practice", d.overall, d.falsePositives, d.limit)
	buffer.writeLine("\nA child who knows the skill is secure after %s questions. Ruling out its misconceptions costs %.1f of them.",
		formatMean(result.withMisconceptions), result.withMisconceptions.value()-result.withoutMisconceptions.value())
	buffer.writeLine("\nMisconception\tPrecision\tRecall")
	for _, id := range slices.Sorted(maps.Keys(d.byMisconception)) {
		buffer.writeLine("%s\t%s\t%s", id, formatPercent(d.byMisconception[id].precision), formatPercent(d.byMisconception[id].recall))
	}
	buffer.writeLine("All\t%s\t%s", formatPercent(d.overall.precision), formatPercent(d.overall.recall))
	return nil
}

// reportBuffer collects lines of tab-separated columns.
type reportBuffer struct{ text strings.Builder }

func (buffer *reportBuffer) writeLine(format string, args ...any) {
	fmt.Fprintf(&buffer.text, format+"\n", args...)
}

func (buffer *reportBuffer) writeTargetHeader() { buffer.writeLine("\n\tSimulated\tTarget\tResult") }

func (buffer *reportBuffer) writeTarget(name, value, target string, isMet bool) {
	result := "MISSED"
	if isMet {
		result = "met"
	}
	buffer.writeLine("%s\t%s\t%s\t%s", name, value, target, result)
}

func (buffer *reportBuffer) writeUpperLimit(name string, rate ratio, limitPercent int) {
	buffer.writeTarget(name, formatPercent(rate), fmt.Sprintf("under %d%%", limitPercent), 100*rate.count < limitPercent*rate.total)
}

func (buffer *reportBuffer) writeLimitHeader() {
	buffer.writeLine("\nThe children follow a rule only %.0f%% of the time. The limit that this sets is the exact Bayes decision from the same answers,", 100*defaultConsistency)
	buffer.writeLine("given everything about each child but their misconceptions, with false alarms under %d%%.", maxFalsePositivePercent)
	buffer.writeLine("\n\tF1\tRecall\tFalse alarms")
}

// writeLimit writes a row for the product's detection and falsePositives, and one for limit.
func (buffer *reportBuffer) writeLimit(name string, detection detectionCounts, falsePositives ratio, limit bayesLimit) {
	buffer.writeLine("%s\t%.2f\t%s\t%s", name, detection.computeF1(), formatPercent(detection.recall), formatPercent(falsePositives))
	buffer.writeLine("%s: the limit\t%.2f\t%s\t%s", name, limit.detection.computeF1(), formatPercent(limit.detection.recall), formatPercent(limit.falsePositives))
}

func (buffer *reportBuffer) flushTable(out io.Writer) error {
	defer buffer.text.Reset()
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	if _, err := io.WriteString(table, buffer.text.String()); err != nil {
		return err
	}
	return table.Flush()
}

func formatPercent(rate ratio) string {
	if rate.total == 0 {
		return "none"
	}
	return fmt.Sprintf("%.1f%% (%d of %d)", 100*rate.value(), rate.count, rate.total)
}

func formatMean(total ratio) string { return fmt.Sprintf("%.1f", total.value()) }
